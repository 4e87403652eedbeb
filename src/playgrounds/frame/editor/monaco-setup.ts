import * as monaco from 'monaco-editor/editor';
// JSON support brings the editor's features (completion, hover, find), which must be there before the first editor.
import 'monaco-editor/languages/features/json/jsonMode';
import { jsonDefaults } from 'monaco-editor/languages/features/json/register';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import JsonWorker from 'monaco-editor/languages/features/json/json.worker?worker';
import { shikiToMonaco } from '@shikijs/monaco';
import { createHighlighterCoreSync } from 'shiki/core';
import { createJavaScriptRegexEngine } from 'shiki/engine/javascript';
import json from 'shiki/langs/json.mjs';
import markdown from 'shiki/langs/markdown.mjs';
import yaml from 'shiki/langs/yaml.mjs';
import dark from 'shiki/themes/github-dark-default.mjs';
import light from 'shiki/themes/github-light-default.mjs';
import { withComparableStates } from './line-states.ts';

// Monaco's own way to start a worker uses a blob, which the content security policy forbids.
self.MonacoEnvironment = {
  getWorker: (_, label) => (label === 'json' ? new JsonWorker() : new EditorWorker()),
};

// Shiki gives the colours and the core gives the markers, so that the editor never contradicts the answer.
jsonDefaults.setModeConfiguration({ completionItems: true, hovers: true });
for (const id of ['markdown', 'yaml']) monaco.languages.register({ id });
const setTokensProvider = (id: string, provider: unknown) =>
  monaco.languages.setTokensProvider(id, withComparableStates(provider as monaco.languages.TokensProvider));
shikiToMonaco(
  createHighlighterCoreSync({
    engine: createJavaScriptRegexEngine(),
    langs: [json, markdown, yaml],
    themes: [dark, light],
  }),
  { ...monaco, languages: { ...monaco.languages, setTokensProvider } },
  { tokenizeMaxLineLength: 2000 },
);

function followTheme(): void {
  const isLight = document.documentElement.dataset.theme === 'light';
  monaco.editor.setTheme(isLight ? 'github-light-default' : 'github-dark-default');
}
followTheme();
new MutationObserver(followTheme).observe(document.documentElement, { attributeFilter: ['data-theme'] });

const schemas = new Map<string, object>();

/** Gives completion and hover text to every model whose file name is `<key>.json`. */
export function registerSchema(key: string, schema: object): void {
  if (schemas.has(key)) return;
  schemas.set(key, schema);
  jsonDefaults.setDiagnosticsOptions({
    validate: false,
    schemas: Array.from(schemas, ([name, each]) => ({
      uri: `touchstone://schema/${name}`,
      fileMatch: [`**/${name}.json`],
      schema: each,
    })),
  });
}

export { monaco };
