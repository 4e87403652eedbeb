import { duration, SECOND, type SpreadBin } from '#core/view';
import { Chip, Section, Table } from '../frame/index.ts';

function rangeOf({ fromSeconds, toSeconds }: SpreadBin): string {
  const [from, to] = [duration(fromSeconds * SECOND), duration(toSeconds * SECOND)];
  return `${from === to ? 'exactly' : `${from} to`} ${to} ${toSeconds < 0 ? 'early' : 'late'}`;
}

/** A histogram that is its own table. */
export function Spread({ bins }: { bins: SpreadBin[] }) {
  const rows = bins.map((bin) => [
    <>
      {rangeOf(bin)} {bin.holdsId && <Chip tone="warn">this id</Chip>}
    </>,
    <span class="schedule-share">
      <span>{(bin.share * 100).toFixed(1)}%</span>
      <svg aria-hidden="true">
        <rect width={`${bin.share * 100}%`} height="100%" rx="2" />
      </svg>
    </span>,
  ]);
  return (
    <Section title="The first fire, over all ids">
      <Table label="Spread of delays" columns={['Fires', 'Share of ids']} rows={rows} />
    </Section>
  );
}
