import { useEffect, useState } from 'preact/hooks';
import { code } from '#core/view';
import { InlineText } from '#src/components/InlineText.tsx';
import { useFrame } from '../context.ts';
import type { Playground } from '../playground.ts';
import { CopyButton } from '../ui/Buttons.tsx';
import { Checkbox, Segmented } from '../ui/Choices.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { CodeBlock, Note } from '../ui/Display.tsx';
import { Hint } from '../ui/Field.tsx';
import { Section } from '../ui/Layout.tsx';
import { prepareShare, type Prepared, type ShareForm } from './prepare.ts';
import { findSecrets, holdsPrivateKeys } from './secrets.ts';

/** Many chat tools and wikis cut or refuse an address beyond this. */
const LONG_LINK = 8000;

const FORMS: Record<ShareForm, { copy: string; hint: string }> = {
  Link: { copy: 'Copy link', hint: 'Everything is in the link itself. No server stores or sees it.' },
  Markdown: {
    copy: 'Copy Markdown',
    hint: 'The question, verdict and reason, for a pull request or a wiki.',
  },
  Embed: {
    copy: 'Copy snippet',
    hint: 'It follows light or dark. Add `?theme=light` or `?theme=dark` before the `#` to fix one.',
  },
};

interface Props {
  playground: Playground;
  form: ShareForm;
  onClose: () => void;
}

/** Shows what would be shared, and copies it only when the reader says so. */
export function ShareDialog({ playground, form: firstForm, onClose }: Props) {
  const { name, question, leftOut: missing } = useFrame();
  const [form, setForm] = useState(firstForm);
  const [isWhole, setWhole] = useState(false);
  const [made, setMade] = useState<{ isWhole: boolean; prepared: Prepared | Error }>();
  // Nothing that was made for the other choice may be on offer while this one is worked out.
  const prepared = made?.isWhole === isWhole ? made.prepared : undefined;

  useEffect(() => {
    const show = (prepared: Prepared | Error) => setMade({ isWhole, prepared });
    prepareShare({ name, playground, question, missing, isWhole }).then(show, show);
  }, [isWhole]);

  return (
    <Dialog title="Share this answer" onClose={onClose}>
      {() => (
        <>
          <Segmented<ShareForm>
            label="Share as"
            hideLabel
            options={['Link', 'Markdown', 'Embed']}
            value={form}
            onChange={setForm}
          />
          <Checkbox
            label="Include everything: whole files, as I entered them"
            value={isWhole}
            onChange={setWhole}
          />
          <div class="pg-stack" role="alert">
            {prepared instanceof Error ? (
              <Note tone="bad">
                <InlineText text={prepared.message} />
              </Note>
            ) : (
              prepared && <Warnings {...prepared} isWhole={isWhole} />
            )}
          </div>
          {!prepared && <Hint text="Working out what the link needs…" />}
          {prepared && !(prepared instanceof Error) && (
            <>
              <Output form={form} text={prepared.texts[form]} />
              <Contents {...prepared} />
            </>
          )}
        </>
      )}
    </Dialog>
  );
}

function Warnings({ question, texts, isWhole }: Prepared & { isWhole: boolean }) {
  const secrets = findSecrets(question).map(
    ({ field, start }) => `${code(start)} in ${code(field.join('.'))}`,
  );
  const more = secrets.length > 5 ? `, and ${secrets.length - 5} more` : '';
  return (
    <>
      {secrets.length > 0 && (
        <Note tone="bad">
          <strong>This looks like a token or password:</strong>{' '}
          <InlineText text={secrets.slice(0, 5).join(', ') + more} />. Anyone with the link can read it, so
          take it out before you share.
        </Note>
      )}
      {isWhole && (
        <Note tone="warn">
          <InlineText
            text={`Anyone with the link can read all of it${holdsPrivateKeys(question) ? ', `env` values and helper commands included' : ''}. A secret need not look like one, so read the contents below.`}
          />
        </Note>
      )}
      {texts.Link.length > LONG_LINK && (
        <Note tone="warn">
          The link is {texts.Link.length.toLocaleString('en-GB')} characters long. Some tools cut links of
          that length.
        </Note>
      )}
    </>
  );
}

function Output({ form, text }: { form: ShareForm; text: string }) {
  return (
    <div class="pg-stack pg-section pg-output" data-form={form}>
      <CodeBlock label={form}>{text}</CodeBlock>
      <div class="pg-field-head">
        <Hint text={FORMS[form].hint} />
        <CopyButton key={form} variant="primary" text={text}>
          {FORMS[form].copy}
        </CopyButton>
      </div>
    </div>
  );
}

/** Every value in the question, by its path, with text as it was typed. Nothing in the link is left unshown. */
function listing(value: unknown, path: string[] = []): string[] {
  if (typeof value === 'object' && value !== null) {
    return Object.entries(value).flatMap(([key, inner]) => listing(inner, [...path, key]));
  }
  const shown = String(value).trimEnd();
  if (value === undefined) return [];
  return [`${path.join('.')}:${shown.includes('\n') ? `\n${shown}`.replaceAll('\n', '\n  ') : ` ${shown}`}`];
}

function Contents({ question, leftOut }: Prepared) {
  return (
    <Section title="What the link holds">
      {leftOut.length > 0 && (
        <Note tone="good">
          <InlineText text={`Left out, as the answer is the same without it: ${leftOut.join('; ')}.`} />
        </Note>
      )}
      <CodeBlock label="Contents of the link">{listing(question).join('\n')}</CodeBlock>
    </Section>
  );
}
