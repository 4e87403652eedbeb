// What the probe runner needs to generate the boundaries.
export type { Row, Sighting } from '../versions/row.ts';
export { ROWS } from '../versions/rows.ts';
