/** Experience, levels and hit dice, by the careers of the rules in use. */
import { inBand } from '../../model/party/abilities';
import { type Career, experienceFor } from '../../model/party/career';
import type { Character, ClassLevel } from '../../model/party/character';
import { type CareerRules, type Classed, careersOf, type Played } from './careers';
import { isActive } from './roster';

/** The start of the character's present levels. Classes share experience evenly. */
export function leastExperience(character: Classed, rules: CareerRules): number {
  const played = careersOf(character, rules);
  return Math.max(0, ...played.map(({ career, level }) => experienceFor(career, level))) * played.length;
}

/**
 * Experience once classes or levels have been typed over. It follows them only while it stands at the very start of a
 * level, as a new character's does: any other figure is the referee's own.
 */
export function experienceAfterEdit(old: Character, edited: Classed, rules: CareerRules): number {
  return old.experience === leastExperience(old, rules) ? leastExperience(edited, rules) : old.experience;
}

/** The classes to save once one of those played has gained or lost a level. */
export function classesAfter(
  character: Classed,
  rules: CareerRules,
  { id, level }: Pick<Played, 'id' | 'level'>,
  change: 1 | -1,
): ClassLevel[] {
  const played = careersOf(character, rules);
  const changed = played.find((each) => each.id === id && each.level === level);
  return played.flatMap((each) =>
    each.saved.map((entry) => ({ ...entry, level: Math.max(1, entry.level + (each === changed ? change : 0)) })),
  );
}

/** Each level comes off the highest class. Null when there is none left to lose. */
export function drained(
  character: Character,
  rules: CareerRules,
  levels: number,
  toMidpoint: boolean,
): Pick<Character, 'classes' | 'experience'> | null {
  let left = character;
  for (let lost = 0; lost < levels; lost++) {
    const [highest] = careersOf(left, rules).toSorted((a, b) => b.level - a.level);
    if (!highest || highest.level === 1) return null;
    left = { ...left, classes: classesAfter(left, rules, highest, -1) };
  }
  const least = leastExperience(left, rules);
  const next = nextLevels(left, rules)[0]?.experience ?? least;
  const experience = Math.min(character.experience, toMidpoint ? Math.floor((least + next) / 2) : least);
  return { classes: left.classes, experience };
}

export interface Advance extends Omit<Played, 'saved'> {
  /** The character's total that it takes, since classes share experience evenly. */
  experience: number;
  isEarned: boolean;
}

/** The next level of each class, the nearest first. */
export function nextLevels(character: Character, rules: CareerRules): Advance[] {
  const played = careersOf(character, rules);
  return played
    .filter(({ career, level }) => level < career.highestLevel)
    .map(({ id, name, career, level }) => {
      const experience = experienceFor(career, level + 1) * played.length;
      return { id, name, career, level: level + 1, experience, isEarned: character.experience >= experience };
    })
    .sort((a, b) => a.experience - b.experience);
}

export function isReadyToLevel(character: Character, rules: CareerRules): boolean {
  if (!isActive(character) || character.role === 'animal') return false;
  return nextLevels(character, rules).some(({ isEarned }) => isEarned);
}

/** The hit points of a new level: a die and Constitution, or past the last hit die a flat bonus. */
export function hitDieAt(
  { abilities }: Pick<Character, 'abilities'>,
  { career, level }: { career: Career; level: number },
  { set }: CareerRules,
): { dice: string | null; bonus: number } {
  if (level > career.lastHitDie) return { dice: null, bonus: career.flatHitPoints };
  const { constitution, mostForNonWarriors = Infinity } = set.careers;
  const bonus = inBand(constitution, abilities.constitution);
  return {
    dice: `d${career.hitDie}`,
    bonus: career.fightsAs === 'warrior' ? bonus : Math.min(mostForNonWarriors, bonus),
  };
}
