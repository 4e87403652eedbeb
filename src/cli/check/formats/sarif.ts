import manifest from '../../../../package.json' with { type: 'json' };
import type { Entry, Report } from '../report.ts';
import { messageOf } from './text.ts';

const LEVELS = { error: 'error', warning: 'warning', info: 'note' };

/** In SARIF, brackets make a link and braces a placeholder. */
const plain = (text: string) => ({ text: text.replace(/[[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') });

const locationOf = ({ file, line, column }: Entry['also'][number]) => ({
  physicalLocation: {
    artifactLocation: { uri: file.split(/[\\/]/).map(encodeURIComponent).join('/') },
    region: { startLine: line, startColumn: column },
  },
});

function resultOf(entry: Entry & { reason?: string }) {
  const { code, severity, fix, claim, also, reason } = entry;
  return {
    ruleId: code,
    level: LEVELS[severity],
    message: plain(messageOf(entry) + (fix ? ` Fix: ${fix}` : '')),
    locations: [locationOf(entry)],
    relatedLocations: also.map((one, id) => ({ id, ...locationOf(one), message: plain(one.message) })),
    suppressions: reason ? [{ kind: 'external', justification: reason }] : [],
    properties: { claim },
  };
}

/** A SARIF 2.1.0 log. */
export function sarifOf({ findings, silenced, caveats, versions }: Report): object {
  const entries = [...findings, ...silenced];
  const rules = new Map(
    entries.map(({ code, title }) => [code, { id: code, shortDescription: { text: title } }]),
  );
  const notifications = caveats.map(({ text }) => ({ level: 'note', message: plain(text) }));
  return {
    $schema: 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'Touchstone', version: manifest.version, rules: [...rules.values()] } },
        invocations: [{ executionSuccessful: true, toolExecutionNotifications: notifications }],
        columnKind: 'utf16CodeUnits',
        results: entries.map(resultOf),
        properties: { claudeCodeVersions: versions },
      },
    ],
  };
}
