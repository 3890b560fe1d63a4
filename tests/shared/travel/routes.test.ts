import { type Hex, hexLine, neighbours } from '@shared/base/hex/axial';
import { regionToLocals } from '@shared/base/hex/region';
import type { Campaign } from '@shared/model/campaign/campaign';
import { cellToHex } from '@shared/model/map/terrain';
import { type StepCosts, stepCosts } from '@shared/rules/travel/route/step-cost';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { boundFor } from '../../support/journeys';
import { withPartyFields } from '../../support/parties';
import { refusalOf, START, south, southward, tinyCampaign } from '../../support/tiny-campaign';

const text = ({ q, r }: Hex): string => `${q},${r}`;

function routeTo(...order: Parameters<typeof boundFor>): Hex[] {
  return boundFor(...order).party.journey?.hexes ?? [];
}

function refusalToGo(campaign: Campaign, hex: Hex): string | null {
  return refusalOf(campaign, { type: 'set-destination', hex, scale: 'local' });
}

/** Dijkstra's search, with no estimate and no heap. */
function leastPoints(costs: StepCosts, goal: Hex): number {
  const settled = new Set<string>();
  const open = [{ hex: START, points: 0 }];
  for (let next = open.pop(); next; next = open.sort((a, b) => b.points - a.points).pop()) {
    if (text(next.hex) === text(goal)) return next.points;
    if (settled.has(text(next.hex))) continue;
    settled.add(text(next.hex));
    for (const hex of neighbours(next.hex)) {
      const points = next.points + costs.points(next.hex, hex);
      if (Number.isFinite(points)) open.push({ hex, points });
    }
  }
  return Infinity;
}

describe('a route', () => {
  it('is as cheap as a plain search can find, on any ground and under any travel rules', () => {
    const cell = fc.noBias(fc.nat(9));
    const hex = fc.tuple(cell, cell).map(([column, row]) => cellToHex(column, row));
    const patch = fc.array(hex, { minLength: 25, maxLength: 25 });
    const path = fc.record({
      kind: fc.constantFrom('road', 'trail', 'river', 'stream'),
      hexes: fc.tuple(hex, hex).map(([from, to]) => hexLine(from, to)),
    });
    const isCheapest = fc.property(
      fc.record({ farmland: patch, swamp: patch, mountains: patch, lake: patch }),
      fc.array(path, { maxLength: 6 }),
      fc.constantFrom('handbook', 'realms', 'classic'),
      hex.filter((goal) => text(goal) !== text(START)),
      (painted, paths, travelRulesId, goal) => {
        const campaign = tinyCampaign({ terrainId: 'hills', painted, paths, settings: { travelRulesId } });
        const costs = stepCosts(campaign, 'fair');
        const least = leastPoints(costs, goal);
        if (least === Infinity) return void expect(refusalToGo(campaign, goal)).toContain('cannot be reached');
        const route = routeTo(campaign, goal);
        const steps = route.slice(1).map((to, index) => ({ from: route[index] ?? to, to }));
        expect([route[0], route.at(-1)]).toEqual([START, goal]);
        for (const { from, to } of steps) expect(neighbours(from)).toContainEqual(to);
        expect(steps.reduce((sum, { from, to }) => sum + costs.points(from, to), 0)).toBeCloseTo(least, 9);
      },
    );
    fc.assert(isCheapest, { seed: 1, numRuns: 100 });
  });

  it('takes a longer road when that is quicker', () => {
    const hexes = [START, { q: 5, r: 4 }, { q: 5, r: 5 }, south(2)];
    expect(routeTo(tinyCampaign({ terrainId: 'forest', paths: [{ kind: 'road', hexes }] }), south(2))).toEqual(hexes);
  });

  it('is refused into open water, across it, off the map, and to where the party is', () => {
    const campaign = tinyCampaign({ painted: { sea: neighbours(south(5)) } });
    expect(refusalToGo(campaign, south(4))).toMatch(/0511 .*open water.*boat/);
    expect(refusalToGo(campaign, south(5))).toMatch(/0512 .*open water.*boat/);
    expect(refusalToGo(campaign, south(40))).toBe('Hex 0547 is off the map.');
    expect(refusalToGo(campaign, START)).toBe('The party is already there.');
  });
});

describe('a route to a region hex', () => {
  const below = { q: 1, r: 2 };

  it('ends at its centre', () => {
    expect(routeTo(tinyCampaign(), below, 'region')).toEqual(southward(0, 4));
  });

  it('ends as near to the centre as can be reached', () => {
    const pond = tinyCampaign({ painted: { lake: [south(4)] } });
    expect(neighbours(south(4))).toContainEqual(routeTo(pond, below, 'region').at(-1));
    const island = tinyCampaign({ painted: { lake: neighbours(south(4)) } });
    expect(regionToLocals(below).slice(7)).toContainEqual(routeTo(island, below, 'region').at(-1));
  });

  it('stops on the near shore when the centre is water, and does not walk round to the far one', () => {
    const pond = tinyCampaign({ painted: { lake: [START] } });
    const fromTheSouth = withPartyFields(pond, { position: { hex: south(4), step: null } });
    expect(routeTo(fromTheSouth, { q: 1, r: 1 }, 'region')).toEqual(southward(1, 4).toReversed());
  });

  it('runs from centre to centre on a map made at 24 miles, and cuts corners on one made at 6', () => {
    const painted = { swamp: regionToLocals(below) };
    const centres = (route: Hex[]) => route.filter(({ q, r }) => q % 4 === 0 && r % 4 === 0);
    const paper = routeTo(tinyCampaign({ painted, madeAt: 'region' }), { q: 1, r: 3 }, 'region');
    expect(paper).toHaveLength(13);
    expect(centres(paper)).toEqual([0, 4, 8, 12].map((index) => paper[index]));
    expect(centres(paper)).not.toContainEqual(south(4));
    expect(routeTo(tinyCampaign({ painted }), { q: 1, r: 3 }, 'region').length).toBeLessThan(13);
  });
});
