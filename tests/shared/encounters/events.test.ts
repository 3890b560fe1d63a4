import type { Campaign } from '@shared/model/campaign/campaign';
import { openEncounter } from '@shared/model/encounters/encounter';
import type { Command } from '@shared/play/campaign/commands';
import { lineText, promptTexts, shownLines, whoIsMet } from '@shared/rules/encounters/card';
import { describeEntry } from '@shared/views/journal/describe-entry';
import { describe, expect, it } from 'vitest';
import { minuteAt } from '../../support/journeys';
import type { Script } from '../../support/scripted-dice';
import { creature } from '../../support/sheets';
import {
  type CampaignSetting,
  lastFight,
  refusalOf,
  run,
  runScripted,
  START,
  south,
  tinyCampaign,
} from '../../support/tiny-campaign';

const list = (name: string, ...texts: string[]) => ({
  name,
  dice: `d${texts.length}`,
  rows: texts.map((text, index) => ({ min: index + 1, max: index + 1, text })),
});

const tables = [
  list(
    'General',
    'Creatures: [local creatures]',
    'Tracks: [local traces] [Age]',
    'Travellers: [Folk] [Errand]',
    'A find: [Thing] [Age]',
    'A thread: [plot thread]',
    '1 ogre and 3 orcs',
  ),
  list('Age', 'fresh', 'old'),
  list('Folk', '{2 ogres} with {4 orcs}', 'a tinker'),
  list('Errand', 'trade', 'war'),
  list('Thing', 'a ring', 'a key'),
  list('Ideas', 'A debt falls due', 'A well runs dry'),
  list('By road', 'A milestone', 'A toll'),
];

function prepared(setting: CampaignSetting = {}): Campaign {
  const creatures = [creature({ numberAppearing: '2d4', terrainIds: ['plains', 'scrub'] }), creature({ id: 'ogre' })];
  const start = { ...tinyCampaign({ creatures, ...setting }), minute: minuteAt(1, 9) };
  return run(
    start,
    { type: 'import', name: 'x', tables, creatures: [], maps: [], sameNames: 'keep-both', linksBareNames: true },
    { type: 'assign-table', job: { role: 'general-day' }, tableId: 'table-1' },
    { type: 'assign-table', job: { role: 'new-plot-thread' }, tableId: 'table-6' },
    { type: 'assign-table', job: { role: 'general-road' }, tableId: 'table-7' },
  );
}

const usual = { 'Number appearing': 5, Surprise: 6, Age: 2, Thing: 1, Errand: 1, Folk: 1, Ideas: 2, Visibility: 7 };
const rolled = (script: Script, campaign = prepared()) =>
  runScripted(campaign, { type: 'roll-encounter' }, { ...script, ...usual, ...script });
const cardOf = (campaign: Campaign) => openEncounter(campaign);
const summary = (campaign: Campaign) => [whoIsMet(campaign, cardOf(campaign)), ...promptTexts(cardOf(campaign))];

function on(campaign: Campaign, command: object, script: Script = {}): Campaign {
  return runScripted(campaign, { encounterId: cardOf(campaign).id, ...command } as Command, script);
}
const settled = (campaign: Campaign, outcome = 'noted') =>
  on(campaign, { type: 'settle-encounter', outcome, minutes: 0 });

