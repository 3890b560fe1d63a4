import { z } from 'zod';
import { amount, colourSchema, idSchema, nameSchema, wholeNumber } from '../../base/fields';
import type { Hex } from '../../base/hex/axial';
import { regionToLocals, type Scale } from '../../base/hex/region';

export const TERRAIN_GLYPHS = [
  'fields',
  'grass',
  'scrub',
  'badlands',
  'moor',
  'light-forest',
  'forest',
  'heavy-forest',
  'hills',
  'wooded-hills',
  'mountains',
  'high-mountains',
  'swamp',
  'jungle',
  'rocks',
  'dunes',
  'tundra',
  'ice',
  'ripples',
  'waves',
] as const;
export type TerrainGlyph = (typeof TERRAIN_GLYPHS)[number];

export const tableIdsSchema = z.strictObject({ day: idSchema.nullable(), night: idSchema.nullable() });

export const terrainSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  /** Its place in lists, which also settles a tie for a region hex's terrain. */
  order: z.number(),
  colour: colourSchema,
  glyph: z.enum(TERRAIN_GLYPHS),
  pointsPerMile: amount(0.1, 100),
  lostPercent: wholeNumber(0, 100),
  checksAs: z.enum(['plain', 'scrub', 'forest', 'desert', 'hills', 'mountains', 'swamp', 'jungle', 'ocean', 'arctic']),
  classicAs: z.enum(['clear', 'forest', 'hills', 'desert', 'mountains', 'swamp', 'jungle', 'ocean']),
  isWater: z.boolean(),
  /** A road here only halves the cost. */
  isSteep: z.boolean(),
  /** Water and grazing have to be carried. */
  isBarren: z.boolean(),
  /** In place of those of `checksAs`: the chance on a d10, and the watches (0 to 5) that have a check. */
  ownChecks: z.strictObject({ chance: wholeNumber(0, 10), watches: z.array(wholeNumber(0, 5)) }).nullable(),
  tableIds: tableIdsSchema,
  /** Whether the general table is rolled first. Unless this says, it is for a built-in table and not for the referee's. */
  mixesGeneral: z.boolean().optional(),
});
export type Terrain = z.infer<typeof terrainSchema>;

export function terrainsInOrder({ terrains }: { terrains: Record<string, Terrain> }): Terrain[] {
  return Object.values(terrains).sort((a, b) => a.order - b.order);
}

export const MOST_HEXES_ACROSS = 2000;
const VOID = '.';
const SYMBOLS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';

/** One character a hex and one string a row. Hex (q, r) is in column q and row r + ⌊q / 2⌋. */
export const terrainGridSchema = z
  .strictObject({
    left: wholeNumber(-10_000, 10_000),
    top: wholeNumber(-10_000, 10_000),
    legend: z.record(z.string().length(1), idSchema),
    rows: z.array(z.string().max(MOST_HEXES_ACROSS)).max(MOST_HEXES_ACROSS),
  })
  .superRefine((grid, context) => {
    const known = [VOID, ...Object.keys(grid.legend)].map((symbol) => {
      return `\\u${symbol.charCodeAt(0).toString(16).padStart(4, '0')}`;
    });
    const stranger = new RegExp(`[^${known.join('')}]`);
    for (const [index, row] of grid.rows.entries()) {
      const symbol = stranger.exec(row)?.[0];
      if (symbol === undefined) continue;
      context.addIssue({ code: 'custom', path: ['rows', index], message: `"${symbol}" is not in the map's legend.` });
      return;
    }
  });
export type TerrainGrid = z.infer<typeof terrainGridSchema>;

export function cellToHex(column: number, row: number): Hex {
  return { q: column, r: row - (column >> 1) };
}

export function rowIndex(grid: TerrainGrid, hex: Hex): number {
  return hex.r + (hex.q >> 1) - grid.top;
}

/** Null for a void hex, which is off the map. */
export function terrainIdAt(grid: TerrainGrid, hex: Hex): string | null {
  const symbol = grid.rows[rowIndex(grid, hex)]?.[hex.q - grid.left];
  return symbol === undefined ? null : (grid.legend[symbol] ?? null);
}

