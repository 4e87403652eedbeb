const PATHS = {
  good: 'M3 8.5l3.2 3.2L13 4.8',
  warn: 'M8 3v6M8 12.5v.1',
  bad: 'M4 4l8 8M12 4l-8 8',
  info: 'M8 7v6M8 3.5v.1',
  neutral: 'M4 8h8',
  add: 'M8 3v10M3 8h10',
  remove: 'M4 4l8 8M12 4l-8 8',
  up: 'M8 13V3M4 7l4-4 4 4',
  down: 'M8 3v10M4 9l4 4 4-4',
  copy: 'M5.5 5.5h8v8h-8zM10.5 2.5h-8v8',
  download: 'M8 2v8M4.5 7L8 10.5 11.5 7M2.5 13.5h11',
  file: 'M3.5 1.5H9l3.5 3.5v9.5h-9zM9 1.5V5h3.5',
  folder: 'M1.5 3H6l1.5 2h7v8h-13z',
  share: 'M8 10V2M5 4.5L8 1.5l3 3M3 8v6h10V8',
  open: 'M9 2.5h4.5V7M13.5 2.5l-6 6M6 3.5H2.5v10h10V10',
  code: 'M5.5 4.5L2 8l3.5 3.5M10.5 4.5L14 8l-3.5 3.5',
  undo: 'M5.5 3L2.5 6l3 3M2.5 6H10a3.5 3.5 0 010 7H6.5',
  fix: 'M9 1.5L3.5 9H8l-1 5.5L12.5 7H8z',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="pg-icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
