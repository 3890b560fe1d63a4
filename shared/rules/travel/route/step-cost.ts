import { type Hex, packedHex } from '../../../base/hex/axial';
import { remembered } from '../../../base/remembered';
import type { HexMap } from '../../../model/map/hex-map';
import type { Terrain } from '../../../model/map/terrain';
import { terrainIdAt } from '../../../model/map/terrain-grid';
import { travelNumber, weatherOf } from '../../../model/travel/travel-numbers';
import type { WeatherId } from '../../../model/travel/weather';
import { partyMap } from '../../../model/world/ground';
import type { World } from '../../../model/world/world';
import { partyPace } from '../day/pace';
import { mileCosts, TRAVEL_RULES } from '../travel-rules';
import { exitBit, waysOf } from './ways';

export interface StepCosts {
  milesPerHex: number;
  /** The points to enter `to` from its neighbour `from`; infinite when it cannot be entered. */
  points(from: Hex, to: Hex): number;
  /** The points to enter any hex of this terrain that is not among `unusualHexes`. */
  plainPoints(terrain: Terrain): number;
  unusualHexes: readonly Hex[];
  /** No step costs less. */
  leastPoints: number;
}

const bridgesAndFords = remembered((places: HexMap['places']): ReadonlySet<number> => {
  const crossings = Object.values(places).filter(({ kind }) => kind === 'bridge' || kind === 'ford');
  return new Set(crossings.map(({ hex }) => packedHex(hex)));
});

/** `pace` can stand in for the party's own. */
export function stepCosts(world: World, weatherId: WeatherId, pace = partyPace(world)): StepCosts {
  const { grid, paths, places, milesPerHex } = partyMap(world);
  const rules = TRAVEL_RULES[world.settings.travelRulesId];
  const weather = weatherOf(world, weatherId);
  const pointsPerMile = mileCosts(world);
  const ways = waysOf(paths);
  const dryCrossings = bridgesAndFords(places);

  function walking(terrain: Terrain, way: 'road' | 'trail' | null): number {
    const points = milesPerHex * pointsPerMile({ terrain, way, weather });
    if (way) return points;
    // The day's points are the walkers', so a quicker boat makes each mile cheaper.
    if (terrain.isWater)
      return pace.boatMovement ? (points * Math.max(1, pace.movement)) / pace.boatMovement : Infinity;
    return pace.hasWheels && terrain.pointsPerMile > 1 ? Infinity : points;
  }

  // A search asks for tens of thousands of steps, on only a handful of kinds of ground.
  const used = Object.values(grid.legend).flatMap((id) => world.terrains[id] ?? []);
  const byTerrainId = new Map(
    used.map((terrain) => [
      terrain.id,
      { terrain, open: walking(terrain, null), road: walking(terrain, 'road'), trail: walking(terrain, 'trail') },
    ]),
  );
  const wading = (water: 'river' | 'stream'): number => travelNumber(world, water) * rules.crossingMultiplier(weather);
  const crossing = { river: wading('river'), stream: wading('stream') };

  function points(from: Hex, to: Hex): number {
    const ground = byTerrainId.get(terrainIdAt(grid, to) ?? '');
    const exits = ways.exits.get(packedHex(to));
    if (!ground || !exits) return ground?.open ?? Infinity;
    const back = exitBit(to, from);
    const ordinary = exits.road & back ? ground.road : exits.trail & back ? ground.trail : ground.open;
    const water = exits.river ? 'river' : 'stream';
    const isDry =
      !exits[water] || exits[water] & back || exits.road || ground.terrain.isWater || dryCrossings.has(packedHex(to));
    return isDry ? ordinary : ordinary + crossing[water];
  }

  const possible = ways.hexes.length > 0 ? (['road', 'trail', null] as const) : [null];
  return {
    milesPerHex,
    points,
    plainPoints: (terrain) => walking(terrain, null),
    unusualHexes: ways.hexes,
    leastPoints: Math.min(1e9, ...used.flatMap((terrain) => possible.map((way) => walking(terrain, way)))),
  };
}
