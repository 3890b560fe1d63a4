import type { Campaign } from '@shared/model/campaign/campaign';
import { armedRoles, proposedAim } from '@shared/rules/chase/attacks';
import { proposedDrops } from '@shared/rules/chase/runners';
import { attackOf } from '@shared/rules/combat/combatants/numbers';
import { expect, test } from 'vitest';
import { type CharacterDetails, character } from '../../support/sheets';
import { run } from '../../support/tiny-campaign';
import { chaseOf, first, MOB, pursuitIn, rowOf, stateOf } from './chases';

const carrier = (movement: number, ...steps: [pounds: number, movement: number][]) => ({
  movement,
  steps: steps.map(([pounds, faster]) => ({ pounds, movement: faster })),
});

test('each drops the least that keeps up with whoever is slowest at their lightest', () => {
  // The second can reach only MV 9, so the first gains nothing by going on to 12.
  const carriers = [carrier(3, [10, 6], [25, 9], [60, 12]), carrier(6, [15, 9]), carrier(9, [5, 12])];
  expect(proposedDrops(carriers)).toEqual([25, 15, 0]);
});

test('nobody drops anything when the slowest cannot go faster', () => {
  expect(proposedDrops([carrier(6), carrier(6, [10, 9]), carrier(12)])).toEqual([0, 0, 0]);
});

const armedWith = (...weapons: NonNullable<CharacterDetails['weapons']>): Campaign =>
  chaseOf({ party: [character({ levels: { fighter: 1 }, weapons })] });
const aimIn = (campaign: Campaign, changes = {}) => proposedAim(stateOf(campaign), rowOf(campaign, 'ada'), changes);

test('a bow is aimed before a dagger, at the first rival', () => {
  const campaign = armedWith('dagger', 'longbow');
  const { shooter, shot, isShooting } = aimIn(campaign);
  expect(attackOf(shooter, stateOf(campaign).rules, shot.attackId).name).toMatch(/bow/i);
  expect([shot.targetIds, isShooting]).toEqual([[MOB], true]);
});

test('a dagger is thrown only once the referee has chosen it', () => {
  const campaign = armedWith('dagger');
  const { shot, isShooting } = aimIn(campaign);
  expect(isShooting).toBe(false);
  expect(aimIn(campaign, { attackId: shot.attackId }).isShooting).toBe(true);
});

test('no shot is proposed at Close contact', () => {
  expect(aimIn(run(armedWith('longbow'), { type: 'set-stage', ...first, stage: 'close-contact' })).isShooting).toBe(
    false,
  );
});

test('only a side with missiles is offered a volley', () => {
  const campaign = armedWith('longbow');
  expect(armedRoles(stateOf(campaign), pursuitIn(campaign))).toEqual(['quarry']);
});
