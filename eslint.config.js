import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** The core, lowest layer first. A folder imports only from lower layers, and never from another in its own. */
const LAYERS = [
  ['base'],
  ['versions'],
  ['catalog'],
  ['bash', 'settings', 'frontmatter'],
  ['permissions', 'hooks', 'scheduler', 'context', 'skills', 'stop-loop'],
  ['project'],
  ['entries'],
];

const layerZones = LAYERS.flatMap((layer, height) =>
  layer.map((folder) => ({
    target: `playground-core/${folder}`,
    from: 'playground-core',
    except: [folder, ...LAYERS.slice(0, height).flat()],
    message: `${folder} imports only from the layers below it.`,
  })),
);

const forbidImports = (...patterns) => ({
  'no-restricted-imports': ['error', { patterns: patterns.map(([regex, message]) => ({ regex, message })) }],
});
const TESTS = ['/tests/', 'The site does not depend on its tests.'];
const INSIDE_CORE = ['playground-core/', 'Take the core through #core or one of its entry points.'];

/** `claim`, `finding.claim` or `finding?.claim`, as one side of a comparison or the subject of a switch. */
const BRANCHES_ON_CLAIM = ['name', 'property.name', 'expression.property.name'].flatMap((name) => [
  `BinaryExpression[left.${name}="claim"]:not([right.type="Identifier"][right.name="undefined"])`,
  `BinaryExpression[right.${name}="claim"]`,
  `SwitchStatement[discriminant.${name}="claim"]`,
]);

export default defineConfig(
  globalIgnores(['dist', 'lib', '.astro', '.cache', 'test-results']),
  js.configs.recommended,
  typescript.configs.strict,
  astro.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['{playground-core,src}/**/*.{js,ts,tsx}'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.js', '.ts', '.tsx'],
      'import-x/resolver-next': [createNodeResolver()],
    },
    rules: {
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': ['error', { basePath: import.meta.dirname, zones: layerZones }],
    },
  },
  {
    files: ['playground-core/**'],
    rules: {
      ...forbidImports([
        '^(node:|#|.*/(src|tests|content)/)',
        'The core imports only its own files and its libraries.',
      ]),
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: 'The core has no clock.' },
        { object: 'Math', property: 'random', message: 'The core has no randomness.' },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: BRANCHES_ON_CLAIM.join(), message: 'A claim is a citation. Branch on the cause.' },
      ],
    },
  },
  { files: ['src/**'], rules: forbidImports(TESTS, INSIDE_CORE) },
  {
    files: ['src/probe-runner/**'],
    rules: forbidImports(TESTS, INSIDE_CORE, [
      '^#core(?!/(versions|rows)$)|(^#src|\\.\\.)/(agreement|cli|playgrounds)/',
      'The recorder never asks the core for an answer.',
    ]),
  },
);
