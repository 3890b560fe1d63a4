/** Tells a table of meetings from one of names or treasure, where "Wolf" is no wolf. */
import { serialOf } from '../../base/oldest-first';
import { type Holds, type Library, plainParts, type Table } from '../../model/tables/table';
import type { Guessing } from './row-text';

const MEETINGS = /\b(?:encounters?|wandering|monsters?|beasts?|creatures?|guardians?|denizens?|inhabitants?)\b/i;
const THINGS = new RegExp(
  `\\b(?:${[
    '(?:sur|nick)?name|title|epithet|inns|taverns|heraldry|emblem|banner|tattoo|constellation|zodiac',
    'treasure|loot|hoard|trinket|item|gem|jewel(?:le)?ry|goods|curio|valuable|figurine|statue|troph(?:y|ie)|potion|scroll',
    'rumou?r|secret|hook|legend|omen|dream|track|trace|spoor|sign|occupation|profession|background|career|disguise|meal|menu',
    'weather|reaction|distance|activit(?:y|ie)|motivation|mood',
  ].join('|')})s?(?: (?:tables?|types?|lists?|found))?(?: \\w| \\d+)?$`,
  'i',
);

/** By the noun that a title is about: "Monster names" and "Names of monsters" are both names. */
export function holdsByTitle(title: string): Holds | undefined {
  const phrases = title.split(/: | [-–—] /).map((each) => each.split(/ (?:of|for|by|in|on|at|from) |,| \(/i)[0] ?? '');
  // A column headed "Name" may as well be of monsters.
  if (/: name$/i.test(title) && MEETINGS.test(title)) return 'meetings';
  const said = phrases.flatMap((each) => (THINGS.test(each) ? 'words' : MEETINGS.test(each) ? 'meetings' : []));
  return said.at(-1) ?? (MEETINGS.test(title) ? 'meetings' : undefined);
}

export function holdsOf({ name, holds, treasure }: Pick<Table, 'name' | 'holds' | 'treasure'>): Holds | undefined {
  return treasure ? 'words' : (holds ?? holdsByTitle(name));
}

export function isBuiltIn({ id }: { id: string }): boolean {
  return serialOf(id) === 0;
}

/** How closely a row of this table is read, whether it is typed or imported. */
export function guessingIn(table: Pick<Table, 'id' | 'name' | 'holds' | 'treasure'>, text: string): Guessing {
  if (table.treasure) return 'none';
  const holds = holdsOf(table);
  if (holds === 'meetings') return 'sentences';
  if (holds === 'words') return holdsByTitle(table.name) === 'words' ? 'no-creatures' : 'all';
  // A row in lower case is usually a piece of a sentence.
  return isBuiltIn(table) || /^\p{Ll}/u.test(text) ? 'all' : 'sentences';
}

/** The referee's tables whose rows are expected to lead to creatures. */
export function encounterTables(tables: Library['tables']): Set<string> {
  const own = Object.values(tables).filter((table) => !isBuiltIn(table) && holdsOf(table) !== 'words');
  const found = new Set<string>();
  for (const table of own) {
    const met = table.rows.filter(({ parts }) => plainParts(parts).some(({ kind }) => kind === 'creature')).length;
    const isLikely = met * 3 >= table.rows.length || holdsByTitle(table.group ?? '') === 'meetings';
    if (holdsOf(table) === 'meetings' || (met > 0 && isLikely)) found.add(table.id);
  }
  // A table that only hands on to sub-tables is one if they are, and they are if it is.
  const ownIds = new Set(own.map(({ id }) => id));
  for (const { id, rows } of own) {
    const subs = rows.flatMap(({ parts: [part, more] }) => (part?.kind === 'table' && !more ? part.tableId : []));
    const leading = subs.filter((sub) => found.has(sub)).length;
    if (leading > 0 && leading * 3 >= rows.length) found.add(id);
    if (found.has(id) && subs.length * 2 >= rows.length) for (const sub of subs) if (ownIds.has(sub)) found.add(sub);
  }
  return found;
}
