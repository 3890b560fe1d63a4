import { builtInContent } from '@node/campaigns/built-in-content';
import type { Choice } from '@shared/model/combat/fight';
import type { Character } from '@shared/model/party/character';
import type { Command } from '@shared/play/campaign/commands';
import {
  answerPrompt,
  dispatch,
  openSession,
  overruleSave,
  recentSaves,
  type Session,
  undo,
} from '@shared/play/campaign/session';
import { readEntry } from '@shared/play/quick-entry/read-entry';
import { RULE_SETS } from '@shared/rule-sets/registry';
import { combatantById } from '@shared/rules/combat/combatants/combatants';
import { choiceWith } from '@shared/rules/combat/turns/tactics';
import { describeEvent } from '@shared/views/combat/describe-event';
import { shownGaze, shownMending } from '@shared/views/combat/powers-in-play';
import { statusOf, timeLeft } from '@shared/views/combat/rows';
import { changedTurn, momentOf, trackedFight, turnInHand } from '@shared/views/combat/tracker';
import { shownTurn } from '@shared/views/combat/turn';
import { knownFight } from '@shared/views/players/known-fight';
import { describe, expect, test } from 'vitest';
import { always } from '../../support/powers';
import { character, creature } from '../../support/sheets';
import { fighter } from '../../support/skirmish';
import { runScripted, tinyCampaign } from '../../support/tiny-campaign';
import { TrackedFight } from '../../support/tracked-fight';

const GHAST = creature({
  id: 'ghast',
  name: 'Ghast',
  tags: ['undead'],
  powers: [
    always('Unearthly', { kind: 'defence', unless: ['silver'], takes: 'none' }),
    {
      id: 'chill',
      name: 'Chill',
      on: 'hit',
      reach: { who: 'foes' },
      save: { threat: 'paralysis' },
      effects: [{ kind: 'condition', condition: 'paralysed', lasts: { amount: '3', unit: 'turns' } }],
    },
    {
      id: 'breath',
      name: 'Breath',
      on: 'action',
      uses: 1,
      reach: { who: 'foes', rangeYards: '20' },
      effects: [{ kind: 'harm', dice: '1' }],
    },
  ],
});
const creatures = [
  GHAST,
  creature(),
  ...builtInContent().creatures.filter(({ id }) => id === 'troll' || id === 'basilisk'),
];

const prepared = (spellId: string, name: string) => ({ id: spellId, spellId, name, castingTime: 1, isSpent: false });
const MAGE = character({
  id: 'mira',
  name: 'Mira',
  classes: [{ classId: 'mage', level: 5 }],
  spells: [prepared('sleep', 'Sleep'), prepared('fireball', 'Fireball')],
});

function against(
  creatureId: string,
  { party = [fighter()] as Character[], count = 1, distanceYards = 0, ruleSetId = 'adnd2e' } = {},
) {
  const campaign = tinyCampaign({ party, creatures, settings: { ruleSetId } });
  return new TrackedFight(runScripted(campaign, { type: 'open-fight', creatureId, count, distanceYards }, {}));
}

function turnOf(play: TrackedFight, id: string, changes: Partial<Choice>) {
  const [view, actor] = [trackedFight(play.record, play.campaign), combatantById(play.fight, id)];
  const choice = choiceWith(view, actor, changes);
  return { ...shownTurn(view, actor, choice, changes.targetIds !== undefined), choice };
}

const told = (play: TrackedFight): string[] => play.log.map(describeEvent);
const blowAt = (id: string, more: Partial<Choice> = {}): Choice => ({
  actionId: 'attack',
  targetIds: [id],
  called: { hits: 1, damage: 1 },
  isOverruled: true,
  ...more,
});

describe('a blow that cannot harm', () => {
  test('says why before it is rolled, when it is called out, and in the log', () => {
    const play = against('ghast').begin();
    expect(turnOf(play, 'ada', { actionId: 'attack' }).futile).toEqual([
      expect.stringMatching(/^Long sword cannot harm Ghast: .*silver/),
    ]);
    const view = trackedFight(play.record, play.campaign);
    expect(readEntry({ ...view, turn: turnInHand(view, null, { actionId: 'attack' }) }, 'hit for 6')).toMatchObject({
      preview: expect.stringContaining('for no damage (Unearthly)'),
    });
    play.send({ type: 'take-turn', combatantId: 'ada', choice: blowAt(play.orcId) });
    expect(told(play)).toContain('Ghast took no damage (Unearthly)');
  });

  test('can be let through', () => {
    const play = against('ghast').begin();
    play.send({ type: 'take-turn', combatantId: 'ada', choice: blowAt(play.orcId, { ignoresDefences: true }) });
    expect(play.log).toContainEqual(expect.objectContaining({ type: 'wounded', damage: 1 }));
  });
});