/** The commonest terrain of a region hex. A tie goes to its centre, and then to the terrains' order. */
export function regionTerrainId(grid: TerrainGrid, region: Hex, terrains: Record<string, Terrain>): string | null {
  const ids = regionToLocals(region).map((hex) => terrainIdAt(grid, hex));
  const counts = new Map<string, number>();
  for (const id of ids) if (id) counts.set(id, (counts.get(id) ?? 0) + 1);
  const most = Math.max(...counts.values());
  const tied = [...counts.keys()].filter((id) => counts.get(id) === most);
  if (ids[0] && tied.includes(ids[0])) return ids[0];
  return tied.sort((a, b) => (terrains[a]?.order ?? 0) - (terrains[b]?.order ?? 0))[0] ?? null;
}

export function terrainAtScale(
  grid: TerrainGrid,
  hex: Hex,
  scale: Scale,
  terrains: Record<string, Terrain>,
): Terrain | null {
  const id = scale === 'region' ? regionTerrainId(grid, hex, terrains) : terrainIdAt(grid, hex);
  return id === null ? null : (terrains[id] ?? null);
}

function symbolFor(grid: TerrainGrid, terrainId: string): string {
  const known = Object.keys(grid.legend).find((symbol) => grid.legend[symbol] === terrainId);
  if (known) return known;
  let symbol = [terrainId.charAt(0), ...SYMBOLS].find((each) => !grid.legend[each]);
  for (let code = 0x100; !symbol; code++) {
    if (!grid.legend[String.fromCharCode(code)]) symbol = String.fromCharCode(code);
  }
  grid.legend[symbol] = terrainId;
  return symbol;
}

/** Changes the grid in place, making each row's string only once. No hex may lie left of the grid or above it. */
export function writeHexes(grid: TerrainGrid, hexes: readonly Hex[], terrainIdOf: (index: number) => string): void {
  const symbols = new Map<string, string>();
  const openRows = new Map<number, string[]>();
  for (const [index, hex] of hexes.entries()) {
    const terrainId = terrainIdOf(index);
    const symbol = symbols.get(terrainId) ?? symbolFor(grid, terrainId);
    symbols.set(terrainId, symbol);
    const row = rowIndex(grid, hex);
    const cells = openRows.get(row) ?? (grid.rows[row] ?? '').split('');
    openRows.set(row, cells);
    const column = hex.q - grid.left;
    while (cells.length < column) cells.push(VOID);
    cells[column] = symbol;
  }
  for (const [row, cells] of openRows) {
    while (grid.rows.length < row) grid.rows.push('');
    grid.rows[row] = cells.join('');
  }
}

/** Changes the grid in place. Void hexes stay void. */
export function paintHexes(grid: TerrainGrid, hexes: readonly Hex[], terrainId: string): void {
  const changed = hexes.filter((hex) => (terrainIdAt(grid, hex) ?? terrainId) !== terrainId);
  writeHexes(grid, changed, () => terrainId);
}

/** Every hex that is not void, row by row. */
export function* hexesOf(grid: TerrainGrid): Generator<Hex> {
  for (const [index, row] of grid.rows.entries()) {
    for (let column = 0; column < row.length; column++) {
      if (row[column] !== VOID) yield cellToHex(grid.left + column, grid.top + index);
    }
  }
}

/** The legend may still list a terrain that has been painted over. */
export function usesTerrain({ legend, rows }: TerrainGrid, terrainId: string): boolean {
  return Object.keys(legend).some((symbol) => legend[symbol] === terrainId && rows.some((row) => row.includes(symbol)));
}

export function uniformGrid(columns: number, rows: number, terrainId: string): TerrainGrid {
  const grid: TerrainGrid = { left: 0, top: 0, legend: {}, rows: [] };
  grid.rows = new Array<string>(rows).fill(symbolFor(grid, terrainId).repeat(columns));
  return grid;
}
