import { readFileSync } from 'node:fs';
import { ENGINE } from '@node/campaigns/engine';
import { durationText } from '@shared/model/calendar/clock';
import type { Campaign } from '@shared/model/campaign/campaign';
import { readCampaign } from '@shared/model/campaign/read-campaign';
import { openEncounter } from '@shared/model/encounters/encounter';
import type { Order } from '@shared/model/travel/travel-state';
import type { Command } from '@shared/play/campaign/commands';
import { answerPrompt, cancelPrompt, dispatch, openSession, undo } from '@shared/play/campaign/session';
import { stopText } from '@shared/play/clock/stops';
import { describeEntry } from '@shared/views/journal/describe-entry';
import { describe, expect, it } from 'vitest';
import { fixturePath } from '../../support/format-fixtures';
import { boundFor, dayEntries, minuteAt, ONE_WATCH, TO_DAWN, TO_EVENT } from '../../support/journeys';
import { withPartyFields } from '../../support/parties';
import { character } from '../../support/sheets';
import { lastFight, refusalOf, run, runScripted, START, south, tinyCampaign } from '../../support/tiny-campaign';

const [HOUR, DAY] = [60, 1440];
type PassTime = Extract<Command, { type: 'pass-time' }>;

function passing({ minute }: Campaign, minutes: number, more: Partial<PassTime> = {}): PassTime {
  return { type: 'pass-time', fromMinute: minute, minutes, note: '', wounds: [], ...more };
}
const pass = (campaign: Campaign, minutes: number, more?: Partial<PassTime>) =>
  run(campaign, passing(campaign, minutes, more));
const order = (given: Order) => ({ type: 'give-order', order: given }) as const;
const remind = (inDays: number) => ({ type: 'add-reminder', text: 'Rent is due', inDays }) as const;
const told = ({ journal }: Campaign) => journal.map(describeEntry);
const onScreen = (campaign: Campaign) => stopText(campaign, campaign.party.today.stop);
const six = ['ada', 'bran', 'cass', 'dun', 'eda', 'finn'].map((id) => character({ id }));
const wat = character({ id: 'wat', name: 'Wat', role: 'retainer', hitPoints: 5, maxHitPoints: 5 });

