import type { Routine } from '../../model/bestiary/creature';
import type { Power } from '../../model/powers/power';

const namesIn = (routines: readonly Routine[]): string[] => [
  ...new Set(routines.flatMap(({ strikes }) => strikes.map(({ name }) => name))),
];

/**
 * Riders name their strikes. Names that have gone are paired in order with those that are new, and a rider whose
 * strike has gone with nothing in its place rides on any.
 */
export function ridersFollowing(powers: readonly Power[], was: readonly Routine[], now: readonly Routine[]): Power[] {
  const [before, after] = [namesIn(was), namesIn(now)];
  const gone = before.filter((name) => !after.includes(name));
  const added = after.filter((name) => !before.includes(name));
  return powers.map((power) => {
    if (power.on !== 'hit' || !power.strike || !gone.includes(power.strike)) return power;
    const { strike: old, ...rider } = power;
    const strike = added[gone.indexOf(old)] ?? added.at(-1);
    return strike ? { ...rider, strike } : rider;
  });
}
