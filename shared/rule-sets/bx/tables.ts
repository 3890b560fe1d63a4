import type { Bands } from '../../model/party/abilities';
import type { ClassGroup } from '../../model/party/lineage';
import type { HitDice } from '../../model/powers/vocabulary';
import type { Charts } from '../basic/tables';

const THAC0_STEPS = [19, 17, 14, 12, 10];

const LAST_LEVELS: Record<ClassGroup, number[]> = {
  warrior: [3, 6, 9, 12, 14],
  priest: [4, 8, 12, 14],
  rogue: [4, 8, 12, 14],
  wizard: [5, 10, 14],
};

function thac0Bands(group: ClassGroup): Bands<number> {
  return LAST_LEVELS[group].map((level, step) => [level, THAC0_STEPS[step] ?? 0]);
}

/** Any plus counts as one more die. */
function monsterThac0({ count, bonus }: HitDice): number {
  const dice = Math.max(1, Math.floor(count) + (bonus > 0 ? 1 : 0));
  return dice <= 7 ? 20 - dice : Math.max(5, 16 - Math.floor(dice / 2));
}

const DWARF: Bands<readonly number[]> = [
  [3, [8, 9, 10, 13, 12]],
  [6, [6, 7, 8, 10, 10]],
  [9, [4, 5, 6, 7, 8]],
  [12, [2, 3, 4, 4, 6]],
];

export const CHARTS: Charts = {
  thac0Bands,
  monsterThac0,
  normalSaves: [14, 15, 16, 17, 18],
  saves: {
    // The rows past 15 are the monsters'.
    warrior: [
      [3, [12, 13, 14, 15, 16]],
      [6, [10, 11, 12, 13, 14]],
      [9, [8, 9, 10, 10, 12]],
      [12, [6, 7, 8, 8, 10]],
      [15, [4, 5, 6, 5, 8]],
      [18, [2, 3, 4, 3, 6]],
      [21, [2, 2, 2, 2, 4]],
      [Infinity, [2, 2, 2, 2, 2]],
    ],
    priest: [
      [4, [11, 12, 14, 16, 15]],
      [8, [9, 10, 12, 14, 12]],
      [12, [6, 7, 9, 11, 9]],
      [14, [3, 5, 7, 8, 7]],
    ],
    wizard: [
      [5, [13, 14, 13, 16, 15]],
      [10, [11, 12, 11, 14, 12]],
      [14, [8, 9, 8, 11, 8]],
    ],
    rogue: [
      [4, [13, 14, 13, 16, 15]],
      [8, [12, 13, 11, 14, 13]],
      [12, [10, 11, 9, 12, 10]],
      [14, [8, 9, 7, 10, 8]],
    ],
    dwarf: DWARF,
    elf: [
      [3, [12, 13, 13, 15, 15]],
      [6, [10, 11, 11, 13, 12]],
      [9, [8, 9, 9, 10, 10]],
      [10, [6, 7, 8, 8, 8]],
    ],
    halfling: [...DWARF.slice(0, 2), [8, [4, 5, 6, 7, 8]]],
  },
};
