import type { Fogged } from '../../model/map/fog';
import { MOST_HEXES_ACROSS, rowIndex, type TerrainGrid } from '../../model/map/terrain';
import type { Lost } from '../../model/travel/travel-state';

export type Sighting = Lost['sightings'][number];

// Hexes are handled as character codes and numbers, since there may be a quarter of a million.
const VOID = '.'.charCodeAt(0);
const SEEN = 's'.charCodeAt(0);
const VISITED = 'v'.charCodeAt(0);
/** Terrains are lettered afresh, from here on, because the true legend tells what else has been painted. */
const FIRST_SYMBOL = 'A'.charCodeAt(0);
/** A lost party cannot stray this far. Only an edited file can, and it would make a vast grid. */
const FARTHEST_STRAY = MOST_HEXES_ACROSS * 1.5;

/** Columns and rows count from the corner of the true grid. */
interface Cell {
  column: number;
  row: number;
}

/** The first and the last known hex of each row. `numbers` has an entry for the code of each symbol that is not void. */
function knownEnds({ grid, fog }: Fogged, numbers: number[]): Cell[] {
  return fog.flatMap((states, row) => {
    const symbols = grid.rows[row] ?? '';
    const isKnown = (column: number) => states.charCodeAt(column) !== VOID && numbers[symbols.charCodeAt(column)];
    let [first, last] = [0, Math.min(states.length, symbols.length) - 1];
    while (first <= last && !isKnown(first)) first++;
    while (last > first && !isKnown(last)) last--;
    return first <= last ? [first, last].map((column) => ({ column, row })) : [];
  });
}

function boundsOf(cells: Cell[]): { left: number; top: number; width: number; height: number } {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { column, row } of cells) {
    [left, right] = [Math.min(left, column), Math.max(right, column)];
    [top, bottom] = [Math.min(top, row), Math.max(bottom, row)];
  }
  return { left, top, width: right - left + 1, height: bottom - top + 1 };
}

/** Turns terrains' numbers into symbols, in place, lettering them in the order that they are met. */
function letter(cells: Uint16Array, terrainIds: string[]): TerrainGrid['legend'] {
  const legend: TerrainGrid['legend'] = {};
  const codes = new Uint16Array(terrainIds.length + 1).fill(VOID, 0, 1);
  for (let index = 0; index < cells.length; index++) {
    const number = cells[index] ?? 0;
    if (codes[number] === 0) {
      const code = FIRST_SYMBOL + Object.keys(legend).length;
      legend[String.fromCharCode(code)] = terrainIds[number - 1] ?? '';
      codes[number] = code;
    }
    cells[index] = codes[number] ?? VOID;
  }
  return legend;
}

function toRows(codes: Uint16Array, width: number): string[] {
  return Array.from({ length: codes.length / width }, (_, row) => {
    return String(Reflect.apply(String.fromCharCode, null, codes.subarray(row * width, (row + 1) * width)));
  });
}

/**
 * The known hexes alone, in the smallest grid that holds them. The same knowledge always gives the same grid,
 * whether it came from the fog or from sightings.
 */
export function knownGrid({ grid, fog }: Fogged, sightings: readonly Sighting[]): Fogged {
  const terrainIds = [...new Set([...Object.values(grid.legend), ...sightings.map(({ terrainId }) => terrainId)])];
  // From 1, so that 0 is void.
  const numberOf = (terrainId: string) => terrainIds.indexOf(terrainId) + 1;
  const numbers: number[] = [];
  for (const [symbol, id] of Object.entries(grid.legend)) numbers[symbol.charCodeAt(0)] = numberOf(id);

  const sighted = sightings
    .map((sighting) => ({ ...sighting, column: sighting.hex.q - grid.left, row: rowIndex(grid, sighting.hex) }))
    .filter(({ column, row }) => Math.max(Math.abs(column), Math.abs(row)) < FARTHEST_STRAY);
  const outline = [...knownEnds({ grid, fog }, numbers), ...sighted];
  if (outline.length === 0) return { grid: { left: 0, top: 0, legend: {}, rows: [] }, fog: [] };

  const { left, top, width, height } = boundsOf(outline);
  const cells = new Uint16Array(width * height);
  const states = new Uint16Array(width * height).fill(VOID);
  function draw(column: number, row: number, number: number, state: number): void {
    const index = (row - top) * width + column - left;
    // Ground that changed under the players' eyes would tell them that they are lost, so what is drawn first stays.
    cells[index] ||= number;
    if (states[index] !== VISITED) states[index] = state;
  }

  for (const [row, fogRow] of fog.entries()) {
    const symbols = grid.rows[row] ?? '';
    const columns = Math.min(fogRow.length, symbols.length);
    for (let column = 0; column < columns; column++) {
      const state = fogRow.charCodeAt(column);
      const number = numbers[symbols.charCodeAt(column)];
      if (number && state !== VOID) draw(column, row, number, state);
    }
  }
  for (const { column, row, terrainId, isVisited } of sighted) {
    draw(column, row, numberOf(terrainId), isVisited ? VISITED : SEEN);
  }

  const legend = letter(cells, terrainIds);
  return {
    grid: { left: grid.left + left, top: grid.top + top, legend, rows: toRows(cells, width) },
    fog: toRows(states, width),
  };
}
