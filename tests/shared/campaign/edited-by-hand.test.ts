import { ENGINE } from '@node/campaigns/engine';
import { type Campaign, seenBy } from '@shared/model/campaign/campaign';
import { readCampaign } from '@shared/model/campaign/read-campaign';
import { openEncounter } from '@shared/model/encounters/encounter';
import { openSession } from '@shared/play/campaign/session';
import { describe, expect, it } from 'vitest';
import { withPartyFields } from '../../support/parties';
import { lastFight, run, START, south, tinyCampaign } from '../../support/tiny-campaign';

const start = tinyCampaign();
const read = (campaign: object): Campaign => readCampaign(JSON.stringify(campaign), 'a.json', ENGINE).campaign;
const hire = (name: string) => ({ type: 'add-character', name, hitPoints: 4 }) as const;

it('a nextId that is too low overwrites nothing', () => {
  const hired = run(read({ ...run(start, hire('Wat')), nextId: start.nextId }), hire('Hob'));
  expect(Object.values(hired.characters).map(({ name }) => name)).toEqual(['Ada', 'Wat', 'Hob']);
});

it.each([
  { type: 'remove-character', characterId: 'ada' },
  { type: 'add-map', name: 'Nowhere', land: {} },
  { type: 'no-such-command' },
])('a waiting $type is dropped on opening, and not carried out', (command) => {
  const { session } = openSession(read({ ...start, waiting: { command, answers: { rolls: {} } } }));
  expect(session.campaign).toEqual(start);
});

it.each([
  { toward: south(1), miles: 50 },
  { toward: south(2), miles: 1 },
])('a step of %j is refused', (step) => {
  expect(() => read(withPartyFields(start, { position: { hex: START, step } }))).toThrow(
    'Set parties.first-party.position.step to null',
  );
});

it('a reminder that is filed under another id is refused', () => {
  expect(() => read({ ...start, reminders: { a: { id: 'b', day: 3, text: 'Rent' } } })).toThrow(
    'In reminders, the record under "a" has the id "b"',
  );
});

it.each(['number', 'distance'] as const)('a card whose %s is in words is refused', (line) => {
  const met = seenBy(structuredClone(run(start, { type: 'roll-encounter' })));
  Object.assign(openEncounter(met)?.lines[line] ?? {}, { text: 'twelve' });
  expect(() => read(met)).toThrow('have to be whole numbers');
});

describe('a fight', () => {
  const opened = run(start, { type: 'open-fight', creatureId: 'orc', count: 2, distanceYards: 0 });
  const begun = run(opened, { type: 'begin-round', fightId: lastFight(opened).id });

  it.each([
    ['which is not one of its sides', (fight) => Object.assign(fight.combatants[1], { sideId: 'elves' })],
    ['who is not one of its combatants', (fight) => fight.combatants.pop()],
    ['two combatants with the id "ada"', (fight) => fight.combatants.push(fight.combatants[0])],
    ['with the same number', (fight) => Object.assign(fight.combatants[1].members[1], { number: 1 })],
    ['waits for nobody', (fight) => fight.steps.splice(0)],
  ])('is refused, naming the fault: %s', (reason, edit) => {
    const edited = structuredClone(begun);
    edit(lastFight(edited).state);
    expect(() => read(edited)).toThrow(reason);
  });
});

describe('a party that is moved', () => {
  const bound = run(start, { type: 'set-destination', hex: south(5), scale: 'local' });
  const moved = { position: { hex: south(9), step: null } };

  it('is refused while it keeps its journey', () => {
    expect(() => read(withPartyFields(bound, moved))).toThrow('Set parties.first-party.journey to null');
  });

  it('opens without it', () => {
    expect(read(withPartyFields(bound, { ...moved, journey: null })).party.position.hex).toEqual(south(9));
  });
});

describe('the clock', () => {
  it.each([
    [420 + 1440, 1],
    [420, 2],
    [100, 1],
  ])('is refused at minute %i of day %i', (minute, day) => {
    expect(() => read({ ...start, minute, today: { ...start.today, day } })).toThrow(`is not in day ${day}`);
  });

  it('can be moved with its day', () => {
    const moved = read({ ...start, minute: 420 + 8 * 1440, today: { ...start.today, day: 9 } });
    expect(run(moved, { type: 'travel', until: 'dawn' }).minute).toBe(420 + 9 * 1440);
  });

  it('is refused a day ahead, even with a card open', () => {
    const met = run(start, { type: 'roll-encounter' });
    expect(() => read({ ...met, minute: met.minute + 1440 })).toThrow('is not in day 1');
  });
});

it('a journal entry that was copied with its id is refused', () => {
  const note = { id: 4, type: 'note', minute: 420, text: 'Rain' };
  expect(() => read({ ...start, journal: [note, note] })).toThrow('In the journal, entry 2 needs a higher id');
});
