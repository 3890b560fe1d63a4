import type { Campaign } from '@shared/model/campaign/campaign';
import { factorsOf } from '@shared/rules/chase/factors';
import { oddsOf } from '@shared/rules/chase/methods';
import { expect, test } from 'vitest';
import { lastFight, runScripted } from '../../support/tiny-campaign';
import { chaseOf, pursuitIn, ROUND, stateOf } from './chases';

const chased = (walk: number): Campaign => chaseOf({ settings: { ruleSetId: 'bx' }, foe: { movement: { walk } } });

test('a chase under B/X begins as evasion, with no scouts, and leaves no house rule behind', () => {
  const campaign = chased(12);
  expect([stateOf(campaign).chase.options.method, campaign.settings.houseRules]).toEqual(['evasion', {}]);
  expect(factorsOf(stateOf(campaign), pursuitIn(campaign), 'pursuers').map(({ id }) => id)).not.toContain('scouts');
});

test.each([
  [15, 50, 1, 'escaped'],
  [15, 51, 50, 'caught'],
  [15, 51, 51, 'followed'],
  [12, 51, 1, 'followed'],
])('from MV %i, with %i to evade and %i to catch up, the quarry is %s', (walk, evasion, catching, result) => {
  const after = runScripted(chased(walk), ROUND, { Evasion: evasion, 'Catching up': catching });
  expect(lastFight(after).state.outcome?.reason ?? (pursuitIn(after).isCornered ? 'caught' : 'followed')).toBe(result);
});

test('the odds count every day’s attempt', () => {
  const campaign = chased(15);
  expect(oddsOf(stateOf(campaign), pursuitIn(campaign)).escaped).toBeCloseTo(2 / 3);
});

test.each([
  ['foes', 1],
  ['party', 0],
])('with the %s surprised, the party’s chance is %i', (sideId, chance) => {
  const campaign = chased(12);
  const state = stateOf(campaign);
  const sides = state.fight.sides.map((side) => ({ ...side, isSurprised: side.id === sideId }));
  expect(oddsOf({ ...state, fight: { ...state.fight, sides } }, pursuitIn(campaign)).escaped).toBe(chance);
});
