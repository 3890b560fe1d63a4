import { readHitDice } from '@shared/model/bestiary/creature';
import { describe, expect, it } from 'vitest';
import { damageDone, neededToHit, numbersFor, rulesOf } from '../../../support/plain-fight';
import { character, creature } from '../../../support/sheets';

const rules = rulesOf('odnd');
const withArmourClass = (defence: number) => creature({ overrides: { odnd: { defence } } });

describe('Fighting Capability', () => {
  it('a first-level fighting man needs 17 against AC 2, and 10 against AC 9', () => {
    const veteran = character({ levels: { fighter: 1 } });
    expect([2, 9].map((armourClass) => neededToHit(veteran, withArmourClass(armourClass), { rules }))).toEqual([
      17, 10,
    ]);
  });

  it.each([
    ['fighter', false, '1 1 1 3 3 3 6 6 6 8 8 8 10 10 10 13 13 13'],
    ['cleric', false, '1 1 1 1 3 3 3 3 6 6 6 6 8 8 8 8 8 8'],
    ['cleric', true, '1 1 1 1 3 3 3 3 6 6 6 6 8 8 8 8 10 10'],
    ['thief', true, '1 1 1 1 3 3 3 3 6 6 6 6 8 8 8 8 10 10'],
    ['mage', true, '1 1 1 1 1 3 3 3 3 3 6 6 6 6 6 8 8 8'],
  ])('of a %s from level 1 (the cleric option %s) is %s', (classId, isOn, expected) => {
    const under = rulesOf('odnd', { 'high-clerics': isOn });
    const figures = expected
      .split(' ')
      .map((_, index) => numbersFor(character({ levels: { [classId]: index + 1 } }), under).thac0.value);
    expect(figures.join(' ')).toBe(expected);
  });

  it.each([
    ['1/2 1-1 1', 1, 17],
    ['1+1 1+3', 2, 16],
    ['2 2+1 3', 3, 15],
    ['3+1 4', 5, 13],
    ['4+1 6', 6, 12],
    ['6+3 8', 7, 11],
    ['8+1 10', 9, 9],
    ['10+1 30', 11, 7],
  ])('of a monster of %s hit dice is %i, which needs %i against AC 2', (band, capability, needed) => {
    for (const text of band.split(' ')) {
      const monster = creature({ hitDice: readHitDice(text) ?? undefined });
      expect(numbersFor(monster, rules).thac0, text).toMatchObject({ id: 'fc', value: capability });
      expect(neededToHit(monster, withArmourClass(2), { rules })).toBe(needed);
    }
  });

  it('is the best of several classes, 1 for a normal man, and overridden apart from THAC0', () => {
    const sheets = [
      character({ levels: { mage: 7, fighter: 7 } }),
      character(),
      character({ overrides: { odnd: { fc: 4, thac0: 15 } } }),
    ];
    expect(sheets.map((each) => numbersFor(each, rules).thac0.value)).toEqual([6, 1, 4]);
  });
});

describe('weapons', () => {
  it('all deal d6, while a monster keeps its own damage', () => {
    const { attacks } = numbersFor(character({ weapons: ['dagger', 'two-handed-sword', 'heavy-crossbow'] }), rules);
    expect(attacks.map(({ strikes }) => strikes[0]?.damage)).toEqual(['1d6', '1d6', '1d6', '1d6']);
    const strikes = [{ name: 'club', count: 1, damage: '2d8', type: null }];
    const giant = creature({ routines: [{ name: 'Club', strikes, rangeYards: null }] });
    expect(numbersFor(giant, rules).attacks[0]?.strikes[0]?.damage).toBe('2d8');
  });

  it('are +2 at short range and +1 at medium', () => {
    const archer = character({ weapons: ['longbow'] });
    expect([70, 71, 140, 141].map((yards) => neededToHit(archer, withArmourClass(9), { rules, yards }))).toEqual([
      8, 9, 9, 10,
    ]);
  });

  it.each([
    [false, 10, 4],
    [true, 7, 7],
  ])('with Strength 18 counting (%s), need %i and make a 4 into %i', (isOn, needed, damage) => {
    const at = { rules: rulesOf('odnd', { 'strength-counts': isOn }) };
    const strong = character({ abilities: { strength: 18 }, weapons: ['mace'] });
    expect([neededToHit(strong, creature(), at), damageDone(strong, creature(), 4, { ...at, natural: 20 })]).toEqual([
      needed,
      damage,
    ]);
  });
});

it('saves and morale are the Cyclopedia’s', () => {
  expect(numbersFor(character({ levels: { cleric: 5 } }), rules).saves.map(({ value }) => value)).toEqual([
    9, 10, 12, 14, 13,
  ]);
  expect([rules.set.morale.dice, numbersFor(creature({ morale: 11 }), rules).morale?.value]).toEqual(['2d6', 7]);
});

it('says what stands in for a class or an armour that it lacks', () => {
  expect(numbersFor(character({ levels: { fighter: 1 }, armourId: 'leather' }), rules).fallbacks).toEqual([]);
  expect(numbersFor(character({ levels: { thief: 1, ranger: 1 }, armourId: 'full-plate' }), rules).fallbacks).toEqual([
    'Ranger counts as fighter.',
    'Thief fights as a cleric.',
    'Full plate counts as plate mail.',
  ]);
});
