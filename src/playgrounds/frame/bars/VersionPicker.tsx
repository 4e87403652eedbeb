import { useState } from 'preact/hooks';
import { MEASURED_VERSIONS, NEWEST_VERSION } from '#core/versions';
import { choiceIn, NOT_A_VERSION, setReaderVersion } from '#src/site/reader-version.ts';
import { useElementId, useFrame } from '../context.ts';
import { VERBATIM } from '../ui/use-reveal.ts';

/** Takes any release, typed, pasted or picked from the list, and remembers it for the whole site. */
export function VersionPicker() {
  const { question, set, notify } = useFrame();
  const id = useElementId('version');
  const [typed, setTyped] = useState<string>();
  const [isListed, setListed] = useState(false);

  function take(event: Event) {
    const choice = choiceIn(event);
    const isUnfinished = !choice && event.type === 'input';
    setTyped(isUnfinished ? (event.target as HTMLInputElement).value : undefined);
    if (!choice) return isUnfinished || notify(NOT_A_VERSION);
    set(['version'], choice.version);
    return setReaderVersion(choice.version);
  }

  return (
    <div class="pg-field pg-version">
      <label for={id}>
        Claude Code<span class="pg-unseen"> version</span>
      </label>
      <input
        {...VERBATIM}
        id={id}
        class="pg-input"
        type="text"
        list={`${id}:list`}
        value={typed ?? question.version ?? NEWEST_VERSION}
        onFocus={({ currentTarget }) => (setListed(true), currentTarget.select())}
        onInput={take}
        onChange={take}
        onBlur={() => setTyped(undefined)}
      />
      <datalist id={`${id}:list`}>
        {isListed &&
          MEASURED_VERSIONS.toReversed().map((version) => <option key={version} value={version} />)}
      </datalist>
    </div>
  );
}
