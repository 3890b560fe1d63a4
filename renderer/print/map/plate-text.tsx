import type { ReactElement } from 'react';
import { keyed } from '../../components/keyed';
import { hexUnder } from '../../map/geometry/hexes';
import { sizeOf } from '../../map/geometry/rectangle';
import type { Name, Run } from '../../map/lettering/lettering';
import type { Atlas } from './atlas';
import { FIGURE_PIXELS, type HexNumber } from './hex-numbers';
import { pointData } from './path-data';

function placing(run: Run | HexNumber, zoom: number): string {
  return `translate(${pointData(run, zoom)}) rotate(${'radians' in run ? (run.radians * 180) / Math.PI : 0})`;
}

/** Breaks the lines behind some text. An outline round its letters would put the text in the PDF twice. */
export function Gaps({ atlas, runs }: { atlas: Atlas; runs: (Run | HexNumber)[] }): ReactElement[] {
  const { ground, pixelsPerHex: zoom } = atlas;
  return keyed(runs).map(([key, run]) => {
    const size = sizeOf(run.box);
    const [width, height] = [size.width * zoom + 2, Math.max(FIGURE_PIXELS.height + 2, size.height * zoom * 0.85)];
    const isAfloat = ground.local(hexUnder(run, ground.localLattice))?.isWater;
    const shape = { x: -width / 2, y: -height / 2, width, height, rx: 3 };
    return <rect key={key} {...shape} transform={placing(run, zoom)} fill={isAfloat ? 'var(--water)' : '#fff'} />;
  });
}

export function Numbers({ numbers, zoom }: { numbers: HexNumber[]; zoom: number }): ReactElement[] {
  return numbers.map(({ label, x, y }) => (
    <text key={label} x={x * zoom} y={y * zoom + FIGURE_PIXELS.height / 2}>
      {label}
    </text>
  ));
}

export function Names({ names, zoom }: { names: Name[]; zoom: number }): ReactElement[] {
  return keyed(names).map(([key, { font, runs }]) => (
    <g key={key} style={{ font }}>
      {keyed(runs).map(([index, run]) => (
        <text key={index} dy="0.25em" transform={placing(run, zoom)}>
          {run.text}
        </text>
      ))}
    </g>
  ));
}
