import type { DamageType } from '@shared/model/powers/vocabulary';
import { describe, expect, it } from 'vitest';
import { damageDone, neededToHit, numbersFor, rulesOf } from '../../../support/plain-fight';
import { type CharacterDetails, character, creature } from '../../../support/sheets';

const LEVELS = Array.from({ length: 20 }, (_, index) => index + 1);
const defenceOf = (details: CharacterDetails): number => numbersFor(character(details)).defence.value;

function striker(type: DamageType | null) {
  const strikes = [{ name: 'blow', count: 1, damage: '1d20', type }];
  return creature({ routines: [{ name: 'Blow', strikes, rangeYards: null }] });
}

describe('Defence Class', () => {
  it.each([
    ['fighter', '10 9 8 7 6 5 4 3 2 1 0 -1 -2 -3 -4 -5 -6 -7 -8 -9'],
    ['thief', '10 9 8 7 6 5 4 3 2 1 0 -1 -2 -3 -4 -5 -6 -7 -8 -9'],
    ['cleric', '10 10 9 9 8 8 7 7 6 6 5 5 4 4 3 3 2 2 1 1'],
    ['mage', '10 10 10 9 9 9 8 8 8 7 7 7 6 6 6 5 5 5 4 4'],
  ])('by level, for a %s', (classId, row) => {
    expect(LEVELS.map((level) => defenceOf({ levels: { [classId]: level } })).join(' ')).toBe(row);
  });

  it('is THAC0 − 10 for characters too, as an option', () => {
    const rules = rulesOf('defence-class', { 'dc-from-thac0': true });
    expect(numbersFor(character({ levels: { thief: 5 } }), rules).defence.value).toBe(8);
  });

  it('takes the Dexterity AC adjustment, for scores from 1 to 25', () => {
    const adjustments = Array.from(
      { length: 25 },
      (_, index) => defenceOf({ abilities: { dexterity: index + 1 } }) - 10,
    );
    expect(adjustments.join(' ')).toBe('5 5 4 3 2 1 0 0 0 0 0 0 0 0 -1 -2 -3 -4 -4 -4 -5 -5 -5 -6 -6');
  });

  it('is improved by a magic shield or ring, and not by magic armour', () => {
    expect(defenceOf({ shield: { shieldId: 'heater', plus: 1 }, protectionPlus: 2 })).toBe(4);
    expect(defenceOf({ armour: { armourId: 'chain-mail', plus: 2 } })).toBe(13);
  });

  it.each([
    [3, 5, 7, 5],
    [1, 10, 9, 0],
    [9, -2, 1, 12],
    [1, 12, 9, 0],
  ])('a monster of %i hit dice and book AC %i has DC %i and soak %i', (count, armourClass, defence, soak) => {
    const monster = creature({ hitDice: { count, bonus: 0 }, armourClass });
    expect(numbersFor(monster).defence.value).toBe(defence);
    expect(damageDone(striker('slash'), monster, 20)).toBe(20 - soak);
  });

  it('follows a monster’s overridden THAC0', () => {
    expect(numbersFor(creature({ overrides: { 'defence-class': { thac0: 14 } } })).defence.value).toBe(4);
  });
});

describe('armour', () => {
  it.each([
    ['full-plate', 8, 9, 8, 7, 8],
    ['field-plate', 7, 7, 6, 6, 6],
    ['plated-mail', 6, 6, 5, 4, 5],
    ['splint-mail', 6, 6, 5, 4, 5],
    ['banded-mail', 6, 6, 5, 4, 5],
    ['scale-mail', 5, 5, 4, 3, 4],
    ['chain-mail', 4, 4, 4, 2, 3],
    ['brigandine', 3, 3, 3, 3, 3],
    ['studded-leather', 2, 3, 2, 2, 2],
    ['ring-mail', 2, 3, 2, 2, 2],
    ['leather', 2, 2, 1, 1, 1],
    ['padded-jack', 1, 1, 1, 0, 0],
    ['none', 0, 0, 0, 0, 0],
  ] as const)('%s soaks %i (slash %i, pierce %i, bludgeon %i) and worsens DC by %i', (armourId, ...row) => {
    const types = [null, 'slash', 'pierce', 'bludgeon'] as const;
    const soaked = types.map((type) => 20 - damageDone(striker(type), character({ armourId }), 20));
    expect([...soaked, defenceOf({ armourId }) - 10]).toEqual(row);
  });

  it('has one figure when soak by damage type is off', () => {
    const rules = rulesOf('defence-class', { 'soak-by-type': false });
    expect(damageDone(striker('bludgeon'), character({ armourId: 'chain-mail' }), 10, { rules })).toBe(6);
  });

  it('adds its plus to the soak', () => {
    const wearer = character({ armour: { armourId: 'chain-mail', plus: 2 } });
    expect([damageDone(striker(null), wearer, 10), damageDone(striker('bludgeon'), wearer, 10)]).toEqual([4, 6]);
  });

  it('can soak a blow to nothing, and no further', () => {
    expect(damageDone(striker('slash'), character({ armourId: 'full-plate' }), 3)).toBe(0);
  });
});

describe('shields', () => {
  const archer = character({ weapons: ['longbow'] });

  it.each([
    ['buckler', -1, 0, 0, 'buckler'],
    ['parma', -2, -1, -1, 'shield'],
    ['heater', -3, -2, -1, 'shield'],
    ['kite', -3, -2, -1, 'shield'],
    ['scutum', -4, -3, -2, 'heavy-shield'],
  ] as const)(
    'a %s gives %i in melee and %i against missiles, or %i in melee without the %s proficiency',
    (shieldId, melee, missile, halved, proficiency) => {
      const others = character().shieldProficiencies.filter((each) => each !== proficiency);
      expect(defenceOf({ shieldId, shieldProficiencies: [proficiency] })).toBe(10 + melee);
      expect(defenceOf({ shieldId, shieldProficiencies: others })).toBe(10 + halved);
      const unskilled = character({ shieldId, shieldProficiencies: others });
      expect(neededToHit(archer, unskilled, { yards: 50 })).toBe(20 - (7 + missile));
    },
  );

  it('do nothing while both hands are on a weapon', () => {
    expect(neededToHit(character(), character({ shieldId: 'heater', weapons: ['two-handed-sword'] }))).toBe(10);
  });
});

describe('load', () => {
  it.each([
    ['light', 58, 0, 0],
    ['moderate', 76, -1, 0],
    ['heavy', 96, -2, 2],
    ['severe', 110, -4, 3],
  ])(
    'a %s load (%i pounds at Strength 10) gives %i to hit and worsens DC by %i',
    (_, unlistedPounds, toHit, penalty) => {
      expect(neededToHit(character({ unlistedPounds }), character())).toBe(10 - toHit);
      expect(defenceOf({ unlistedPounds })).toBe(10 + penalty);
    },
  );
});
