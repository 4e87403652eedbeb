// Places the chart's labels so that none touches another, however narrow the screen.

/** The chart is at least this wide, in pixels. Labels are placed for that, as they are drawn before any script runs. */
const NARROWEST = 270;
const CHARACTER_WIDTH = 7;
const GAP = 8;

export interface Label {
  text: string;
  /** Its point, as a share of the chart's width. */
  share: number;
}

export interface PlacedLabel extends Label {
  row: number;
  /** Whether it ends at its point, where it would otherwise run off the chart. */
  endsThere: boolean;
}

/** Each label goes in the first row that has room for it. */
export function placeLabels(labels: Label[]): PlacedLabel[] {
  const rows: [start: number, end: number][][] = [];
  return labels
    .filter(({ share }) => share >= 0 && share <= 1)
    .map((label) => {
      const [point, width] = [label.share * NARROWEST, label.text.length * CHARACTER_WIDTH + GAP];
      const endsThere = point + width > NARROWEST;
      const [start, end] = endsThere ? [point - width, point] : [point, point + width];
      const free = rows.findIndex((taken) => taken.every(([from, to]) => to <= start || from >= end));
      const row = free < 0 ? rows.push([]) - 1 : free;
      rows[row]?.push([start, end]);
      return { ...label, row, endsThere };
    });
}

/** Which ticks have room for their label on the narrowest chart. */
export function roomyTicks(labels: Label[]): boolean[] {
  let taken = 0;
  return labels.map(({ text, share }) => {
    const [start, end] = [share * NARROWEST, share * NARROWEST + text.length * CHARACTER_WIDTH + GAP];
    const fits = start >= taken && end <= NARROWEST + GAP;
    if (fits) taken = end;
    return fits;
  });
}
