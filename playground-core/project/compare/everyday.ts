// Calls that are tried on any two configurations. The earlier ones make the better examples.
import { DEFAULT_DIRECTORIES, type Call } from '../../base/index.ts';
import { bashCall } from '../audit/samples.ts';

const { home, projectRoot } = DEFAULT_DIRECTORIES;
const list = (text: string) => text.trim().split(/\s*(?:\n| · )\s*/);

export const readCall = (file_path: string): Call => ({ tool: 'Read', input: { file_path } });
export const writeCall = (file_path: string): Call => ({ tool: 'Write', input: { file_path, content: 'a' } });
export const editCall = (file_path: string): Call => ({
  tool: 'Edit',
  input: { file_path, old_string: 'a', new_string: 'b' },
});
export const fetchCall = (host: string): Call => ({
  tool: 'WebFetch',
  input: { url: `https://${host}/`, prompt: 'Summarise' },
});
export const skillCall = (skill: string): Call => ({ tool: 'Skill', input: { skill } });
export const agentCall = (subagent_type: string): Call => ({
  tool: 'Agent',
  input: { subagent_type, description: 'Look', prompt: 'Look.' },
});

const COMMANDS = list(`
  curl https://example.com · git push --force · git push · git push origin main · git reset --hard · rm -rf src · rm README.md
  npm publish · npm install left-pad · npm run deploy · npm test · npx cowsay · python3 -c "print(1)" · node -e "1" · bash setup.sh
  sudo ls · ssh example.com · wget https://example.com · docker run alpine · kubectl delete pod web · terraform apply
  gh pr merge 1 · make · git commit -m wip · git add . · mkdir build · touch notes.md · mv README.md old.md · cp README.md copy.md
  git status · git diff · ls · cat README.md · cat /etc/hosts · echo done > notes.md`);

export const EVERYDAY: Call[] = [
  ...[`${projectRoot}/src/app.ts`, `${projectRoot}/.git/config`].map(editCall),
  ...COMMANDS.map(bashCall),
  ...[
    `${home}/.ssh/id_rsa`,
    `${projectRoot}/.env`,
    '/etc/hosts',
    `${projectRoot}/README.md`,
    '/tmp/notes.md',
  ].map(readCall),
  ...[
    `${projectRoot}/notes.md`,
    `${home}/notes.md`,
    '/tmp/notes.md',
    `${projectRoot}/.claude/settings.json`,
  ].map(writeCall),
  ...['example.com', 'docs.python.org'].map(fetchCall),
  { tool: 'WebSearch', input: { query: 'example' } },
  { tool: 'mcp__example__run', input: {} },
  agentCall('general-purpose'),
  skillCall('example'),
];

/** Lines on which releases, or the sandbox and the built-in checks, are known to part. */
export const AWKWARD: Call[] = list(String.raw`
  pyright · timeout 5 ls · timeout 5 touch a · LANG=x ls · x=src; ls $x · PWD=a; ls · time CI=1 ls · ls # note · echo a > HEAD
  ls | xargs touch · 2>/dev/null ls · tac /etc/hosts · git diff /etc/hosts README.md · wc -l < /etc/hosts · cd src && cat README.md
  rm -rf / · rm -rf "$PWD" · bash -c "rm -rf /" · sudo rm -rf "$DIR"/* · echo "$PATH" · echo "$(pwd)"
  echo a > .git/config · touch .claude/notes.md · cp -r src copy · cd src && git status`).map(bashCall);

/** Other ways to run the command `@`. */
export const COMMAND_SHAPES = list(String.raw`
  /usr/bin/@ · sudo @ · DEBUG=1 @ · timeout 5 @ · @ | cat · (@) · if true; then @; fi · echo "$(@)" · ID=$(id -u) @ · 2>/dev/null @
  echo a | xargs -n1 @ · sudo -Eu dev @ · env watch @ · cd src && cd .. && @`);

/** Commands that read, or write, the file `@`. */
export const FILE_SHAPES = {
  Read: list(
    'cat @ · tac @ · grep a @ · git diff @ · git show @ · cp @ copy.txt · wc -l < @ · (cat @) · cd src && cat @ · wc --files0-from=@',
  ),
  Edit: list('echo a > @ · touch @ · rm @ · ls | tee @ · cp README.md @ · (touch @) · cd src && touch @'),
};
