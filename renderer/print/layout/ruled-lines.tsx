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
