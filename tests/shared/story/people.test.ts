import rawNames from '@assets/content/names.json';
import { builtInContent, builtInSample } from '@node/campaigns/built-in-content';
import { campaignSchema } from '@shared/model/campaign/campaign';
import { openEncounter } from '@shared/model/encounters/encounter';
import { namesSchema } from '@shared/model/story/people';
import { sampleCampaign } from '@shared/play/campaign/sample-campaign';
import { namesFor } from '@shared/rules/story/people';
import { readRumours } from '@shared/rules/story/rumour-lines';
import { deletionNotice } from '@shared/views/bestiary/creatures';
import { shownCard } from '@shared/views/encounters/card';
import { describeEntry } from '@shared/views/journal/describe-entry';
import { playersView } from '@shared/views/players/players-view';
import { chosenPlace, placeEntries } from '@shared/views/sites/places';
import { listedBands } from '@shared/views/story/bands';
import { hasStrays, NOWHERE, pageOf, peopleAt, placeHere, rumoursAt, shownPerson } from '@shared/views/story/people';
import { describe, expect, it } from 'vitest';
import { character } from '../../support/sheets';
import { run, runScripted, START, south, tinyCampaign } from '../../support/tiny-campaign';
import { TrackedFight } from '../../support/tracked-fight';

const names = namesSchema.parse(rawNames);
const empty = tinyCampaign({
  party: [character({ hitPoints: 900, maxHitPoints: 900 })],
  places: [
    { name: 'Ottersby', kind: 'town', hex: START },
    { name: 'Farby', kind: 'village', hex: south(3) },
  ],
});
const { mapId } = empty.party;
const [place, farby] = ['place-0', 'place-1'].map((placeId) => ({ mapId, placeId }));
const [creatureId] = Object.keys(empty.creatures);
const first = (records) => Object.values(records)[0];
const lastEntry = ({ journal }) => describeEntry(journal.at(-1));
const edit = (campaign, changes) =>
  run(campaign, { type: 'edit-person', personId: first(campaign.people).id, changes });
const onCard = (campaign, command, script = {}) =>
  runScripted(campaign, { encounterId: openEncounter(campaign).id, ...command }, script);

const town = run(empty, { type: 'add-person', name: ' Hob ', place });
const personId = first(town.people).id;
const armed = edit(town, { creatureId });

function foughtOut(campaign) {
  const { id: fightId } = first(campaign.fights);
  let now = campaign;
  while (!now.fights[fightId].state.outcome) now = run(now, { type: 'play-round', fightId });
  return now;
}

describe('a person', () => {
  it('needs a name and nothing else', () => {
    expect(peopleAt(town, place)).toMatchObject([{ person: { name: 'Hob', attitude: 'neutral' } }]);
    expect(peopleAt(town, farby)).toEqual([]);
    expect(() => run(empty, { type: 'add-person', name: '  ' })).toThrow('Give it a name.');
    expect(() => edit(town, { place: { mapId, placeId: 'gone' } })).toThrow('no longer on the map');
  });

  it('keeps the time of the first meeting', () => {
    const met = edit(town, { isMet: true });
    expect(first(edit({ ...met, minute: met.minute + 60 }, { isMet: true }).people).metAt).toBe(town.minute);
    expect(first(edit(met, { isMet: false }).people)).not.toHaveProperty('metAt');
  });

  it('is met on a card with their attitude on the roll, unless it is dismissed', () => {
    expect(() => run(town, { type: 'meet-person', personId })).toThrow('Give Hob a stat block first.');
    const card = runScripted(edit(armed, { attitude: 'friendly' }), { type: 'meet-person', personId }, { Reaction: 7 });
    expect(openEncounter(card).lines).toMatchObject({ number: { amount: 1 }, reaction: { dice: '2d6+2', total: 9 } });
    expect(openEncounter(card).lines.foeSurprise).toMatchObject({ source: 'picked', text: 'Alert' });
    const settle = (outcome) => onCard(card, { type: 'settle-encounter', outcome, minutes: 0 });
    expect(first(settle('dismissed').people).metAt).toBeUndefined();
    expect(first(settle('talked').people).metAt).toBe(town.minute);
    expect(lastEntry(settle('talked'))).toContain('Hob (1 orc)');
    expect(listedBands(settle('talked'))).toEqual([]);
  });

  it('stays slain, under any name or stat block', () => {
    const after = foughtOut(run(armed, { type: 'fight-person', personId }));
    expect(first(after.fights).name).toBe('Hob');
    const renamed = edit(edit(after, { name: 'Old Hob', creatureId: null }), { creatureId });
    expect(shownPerson(renamed, first(renamed.people))).toMatchObject({ isSlain: true, met: 'Met on day 1' });
    expect(first(renamed.bands).name).toBe('Old Hob');
    expect(() => run(renamed, { type: 'meet-person', personId })).toThrow('Old Hob has been slain.');
    expect(Object.keys(run(renamed, { type: 'delete-person', personId }).bands)).toEqual([]);
  });

  it('comes in numbers as a faction, which no fight wipes out', () => {
    const faction = edit(armed, { isFaction: true, attitude: 'hostile' });
    const card = runScripted(faction, { type: 'meet-person', personId }, { 'Number appearing': 5 });
    expect(shownCard(card)).toMatchObject({ title: '5 orcs', person: { name: 'Hob' } });
    expect(openEncounter(card).lines.reaction.dice).toMatch(/^2d6[-−]4$/);
    const fight = runScripted(faction, { type: 'fight-person', personId }, { Number: 3 });
    expect(first(fight.fights).state.combatants.at(-1).members).toHaveLength(3);
    expect(Object.keys(fight.bands)).toEqual([]);
  });
});