describe('harm outside a fight', () => {
  const wounds = [{ characterId: 'wat', damage: 6 }];
  const underRules = (hasDeathsDoor: boolean) =>
    run(tinyCampaign({ party: [character(), wat], settings: { ruleSetId: 'adnd2e' } }), {
      type: 'set-rule-option',
      ruleSetId: 'adnd2e',
      optionId: 'deaths-door',
      isOn: hasDeathsDoor,
    });

  it.each([
    [false, 'Wat died.'],
    [true, 'Wat fell unconscious.'],
  ])('with death’s door %s says “%s” on screen and in the journal', (hasDeathsDoor, words) => {
    const campaign = pass(underRules(hasDeathsDoor), 10, { wounds });
    expect(onScreen(campaign)).toBe(words);
    expect(told(campaign).slice(-2)).toEqual(['10 minutes passed. Wat took 6.', words]);
  });

  it('says no more of a death once it is reversed, and keeps the rest of the news', () => {
    const stopped = pass(run(underRules(false), remind(1)), 2 * DAY, { wounds });
    expect(onScreen(stopped)).toBe('Reminder: Rent is due. Wat died.');
    expect(onScreen(run(stopped, { type: 'bring-back', characterId: 'wat' }))).toBe('Reminder: Rent is due.');
  });

  describe('with a fight paused', () => {
    const paused = run(underRules(false), { type: 'open-fight', creatureId: 'orc', count: 1, distanceYards: 200 });
    const fightId = lastFight(paused).id;
    const deaths = (campaign: Campaign) => told(campaign).filter((line) => line.includes('Wat died'));

    it.each(['end-fight', 'delete-fight'] as const)('is not told again by %s', (type) => {
      expect(deaths(run(pass(paused, 10, { wounds }), { type, fightId }))).toEqual(['Wat died.']);
    });

    it('leaves a second death, in the fight, for the fight to tell', () => {
      const ended = run(
        pass(paused, 10, { wounds }),
        { type: 'bring-back', characterId: 'wat' },
        { type: 'set-hit-points', fightId, combatantId: 'wat', memberNumber: 1, hitPoints: -20 },
        { type: 'end-fight', fightId },
      );
      expect(deaths(ended)).toHaveLength(2);
    });
  });

  it('announces a death from hunger, and rolls nothing for the dead', () => {
    const hungry = run(tinyCampaign({ party: [{ ...wat, hitPoints: 1 }], rations: 0 }), TO_DAWN);
    const starve = { type: 'settle-starvation', isApplied: true } as const;
    const starved = runScripted(hungry, starve, { 'wat/Hunger': 2 });
    expect(told(starved).slice(-2)).toEqual(['Hunger and thirst: Wat took 2.', 'Wat died.']);
    expect(onScreen(starved)).toContain('Wat died.');
    const buried = run(hungry, { type: 'mark-dead', characterId: 'wat' });
    expect(run(buried, starve).journal).toEqual(buried.journal);
  });

  it('adds up hunger and thirst from different days', () => {
    const start = tinyCampaign({ party: [character()] });
    const starvation = ['d2', 'd8'].map((dice) => ({ dice, characterIds: ['ada'] }));
    const starve = { type: 'settle-starvation', isApplied: true } as const;
    const starved = runScripted(withPartyFields(start, { starvation }), starve, { 'ada/Hunger': 2 });
    expect(starved.characters.ada?.hitPoints).toBe(6);
  });

  it.each<Command>([
    { type: 'edit-character', characterId: 'wat', changes: { hitPoints: 0 } },
    { type: 'mark-dead', characterId: 'wat' },
  ])('journals a death by $type once', (command) => {
    expect(told(run(underRules(false), command)).filter((line) => line === 'Wat died.')).toHaveLength(1);
  });

  it('leaves a party with nobody on their feet where it is', () => {
    const start = boundFor(tinyCampaign(), south(8));
    const stopped = run({ ...start, characters: { ada: { ...character(), hitPoints: 0 } } }, TO_DAWN);
    expect([stopped.party.position.hex, stopped.party.today.stop?.reason]).toEqual([START, 'blocked']);
  });
});

