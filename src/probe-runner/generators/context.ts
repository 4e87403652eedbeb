import path from 'node:path/posix';
import { Random } from '../random.ts';
import type { Question } from '../recorder.ts';
import { treeQuestion } from './context-tree.ts';

const ROOTS = ['/srv/app', '/srv/app', '/home/dev/code/shop'];
const FOLDERS = ['', 'src', 'src/api', 'src/api/v2', 'packages', 'packages/web', 'packages/web/ui', 'tests'];
const SOURCE_NAMES = ['index.ts', 'view.tsx', 'main.py', 'site.css', 'user.test.ts', 'Dockerfile'];
const RULE_NAMES = [
  'style.md',
  'testing.md',
  'api.md',
  'web/ui.md',
  'web/a11y.md',
  'db/sql/naming.md',
  'old.mdc',
];
const DOCUMENTS = [
  ...['README.md', 'docs/one.md', 'docs/two.md', 'docs/three.md', 'docs/deep/four.md', 'docs/five.txt'],
  ...['docs/team notes.md', 'docs/guide.mdx', 'package.json', 'src/NOTES', 'src/api/schema.graphql'],
  ...['packages/web/STYLE.md', '../shared.md', '/home/dev/shared.md', '/home/dev/.claude/mine.md'],
];
const PATTERNS = [
  ...['**/*.ts', '*.ts', '**/*.{ts,tsx}', '*.py', '**/*.test.ts', '**/Dockerfile', '*.CSS', '**', '**/*'],
  ...[
    'src/**',
    'src/**/*',
    'src/*',
    'src/',
    '/src/**',
    './src/**',
    'src/api/**/*.ts',
    'src/*/*.ts',
    'api/**',
  ],
  ...[
    'packages/web/**',
    'packages/*/ui/**',
    '{src,tests}/**/*.{ts,py}',
    'v[0-9]/*',
    'ui',
    'app/**',
    '!*.test.ts',
  ],
];
const IMPORT_FORMS = [
  ...[
    '@%',
    '@%',
    '@%',
    'See @% for more.',
    '- @%',
    '- Style: @%',
    '1. Read @% first',
    '> @%',
    '## @%',
    '**@%**',
  ],
  ...['See @%.', 'Read @%, then start', '(@%)', '(see @%)', '`@%`', '- Run `open @% now`', '```\n@%\n```'],
  ...[
    '    @%',
    '<!-- @% -->',
    '@%#usage',
    '[guide](@%)',
    'mail@%',
    '| Guide | @% |',
    '<details>\n@%\n</details>',
  ],
];
const COMMANDS = [
  ...['cat %', 'cat %', 'cat -n %', 'head -n 20 %', 'head -5 %', 'tail -n 3 %', "sed -n '1,40p' %", 'nl %'],
  ...[
    'grep -n value %',
    'grep -i absent %',
    'grep -rn value %',
    'cat % | head',
    'cat % 2>/dev/null',
    'wc -l %',
  ],
  ...[
    'ls -l %',
    'echo start && cat %',
    'cat % && cat %',
    'cat %; echo done',
    'cat % %',
    'head -c 10 %',
    'git status',
  ],
];
const EXCLUDES = [
  '**/CLAUDE.local.md',
  '**/packages/**',
  '/srv/CLAUDE.md',
  '**/rules/web/**',
  '**/docs/t*.md',
];
const MORE_EXCLUDES = [
  'CLAUDE.md',
  '**/{app,shop}/CLAUDE.md',
  '**/.claude/rules/*.md',
  '**/AGENTS.md',
  '/etc/**',
];

/** One random project with its surroundings. */
class Project {
  readonly #random: Random;
  readonly #root: string;
  readonly #cwd: string;
  readonly #sources: string[];
  readonly #instructions: string[];
  readonly #documents: string[];

