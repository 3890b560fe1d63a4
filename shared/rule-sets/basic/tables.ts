import type { Bands } from '../../model/party/abilities';
import type { ClassGroup } from '../../model/party/lineage';
import type { HitDice } from '../../model/powers/vocabulary';
import type { SaveName } from '../common/figures';

export const NORMAL_MAN_THAC0 = 20;

/** The levels that each of the twelve steps of the attack table lasts to. Each step is two better than the last. */
const LAST_LEVELS: Record<ClassGroup, number[]> = {
  warrior: [3, 6, 9, 12, 15, 18, 21, 24, 27, 30, 33, 36],
  priest: [4, 8, 12, 16, 20, 24, 28, 32, 35, 36],
  rogue: [4, 8, 12, 16, 20, 24, 28, 32, 35, 36],
  wizard: [5, 10, 15, 20, 25, 30, 35, 36],
};

export function thac0Bands(group: ClassGroup): Bands<number> {
  return LAST_LEVELS[group].map((level, step) => [level, 19 - 2 * step]);
}

/** Any plus moves a monster up to the next band. */
export function monsterThac0({ count, bonus }: HitDice): number {
  const dice = Math.ceil(count) + (bonus > 0 ? 1 : 0);
  return dice <= 9 ? 20 - dice : Math.max(-3, 11 - Math.ceil((dice - 9) / 2));
}

/** The attack table repeats its 2s, 20s and 30s five times each. */
export function tableRoll(thac0LessArmour: number): number {
  if (thac0LessArmour < 20) return Math.max(2, thac0LessArmour);
  if (thac0LessArmour < 34) return Math.max(20, thac0LessArmour - 4);
  return Math.max(30, thac0LessArmour - 8);
}

/** The greatest THAC0 − AC that a roll, with its bonuses, hits on the table. Under 2 it hits nothing. */
export function tableReach(total: number): number | null {
  if (total < 20) return total < 2 ? null : total;
  return total + (total < 30 ? 4 : 8);
}

export const SAVE_NAMES: SaveName[] = [
  { id: 'save-death', label: 'Death' },
  { id: 'save-wand', label: 'Wands' },
  { id: 'save-paralysis', label: 'Paralysis' },
  { id: 'save-breath', label: 'Breath' },
  { id: 'save-spell', label: 'Spells' },
];

export const NORMAL_MAN_SAVES = [14, 15, 16, 17, 17];

export type SaveTable = ClassGroup | 'dwarf' | 'elf' | 'halfling';

export const SAVES: Record<SaveTable, Bands<readonly number[]>> = {
  warrior: [
    [3, [12, 13, 14, 15, 16]],
    [6, [10, 11, 12, 13, 14]],
    [9, [8, 9, 10, 11, 12]],
    [12, [6, 7, 8, 9, 10]],
    [15, [6, 6, 7, 8, 9]],
    [18, [5, 6, 6, 7, 8]],
    [21, [5, 5, 6, 6, 7]],
    [24, [4, 5, 5, 5, 6]],
    [27, [4, 4, 5, 4, 5]],
    [30, [3, 4, 4, 3, 4]],
    [33, [3, 3, 3, 2, 3]],
    [36, [2, 2, 2, 2, 2]],
  ],
  priest: [
    [4, [11, 12, 14, 16, 15]],
    [8, [9, 10, 12, 14, 13]],
    [12, [7, 8, 10, 12, 11]],
    [16, [6, 7, 8, 10, 9]],
    [20, [5, 6, 6, 8, 7]],
    [24, [4, 5, 5, 6, 5]],
    [28, [3, 4, 4, 4, 4]],
    [32, [2, 3, 3, 3, 3]],
    [36, [2, 2, 2, 2, 2]],
  ],
  wizard: [
    [5, [13, 14, 13, 16, 15]],
    [10, [11, 12, 11, 14, 12]],
    [15, [9, 10, 9, 12, 9]],
    [20, [7, 8, 7, 10, 6]],
    [24, [5, 6, 5, 8, 4]],
    [28, [4, 4, 4, 6, 3]],
    [32, [3, 3, 3, 4, 2]],
    [36, [2, 2, 2, 2, 2]],
  ],
  rogue: [
    [4, [13, 14, 13, 16, 15]],
    [8, [11, 12, 11, 14, 13]],
    [12, [9, 10, 9, 12, 11]],
    [16, [7, 8, 7, 10, 9]],
    [20, [5, 6, 5, 8, 7]],
    [24, [4, 5, 4, 6, 5]],
    [28, [3, 4, 3, 4, 4]],
    [32, [2, 3, 2, 3, 3]],
    [36, [2, 2, 2, 2, 2]],
  ],
  dwarf: [
    [3, [8, 9, 10, 13, 12]],
    [6, [6, 7, 8, 10, 9]],
    [9, [4, 5, 6, 7, 6]],
    [12, [2, 3, 4, 4, 3]],
  ],
  elf: [
    [3, [12, 13, 13, 15, 15]],
    [6, [8, 10, 10, 11, 11]],
    [9, [4, 7, 7, 7, 7]],
    [10, [2, 4, 4, 3, 3]],
  ],
  halfling: [
    [3, [8, 9, 10, 13, 12]],
    [6, [5, 6, 7, 9, 8]],
    [8, [2, 3, 4, 5, 4]],
  ],
};

/** The tables of attacks and saves, in which the basic games differ. */
export interface Charts {
  thac0Bands(group: ClassGroup): Bands<number>;
  monsterThac0(hitDice: HitDice): number;
  saves: Record<SaveTable, Bands<readonly number[]>>;
  normalSaves: readonly number[];
}

/** OD&D and Solstice borrow its saves. */
export const CYCLOPEDIA_CHARTS: Charts = { thac0Bands, monsterThac0, saves: SAVES, normalSaves: NORMAL_MAN_SAVES };
