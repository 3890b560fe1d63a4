/** A character's saved classes as one rule set plays them. */

import { idsOf } from '../../base/fields';
import { refuse } from '../../base/refusal';
import { listed } from '../../base/text/wording';
import type { TableEdits } from '../../model/house-rules';
import type { Bands } from '../../model/party/abilities';
import type { Career, OwnClass } from '../../model/party/career';
import { bodyOf, type Character, type ClassLevel } from '../../model/party/character';
import { CLASSES, type ClassId, type CoreClassId, isRaceClass, kinOf } from '../../model/party/lineage';

export interface Careers {
  /** A class that is missing plays as its kin among the four that every game has. */
  classes: Record<CoreClassId, Career> & Partial<Record<ClassId, Career>>;
  /** What its figures are, where they are not the game's own. */
  borrowed?: string;
  /** A dwarf, elf or halfling of any class saves on the race's table. */
  savesByRace: boolean;
  /** Hit points on each die, by score. */
  constitution(rules: Pick<CareerRules, 'edits'>, score: number): number;
  /** The most of that for anyone but a warrior. */
  mostForNonWarriors?: number;
  /** The percentage added to experience, by the score of the prime requisite. */
  primeBonus: Bands<number>;
  /** Whether a retainer counts as half a sharer, or counts as a whole one and loses half. */
  retainers: 'half-a-share' | 'keep-half';
  /** An award stops one point short of a second new level. */
  isOneLevelAtATime: boolean;
  /** A gold piece brought to safety is a point of experience, unless a house rule says otherwise. */
  rewardsTreasure: boolean;
}

/** The part of `Rules` that careers are read from. */
export interface CareerRules {
  set: { careers: Careers };
  edits?: TableEdits;
  /** The referee's own. */
  classes?: readonly OwnClass[];
}

export interface Played {
  /** A built-in class's, or the referee's own. */
  id: string;
  name: string;
  career: Career;
  level: number;
  /** What it is saved as. An elf may be two entries, and one entry may be two classes. */
  saved: ClassLevel[];
}

export type Classed = Pick<Character, 'race' | 'classes'>;

const ownClassOf = ({ ownId }: ClassLevel, rules: CareerRules): OwnClass | undefined =>
  ownId ? rules.classes?.find(({ id }) => id === ownId) : undefined;

/** The race's own class, for one of that race who has no class that it leaves out. */
function asRaceClass({ race, classes }: Classed, rules: CareerRules): Played | null {
  if (!isRaceClass(race) || classes.length === 0) return null;
  const career = rules.set.careers.classes[race];
  const isPart = (entry: ClassLevel): boolean =>
    !ownClassOf(entry, rules) && kinOf(entry.classId).every((kin) => kinOf(race).includes(kin));
  if (!career || !classes.every(isPart)) return null;
  return { id: race, name: career.name, career, level: Math.max(...classes.map(({ level }) => level)), saved: classes };
}

function asPlayed(entry: ClassLevel, race: Character['race'], rules: CareerRules): Played[] {
  const { classId, level } = entry;
  const own = ownClassOf(entry, rules);
  if (own) return [{ id: own.id, name: own.name, career: own, level, saved: [entry] }];
  const { classes, savesByRace } = rules.set.careers;
  const ofRace = (career: Career): Career =>
    isRaceClass(race) && savesByRace && !career.race
      ? { ...career, savesAs: race, fightsAs: (classes[race] ?? career).fightsAs }
      : career;
  const career = classes[classId];
  if (career) return [{ id: classId, name: career.name, career: ofRace(career), level, saved: [entry] }];
  return kinOf(classId).map((kin) => ({
    ...(isRaceClass(classId)
      ? { id: kin, name: classes[kin].name, saved: [{ classId: kin, level }] }
      : { id: classId, name: CLASSES[classId].name, saved: [entry] }),
    career: ofRace(classes[kin]),
    level,
  }));
}

// A forecast asks at every turn, and a character's list of classes outlives their wounds.
const known = new WeakMap<ClassLevel[], { rules: CareerRules; race: string; played: Played[] }>();

export function careersOf(character: Classed, rules: CareerRules): readonly Played[] {
  const { race, classes } = character;
  const found = known.get(classes);
  if (found?.rules === rules && found.race === race) return found.played;
  const whole = asRaceClass(character, rules);
  const played = whole ? [whole] : classes.flatMap((entry) => asPlayed(entry, race, rules));
  known.set(classes, { rules, race, played });
  return played;
}

