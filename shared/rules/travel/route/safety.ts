import type { Hex } from '../../../base/hex/axial';
import { WATCHES_A_DAY } from '../../../model/calendar/clock';
import type { Terrain } from '../../../model/map/terrain';
import { travelNumber } from '../../../model/travel/travel-numbers';
import { partyMap, terrainAt } from '../../../model/world/ground';
import type { World } from '../../../model/world/world';
import { chanceOf, checkOn, settlementAt } from '../day/encounter-check';
import { lostChance } from '../navigation/lost-chance';
import type { StepCosts } from './step-cost';
import { isWaymarked, waysOf } from './ways';

/** So that between ways with no risk at all, the quicker still wins. */
const RISK_OF_ANY_DAY = 0.001;

/** Costs under which the cheapest route has the fewest expected mishaps: encounters, and days of getting lost. */
export function riskCosts(world: World, costs: StepCosts): StepCosts {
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
