import { type Hex, neighbours, packedHex, sameHex } from '@shared/base/hex/axial';
import { cellToHex } from '@shared/model/map/terrain';
import { findRoute } from '@shared/rules/travel/route/find-route';
import { keepingToWays, type StepCosts, stepCosts } from '@shared/rules/travel/route/step-cost';
import TinyQueue from 'tinyqueue';
import { expect, test } from '../support/fixtures';
import { median, printTable } from './report';
import { variedCampaign } from './varied-campaign';

const SIZE = 500;
const RUNS = 7;

function plainDijkstra(costs: StepCosts, start: Hex, goal: Hex): number {
  const best = new Map([[packedHex(start), 0]]);
  const queue = new TinyQueue([{ hex: start, points: 0 }], (a, b) => a.points - b.points);
  for (let visit = queue.pop(); visit; visit = queue.pop()) {
    if (sameHex(visit.hex, goal)) return visit.points;
    if (visit.points > (best.get(packedHex(visit.hex)) ?? Infinity)) continue;
    for (const hex of neighbours(visit.hex)) {
      const points = visit.points + costs.points(visit.hex, hex);
      if (points >= (best.get(packedHex(hex)) ?? Infinity)) continue;
      best.set(packedHex(hex), points);
      queue.push({ hex, points });
    }
  }
  return Infinity;
}

function timeRuns(search: () => unknown): number[] {
  const milliseconds = Array.from({ length: RUNS }, () => {
    const started = performance.now();
    search();
    return performance.now() - started;
  });
  return [milliseconds[0] ?? Number.NaN, median(milliseconds)].map(Math.round);
}

test('a route from corner to corner', async ({ folder }) => {
  const [start, goal] = [cellToHex(0, 0), cellToHex(SIZE - 1, SIZE - 1)];
  const campaign = await variedCampaign(folder, SIZE, start);
  const route = () =>
    findRoute(campaign, keepingToWays(campaign, stepCosts(campaign, 'fair')), campaign.party.position, goal, 'local');
  const dijkstra = () => plainDijkstra(stepCosts(campaign, 'fair'), start, goal);
  printTable(
    ['Search', 'First run (ms)', `Median of ${RUNS} (ms)`],
    [
      ['`findRoute`', ...timeRuns(route)],
      ['Plain Dijkstra', ...timeRuns(dijkstra)],
    ],
  );

  const [costs, hexes] = [stepCosts(campaign, 'fair'), route()];
  const points = hexes.reduce((sum, hex, index) => sum + costs.points(hexes[index - 1] ?? start, hex), 0);
  expect(points).toBeCloseTo(dijkstra(), 3);
});