export function totalLevels(character: Classed, rules: CareerRules): number {
  return careersOf(character, rules).reduce((sum, { level }) => sum + level, 0);
}

export interface Offer extends Omit<ClassLevel, 'level'> {
  id: string;
  career: Career;
}

/** The rule set's classes, and then the referee's. */
export function careersOnOffer({ set: { careers }, classes = [] }: CareerRules): Offer[] {
  return [
    ...idsOf(CLASSES).flatMap((classId) => {
      const career = careers.classes[classId];
      return career ? { id: classId, career, classId } : [];
    }),
    ...classes.map((own) => ({ id: own.id, career: own, classId: own.kin, ownId: own.id })),
  ];
}

/** The changes that give a character this class and no other. */
export function takingCareer(
  { career: { race }, classId, ownId }: Offer,
  level: number,
): Pick<Character, 'classes'> & Partial<Classed> {
  return { classes: [{ classId, level, ...(ownId && { ownId }) }], ...(race && { race }) };
}

/** "Elf 3", "Elf fighter 2 / mage 2", "Normal human", "Mule" */
export function describeCharacter(character: Character, rules: CareerRules): string {
  const { name: body } = bodyOf(character);
  const played = careersOf(character, rules);
  const [first] = played;
  if (!first) return character.race === 'human' ? 'Normal human' : body;
  if (played.length === 1 && first.career.race === character.race) return `${first.name} ${first.level}`;
  return `${body} ${played.map(({ name, level }) => `${name.toLowerCase()} ${level}`).join(' / ')}`;
}

function raceFallbacks({ race, classes }: Character, played: readonly Played[], { set }: CareerRules): string[] {
  const builtIn = played.filter(({ saved }) => saved.every(({ ownId }) => !ownId));
  if (builtIn.length === 0 || !set.careers.savesByRace) return [];
  const { name } = bodyOf({ race });
  if (race === 'gnome' || race === 'half-elf') return [`${name} counts as human.`];
  if (!isRaceClass(race) || !set.careers.classes[race]) return [];
  const whole = played.find(({ id }) => id === race);
  if (!whole) return [`${name} is a class of its own, so this one fights as a fighter and saves by race.`];
  if (classes.every(({ classId }) => classId === race)) return [];
  const saved = classes.map(({ classId, level }) => `${CLASSES[classId].name.toLowerCase()} ${level}`);
  return [`${name} ${saved.join(' / ')} plays as ${name} ${whole.level}.`];
}

/** Wherever the classes are not played as they are saved. */
export function careerFallbacks(character: Character, rules: CareerRules): string[] {
  const { classes } = rules.set.careers;
  const played = careersOf(character, rules);
  const isWhole = played.some(({ id }) => id === character.race);
  return [
    ...raceFallbacks(character, played, rules),
    ...character.classes.flatMap((entry) => {
      const { classId } = entry;
      if (isWhole || classes[classId] || ownClassOf(entry, rules)) return [];
      const kin = kinOf(classId).map((each) => classes[each].name.toLowerCase());
      return `${CLASSES[classId].name} counts as ${listed(kin)}.`;
    }),
    ...played.flatMap(({ name, level, career: { highestLevel } }) =>
      level > highestLevel ? `${name} ${level} is kept, though the class ends at level ${highestLevel}.` : [],
    ),
  ];
}

/** Keeps race and class in step: a race's class brings the race, and another race turns that class into its kin. */
export function lineageAfterEdit(old: Classed, { race, classes }: Classed, rules: CareerRules): Classed {
  const unknown = classes.find((entry) => entry.ownId && ownClassOf(entry, rules)?.kin !== entry.classId);
  if (unknown) refuse(`There is no class "${unknown.ownId}" that is a copy of the ${unknown.classId}.`);
  const raceOf = (entry: ClassLevel): Character['race'] | null =>
    entry.ownId || !isRaceClass(entry.classId) ? (ownClassOf(entry, rules)?.race ?? null) : entry.classId;
  const racial = classes.find(raceOf);
  const wanted = racial && raceOf(racial);
  if (!wanted || wanted === race) return { race, classes };
  const isNew = !old.classes.some(({ classId, ownId }) => classId === racial.classId && ownId === racial.ownId);
  if (isNew) return { race: wanted, classes };
  if (racial.ownId) return { race, classes };
  return { race, classes: kinOf(racial.classId).map((classId) => ({ classId, level: racial.level })) };
}
