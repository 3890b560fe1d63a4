import type { Hex } from '@shared/base/hex/axial';
import type { Point } from '@shared/base/hex/layout';
import type { TerrainGlyph } from '@shared/model/map/terrain';
import { hash } from '../geometry/noise';
import { body, fine, line, type Mark, shade, snow, solid } from './drawing';

const HILL: Mark = {
  width: 52,
  height: 22,
  variants: [
    [
      body('M-25 0C-16 -5 -12 -20 -1 -20C10 -20 15 -6 25 -1'),
      shade('M1 -20C11 -18 15 -6 25 -1L7 0Q10 -12 1 -20Z'),
      fine('M7 -13L4 -8M12 -9L9 -4'),
    ],
    [
      body('M-25 -1C-18 -6 -15 -18 -5 -18C3 -18 6 -13 11 -12S19 -4 25 0'),
      shade('M-3 -18C3 -17 6 -13 11 -12S19 -4 25 0H5Q6 -11 -3 -18Z'),
      fine('M5 -10L3 -6M12 -7L10 -3'),
    ],
    [
      body('M-23 0C-15 -8 -8 -21 3 -21C13 -21 16 -7 24 0'),
      shade('M5 -21C13 -19 16 -7 24 0H9Q13 -12 5 -21Z'),
      fine('M10 -13L7 -9M14 -7L11 -3'),
    ],
  ],
};

const PEAK: Mark = {
  width: 70,
  height: 52,
  variants: [
    [
      body('M-34 0L-21 -20L-16 -22L-2 -50L8 -35L13 -33L22 -15L34 0'),
      shade('M-2 -50L8 -35L13 -33L22 -15L34 0L8 2L1 -12L4 -22L-3 -33Z'),
      fine('M-2 -50L-3 -33L4 -22L1 -12L6 -3M-16 -22L-14 -12L-19 -5M12 -25L15 -13M19 -10L22 -4'),
    ],
    [
      body('M-34 0L-19 -29L-12 -24L3 -48L16 -25L21 -22L34 0'),
      shade('M3 -48L16 -25L21 -22L34 0L5 2L9 -13L2 -25L5 -34ZM-19 -29L-12 -24L-16 -12L-19 -19Z'),
      fine('M3 -48L5 -34L2 -25L9 -13L6 -4M-12 -24L-16 -12M15 -18L19 -7'),
    ],
    [
      body('M-33 0L-22 -14L-14 -34L-6 -47L7 -27L14 -32L24 -13L34 0'),
      shade('M-6 -47L7 -27L14 -32L24 -13L34 0L1 2L-5 -11L-2 -21L-7 -32Z'),
      fine('M-6 -47L-7 -32L-2 -21L-5 -11L-1 -3M7 -27L12 -16L11 -8M-17 -15L-20 -7'),
    ],
  ],
};

const SNOWY_PEAK: Mark = {
  width: 72,
  height: 66,
  variants: [
    [
      body('M-35 0L-23 -23L-18 -25L-1 -65L11 -41L16 -38L25 -16L35 0'),
      snow('M-1 -65L11 -41L16 -38L10 -31L5 -37L0 -28L-6 -36L-16 -30Z'),
      shade('M-1 -65L11 -41L16 -38L25 -16L35 0L8 2L2 -14L5 -25L-2 -43Z'),
      line('M-18 -25L-1 -65L11 -41L16 -38'),
      fine('M-1 -65L-2 -43L5 -25L2 -14L7 -3M-18 -25L-15 -14L-20 -6M15 -25L19 -10'),
    ],
    [
      body('M-35 0L-18 -41L-11 -35L4 -63L17 -33L22 -28L35 0'),
      snow('M4 -63L17 -33L10 -36L5 -28L-1 -35L-9 -27L-11 -35Z'),
      shade('M4 -63L17 -33L22 -28L35 0L6 2L10 -15L3 -29L6 -44ZM-18 -41L-11 -35L-15 -17L-19 -28Z'),
      line('M-11 -35L4 -63L17 -33'),
      fine('M4 -63L6 -44L3 -29L10 -15L7 -4M-11 -35L-15 -17M17 -22L22 -8'),
    ],
  ],
};

