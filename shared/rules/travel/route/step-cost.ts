import { directionBetween, type Hex, packedHex } from '../../../base/hex/axial';
import { remembered } from '../../../base/remembered';
import type { HexMap, MapPath } from '../../../model/map/hex-map';
import { type Terrain, terrainIdAt } from '../../../model/map/terrain';
import { travelNumber, weatherOf } from '../../../model/travel/travel-numbers';
import type { WeatherId } from '../../../model/travel/weather';
import { partyMap, type World } from '../../../model/world/world';
import { partyPace } from '../day/pace';
import { mileCosts, TRAVEL_RULES } from '../travel-rules';

// Roads, trails and watercourses, looked up by hex.

type Kind = MapPath['kind'];

export interface Ways {
  /** For each kind of path through a hex, a bit for each direction in which it leaves. */
  exits: Map<number, Record<Kind, number>>;
  hexes: Hex[];
}

/** By the step's q and r, each from −1 to 1. */
const EXIT_BITS = Array.from({ length: 9 }, (_, index) => {
  return 1 << directionBetween({ q: 1, r: 1 }, { q: Math.floor(index / 3), r: index % 3 });
});

/** The bit for leaving a hex toward its neighbour. */
function exitBit(from: Hex, to: Hex): number {
  return EXIT_BITS[(to.q - from.q + 1) * 3 + to.r - from.r + 1] ?? 0;
}

const indexed = new WeakMap<HexMap['paths'], Ways>();

export function waysOf(paths: HexMap['paths']): Ways {
  const known = indexed.get(paths);
  if (known) return known;
  const ways: Ways = { exits: new Map(), hexes: [] };
  const mark = (kind: Kind, from: Hex, to: Hex): void => {
    let exits = ways.exits.get(packedHex(from));
    if (!exits) {
      exits = { road: 0, trail: 0, river: 0, stream: 0 };
      ways.exits.set(packedHex(from), exits);
      ways.hexes.push(from);
    }
    exits[kind] |= exitBit(from, to);
  };
  for (const { kind, hexes } of Object.values(paths)) {
    for (const [position, hex] of hexes.entries()) {
      const next = hexes[position + 1];
      if (!next) break;
      mark(kind, hex, next);
      mark(kind, next, hex);
    }
  }
  indexed.set(paths, ways);
  return ways;
}

/** The first of these kinds that runs through the hex. */
export function pathThrough<Some extends Kind>(ways: Ways, hex: Hex, kinds: readonly Some[]): Some | null {
  const exits = ways.exits.get(packedHex(hex));
  return kinds.find((kind) => exits?.[kind]) ?? null;
}

/** Nobody gets lost along a road, a trail or water. */
export function isWaymarked(ways: Ways, from: Hex, to: Hex): boolean {
  const exits = ways.exits.get(packedHex(to));
  return exits !== undefined && ((exits.road | exits.trail | exits.river | exits.stream) & exitBit(to, from)) !== 0;
}

export function wayTaken(ways: Ways, from: Hex, to: Hex): 'road' | 'trail' | null {
  const exits = ways.exits.get(packedHex(to));
  return (['road', 'trail'] as const).find((kind) => exits && exits[kind] & exitBit(to, from)) ?? null;
}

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

/** Far below any real difference in points, so it only settles ties. */
const OFF_THE_WAY = 1e-6;

/** Costs under which, of two routes that are as quick, the cheaper is the one where it is harder to get lost. */
export function keepingToWays(world: World, costs: StepCosts): StepCosts {
  const ways = waysOf(partyMap(world).paths);
  return {
    ...costs,
    points: (from, to) => costs.points(from, to) + (isWaymarked(ways, from, to) ? 0 : OFF_THE_WAY),
    plainPoints: (terrain) => costs.plainPoints(terrain) + OFF_THE_WAY,
  };
}
