import { describe, expect, it } from 'vitest';
import { act, attack, eventsOf, playRound } from '../../../support/plain-fight';
import { type CharacterDetails, creature } from '../../../support/sheets';
import { fighter, neededBy, obstacle, skirmish } from '../../../support/skirmish';

describe('two weapons', () => {
  const weapons: CharacterDetails['weapons'] = ['long-sword', 'dagger'];
  const BOTH = { targetIds: ['orc'], attackId: 'two-weapons' };

  it('attack at −2 and −4, each with its own damage, and leave no hand for a shield', () => {
    const party = [fighter({ weapons, shieldId: 'heater' })];
    const context = skirmish({ party, script: { 'ada/Attack': 15, Damage: 1 } });
    act(context, 'ada', 'attack', BOTH);
    attack(context, 'orc', 'ada');
    expect([neededBy(context, 'ada'), neededBy(context, 'orc')]).toEqual([[13, 15], [9]]);
    expect(eventsOf(context, 'wounded').map(({ roll }) => roll?.dice)).toEqual(['1d12', '1d6']);
  });

  it('give the second weapon one blow a round, however many the first has', () => {
    const context = skirmish({ party: [fighter({ weapons, levels: { fighter: 13 } })] });
    act(context, 'ada', 'attack', BOTH);
    playRound(context);
    expect(neededBy(context, 'ada')).toEqual([1, 3, 1]);
  });
});

it.each<[string, CharacterDetails, (string | null)[]]>([
  ['one weapon and a free hand', {}, [null, 'needs a shield']],
  ['weapon and shield', { shieldId: 'buckler' }, ['needs a free hand', null]],
  ['a two-handed weapon', { weapons: ['two-handed-sword'], shieldId: 'kite' }, ['needs a free hand', 'needs a shield']],
])('%s: what stands in the way of the hand and the shield manoeuvres', (_, details, obstacles) => {
  const context = skirmish({ party: [fighter(details)] });
  expect([obstacle(context, 'ada', 'trip'), obstacle(context, 'ada', 'shield-push')]).toEqual(obstacles);
});

it.each([
  [false, 12],
  [true, 7],
])('an attack from behind (%s) is +2 and ignores the shield: against a heater an orc needs %i', (rear, needed) => {
  const context = skirmish({ party: [fighter({ shieldId: 'heater' })], order: ['orc'] });
  act(context, 'orc', 'attack', { targetIds: ['ada'], situations: { rear } });
  expect(neededBy(context, 'orc')).toEqual([needed]);
});

it.each([
  [false, 14],
  [true, 12],
])('a shot from behind (%s) ignores the shield: against a heater an orc needs %i', (isBehind, needed) => {
  const strikes = [{ name: 'arrow', count: 1, damage: '1d6', type: null }];
  const archer = creature({ routines: [{ name: 'Bow', strikes, rangeYards: [50, 100, 150] }] });
  const party = [fighter({ shieldId: 'heater' })];
  const context = skirmish({ party, foes: [{ creature: archer, yards: 40 }], order: ['orc'] });
  act(context, 'orc', 'attack', { targetIds: ['ada'], situations: { 'rear-shot': isBehind } });
  expect(neededBy(context, 'orc')).toEqual([needed]);
});
