import { MM_PER_INCH, overlayHexMm, overlayProblem, threeFigures } from '@shared/views/print/overlay-size';
import type { ReactElement } from 'react';
import { Page, SheetHead, SheetProblem, type SheetProps } from '../layout/page';
import { HexPaper, PIXELS_PER_MM } from './hex-paper';

/** Inches stand above the line and centimetres hang below it. */
const SCALES = [
  { unit: 'inches', count: 6, parts: 8, pixels: 96, side: -1 },
  { unit: 'centimetres', count: 15, parts: 10, pixels: 10 * PIXELS_PER_MM, side: 1 },
];

function tickLength(tick: number, parts: number): number {
  if (tick % parts === 0) return 10;
  return tick % (parts / 2) === 0 ? 7 : 4;
}

function Graduations({ unit, count, parts, pixels, side }: (typeof SCALES)[number]): ReactElement {
  const ticks = Array.from({ length: count * parts + 1 }, (_, tick) => tick);
  const lines = ticks.map((tick) => `M${(tick * pixels) / parts} 0v${side * tickLength(tick, parts)}`);
  const baseline = side * 17 + 3.5;
  return (
    <>
      <path d={lines.join('')} stroke="#000" strokeWidth={0.6} />
      {ticks.slice(0, count + 1).map((number) => (
        <text key={number} x={number * pixels} y={baseline} textAnchor="middle">
          {number}
        </text>
      ))}
      <text x={590} y={baseline}>
        {unit}
      </text>
    </>
  );
}

function Ruler(): ReactElement {
  return (
    <svg width={700} height={50} role="img" aria-label="A ruler of 6 inches and 15 centimetres">
      <g transform="translate(30 26)">
        <path d="M0 0H576" stroke="#000" strokeWidth={0.6} />
        {SCALES.map((scale) => (
          <Graduations key={scale.unit} {...scale} />
        ))}
      </g>
    </svg>
  );
}

export function OverlaySheet({ request }: SheetProps<'overlay'>): ReactElement {
  const problem = overlayProblem(request);
  if (problem) return <SheetProblem text={problem} />;

  const hexMm = overlayHexMm(request);
  const inches = hexMm / MM_PER_INCH;
  return (
    <Page>
      <div className="sheet-body" style={{ justifyContent: 'space-between' }}>
        <SheetHead title={`${request.milesPerHex}-mile hexes`} kind="overlay">
          For a map at {request.milesPerInch} {request.milesPerInch === 1 ? 'mile' : 'miles'} to the inch. A hex is{' '}
          {threeFigures(inches)} in ({threeFigures(hexMm)} mm) from flat to flat. Print at 100%, and check the ruler
          against a real one.
        </SheetHead>
        <HexPaper paper={request.paper} orientation={request.orientation} hexMm={hexMm} />
        <Ruler />
      </div>
    </Page>
  );
}
