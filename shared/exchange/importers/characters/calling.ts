/** Reads race, classes and levels: "cleric 5", "F4", "halfling thief", "fighter/mage 2/2". */
import { idsOf } from '../../../base/fields';
import { folded } from '../../../base/text/wording';
import type { ClassLevel } from '../../../model/party/character';
import { ANIMALS, type AnimalId, CLASSES, type ClassId, RACES } from '../../../model/party/lineage';
import type { Rules } from '../../../rules/combat/rule-set';
import { careersOnOffer } from '../../../rules/party/careers';

type Race = keyof typeof RACES;
export type ClassChoice = Omit<ClassLevel, 'level'>;

/** By `keyOf` their names. */
export type ClassNames = ReadonlyMap<string, ClassChoice>;

const keyOf = (words: string): string => folded(words).replace(/[^\p{L}]/gu, '');

const OTHER_NAMES: Partial<Record<ClassId, string>> = {
  fighter: 'fighting man|fighting woman|warrior|ftr',
  cleric: 'priest|priestess|clr',
  thief: 'rogue|thf',
  mage: 'magic-user|wizard|magician|mu',
};
/** These are classes only with a level, or beside a stroke. */
const INITIALS: Record<string, ClassId> = {
  f: 'fighter',
  c: 'cleric',
  cl: 'cleric',
  t: 'thief',
  th: 'thief',
  m: 'mage',
  e: 'elf',
  d: 'dwarf',
  h: 'halfling',
  p: 'paladin',
  pal: 'paladin',
  r: 'ranger',
  rgr: 'ranger',
  dr: 'druid',
  ill: 'illusionist',
  b: 'bard',
};
const RACE_NAMES = new Map<string, Race>([
  ...idsOf(RACES).map((id): [string, Race] => [keyOf(id), id]),
  ['elven', 'elf'],
  ['elvish', 'elf'],
  ['halfelven', 'half-elf'],
  ['dwarven', 'dwarf'],
  ['dwarvish', 'dwarf'],
  ['gnomish', 'gnome'],
  ['normalman', 'human'],
  ['normalhuman', 'human'],
  ['nm', 'human'],
]);

/** The rule set's own names, and the referee's, come before those that every game knows. */
export function classNamesOf(rules: Rules): ClassNames {
  const names = new Map<string, ClassChoice>();
  for (const classId of idsOf(CLASSES)) {
    for (const name of [classId, ...(OTHER_NAMES[classId]?.split('|') ?? [])]) names.set(keyOf(name), { classId });
  }
  for (const { career, classId, ownId } of careersOnOffer(rules))
    names.set(keyOf(career.name), { classId, ...(ownId && { ownId }) });
  return names;
}

export interface Calling {
  race: Race | undefined;
  classes: ClassChoice[];
  /** In the order of the classes, or one for them all. */
  levels: number[];
  /** What follows it. */
  rest: string;
}

const MOST_WORDS_IN_A_CLASS = 4;

/** From the start of the text. Null if that is no race or class, or is only a part of a thing, as in "elven cloak". */
export function readCalling(text: string, names: ClassNames): Calling | null {
  const tokens = [...text.matchAll(/[\p{L}'’]+|\d+|[^\s.()-]/gu)];
  const calling: Calling = { race: undefined, classes: [], levels: [], rest: '' };
  const wordAt = (at: number): string => tokens[at]?.[0] ?? '';
  function nameAt(at: number): number {
    for (let length = MOST_WORDS_IN_A_CLASS; length > 0; length--) {
      const words = tokens.slice(at, at + length).map(([word]) => word);
      if (words.length < length || !words.every((word) => /\p{L}/u.test(word))) continue;
      const key = keyOf(words.join(''));
      const [race, choice] = [RACE_NAMES.get(key), names.get(key)];
      if (race && !calling.race && !choice?.ownId && calling.classes.length === 0) calling.race = race;
      else if (choice && !(race && calling.classes.length > 0)) calling.classes.push(choice);
      else if (race && !calling.race) calling.race = race;
      else continue;
      return length;
    }
    const [word, key] = [wordAt(at), wordAt(at).toLowerCase()];
    const classId = Object.hasOwn(INITIALS, key) && /^\p{Lu}/u.test(word) ? INITIALS[key] : undefined;
    if (!classId || !(/^[\d/]/.test(wordAt(at + 1)) || wordAt(at - 1) === '/')) return 0;
    calling.classes.push({ classId });
    return 1;
  }
  let at = 0;
  while (at < tokens.length) {
    const isLevel = at > 0 && /^\d{1,3}$/.test(wordAt(at)) && !/^\d/.test(wordAt(at - 1));
    if (isLevel) calling.levels.push(Number(wordAt(at)));
    const length = isLevel || (at > 0 && /^[/&]$/.test(wordAt(at))) ? 1 : nameAt(at);
    if (length === 0) break;
    at += length;
  }
  calling.rest = text.slice(tokens[at]?.index ?? text.length);
  return at > 0 && (calling.rest === '' || calling.levels.length > 0) ? calling : null;
}

/** "warlock 4", or "half-orc assassin 3/2": what has a class's shape. */
export function readStrangeClass(text: string): { words: string; levels: number[] } | null {
  const [, words, levels = ''] = /^(\p{L}{3}[\p{L}'’/() -]{0,40}?) ?(\d{1,2}(?:\/\d{1,2})*)?$/u.exec(text) ?? [];
  return words ? { words, levels: levels.split('/').filter(Boolean).map(Number) } : null;
}

const KIN: [RegExp, ClassId][] = [
  [/sorcer|warlock|\bwitch|necroman|enchant|conjur|magus|mancer/i, 'mage'],
  [/assassin|acrobat|burglar|scout|specialist|expert/i, 'thief'],
  [/monk\b|shaman|acolyte|friar|mystic/i, 'cleric'],
  [/barbarian|knight|cavalier|berserker|samurai|duergar|drow|half-orc/i, 'fighter'],
];

/** "warlock" is a class in some game, as "forest" is not. */
export function isForeignClass(words: string): boolean {
  return readStrangeClass(words) !== null && KIN.some(([sign]) => sign.test(words));
}

/** What an unknown class is played as until the referee says otherwise. Any known words in it count. */
export function nearestCalling(words: string, names: ClassNames): Pick<Calling, 'race' | 'classes'> {
  const known = words.split(/[ /]/).flatMap((word) => readCalling(word, names) ?? []);
  const classes = known.flatMap((each) => each.classes);
  const classId = KIN.find(([sign]) => sign.test(words))?.[1] ?? 'fighter';
  return { race: known.find(({ race }) => race)?.race, classes: classes.length > 0 ? classes : [{ classId }] };
}

const ANIMAL_NAMES = new Map<string, AnimalId>([
  ...idsOf(ANIMALS).map((id): [string, AnimalId] => [keyOf(id), id]),
  ['horse', 'riding-horse'],
  ['packhorse', 'draft-horse'],
  ['draughthorse', 'draft-horse'],
  ['warhorse', 'medium-warhorse'],
  ['packmule', 'mule'],
  ['donkey', 'mule'],
  ['ponie', 'pony'],
  ['hound', 'dog'],
]);

export function animalNamed(words: string): AnimalId | undefined {
  return /\d/.test(words) ? undefined : ANIMAL_NAMES.get(keyOf(words.replace(/^(?:an?|the) |s$/gi, '')));
}

export const RETAINER =
  /\b(?:retainer|hireling|hench(?:wo)?man|follower|(?:wo)?man[- ]at[- ]arms|mercenary|porter|torch ?bearer|linkboy)\b/i;
