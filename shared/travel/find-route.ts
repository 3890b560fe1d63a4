import TinyQueue from 'tinyqueue';
import type { Campaign } from '../campaign/campaign';
import { refuse } from '../campaign/refusal';
import { type Hex, hexDistance, hexKey, neighbours, sameHex } from '../hex/axial';
import { LOCAL_HEXES_ACROSS_REGION, regionToCentre, type Scale, scaleToLocals } from '../hex/region';
import { partyMap } from '../map/ground';
import { labelAtScale } from '../map/hex-map';
import { terrainIdAt } from '../map/terrain-grid';
import { legsAlong, pointsOf } from './legs';
import type { StepCosts } from './step-cost';
import type { Position } from './travel-state';

type StepFilter = (from: Hex, to: Hex) => boolean;

interface Visit {
  hex: Hex;
  points: number;
  estimate: number;
  /** Settles ties in favour of the hex nearest the straight line, so that routes look deliberate. */
  drift: number;
  previous: Visit | null;
}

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

function hexesTo(last: Visit): Hex[] {
  const hexes: Hex[] = [];
  for (let visit = last; visit.previous; visit = visit.previous) hexes.push(visit.hex);
  return hexes.reverse();
}

/**
 * A* to the cheapest goal of the first ring. If none of those can be reached, the search has by then found
 * every goal that can, and takes the cheapest of the first ring that has one.
 */
function search(costs: StepCosts, start: Position, rings: Hex[][], allows: StepFilter): Hex[] | null {
  const [aims = []] = rings;
  const [aim] = aims;
  if (!aim) return null;
  const stepsLeft = (hex: Hex): number =>
    aims.reduce((least, each) => Math.min(least, hexDistance(hex, each)), Infinity);
  const origin = start.hex;
  const first: Visit = { hex: origin, points: 0, estimate: 0, drift: 0, previous: null };
  const best = new Map([[hexKey(origin), first]]);
  const queue = new TinyQueue([first], (a, b) => a.estimate - b.estimate || a.drift - b.drift);

  for (let visit = queue.pop(); visit; visit = queue.pop()) {
    if (best.get(hexKey(visit.hex)) !== visit) continue;
    if (stepsLeft(visit.hex) === 0) break;
    for (const hex of neighbours(visit.hex)) {
      if (!allows(visit.hex, hex)) continue;
      const step = visit === first ? pointsOf(legsAlong(costs, start, [hex])) : costs.points(visit.hex, hex);
      const points = visit.points + step;
      if (points >= (best.get(hexKey(hex))?.points ?? Infinity)) continue;
      const drift = Math.abs((hex.q - origin.q) * (aim.r - origin.r) - (hex.r - origin.r) * (aim.q - origin.q));
      const next = {
        hex,
        points,
        estimate: points + stepsLeft(hex) * costs.leastPoints,
        drift,
        previous: visit,
      };
      best.set(hexKey(hex), next);
      queue.push(next);
    }
  }
  const [reached] = rings.flatMap((ring) =>
    ring.flatMap((goal) => best.get(hexKey(goal)) ?? []).sort((a, b) => a.points - b.points),
  );
  return reached ? hexesTo(reached) : null;
}

/**
 * The local hexes to enter on the quickest way to a hex of either scale. A region hex is reached at its centre,
 * or as near to that as the party can get. Refuses, with the reason, when there is no way.
 */
export function findRoute(
  campaign: Campaign,
  costs: StepCosts,
  start: Position,
  destination: Hex,
  scale: Scale,
): Hex[] {
  const map = partyMap(campaign);
  const label = labelAtScale(map, destination, scale);
  const onMap = scaleToLocals(destination, scale).filter((hex) => terrainIdAt(map.grid, hex) !== null);
  if (onMap.length === 0) refuse(`Hex ${label} is off the map.`);
  const goals = onMap.filter(
    (hex) => sameHex(hex, start.hex) || neighbours(hex).some((from) => Number.isFinite(costs.points(from, hex))),
  );
  if (goals.length === 0) refuse(`Hex ${label} cannot be reached: open water, and no boat.`);

  const centre = scale === 'region' ? regionToCentre(destination) : destination;
  const rings = [0, 1, 2]
    .map((steps) => goals.filter((hex) => hexDistance(hex, centre) === steps))
    .filter((ring) => ring.length > 0);
  const isPaperRoute = scale === 'region' && map.madeAt === 'region';
  const route =
    (isPaperRoute ? search(costs, start, rings.slice(0, 1), betweenCentres) : null) ??
    search(costs, start, rings, () => true);
  return (
    route ?? refuse(`Hex ${label} cannot be reached: open water or the map’s edge is in the way, and there is no boat.`)
  );
}
