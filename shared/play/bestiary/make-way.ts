/** A built-in creature gives up its name to the referee's own, and stays in the bestiary beside it. */
import type { Creature } from '../../model/bestiary/creature';
import { creatureKeys } from '../../rules/tables/name-keys';
import { isBuiltIn } from '../../rules/tables/table-kinds';

/** One that an import replaced has a built-in's id, but is the referee's. */
export function isBuiltInCreature(creature: Creature): boolean {
  return isBuiltIn(creature) && creature.sourceText === undefined;
}

export interface Displaced {
  /** Marked as displaced. */
  builtIn: Creature;
  heirId: string;
}

/** Those of `creatures` that are built in, and that a row could not tell from one of `own`. */
export function displacedBy(own: readonly Creature[], creatures: readonly Creature[]): Displaced[] {
  const heirs = new Map(
    own.toReversed().flatMap(({ id, name }) => creatureKeys(name).map((key) => [key, id] as const)),
  );
  for (const { id, name } of own) heirs.set(name.toLowerCase(), id);
  return creatures.filter(isBuiltInCreature).flatMap((creature) => {
    const heirId = [creature.name.toLowerCase(), ...creatureKeys(creature.name)].flatMap(
      (key) => heirs.get(key) ?? [],
    )[0];
    return heirId && !creature.isDisplaced ? { builtIn: { ...creature, isDisplaced: true }, heirId } : [];
  });
}
