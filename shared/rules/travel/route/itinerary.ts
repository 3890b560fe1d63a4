import type { Hex } from '../../../base/hex/axial';
import type { Journey } from '../../../model/travel/travel-state';
import { partyMap, terrainAt } from '../../../model/world/ground';
import type { World } from '../../../model/world/world';
import { type Leg, legsAlong, milesOf, pointsOf } from '../day/legs';
import { pointsToday } from '../day/orders';
import { believedPosition } from './plan-journey';
import { stepCosts } from './step-cost';
import { waysOf, wayTaken } from './ways';

export interface Itinerary {
  /** Local hexes still to be entered. */
  hexes: Hex[];
  miles: number;
  /** "road", "trail" and the names of terrains, by how many miles of each there are. */
  grounds: string[];
  /** Of marching at today's pace, which is no forecast. Infinite when the party cannot move or the way is blocked. */
  days: number;
}

function groundsOf(world: World, start: Hex, legs: readonly Leg[]): string[] {
  const ways = waysOf(partyMap(world).paths);
  const milesOn = new Map<string, number>();
  let from = start;
  for (const { toward, miles } of legs.filter(({ isRetreat }) => !isRetreat)) {
    const ground = wayTaken(ways, from, toward) ?? terrainAt(world, toward).name.toLowerCase();
    milesOn.set(ground, (milesOn.get(ground) ?? 0) + miles);
    from = toward;
  }
  return [...milesOn].sort(([, a], [, b]) => b - a).map(([ground]) => ground);
}

/** What is left of the journey. */
export function itineraryOf(world: World, journey: Journey): Itinerary {
  const start = believedPosition(world.party);
  const hexes = journey.hexes.slice(journey.reached + 1);
  const legs = legsAlong(stepCosts(world, world.today.weatherId), start, hexes);
  const days = pointsOf(legs) / pointsToday(world);
  const grounds = Number.isFinite(days) ? groundsOf(world, start.hex, legs) : [];
  return { hexes, miles: milesOf(legs), grounds, days };
}
