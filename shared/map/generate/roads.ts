import TinyQueue from 'tinyqueue';
import { type Cell, distanceBetween, isOnRim } from './cells';
import type { Settlement } from './places';

const GOING: Record<string, number> = {
  farmland: 1,
  plains: 1.2,
  forest: 2.2,
  'heavy-forest': 3,
  jungle: 3,
  hills: 2.2,
  'wooded-hills': 2.8,
  swamp: 6,
  mountains: 8,
  'high-mountains': 16,
  glacier: 20,
};
const OTHER_GOING = 1.6;
const ALONG_A_ROAD = 0.5;
/** Dear enough that a road crosses a river once, and does not run down its bed. */
const CROSSING = { river: 7, stream: 4 };
/** Neighbours get a road of their own when the way round by other roads is this many times as long. */
const LONGEST_DETOUR = 2.6;

export interface Road {
  kind: 'road' | 'trail';
  cells: Cell[];
}

interface Link {
  from: Settlement;
  to: Settlement;
  cost: number;
}

interface Visit {
  cell: Cell;
  cost: number;
  previous: Visit | null;
  origin: Settlement;
}

type Network = Map<Cell, Set<Cell>>;

function buildingCost(cell: Cell): number {
  const crossing = cell.course && !cell.hasPlace ? CROSSING[cell.course] : 0;
  return (GOING[cell.terrainId] ?? OTHER_GOING) + crossing + (isOnRim(cell) ? 2 : 0);
}

/** Dijkstra's search over dry land, from all the origins at once. It ends early at `goal`. */
function spread(origins: readonly Settlement[], network: Network, goal?: Cell): Map<Cell, Visit> {
  const visits = new Map<Cell, Visit>();
  const starts = origins.map((origin): Visit => ({ cell: origin.cell, cost: 0, previous: null, origin }));
  const queue = new TinyQueue(starts, (a, b) => a.cost - b.cost);
  for (let visit = queue.pop(); visit; visit = queue.pop()) {
    if (visits.has(visit.cell)) continue;
    visits.set(visit.cell, visit);
    if (visit.cell === goal) break;
    const built = network.get(visit.cell);
    for (const cell of visit.cell.neighbours) {
      if (cell.water || visits.has(cell)) continue;
      const cost = visit.cost + (built?.has(cell) ? ALONG_A_ROAD : buildingCost(cell));
      queue.push({ cell, cost, previous: visit, origin: visit.origin });
    }
  }
  return visits;
}

/** The pairs of settlements whose hinterlands touch, nearest first. */
function neighbouringPairs(settlements: readonly Settlement[]): Link[] {
  const visits = spread(settlements, new Map());
  const links = new Map<string, Link>();
  for (const here of visits.values()) {
    for (const neighbour of here.cell.neighbours) {
      const there = visits.get(neighbour);
      if (!there || here.origin.cell.index >= there.origin.cell.index) continue;
      const key = `${here.origin.cell.index} ${there.origin.cell.index}`;
      const cost = here.cost + there.cost;
      if (cost < (links.get(key)?.cost ?? Infinity)) links.set(key, { from: here.origin, to: there.origin, cost });
    }
  }
  return [...links.values()].sort((a, b) => a.cost - b.cost);
}

/** Infinity when no road joins them. */
function stepsByRoad(network: Network, from: Cell, to: Cell): number {
  const steps = new Map([[from, 0]]);
  for (const [cell, count] of steps) {
    if (cell === to) return count;
    for (const next of network.get(cell) ?? []) if (!steps.has(next)) steps.set(next, count + 1);
  }
  return Infinity;
}

/** Builds the cheapest way between two settlements, and gives the stretches of it that are new. */
function build({ from, to }: Link, network: Network): Cell[][] {
  const stretches: Cell[][] = [];
  for (let visit = spread([from], network, to.cell).get(to.cell); visit?.previous; visit = visit.previous) {
    const [here, next] = [visit.cell, visit.previous.cell];
    if (network.get(here)?.has(next)) continue;
    network.set(here, (network.get(here) ?? new Set()).add(next));
    network.set(next, (network.get(next) ?? new Set()).add(here));
    const stretch = stretches.at(-1);
    if (stretch?.at(-1) === here) stretch.push(next);
    else stretches.push([here, next]);
  }
  return stretches;
}

/** Roads join all the settlements of each landmass, and trails cut the longest detours. */
export function layRoads(settlements: readonly Settlement[]): Road[] {
  const network: Network = new Map();
  const roads: Road[] = [];
  const shortcuts: Link[] = [];
  const links = neighbouringPairs(settlements);
  for (const link of links) {
    if (stepsByRoad(network, link.from.cell, link.to.cell) < Infinity) shortcuts.push(link);
    else roads.push(...build(link, network).map((cells): Road => ({ kind: 'road', cells })));
  }
  for (const link of shortcuts) {
    const [from, to] = [link.from.cell, link.to.cell];
    if (stepsByRoad(network, from, to) < LONGEST_DETOUR * distanceBetween(from, to)) continue;
    roads.push(...build(link, network).map((cells): Road => ({ kind: 'trail', cells })));
  }
  return roads;
}
