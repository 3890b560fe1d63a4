import { builtInContent } from '@node/campaigns/built-in-content';
import { openGroundTrial, prospectOf } from '@shared/play/forecast/set-up';
import { lastingConditions } from '@shared/rules/combat/effects/lasting-conditions';
import { walkers } from '@shared/rules/party/roster';
import { reportOf } from '@shared/views/combat/report';
import { trackedFight as onScreen } from '@shared/views/combat/tracker';
import { describeEntry } from '@shared/views/journal/describe-entry';
import { conditionsOnPaper, paperFight } from '@shared/views/print/fight-sheet';
import { expect, it } from 'vitest';
import { fighter, rowOf } from '../../support/skirmish';
import { run, runScripted, tinyCampaign } from '../../support/tiny-campaign';
import { TrackedFight, trackedFight } from '../../support/tracked-fight';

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
  const pass = { type: 'pass-time', fromMinute: start.minute, minutes: 20, note: '', wounds: [] } as const;
  expect(runScripted(charmed, pass, { Sav: 20 }).characters.ada.conditions).toBeUndefined();
  expect(runScripted(charmed, pass, { Sav: 1 }).characters.ada.conditions[0].savesAt).toBe(start.minute + 10 + 30_240);
});

const wait = (campaign, minutes) =>
  run(campaign, { type: 'pass-time', fromMinute: campaign.minute, minutes, note: '', wounds: [] });
const bless = (campaign, minutes) =>
  give(campaign, { kind: 'blessed', name: 'Blessed', endsAt: campaign.minute + minutes });

it.each([
  ['adnd2e', 3],
  ['cyclopedia', 18],
])('under %s, three minutes of a blessing are %i rounds in a forecast and on paper', (ruleSetId, lastRound) => {
  const campaign = bless(tinyCampaign({ party }), 3);
  expect(openGroundTrial(campaign, [], 10, ruleSetId).start.combatants[0].conditions).toMatchObject([{ lastRound }]);
  expect(conditionsOnPaper(paperFight(campaign, undefined, ruleSetId).party[0])).toEqual([
    `Blessed to round ${lastRound}`,
  ]);
});

it('time that passes beside a paused fight comes off a blessing in its tracker, its forecast and its sheet', () => {
  const { campaign, fightId } = trackedFight({ party, settings: { ruleSetId: 'adnd2e' } });
  const later = wait(bless(campaign, 30), 20);
  expect(onScreen(later.fights[fightId], later).fight.combatants[0].conditions).toMatchObject([{ lastRound: 10 }]);
  expect(prospectOf(later, { fightId }).trial.start.combatants[0].conditions).toMatchObject([{ lastRound: 10 }]);
  expect(conditionsOnPaper(paperFight(later, later.fights[fightId], 'adnd2e').party[0])).toEqual([
    'Blessed to round 10',
  ]);
});

it('a fight that is taken up again has what is left of a blessing, or none', () => {
  const reopenedAfter = (minutes) => {
    const tracked = trackedFight({ party, settings: { ruleSetId: 'adnd2e' } });
    tracked.campaign = bless(tracked.campaign, 30);
    tracked.campaign = wait(tracked.begin().send({ type: 'end-fight' }).campaign, minutes);
    return rowOf(tracked.send({ type: 'reopen-fight' }), 'ada').conditions;
  };
  expect(reopenedAfter(20)).toMatchObject([{ name: 'Blessed', lastRound: 10 }]);
  expect(reopenedAfter(29)).toEqual([]);
});

it('a statue neither eats nor heals', () => {
  const start = tinyCampaign({ party: [fighter({ hitPoints: 1, maxHitPoints: 9 }), party[1]] });
  const later = wait(give(start, { kind: 'petrified', name: 'Stone', endsAt: null }), 1440);
  expect([start.party.rations - later.party.rations, later.characters.ada.hitPoints]).toEqual([1, 1]);
});

function struckBy(creatureId, ada, script) {
  const { creatures } = builtInContent();
  const start = tinyCampaign({ party: [fighter(ada), party[1]], creatures, settings: { ruleSetId: 'adnd2e' } });
  const open = { type: 'open-fight', creatureId, count: 1, distanceYards: 0 } as const;
  const tracked = new TrackedFight(runScripted(start, open, { 'Hit points': 8 }));
  tracked.begin({ 'ada/Initiative': 10, 'party/Initiative': 10, Initiative: 1 });
  const choice = { actionId: 'attack', targetIds: ['ada'] };
  tracked.send({ type: 'take-turn', combatantId: tracked.orcId, choice }, { Attack: 19, Damage: 1, ...script });
  return tracked.send({ type: 'end-fight' });
}

