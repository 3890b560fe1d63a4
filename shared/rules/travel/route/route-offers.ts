import { type Hex, sameHex } from '../../../base/hex/axial';
import { orRefusal } from '../../../base/refusal';
import { type Journey, journeySchema } from '../../../model/travel/travel-state';
import { partyMap, terrainAt } from '../../../model/world/ground';
import type { World } from '../../../model/world/world';
import { type Leg, legsAlong, milesOf, pointsOf } from '../day/legs';
import { pointsToday } from '../day/orders';
import { believedPosition, type Plan, planJourney, planOf } from './plan-journey';
import { stepCosts } from './step-cost';
import { waysOf, wayTaken } from './ways';

interface Itinerary {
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

/** `direct` is the quickest way with no waypoints. */
export type RouteName = Journey['preference'] | 'direct';

export interface RouteOffer {
  /** Everything that this way is best at. */
  names: [RouteName, ...RouteName[]];
  journey: Journey;
  itinerary: Itinerary;
  isChosen: boolean;
}

export function planNamed(plan: Plan, name: RouteName): Plan {
  return name === 'direct' ? { ...plan, preference: 'quickest', waypoints: [] } : { ...plan, preference: name };
}

function isSameWay(one: Itinerary, other: Itinerary): boolean {
  return one.hexes.length === other.hexes.length && one.hexes.every((hex, at) => sameHex(hex, other.hexes[at] ?? hex));
}

/** Each different way to make the journey. Once the party has set out, only the one that it is on. */
export function routeOffers(world: World, journey: Journey): RouteOffer[] {
  const chosen = itineraryOf(world, journey);
  if (journey.orderedAt !== world.minute)
    return [{ names: [journey.preference], journey, itinerary: chosen, isChosen: true }];

  const plan = planOf(journey);
  const names: RouteName[] = [...journeySchema.shape.preference.options];
  if (plan.waypoints.length > 0) names.push('direct');
  const offers: RouteOffer[] = [];
  for (const name of names) {
    const isChosen = name === journey.preference;
    // It is refused if the map has been repainted since the order, and now has no way through.
    const way = isChosen ? journey : orRefusal(() => planJourney(world, planNamed(plan, name)));
    if (typeof way === 'string') continue;
    const itinerary = isChosen ? chosen : itineraryOf(world, way);
    // Another way that is no longer is as much the shortest, and better at something else.
    const isAsShort = (other: Itinerary): boolean => name === 'shortest' && !isChosen && other.miles <= itinerary.miles;
    const same = offers.find((offer) => isSameWay(offer.itinerary, itinerary) || isAsShort(offer.itinerary));
    same?.names.push(name);
    if (same) same.isChosen ||= isChosen;
    else offers.push({ names: [name], journey: way, itinerary, isChosen });
  }
  return offers;
}
