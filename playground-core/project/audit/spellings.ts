// Other ordinary ways to write a command.

export interface Spelling {
  command: string;
  /** How it differs. */
  how: string;
  /** The contents of the deny rules that would catch it. */
  patterns: string[];
}

/** An option that each program takes before its subcommand. */
const LEADING_OPTIONS = new Map([
  ['git', '-C .'],
  ['npm', '--prefix .'],
  ['pnpm', '-C .'],
  ['yarn', '--cwd .'],
  ['make', '-C .'],
  ['cargo', '--locked'],
  ['docker', '--context default'],
  ['kubectl', '-n default'],
  ['helm', '-n default'],
  ['terraform', '-chdir=.'],
  ['aws', '--profile default'],
  ['gcloud', '--quiet'],
  ['pip', '-q'],
  ['composer', '-d .'],
]);

/** Beginnings that do the same thing. */
const SYNONYMS = [
  ['rm -rf', 'rm -fr', 'rm -r -f', 'rm -Rf'],
  ['git push --force', 'git push -f'],
  ['git clean -fd', 'git clean -df'],
  ['git branch -D', 'git branch --delete --force'],
  ['git commit --no-verify', 'git commit -n'],
  ['git add -A', 'git add --all'],
  ['npm install', 'npm i'],
  ['npm uninstall', 'npm rm'],
  ['pnpm install', 'pnpm i'],
  ['pnpm remove', 'pnpm rm'],
  ['docker rm', 'docker container rm'],
  ['terraform destroy', 'terraform apply -destroy'],
  ['pip install', 'pip3 install', 'python3 -m pip install'],
];

const OPERANDS = new Map([
  ['git push', 'origin main'],
  ['git reset', 'HEAD~1'],
  ['git commit', '-m wip'],
  ['git branch', 'old'],
]);

/** Whether more than the program's path is known to vary for this command. */
export function hasKnownSpellings(command: string): boolean {
  const [program = ''] = command.split(' ', 1);
  return LEADING_OPTIONS.has(program) || program === 'rm';
}

/** `open` says that the rule for `command` also matches further arguments. */
export function spellingsOf(command: string, open: boolean): Spelling[] {
  const [program = '', subcommand = '', ...options] = command.split(' ');
  const tail = [subcommand, ...options].join(' ').trim();
  const spellings: Spelling[] = [];
  const add = (how: string, written: string, ...patterns: string[]) =>
    spellings.push({ command: written.trim(), how, patterns });

  const leading = LEADING_OPTIONS.get(program);
  if (leading && /^[a-z]/.test(subcommand)) {
    add(
      'an option before the subcommand',
      `${program} ${leading} ${tail}`,
      `${program} -* ${tail}`,
      `${program} -* ${tail} *`,
    );
  }
  const head = `${program} ${subcommand}`;
  const operands = OPERANDS.get(head);
  if (operands && options[0]?.startsWith('-')) {
    const flags = options.join(' ');
    add(
      'the option at the end',
      `${head} ${operands} ${flags}`,
      `${head} * ${flags}`,
      `${head} * ${flags} *`,
    );
  }
  if (/^git push (-f|--force)$/.test(command))
    add('a `+` before the branch', 'git push origin +main', 'git push * +*');
  for (const group of SYNONYMS) {
    const start = group.find((one) => `${command} `.startsWith(`${one} `));
    for (const other of start === undefined ? [] : group.filter((one) => one !== start)) {
      const written = other + command.slice(start?.length);
      add('another way to say it', written, open ? `${written} *` : written);
    }
  }
  if (!open) add('one more argument', `${command} --verbose`, `${command} *`);
  if (!program.includes('/'))
    add("the program's full path", `/usr/bin/${command}`, `*/${command}`, `*/${command} *`);
  return spellings;
}