describe('keeping someone from a card', () => {
  const cardOf = (count, reaction = 7) =>
    runScripted(empty, { type: 'roll-encounter' }, { 'Number appearing': count, Reaction: reaction });
  const keep = (campaign) => onCard(campaign, { type: 'keep-person', names }, { 'Their name': 2 });

  it.each([
    [2, 'hostile'],
    [5, 'hostile'],
    [6, 'wary'],
    [9, 'neutral'],
    [12, 'friendly'],
  ])('makes a reaction of %i %s', (reaction, attitude) => {
    expect(first(keep(cardOf(4, reaction)).people)).toMatchObject({
      name: names.wild[1],
      attitude,
      creatureId,
      place,
    });
  });

  it('follows a reaction that is then picked, and keeps nobody twice', () => {
    const kept = onCard(keep(cardOf(4)), { type: 'pick-line', line: 'reaction', optionId: '12' });
    expect(first(kept.people).attitude).toBe('friendly');
    expect(openEncounter(kept).lines.reaction.dice).toBe('2d6');
    expect(() => keep(kept)).toThrow('is kept already');
  });

  it('knows that one who was alone has died in the fight that follows', () => {
    const alone = onCard(cardOf(4), { type: 'pick-line', line: 'number', optionId: '1' });
    const after = foughtOut(onCard(edit(keep(alone), { name: 'Grub' }), { type: 'fight-encounter' }));
    expect(peopleAt(after, place)).toMatchObject([{ person: { name: 'Grub' }, isSlain: true }]);
  });

  it('counts them as met only when the card is settled, and not by slipping past', () => {
    const metAt = (outcome) =>
      first(onCard(keep(cardOf(4)), { type: 'settle-encounter', outcome, minutes: 0 }).people).metAt;
    expect(['talked', 'avoided', 'dismissed'].map(metAt)).toEqual([empty.minute, undefined, undefined]);
  });

  it('knows that one of a crowd has died when all of them have, and is otherwise told', () => {
    const four = onCard(cardOf(4), { type: 'pick-line', line: 'number', optionId: '4' });
    const begun = onCard(keep(four), { type: 'fight-encounter' });
    const { id: fightId, state } = first(begun.fights);
    const isSlainAfter = (dead) => {
      const fight = new TrackedFight(begun);
      fight.begin().hurt(state.combatants.at(-1).id, 30, dead);
      if (!first(fight.campaign.fights).state.outcome) fight.send({ type: 'end-fight', fightId });
      return peopleAt(fight.campaign, place)[0].isSlain;
    };
    expect([3, 4].map(isSlainAfter)).toEqual([false, true]);
    expect(peopleAt(run(armed, { type: 'slay-person', personId }), place)[0].isSlain).toBe(true);
    expect(() => run(town, { type: 'slay-person', personId })).toThrow('Give Hob a stat block first.');
  });

  it('leaves a band its own name', () => {
    const kept = keep(onCard(cardOf(4), { type: 'keep-encounter', asLair: false }));
    expect(first(kept.bands).name).toMatch(/^The orcs of/);
    expect(first(kept.people).line).toMatch(/^Orc, one of the orcs of/);
  });

  it('proposes a name that suits and is not in use', () => {
    const bestiary = (id) => builtInContent().creatures.find((each) => each.id === id);
    const world = edit(town, { name: names.folk[0] });
    expect(namesFor(world, names, bestiary('pedlar'))).toEqual(names.folk.slice(1));
    for (const id of ['goblin', 'wolf']) expect(namesFor(world, names, bestiary(id))).toEqual(names.wild);
  });
});

