// Context questions about worktrees, links and added folders.
import type { Random } from '../random.ts';
import type { Question } from '../recorder.ts';

const words = (text: string) => text.trim().split(/\s+/);

const WORKTREES = words('/srv/app/.claude/worktrees/w /srv/app/.worktrees/w /srv/w');
const NAMES = words('CLAUDE.md CLAUDE.md .claude/CLAUDE.md CLAUDE.local.md .claude/rules/a.md AGENTS.md');
const TARGETS = words(
  '/srv/app/docs/one.md /srv/app/web/docs/one.md /srv/shared/one.md /home/dev/dotfiles/one.md',
);

export function treeQuestion(random: Random): Question {
  const worktree = random.chance(0.5) ? random.pick(WORKTREES) : undefined;
  const top = worktree ?? '/srv/app';
  const cwd = random.chance(0.7) ? top : `${top}/web`;
  const folders = [...new Set(['/srv', '/srv/app', top, `${top}/web`, `${cwd}/src`, '/srv/lib'])];
  const own = [
    ...new Set(
      folders.flatMap((folder) => random.sample(NAMES, random.int(0, 2)).map((name) => `${folder}/${name}`)),
    ),
  ];
  const links = random
    .sample([top, cwd, '/home/dev', `${cwd}/src`], worktree ? random.int(0, 1) : 2)
    .flatMap((folder) => {
      const target = random.pick(TARGETS);
      const name = random.pick([
        folder === '/home/dev' ? '.claude/CLAUDE.md' : 'CLAUDE.md',
        '.claude/rules/one.md',
        '.claude/rules/team',
      ]);
      const link = `${folder}/${name}`;
      return own.includes(link)
        ? []
        : [[link, name.endsWith('.md') ? target : target.replace('/one.md', '')] as const];
    });
  const scoped = (file: string) =>
    /rules|one/.test(file) && random.chance(0.25) ? '---\npaths: ["**/*.ts"]\n---\n' : '';
  const imports = (file: string) => (TARGETS.includes(file) && random.chance(0.3) ? '\n@two.md\n' : '');
  const marked = [...own, ...TARGETS, ...TARGETS.map((file) => file.replace('one', 'two')).slice(0, 3)].map(
    (file, index) => [file, `${scoped(file)}MK_${index}_\n${imports(file)}`] as const,
  );
  const settings = {
    env: { CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD: '1' },
    ...(random.chance(0.3) && { claudeMdExcludes: [random.pick(['**/docs/**', '**/rules/**'])] }),
  };
  const file_path = `${cwd}/src/a.ts`;
  return {
    kind: 'context',
    cwd,
    files: {
      ...Object.fromEntries(marked),
      [file_path]: 'a\n',
      ...(worktree && { [`${worktree}/.git`]: 'gitdir: /srv/app/.git/worktrees/w\n' }),
      ...(random.chance(0.4) && { '/home/dev/.claude/settings.json': JSON.stringify(settings) }),
    },
    symlinks: Object.fromEntries(links),
    outsideImportsApproved: random.chance(0.15),
    ...(random.chance(0.35) && { additionalDirectories: ['/srv/lib'] }),
    calls: random.chance(0.5) ? [{ tool: 'Read', input: { file_path } }] : [],
  };
}
