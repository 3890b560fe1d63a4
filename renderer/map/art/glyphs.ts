import type { Hex } from '@shared/base/hex/axial';
import type { Point } from '@shared/base/hex/layout';
import type { TerrainGlyph } from '@shared/model/map/terrain';
import { hash } from '../geometry/noise';
import type { Mark } from './drawing';
import { BOULDER, DUNE, GRIT, HILL, MESA, PEAK, RIPPLE, SERAC, SNOWY_PEAK, WAVE } from './landform-marks';
import { BROADLEAF, BUSH, CONIFER, FERN, FURROWS, HEATHER, LICHEN, PALM, REEDS, TUFT } from './plant-marks';

/** Where a mark stands, in hundredths of a hex from its centre. The top is left clear for the hex's number. */
type Slot = [mark: Mark, x: number, y: number, size?: number];

// biome-ignore format: one glyph a line is easier to compare
const SLOTS: Record<TerrainGlyph, Slot[]> = {
  fields: [[FURROWS, -20, 4], [FURROWS, 19, 8], [FURROWS, -2, 33]],
  grass: [[TUFT, -19, 3], [TUFT, 21, 12], [TUFT, -3, 33]],
  scrub: [[BUSH, -20, 2], [BUSH, 21, 14], [BUSH, -6, 35, 0.85], [GRIT, 14, -10]],
  badlands: [[MESA, -13, 6], [MESA, 12, 35, 0.85], [GRIT, 29, 2]],
  moor: [[HEATHER, -19, 1], [HEATHER, 22, 13], [HEATHER, -7, 35]],
  'light-forest': [[BROADLEAF, -21, 9], [BROADLEAF, 22, 14], [BROADLEAF, -2, 40, 0.85]],
  forest: [[BROADLEAF, -32, 5], [BROADLEAF, 0, 4], [BROADLEAF, 32, 8], [BROADLEAF, -17, 35], [BROADLEAF, 16, 38]],
  'heavy-forest': [
    [CONIFER, -36, -2], [CONIFER, -12, 7], [CONIFER, 12, 5], [CONIFER, 36, -1], [CONIFER, -30, 25],
    [CONIFER, 0, 26], [CONIFER, 30, 24], [CONIFER, -15, 45], [CONIFER, 16, 44],
  ],
  hills: [[HILL, -15, 4], [HILL, 13, 30]],
  'wooded-hills': [[HILL, -17, 6], [BROADLEAF, 27, 6, 0.85], [HILL, 14, 35], [BROADLEAF, -22, 38, 0.85]],
  mountains: [[PEAK, 27, 9, 0.7], [PEAK, -7, 33, 1.15]],
  'high-mountains': [[SNOWY_PEAK, -29, 10, 0.7], [SNOWY_PEAK, 31, 16, 0.7], [SNOWY_PEAK, 0, 42]],
  swamp: [[REEDS, -22, 3], [REEDS, 22, 11], [REEDS, -5, 37], [RIPPLE, 23, 29, 0.7]],
  jungle: [[PALM, -25, 11], [PALM, 24, 13], [FERN, 0, 3], [PALM, 0, 43], [FERN, -24, 34, 0.85], [FERN, 24, 35, 0.85]],
  rocks: [[BOULDER, -19, 3], [BOULDER, 19, 21], [GRIT, 18, -8], [GRIT, -13, 31]],
  dunes: [[DUNE, -11, 1], [DUNE, 10, 27], [GRIT, -24, 22]],
  tundra: [[LICHEN, -19, -3], [LICHEN, 21, 11], [LICHEN, -8, 31], [GRIT, 18, -13]],
  ice: [[SERAC, -15, 5], [SERAC, 13, 33]],
  ripples: [[RIPPLE, -10, 0], [RIPPLE, 11, 22]],
  waves: [[WAVE, -10, 0], [WAVE, 11, 23]],
};

export interface PlacedMark extends Point {
  mark: Mark;
  variant: number;
  /** Hexes for each hundred units of the mark's drawing. */
  size: number;
}

const JITTER = 7;

/** The marks of one glyph, `span` across. `seed` mirrors and shuffles them, so that no two hexes are quite alike. */
export function marksOfGlyph(glyph: TerrainGlyph, centre: Point, span: number, seed: Hex): PlacedMark[] {
  const mirror = hash(seed.q, seed.r, 0) < 0.5 ? -1 : 1;
  return SLOTS[glyph].map(([mark, x, y, size = 1], index) => {
    const chance = (purpose: number) => hash(seed.q, seed.r, 10 + index * 3 + purpose);
    return {
      mark,
      variant: Math.floor(chance(0) * mark.variants.length),
      size: size * span,
      x: centre.x + ((x * mirror + (chance(1) - 0.5) * JITTER) * span) / 100,
      y: centre.y + ((y + (chance(2) - 0.5) * JITTER) * span) / 100,
    };
  });
}
