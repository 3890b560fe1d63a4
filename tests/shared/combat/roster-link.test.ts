import { describeEntry } from '@shared/views/journal/describe-entry';
import { expect, it } from 'vitest';
import { fighter, rowOf } from '../../support/skirmish';
import { refusalOf, run, START, tinyCampaign } from '../../support/tiny-campaign';
import { trackedFight } from '../../support/tracked-fight';

const settings = { houseRules: { 'defence-class': { options: { 'deaths-door': { value: true } } } } };
const party = [
  fighter({ hitPoints: 9, maxHitPoints: 9 }),
  fighter({ id: 'bran', name: 'Bran' }),
  fighter({ id: 'cai' }),
];

it('a round that is ended by an edit on the roster bleeds the dying on the roster too', () => {
  const tracked = trackedFight({ party, settings }).begin().pass('ada').hurt('ada', 10);
  tracked.pass(tracked.orcId).pass('cai');
  tracked.campaign = run(tracked.campaign, { type: 'mark-dead', characterId: 'bran' });
  expect([rowOf(tracked, 'ada').members[0].hitPoints, tracked.campaign.characters.ada.hitPoints]).toEqual([-2, -2]);
  expect(tracked.send({ type: 'end-fight' }).campaign.journal.slice(-2).map(describeEntry)).toEqual([
    'Bran died.',
    'Orc at 0507. Broken off after 1 round. Ada fell.',
  ]);
});

it('the dead stay dead when their hit points are lowered, and the journal knows where they died', () => {
  const dead = run(tinyCampaign({ settings }), { type: 'mark-dead', characterId: 'ada' });
  expect(dead.journal.at(-1)?.at?.hex).toEqual(START);
  expect(
    run(dead, { type: 'edit-character', characterId: 'ada', changes: { hitPoints: -2 } }).characters.ada.isDead,
  ).toBe(true);
});

it('nobody is removed from the roster in the middle of a fight', () => {
  expect(refusalOf(trackedFight().campaign, { type: 'remove-character', characterId: 'ada' })).toContain(
    'Ada is still in',
  );
});

it('someone who retires while a fight is broken off is not in it when it is taken up again', () => {
  const tracked = trackedFight({ party }).begin().send({ type: 'end-fight' });
  tracked.campaign = run(tracked.campaign, { type: 'retire-character', characterId: 'bran' });
  expect(rowOf(tracked.send({ type: 'reopen-fight' }), 'bran').presence).toBe('left');
});

it('those of a mob who change sides are no longer counted with it', () => {
  const tracked = trackedFight({ count: 6 }).begin();
  tracked.send({ type: 'split-mob', combatantId: tracked.orcId, count: 2 });
  tracked.send({ type: 'change-side', combatantId: 'row-1', sideId: 'party' });
  expect(rowOf(tracked, 'row-1').kinId).not.toBe(rowOf(tracked, tracked.orcId).kinId);
});
