import type { ReactElement } from 'react';

const SIDE_MM = 2.1;
const GROUP_GAP_MM = 0.7;
const GROUP = 5;

interface Props {
  count: number;
  /** The last so many are already crossed off. */
  crossed?: number;
  perRow?: number;
}

/** Boxes to cross off with a pencil, in fives. */
export function Boxes({ count, crossed = 0, perRow = 20 }: Props): ReactElement {
  const xOf = (column: number): number => column * SIDE_MM + Math.floor(column / GROUP) * GROUP_GAP_MM + 0.1;
  const outlines = Array.from({ length: count }, (_, index) => {
    const corner = `M${xOf(index % perRow)} ${Math.floor(index / perRow) * (SIDE_MM + 0.4) + 0.1}`;
    const cross = index >= count - crossed ? `${corner}l${SIDE_MM} ${SIDE_MM}` : '';
    return `${corner}h${SIDE_MM}v${SIDE_MM}h-${SIDE_MM}z${cross}`;
  });
  const width = xOf(Math.min(count, perRow) - 1) + SIDE_MM + 0.1;
  const height = Math.ceil(count / perRow) * (SIDE_MM + 0.4) - 0.2;
  return (
    <svg
      className="sheet-boxes"
      width={`${width}mm`}
      height={`${height}mm`}
      viewBox={`0 0 ${width} ${height}`}
      aria-hidden="true"
    >
      <path d={outlines.join('')} />
    </svg>
  );
}
