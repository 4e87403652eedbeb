import type { Random } from '../../random.ts';

const list = (text: string) => text.trim().split(/\s*(?:\n| · )\s*/);

/** Commands that need a rule. */
const TOOLS = list(String.raw`
  npm test · npm run build · npm run test:e2e -- --headed · npm install lodash · npm ci · npm publish --tag next
  npx tsc --noEmit · npx eslint src --fix · pnpm install · pnpm -r build · yarn lint · bun test · node scripts/seed.js
  node -e "console.log(1)" · python3 manage.py migrate · python3 -m pytest -k "not slow" · pip install requests
  uv run ruff check . · cargo build --release · cargo test · go test ./... · make · make lint · make -j4 all
  ./gradlew test · ./scripts/deploy.sh staging · bash scripts/setup.sh · /usr/bin/make install
  git add -A · git add src/app.ts · git commit -m "fix: handle a; b" · git commit --amend --no-edit · git push
  git push origin main · git push --force-with-lease · git push -f origin topic · git pull --rebase · git fetch --all
  git checkout -b topic · git checkout main · git reset --hard HEAD~1 · git stash · git clean -fd · git branch -D topic
  git -C packages/api status · git --no-pager log · git config user.name · git merge main · git tag v1.0.0
  gh pr view 12 · gh pr create --fill · gh api repos/o/r/issues · docker compose up -d · docker build -t app .
  docker run --rm alpine ls · kubectl get pods -A · kubectl delete pod web · terraform plan · aws s3 ls
  curl -s https://api.example.com/v1 · curl -X POST -d '{"a":1}' https://example.com · wget https://example.com/a.tgz
  ssh host uptime · psql -c 'select 1' · chmod +x scripts/run.sh · ln -s src lib · tar czf out.tgz src · kill 1234
  env · printenv PATH · export NODE_ENV=test · source .venv/bin/activate · awk '{print $1}' README.md`);

/** Commands near the edge of the built-in read-only set. `@` is a path. */
const READERS = list(String.raw`
  ls · ls -la · ls -la @ · cat @ · cat -n @ · head -n 20 @ · head -5 @ · tail -f @ · wc -l @ · stat @ · file @
  diff README.md @ · du -sh @ · sort @ · sort -u -k 2 @ · sort -o sorted.txt @ · uniq @ · cut -d, -f1 @ · tac @
  sha256sum @ · base64 @ · xxd @ · less @ · realpath @ · jq . @ · jq -r '.items[] | .name' @ · tree -L 2
  grep -rn TODO src · grep -i "connection error" @ · grep -E 'a|b' @ · grep -A3 main @ · grep 'end$' @
  grep -rl foo --include="*.ts" . · rg TODO · rg -n -t ts foo src · rg --files · rg -i foo @ · fd -e ts
  find . -name "*.ts" · find src -type f -mtime -1 · find @ -maxdepth 1 · find . -name "*.log" -delete
  find src -name "*.ts" -exec wc -l {} + · sed -n 1,20p @ · sed -n '/start/,/end/p' @ · sed 's/foo/bar/g' @
  pwd · whoami · date · date +%Y-%m-%d · uname -a · df -h · which node · command -v git · ps aux · lsof -i :3000
  echo done · echo "a b" · echo $HOME · echo "$PATH" · echo "status: $?" · printf '%s\n' a · sleep 2 · true
  test -f @ · [ -d src ] · node --version · python3 --version · npm --version · docker ps -a · docker logs web
  git status · git status -sb · git diff · git diff --stat HEAD~1 · git diff --cached --name-only · git diff @
  git log --oneline -10 · git log -p -- @ · git log --format=%h --since="2 days ago" · git log -n5 · git show HEAD
  git branch · git branch -a · git branch --show-current · git branch topic · git stash list · git remote -v
  git rev-parse --abbrev-ref HEAD · git ls-files · git blame @ · git tag -l · git describe --tags · git grep foo`);

const WRITERS = list(String.raw`
  mkdir -p @ · touch @ · rm @ · rm -f @ · rm -rf @ · rmdir @ · cp README.md @ · cp @ copy.txt · cp -r src @
  mv README.md @ · mv @ moved.txt · sed -i s/foo/bar/ @ · sed -i 's/old/new/g' @ · sed -i '/debug/d' @ · tee @`);

const REMOVALS = list(String.raw`
  rm -rf / · rm -rf ~ · rm -rf . · rm -rf * · rm -rf /usr · rm -rf .. · rm -rf "$BUILD_DIR"/* · rm -rf /tmp/*`);

const PATHS = list(`
  README.md · README.md · src/app.ts · src/app.ts · ./src/app.ts · src · build · docs/guide.md · package.json · .env
  .env.local · secrets/key.pem · packages/api/.env · "docs/my notes.md" · src/*.ts · ../lib/util.ts · /srv/lib/util.ts
  /srv/app/src/app.ts · /tmp/out.txt · /etc/hosts · ~/notes.txt · ~/.ssh/config · .git/config · .claude/notes.md · .npmrc`);

