import { RULE_SETS } from '@shared/rule-sets/registry';
import { outcomeText } from '@shared/rules/combat/turns/rounds';
import { describeEvent } from '@shared/views/combat/describe-event';
import { reportOf } from '@shared/views/combat/report';
import { describeEntry } from '@shared/views/journal/describe-entry';
import { describe, expect, it } from 'vitest';
import { earnedIn } from '../../support/plain-fight';
import { creature } from '../../support/sheets';
import { fighter, rowOf } from '../../support/skirmish';
import { run, runScripted, tinyCampaign } from '../../support/tiny-campaign';
import { TrackedFight, trackedFight } from '../../support/tracked-fight';

/** Ada and Bran, of 30 hit points, against orcs of 8 who are worth 15 each. */
function against(count: number, ruleSetId = 'defence-class'): TrackedFight {
  const party = [fighter(), fighter({ id: 'bran', name: 'Bran' })];
  return trackedFight({ party, creatures: [creature({ experience: 15 })], count, settings: { ruleSetId } });
}

function sleep(tracked: TrackedFight, count?: number, combatantId = tracked.orcId): TrackedFight {
  const condition = { kind: 'asleep', name: 'Asleep', rounds: null };
  return tracked.send({
    type: 'apply-effect',
    effect: { name: 'Sleep', targets: [{ combatantId, count }], condition },
  });
}

const rout = (tracked: TrackedFight, ...combatantIds: string[]) =>
  tracked.send({ type: 'give-way', combatantIds, by: 'rout' });
const entries = ({ campaign }: TrackedFight) =>
  campaign.journal.filter(({ type }) => type === 'fight').map((entry) => describeEntry(entry).replace(/^.*?\. /, ''));
const orcRow = ({ record }: TrackedFight) => reportOf(record).rows.at(-1);
const lines = ({ log }: TrackedFight) => log.map(describeEvent);

function outrun(tracked: TrackedFight): TrackedFight {
  return tracked.send({ type: 'set-stage', pursuit: 1, stage: 'outrun' });
}

describe('the parts of a mob', () => {
  it('each keep their own fate, in the report, the journal and the experience', () => {
    const tracked = against(23).begin();
    tracked.hurt(tracked.orcId, 8, 3).send({ type: 'split-mob', combatantId: tracked.orcId, count: 8 });
    rout(tracked, 'row-1').send({ type: 'give-way', combatantIds: [tracked.orcId], by: 'surrender' });
    expect(orcRow(tracked)?.fates).toEqual({ dead: 3, fled: 8, surrendered: 12 });
    expect(entries(tracked)).toEqual(['The party won after 1 round. Orcs: 3 dead, 8 fled, 12 surrendered.']);
    expect(reportOf(tracked.record).experience).toBe(23 * 15);
  });

  it('take their wounds with them when they change sides', () => {
    const tracked = against(4).begin();
    tracked.send({ type: 'split-mob', combatantId: tracked.orcId, count: 2 }).hurt('row-1', 3);
    tracked.send({ type: 'change-side', combatantId: 'row-1', sideId: 'party' });
    expect(reportOf(tracked.record).rows.slice(2)).toMatchObject([
      { isParty: false, hitPointsAtStart: 16, taken: 0, hitPointsAtEnd: 16 },
      { isParty: true, hitPointsAtStart: 16, taken: 6, hitPointsAtEnd: 10 },
    ]);
  });
});