describe('the general table', () => {
  it.each([
    [1, ['5 orcs'], 11],
    [2, ['Signs of 5 orcs', 'Old'], 4],
    [3, ['2 ogres', 'Trade'], 12],
    [4, ['A find', 'A ring', 'Old'], 3],
    [6, ['1 ogre'], 11],
  ])('on a %i gives %j, on %i lines', (General, words, lines) => {
    const campaign = rolled({ General, ...(General === 3 || General === 6 ? { 'Number appearing': [] } : {}) });
    expect([summary(campaign), shownLines(cardOf(campaign)).length]).toEqual([words, lines]);
  });

  it('has its own table on a road, and the day’s stands in for a missing one by night', () => {
    const road = prepared({ paths: [{ kind: 'road', hexes: [START, south(1)] }] });
    expect(summary(rolled({ 'By road': 2 }, road))).toEqual(['A toll']);
    expect(summary(rolled({ General: 4 }, { ...road, minute: minuteAt(1, 23) }))[0]).toBe('A find');
  });

  it('lets one prompt be typed, picked or reworded alone', () => {
    const find = rolled({ General: 4 });
    expect(summary(on(find, { type: 'type-line', line: 'prompt1', shown: 2 }))).toEqual(['A find', 'A key', 'Old']);
    expect(summary(on(find, { type: 'pick-line', line: 'prompt2', optionId: '1' }))).toEqual([
      'A find',
      'A ring',
      'Fresh',
    ]);
    expect(summary(on(find, { type: 'reword-line', line: 'prompt1', text: 'A hat' }))).toEqual([
      'A find',
      'A hat',
      'Old',
    ]);
  });

  it('keeps the creatures and their area while the event is changed and changed back', () => {
    const meeting = rolled({ General: 1 });
    const find = on(meeting, { type: 'pick-line', line: 'event', optionId: '4' });
    expect(refusalOf(find, { type: 'fight-encounter', encounterId: cardOf(find).id })).toBe('Nobody is here.');
    const { event: _event, ...lines } = cardOf(on(find, { type: 'pick-line', line: 'event', optionId: '1' })).lines;
    expect({ ...lines, event: cardOf(meeting).lines.event }).toEqual(cardOf(meeting).lines);
  });

  it('is passed over when the referee names the table to meet from', () => {
    const met = runScripted(prepared(), { type: 'meet-from-table', tableId: 'table-3' }, usual);
    const { combatants } = lastFight(on(met, { type: 'fight-encounter' })).state;
    expect(combatants.map(({ name, members }) => `${members.length} ${name}`)).toEqual(['1 Ada', '2 Ogres', '4 Orcs']);
  });

  it('turns tracks into a meeting with those that left them', () => {
    expect(summary(on(rolled({ General: 2 }), { type: 'make-meeting' }))).toEqual(['5 orcs', 'Old']);
  });

  it('brings every kind of creature in a row into the fight', () => {
    const { state } = lastFight(on(rolled({ General: 3 }), { type: 'fight-encounter' }));
    expect(state.combatants.map(({ name, members }) => `${members.length} ${name}`)).toEqual([
      '1 Ada',
      '2 Ogres',
      '4 Orcs',
    ]);
  });

  it('writes the prompts in the journal', () => {
    expect(describeEntry(settled(rolled({ General: 4 })).journal.at(-1))).toBe(
      'Plains, hex 0507: A find. A ring. Old.',
    );
  });
});

describe('plot threads', () => {
  const withThreads = run(
    prepared(),
    { type: 'add-thread', text: 'Closed' },
    { type: 'add-thread', text: 'The bell' },
    { type: 'edit-thread', threadId: 'thread-8', changes: { isOpen: false } },
  );

  it('are drawn no more once they are deleted', () => {
    const rope = run(
      withThreads,
      { type: 'add-thread', text: 'The rope' },
      { type: 'delete-thread', threadId: 'thread-9' },
    );
    expect(Object.values(rope.threads).map(({ text }) => text)).toEqual(['Closed', 'The rope']);
    expect(summary(rolled({ General: 5, Thread: 1 }, rope))).toEqual(['A thread', 'The rope']);
  });

  it('are drawn from the open ones', () => {
    const drawn = rolled({ General: 5, Thread: 1 }, withThreads);
    expect([cardOf(drawn).lines.prompt1?.dice, summary(drawn)]).toEqual(['d2', ['A thread', 'The bell']]);
    expect(Object.values(settled(drawn).threads).map(({ lastDrawnAt }) => lastDrawnAt)).toEqual([null, minuteAt(1, 9)]);
  });

  it('gain a new one, unless it is dismissed', () => {
    const proposed = rolled({ General: 5, Thread: 2 }, withThreads);
    expect(Object.values(settled(proposed).threads).at(-1)).toMatchObject({ text: 'A well runs dry', isOpen: true });
    expect(settled(proposed, 'dismissed').threads).toEqual(withThreads.threads);
  });
});

describe('distance', () => {
  it.each<[string, string, Script, string, string]>([
    ['terrain', 'plains', { Distance: 30 }, '5d10x10', '300 feet'],
    ['terrain', 'scrub', { Distance: 20 }, '2d12x10', '200 feet'],
    ['terrain', 'plains', { 'party/Surprise': 1, Distance: 20 }, '4d6', '20 feet'],
    ['terrain', 'plains', { Surprise: 1, Distance: 9 }, '3d6', '9 feet'],
    ['terrain', 'plains', { Visibility: 3, Distance: 30 }, '6d6', '30 feet'],
    ['light', 'plains', { Distance: 14 }, '4d6x10', '140 yards'],
    ['light', 'plains', { Surprise: 1, Distance: 3 }, 'd4x10', '30 yards'],
  ])('by %s in %s with %j is %s', (distanceMethod, terrainId, script, dice, text) => {
    const card = cardOf(
      rolled({ General: 1, ...script }, prepared({ terrainId, settings: { distanceMethod } as never })),
    );
    expect([card.lines.distance?.dice, lineText(card, 'distance')]).toEqual([dice, text]);
  });

  it('follows an edit to its table', () => {
    const edited = run(prepared(), {
      type: 'type-cells',
      tableId: 'encounter-distance',
      row: 0,
      cells: [{ text: 'A mere 5 feet' }],
    });
    expect(lineText(cardOf(rolled({ General: 1, Distance: 2 }, edited)), 'distance')).toBe('5 feet');
  });
});