describe('a rider’s save', () => {
  function bitten(more: Partial<Choice> = {}) {
    const play = against('ghast', { party: [fighter(), MAGE] }).begin();
    const bite: Command = {
      type: 'take-turn',
      fightId: play.fightId,
      combatantId: play.orcId,
      choice: blowAt('ada', more),
    };
    const shown = ({ campaign }: Session) => {
      const now = new TrackedFight(campaign);
      return statusOf(trackedFight(now.record, now.campaign), combatantById(now.fight, 'ada')).map(({ text }) => text);
    };
    return { play, shown, session: dispatch(openSession(play.campaign).session, bite, 'people').session };
  }
  const answered = (session: Session, answer: number | boolean) =>
    answerPrompt(session, { 'ada/save/1': answer }).session;

  test('is answered with a verdict, which the log keeps', () => {
    const { session, shown } = bitten();
    expect(shown(answered(session, true))).toEqual([]);
    const failed = answered(session, false);
    expect(shown(failed)).toEqual(['Paralysed (3 turns)']);
    expect(new TrackedFight(failed.campaign).log).toContainEqual(
      expect.objectContaining({ rolls: [{ isPassed: false, roll: expect.objectContaining({ verdict: 'failed' }) }] }),
    );
  });

  test('is turned about, and back, as one step that undoes whole', () => {
    const { play, session, shown } = bitten();
    const turned = (now: Session) => recentSaves(now).reduce((each, save) => overruleSave(each, save).session, now);
    const saved = turned(answered(session, 1));
    expect(shown(saved)).toEqual([]);
    expect(shown(turned(saved))).toEqual(['Paralysed (3 turns)']);
    expect(undo(turned(saved)).session.campaign).toEqual(play.campaign);
  });

  test('is not asked for when the blow deals damage only', () => {
    const { session, shown } = bitten({ omitsRiders: true });
    expect([session.prompt, shown(session)]).toEqual([null, []]);
  });

  test('leaves no word of the power in the players’ window', () => {
    const { campaign } = answered(bitten().session, false);
    expect(knownFight(campaign)?.combatants).toHaveLength(3);
    expect(JSON.stringify(knownFight(campaign))).not.toMatch(/ghast|chill|unearthly|breath/i);
  });
});

test('a save is overruled in the middle of a round that was played out, and the others stand', () => {
  const play = against('orc', { party: [MAGE], count: 6, distanceYards: 40 });
  play.send({
    type: 'begin-spell',
    combatantId: 'mira',
    spell: { name: 'Fireball', castingTime: 0, preparedId: 'fireball', spellId: 'fireball' },
  });
  play.begin({ 'party/Initiative': 1 });
  const start = dispatch(openSession(play.campaign).session, { type: 'play-round', fightId: play.fightId }).session;
  const made = (session: Session) => recentSaves(session).map(({ roll, saveNeeds }) => roll.total >= saveNeeds);
  const [first] = recentSaves(start);
  if (!first) throw new Error('Nobody saved.');
  const { session } = overruleSave(start, first);
  expect(made(session)).toEqual(made(start).map((each, index) => (index === 0 ? !each : each)));
  expect(made(session)).toHaveLength(6);
  expect(undo(session).session.campaign).toEqual(play.campaign);
});