const MESA: Mark = {
  width: 46,
  height: 26,
  variants: [
    [
      body('M-22 0L-14 -9L-12 -23H9L12 -10L22 0'),
      shade('M3 -23H9L12 -10L22 0H6Z'),
      fine('M-7 -19L-8 -9M-1 -19V-12M-13 -6L-15 -2'),
    ],
    [
      body('M-22 0L-16 -7L-14 -17H-5L-3 -10H1L3 -25H11L14 -8L22 0'),
      shade('M8 -25H11L14 -8L22 0H9ZM-8 -17H-5L-3 -10L-6 -2Z'),
      fine('M-11 -13L-12 -5M5 -14L4 -5'),
    ],
  ],
};

const BOULDER: Mark = {
  width: 26,
  height: 14,
  variants: [
    [body('M-9 0L-7 -8L0 -12L7 -8L9 0Z'), shade('M0 -12L7 -8L9 0H2Z'), fine('M-13 0H13')],
    [body('M-11 0L-8 -9L-1 -10L3 0Z'), body('M3 0L5 -5L10 -4L11 0Z'), shade('M-3 -10H-1L3 0H-3Z')],
  ],
};

const GRIT: Mark = {
  width: 16,
  height: 6,
  variants: [[line('M-7 0h.5M0 -5h.5M6 -1h.5')], [line('M-5 -4h.5M1 0h.5M7 -4h.5')]],
};

const DUNE: Mark = {
  width: 50,
  height: 15,
  variants: [
    [
      shade('M3 -13Q12 -4 24 -2L4 0Q-3 -5 3 -13Z'),
      line('M-24 -1Q-8 -4 3 -13Q12 -4 24 -2'),
      fine('M3 -13Q-3 -5 4 0H20'),
    ],
    [
      shade('M-2 -12Q9 -3 23 -1L2 0Q3 -6 -2 -12Z'),
      line('M-23 -2Q-11 -4 -2 -12Q9 -3 23 -1'),
      fine('M-2 -12Q3 -6 2 0H19'),
    ],
  ],
};

const SERAC: Mark = {
  width: 40,
  height: 22,
  variants: [
    [
      snow('M-14 0L-11 -14L-3 -20L3 -15L4 -8L10 -11L14 0Z'),
      shade('M-3 -20L3 -15L4 -8L3 0H-3ZM10 -11L14 0H9Z'),
      fine('M-20 0H20M-3 -20V-6'),
    ],
    [
      snow('M-15 0L-12 -9L-5 -7L-2 -17L8 -19L13 0Z'),
      shade('M3 -18L8 -19L13 0H5Z'),
      fine('M-19 0H19M-5 -7L-6 -2M3 -18L4 -7'),
    ],
  ],
};

const RIPPLE: Mark = {
  width: 26,
  height: 7,
  variants: [[fine('M-13 -5H7M-5 0H13')], [fine('M-6 -5H12M-12 0H3')]],
};

const WAVE: Mark = {
  width: 32,
  height: 7,
  variants: [[fine('M-16 -1Q-11 0 -8 -6Q-4 2 0 -1Q4 -1 6 -6Q9 1 16 -1')], [fine('M-11 -1Q-3 0 0 -6Q3 0 11 -1')]],
};

const BROADLEAF: Mark = {
  width: 26,
  height: 29,
  variants: [
    [
      line('M0 0V-8'),
      body('M-6 -7C-13 -7 -13 -16 -8 -18C-9 -26 1 -29 5 -23C11 -24 12 -18 10 -15C14 -10 9 -6 4 -7Q-1 -5 -6 -7Z'),
      shade('M-6 -7Q6 -9 6 -23C11 -24 12 -18 10 -15C14 -10 9 -6 4 -7Q-1 -5 -6 -7Z'),
    ],
    [
      line('M0 0V-8'),
      body('M-4 -6C-12 -5 -13 -13 -9 -16C-12 -22 -6 -25 -3 -24C0 -30 9 -26 8 -19C14 -16 12 -5 3 -6Z'),
      shade('M-4 -6Q6 -11 5 -26Q9 -23 8 -19C14 -16 12 -5 3 -6Z'),
    ],
    [
      line('M0 0L1 -8'),
      body('M-5 -7C-12 -7 -12 -15 -8 -17C-8 -30 8 -30 8 -18C14 -15 11 -6 5 -7Q0 -5 -5 -7Z'),
      shade('M-5 -7Q6 -11 4 -26Q8 -23 8 -18C14 -15 11 -6 5 -7Q0 -5 -5 -7Z'),
    ],
  ],
};

