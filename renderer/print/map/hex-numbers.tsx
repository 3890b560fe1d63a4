import type { Hex } from '@shared/base/hex/axial';
import type { Point } from '@shared/base/hex/layout';
import { hexToNumbers, twoDigits } from '@shared/base/hex/numbering';
import { labelAtScale } from '@shared/model/map/hex-map';
import type { ReactElement } from 'react';
import { hexCentre, hexesIn } from '../../map/geometry/hexes';
import { contains, encloses, grow, type Rectangle, rectangleAround, sizeOf } from '../../map/geometry/rectangle';
import type { Occupancy } from '../../map/geometry/spatial-index';
import type { Atlas } from './atlas';

/** From the picture's edge to the middle of a number, over the frame. */
const OUTSET = { across: 13.5, down: 11 };

/** Deep enough for both halves of a zigzag, and not for the next straight file. */
const RIM_HEXES = 0.6;

type Line = 'column' | 'row';

/** A column's or a row's part of a hex's number. */
function partOf({ scene: { map, scale } }: Atlas, hex: Hex, line: Line): string {
  const numbering = map.numbering[scale];
  const number = hexToNumbers(hex, numbering, map.orientation)[line];
  const letters = line === 'column' ? /^[A-Z]+/.exec(labelAtScale(map, hex, scale))?.[0] : undefined;
  return letters ?? (numbering.style === '0412' ? twoDigits(number) : String(number));
}

/**
 * For hexes too small to hold their numbers. A line that zigzags is numbered level with its hex nearest the edge, and
 * where columns' numbers would touch, every other one is left out.
 */
export function EdgeNumbers({ atlas, area }: { atlas: Atlas; area: Rectangle }): ReactElement {
  const { ground, pixelsPerHex: zoom } = atlas;
  const inner = grow(area, -FIGURE_PIXELS.height / zoom);
  const hexes = hexesIn(area, ground.lattice)
    .map((hex) => ({ hex, ...hexCentre(hex, ground.lattice) }))
    .filter((centre) => contains(inner, centre))
    .map(({ hex, x, y }) => ({ hex, x: (x - area.left) * zoom, y: (y - area.top) * zoom }));
  const [width, height] = [sizeOf(area).width * zoom, sizeOf(area).height * zoom];
  const sides = [
    { line: 'column', depth: ({ y }: Point) => y, at: { y: -OUTSET.down } },
    { line: 'column', depth: ({ y }: Point) => -y, at: { y: height + OUTSET.down } },
    { line: 'row', depth: ({ x }: Point) => x, at: { x: -OUTSET.across } },
    { line: 'row', depth: ({ x }: Point) => -x, at: { x: width + OUTSET.across } },
  ] as const;
  const numbers = sides.flatMap(({ line, depth, at }, side) => {
    const rim = Math.min(...hexes.map(depth)) + RIM_HEXES * ground.lattice.span * zoom;
    return hexes
      .filter((centre) => depth(centre) < rim)
      .map(({ hex, x, y }) => ({ x, y, ...at, text: partOf(atlas, hex, line) }))
      .filter(({ text }, index) => line === 'row' || text.length < 3 || index % 2 === 0)
      .map((number) => ({ ...number, key: `${side} ${number.text}` }));
  });
  return (
    <svg className="map-edge-numbers map-numbers" width={width} height={height} aria-hidden="true">
      {numbers.map(({ key, x, y, text }) => (
        <text key={key} x={x} y={y + FIGURE_PIXELS.height / 2}>
          {text}
        </text>
      ))}
    </svg>
  );
}

export const FIGURE_PIXELS = { width: 5.1, height: 7 };

export interface HexNumber extends Point {
  hex: Hex;
  label: string;
  box: Rectangle;
}

/** How far a number stands above the centre of its hex. */
export function numberRise({ scene, ground, pixelsPerHex }: Atlas): number {
  const isFlat = scene.map.orientation === 'flat';
  return ground.lattice.span * (isFlat ? 0.5 : 0.44) - 6.5 / pixelsPerHex;
}

/** Shares of the rise, across and down: the top of the hex, then its foot, and then wherever there is room. */
const SLOTS = [
  [0, -1],
  [0, 1],
  [0, 0.5],
  [0, -0.5],
  [0, 0],
  [-0.6, 0],
  [0.6, 0],
] as const;

/** Every hex keeps its number. One that a name or an icon would cover moves within its hex. */
export function numberHexes(atlas: Atlas, hexes: readonly Hex[], area: Rectangle, taken: Occupancy): HexNumber[] {
  const { scene, ground, pixelsPerHex } = atlas;
  const rise = numberRise(atlas);
  return hexes.flatMap((hex) => {
    const centre = hexCentre(hex, ground.lattice);
    const label = labelAtScale(scene.map, hex, scene.scale);
    const choices = SLOTS.map(([across, down]) => {
      const at = { x: centre.x + across * rise, y: centre.y + down * rise };
      const box = rectangleAround(
        at,
        (label.length * FIGURE_PIXELS.width) / pixelsPerHex,
        FIGURE_PIXELS.height / pixelsPerHex,
      );
      return { ...at, hex, label, box };
    });
    const chosen = choices.find(({ box }) => !taken.isTaken(box)) ?? choices[0];
    return chosen && encloses(area, chosen.box) ? [chosen] : [];
  });
}