  constructor(random: Random) {
    this.#random = random;
    const root = (this.#root = random.pick(ROOTS));
    const inRoot = (name: string) => path.resolve(root, name);
    this.#cwd = random.chance(0.7) ? root : inRoot(random.pick(FOLDERS));
    const folders = random.sample(FOLDERS, 4).map(inRoot);
    this.#sources = [
      ...new Set([...folders, this.#cwd].map((folder) => `${folder}/${random.pick(SOURCE_NAMES)}`)),
    ];
    this.#documents = random.sample(DOCUMENTS, random.int(2, 8)).map(inRoot);

    const claude = random.pick([0, 0.15, 1, 1]);
    const some = (chance: number, ...names: string[]) => names.filter(() => random.chance(chance));
    const rules = (folder: string, chance: number) =>
      some(chance, ...RULE_NAMES).map((name) => `${folder}/.claude/rules/${name}`);
    const inFolder = (folder: string, weight: number) => [
      ...some(0.8 * weight * claude, `${folder}/CLAUDE.md`),
      ...some(0.3 * weight * claude, `${folder}/.claude/CLAUDE.md`, `${folder}/CLAUDE.local.md`),
      ...some(0.6 * weight, `${folder}/AGENTS.md`),
      ...some(
        0.05 * weight,
        `${folder}/.claude/AGENTS.md`,
        `${folder}/claude.md`,
        `${folder}/.claude/CLAUDE.local.md`,
      ),
      ...rules(folder, folder === root ? 0.35 : 0.04),
    ];
    this.#instructions = [
      ...some(0.3, '/etc/claude-code/CLAUDE.md', '/home/dev/.claude/CLAUDE.md'),
      ...some(0.1, '/CLAUDE.md', `/home/dev/.claude/projects/${root.replaceAll('/', '-')}/memory/MEMORY.md`),
      ...rules('/etc/claude-code', 0.02),
      ...rules('/home/dev', 0.08),
      ...inFolder(path.dirname(root), 0.25),
      ...FOLDERS.flatMap((folder) => inFolder(inRoot(folder), folder === '' ? 1 : 0.45)),
    ];
  }

  question(): Question {
    const random = this.#random;
    const marked = [...this.#instructions, ...this.#documents].map((file, index) => [
      file,
      this.#text(file, index),
    ]);
    const files = [
      ...marked,
      ...this.#sources.map((file) => [file, 'const value = 1;\n']),
      ...this.#settings(),
    ];
    return {
      kind: 'context',
      files: Object.fromEntries(random.sample(files, files.length)) as unknown,
      ...{ root: this.#root, cwd: this.#cwd },
      outsideImportsApproved: random.chance(0.15),
      calls: Array.from({ length: random.int(0, 5) }, () => this.#call()),
    };
  }

  #text(file: string, index: number): string {
    const random = this.#random;
    const scoped = random.chance(file.includes('/rules/') ? 0.6 : 0.04);
    const imports = Array.from({ length: random.pick([0, 0, 0, 1, 1, 2]) }, () => this.#import(file));
    // The recorder knows a file by its marker, so a file with a hidden marker holds nothing else.
    const lines = random.chance(0.04) ? [`<!-- MK_${index}_ -->`] : [`MK_${index}_`, ...imports];
    const text = `${scoped ? this.#frontmatter() : ''}${lines.join('\n\n')}\n`;
    return random.chance(0.05) ? text.replaceAll('\n', '\r\n') : text;
  }

  #frontmatter(): string {
    const random = this.#random;
    const patterns = random.sample(PATTERNS, random.pick([1, 1, 2, 3]));
    const value = random.weighted([
      [8, patterns.map((pattern) => `\n  - "${pattern}"`).join('')],
      [2, patterns.map((pattern) => `\n  - ${pattern}`).join('')],
      [2, ` ${JSON.stringify(patterns)}`],
      [2, ` "${patterns.join(', ')}"`],
      [3, ` ${patterns.join(', ')}`],
    ]);
    const description = random.chance(0.2) ? 'description: House rules\n' : '';
    return `---\n${description}${random.chance(0.05) ? 'globs' : 'paths'}:${value}\n---\n`;
  }

  #import(importer: string): string {
    const random = this.#random;
    const target = random.pick(
      random.chance(0.8) ? this.#documents : [...this.#instructions, '/srv/app/gone.md'],
    );
    const relative = path.relative(path.dirname(importer), target);
    const written = random.pick([relative, relative, `./${relative}`, target.replace('/home/dev/', '~/')]);
    return random.pick(IMPORT_FORMS).replace('%', written.replaceAll(' ', '\\ '));
  }

  #settings(): string[][] {
    const random = this.#random;
    const places = [this.#root, this.#cwd, '/home/dev'].map((folder) => `${folder}/.claude/settings.json`);
    const claudeMdExcludes = random.sample([...EXCLUDES, ...MORE_EXCLUDES], random.int(1, 2));
    const text = JSON.stringify({ claudeMdExcludes, autoMemoryEnabled: random.chance(0.5) });
    return random.chance(0.25)
      ? [[random.pick([...places, `${this.#root}/.claude/settings.local.json`]), text]]
      : [];
  }

  #call(): object {
    const random = this.#random;
    const file_path = random.pick(this.#sources);
    const beside = path.join(file_path, '..', `new.${random.pick(['ts', 'tsx', 'py'])}`);
    const operand = () =>
      random.pick([String, (file: string) => path.relative(this.#cwd, file)])(random.pick(this.#sources));
    const claudeFiles = this.#instructions.filter(
      (file) => file.endsWith('/CLAUDE.md') && file.startsWith(this.#root),
    );
    return random.weighted<object>([
      [8, { tool: 'Read', input: { file_path } }],
      [0.5, { tool: 'Read', input: { file_path: random.pick([beside, ...claudeFiles]) } }],
      [3, { tool: 'Write', input: { file_path: beside, content: 'a' } }],
      [2, { tool: 'Edit', input: { file_path, old_string: 'const', new_string: 'export const' } }],
      [5, { tool: 'Bash', input: { command: random.pick(COMMANDS).replaceAll('%', operand) } }],
      [2, { tool: '/compact' }],
    ]);
  }
}

export function generate(seed: number, count: number): Question[] {
  const random = new Random(seed);
  return Array.from({ length: count }, () =>
    random.chance(0.5) ? treeQuestion(random) : new Project(random).question(),
  );
}
