import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import type { Mended } from '#core/readers';

/** A unified diff that `git apply` takes. */
export function patchOf(changes: Mended['changes'], context = 3): string {
  return changes
    .map(({ file, before, after }) =>
      createTwoFilesPatch(`a/${file}`, `b/${file}`, before, after, undefined, undefined, {
        context,
        headerOptions: FILE_HEADERS_ONLY,
      }),
    )
    .join('');
}