const TARGETS = list(`
  out.log · out.log · src/out.txt · docs/out.md · /tmp/out.log · /dev/null · .env · ~/out.txt · .git/hooks/pre-commit`);

const FILTERS = list(`
  head -20 · tail -n 5 · grep -v warn · wc -l · sort · uniq -c · tee out.log · xargs grep foo · xargs rm · sh · jq .name`);

const PREFIXES = list(`
  NODE_ENV=test · CI=1 · CI=true NO_COLOR=1 · LANG=C · DEBUG=1 · API_URL=http://localhost:3000 · timeout 30 · timeout 5m
  time · nice -n 10 · nohup · TOKEN=$SECRET · 2>/dev/null · command · env · env DEBUG=1 · sudo · sudo -u deploy · xargs · watch -n 5 · exec`);

const DIRECTORIES = list(
  'src · packages/api · ./packages/api · /srv/app · /srv/app/src · . · .. · /tmp · /srv/lib',
);

const DOCUMENTS = [
  'some text',
  'some text',
  '{"name": "app"}',
  "import { a } from './a';",
  '# Notes\n\n- one',
];

/** Moves a command's last word into a variable, or adds one. */
function withVariable(random: Random, command: string): string {
  const [, head = command, last = 'a'] = /^(.*) ([\w./-]+)$/s.exec(command) ?? [];
  return random.pick([
    `name=${last}; ${head} $name`,
    `name=${last} && ${head} "$name"`,
    `export NAME=${last}; ${head} "$NAME"`,
    `${head} $FLAGS ${last}`,
    `${head} "$PWD/${last}"`,
  ]);
}

export function simpleCommand(random: Random): string {
  const pool = random.weighted([
    [40, TOOLS],
    [42, READERS],
    [16, WRITERS],
    [2, REMOVALS],
  ]);
  return random.pick(pool).replace('@', random.pick(PATHS));
}

/** Wraps a command in one of the shapes that models and people write. */
function shaped(random: Random, command: string, other: () => string): string {
  // Bash takes no prefix before, and no argument after, a loop or a group.
  const ifSimple = (weight: number) => (/^(for |if |until |\(|\{)/.test(command) ? 0 : weight);
  return random.weighted<() => string>([
    [12, () => `${command} ${random.pick(['&&', '&&', '||', ';'])} ${other()}`],
    [2, () => `${command}\n${other()}`],
    [7, () => `${command}${random.pick(['', ' 2>&1'])} | ${random.pick(FILTERS)}`],
    [5, () => `${command} ${random.pick(['>', '>', '>>', '2>'])} ${random.pick(TARGETS)}`],
    [2, () => `${command} ${random.pick(['2>/dev/null', '>/dev/null 2>&1', '&>/dev/null', '2>&1'])}`],
    [1, () => `${command} < ${random.pick(['README.md', '.env', '/etc/hosts'])}`],
    [ifSimple(10), () => `${random.pick(PREFIXES)} ${command}`],
    [7, () => `cd ${random.pick(DIRECTORIES)}${random.pick([' &&', ' &&', ' &&', ';'])} ${command}`],
    [2, () => random.pick([`(${command})`, `(cd src && ${command})`, `{ ${command}; }`])],
    [
      3,
      () =>
        random.pick([
          `echo "$(${command})"`,
          `echo $(${command})`,
          `echo "result: $(${command})"`,
          `out=$(${command})`,
        ]),
    ],
    [
      ifSimple(2),
      () =>
        random.pick([`for i in 1 2 3; do ${command}; done`, `for f in src/*.ts; do ${command} "$f"; done`]),
    ],
    [2, () => random.pick([`if ${command}; then echo ok; fi`, `until ${command}; do sleep 1; done`])],
    [1, () => `${command} <<${random.pick(["'EOF'", 'EOF'])}\n${random.pick(DOCUMENTS)}\nEOF`],
    [1, () => `${command} && cat > ${random.pick(TARGETS)} <<'EOF'\n${random.pick(DOCUMENTS)}\nEOF`],
    [ifSimple(3), () => withVariable(random, command)],
    [1, () => `${command} && git commit -m "$(cat <<'EOF'\nFix the build\n\nMore detail.\nEOF\n)"`],
    [1, () => `bash -c '${command.replaceAll("'", '"')}'`],
    [1, () => `${command} # check`],
    [1, () => command.replace(' ', '  ')],
    [1, () => `${command} &`],
  ])();
}

export function commandLine(random: Random, next: () => string): string {
  const shapes = random.weighted([
    [30, 0],
    [58, 1],
    [12, 2],
  ]);
  const line = shapes > 0 ? shaped(random, next(), next) : next();
  // A comment, a `&` or a here-document ends its line, so nothing more can be put around it.
  return shapes > 1 && !/#|&$|<</.test(line) ? shaped(random, line, next) : line;
}