describe('a known spell', () => {
  const sleep = { name: 'Sleep', castingTime: 1, preparedId: 'sleep', spellId: 'sleep' };

  test.each(RULE_SETS.map(({ id }) => id))(
    'needs no form, and takes the part of a mob that it is aimed at, under %s',
    (ruleSetId) => {
      const play = against('orc', { party: [MAGE], count: 4, distanceYards: 20, ruleSetId });
      play.send({ type: 'begin-spell', combatantId: 'mira', spell: sleep }).send({ type: 'begin-round' });
      let changes: Partial<Choice> = { targetCounts: { [play.orcId]: 1 } };
      for (let turns = 0; turns < 12 && !told(play).includes('Mira cast Sleep'); turns++) {
        const turn = turnInHand(trackedFight(play.record, play.campaign), null, {});
        if (!turn) play.send({ type: 'begin-round' });
        else if (turn.actor.id !== 'mira') play.pass(turn.actor.id);
        else {
          const { choice, needsEffect } = turnOf(play, 'mira', changes);
          expect(needsEffect).toBe(false);
          play.send({ type: 'take-turn', combatantId: 'mira', choice });
          changes = {};
        }
      }
      const asleep = play.fight.combatants.filter(({ conditions }) => conditions.some(({ kind }) => kind === 'asleep'));
      expect(asleep.flatMap(({ members }) => members)).toHaveLength(1);
    },
  );

  test('marks whom it cannot affect, and works on them if the referee says so', () => {
    const play = against('ghast', { party: [MAGE] }).begin({ 'mira/Initiative': 1 });
    const { futile, choice } = turnOf(play, 'mira', { actionId: 'cast', spell: sleep });
    expect(futile).toEqual(['Does nothing to Ghast: it spares the undead.']);
    play.send({ type: 'take-turn', combatantId: 'mira', choice: { ...choice, ignoresDefences: true } });
    expect(combatantById(play.fight, play.orcId).conditions).toMatchObject([{ kind: 'asleep' }]);
  });

  test('warns of friends in its area, who can be left out', () => {
    const play = against('orc', { party: [fighter(), MAGE] }).begin();
    const spell = { ...sleep, name: 'Fireball', preparedId: 'fireball', spellId: 'fireball' };
    const ada = turnOf(play, 'mira', { actionId: 'cast', spell }).aim?.targets.find(({ id }) => id === 'ada');
    expect(ada?.isFriendCaught).toBe(true);
    expect(ada?.targetIdsIfNamed.toSorted()).toEqual(['mira', play.orcId].toSorted());
  });

  test('does not inherit the target of a blow', () => {
    const { record, campaign } = against('orc');
    const view = trackedFight(record, campaign);
    const aimed = { actionId: 'attack', targetIds: ['orc'] };
    expect(changedTurn(view, aimed, aimed, { actionId: 'cast' })).toEqual({ actionId: 'cast' });
    expect(changedTurn(view, aimed, aimed, { actionId: 'charge' })).toEqual({ actionId: 'charge', targetIds: ['orc'] });
  });
});

test('a declaration ends the moment, so that one row’s choice is not handed to the next', () => {
  const play = against('orc', { party: [fighter(), MAGE], ruleSetId: 'adnd1e' }).send({ type: 'begin-round' });
  const before = momentOf(play.record);
  expect(momentOf(play.pass(play.orcId).record)).not.toBe(before);
});

test('breath shows its uses, and one can be given back', () => {
  const play = against('ghast').begin().pass('ada');
  const labels = () => turnOf(play, play.orcId, { actionId: 'use' }).options?.map(({ label }) => label);
  play.send({ type: 'take-turn', combatantId: play.orcId, choice: { actionId: 'use', targetIds: [] } });
  expect(labels()).toEqual(['Breath (0 left)']);
  play.send({ type: 'restore-use', combatantId: play.orcId, id: 'breath' });
  expect(labels()).toEqual(['Breath (1 left)']);
  expect(() => play.send({ type: 'restore-use', combatantId: play.orcId, id: 'breath' })).toThrow(
    'That has not been used.',
  );
});

describe('a felled troll', () => {
  const felled = () => {
    const play = against('troll').begin({ 'party/Initiative': 1 });
    return play.hurt(play.orcId, 80);
  };

  test('is shown as mending until it is ruled dead, which ends the fight', () => {
    const play = felled();
    expect(shownMending(play.fight)).toMatchObject([{ remedy: 'Fire or acid will finish it.' }]);
    expect(play.fight.outcome).toBeNull();
    play.send({ type: 'rule-dead', combatantId: play.orcId });
    expect(play.fight.outcome).toEqual({ reason: 'won', winnerSideId: 'party' });
  });

  test('is finished by fire that is called out', () => {
    const play = felled();
    const entry = readEntry({ ...trackedFight(play.record, play.campaign), turn: null }, 'troll -3 fire');
    if ('problem' in entry) throw new Error(entry.problem);
    const burnt = new TrackedFight(runScripted(play.campaign, entry.command, {}));
    expect(combatantById(burnt.fight, play.orcId).members).toMatchObject([{ state: 'dead' }]);
  });
});

test('looking away is offered only against a gaze', () => {
  expect(shownGaze(against('orc').fight)).toBeNull();
  const play = against('basilisk').send({ type: 'avert-eyes', combatantIds: ['ada'], isOn: true });
  expect(shownGaze(play.fight)?.rows).toEqual([{ id: 'ada', name: 'Ada', isAverting: true }]);
});

test.each([
  [1, 10, '1 round'],
  [30, 10, '30 rounds'],
  [60, 10, '10 minutes'],
  [180, 10, '3 turns'],
  [19, 60, '19 rounds'],
  [360, 60, '6 hours'],
  [4320, 60, '3 days'],
])('%i rounds of %i seconds are told as %s', (rounds, seconds, text) => {
  expect(timeLeft(rounds, seconds)).toBe(text);
});
