import { z } from 'zod';
import { nameSchema, wholeNumber } from '../../base/fields';
import type { Hex } from '../../base/hex/axial';
import { orientationSchema } from '../../base/hex/layout';
import { DEFAULT_NUMBERING } from '../../base/hex/numbering';
import { scaleSchema } from '../../base/hex/region';
import { withHexes } from './extent';
import { climateSchema, type HexMap } from './hex-map';
import type { Terrain } from './terrain';

export const MILES_PER_HEX = [5, 6, 8, 10] as const;

/** The size limit depends on the scale, and has its own refusal. */
export const hexCountSchema = z
  .number({ error: 'Give a whole number of hexes, 1 or more.' })
  .refine((count) => Number.isInteger(count) && count >= 1, 'Give a whole number of hexes, 1 or more.');

export const newMapSchema = z.object({
  name: nameSchema,
  scale: scaleSchema,
  columns: hexCountSchema,
  rows: hexCountSchema,
  /** Of a local hex, at either scale. */
  milesPerHex: z.literal(MILES_PER_HEX, 'A local hex is 5, 6, 8 or 10 miles across.').default(6),
  orientation: orientationSchema.default('flat'),
  climate: climateSchema.default('temperate'),
  /** Without one the map is blank. */
  seed: wholeNumber(0, 999_999_999).optional(),
});

export type NewMap = z.output<typeof newMapSchema>;

/** A map of these local hexes, with nothing on it but terrain. */
export function bareMap(
  id: string,
  { name, scale, milesPerHex, orientation, climate }: NewMap,
  hexes: readonly Hex[],
  terrainIdOf: (index: number) => string,
): HexMap {
  return {
    id,
    name,
    milesPerHex,
    madeAt: scale,
    orientation,
    numbering: { local: { ...DEFAULT_NUMBERING }, region: { ...DEFAULT_NUMBERING } },
    ...withHexes({ grid: { left: 0, top: 0, legend: {}, rows: [] }, fog: [] }, hexes, terrainIdOf),
    paths: {},
    places: {},
    labels: {},
    areas: {},
    keys: {},
    climate,
    underlay: null,
  };
}

/** Each built-in terrain has a glyph of its own, mostly of the same name. */
const GLYPH_BY_BUILT_IN: Record<string, string> = {
  farmland: 'fields',
  plains: 'grass',
  'rocky-desert': 'rocks',
  'sand-desert': 'dunes',
  glacier: 'ice',
  lake: 'ripples',
  sea: 'waves',
};

const KINDRED_BUILT_INS = [
  ['sea', 'lake'],
  ['forest', 'light-forest', 'heavy-forest', 'jungle'],
  ['hills', 'wooded-hills', 'mountains', 'high-mountains'],
  ['rocky-desert', 'sand-desert', 'badlands', 'scrub'],
  ['tundra', 'glacier', 'moor', 'swamp'],
];

/** What stands in for a built-in terrain that has been deleted: one drawn like it, one akin to it, or open ground. */
export function nearestTerrainId(terrains: Record<string, Terrain>, builtInId: string): string {
  if (terrains[builtInId]) return builtInId;
  const all = Object.values(terrains);
  const kin = KINDRED_BUILT_INS.find((ids) => ids.includes(builtInId)) ?? [];
  const standIn =
    all.find(({ glyph }) => glyph === (GLYPH_BY_BUILT_IN[builtInId] ?? builtInId)) ??
    kin.map((id) => terrains[id]).find(Boolean) ??
    all.find(({ isWater }) => isWater && kin.includes('sea')) ??
    terrains.plains ??
    all.find(({ isWater }) => !isWater) ??
    all[0];
  return standIn?.id ?? builtInId;
}