const CONIFER: Mark = {
  width: 22,
  height: 33,
  variants: [
    [
      line('M0 0V-6'),
      body('M0 -32L6 -21H3L8 -13H5L10 -5H-10L-5 -13H-8L-3 -21H-6Z'),
      shade('M0 -32L6 -21H3L8 -13H5L10 -5H-1Z'),
    ],
    [line('M0 0V-6'), body('M0 -29L7 -16H4L10 -5H-9L-4 -15H-7Z'), shade('M0 -29L7 -16H4L10 -5H-1Z')],
  ],
};

const PALM: Mark = {
  width: 34,
  height: 36,
  variants: [
    [
      line('M-2 0Q2 -12 0 -24'),
      body('M0 -24Q-13 -29 -16 -16Q-8 -23 0 -24Q-4 -37 -14 -31Q-5 -29 0 -24Q5 -38 14 -31Q6 -29 0 -24Z'),
      body('M0 -24Q13 -28 16 -15Q8 -22 0 -24Z'),
    ],
    [
      line('M3 0Q-2 -11 0 -22'),
      body('M0 -22Q-14 -25 -14 -12Q-8 -20 0 -22Q-7 -34 -15 -27Q-6 -27 0 -22Q1 -36 11 -33Q4 -29 0 -22Z'),
      body('M0 -22Q13 -29 16 -17Q8 -22 0 -22Z'),
    ],
  ],
};

const FERN: Mark = {
  width: 24,
  height: 16,
  variants: [[body('M0 0Q-3 -12 -12 -10Q-6 -6 0 0Q-5 -10 0 -16Q5 -10 0 0Q3 -12 12 -10Q6 -6 0 0Z')]],
};

const BUSH: Mark = {
  width: 22,
  height: 13,
  variants: [
    [body('M-8 0C-12 -5 -7 -9 -4 -7C-2 -14 6 -12 5 -6C10 -7 11 -2 8 0'), fine('M-11 0H11M0 0V-4')],
    [body('M-7 0C-10 -8 -2 -12 1 -7C6 -10 10 -4 7 0'), fine('M-9 0H10')],
  ],
};

const TUFT: Mark = {
  width: 14,
  height: 10,
  variants: [
    [fine('M-3 0Q-4 -4 -7 -6M0 0V-9M3 0Q4 -4 7 -6')],
    [fine('M-2 0Q-2 -5 -5 -8M1 0Q2 -5 5 -7')],
    [fine('M-4 0L-6 -4M-1 0L-2 -8M2 0L3 -7M5 0L7 -3')],
  ],
};

const HEATHER: Mark = {
  width: 30,
  height: 13,
  variants: [
    [
      fine('M-15 0Q0 -5 15 0M-5 -3L-7 -8M0 -3V-10M5 -3L7 -8'),
      solid('M-9 -9a2 2 0 1 0 0 -.1ZM-2 -11a2 2 0 1 0 0 -.1ZM5 -9a2 2 0 1 0 0 -.1Z'),
    ],
    [fine('M-14 0Q-3 -5 12 -1M-4 -3L-5 -9M1 -3L3 -8'), solid('M-7 -10a2 2 0 1 0 0 -.1ZM1 -9a2 2 0 1 0 0 -.1Z')],
  ],
};

const REEDS: Mark = {
  width: 28,
  height: 20,
  variants: [
    [fine('M-14 -3H14M-7 0H6M-4 -3Q-5 -9 -9 -12M0 -3V-14M4 -3Q5 -9 9 -11'), line('M0 -14V-19')],
    [fine('M-12 -3H13M-3 0H9M-6 -3L-10 -8M-2 -3L-4 -14M2 -3L4 -13M6 -3L10 -8')],
  ],
};

const FURROWS: Mark = {
  width: 32,
  height: 18,
  variants: [
    [fine('M-16 -1L-9 -16M-10 -1L-3 -16M-4 -1L3 -16M2 0L9 -15M8 0L15 -15')],
    [fine('M-10 -17L15 -15M-12 -12L13 -10M-14 -7L11 -5M-16 -2L9 0')],
  ],
};

const LICHEN: Mark = {
  width: 24,
  height: 7,
  variants: [[fine('M-12 0H-4M0 0H11M-8 -3V-5M3 -3V-6M7 -3V-5')], [fine('M-10 0H3M7 0H11M-6 -3V-5M-2 -3V-6')]],
};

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