describe('sleepers', () => {
  it('are beaten when they are all that is left, and can be fought again if they wake', () => {
    const tracked = sleep(against(4).begin()).send({ type: 'end-fight' });
    expect(entries(tracked)).toEqual(['The party won after 1 round. Orcs: 4 asleep.']);
    expect(earnedIn(tracked.fight)).toBe(60);
    expect(tracked.send({ type: 'reopen-fight' }).fight.outcome).toBeNull();
  });

  const endings: Record<string, (tracked: TrackedFight) => TrackedFight> = {
    'it is ended': (tracked) => tracked.send({ type: 'end-fight' }),
    'the party runs': (tracked) => tracked.send({ type: 'chase-from-fight', quarrySideId: 'party' }),
    'they are taken out': (tracked) =>
      tracked.send({ type: 'set-presence', combatantId: tracked.orcId, presence: 'left' }),
    'the party leaves one by one': (tracked) => rout(rout(tracked, 'ada'), 'bran'),
  };

  it.each(Object.keys(endings))('are a victory, under every rule set, when %s', (ending) => {
    for (const { id } of RULE_SETS) {
      const tracked = endings[ending](sleep(against(4, id).begin({ Initiative: 3 })));
      if (!tracked.fight.outcome) tracked.send({ type: 'end-fight' });
      expect(entries(tracked), id).toEqual(['The party won after 1 round. Orcs: 4 asleep.']);
      expect(earnedIn(tracked.fight), id).toBe(id === 'bx' ? 40 : 60);
    }
  });

  it('keep their worth when they are taken out before the first round', () => {
    const tracked = endings['they are taken out'](sleep(against(4))).send({ type: 'end-fight' });
    expect([outcomeText(tracked.fight), earnedIn(tracked.fight)]).toEqual(['The party won', 60]);
  });

  it('earn nothing in a fight that is broken off while others stand', () => {
    const { fight } = sleep(against(4).begin(), 3).send({ type: 'end-fight' });
    expect([outcomeText(fight), earnedIn(fight)]).toEqual(['Broken off', 0]);
  });

  it('lose the fight for a party that has nobody awake', () => {
    const tracked = sleep(sleep(against(4).begin(), 1, 'ada'), 1, 'bran').send({ type: 'end-fight' });
    expect([outcomeText(tracked.fight), earnedIn(tracked.fight)]).toEqual(['The orcs won', 0]);
  });

  it('do not run with the rest', () => {
    const tracked = sleep(against(5).begin(), 2);
    expect(() => rout(tracked, 'row-1')).toThrow('cannot run');
    rout(tracked, tracked.orcId, 'row-1').send({ type: 'end-fight' });
    expect([orcRow(tracked)?.fates, outcomeText(tracked.fight)]).toEqual([{ asleep: 2, fled: 3 }, 'The party won']);
  });

  it('are still asleep, and beaten, after a chase that left them behind', () => {
    const tracked = outrun(sleep(against(5).begin(), 2).send({ type: 'chase-from-fight', quarrySideId: 'foes' }));
    expect([orcRow(tracked)?.fates, earnedIn(tracked.fight)]).toEqual([{ asleep: 2, fled: 3 }, 75]);
    expect(outcomeText(tracked.fight)).toBe('Some of the orcs got away');
  });

  it('neither wake nor spread their sleep by merging', () => {
    const tracked = sleep(against(5).begin(), 2);
    for (const [combatantId, otherId] of [
      [tracked.orcId, 'row-1'],
      ['row-1', tracked.orcId],
    ])
      expect(() => tracked.send({ type: 'merge-mobs', combatantId, otherId })).toThrow('differ in “Asleep”');
    sleep(tracked).send({ type: 'merge-mobs', combatantId: tracked.orcId, otherId: 'row-1' });
    expect(rowOf(tracked, tracked.orcId)).toMatchObject({ members: { length: 5 }, conditions: [{ kind: 'asleep' }] });
  });
});

describe('a fight that ends twice', () => {
  it('has one entry after a chase, and keeps the experience of the rout', () => {
    const tracked = against(4).begin().hurt('bran', 30);
    rout(tracked, tracked.orcId).send({ type: 'chase-from-fight', quarrySideId: 'foes' });
    expect(entries(outrun(tracked))).toEqual(['The orcs got away after 1 round. Orcs: 4 fled. Bran died.']);
    expect(earnedIn(tracked.fight)).toBe(60);
  });

  it('keeps that experience when the party gives up the chase', () => {
    const tracked = against(4).begin();
    rout(tracked, tracked.orcId).send({ type: 'chase-from-fight', quarrySideId: 'foes' }).send({ type: 'end-chase' });
    expect([orcRow(tracked)?.fates, earnedIn(tracked.fight)]).toEqual([{ fled: 4 }, 60]);
  });

  it('has one entry after it is taken up again, which follows what was written meanwhile', () => {
    const tracked = against(2).begin().hurt('bran', 30).send({ type: 'end-fight' });
    tracked.campaign = run(tracked.campaign, { type: 'write-note', text: 'A parley' });
    tracked.send({ type: 'reopen-fight' }).hurt(tracked.orcId, 8);
    expect(entries(tracked)).toEqual(['The party won after 1 round. Orcs: 2 dead. Bran died.']);
    expect(tracked.campaign.journal.map(({ type }) => type).slice(-2)).toEqual(['note', 'fight']);
  });

  it('has one entry even if an older journal had two', () => {
    const tracked = against(2).begin().send({ type: 'end-fight' });
    const { journal } = tracked.campaign;
    tracked.campaign = { ...tracked.campaign, journal: [...journal, ...journal] };
    expect(entries(tracked.send({ type: 'reopen-fight' }).hurt(tracked.orcId, 8))).toHaveLength(1);
  });

  it('leaves the survivors one grudge', () => {
    const tracked = against(4).begin();
    tracked.hurt(tracked.orcId, 8, 1).send({ type: 'end-fight' }).send({ type: 'remember-survivors' });
    tracked.send({ type: 'reopen-fight' }).hurt(tracked.orcId, 8, 1).send({ type: 'end-fight' });
    expect(Object.values(tracked.campaign.bands)).toMatchObject([{ grudge: 'The party killed 2 of them on day 1.' }]);
  });
});

