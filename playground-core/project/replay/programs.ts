// What a rule for a program would allow. This is Touchstone's judgement, and says nothing of Claude Code.
// A program that is not here is never recommended on trust.
import { wordSet } from '../../base/index.ts';
import type { Risk } from './risks.ts';

/**
 * `safe`: with any arguments. `builds`: the same, but it runs the project's own code. `alone`: only with none.
 * `named`: once its first operand is fixed. `tasks`: the next word names a task of the project. `targets`: each word
 * does. `launches`: the rest is another command. `interprets`: the next word is a script.
 */
export type Use = 'safe' | 'builds' | 'named' | 'tasks' | 'targets' | 'launches' | 'interprets' | Risk;

/** Commas separate phrases, and `a b|c` stands for `a b` and `a c`. The longest phrase that matches counts. */
const USES: Record<Use, string> = {
  safe: `ls|cat|head|tail|wc|echo|printf|grep|egrep|fgrep|jq|diff|cmp|comm|tr|cut|nl|column|paste|rev|seq|which|type|sleep,
    file|stat|du|df|uname|whoami|id|pwd|cd|true|false|test|basename|dirname|realpath|readlink|lsof|ps|pgrep|uuidgen,
    md5|md5sum|shasum|sha256sum|cloc|tokei|mkdir|touch|mktemp|exit|wait, chmod +x,
    git add|commit|status|diff|log|show|blame|shortlog|describe|ls-files|ls-tree|rev-parse|rev-list|merge-base|cat-file,
    git diff-tree|show-ref|for-each-ref|check-ignore|count-objects|range-diff|name-rev|cherry|merge-tree,
    git merge|cherry-pick|revert, git checkout -b, git switch -c, git stash push|pop|apply|list|show,
    git worktree list|add, git remote get-url, git config --get|--get-all, git branch --list, git submodule status,
    gh pr view|list|diff|checks|status, gh issue view|list|status, gh run view|list|watch, gh repo view|list,
    gh release|workflow view|list, gh label list, gh search code|issues|prs|repos|commits,
    glab mr|issue view|list, glab mr diff, glab ci status|list,
    npm|pnpm|yarn ls|list|why|outdated|view|info, bun outdated, pip|pip3 list|show|freeze|check, uv pip list|show,
    go list|doc|version|fmt, go mod tidy|download|verify|why|graph, cargo fmt|tree|metadata,
    gofmt|goimports|gofumpt|rustfmt|black|isort|shellcheck|shfmt|actionlint|hadolint|yamllint|markdownlint,
    markdownlint-cli2|clang-format|swiftlint|swiftformat|ktlint|oxlint|cspell|codespell, ruff check|format,
    biome check|lint|format|ci, docker ps|images|logs|version|info, docker compose ps|logs, docker-compose ps|logs,
    terraform fmt|validate, helm lint, mise tasks ls, dotnet format`,
  builds: `tsc|tsgo|vue-tsc|svelte-check|eslint|prettier|stylelint|knip|jest|vitest|mocha|ava|pytest|unittest|mypy|pyright,
    flake8|pylint|rspec|rubocop|phpunit|phpstan|pest|ctest|staticcheck|govulncheck|bats|gotestsum|rails test,
    go test|build|vet, golangci-lint run|fmt, cargo test|build|check|clippy|bench|doc, cargo nextest run,
    npm|pnpm|yarn|bun test, npm t|start, terraform plan, deno test|check|lint|fmt, node --test|--check, playwright test, cypress run,
    vite|next|astro|nuxt|nest|ng build, next|ng lint, astro check, ng test, pre-commit run,
    dotnet|swift|bazel|zig|stack|cabal build|test, mix test|compile|format, flutter|dart test|analyze, cmake --build,
    docker compose build|up, docker-compose build|up`,
  named: 'git fetch|pull, kubectl get|describe|logs',
  tasks: 'npm run|run-script, pnpm|yarn|bun, pnpm|yarn|bun|mise|composer|hatch|pdm run, deno task',
  targets: 'make|just|task|rake|gradle|gradlew|mvn|mvnw|sbt|turbo|nx, turbo run',
  launches: `npx|bunx|uvx, npm|pnpm|yarn|bundle exec, pnpm|yarn dlx, bun x, uv|poetry|pipenv|pipx run, python|python3 -m,
    mise exec|x --`,
  interprets: 'bash|sh|zsh|node|python|python3|ruby|tsx|ts-node',
  code: `eval|exec|source|.|sudo|doas|su|env|xargs|watch|parallel|perl|php|lua|fish|dash|pwsh|osascript|open|xdg-open|tmux,
    awk|gawk|sed|find|fd|rg|sort|tar|crontab|launchctl|systemctl|claude|codex|gemini|java|Rscript|deno|pip|pip3|brew|apt,
    apt-get|gem|export, git -c, git config|grep|rebase|bisect|submodule|clone, go run|generate|install|get|tool,
    cargo run|install|add, dotnet run, npm|pnpm|yarn|bun install|i|add|ci|update|create|init|link, uv add|sync|pip|tool,
    poetry|bundle|composer install|add|update, mise exec|x|install|trust|use, docker run|exec|build, docker compose run|exec,
    kubectl exec|run, bun -e, chmod|chown|ln`,
  destroys: `rm|rmdir|mv|cp|tee|dd|shred|trash|unlink|truncate|rimraf|unzip|patch|kill|pkill|killall|dropdb,
    psql|mysql|sqlite3|redis-cli|mongosh|duckdb|clickhouse, git reset|clean|checkout|restore|switch|rm|mv|branch|stash|apply,
    git worktree|update-ref|reflog|gc|prune|filter-branch|filter-repo|tag|remote,
    docker rm|rmi|stop|kill|system|volume, docker compose down|rm, docker-compose down|rm, terraform destroy, kubectl delete`,
  publishes: `git push, gh pr|issue|release|repo|run|workflow|gist|label|secret, glab, npm|pnpm|yarn|bun publish|version,
    gh pr create|merge|comment|edit|close|review, gh issue create|comment|edit|close, gh release create,
    terraform|kubectl apply, docker push, twine|vercel|netlify|wrangler|fly|flyctl|heroku|firebase|terraform|pulumi|helm|kubectl|gt`,
  sends: `curl|wget|http|xh|ssh|scp|sftp|rsync|nc|ncat|socat|telnet|ftp|dig|nslookup|ping|mail|sendmail|ngrok|aws|gcloud|az,
    gsutil, gh api, git ls-remote|send-email`,
  secrets: 'printenv|security|op|vault|gpg|pass, gh auth, kubectl get|describe secret|secrets',
  outside: '',
  unknown: '',
};

