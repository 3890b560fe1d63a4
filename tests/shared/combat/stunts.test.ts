import { expect, it } from 'vitest';
import { act, eventsOf, hitPointsOf, waitingIds } from '../../support/plain-fight';
import type { Script } from '../../support/scripted-dice';
import { fighter, lastCheck, skirmish } from '../../support/skirmish';

it.each<[string, Script, string]>([
  ['attack', { Attack: 11 }, 'brought off'],
  ['attack', { Attack: 10 }, 'failed at'],
  ['dexterity', { Dexterity: 14 }, 'brought off'],
  ['dexterity', { Dexterity: 15 }, 'failed at'],
  ['save-death', { Save: 14 }, 'brought off'],
  ['save-death', { Save: 13 }, 'failed at'],
])('a stunt settled by %s on %j is %s, and the result is left to the referee', (test, script, verb) => {
  const context = skirmish({ party: [fighter({ abilities: { dexterity: 14 } })], script });
  act(context, 'ada', 'stunt', { targetIds: ['orc'], stunt: { name: 'sand in the eyes', test } });
  expect(eventsOf(context, 'happened')).toMatchObject([{ text: `Ada ${verb}: sand in the eyes` }]);
  expect([hitPointsOf(context, 'orc'), waitingIds(context)]).toEqual([[10], ['orc']]);
});

it('the referee’s modifier to a stunt changes the number needed', () => {
  const context = skirmish();
  act(context, 'ada', 'stunt', { targetIds: ['orc'], stunt: { name: 'leap', test: 'dexterity' }, bonus: -4 });
  expect(lastCheck(context)).toEqual([6]);
});

it('using an item needs no roll', () => {
  const context = skirmish();
  context.dice.requests.length = 0;
  act(context, 'ada', 'stunt', { targetIds: ['orc'], stunt: { name: 'drink a potion', test: 'none' } });
  expect([context.dice.requests, eventsOf(context, 'acted')]).toMatchObject([[], [{ text: 'did: drink a potion' }]]);
});
