import type { TableEdits } from '@shared/model/house-rules';
import { expect, it } from 'vitest';
import { act, attack, damageDone, neededToHit, numbersFor, rulesOf } from '../../../support/plain-fight';
import { character, creature } from '../../../support/sheets';
import { fighter, lastCheck, neededBy, skirmish } from '../../../support/skirmish';

const house = (edits: TableEdits) => rulesOf('defence-class', { 'weapon-speed': false }, edits);
const pageOf = (rules: ReturnType<typeof house>) => JSON.stringify(rules.set.summary(rules));
const AT_ORC = { targetIds: ['orc'] };

it('an edited weapon changes only that way of using it', () => {
  const rules = house({ weapons: { 'dagger-thrown': { damage: '2d4', shotsARound: 3, long: 35 } } });
  expect(numbersFor(fighter({ weapons: ['dagger'] }), rules).attacks).toMatchObject([
    { name: 'Dagger', strikes: [{ damage: '1d6' }] },
    { name: 'Dagger, thrown', strikes: [{ damage: '2d4' }], attacksInTwoRounds: 6, rangeYards: { long: 35 } },
  ]);
  expect(pageOf(rules)).toContain('"2d4","2","3","10/20/35"');
});

it('edited armour changes soak and DC, and so does the armour that counts as it', () => {
  const rules = house({ armour: { 'studded-leather': { slash: 5, penalty: 4 } } });
  const target = character({ armourId: 'ring-mail' });
  expect([neededToHit(fighter(), target, { rules }), damageDone(fighter(), target, 8, { rules })]).toEqual([6, 3]);
  expect(numbersFor(target, rules).fallbacks).toEqual(['Ring mail counts as studded leather.']);
  expect(pageOf(rules)).toContain('"Studded leather","2","5","2","2","+4"');
});

it('an edited kite shield is printed apart from the heater', () => {
  const rules = house({ shields: { kite: { melee: -5 } } });
  expect(neededToHit(fighter(), character({ shieldId: 'kite' }), { rules })).toBe(15);
  expect(pageOf(rules)).toContain('["Heater","−3","−2","2"],["Kite","−5","−2","2"]');
});

it('range DC and the crossbow’s bonus can be edited', () => {
  const rules = house({ 'range-dc': { short: { value: 4 } }, modifiers: { crossbow: { value: 3 } } });
  expect(neededToHit(fighter({ weapons: ['crossbow'] }), creature(), { rules, yards: 20 })).toBe(13);
  expect(pageOf(rules)).toMatch(/short 4.*Crossbow \+3/);
});

it('a load’s penalty can be edited', () => {
  const rules = house({ loads: { light: { attack: -3 } } });
  const laden = fighter({ unlistedPounds: 58 });
  expect(neededToHit(laden, creature(), { rules })).toBe(14);
  expect(pageOf(rules)).toContain('"× 2/3","−3"');
});

it('a called shot and a charge can be edited', () => {
  const rules = house({ modifiers: { 'called-shot': { value: -6 } }, charge: { 'to-hit': { value: 5 } } });
  const needed = ['called-shot', 'charge'].flatMap((actionId) => {
    const context = skirmish({ rules, foes: [{ yards: 5 }] });
    act(context, 'ada', actionId, AT_ORC);
    return neededBy(context, 'ada');
  });
  expect(needed).toEqual([17, 6]);
  expect(pageOf(rules)).toMatch(/Charge: \+5 to hit.*Called shot: −6/);
});

it('the DC of a block can be edited', () => {
  const rules = house({ 'opposed-dc': { block: { value: 8 } } });
  const context = skirmish({ rules, script: { Attack: 15, Block: 12 } });
  act(context, 'ada', 'block');
  attack(context, 'orc', 'ada');
  expect(lastCheck(context)[0]).toBe(12);
  expect(pageOf(rules)).toContain('Block against DC 8');
});
