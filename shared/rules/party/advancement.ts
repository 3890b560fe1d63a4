/** Experience and hit dice, which are AD&D 2e's under every rule set. */
import { type Bands, inBand } from '../../model/party/abilities';
import type { Character, ClassLevel } from '../../model/party/character';
import { CLASSES, type ClassGroup, type ClassId } from '../../model/party/lineage';
import { isActive } from './roster';

const HIGHEST_LEVEL = 36;

/** Thousands of points for levels 2, 3 and on. Each level past the list costs its last figure again. */
const FIGHTER = [2, 4, 8, 16, 32, 64, 125, 250];
const PALADIN = [2.25, 4.5, 9, 18, 36, 75, 150, 300];
const MAGE = [2.5, 5, 10, 20, 40, 60, 90, 135, 250, 375];
const CLERIC = [1.5, 3, 6, 13, 27.5, 55, 110, 225];
const THIEF = [1.25, 2.5, 5, 10, 20, 40, 70, 110, 160, 220];

const THOUSANDS: Record<ClassId, readonly number[]> = {
  fighter: FIGHTER,
  paladin: PALADIN,
  ranger: PALADIN,
  mage: MAGE,
  illusionist: MAGE,
  cleric: CLERIC,
  druid: CLERIC,
  thief: THIEF,
  bard: THIEF,
};

const HIT_DICE: Record<ClassGroup, { dice: string; lastLevel: number; thereafter: number }> = {
  warrior: { dice: 'd10', lastLevel: 9, thereafter: 3 },
  priest: { dice: 'd8', lastLevel: 9, thereafter: 2 },
  rogue: { dice: 'd6', lastLevel: 10, thereafter: 2 },
  wizard: { dice: 'd4', lastLevel: 10, thereafter: 1 },
};

const CONSTITUTION_BONUS: Bands<number> = [
  [1, -3],
  [3, -2],
  [6, -1],
  [14, 0],
  [15, 1],
  [16, 2],
  [17, 3],
  [18, 4],
  [25, 5],
];

/** What one class needs to reach a level. */
export function experienceFor(classId: ClassId, level: number): number {
  if (level <= 1) return 0;
  const thousands = THOUSANDS[classId];
  const pastTheList = level - 1 - thousands.length;
  return 1000 * (thousands[level - 2] ?? Math.max(...thousands) * (1 + pastTheList));
}

function leastExperience(classes: readonly ClassLevel[]): number {
  return Math.max(0, ...classes.map(({ classId, level }) => experienceFor(classId, level))) * classes.length;
}

/**
 * Experience once classes or levels have been typed over. It follows them only while it stands at the very start of a
 * level, as a new character's does: any other figure is the referee's own.
 */
export function experienceAfterEdit({ classes, experience }: Character, edited: readonly ClassLevel[]): number {
  return experience === leastExperience(classes) ? leastExperience(edited) : experience;
}

/** Each level comes off the highest class. Null when there is none left to lose. */
export function drained(
  character: Character,
  levels: number,
  toMidpoint: boolean,
): Pick<Character, 'classes' | 'experience'> | null {
  let { classes } = character;
  for (let left = levels; left > 0; left--) {
    const highest = classes.toSorted((a, b) => b.level - a.level)[0];
    if (!highest || highest.level === 1) return null;
    classes = classes.map((each) => (each === highest ? { ...each, level: each.level - 1 } : each));
  }
  const least = leastExperience(classes);
  const next = nextLevels({ ...character, classes })[0]?.experience ?? least;
  return { classes, experience: Math.min(character.experience, toMidpoint ? Math.floor((least + next) / 2) : least) };
}

export interface Advance extends ClassLevel {
  /** The character's total that it takes, since classes share experience evenly. */
  experience: number;
  isEarned: boolean;
}

/** The next level of each class, the nearest first. */
export function nextLevels({ classes, experience: earned }: Character): Advance[] {
  return classes
    .filter(({ level }) => level < HIGHEST_LEVEL)
    .map(({ classId, level }) => {
      const experience = experienceFor(classId, level + 1) * classes.length;
      return { classId, level: level + 1, experience, isEarned: earned >= experience };
    })
    .sort((a, b) => a.experience - b.experience);
}

export function isReadyToLevel(character: Character): boolean {
  return isActive(character) && character.role !== 'animal' && nextLevels(character).some(({ isEarned }) => isEarned);
}

/** The hit points of a new level: a die and Constitution, or past the last hit die a flat bonus. */
export function hitDieAt({ abilities }: Character, advance: ClassLevel): { dice: string | null; bonus: number } {
  const { group } = CLASSES[advance.classId];
  const { dice, lastLevel, thereafter } = HIT_DICE[group];
  if (advance.level > lastLevel) return { dice: null, bonus: thereafter };
  const bonus = inBand(CONSTITUTION_BONUS, abilities.constitution);
  return { dice, bonus: group === 'warrior' ? bonus : Math.min(2, bonus) };
}

const WITHOUT_MAGIC: readonly ClassId[] = ['fighter', 'thief'];

/** Has spells, or a class that comes to them at some level. */
export function isCaster({ spells, classes }: Character): boolean {
  return spells.length > 0 || classes.some(({ classId }) => !WITHOUT_MAGIC.includes(classId));
}
