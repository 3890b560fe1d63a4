import type { Campaign } from '@shared/model/campaign/campaign';
import type { Role } from '@shared/model/chase/chase';
import { modifiersOf } from '@shared/rules/chase/factors';
import { oddsOf } from '@shared/rules/chase/methods';
import { lightenings } from '@shared/rules/chase/runners';
import { expect, test } from 'vitest';
import { character } from '../../support/sheets';
import { refusalOf, run } from '../../support/tiny-campaign';
import { chaseOf, fightId, first, pursuitIn, rolled, rowOf, stateOf } from './chases';

function modifiers(campaign: Campaign, role: Role): [string, number][] {
  return modifiersOf(stateOf(campaign), pursuitIn(campaign), role).map(({ label, value }) => [label, value]);
}

test.each([
  [12, [], []],
  [14, [], []],
  [15, [['Faster', 1]], []],
  [18, [['Faster', 2]], []],
  [7, [], [['Faster', 1]]],
])('the faster side gains +1 for each full 3 MV: %i after 12', (walk, pursuers, quarry) => {
  const campaign = chaseOf({ foe: { movement: { walk } } });
  expect([modifiers(campaign, 'pursuers'), modifiers(campaign, 'quarry')]).toEqual([pursuers, quarry]);
});

test('a thinking native knows the ground, for +2', () => {
  const campaign = chaseOf({ foe: { terrainIds: ['plains'], intelligence: 'low' } });
  expect(modifiers(campaign, 'pursuers')).toEqual([['Knows the ground', 2]]);
});

test('a native beast, or an elf in a forest, is adapted, for +2', () => {
  const foe = { terrainIds: ['forest'], intelligence: 'animal' as const };
  const campaign = chaseOf({ foe, terrainId: 'forest', party: [character({ race: 'elf' })] });
  expect(modifiers(campaign, 'pursuers')).toEqual([['Adapted to the terrain', 2]]);
  expect(modifiers(campaign, 'quarry')).toEqual([['Adapted to the terrain', 2]]);
});

test.each([
  [[15], []],
  [[16], [['Exceptionally agile', 1]]],
  [[18, 15], []],
])('agility is +1 when everyone has Dexterity 16: %j', (scores, expected) => {
  const party = scores.map((dexterity) => character({ id: `dex-${dexterity}`, abilities: { dexterity } }));
  expect(modifiers(chaseOf({ party }), 'quarry')).toEqual(expected);
});

test('acrobatics is a useful skill, for +1', () => {
  const campaign = chaseOf({ party: [character({ proficiencies: ['Acrobatics'] })] });
  expect(modifiers(campaign, 'quarry')).toEqual([['A useful skill', 1]]);
});

test('a toggle and the referee’s own modifier change the odds and the roll', () => {
  const plain = chaseOf({ options: { checksStamina: false } });
  const knowing = run(plain, {
    type: 'switch-chase-factor',
    ...first,
    role: 'pursuers',
    factorId: 'ground',
    isOn: true,
  });
  expect(oddsOf(stateOf(knowing), pursuitIn(knowing)).caught.toFixed(4)).toBe('0.8816');
  expect(pursuitIn(rolled(knowing, 5, 5)).stage).toBe('point-blank');

  const caltrops = [{ label: 'Caltrops', value: 4 }];
  const helped = run(knowing, { type: 'set-chase-modifiers', ...first, role: 'quarry', modifiers: caltrops });
  expect(oddsOf(stateOf(helped), pursuitIn(helped)).caught.toFixed(4)).toBe('0.2240');
});

test('a group runs at its slowest member’s MV, a porter’s included, until they are left behind', () => {
  const campaign = chaseOf({ party: [character(), character({ id: 'bo', race: 'dwarf', joinsFights: false })] });
  expect(modifiers(campaign, 'pursuers')).toEqual([['Faster', 2]]);
  expect(modifiers(run(campaign, { type: 'leave-behind', fightId, combatantId: 'bo' }), 'pursuers')).toEqual([]);
});

test('dropped load leaves the roster, is written in the journal and helps at once', () => {
  const laden = chaseOf({ party: [character({ unlistedPounds: 80 })] });
  expect(modifiers(laden, 'pursuers')).toEqual([['Faster', 2]]);
  // Strength 10 carries 40, 58 and 76 lb at MV 12, 8 and 6.
  expect(lightenings(stateOf(laden), rowOf(laden, 'ada'))).toEqual([
    { pounds: 4, movement: 6 },
    { pounds: 22, movement: 8 },
    { pounds: 40, movement: 12 },
  ]);

  const light = run(laden, { type: 'drop-load', fightId, poundsById: { ada: 40 } });
  expect(modifiers(light, 'pursuers')).toEqual([]);
  expect(light.characters.ada?.unlistedPounds).toBe(40);
  expect(light.journal.at(-1)).toMatchObject({
    text: 'Ada dropped 40 lb in a chase, and now carries 40 lb. Dropped: 40 lb of unlisted gear.',
  });
  expect(refusalOf(light, { type: 'drop-load', fightId, poundsById: { ada: 41 } })).toBe('Ada carries only 40 lb.');
});
