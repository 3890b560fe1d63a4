/** What a creature is given when nobody has said otherwise. */
import type { Creature } from '../../model/bestiary/creature';
import type { HitDice, Size } from '../../model/powers/vocabulary';

/** From less than 1−1 hit dice up to 13. Beyond that each die is worth another thousand. */
const EXPERIENCE = [7, 15, 35, 65, 120, 175, 270, 420, 650, 975, 1400, 2000, 2000, 3000];

/** Any plus counts as a die, and so does each of `extraDice`, which stand for special abilities. */
export function usualExperience({ count, bonus }: HitDice, extraDice = 0): number {
  const dice = Math.floor(count) + (bonus > 0 && count !== 10 && count !== 12 ? 1 : 0) + extraDice;
  return EXPERIENCE[dice] ?? (dice - 10) * 1000;
}

export function usualSize({ count }: HitDice): Size {
  if (count < 0.5) return 'T';
  if (count < 1) return 'S';
  if (count < 4) return 'M';
  if (count < 10) return 'L';
  return count < 20 ? 'H' : 'G';
}

/** The type of the armour that gives this class without a shield. */
export function usualArmourType(armourClass: number): Creature['armourType'] {
  const types = ['A', 'B', 'C', 'D', 'E', 'F'] as const;
  return types[Math.max(0, armourClass - 3)] ?? 'G';
}

/** An ordinary foe of one hit die. */
export const PLAIN_CREATURE: Omit<Creature, 'id' | 'name' | 'plural'> = {
  description: '',
  armourClass: 10,
  armourBase: 10,
  armourType: 'G',
  hitDice: { count: 1, bonus: 0 },
  movement: { walk: 12 },
  routines: [{ name: 'Attack', strikes: [{ name: 'attack', count: 1, damage: '1d6', type: null }], rangeYards: null }],
  special: '',
  size: 'M',
  intelligence: 'average',
  morale: 11,
  experience: 15,
  numberAppearing: '1',
  frequency: 'uncommon',
  activity: 'any',
  terrainIds: [],
  overrides: {},
};
