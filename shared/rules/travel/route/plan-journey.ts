import type { Hex } from '../../../base/hex/axial';
import { WATCHES_A_DAY } from '../../../model/calendar/clock';
import type { Terrain } from '../../../model/map/terrain';
import { travelNumber } from '../../../model/travel/travel-numbers';
import type { Journey, Party, Position } from '../../../model/travel/travel-state';
import { partyMap, terrainAt } from '../../../model/world/ground';
import type { World } from '../../../model/world/world';
import { chanceOf, checkOn, settlementAt } from '../day/encounter-check';
import { lostChance } from '../navigation/lost-chance';
import { findRoute } from './find-route';
import { keepingToWays } from './keeping-to-ways';
import { type StepCosts, stepCosts } from './step-cost';
import { isWaymarked, waysOf } from './ways';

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
  const goTo = ({ hex, scale }: Plan['waypoints'][number]): number => {
    const from = hexes.length === 1 ? start : { hex: hexes.at(-1) ?? start.hex, step: null };
    for (const next of findRoute(world, costs, from, hex, scale)) hexes.push(next);
    return hexes.length - 1;
  };
  const waypoints = plan.waypoints.map((waypoint) => ({ ...waypoint, index: goTo(waypoint) }));
  goTo({ hex: plan.destination, scale: plan.scale });
  return { ...plan, waypoints, hexes, reached: 0, orderedAt: world.minute };
}
