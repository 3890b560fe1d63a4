/** Experience, levels and hit dice, by the careers of the rules in use. */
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

/**
 * Each level comes off the highest class, and of equals off the costliest. Experience falls by the class that lost it, so
 * that the level has to be earned again. Null when there is none left to lose.
 */
export function drained(
  character: Character,
  rules: CareerRules,
  levels: number,
  toMidpoint: boolean,
): Pick<Character, 'classes' | 'experience'> | null {
  const cost = ({ career, level }: Played): number => experienceFor(career, level);
  let { classes, experience } = character;
  for (let lost = 0; lost < levels; lost++) {
    const left = { race: character.race, classes };
    const played = careersOf(left, rules);
    const [highest] = played.toSorted((a, b) => b.level - a.level || cost(b) - cost(a));
    if (!highest || highest.level === 1) return null;
    const start = experienceFor(highest.career, highest.level - 1);
    const kept = toMidpoint ? Math.floor((start + cost(highest)) / 2) : start;
    experience = Math.min(experience, kept * played.length);
    classes = classesAfter(left, rules, highest, -1);
  }
  return { classes, experience };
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

/** All that have been earned, in the order that they would be taken. */
export function levelsEarned(character: Character, rules: CareerRules): Advance[] {
  const next = nextLevels(character, rules).find(({ isEarned }) => isEarned);
  if (!next) return [];
  const classes = classesAfter(character, rules, { id: next.id, level: next.level - 1 }, 1);
  return [next, ...levelsEarned({ ...character, classes }, rules)];
}

export function isReadyToLevel(character: Character, rules: CareerRules): boolean {
  if (!isActive(character) || character.role === 'animal') return false;
  return nextLevels(character, rules).some(({ isEarned }) => isEarned);
}

/** The hit points of a new level: a die and Constitution, or past the last hit die a flat bonus. */
export function hitDieAt(
  { abilities }: Pick<Character, 'abilities'>,
  { career, level }: { career: Career; level: number },
  { set, edits }: CareerRules,
): { dice: string | null; bonus: number } {
  if (level > career.lastHitDie) return { dice: null, bonus: career.flatHitPoints };
  const { constitution, mostForNonWarriors = Infinity } = set.careers;
  const bonus = constitution({ edits }, abilities.constitution);
  return {
    dice: `d${career.hitDie}`,
    bonus: career.fightsAs === 'warrior' ? bonus : Math.min(mostForNonWarriors, bonus),
  };
}
