import { sumOf } from '@shared/base/dice/roll';
import { RULE_SETS } from '@shared/rule-sets/registry';
import { combatantById } from '@shared/rules/combat/combatants/combatants';
import { figuresOf, numbersOf } from '@shared/rules/combat/combatants/numbers';
import { expect, it } from 'vitest';
import { plainFight, rulesOf } from '../../support/plain-fight';
import { type CharacterDetails, character, creature, sheetOf } from '../../support/sheets';

const animal = (details: CharacterDetails) => character({ id: 'fang', role: 'animal', race: 'war-dog', ...details });
const numbersIn2e = (details: CharacterDetails) => numbersOf(sheetOf(animal(details)), rulesOf('adnd2e'));

it.each([
  ['war-dog', 19, 6, ['2d4']],
  ['mule', 17, 7, ['1d6']],
  ['pony', 19, 7, ['1d2']],
  ['heavy-warhorse', 17, 7, ['1d8', '1d8']],
] as const)('a %s has THAC0 %i, AC %i and its own attack, as in the book', (race, thac0, armourClass, damage) => {
  const numbers = numbersIn2e({ race });
  expect([numbers.thac0.value, numbers.defence.value]).toEqual([thac0, armourClass]);
  expect(numbers.attacks[0]?.strikes.map((strike) => strike.damage)).toEqual(damage);
});

it.each(RULE_SETS.map(({ id }) => id))('under %s a war dog fights as a monster of 2+2 hit dice and AC 6', (id) => {
  const rules = rulesOf(id);
  const figures = (who) => {
    const { thac0, defence, others, saves } = numbersOf(sheetOf(who), rules);
    return [thac0, defence, ...others, ...saves].map(({ value }) => value);
  };
  const monster = creature({ hitDice: { count: 2, bonus: 2 }, armourClass: 6, intelligence: 'animal' });
  expect(figures(animal({}))).toEqual(figures(monster));
});

it('barding counts only where it is better than the hide', () => {
  expect(numbersIn2e({ armourId: 'leather' }).defence.value).toBe(6);
  expect(numbersIn2e({ race: 'heavy-warhorse', armourId: 'chain-mail' }).defence.value).toBe(5);
});

it.each([
  ['adnd2e', { value: 3 }, 'defence', -2],
  ['adnd1e', { value: 3 }, 'defence', -2],
  ['hackmaster', { value: 3 }, 'defence', -2],
  ['cyclopedia', { value: 4 }, 'defence', -1],
  ['defence-class', { soak: 6 }, 'soak', 2],
])('under %s a house rule for chain mail moves chain barding as far', (id, cells, figureId, change) => {
  const horse = sheetOf(animal({ race: 'heavy-warhorse', armourId: 'chain-mail' }));
  const [book = 0, house = 0] = [rulesOf(id), rulesOf(id, {}, { armour: { 'chain-mail': cells } })].map(
    (rules) => figuresOf(numbersOf(horse, rules)).find((figure) => figure.id === figureId)?.value,
  );
  expect(house - book).toBe(change);
});

it('its hide soaks when soak goes by the type of damage', () => {
  const view = plainFight({ rules: rulesOf('defence-class', { 'soak-by-type': true }), party: [animal({})] });
  expect(sumOf(view.rules.set.harm.soak(view, combatantById(view.fight, 'fang'), 'slash'))).toBe(-4);
});

it('keeps the pace of its load, and whatever the referee has typed', () => {
  const weapons = [{ weaponId: 'unarmed' as const, name: 'Spiked collar', damage: '1d10' }];
  const numbers = numbersIn2e({ race: 'mule', unlistedPounds: 300, weapons, overrides: { adnd2e: { defence: 2 } } });
  expect([numbers.movement.value, numbers.defence.value]).toEqual([6, 2]);
  expect(numbers.attacks[0]).toMatchObject({ name: 'Spiked collar', strikes: [{ damage: '1d10' }] });
});