it('foes who outrun a chase from a mere meeting earn nothing', () => {
  const tracked = outrun(against(4).send({ type: 'chase-from-fight', quarrySideId: 'foes' }));
  expect(earnedIn(tracked.fight)).toBe(0);
});

describe('the report', () => {
  it('counts hit points that were typed, in the tracker or on the roster', () => {
    const tracked = against(1).begin();
    tracked.send({ type: 'set-hit-points', combatantId: 'ada', memberNumber: 1, hitPoints: 27 });
    for (const hitPoints of [20, 26])
      tracked.campaign = run(tracked.campaign, { type: 'edit-character', characterId: 'bran', changes: { hitPoints } });
    expect(reportOf(tracked.record).rows.slice(0, 2)).toMatchObject([
      { hitPointsAtStart: 30, taken: 3, healed: 0, hitPointsAtEnd: 27 },
      { hitPointsAtStart: 30, taken: 10, healed: 6, hitPointsAtEnd: 26 },
    ]);
  });

  it('says of the dead that they died, and counts a blow only for what it took', () => {
    const { rows, turningPoints } = reportOf(against(1).begin().hurt('bran', 45).record);
    expect(rows[1]).toMatchObject({ fates: { dead: 1 }, taken: 30, hitPointsAtEnd: 0 });
    expect(turningPoints.map(({ text }) => text)).toContain('Bran died.');
  });

  it('does not charge a fight with wounds given while it was prepared', () => {
    const prepare = { type: 'prepare-fight', creatureId: 'orc', count: 1, distanceYards: 0 } as const;
    const tracked = new TrackedFight(runScripted(tinyCampaign(), prepare, { 'Hit points': 8 }));
    tracked.hurt(tracked.orcId, 3).send({ type: 'start-prepared-fight' });
    expect(orcRow(tracked)).toMatchObject({ hitPointsAtStart: 5, taken: 0, hitPointsAtEnd: 5 });
  });
});

describe('the log', () => {
  it('names an effect beside its damage, healing, save and condition', () => {
    const tracked = against(1).begin();
    const targets = [{ combatantId: 'ada' }];
    const save = { saveId: 'save-spell', bonus: 0, damage: 'half' } as const;
    tracked.send({ type: 'apply-effect', effect: { name: 'Fireball', targets, damage: '9', save } }, { Save: 1 });
    tracked.send({ type: 'apply-effect', effect: { name: 'Cure light wounds', targets, healing: '4' } });
    expect(lines(sleep(tracked)).slice(-4)).toEqual([
      'Ada failed to save against Fireball',
      'Ada took 9 from Fireball, leaving 21',
      'Ada healed 4 from Cure light wounds, to 25',
      'Orc: Asleep (Sleep)',
    ]);
  });

  it.each([
    ['defence-class', 'Needed (Death)'],
    ['cyclopedia', 'Needed (Paralysis)'],
  ])('has an overbear’s save as one against paralysation, under %s', (ruleSetId, label) => {
    const tracked = against(1, ruleSetId).send({ type: 'chase-from-fight', quarrySideId: 'foes' });
    tracked.send({ type: 'set-stage', pursuit: 1, stage: 'close-contact' });
    const overbear = { type: 'overbear-in-chase', combatantId: 'ada', targetId: tracked.orcId } as const;
    tracked.send(overbear, { 'ada/Attack': 20, Save: 1 });
    expect(tracked.log.findLast(({ type }) => type === 'checked')).toMatchObject({
      text: 'Orc failed to save against paralysation',
      workings: [{ label }],
    });
  });
});