describe('rumours', () => {
  const gossip = run(town, { type: 'add-rumours', place, text: 'One\nTwo (F)\nThree' });
  const tell = (campaign, face) => runScripted(campaign, { type: 'tell-rumour', place }, { Rumour: face });
  const rumourId = first(gossip.rumours).id;

  it('are read one a line, without their numbers', () => {
    const pasted = '1. Gold (true)\r\n\n- (F) Ghosts\n4-5\tWolves. (False)\n3 ogres sleep\n1.5 miles off (far)\n(F)';
    expect(readRumours(pasted)).toEqual([
      { text: 'Gold', isTrue: true },
      { text: 'Ghosts', isTrue: false },
      { text: 'Wolves.', isTrue: false },
      { text: '3 ogres sleep', isTrue: true },
      { text: '1.5 miles off (far)', isTrue: true },
    ]);
    expect(() => run(town, { type: 'add-rumours', place, text: ' \n' })).toThrow('Say what the rumour is.');
  });

  it('are told by the die, once each, and the journal does not say which are true', () => {
    const once = tell(gossip, 2);
    expect(lastEntry(once)).toBe('Heard at Ottersby: “Two”');
    expect(rumoursAt(once, place).map(({ face }) => face)).toEqual([1, null, 2]);
    expect(lastEntry(tell(once, 2))).toContain('Three');
    expect(() => tell(tell(tell(once, 2), []), [])).toThrow('no rumour left');
    expect(() => run(gossip, { type: 'tell-rumour', place: farby })).toThrow('no rumour left');
  });

  it('are journalled in their words, without the marks of a link', () => {
    const linked = run(town, { type: 'add-rumours', place, text: 'Ask [Hob] first' });
    expect(lastEntry(tell(linked, []))).toBe('Heard at Ottersby: “Ask Hob first”');
  });

  it('can all be told when there are 66, which is no d66', () => {
    const text = Array.from({ length: 66 }, (_, index) => `Tale ${index + 1}`).join('\n');
    expect(lastEntry(tell(run(town, { type: 'add-rumours', place, text }), 7))).toContain('Tale 7”');
  });

  it('become one thread, which the players know only in the words that they heard', () => {
    const followed = run(gossip, { type: 'follow-rumour', rumourId });
    const told = { type: 'edit-rumour', rumourId, changes: { isTold: true } } as const;
    const { id: threadId, isKnown } = first(followed.threads);
    expect(isKnown).toBeUndefined();
    expect(first(run(followed, told).threads)).toMatchObject({ text: 'One', isKnown: true });
    const reworded = run(followed, { type: 'edit-thread', threadId, changes: { text: 'One: Hob did it' } }, told);
    expect(first(reworded.threads).isKnown).toBeUndefined();
    expect(() => run(followed, { type: 'follow-rumour', rumourId })).toThrow('a thread already');
    expect(rumoursAt(run(followed, { type: 'delete-rumour', rumourId }), place)).toHaveLength(2);
  });

  it('outlast their place, as its people do', () => {
    expect([hasStrays(gossip), placeHere(gossip).folk]).toEqual([false, '1 person, 3 rumours to tell']);
    const after = run(gossip, { type: 'delete-place', ...place });
    expect([rumoursAt(after, null).length, pageOf(after, first(after.people))]).toEqual([3, NOWHERE]);
    expect(rumoursAt(run(after, { type: 'edit-rumour', rumourId, changes: { place: farby } }), farby)).toHaveLength(1);
  });
});

it('says whose stat block a deleted creature was', () => {
  expect(deletionNotice(armed, armed.creatures[creatureId])).toContain('It was the stat block of Hob.');
  expect(first(run(armed, { type: 'delete-creature', creatureId }).people)).not.toHaveProperty('creatureId');
});

it('opens the town, of several places in the party’s hex', () => {
  const crowded = tinyCampaign({
    places: [
      { name: 'Alder Bridge', kind: 'bridge', hex: START },
      { name: 'Bear’s den', kind: 'lair', hex: START },
      { name: 'Ottersby', kind: 'town', hex: START },
    ],
  });
  expect(chosenPlace(crowded, placeEntries(crowded), null).name).toBe('Ottersby');
  expect(placeHere(crowded).name).toBe('Ottersby');
});

describe('the sample', () => {
  const sample = sampleCampaign({ seed: 1 }, builtInContent(), builtInSample());

  it('has people and rumours whose places and stat blocks are there', () => {
    expect(campaignSchema.safeParse(sample).error).toBeUndefined();
    expect([hasStrays(sample), placeHere(sample).name]).toEqual([false, 'Maddern Cross']);
    expect(
      Object.values(sample.people).filter((each) => each.creatureId && !sample.creatures[each.creatureId]),
    ).toEqual([]);
    expect(Object.values(sample.threads).filter(({ clock }) => clock)).toHaveLength(1);
  });

  it('shows none of them in the players’ window', () => {
    expect(playersView(run({ ...sample, people: {}, rumours: {} }))).toEqual(playersView(sample));
  });
});
