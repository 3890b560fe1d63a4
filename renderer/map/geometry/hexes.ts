import { DIRECTIONS, type Hex, packedHex } from '@shared/base/hex/axial';
import { hexToPoint, type Orientation, type Point, pointToHex } from '@shared/base/hex/layout';
import { LOCAL_HEXES_ACROSS_REGION, type Scale } from '@shared/base/hex/region';
import { cellToHex, type TerrainGrid } from '@shared/model/map/terrain';
import { grow, type Rectangle, rectangleOver } from './rectangle';

/** The closed loops of corners round a set of hexes: clockwise round each patch, anticlockwise round each hole. */
export function outlinesOf(hexes: readonly Hex[], lattice: Lattice): Point[][] {
  const members = new Set(hexes.map(packedHex));
  const walkedSides = new Set<number>();
  const sideKey = (hex: Hex, side: number) => packedHex(hex) * 6 + side;

  function walkFrom(firstHex: Hex, firstSide: number): Point[] {
    const loop: Point[] = [];
    let hex = firstHex;
    let side = firstSide;
    while (!walkedSides.has(sideKey(hex, side))) {
      walkedSides.add(sideKey(hex, side));
      loop.push(cornerAfter(hex, side, lattice));
      const ahead = acrossSide(hex, side + 1);
      const turnsOutward = members.has(packedHex(ahead));
      if (turnsOutward) hex = ahead;
      side = (side + (turnsOutward ? 5 : 1)) % 6;
    }
    return loop;
  }

  const loops: Point[][] = [];
  for (const hex of hexes) {
    for (let side = 0; side < 6; side++) {
      const isEdge = !members.has(packedHex(acrossSide(hex, side)));
      if (isEdge && !walkedSides.has(sideKey(hex, side))) loops.push(walkFrom(hex, side));
    }
  }
  return loops;
}

function cellCentre(grid: TerrainGrid, column: number, row: number, orientation: Orientation): Point {
  return hexToPoint(cellToHex(grid.left + column, grid.top + row), orientation);
}

/** The smallest rectangle that holds every hex which is not void. */
export function gridExtent(grid: TerrainGrid, orientation: Orientation): Rectangle {
  const centres = grid.rows.flatMap((symbols, row) => {
    const isGround = (column: number) => symbols.charAt(column) in grid.legend;
    let first = 0;
    let last = symbols.length - 1;
    while (first <= last && !isGround(first)) first++;
    while (first <= last && !isGround(last)) last--;
    // Columns are staggered, so the last but one may reach further than the last.
    const ends = [first, first + 1, last - 1, last].filter(isGround);
    return ends.map((column) => cellCentre(grid, column, row, orientation));
  });
  return grow(rectangleOver(centres.length > 0 ? centres : [{ x: 0, y: 0 }]), CORNER_REACH);
}

/** How hexes of one scale lie on the plane. Every length in the map's drawing is in local hexes. */
export interface Lattice {
  orientation: Orientation;
  /** The distance between neighbouring centres. */
  span: number;
}

const FILE_PITCH = Math.sqrt(3) / 2;
/** From the centre of a hex to a corner, for a span of 1. */
export const CORNER_REACH = 1 / Math.sqrt(3);

export function latticeAt(orientation: Orientation, scale: Scale): Lattice {
  return { orientation, span: scale === 'region' ? LOCAL_HEXES_ACROSS_REGION : 1 };
}

export function hexCentre(hex: Hex, { orientation, span }: Lattice): Point {
  return hexToPoint({ q: hex.q * span, r: hex.r * span }, orientation);
}

export function hexUnder(point: Point, { orientation, span }: Lattice): Hex {
  return pointToHex({ x: point.x / span, y: point.y / span }, orientation);
}

/** The neighbour across a side. Sides are numbered as `DIRECTIONS` is, and wrap round. */
export function acrossSide(hex: Hex, side: number): Hex {
  const step = DIRECTIONS[(side + 6) % 6] ?? { q: 0, r: 0 };
  return { q: hex.q + step.q, r: hex.r + step.r };
}

/** The corner at the clockwise end of a side, which is midway between the three hexes that share it. */
export function cornerAfter(hex: Hex, side: number, lattice: Lattice): Point {
  const second = acrossSide(hex, side);
  const third = acrossSide(hex, side + 1);
  return hexCentre({ q: (hex.q + second.q + third.q) / 3, r: (hex.r + second.r + third.r) / 3 }, lattice);
}

export function hexCorners(hex: Hex, lattice: Lattice): Point[] {
  return DIRECTIONS.map((_, side) => cornerAfter(hex, side, lattice));
}

/** Every hex that shows in the area, and a few at its edges that only nearly do. */
export function hexesIn(area: Rectangle, { orientation, span }: Lattice): Hex[] {
  const flat = orientation === 'flat';
  // A file is a column of flat hexes or a row of pointy ones.
  const [fileStart, fileEnd] = flat ? [area.left, area.right] : [area.top, area.bottom];
  const [alongStart, alongEnd] = flat ? [area.top, area.bottom] : [area.left, area.right];
  const firstFile = Math.ceil((fileStart / span - CORNER_REACH) / FILE_PITCH);
  const lastFile = Math.floor((fileEnd / span + CORNER_REACH) / FILE_PITCH);
  const hexes: Hex[] = [];
  // Adding zero turns −0 into 0.
  for (let file = firstFile + 0; file <= lastFile; file++) {
    const first = Math.ceil(alongStart / span - file / 2 - 0.5);
    const last = Math.floor(alongEnd / span - file / 2 + 0.5);
    for (let along = first + 0; along <= last; along++) {
      hexes.push(flat ? { q: file, r: along } : { q: along, r: file });
    }
  }
  return hexes;
}

/** One hex up, down, left or right. Across the files it zigzags, so that a held key keeps to a straight line. */
export function stepOnScreen(hex: Hex, step: Point, orientation: Orientation): Hex {
  if (orientation === 'flat') {
    const q = hex.q + step.x;
    return { q, r: hex.r + step.y + (hex.q >> 1) - (q >> 1) };
  }
  const r = hex.r + step.y;
  return { q: hex.q + step.x + (hex.r >> 1) - (r >> 1), r };
}
