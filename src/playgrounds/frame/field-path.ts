import type { FieldPath } from '#core/view';

export function valueAt(root: unknown, field: FieldPath): unknown {
  return field.reduce((value, key) => (value as Record<string | number, unknown> | undefined)?.[key], root);
}

/** Whether `field` is `parent` or lies inside it. */
export function isWithin(field: FieldPath, parent: FieldPath): boolean {
  return parent.every((key, index) => field[index] === key);
}
