import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MEASURED_VERSIONS } from '#core';
import { parseJson } from '../../../playground-core/base/json/syntax.ts';
import { loadSettingsFile } from '../../../playground-core/settings/load.ts';
import { SCOPES } from '../../../playground-core/settings/scopes.ts';
import { damagedText, RUNS } from './arbitraries.ts';

const scope = fc.constantFrom(...SCOPES);
const version = fc.constantFrom(...MEASURED_VERSIONS);

test('any text loads or is ignored with a placed error, and every fix is JSON', async () => {
  await fc.assert(
    fc.property(fc.oneof(damagedText, damagedText, fc.json()), scope, version, (text, scope, version) => {
      const { ignored, diagnostics } = loadSettingsFile(text, scope, version);
      if (ignored)
        expect(diagnostics[0]).toMatchObject({ severity: 'error', span: { line: expect.any(Number) } });
      for (const { fix } of diagnostics) if (fix) expect(parseJson(fix.edits[0].value)).toBeDefined();
    }),
    RUNS,
  );
});
