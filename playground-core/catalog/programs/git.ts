import { flagsOf, type Arguments } from './arguments.ts';
import type { Program, Programs } from './program.ts';
import { afterScript, GREP_VALUES, hasNone, operands, orElse } from './roles.ts';

/** `git log -5` is short for a flag and its number. */
const git = (flags: string, rest?: Program): Program => ({
  readOnly: flagsOf(flags),
  respell: (args) => args.filter((arg) => !/^-\d+$/.test(arg)),
  ...rest,
});

const lists = ({ operands, given }: Arguments) =>
  operands.length === 0 || given.some(([flag]) => /^(-l|--list|--(no-)?merged)$/.test(flag));

export const GIT: Programs = {
  git: { readOnly: false },
  'git remote show': { readOnly: (args) => args.length === 2 && args.includes('-n') },
  'git status': git(`-b -s -u= -v -M= --verbose --short --branch --ahead-behind --porcelain --long
    --untracked-files= --ignored --ignore-submodules= --column --no-renames --find-renames=`),
  'git log': git(`-n# -p -s -G= -S= --oneline --graph --decorate --no-decorate --date= --relative-date --all
    --branches --tags --remotes --since= --after= --until= --before= --max-count# --skip#
    --author= --committer= --grep= --abbrev-commit --no-merges --merges --first-parent --reverse
    --follow --left-right --cherry-pick --topo-order --date-order --ancestry-path --source
    --full-history --walk-reflogs --no-walk --stat --numstat --shortstat --name-only
    --name-status --color --no-color --patch --no-patch --no-ext-diff --diff-filter=
    --pickaxe-regex --format: --pretty:`),
  'git diff': git(
    `-l -p -s -u -B -C -D -G= -M -O= -R -S= --stat --numstat --shortstat --name-only
    --name-status --color --no-color --no-ext-diff --word-diff --color-words --cached --staged
    --summary --check --diff-filter= --ignore-all-space --ignore-space-change
    --ignore-blank-lines --quiet --exit-code --no-index --no-renames --find-renames --relative=
    --dirstat --minimal --patience --histogram --binary --full-index --pickaxe-regex`,
    {
      reads: (args) => (args.includes('--no-index') ? operands()(args) : []),
      when: { checksGitOperands: { reads: operands() } },
    },
  ),
  'git show': git(`-m -p -s --oneline --graph --decorate --no-decorate --date= --relative-date --abbrev-commit
    --first-parent --stat --numstat --shortstat --name-only --name-status --color --no-color
    --patch --no-patch --no-ext-diff --word-diff --color-words --diff-filter= --quiet --raw
    --format: --pretty:`),
  'git blame': git(`-e -f -l -n -p -s -t -w -C -L= -M --incremental --root --show-stats --score-debug
    --show-name --show-number --porcelain --line-porcelain --show-email --ignore-rev=
    --ignore-revs-file= --abbrev#`),
  'git branch': git(
    `-a -i -l -r -v --merged --no-merged --points-at= --verbose --color --remotes --contains=
    --no-contains= --all --list --show-current --column --sort= --ignore-case`,
    { operands: lists },
  ),
  'git tag': git(
    `-i -l -n# --contains= --no-contains= --points-at= --column --no-column --sort= --merged=
    --no-merged= --list --ignore-case --format:`,
    { operands: lists },
  ),
  'git remote': git(`-v --verbose`, { operands: hasNone }),
  'git stash list':
    git(`-n# --oneline --graph --decorate --no-decorate --date= --relative-date --all --branches
    --tags --remotes --max-count# --format:`),
  'git stash show':
    git(`-p -s --stat --numstat --shortstat --name-only --name-status --color --no-color --patch
    --no-patch --no-ext-diff --word-diff --diff-filter=`),
  'git ls-files':
    git(`-c -d -f -i -k -m -o -s -t -u -v -x= -z -X= --cached --deleted --modified --others --ignored
    --stage --killed --directory --eol --unmerged --exclude= --exclude-from=
    --exclude-per-directory= --exclude-standard --full-name --recurse-submodules --error-unmatch
    --abbrev# --debug`),
  'git ls-remote': git(`-b -h -q -t --heads --tags --refs --quiet --exit-code --get-url --symref`, {
    operands: hasNone,
  }),
  'git rev-parse': git(`--abbrev-ref --short= --verify --show-toplevel --git-dir --git-common-dir
    --is-inside-work-tree --is-inside-git-dir --is-bare-repository --is-shallow-repository
    --show-prefix --show-cdup --symbolic --symbolic-full-name --absolute-git-dir`),
  'git rev-list':
    git(`-n# --oneline --graph --all --branches --tags --remotes --since= --after= --until= --before=
    --max-count# --skip# --author= --committer= --grep= --abbrev-commit --abbrev# --no-merges
    --merges --first-parent --reverse --count --ancestry-path --source --full-history
    --walk-reflogs --max-parents# --min-parents# --format: --pretty:`),
  'git describe':
    git(`--tags --contains --abbrev# --dirty --long --exact-match --candidates# --match= --exclude=
    --always --broken`),
  'git shortlog': git(`-c -e -n -s --committer --numbered --summary --email --group= --all --branches --tags
    --remotes --since= --after= --until= --before= --author= --no-merges --format:`),
  'git reflog': git(
    `-n# --oneline --graph --decorate --no-decorate --date= --relative-date --all --branches
    --tags --remotes --since= --after= --until= --before= --max-count# --author= --committer=
    --grep=`,
    { operands: ({ operands: [first = 'show'] }) => /^(show|list|\d+)$/.test(first) },
  ),
  'git cat-file': git(`-e -p -s -t --batch-check`),
  'git for-each-ref': git(
    `--points-at= --merged= --no-merged= --contains= --no-contains= --count# --sort= --format:`,
  ),
  'git grep': git(
    `-c -e= -h -i -l -n -o -q -v -w -A# -B# -C# -E -F -G -H -L -P --cached --no-index --untracked
    --recurse-submodules --invert-match --ignore-case --word-regexp --max-depth#
    --extended-regexp --basic-regexp --fixed-strings --perl-regexp --line-number --full-name
    --files-with-matches --files-without-match --only-matching --count --color --break --heading
    --context# --before-context# --after-context# --threads# --and --or --not --quiet`,
    { reads: () => [], when: { checksGitOperands: { reads: orElse('.', afterScript(GREP_VALUES)) } } },
  ),
  'git merge-base': git(`--all --octopus --is-ancestor --independent --fork-point`),
  'git config --get':
    git(`-z --local --global --system --worktree --type= --bool --int --default= --show-origin
    --show-scope --null`),
  'git worktree list': git(`-v --porcelain --verbose --expire=`),
};