describe('Time passes', () => {
  it('stops at a reminder, with the damage taken and the rest of the time kept', () => {
    const start = run(tinyCampaign(), remind(3));
    const stopped = pass(start, 10 * DAY, { wounds: [{ characterId: 'ada', damage: 2 }] });
    expect(stopped.minute).toBe(minuteAt(4, 7));
    expect(stopped.party.today).toMatchObject({ stop: { text: 'Reminder: Rent is due' }, stayEndsAt: minuteAt(11, 7) });
    expect(told(stopped).at(-1)).toBe('3 days passed. Ada took 2.');
    expect(pass(stopped, 7 * DAY).party.today.stayEndsAt).toBeUndefined();
  });

  describe('with real dice for the weather', () => {
    const start = run(tinyCampaign(), { type: 'change-travel', rollsWeather: true });
    const stay = passing(start, 5 * DAY, { note: 'The crypt', wounds: [{ characterId: 'ada', damage: 2 }] });
    const firstNight = dispatch(openSession(start).session, stay, 'people').session;
    let secondNight = firstNight;
    while (secondNight.campaign.today.day === 1) secondNight = answerPrompt(secondNight, {}).session;

    it.each([
      ['is cancelled', () => cancelPrompt(secondNight)],
      ['is cancelled after a restart', () => cancelPrompt(openSession(secondNight.campaign).session)],
      ['gives way to another roll', () => dispatch(secondNight, { type: 'roll-encounter' }, 'people')],
    ])('keeps the note, the damage and the rest of the time when a later prompt %s', (_, breakOff) => {
      const { campaign } = breakOff().session;
      expect(told(campaign).at(-1)).toBe('1 day passed. The crypt. Ada took 2.');
      expect([campaign.characters.ada?.hitPoints, campaign.party.today.stayEndsAt]).toEqual([8, minuteAt(6, 7)]);
    });

    it('does nothing when the first prompt is cancelled, and is undone in one step', () => {
      expect(cancelPrompt(firstNight).session.campaign).toEqual(start);
      expect(undo(secondNight).session.campaign).toEqual(start);
      expect(undo(cancelPrompt(secondNight).session).session.campaign).toEqual(start);
    });
  });

  it('stops when the larder runs out, and not again for the same want', () => {
    const stopped = pass(tinyCampaign({ rations: 2 }), 10 * DAY);
    expect([stopped.today.day, stopped.party.today.stop?.text]).toEqual([3, 'The last ration is eaten.']);
    const hungry = pass(stopped, 8 * DAY);
    expect([hungry.today.day, hungry.party.starvation[0]?.dice]).toEqual([11, '8d2']);
  });

  it('stops at the first hungry dawn of a party that began with nothing, and for a reminder after that', () => {
    const stopped = pass(run(tinyCampaign({ rations: 0 }), remind(4)), 10 * DAY);
    expect(stopped.today.day).toBe(2);
    expect(pass(stopped, 9 * DAY)).toMatchObject({
      today: { day: 5 },
      party: {
        today: {
          stop: { text: 'The larder is empty, and 1 went hungry. Reminder: Rent is due.' },
        },
      },
    });
  });

  it('lets 400 days pass as one step to undo', () => {
    const start = tinyCampaign({ rations: 500 });
    const { session } = dispatch(openSession(start).session, passing(start, 400 * DAY));
    expect([session.campaign.today.day, session.campaign.party.rations]).toEqual([401, 100]);
    expect(undo(session).session.campaign).toEqual(start);
  });

  it.each<[Partial<PassTime>, string]>([
    [{ minutes: 4000 * DAY, unit: 'days' }, 'At most 3,660 days can pass at once.'],
    [{ minutes: 90_000 * HOUR, unit: 'hours' }, 'At most 87,840 hours can pass at once.'],
    [{ minutes: Number.NaN }, 'Say how long, as a number.'],
    [{ wounds: [{ characterId: 'ada', damage: Number.NaN }] }, 'Damage to Ada is a whole number from 0 to 999.'],
  ])('refuses %j in the referee’s own terms', (input, reason) => {
    const start = tinyCampaign();
    expect(refusalOf(start, passing(start, 10, input))).toBe(reason);
  });

  it.each([
    [10, '10 minutes'],
    [60, '1 hour'],
    [90, '1 hour and 30 minutes'],
    [36 * HOUR, '1 day and 12 hours'],
    [400 * DAY, '400 days'],
  ])('words %i minutes as “%s”', (minutes, words) => {
    expect(durationText(minutes)).toBe(words);
  });
});

describe('a dawn that comes during', () => {
  const lateAtNight = pass(
    run(tinyCampaign({ party: [character({ maxHitPoints: 20, hitPoints: 10 })] }), remind(1)),
    DAY - 1,
  );
  const expectNewDay = ({ today, party }: Campaign) =>
    expect([today.day, party.rations, party.today.stop?.text]).toEqual([2, 99, 'Reminder: Rent is due']);

  it('a talk is kept at once, and its news outlasts the card', () => {
    const met = run(lateAtNight, { type: 'roll-encounter' });
    const encounterId = openEncounter(met)?.id ?? '';
    const talk = dispatch(openSession(met).session, { type: 'begin-talking', encounterId, minutes: 10 });
    expect(talk.events).toEqual([{ type: 'announced', text: 'Reminder: Rent is due' }]);
    expectNewDay(run(talk.session.campaign, { type: 'settle-encounter', encounterId, outcome: 'talked', minutes: 0 }));
  });

  it('a fight is kept when it ends, with its wounds', () => {
    const fighting = run(lateAtNight, { type: 'open-fight', creatureId: 'orc', count: 1, distanceYards: 0 });
    const fightId = lastFight(fighting).id;
    const ended = run(
      runScripted(fighting, { type: 'play-round', fightId }, { Attack: 1 }),
      { type: 'set-hit-points', fightId, combatantId: 'ada', memberNumber: 1, hitPoints: 4 },
      { type: 'end-fight', fightId },
    );
    expectNewDay(ended);
    expect(ended.characters.ada?.hitPoints).toBe(4);
  });

  it('the spoils is kept, with their experience', () => {
    const fighting = run(lateAtNight, { type: 'open-fight', creatureId: 'orc', count: 1, distanceYards: 0 });
    const fightId = lastFight(fighting).id;
    const ended = run(fighting, { type: 'end-fight', fightId });
    const spoils = { type: 'share-spoils', fightId, experience: 50, characterIds: ['ada'], loot: '' } as const;
    const [early, late] = [0, 30].map((minutes) => run(ended, { ...spoils, characterIds: ['ada'], minutes }));
    expectNewDay(late ?? ended);
    expect(late?.characters.ada).toEqual({ ...early?.characters.ada, hitPoints: 11 });
  });
});

