import { MEASURED_VERSIONS } from '#core/versions';
import type { InputProps } from './binding.ts';
import { Select } from './Choices.tsx';

/** `none` names the choice of no release, whose value is empty. */
export function ReleaseSelect({ none, ...props }: InputProps<string> & { none?: string }) {
  const options = [...(none ? [{ value: '', label: none }] : []), ...MEASURED_VERSIONS.toReversed()];
  return <Select {...props} options={options} />;
}
