import { asListed, type Creature } from '../../model/bestiary/creature';
import type { Library } from '../../model/tables/table';
import { creatureKeys, vocabularyOf } from './name-keys';

/** Finds what a row names. */
export interface Names {
  tableId(name: string): string | undefined;
  creature(name: string): Creature | undefined;
  /** False for a word that is in no creature's name. */
  knowsWord(word: string): boolean;
}

function folded(name: string): string {
  return name.trim().toLowerCase().replaceAll('’', "'");
}

/** The name as it is spelled wins over one that differs in case, and an earlier record over a later. */
function indexOf<Item>(items: readonly Item[], namesOf: (item: Item) => string[]): (name: string) => Item | undefined {
  const exact = new Map<string, Item>();
  const loose = new Map<string, Item>();
  for (const item of items.toReversed()) {
    for (const name of namesOf(item)) {
      exact.set(name, item);
      loose.set(folded(name), item);
    }
  }
  return (name) => exact.get(name) ?? loose.get(folded(name));
}

function spellingsOf(creature: Creature): string[] {
  const { name, plural } = asListed(creature);
  return [name, plural];
}

export function namesOf(tables: readonly { id: string; name: string }[], creatures: readonly Creature[]): Names {
  const table = indexOf(tables, ({ name }) => [name]);
  const spelt = indexOf(creatures, spellingsOf);
  const keyed = new Map<string, Creature>();
  const keys = creatures.flatMap((each) => spellingsOf(each).map((name) => [creatureKeys(name), each] as const));
  // A whole name wins over one that has lost its family.
  for (const rank of [2, 1, 0]) for (const [{ [rank]: key }, each] of keys.toReversed()) if (key) keyed.set(key, each);
  return {
    knowsWord: vocabularyOf(creatures.flatMap(spellingsOf)),
    tableId: (name) => table(name)?.id,
    creature: (name) => spelt(name) ?? creatureKeys(name).flatMap((key) => keyed.get(key) ?? [])[0],
  };
}

const known = new WeakMap<Library['tables'], { creatures: Library['creatures']; names: Names }>();

/** For a library that will not change, which is not so of a command's draft. */
export function namesIn({ tables, creatures }: Library): Names {
  const cached = known.get(tables);
  if (cached?.creatures === creatures) return cached.names;
  const names = namesOf(Object.values(tables), Object.values(creatures));
  known.set(tables, { creatures, names });
  return names;
}

/** The name itself if it is free, or else "Fen 2", "Fen 3" and so on. */
export function freeName(wanted: string, isTaken: (name: string) => boolean): string {
  let name = wanted;
  for (let number = 2; isTaken(name); number++) name = `${wanted.slice(0, 190)} ${number}`;
  return name;
}
