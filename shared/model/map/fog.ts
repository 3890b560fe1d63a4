import { z } from 'zod';
import { type Hex, neighbours } from '../../base/hex/axial';
import { MOST_HEXES_ACROSS, rowIndex, type TerrainGrid, terrainIdAt } from './terrain';

export const fogStateSchema = z.enum(['unknown', 'seen', 'visited']);
export type FogState = z.infer<typeof fogStateSchema>;

/** One character a hex, laid out like the terrain's rows. Whatever lies past the end of a row is unknown. */
export const fogSchema = z
  .array(
    z
      .string()
      .max(MOST_HEXES_ACROSS)
      .regex(/^[.sv]*$/, 'Fog is written with ".", "s" and "v".'),
  )
  .max(MOST_HEXES_ACROSS);

export interface Fogged {
  grid: TerrainGrid;
  fog: string[];
}

const SYMBOLS: Record<FogState, string> = { unknown: '.', seen: 's', visited: 'v' };

export function fogAt({ grid, fog }: Fogged, hex: Hex): FogState {
  const symbol = fog[rowIndex(grid, hex)]?.[hex.q - grid.left];
  if (symbol === SYMBOLS.visited) return 'visited';
  return symbol === SYMBOLS.seen ? 'seen' : 'unknown';
}

/** Changes the fog in place. Void hexes have none. */
export function setFog(map: Fogged, hexes: readonly Hex[], state: FogState): void {
  const { grid, fog } = map;
  for (const hex of hexes) {
    if (terrainIdAt(grid, hex) === null || fogAt(map, hex) === state) continue;
    const [index, column] = [rowIndex(grid, hex), hex.q - grid.left];
    while (fog.length <= index) fog.push('');
    const row = (fog[index] ?? '').padEnd(column, SYMBOLS.unknown);
    fog[index] = row.slice(0, column) + SYMBOLS[state] + row.slice(column + 1);
  }
}

/** Standing in a hex visits it, and shows the six around it. */
export function liftFog(map: Fogged, hex: Hex): void {
  setFog(
    map,
    neighbours(hex).filter((each) => fogAt(map, each) === 'unknown'),
    'seen',
  );
  setFog(map, [hex], 'visited');
}

/** Fog in which every hex of the grid is in one state. */
export function fogEverywhere(grid: TerrainGrid, state: FogState): string[] {
  return state === 'unknown' ? [] : grid.rows.map((row) => row.replace(/[^.]/g, SYMBOLS[state]));
}
