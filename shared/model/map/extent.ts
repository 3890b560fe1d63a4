import type { Hex } from '../../base/hex/axial';
import type { Orientation } from '../../base/hex/layout';
import { LOCAL_HEXES_ACROSS_REGION, localToScale, type Scale, scaleToLocals } from '../../base/hex/region';
import { refuse } from '../../base/refusal';
import type { Fogged } from './fog';
import type { HexMap } from './hex-map';
import { cellToHex, hexesOf, MOST_HEXES_ACROSS, rowIndex, terrainIdAt, writeHexes } from './terrain';

const MOST_LOCAL_HEXES_A_SIDE = 1000;

export const SIDES = ['north', 'east', 'south', 'west'] as const;
export type Side = (typeof SIDES)[number];

/** A place in the columns and rows that the eye sees, whatever numbers are printed on them. */
interface Offset {
  column: number;
  row: number;
}

export interface MapSize {
  columns: number;
  rows: number;
}

type Shape = Pick<HexMap, 'grid' | 'orientation' | 'madeAt'>;

function hexToOffset({ q, r }: Hex, orientation: Orientation): Offset {
  return orientation === 'flat' ? { column: q, row: r + (q >> 1) } : { column: q + (r >> 1), row: r };
}

export function offsetToHex({ column, row }: Offset, orientation: Orientation): Hex {
  return orientation === 'flat' ? cellToHex(column, row) : { q: column - (row >> 1), r: row };
}

export function mostHexesASide(scale: Scale): number {
  return MOST_LOCAL_HEXES_A_SIDE / (scale === 'region' ? LOCAL_HEXES_ACROSS_REGION : 1);
}

function refuseSize(scale: Scale): never {
  const most = mostHexesASide(scale);
  return refuse(`A map has at most ${most} × ${most} ${scale} hexes.`);
}

/** The local hexes of a rectangle of hexes of either scale, with hex (0, 0) at its top left. */
export function rectangleOfHexes({ columns, rows }: MapSize, scale: Scale, orientation: Orientation): Hex[] {
  if (Math.max(columns, rows) > mostHexesASide(scale)) refuseSize(scale);
  const hexes: Hex[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      hexes.push(...scaleToLocals(offsetToHex({ column, row }, orientation), scale));
    }
  }
  return hexes;
}

function boundsOf({ grid, orientation, madeAt }: Shape): Record<Side, number> {
  const bounds = { north: Infinity, south: -Infinity, west: Infinity, east: -Infinity };
  for (const hex of hexesOf(grid)) {
    const { column, row } = hexToOffset(localToScale(hex, madeAt), orientation);
    bounds.north = Math.min(bounds.north, row);
    bounds.south = Math.max(bounds.south, row);
    bounds.west = Math.min(bounds.west, column);
    bounds.east = Math.max(bounds.east, column);
  }
  return bounds;
}

/** In hexes of the scale that the map was made at. */
export function sizeOf(map: Shape): MapSize {
  const { north, south, west, east } = boundsOf(map);
  return { columns: Math.max(0, east - west + 1), rows: Math.max(0, south - north + 1) };
}

/** The local hexes that push one side out by `count`. A ragged edge is filled in, so that no gap is left behind. */
export function hexesBeyond(map: Shape, side: Side, count: number): Hex[] {
  const { grid, orientation, madeAt } = map;
  const [along, across] =
    side === 'north' || side === 'south' ? (['row', 'column'] as const) : (['column', 'row'] as const);
  const bounds = boundsOf(map);
  const length = along === 'row' ? bounds.south - bounds.north + 1 : bounds.east - bounds.west + 1;
  if (length + count > mostHexesASide(madeAt)) refuseSize(madeAt);

  const outward = side === 'south' || side === 'east' ? 1 : -1;
  const edges = new Map<number, Offset>();
  for (const hex of hexesOf(grid)) {
    const offset = hexToOffset(localToScale(hex, madeAt), orientation);
    const edge = edges.get(offset[across]);
    if (!edge || (offset[along] - edge[along]) * outward > 0) edges.set(offset[across], offset);
  }
  const strips = [...edges.values()].flatMap((edge) =>
    Array.from({ length: Math.abs(bounds[side] - edge[along]) + count + 1 }, (_, step) =>
      offsetToHex({ ...edge, [along]: edge[along] + step * outward }, orientation),
    ),
  );
  return strips.flatMap((hex) => scaleToLocals(hex, madeAt)).filter((hex) => terrainIdAt(grid, hex) === null);
}

/** A larger grid with these hexes on it. Every old hex keeps its coordinates, terrain and fog. */
export function withHexes(
  { grid, fog }: Fogged,
  hexes: readonly Hex[],
  terrainIdOf: (index: number) => string,
): Fogged {
  const addedColumns = hexes.reduce((most, hex) => Math.max(most, grid.left - hex.q), 0);
  const addedRows = hexes.reduce((most, hex) => Math.max(most, -rowIndex(grid, hex)), 0);
  // A dot is void in the terrain's rows, and unknown in the fog's.
  const shifted = (rows: readonly string[]): string[] => [
    ...new Array<string>(addedRows).fill(''),
    ...rows.map((row) => row && '.'.repeat(addedColumns) + row),
  ];
  const grown = {
    left: grid.left - addedColumns,
    top: grid.top - addedRows,
    legend: { ...grid.legend },
    rows: shifted(grid.rows),
  };
  writeHexes(grown, hexes, terrainIdOf);
  const width = grown.rows.reduce((most, row) => Math.max(most, row.length), 0);
  if (Math.max(width, grown.rows.length) > MOST_HEXES_ACROSS) refuseSize('local');
  // The rest of the app may take any row's length for the grid's width.
  grown.rows = grown.rows.map((row) => row.padEnd(width, '.'));
  const fogRows = fog.length > 0 ? shifted(fog).slice(0, grown.rows.length) : [];
  return { grid: grown, fog: fogRows.map((row) => row.slice(0, width)) };
}
