import type { Campaign } from '../campaign/campaign';
import { DIRECTIONS, directionBetween, type Hex, hexKey } from '../hex/axial';
import { partyMap } from '../map/ground';
import type { HexMap, MapPath } from '../map/hex-map';
import { terrainIdAt } from '../map/terrain-grid';
import { TRAVEL_RULES } from './travel-rules';
import { WEATHERS, type WeatherId } from './weather';

/** For each kind of path through a hex, a bit for each direction in which it leaves. */
type Exits = Record<MapPath['kind'], number>;

const exitsByPaths = new WeakMap<HexMap['paths'], Map<number, Exits>>();

function exitsOf(paths: HexMap['paths']): Map<number, Exits> {
  const known = exitsByPaths.get(paths);
  if (known) return known;
  const index = new Map<number, Exits>();
  const mark = (kind: MapPath['kind'], from: Hex, to: Hex): void => {
    const exits = index.get(hexKey(from)) ?? { road: 0, trail: 0, river: 0, stream: 0 };
    exits[kind] |= 1 << directionBetween(from, to);
    index.set(hexKey(from), exits);
  };
  for (const { kind, hexes } of Object.values(paths)) {
    for (const [position, hex] of hexes.entries()) {
      const next = hexes[position + 1];
      if (!next) break;
      mark(kind, hex, next);
      mark(kind, next, hex);
    }
  }
  exitsByPaths.set(paths, index);
  return index;
}

export interface StepCosts {
  milesPerHex: number;
  /** The points to enter `to` from its neighbour `from`; infinite when it cannot be entered. */
  points(from: Hex, to: Hex): number;
  /** No step costs less, which lets a search aim at its goal. */
  leastPoints: number;
}

export function stepCosts(campaign: Campaign, weatherId: WeatherId): StepCosts {
  const { grid, paths, places, milesPerHex } = partyMap(campaign);
  const rules = TRAVEL_RULES[campaign.settings.travelRulesId];
  const weather = WEATHERS[weatherId];
  const exitsAt = exitsOf(paths);
  const crossings = Object.values(places).filter(({ kind }) => kind === 'bridge' || kind === 'ford');
  const dryCrossings = new Set(crossings.map(({ hex }) => hexKey(hex)));

  function points(from: Hex, to: Hex): number {
    const terrain = campaign.terrains[terrainIdAt(grid, to) ?? ''];
    if (!terrain) return Infinity;
    const exits = exitsAt.get(hexKey(to));
    const back = exits ? 1 << ((directionBetween(from, to) + 3) % DIRECTIONS.length) : 0;
    const way = (['road', 'trail'] as const).find((kind) => exits && exits[kind] & back) ?? null;
    if (terrain.isWater && !way) return Infinity;
    const walking = milesPerHex * rules.pointsPerMile({ terrain, way, weather });
    const water = (['river', 'stream'] as const).find((kind) => exits?.[kind]);
    if (!exits || !water || exits[water] & back || exits.road || dryCrossings.has(hexKey(to))) return walking;
    return walking + rules.crossingPoints(water, weather);
  }

  const ways = Object.keys(paths).length > 0 ? (['road', null] as const) : [null];
  const used = Object.values(grid.legend).flatMap((id) => campaign.terrains[id] ?? []);
  const perMile = used.flatMap((terrain) => ways.map((way) => rules.pointsPerMile({ terrain, way, weather })));
  return { milesPerHex, points, leastPoints: milesPerHex * Math.min(...perMile) };
}
