import { type Hex, hexDistance, neighbours, sameHex } from '../../../base/hex/axial';
import { LOCAL_HEXES_ACROSS_REGION, regionToCentre, type Scale, scaleToLocals } from '../../../base/hex/region';
import { refuse } from '../../../base/refusal';
import { labelAtScale } from '../../../model/map/hex-map';
import type { Terrain } from '../../../model/map/terrain';
import { terrainIdAt } from '../../../model/map/terrain-grid';
import type { Position } from '../../../model/travel/travel-state';
import { partyMap, terrainAt } from '../../../model/world/ground';
import type { World } from '../../../model/world/world';
import { partyPace } from '../day/pace';
import { costField } from './cost-field';
import { type StepFilter, search } from './search';
import type { StepCosts } from './step-cost';

/** The lines that join region centres are those on which one coordinate is a multiple of four. */
function linesThrough({ q, r }: Hex): boolean[] {
  return [q, r, q + r].map((coordinate) => coordinate % LOCAL_HEXES_ACROSS_REGION === 0);
}

/** A party that stands off those lines may go any way until it meets one. */
const betweenCentres: StepFilter = (from, to) => {
  const lines = linesThrough(from);
  const unchanged = [from.q === to.q, from.r === to.r, from.q + from.r === to.q + to.r];
  return !lines.includes(true) || lines.some((isOnLine, index) => isOnLine && unchanged[index]);
};

/** Why ground cannot be entered, for a party that has no way into it. */
function barrier(terrain: Terrain): string {
  return terrain.isWater ? 'open water, and no boat' : `${terrain.name.toLowerCase()}, and wheels need a road or trail`;
}

/**
 * The local hexes to enter on the quickest way to a hex of either scale. A region hex is reached at its centre,
 * or as near to that as the party can get. Refuses, with the reason, when there is no way.
 */
export function findRoute(world: World, costs: StepCosts, start: Position, destination: Hex, scale: Scale): Hex[] {
  const map = partyMap(world);
  const label = labelAtScale(map, destination, scale);
  const onMap = scaleToLocals(destination, scale).filter((hex) => terrainIdAt(map.grid, hex) !== null);
  const [first] = onMap;
  if (!first) refuse(`Hex ${label} is off the map.`);
  const goals = onMap.filter(
    (hex) => sameHex(hex, start.hex) || neighbours(hex).some((from) => Number.isFinite(costs.points(from, hex))),
  );
  if (goals.length === 0) refuse(`Hex ${label} cannot be reached: ${barrier(terrainAt(world, first))}.`);

  const centre = scale === 'region' ? regionToCentre(destination) : destination;
  const rings = [0, 1, 2]
    .map((steps) => goals.filter((hex) => hexDistance(hex, centre) === steps))
    .filter((ring) => ring.length > 0);
  const isPaperRoute = scale === 'region' && map.madeAt === 'region';
  const field = costField(map.grid, world.terrains, costs);
  const route =
    (isPaperRoute ? search(field, costs, start, rings.slice(0, 1), betweenCentres) : null) ??
    search(field, costs, start, rings);
  if (route) return route;
  const { boatMovement, hasWheels } = partyPace(world);
  if (hasWheels) refuse(`Hex ${label} cannot be reached: there is no way to it that wheels can take.`);
  if (boatMovement) refuse(`Hex ${label} cannot be reached: the map’s edge is in the way.`);
  return refuse(`Hex ${label} cannot be reached: open water or the map’s edge is in the way, and there is no boat.`);
}
