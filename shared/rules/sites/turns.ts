/** When things fall due inside a site, and how long they take. */

import { type Delve, spotIn, TURN_MINUTES } from '../../model/sites/delve';
import type { Level } from '../../model/sites/site';
import type { Underground } from '../../model/sites/underground';
import type { World } from '../../model/world/world';
import { walkers } from '../party/roster';
import { encumbranceOnTheRoad } from '../travel/travel-rules';

/** The level's own figures come before the rule set's. Null where no check is made. */
export function levelWandering(level: Level, { wandering }: Underground): Underground['wandering'] | null {
  const { odds, everyTurns = wandering.everyTurns } = level;
  const { chance, sides } = odds ?? wandering;
  return chance > 0 && everyTurns > 0 ? { chance, sides, everyTurns } : null;
}

/** A stay begins as the road has it, but for checks that are off only until the journey's end. */
export function makesChecksInside({ delve, checksEncounters, checksResume }: World['party']): boolean {
  return delve?.makesChecks ?? (checksEncounters || checksResume === 'arrival');
}

/** Where the party is, if it is checked for at all. */
export function wanderingOdds(
  world: Pick<World, 'party' | 'sites'>,
  underground: Underground,
): Underground['wandering'] | null {
  const { delve } = world.party;
  return delve && makesChecksInside(world.party) ? levelWandering(spotIn(world, delve).level, underground) : null;
}

/** Checks fall at the end of every so many turns, counted from the way in. */
export function checkAfter({ enteredAt }: Delve, everyTurns: number, minute: number): number {
  const interval = everyTurns * TURN_MINUTES;
  const next = enteredAt + (Math.floor((minute - enteredAt) / interval) + 1) * interval;
  // Only a sum of fractions falls short.
  return next > minute ? next : next + interval;
}

/** When the next rest should begin (Infinity for never), and how long it takes. A turn after that, it has been missed. */
export function restDue({ enteredAt, restedAt = enteredAt, foughtAt }: Delve, { rest }: Underground) {
  const hourly = rest.everyTurns > 0 ? restedAt + Math.max(1, rest.everyTurns - 1) * TURN_MINUTES : Infinity;
  const isWinded = foughtAt !== undefined && rest.turnsAfterFight > 0;
  return {
    at: isWinded ? Math.min(hourly, foughtAt) : hourly,
    minutes: (isWinded ? rest.turnsAfterFight : 1) * TURN_MINUTES,
  };
}

/** A key gives no distances, so every room is this far off. */
const FEET_TO_A_ROOM = 60;
/** A quicker party gains nothing, so that a new room stays one turn. */
const EXPLORING_MOVEMENT = 6;

/** The slowest on foot, if they hold the party back. Animals do not count, and one who cannot move is dragged at MV 1. */
export function straggler(world: World): { name: string; movement: number } | undefined {
  const { movementOf } = encumbranceOnTheRoad(world);
  return walkers(world)
    .filter(({ role }) => role !== 'animal')
    .map((each) => ({ name: each.name, movement: Math.max(1, movementOf(each).value) }))
    .sort((a, b) => a.movement - b.movement)
    .find(({ movement }) => movement < EXPLORING_MOVEMENT);
}

export function moveMinutes(world: World, { move }: Underground, isKnown: boolean): number {
  const movement = straggler(world)?.movement ?? EXPLORING_MOVEMENT;
  const feetATurn = movement * move.feetPerPoint * (isKnown ? move.knownTimes : 1);
  return feetATurn === 0 ? 0 : Math.max(1, Math.round((TURN_MINUTES * FEET_TO_A_ROOM) / feetATurn));
}
