import type { Creature } from '../../../model/bestiary/creature';
import type { Library } from '../../../model/tables/table';
import { holdingsIn } from './holdings';
import type { Sourced } from './roll-lines';

export interface Owners {
  creature: Pick<Creature, 'name' | 'treasure'>;
  count: number;
}

/** Every line to be rolled for them: one for each head, or one for all of a kind. A lair's dwellers have their pockets too. */
export function linesOwned(library: Library, owners: readonly Owners[], isAtHome: boolean): Sourced[] {
  return owners.flatMap(({ creature, count }) =>
    holdingsIn(library, creature.treasure ?? '').flatMap(({ kind, times, type, lines }) => {
      const rolls = times * { each: count, group: Math.min(1, count), lair: isAtHome ? 1 : 0 }[kind];
      const sourced = (lines ?? []).map((line) => ({ ...line, source: type?.name ?? creature.name }));
      return Array.from({ length: rolls }, () => sourced).flat();
    }),
  );
}
