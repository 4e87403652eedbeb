import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const forbidImports = (regex, message) => ({
  'no-restricted-imports': ['error', { patterns: [{ regex, message }] }],
});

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
    files: ['playground-core/**'],
    rules: {
      ...forbidImports(
        '^(node:|#src|.*/(src|tests|content)/)',
        'The core imports only itself and its libraries.',
      ),
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: 'The core has no clock.' },
        { object: 'Math', property: 'random', message: 'The core has no randomness.' },
      ],
    },
  },
  { files: ['src/**'], rules: forbidImports('/tests/', 'The site does not depend on its tests.') },
  {
    files: ['src/probe-runner/**'],
    rules: forbidImports(
      '^#core(?!/versions/measured)|playground-core/',
      'The recorder never asks the core for an answer.',
    ),
  },
);
