import { CodeBlock, CopyButton, DownloadButton, Section, Sentence, TextField } from '../frame/index.ts';
import type { LoopView } from './types.ts';

function ExportedFile({ path, text }: { path: string; text: string }) {
  const filename = path.slice(path.lastIndexOf('/') + 1);
  return (
    <div class="pg-stack">
      <div class="pg-field-head">
        <code>{path}</code>
        <span class="pg-cluster">
          <CopyButton text={text} variant="quiet">
            Copy
          </CopyButton>
          <DownloadButton text={text} filename={filename} variant="quiet">
            Download {filename}
          </DownloadButton>
        </span>
      </div>
      <CodeBlock label={path}>{text}</CodeBlock>
    </div>
  );
}

export function Gate({ asked: { maxTurns }, answer: { gate }, compact }: LoopView) {
  if (compact) return null;
  const launch = maxTurns ? ` with \`--max-turns ${maxTurns}\`` : '';
  const outcome = `Claude is sent back until the command passes. If it never does and Claude calls no tool, the loop ends in round ${gate.worstCase.hookRuns}${launch}. Merge the settings into any that you have.`;
  return (
    <Section title="Export a gate with these limits">
      <TextField label="Command that must pass" field={['check']} placeholder="npm test" optional />
      <p>
        <Sentence text={outcome} claim="exported-gate-counts-rounds" />
      </p>
      <div class="loop-files">
        <ExportedFile path={gate.scriptPath} text={gate.script} />
        <ExportedFile path=".claude/settings.json" text={gate.settings} />
      </div>
    </Section>
  );
}
