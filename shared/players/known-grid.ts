import type { Fogged } from '../map/fog';
import { MOST_HEXES_ACROSS, rowIndex, type TerrainGrid } from '../map/terrain-grid';
import type { Lost } from '../travel/travel-state';

export type Sighting = Lost['sightings'][number];

const VOID = '.';
/** Terrains are lettered afresh, from here on, because the true legend tells what else has been painted. */
const FIRST_SYMBOL = 'A'.charCodeAt(0);
/** A lost party cannot stray this far. Only an edited file can, and it would make a vast grid. */
const FARTHEST_STRAY = MOST_HEXES_ACROSS * 1.5;

/** Columns and rows count from the corner of the true grid. */
type Visitor = (column: number, row: number, terrainId: string, isVisited: boolean) => void;

/** It makes no object for a hex, since there may be a quarter of a million. Sightings come last, and so lie on top. */
function forEachKnown({ grid, fog }: Fogged, sightings: readonly Sighting[], visit: Visitor): void {
  const idsByCode: string[] = [];
  for (const [symbol, id] of Object.entries(grid.legend)) idsByCode[symbol.charCodeAt(0)] = id;
  for (const [row, states] of fog.entries()) {
    const symbols = grid.rows[row] ?? '';
    for (let column = 0; column < Math.min(states.length, symbols.length); column++) {
      const terrainId = states[column] === VOID ? undefined : idsByCode[symbols.charCodeAt(column)];
      if (terrainId) visit(column, row, terrainId, states[column] === 'v');
    }
  }
  for (const { hex, terrainId, isVisited } of sightings) {
    const [column, row] = [hex.q - grid.left, rowIndex(grid, hex)];
    if (Math.max(Math.abs(column), Math.abs(row)) < FARTHEST_STRAY) visit(column, row, terrainId, isVisited);
  }
}

function toRows(codes: Uint16Array, width: number): string[] {
  return Array.from({ length: codes.length / width }, (_, row) => {
    // Spreading a typed array is several times slower.
    return String(Reflect.apply(String.fromCharCode, null, codes.subarray(row * width, (row + 1) * width)));
  });
}

/**
 * The known hexes alone, in the smallest grid that holds them. The same knowledge always gives the same grid,
 * whether it came from the fog or from sightings.
 */
export function knownGrid(map: Fogged, sightings: readonly Sighting[]): Fogged {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  forEachKnown(map, sightings, (column, row) => {
    left = Math.min(left, column);
    right = Math.max(right, column);
    top = Math.min(top, row);
    bottom = Math.max(bottom, row);
  });
  if (left > right) return { grid: { left: 0, top: 0, legend: {}, rows: [] }, fog: [] };

  const width = right - left + 1;
  const size = width * (bottom - top + 1);
  const terrainIds = [...new Set([...Object.values(map.grid.legend), ...sightings.map((each) => each.terrainId)])];
  const numbers = new Map(terrainIds.map((id, index) => [id, index + 1]));
  const terrainNumbers = new Uint16Array(size);
  const states = new Uint16Array(size).fill(VOID.charCodeAt(0));
  const [seen, visited] = ['s'.charCodeAt(0), 'v'.charCodeAt(0)];
  forEachKnown(map, sightings, (column, row, terrainId, isVisited) => {
    const cell = (row - top) * width + column - left;
    terrainNumbers[cell] = numbers.get(terrainId) ?? 0;
    if (states[cell] !== visited) states[cell] = isVisited ? visited : seen;
  });

  const { legend, symbols } = letter(terrainNumbers, terrainIds);
  const grid = { left: map.grid.left + left, top: map.grid.top + top, legend, rows: toRows(symbols, width) };
  return { grid, fog: toRows(states, width) };
}

/** Letters the terrains in the order that they are met. They are numbered from 1, and 0 is void. */
function letter(numbers: Uint16Array, terrainIds: string[]): { legend: TerrainGrid['legend']; symbols: Uint16Array } {
  const legend: TerrainGrid['legend'] = {};
  const codes = [VOID.charCodeAt(0)];
  const addToLegend = (number: number): number => {
    const code = FIRST_SYMBOL + Object.keys(legend).length;
    legend[String.fromCharCode(code)] = terrainIds[number - 1] ?? '';
    codes[number] = code;
    return code;
  };
  return { legend, symbols: numbers.map((number) => codes[number] ?? addToLegend(number)) };
}
