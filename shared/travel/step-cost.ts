import type { Campaign } from '../campaign/campaign';
import { type Hex, hexKey } from '../hex/axial';
import { partyMap } from '../map/ground';
import type { Terrain } from '../map/terrain';
import { terrainIdAt } from '../map/terrain-grid';
import { partyPace } from './pace';
import { travelNumber, weatherOf } from './travel-numbers';
import { mileCosts, TRAVEL_RULES } from './travel-rules';
import { pathAlong, pathThrough, waysOf } from './ways';
import type { WeatherId } from './weather';

export interface StepCosts {
  milesPerHex: number;
  /** The points to enter `to` from its neighbour `from`; infinite when it cannot be entered. */
  points(from: Hex, to: Hex): number;
  /** The points to enter any hex of this terrain that is not among `unusualHexes`. */
  plainPoints(terrain: Terrain): number;
  unusualHexes: readonly Hex[];
  /** No step costs less, which lets a search aim at its goal. */
  leastPoints: number;
}

/** `pace` can stand in for the party's own. */
export function stepCosts(campaign: Campaign, weatherId: WeatherId, pace = partyPace(campaign)): StepCosts {
  const { grid, paths, places, milesPerHex } = partyMap(campaign);
  const rules = TRAVEL_RULES[campaign.settings.travelRulesId];
  const weather = weatherOf(campaign, weatherId);
  const pointsPerMile = mileCosts(campaign);
  const ways = waysOf(paths);
  const crossings = Object.values(places).filter(({ kind }) => kind === 'bridge' || kind === 'ford');
  const dryCrossings = new Set(crossings.map(({ hex }) => hexKey(hex)));

  function walking(terrain: Terrain, way: 'road' | 'trail' | null): number {
    const points = milesPerHex * pointsPerMile({ terrain, way, weather });
    if (way) return points;
    // The day's points are the walkers', so a quicker boat makes each mile cheaper.
    if (terrain.isWater)
      return pace.boatMovement ? (points * Math.max(1, pace.movement)) / pace.boatMovement : Infinity;
    return pace.hasWheels && terrain.pointsPerMile > 1 ? Infinity : points;
  }

  function points(from: Hex, to: Hex): number {
    const terrain = campaign.terrains[terrainIdAt(grid, to) ?? ''];
    if (!terrain) return Infinity;
    const ordinary = walking(terrain, pathAlong(ways, from, to, ['road', 'trail']));
    const water = terrain.isWater ? null : pathThrough(ways, to, ['river', 'stream']);
    if (
      !water ||
      pathAlong(ways, from, to, [water]) ||
      pathThrough(ways, to, ['road']) ||
      dryCrossings.has(hexKey(to))
    ) {
      return ordinary;
    }
    return ordinary + travelNumber(campaign, water) * rules.crossingMultiplier(weather);
  }

  const used = Object.values(grid.legend).flatMap((id) => campaign.terrains[id] ?? []);
  const possible = ways.hexes.length > 0 ? (['road', 'trail', null] as const) : [null];
  return {
    milesPerHex,
    points,
    plainPoints: (terrain) => walking(terrain, null),
    unusualHexes: ways.hexes,
    leastPoints: Math.min(1e9, ...used.flatMap((terrain) => possible.map((way) => walking(terrain, way)))),
  };
}
