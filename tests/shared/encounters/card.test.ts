import type { Campaign } from '@shared/model/campaign/campaign';
import type { Encounter, LineName } from '@shared/model/encounters/encounter';
import { openEncounter } from '@shared/model/encounters/encounter';
import type { Command } from '@shared/play/campaign/commands';
import { distanceYards, lineText, whoIsMet } from '@shared/rules/encounters/card';
import { describe, expect, it } from 'vitest';
import { minuteAt } from '../../support/journeys';
import { withPartyFields } from '../../support/parties';
import type { Script } from '../../support/scripted-dice';
import { creature } from '../../support/sheets';
import { lastFight, refusalOf, run, runScripted, tinyCampaign } from '../../support/tiny-campaign';

const creatures = [
  creature({ numberAppearing: '2d4', terrainIds: ['plains'], activity: 'day' }),
  creature({ id: 'bat', numberAppearing: '3d6', terrainIds: ['plains'], activity: 'night' }),
];

/** Five orcs, 90 yards off and uncertain, with nobody surprised, except as the script says. */
function meeting(script: Script = {}, { hour = 9, ruleSetId = 'defence-class' } = {}): Campaign {
  const campaign = { ...tinyCampaign({ creatures, settings: { ruleSetId } }), minute: minuteAt(1, hour) };
  const usual = { 'Number appearing': 5, Surprise: 6, Distance: 9, Reaction: 7 };
  // The first key that fits is used, so the script's own keys have to come first as well as win.
  return runScripted(campaign, { type: 'roll-encounter' }, { ...script, ...usual, ...script });
}

function cardOf(campaign: Campaign): Encounter {
  const encounter = openEncounter(campaign);
  if (!encounter) throw new Error('There is no card on the table.');
  return encounter;
}

const encounterId = cardOf(meeting()).id;

describe('an encounter card', () => {
  it('is rolled on the terrain’s table for the hour, with the creature’s number appearing', () => {
    const [byDay, byNight] = [meeting({}, { hour: 17 }), meeting({ 'Number appearing': 18 }, { hour: 21 })];
    expect([whoIsMet(byDay, cardOf(byDay)), whoIsMet(byNight, cardOf(byNight))]).toEqual(['5 orcs', '18 bats']);
  });

  it('numbers its hex as its fight does after a change of scale', () => {
    const wide = run(meeting(), { type: 'change-settings', scale: 'region' });
    expect(cardOf(wide).where).not.toBe(cardOf(meeting()).where);
    expect(lastFight(run(wide, { type: 'open-fight', creatureId: 'orc', count: 1, distanceYards: 0 })).where).toBe(
      cardOf(wide).where,
    );
  });

  it('is filed in the journal, with its fight, under the hex being entered', () => {
    const met = meeting();
    const { hex } = met.party.position;
    const toward = { q: hex.q + 1, r: hex.r };
    const between = withPartyFields(tinyCampaign({ creatures }), { position: { hex, step: { toward, miles: 2 } } });
    const fighting = run(run(between, { type: 'roll-encounter' }), { type: 'fight-encounter', encounterId });
    const ended = run(fighting, { type: 'end-fight', fightId: lastFight(fighting).id });
    const filed = ended.journal.filter(({ type }) => type === 'encounter' || type === 'fight');
    expect(filed.map(({ at }) => at?.hex)).toEqual([toward, toward]);
  });

  it('stays on the table while they talk, and a fight that follows has no surprise', () => {
    const met = meeting({ Surprise: 1 });
    const talking = run(met, { type: 'begin-talking', encounterId, minutes: 10 });
    expect([cardOf(talking).lines, talking.minute]).toEqual([cardOf(met).lines, met.minute + 10]);
    const surprised = (campaign: Campaign) =>
      lastFight(run(campaign, { type: 'fight-encounter', encounterId })).state.sides.map(
        ({ isSurprised }) => isSurprised,
      );
    const oneSided = run(met, { type: 'type-line', encounterId, line: 'partySurprise', shown: 9 });
    expect(surprised(oneSided)).toEqual([false, true]);
    expect(surprised(run(oneSided, { type: 'begin-talking', encounterId, minutes: 10 }))).toEqual([false, false]);
  });

  it('goes with the party to another map', () => {
    const met = meeting();
    const [map] = Object.values(met.maps);
    const twoMaps = { ...met, maps: { ...met.maps, other: { ...map, id: 'other' } } };
    const hex = { q: 1, r: 1 };
    expect(cardOf(run(twoMaps, { type: 'place-party', mapId: 'other', hex, scale: 'local' })).hex).toEqual(hex);
  });

  it('opens no fight by itself, even when they attack at once', () => {
    expect(meeting({ Reaction: 2 }).fights).toEqual({});
  });

  it.each([
    [[2], /at once/],
    [[3, 4, 5], /hostile/i],
    [[6, 7, 8], /uncertain/i],
    [[9, 10, 11], /leave.*offers/i],
    [[12], /friends/],
  ])('reads a reaction of %j as %s', (totals, words) => {
    for (const total of totals) expect(lineText(cardOf(meeting({ Reaction: total })), 'reaction')).toMatch(words);
  });

  it.each([
    ['defence-class', 'd10', 3],
    ['cyclopedia', 'd6', 2],
  ])('under %s has each side surprised on a %s of %i or less', (ruleSetId, dice, most) => {
    const { lines } = cardOf(meeting({ 'party/Surprise': most, Surprise: most + 1 }, { ruleSetId }));
    expect([lines.partySurprise, lines.foeSurprise]).toMatchObject([
      { dice, text: 'Surprised' },
      { dice, text: 'Alert' },
    ]);
  });

  it.each<[string, Script, number, string, number]>([
    ['by day', {}, 17, '90 yards', 90],
    ['at night', {}, 21, '90 feet', 30],
    ['when the party is surprised', { 'party/Surprise': 1 }, 9, '90 feet', 30],
    ['when the others are surprised', { 'referee/Surprise': 1 }, 9, '90 feet', 30],
  ])('reads a distance of 9 on 2d6 × 10, %s', (_, script, hour, text, yards) => {
    const card = cardOf(meeting(script, { hour }));
    expect([lineText(card, 'distance'), distanceYards(card)]).toEqual([text, yards]);
  });

  it('is the only one on the table', () => {
    expect(refusalOf(meeting(), { type: 'roll-encounter' })).toBe('Settle the encounter first.');
  });
});

