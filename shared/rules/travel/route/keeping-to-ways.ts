import { partyMap } from '../../../model/world/ground';
import type { World } from '../../../model/world/world';
import type { StepCosts } from './step-cost';
import { isWaymarked, waysOf } from './ways';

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
