/// <reference lib="dom" />
import { plotTrail, unbrokenStretches } from '@renderer/map/overlay/journey';
import { partyMap } from '@shared/model/world/world';
import { expect, test } from 'vitest';
import { south, southward, tinyCampaign } from '../../support/tiny-campaign';

const map = partyMap(tinyCampaign());

test('a trail breaks where the party jumped, and not where it stood still', () => {
  const trail = [0, 1, 1, 2, 6, 9, 10].map(south);
  expect(unbrokenStretches(trail)).toEqual([southward(0, 2), southward(9, 10)]);
});

test('footprints point the way that was last walked, and a step walked twice is printed once', () => {
  const headings = (steps: number[]) => plotTrail(map, steps.map(south)).map(({ radians }) => Math.sign(radians));
  expect(headings([0, 1, 2])).toEqual(new Array(8).fill(1));
  expect(headings([0, 1, 2, 1, 0]).slice(0, 4)).toEqual([-1, -1, -1, -1]);
  expect(headings([0, 1, 2, 1, 0])).toHaveLength(8);
});