describe('creatures that are kept', () => {
  const bandOf = (campaign: Campaign) => Object.values(campaign.bands)[0];

  /** Five orcs of 6 hit points: one is killed, and one left with 2. */
  function afterSkirmish(card: Campaign): Campaign {
    const fighting = on(card, { type: 'fight-encounter' }, { 'Hit points': 6 });
    const record = structuredClone(lastFight(fighting));
    Object.assign(record.state.combatants[1].members[0], { hitPoints: 0, state: 'dead' });
    record.state.combatants[1].members[1].hitPoints = 2;
    return run({ ...fighting, fights: { [record.id]: record } }, { type: 'end-fight', fightId: record.id });
  }

  it('as a lair are on the map, and are the creatures of that hex', () => {
    const kept = settled(on(rolled({ General: 1 }), { type: 'keep-encounter', asLair: true }), 'avoided');
    expect(Object.values(kept.maps['first-map'].places)).toMatchObject([
      { kind: 'lair', hex: START, secrecy: 'hidden' },
    ]);
    const again = rolled({ General: 1, 'Number appearing': 8 }, kept);
    expect([summary(again), lineText(cardOf(again), 'creature')]).toEqual([['5 orcs'], 'The orcs of 6-mile hex 0507']);
    const away = run(kept, { type: 'place-party', hex: south(3), scale: 'local' });
    expect(summary(rolled({ General: 1, 'Number appearing': 8 }, away))).toEqual(['8 orcs']);
  });

  it.each(['before', 'after'])('%s a fight come back with their wounds and a grudge', (when) => {
    const card = rolled({ General: 1 });
    const fought = afterSkirmish(when === 'before' ? on(card, { type: 'keep-encounter', asLair: false }) : card);
    const kept =
      when === 'before' ? fought : run(fought, { type: 'remember-survivors', fightId: lastFight(fought).id });
    expect(bandOf(kept)).toMatchObject({ count: 4, reaction: -2, grudge: 'The party killed 1 of them on day 1.' });

    const met = runScripted(kept, { type: 'meet-band', bandId: bandOf(kept).id }, { Reaction: 3 });
    expect(cardOf(met).lines.reaction).toMatchObject({ total: 1, text: 'Attack at once' });
    const orcs = lastFight(on(met, { type: 'fight-encounter' })).state.combatants[1];
    expect(orcs.members.map(({ hitPoints, maxHitPoints }) => `${hitPoints}/${maxHitPoints}`)).toEqual([
      '2/6',
      '6/6',
      '6/6',
      '6/6',
    ]);
  });

  it('can be healed, which does not bring back their dead', () => {
    const fought = afterSkirmish(on(rolled({ General: 1 }), { type: 'keep-encounter', asLair: false }));
    const hitPointsIn = (campaign: Campaign) => bandOf(campaign).members.map(({ hitPoints }) => hitPoints);
    const healed = run(fought, { type: 'heal-band', bandId: bandOf(fought).id });
    expect([hitPointsIn(fought), hitPointsIn(healed), bandOf(healed).count]).toEqual([[2, 6, 6, 6], [6, 6, 6, 6], 4]);
  });

  it('who stay away from a fight keep their wounds', () => {
    const fought = afterSkirmish(on(rolled({ General: 1 }), { type: 'keep-encounter', asLair: false }));
    const members = [6, 5, 2, 1].map((hitPoints) => ({ hitPoints, maxHitPoints: 6 }));
    const band = { ...bandOf(fought), members };
    const met = run({ ...fought, bands: { [band.id]: band } }, { type: 'meet-band', bandId: band.id });
    const two = on(on(met, { type: 'pick-line', line: 'number', optionId: '2' }), { type: 'fight-encounter' });
    expect(bandOf(run(two, { type: 'end-fight', fightId: lastFight(two).id }))).toMatchObject({ count: 4, members });
  });

  it('leave treasure, whose coins are counted', () => {
    const fought = afterSkirmish(rolled({ General: 1 }));
    const fightId = lastFight(fought).id;
    const found = runScripted(fought, { type: 'roll-treasure', fightId, tableId: 'table-5' }, { Thing: 2 });
    expect(lastFight(found).treasure).toBe('A key');
    const loot = '1,200 sp, 30 gp and a ring worth 50 gp; 5gp';
    const shared = run(found, {
      type: 'share-spoils',
      fightId,
      experience: 10,
      characterIds: ['ada'],
      loot,
      isPacked: true,
      minutes: 0,
    });
    expect(Object.values(shared.piles)[0]?.goods.purse).toEqual({
      copper: 0,
      silver: 1200,
      electrum: 0,
      gold: 35,
      platinum: 0,
    });
  });
});
