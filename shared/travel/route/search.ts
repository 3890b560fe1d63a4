import { DIRECTIONS, type Hex, hexDistance } from '../../hex/axial';
import { legsAlong, pointsOf } from '../legs';
import type { StepCosts } from '../step-cost';
import type { Position } from '../travel-state';
import { CellQueue } from './cell-queue';
import { ASK, type CostField } from './cost-field';

export type StepFilter = (from: Hex, to: Hex) => boolean;

/** Far below any real difference in cost, and far above floating-point dust. */
const TIE = 1e-7;

const STEPS_Q = Int8Array.from(DIRECTIONS, ({ q }) => q);
const STEPS_R = Int8Array.from(DIRECTIONS, ({ r }) => r);

/** A guess at the points left that is never too high. Among equals it favours the straight line, so that routes look deliberate. */
function estimator(origin: Hex, aim: Hex, slack: number, leastPoints: number): (q: number, r: number) => number {
  const [towardQ, towardR] = [aim.q - origin.q, aim.r - origin.r];
  const nudge = TIE / (1 + hexDistance(origin, aim) ** 2);
  return (q, r) => {
    const leftQ = aim.q - q;
    const leftR = aim.r - r;
    const steps = (Math.abs(leftQ) + Math.abs(leftR) + Math.abs(leftQ + leftR)) / 2;
    return Math.max(0, steps - slack) * leastPoints + Math.abs(leftQ * towardR - leftR * towardQ) * nudge;
  };
}

/**
 * A* to the cheapest goal of the first ring. If none of those can be reached, the search has by then found
 * every goal that can, and takes the cheapest of the first ring that has one.
 */
export function search(
  field: CostField,
  costs: StepCosts,
  start: Position,
  rings: Hex[][],
  allows?: StepFilter,
): Hex[] | null {
  const [aims = []] = rings;
  const [aim] = aims;
  if (!aim) return null;
  const { points, width, left, top } = field;
  const { leastPoints } = costs;
  const goals = new Set(aims.map(field.cellOf));
  const estimate = estimator(start.hex, aim, Math.max(...aims.map((each) => hexDistance(each, aim))), leastPoints);
  const best = new Float64Array(points.length).fill(Infinity);
  const previous = new Int32Array(points.length);
  const isSettled = new Uint8Array(points.length);
  const origin = field.cellOf(start.hex);
  const queue = new CellQueue();
  best[origin] = 0;

  for (let cell = origin; cell !== -1; cell = queue.pop()) {
    if (isSettled[cell]) continue;
    isSettled[cell] = 1;
    if (goals.has(cell)) break;
    const q = left + (cell % width);
    const r = top + Math.floor(cell / width) - (q >> 1);
    const spent = best[cell] ?? Infinity;
    for (let direction = 0; direction < STEPS_Q.length; direction++) {
      const nextQ = q + (STEPS_Q[direction] ?? 0);
      const nextR = r + (STEPS_R[direction] ?? 0);
      const next = (nextR + (nextQ >> 1) - top) * width + nextQ - left;
      let step = points[next] ?? Infinity;
      if (isSettled[next] || step === Infinity || (allows && !allows({ q, r }, { q: nextQ, r: nextR }))) continue;
      // Most neighbours already have a way that no step from here could beat, and need not be asked about.
      if (step === ASK && cell !== origin && spent + leastPoints >= (best[next] ?? Infinity)) continue;
      if (cell === origin) step = pointsOf(legsAlong(costs, start, [{ q: nextQ, r: nextR }]));
      else if (step === ASK) step = costs.points({ q, r }, { q: nextQ, r: nextR });
      if (spent + step >= (best[next] ?? Infinity) - TIE / 100) continue;
      best[next] = spent + step;
      previous[next] = cell;
      queue.push(next, spent + step + estimate(nextQ, nextR));
    }
  }

  const pointsTo = (cell: number): number => best[cell] ?? Infinity;
  const [reached] = rings.flatMap((ring) =>
    ring
      .map(field.cellOf)
      .filter((cell) => pointsTo(cell) < Infinity)
      .sort((a, b) => pointsTo(a) - pointsTo(b)),
  );
  if (reached === undefined) return null;
  const hexes: Hex[] = [];
  for (let cell = reached; cell !== origin; cell = previous[cell] ?? origin) hexes.push(field.hexOf(cell));
  return hexes.reverse();
}
