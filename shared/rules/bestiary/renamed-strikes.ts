import type { Routine } from '../../model/bestiary/creature';
import type { Power } from '../../model/powers/power';

const namesIn = (routines: readonly Routine[]): string[] => [
  ...new Set(routines.flatMap(({ strikes }) => strikes.map(({ name }) => name))),
];

/**
 * Riders and traits name their strikes. Names that have gone are paired in order with those that are new, and a rider whose
 * strike has gone with nothing in its place rides on any.
 */
export function ridersFollowing(powers: readonly Power[], was: readonly Routine[], now: readonly Routine[]): Power[] {
  const [before, after] = [namesIn(was), namesIn(now)];
  const gone = before.filter((name) => !after.includes(name));
  const added = after.filter((name) => !before.includes(name));
  function following<Part extends object>(part: Part & { strike?: string | undefined }): Part {
    if (!part.strike || !gone.includes(part.strike)) return part;
    const copy = { ...part };
    const strike = added[gone.indexOf(part.strike)] ?? added.at(-1);
    if (strike) copy.strike = strike;
    else delete copy.strike;
    return copy;
  }
  return powers.map((power) =>
    power.on === 'always' ? { ...power, traits: power.traits.map((trait) => following(trait)) } : following(power),
  );
}
