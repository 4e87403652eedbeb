// A key's type, in words.
import * as z from 'zod';
import { code, figure, listed } from '#core/view';
import { either } from './wording.ts';

const quoted = (value: unknown) => code(JSON.stringify(value));

function numberText({ minValue, maxValue, format, def }: z.ZodNumber): string {
  const [least, most] = [minValue, maxValue].map((bound) =>
    bound === null || Math.abs(bound) >= Number.MAX_SAFE_INTEGER ? undefined : figure(bound),
  );
  const isOpen = def.checks?.some(({ _zod }) => 'inclusive' in _zod.def && !_zod.def.inclusive);
  const bounds = [least && `${isOpen ? 'above' : 'from'} ${least}`, most && `up to ${most}`];
  return [format === 'safeint' ? 'whole number' : 'number', ...bounds].filter(Boolean).join(' ');
}

function objectText({ shape }: z.ZodObject, noun: string): string {
  const members = Object.entries(shape as Record<string, z.ZodType>);
  const required = members.filter(([, member]) => !(member instanceof z.ZodOptional));
  return required.length > 0
    ? `${noun} with ${listed(required.map(([name]) => code(name)))}`
    : `${noun} that may have ${either(members.map(([name]) => code(name)))}`;
}

/** `isMany` is for the items of a list or a map. */
function wordsFor(schema: z.core.$ZodType, isMany: boolean): string {
  const noun = (one: string, many = `${one}s`) => (isMany ? many : one);
  if (schema instanceof z.ZodBoolean) return '`true` or `false`';
  if (schema instanceof z.ZodNumber) return numberText(schema).replace('number', noun('number'));
  if (schema instanceof z.ZodEnum) return either(schema.options.map(quoted));
  if (schema instanceof z.ZodLiteral) return quoted(schema.value);
  if (schema instanceof z.ZodURL) return noun('URL');
  if (schema instanceof z.ZodString) return noun('string');
  if (schema instanceof z.ZodArray) return `${noun('list')} of ${wordsFor(schema.element, true)}`;
  if (schema instanceof z.ZodRecord)
    return schema.valueType instanceof z.ZodUnknown
      ? noun('object')
      : `${noun('map')} of names to ${wordsFor(schema.valueType, true)}`;
  if (schema instanceof z.ZodDiscriminatedUnion)
    return `${noun('object')} with ${code(schema.def.discriminator)}`;
  if (schema instanceof z.ZodUnion)
    return schema.options.map((option) => wordsFor(option, isMany)).join(', or ');
  if (schema instanceof z.ZodObject) return isMany ? objectText(schema, 'objects') : 'object';
  return noun('entry', 'entries');
}

export const typeText = (schema: z.core.$ZodType) => wordsFor(schema, false);
