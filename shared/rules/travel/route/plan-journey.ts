import { type Hex, sameHex } from '../../../base/hex/axial';
import { orRefusal } from '../../../base/refusal';
import { WATCHES_A_DAY } from '../../../model/calendar/clock';
import type { Terrain } from '../../../model/map/terrain';
import { travelNumber } from '../../../model/travel/travel-numbers';
import { type Journey, journeySchema, type Party, type Position } from '../../../model/travel/travel-state';
import { partyMap, terrainAt, type World } from '../../../model/world/world';
import { townHexIn } from '../../goods/safety';
import { chanceOf, checkOn, settlementAt } from '../day/encounter-check';
import { type Leg, legsAlong, milesOf, pointsOf } from '../day/legs';
import { pointsToday } from '../day/orders';
import { lostChance } from '../navigation/lost-chance';
import { findRoute } from './find-route';
import { isWaymarked, keepingToWays, type StepCosts, stepCosts, waysOf, wayTaken } from './step-cost';

/** Small enough that no saving of time is worth one more hex, and there so that the quicker of two equals wins. */
const WEIGHT_OF_A_POINT = 1e-6;

/** Costs under which the cheapest route has the fewest miles that the party can really walk. */
function mileageCosts(costs: StepCosts): StepCosts {
  const asStep = (points: number): number => 1 + points * WEIGHT_OF_A_POINT;
  return {
    ...costs,
    points: (from, to) => asStep(costs.points(from, to)),
    plainPoints: (terrain) => asStep(costs.plainPoints(terrain)),
    leastPoints: asStep(costs.leastPoints),
  };
}

/** So that between ways with no risk at all, the quicker still wins. */
const RISK_OF_ANY_DAY = 0.001;

/** Costs under which the cheapest route has the fewest expected mishaps: encounters, and days of getting lost. */
function riskCosts(world: World, costs: StepCosts): StepCosts {
  const map = partyMap(world);
  const ways = waysOf(map.paths);
  const known = new Map<string, number>();
  function dailyRisk(terrain: Terrain, settlement: number, isMarked: boolean): number {
    const key = `${terrain.id}/${settlement}/${isMarked}`;
    const watches = Array.from({ length: WATCHES_A_DAY }, (_, watch) => watch);
    const risk =
      known.get(key) ??
      watches.reduce(
        (sum, watch) => sum + chanceOf(checkOn(world, terrain, settlement, watch)),
        RISK_OF_ANY_DAY + (isMarked ? 0 : chanceOf(lostChance(world, terrain))),
      );
    known.set(key, risk);
    return risk;
  }
  function points(from: Hex, to: Hex): number {
    const time = costs.points(from, to);
    return Number.isFinite(time)
      ? time * dailyRisk(terrainAt(world, to), settlementAt(world, to), isWaymarked(ways, from, to))
      : time;
  }

  const calmest = Math.min(0, travelNumber(world, 'patrolled'), travelNumber(world, 'settled'));
  const used = Object.values(map.grid.legend).flatMap((id) => world.terrains[id] ?? []);
  return {
    milesPerHex: costs.milesPerHex,
    points,
    plainPoints: (terrain) => costs.plainPoints(terrain) * dailyRisk(terrain, 0, false),
    unusualHexes: [...costs.unusualHexes, ...Object.values(map.areas).flatMap(({ hexes }) => hexes)],
    leastPoints: costs.leastPoints * Math.min(...used.map((terrain) => dailyRisk(terrain, calmest, true))),
  };
}

export type Plan = Pick<Journey, 'destination' | 'scale' | 'preference'> & {
  waypoints: Omit<Journey['waypoints'][number], 'index'>[];
};

/** The players give their orders from where they think they are. */
export function believedPosition({ lost, position }: Party): Position {
  return lost?.believed ?? position;
}

/** The journey's orders, less the waypoints that are behind it. */
export function planOf({ destination, scale, preference, waypoints, reached }: Journey): Plan {
  return {
    destination: { ...destination },
    scale,
    preference,
    waypoints: waypoints
      .filter(({ index }) => index > reached)
      .map(({ hex, scale: itsScale }) => ({ hex: { ...hex }, scale: itsScale })),
  };
}

function costsFor(world: World, preference: Plan['preference']): StepCosts {
  const time = stepCosts(world, world.today.weatherId);
  if (preference === 'safest') return riskCosts(world, time);
  return preference === 'shortest' ? mileageCosts(time) : keepingToWays(world, time);
}

/** Refuses, with the reason, when any part of the way cannot be gone. */
export function planJourney(world: World, plan: Plan, start = believedPosition(world.party)): Journey {
  const costs = costsFor(world, plan.preference);
  const hexes = [{ ...start.hex }];
  const goTo = ({ hex, scale }: Plan['waypoints'][number], town?: Hex): number => {
    const from = hexes.length === 1 ? start : { hex: hexes.at(-1) ?? start.hex, step: null };
    for (const next of findRoute(world, costs, from, hex, scale, town)) hexes.push(next);
    return hexes.length - 1;
  };
  const waypoints = plan.waypoints.map((waypoint) => ({ ...waypoint, index: goTo(waypoint) }));
  // A party that stopped at the centre of a town's 24-mile hex would camp within a walk of its inn.
  goTo({ hex: plan.destination, scale: plan.scale }, townHexIn(partyMap(world), plan.destination, plan.scale));
  return { ...plan, waypoints, hexes, reached: 0, orderedAt: world.minute };
}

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
