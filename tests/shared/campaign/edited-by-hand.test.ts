import type { Campaign } from '@shared/campaign/campaign';
import { readCampaign } from '@shared/campaign/read-campaign';
import { openSession } from '@shared/campaign/session';
import { openEncounter } from '@shared/encounters/card';
import { expect, it } from 'vitest';
import { run, START, south, tinyCampaign } from '../../support/tiny-campaign';

const start = tinyCampaign();
const read = (campaign: object): Campaign => readCampaign(JSON.stringify(campaign), 'a.json').campaign;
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
  expect(() => read({ ...start, party: { ...start.party, position: { hex: START, step } } })).toThrow(
    'Set party.position.step to null',
  );
});

it('a reminder that is filed under another id is refused', () => {
  expect(() => read({ ...start, reminders: { a: { id: 'b', day: 3, text: 'Rent' } } })).toThrow(
    'In reminders, the record under "a" has the id "b"',
  );
});

it.each(['number', 'distance'] as const)('a card whose %s is in words is refused', (line) => {
  const met = structuredClone(run(start, { type: 'roll-encounter' }));
  Object.assign(openEncounter(met)?.lines[line] ?? {}, { text: 'twelve' });
  expect(() => read(met)).toThrow('have to be whole numbers');
});