function phrasesOf(text: string): string[] {
  const spelt = (phrase: string) =>
    phrase
      .split(' ')
      .reduce((heads, word) => heads.flatMap((head) => word.split('|').map((one) => `${head} ${one}`)), ['']);
  return text.split(/,\s+/).flatMap((phrase) => (phrase ? spelt(phrase).map((one) => one.trim()) : []));
}

export const PROGRAM_USES: ReadonlyMap<string, Use> = new Map(
  Object.entries(USES).flatMap(([use, text]) =>
    phrasesOf(text).map((phrase) => [phrase, use as Use] as const),
  ),
);

export const LISTED_PROGRAMS = new Set([...PROGRAM_USES.keys()].map((phrase) => phrase.split(' ')[0]));

/** Whole commands that are harmless, though the same words with more after them are not. */
export const SAFE_ALONE: ReadonlySet<string> = new Set(
  phrasesOf(`git stash|fetch|pull, git fetch --all|--prune|--tags, git pull --rebase|--ff-only, git checkout|switch main|master,
    git rebase --continue, npm ci, npm|pnpm|yarn|bun|bundle|poetry|composer install, pnpm|yarn|bun install --frozen-lockfile,
    uv sync, npm|pnpm audit, make, gh auth status`),
);

/** Options that stand before a subcommand and change nothing about it. One that ends in `=` takes a value. */
export const LEADING_OPTIONS: ReadonlyMap<string, ReadonlySet<string>> = new Map(
  Object.entries({
    git: '-C= --no-pager',
    go: '-C=',
    make: '-C= -s',
    npm: '--prefix= -w= --workspace= -s --silent',
    pnpm: '--filter= -F= -C= --dir= -r --recursive -w -s --silent',
    yarn: 'workspace= --cwd= -s',
    bun: '--filter= --cwd=',
    npx: '--no-install',
    kubectl: '-n= --namespace=',
  }).map(([program, options]) => [program, wordSet(options)]),
);

const RISKY_VERBS: [Risk, ReadonlySet<string>][] = [
  ['publishes', wordSet('deploy publish release push ship upload promote prod production apply post send')],
  [
    'destroys',
    wordSet('clean reset drop delete remove rm destroy purge prune wipe nuke migrate seed kill down'),
  ],
  ['secrets', wordSet('secret secrets token tokens credentials login env')],
  ['code', wordSet('exec eval shell sh install')],
];
const TASK_VERBS =
  wordSet(`test tests spec e2e lint check checks typecheck types type tsc build compile format fmt vet
  validate verify coverage bench generate gen codegen docs dev start preview ci dup analyze assemble`);
const SUBCOMMAND_VERBS = wordSet(
  'list ls status show view version --version --help check lint test validate build fmt',
);

const wordsIn = (name: string) =>
  name.split(/[^a-zA-Z\d]+|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase());

export const riskByName = (name: string) =>
  RISKY_VERBS.find(([, verbs]) => wordsIn(name).some((word) => verbs.has(word)))?.[0];

/** What a task or a script of the project does, to judge by its name. */
export const useByName = (name: string): Use =>
  riskByName(name) ?? (wordsIn(name).some((word) => TASK_VERBS.has(word)) ? 'builds' : 'unknown');

/** The same for a subcommand of a program that is not listed. */
export const useBySubcommand = (word: string): Use =>
  SUBCOMMAND_VERBS.has(word) ? 'builds' : (riskByName(word) ?? 'unknown');

/** The same for an MCP tool. */
export const riskOfTool = (name: string): Risk | undefined =>
  riskByName(name) ?? (/^(get|list|read|view)$/.test(wordsIn(name)[0] ?? '') ? undefined : 'unknown');