describe.each<[line: LineName, shown: number, total: number, optionId: string, picked: string]>([
  ['creature', 20, 20, 'bat', 'Bats'],
  ['number', 8, 8, '40', '40'],
  ['partySurprise', 1, 1, 'surprised', 'Surprised'],
  ['foeSurprise', 1, 1, 'surprised', 'Surprised'],
  ['distance', 3, 3, '15', '15'],
  ['reaction', 2, 2, '12', 'Eager to be friends'],
])('the %s line', (line, shown, total, optionId, picked) => {
  it.each<[string, Command, object]>([
    ['rerolled', { type: 'reroll-line', encounterId, line }, { source: 'app' }],
    ['typed', { type: 'type-line', encounterId, line, shown }, { source: 'typed', total }],
    ['picked', { type: 'pick-line', encounterId, line, optionId }, { source: 'picked', text: picked }],
  ])('can be %s, leaving the others alone', (_, command, expected) => {
    const before = meeting({ Plains: 11 });
    const { lines } = cardOf(run(before, command));
    expect(lines).toEqual({ ...cardOf(before).lines, [line]: expect.objectContaining(expected) });
  });

  it('refuses a number that its dice cannot show', () => {
    expect(refusalOf(meeting(), { type: 'type-line', encounterId, line, shown: 21 })).toMatch(/shows \d+ to \d+/);
  });
});

describe('a changed card', () => {
  it('rerolls its number with the new creature’s dice', () => {
    const campaign = run(
      meeting(),
      { type: 'pick-line', encounterId, line: 'creature', optionId: 'bat' },
      { type: 'reroll-line', encounterId, line: 'number' },
    );
    expect(cardOf(campaign).lines.number.dice).toBe('3d6');
  });

  it('turns yards to feet when surprise is picked', () => {
    const campaign = run(meeting(), { type: 'pick-line', encounterId, line: 'foeSurprise', optionId: 'surprised' });
    expect(lineText(cardOf(campaign), 'distance')).toBe('90 feet');
  });

  it.each(['0', '2.5', 'many'])('cannot have "%s" creatures', (optionId) => {
    expect(refusalOf(meeting(), { type: 'pick-line', encounterId, line: 'number', optionId })).toContain(
      'whole number',
    );
  });
});

describe('settling an encounter', () => {
  it('writes it in the journal, and closes its lines', () => {
    const settled = run(meeting(), { type: 'settle-encounter', encounterId, outcome: 'avoided', minutes: 0 });
    expect(settled.journal).toMatchObject([{ type: 'encounter', who: '5 orcs', outcome: 'avoided' }]);
    expect(refusalOf(settled, { type: 'reroll-line', encounterId, line: 'number' })).toContain('already settled');
  });

  it('with a fight carries in the number, the distance and surprise', () => {
    const { state } = lastFight(run(meeting({ 'party/Surprise': 1 }), { type: 'fight-encounter', encounterId }));
    expect(state.sides.map(({ isSurprised }) => isSurprised)).toEqual([true, false]);
    expect(state.combatants.map(({ name, members, positionYards }) => [name, members.length, positionYards])).toEqual([
      ['Ada', 1, 0],
      ['Orcs', 5, 30],
    ]);
  });
});