describe('a day’s entry', () => {
  const firstDay = (campaign: Campaign) => dayEntries(campaign).map(describeEntry)[0];
  const forest = tinyCampaign({ terrainId: 'forest' });

  it.each([
    ['explore', /^Spent 10 hours exploring at 0507\./],
    ['forage', /^Spent 10 hours foraging at 0507\./],
    ['rest', /^Rested at 0507\./],
  ] as const)('under the order to %s says so', (given, words) => {
    expect(firstDay(run(forest, order(given), TO_DAWN))).toMatch(words);
  });

  it('does not call Time passes a rest, unless rest was ordered', () => {
    expect(firstDay(pass(forest, DAY))).toMatch(/^Stayed at 0507\./);
    expect(firstDay(pass(run(forest, order('bed-rest')), DAY))).toMatch(/^Rested at 0507\./);
  });
});

describe('the day goes by what was done, whatever the order at dawn:', () => {
  const bound = boundFor(tinyCampaign({ party: six }), south(16));
  const finding = (campaign: Campaign) => runScripted(campaign, TO_DAWN, { Foraging: 1 });

  it('16 miles at foraging pace feed everyone', () => {
    const camped = run(bound, order('forage'), ONE_WATCH, ONE_WATCH, ONE_WATCH, order('march'));
    expect(finding(camped).party.rations).toBe(100);
  });

  it('24 miles at full pace feed nobody', () => {
    expect(finding(run(bound, ONE_WATCH, ONE_WATCH, ONE_WATCH, order('forage'))).party.rations).toBe(94);
  });

  it('six hours in ten feed four of six', () => {
    const dawn = finding(run(bound, ONE_WATCH, order('forage')));
    expect(dawn.party.rations).toBe(98);
    expect(dayEntries(dawn)[0]?.remarks).toEqual(['Foraging found food for 4 (d6: 1).']);
  });

  it('three days underground eat three days’ food', () => {
    expect(pass(run(bound, order('forage')), 3 * DAY).party.rations).toBe(82);
  });

  it('a day in bed heals 3, and going to bed at night 1', () => {
    const hurt = tinyCampaign({ party: [character({ hitPoints: 1, maxHitPoints: 10 })] });
    const healed = (byDay: Order, byNight: Order) =>
      run(hurt, order(byDay), ONE_WATCH, ONE_WATCH, ONE_WATCH, order(byNight), TO_DAWN).characters.ada?.hitPoints;
    expect([healed('bed-rest', 'march'), healed('rest', 'bed-rest')]).toEqual([4, 2]);
  });
});

describe('an order to explore', () => {
  it('that is given in the evening is carried out next day', () => {
    // Twelve miles of plains take half of a ten-hour day.
    const explored = run(pass(tinyCampaign(), 11 * HOUR), order('explore'), TO_EVENT);
    expect(explored.minute).toBeCloseTo(minuteAt(2, 12));
    expect(explored.party.today.stop?.text).toMatch(/^Explored/);
  });

  it('stops a party that cannot move', () => {
    const laden = tinyCampaign({ party: [character({ unlistedPounds: 900 })] });
    expect(run(laden, order('explore'), TO_EVENT)).toMatchObject({
      today: { day: 1 },
      party: { today: { stop: { reason: 'blocked' } } },
    });
  });
});

