import { wordSet } from '../word-set.ts';

/** Programs that were put to the real CLI, and are not read-only or are so in the known forms only. */
const TRIED =
  wordSet(`ack ag awk aws bash bat bc bun bunx cargo chmod claude clear cloc cp curl dd deno dig docker env
  export gawk gcloud gh git go gzip host htop iconv install ip java join kill kubectl less ln make mkdir mktemp more
  mount mv nice nm node nohup npm npx nslookup perl php ping pip pnpm printenv psql pushd pwd python python3 read rm
  rmdir ruby set sh sha512sum shasum shuf split ssh sudo tar tee terraform time timeout top touch truncate tsc unset
  unzip uv wait wget who xxd yarn yes yq zcat`);

/** A program that is named by its path is never read-only. */
export function wasTried(program: string): boolean {
  return TRIED.has(program) || program.includes('/');
}
