import type { ReactElement } from 'react';

const LINE_MM = 7;
const LINES_A_PAGE = 40;

/** Fills whatever room is left. A repeating background would be printed as a bitmap. */
export function RuledLines(): ReactElement {
  const lines = Array.from({ length: LINES_A_PAGE }, (_, index) => (index + 1) * LINE_MM);
  return (
    <div className="sheet-lines">
      <svg aria-hidden="true">
        {lines.map((down) => (
          <line key={down} x1="0" x2="100%" y1={`${down}mm`} y2={`${down}mm`} />
        ))}
      </svg>
    </div>
  );
}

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
