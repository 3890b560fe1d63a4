import { lastingConditions } from '@shared/rules/combat/effects/lasting-conditions';
import { walkers } from '@shared/rules/party/roster';
import { describeEntry } from '@shared/views/journal/describe-entry';
import { expect, it } from 'vitest';
import { fighter, rowOf } from '../../support/skirmish';
import { run, runScripted, tinyCampaign } from '../../support/tiny-campaign';
import { trackedFight } from '../../support/tracked-fight';

const party = [fighter(), fighter({ id: 'bran', name: 'Bran' })];
const give = (campaign, condition) =>
  run(campaign, { type: 'edit-character', characterId: 'ada', changes: { conditions: [condition] } });

function afterFightWith(condition, minutes) {
  const tracked = trackedFight({ party }).begin();
  tracked.campaign = give(tracked.campaign, { ...condition, endsAt: tracked.campaign.minute + minutes });
  expect(rowOf(tracked, 'ada').conditions.map(({ name }) => name)).toEqual([condition.name]);
  return tracked.send({ type: 'end-fight' }).campaign;
}

it('rounds become minutes, and what belongs to the fight stays there', () => {
  const conditions = [
    { kind: 'blessed', name: 'Blessed', lastRound: 14 },
    { kind: 'prone', name: 'Prone', lastRound: null },
    { kind: 'asleep', name: 'Asleep', lastRound: null },
  ];
  const row = { ...rowOf(trackedFight(), 'ada'), conditions };
  expect(lastingConditions(row, { minute: 400, round: 2, roundSeconds: 10 })).toEqual([
    { kind: 'blessed', name: 'Blessed', endsAt: 402 },
  ]);
});

it('a blessing outlasts the fight, or wears off when due', () => {
  const blessed = { kind: 'blessed', name: 'Blessed' };
  expect(afterFightWith(blessed, 60).characters.ada.conditions).toMatchObject([blessed]);
  const later = afterFightWith(blessed, 1);
  expect(later.characters.ada.conditions).toBeUndefined();
  expect(later.journal.map(describeEntry)).toContain('Blessed wore off for Ada.');
});

it('a slow poison kills when it has run its course', () => {
  expect(afterFightWith({ kind: 'poisoned', name: 'Poisoned', endsIn: 'death' }, 1).characters.ada.isDead).toBe(true);
});

it('the paralysed do not walk', () => {
  const campaign = give(tinyCampaign(), { kind: 'paralysed', name: 'Paralysed', endsAt: null });
  expect(walkers(campaign).map(({ id }) => id)).not.toContain('ada');
});

it('a charm allows a new save when one is due, and after a failure another in three weeks at Intelligence 10', () => {
  const start = tinyCampaign({ party: [fighter({ abilities: { intelligence: 10 } })] });
  const savesAgain = { threat: 'spell', every: 'by-intelligence' };
  const charmed = give(start, {
    kind: 'charmed',
    name: 'Charmed',
    endsAt: null,
    savesAgain,
    savesAt: start.minute + 10,
  });
  const wait = { type: 'pass-time', fromMinute: start.minute, minutes: 20, note: '', wounds: [] } as const;
  expect(runScripted(charmed, wait, { Sav: 20 }).characters.ada.conditions).toBeUndefined();
  expect(runScripted(charmed, wait, { Sav: 1 }).characters.ada.conditions[0].savesAt).toBe(start.minute + 10 + 30_240);
});