describe('a check that is typed over', () => {
  const correct = (watch: number, shown: number) => ({ type: 'override-check', watch, shown }) as const;
  const start = boundFor(tinyCampaign({ terrainId: 'light-forest', checksEncounters: true }), south(16));
  const atEleven = [1, 2, 3, 4].reduce((campaign) => runScripted(campaign, ONE_WATCH, { 'Encounter check': 9 }), start);

  it('brings the card of its own hour and hex', () => {
    expect([atEleven.minute, atEleven.party.position.hex]).toEqual([minuteAt(1, 23), south(2)]);
    expect(openEncounter(run(atEleven, correct(2, 1)))).toMatchObject({
      minute: minuteAt(1, 17),
      tableId: atEleven.terrains['light-forest']?.tableIds.day,
    });
    expect(openEncounter(run(atEleven, correct(0, 1)))?.hex).toEqual(south(1));
  });

  it('has its fight in that hex too', () => {
    const met = run(atEleven, correct(0, 1));
    const fighting = run(met, { type: 'fight-encounter', encounterId: openEncounter(met)?.id ?? '' });
    const { id: fightId, name, where } = lastFight(fighting);
    expect([name.slice(-4), where]).toEqual(['0508', 'Light forest, hex 0508']);
    expect(run(fighting, { type: 'end-fight', fightId }).journal.at(-1)?.at?.hex).toEqual(south(1));
  });

  it('withdraws its own card on a miss, and no other', () => {
    const met = run(atEleven, correct(2, 1));
    expect(run(met, correct(2, 9))).toMatchObject({ encounters: {}, party: { today: { stop: null } } });
    const encounterId = openEncounter(met)?.id ?? '';
    const settled = run(met, { type: 'settle-encounter', encounterId, outcome: 'avoided', minutes: 0 });
    expect(openEncounter(run(settled, { type: 'roll-encounter' }, correct(2, 9)))).not.toBeNull();
    expect(openEncounter(run(settled, correct(2, 9), correct(2, 1)))).toBeNull();
  });

  it('withdraws a card that the app’s own die brought', () => {
    const met = runScripted(start, ONE_WATCH, { 'Encounter check': 1 });
    expect(openEncounter(met)).not.toBeNull();
    expect(openEncounter(run(met, correct(0, 9)))).toBeNull();
  });

  it('waits for the card on the table, so that its own is not lost', () => {
    expect(refusalOf(run(atEleven, correct(2, 1)), correct(1, 1))).toBe('Settle the encounter first.');
  });
});

describe('a day saved in format 1', () => {
  const saved = () => JSON.parse(readFileSync(fixturePath(1), 'utf8'));
  const opened = (raw: unknown) => readCampaign(JSON.stringify(raw), 'saved', ENGINE).campaign;

  it('keeps its morning’s foraging', () => {
    const raw = saved();
    raw.party.order = 'forage';
    expect([raw.minute, opened(raw).party.today.minutesSpent]).toEqual([minuteAt(7, 11) + 10, { forage: 250 }]);
  });

  it('opens with a clock that ran past dawn, and has the rest still to pass', () => {
    const campaign = opened({ ...saved(), minute: minuteAt(9, 10), waiting: null });
    expect([campaign.minute, campaign.today.day]).toEqual([minuteAt(8, 7) - 1, 7]);
    const encounterId = openEncounter(campaign).id;
    const parted = run(campaign, { type: 'settle-encounter', encounterId, outcome: 'talked', minutes: 10 });
    expect(parted).toMatchObject({ today: { day: 8 }, party: { today: { stayEndsAt: minuteAt(9, 10) } } });
  });

  it('opens after a day’s march has caught up only part of a long talk', () => {
    const raw = saved();
    for (const card of Object.values(raw.encounters)) Object.assign(card, { outcome: 'talked' });
    const campaign = opened({ ...raw, minute: minuteAt(9, 10), today: { ...raw.today, day: 8 } });
    expect(campaign).toMatchObject({ today: { day: 8 }, party: { today: { stayEndsAt: minuteAt(9, 10) } } });
  });

  it('is refused with a clock that no play explains', () => {
    expect(() => opened({ ...saved(), minute: minuteAt(90, 10) })).toThrow('is not in day 7');
  });

  it('can still withdraw the card of its last check', () => {
    const raw = saved();
    raw.today.checks = [{ terrainName: 'Hills', chance: 2, roll: { dice: 'd10', total: 1, isTyped: false } }];
    expect(openEncounter(opened(raw))).not.toBeNull();
    expect(openEncounter(run(opened(raw), { type: 'override-check', watch: 0, shown: 9 }))).toBeNull();
  });
});