it('a ghoul’s paralysis outlasts the fight, and ends when due', () => {
  const { campaign } = struckBy('ghoul', { hitPoints: 30, maxHitPoints: 30 }, { Sav: 1, 'How many': 8 });
  expect(wait(campaign, 6).characters.ada.conditions).toMatchObject([{ kind: 'paralysed' }]);
  expect(wait(campaign, 7).characters.ada.conditions).toBeUndefined();
});

it('a drained level stays lost when the spoils are shared, and is in the journal and the report', () => {
  const tracked = struckBy(
    'barrow-wight',
    { levels: { fighter: 3 }, experience: 5000, hitPoints: 30, maxHitPoints: 30 },
    { Sav: 1 },
  );
  tracked.send({ type: 'share-spoils', experience: 50, characterIds: ['ada'], loot: '', minutes: 0 });
  const { characters, journal } = tracked.campaign;
  expect(characters.ada).toMatchObject({ classes: [{ level: 2 }], experience: 3050, maxHitPoints: 20 });
  expect(journal.map(describeEntry)).toContain('Ada was drained of 1 level.');
  const { rows, turningPoints } = reportOf(tracked.record);
  expect(rows[0]).toMatchObject({ hitPointsAtStart: 30, taken: 1 + 10, hitPointsAtEnd: 19 });
  expect(turningPoints.map(({ text }) => text)).toContain('Ada was drained of 1 level.');
});

it.each([
  [4, [{ lastRound: 6 }]],
  [10, []],
])('%i minutes beside a paused fight come off a foe’s ten rounds, once', (minutes, left) => {
  const tracked = trackedFight({ party, settings: { ruleSetId: 'adnd2e' } }).begin();
  const effect = {
    targets: [{ combatantId: tracked.orcId }],
    condition: { kind: 'slowed', name: 'Slowed', rounds: '10' },
  };
  expect(rowOf(tracked.send({ type: 'apply-effect', effect }), tracked.orcId).conditions).toMatchObject([
    { lastRound: 10 },
  ]);
  tracked.campaign = wait(tracked.campaign, minutes);
  expect(rowOf(onScreen(tracked.record, tracked.campaign), tracked.orcId).conditions).toMatchObject(left);
  expect(rowOf(tracked.hurt('ada', 1).hurt('ada', 1), tracked.orcId).conditions).toMatchObject(left);
});

it.each(['petrified', 'charmed', 'paralysed'])('someone %s is left behind by a party that runs', (kind) => {
  const tracked = trackedFight({ party, yards: 30 }).begin();
  tracked.campaign = give(tracked.campaign, { kind, name: kind, endsAt: null });
  tracked.send({ type: 'chase-from-fight', quarrySideId: 'party' });
  expect(rowOf(tracked, 'ada').conditions.map((each) => each.kind)).toEqual([kind, 'left-behind']);
});

it('rot lets a tenth of rest’s healing through', () => {
  const hurt = (id) => fighter({ id, hitPoints: 1, maxHitPoints: 40 });
  const rot = { kind: 'diseased', name: 'Rot', endsAt: null, traits: [{ kind: 'slow-healing', percent: 10 }] };
  let campaign = give(tinyCampaign({ party: [hurt('ada'), hurt('bran')] }), rot);
  for (let day = 0; day < 10; day++) campaign = wait(campaign, 1440);
  expect([campaign.characters.ada.hitPoints, campaign.characters.bran.hitPoints]).toEqual([2, 11]);
});

it('what wears off several at once is one entry', () => {
  const start = tinyCampaign({ party: [...party, fighter({ id: 'cai', name: 'Cai' })] });
  const bless = (characterId, minutes) => {
    const conditions = [{ kind: 'blessed', name: 'Blessed', endsAt: start.minute + minutes }];
    return { type: 'edit-character', characterId, changes: { conditions } };
  };
  const wait = { type: 'pass-time', fromMinute: start.minute, minutes: 60, note: '', wounds: [] };
  const { journal } = run(start, bless('ada', 10), bless('bran', 10), bless('cai', 20), wait);
  expect(journal.map(describeEntry).filter((text) => text.includes('wore off'))).toEqual([
    'Blessed wore off for Ada and Bran.',
    'Blessed wore off for Cai.',
  ]);
});
