import type { Creature } from '../../../model/bestiary/creature';
import type { Library } from '../../../model/tables/table';
import { holdingsIn } from './holdings';
import type { Sourced } from './roll-lines';

export interface Owners {
  creature: Pick<Creature, 'name' | 'treasure'>;
  /** How many of them can be searched. */
  count: number;
}

export const SEARCHES = ['carried', 'lair', 'both'] as const;
export type Search = (typeof SEARCHES)[number];

/** Every line to be rolled for them: once for each head, or once for all of a kind. */
export function linesOwned(library: Library, owners: readonly Owners[], search: Search): Sourced[] {
  return owners.flatMap(({ creature, count }) => {
    const searched = search === 'lair' ? 0 : count;
    const rolls = { each: searched, group: Math.min(1, searched), lair: search === 'carried' ? 0 : 1 };
    return holdingsIn(library, creature.treasure ?? '').flatMap(({ kind, times, type, lines }) => {
      const sourced = (lines ?? []).map((line) => ({ ...line, source: type?.name ?? creature.name }));
      return Array.from({ length: times * rolls[kind] }, () => sourced).flat();
    });
  });
}
