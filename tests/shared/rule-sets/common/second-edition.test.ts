import { sumOf } from '@shared/base/dice/roll';
import { readHitDice } from '@shared/model/bestiary/creature';
import type { Character } from '@shared/model/party/character';
import { describe, expect, it } from 'vitest';
import { neededToHit, numbersFor, rulesOf } from '../../../support/plain-fight';
import { character, creature } from '../../../support/sheets';

const LEVELS = Array.from({ length: 20 }, (_, index) => index + 1);

function savesOf(who: Character): string {
  return numbersFor(who)
    .saves.map(({ value }) => value)
    .join('/');
}

describe('THAC0', () => {
  it.each([
    ['fighter paladin ranger', '20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1'],
    ['cleric druid', '20 20 20 18 18 18 16 16 16 14 14 14 12 12 12 10 10 10 8 8'],
    ['thief bard', '20 20 19 19 18 18 17 17 16 16 15 15 14 14 13 13 12 12 11 11'],
    ['mage illusionist', '20 20 20 19 19 19 18 18 18 17 17 17 16 16 16 15 15 15 14 14'],
  ])('by level, for %s', (classIds, row) => {
    for (const classId of classIds.split(' ')) {
      const values = LEVELS.map((level) => numbersFor(character({ levels: { [classId]: level } })).thac0.value);
      expect(values.join(' ')).toBe(row);
    }
  });

  it.each([
    ['1/2 1-1', 20],
    ['1 1+2 2 2+2', 19],
    ['2+3 3 4 4+2', 17],
    ['4+3 5 6', 15],
    ['7 8', 13],
    ['9 10', 11],
    ['11 12', 9],
    ['13 14', 7],
    ['15 16 25', 5],
  ])('a monster of %s hit dice has %i, a bonus of 3 counting as one more die', (band, thac0) => {
    for (const text of band.split(' ')) {
      expect(numbersFor(creature({ hitDice: readHitDice(text) ?? undefined })).thac0.value, text).toBe(thac0);
    }
  });
});

describe('saving throws', () => {
  it.each([
    ['fighter', 1, 2, '14/16/15/17/17'],
    ['fighter', 3, 4, '13/15/14/16/16'],
    ['fighter', 5, 6, '11/13/12/13/14'],
    ['fighter', 7, 8, '10/12/11/12/13'],
    ['fighter', 9, 10, '8/10/9/9/11'],
    ['fighter', 11, 12, '7/9/8/8/10'],
    ['fighter', 13, 14, '5/7/6/5/8'],
    ['fighter', 15, 16, '4/6/5/4/7'],
    ['fighter', 17, 36, '3/5/4/4/6'],
    ['cleric', 1, 3, '10/14/13/16/15'],
    ['cleric', 4, 6, '9/13/12/15/14'],
    ['cleric', 7, 9, '7/11/10/13/12'],
    ['cleric', 10, 12, '6/10/9/12/11'],
    ['cleric', 13, 15, '5/9/8/11/10'],
    ['cleric', 16, 18, '4/8/7/10/9'],
    ['cleric', 19, 36, '2/6/5/8/7'],
    ['thief', 1, 4, '13/14/12/16/15'],
    ['thief', 5, 8, '12/12/11/15/13'],
    ['thief', 9, 12, '11/10/10/14/11'],
    ['thief', 13, 16, '10/8/9/13/9'],
    ['thief', 17, 20, '9/6/8/12/7'],
    ['thief', 21, 36, '8/4/7/11/5'],
    ['mage', 1, 5, '14/11/13/15/12'],
    ['mage', 6, 10, '13/9/11/13/10'],
    ['mage', 11, 15, '11/7/9/11/8'],
    ['mage', 16, 20, '10/5/7/9/6'],
    ['mage', 21, 36, '8/3/5/7/4'],
  ])('a %s of level %i to %i saves on %s', (classId, first, last, saves) => {
    for (const level of [first, last]) expect(savesOf(character({ levels: { [classId]: level } }))).toBe(saves);
  });

  it('a normal human saves as a warrior of level 0', () => {
    expect(savesOf(character())).toBe('16/18/17/20/19');
  });
});

describe('a multi-class character', () => {
  it('takes the best of each number from any of the classes', () => {
    const elf = character({ race: 'elf', levels: { fighter: 4, mage: 3, thief: 5 } });
    expect(numbersFor(elf)).toMatchObject({ thac0: { value: 17 }, defence: { value: 6 } });
    expect(savesOf(elf)).toBe('12/11/11/15/12');
  });
});

describe('an override', () => {
  const blessed = character({ overrides: { 'defence-class': { thac0: 15, defence: 2, 'save-wand': 9 } } });

  it('replaces that number alone, and its working still sums to it', () => {
    const { thac0, defence, movement } = numbersFor(blessed);
    expect([thac0, defence, movement].map(({ isOverridden }) => isOverridden)).toEqual([true, true, false]);
    expect([thac0.value, sumOf(thac0.parts), defence.value, sumOf(defence.parts)]).toEqual([15, 15, 2, 2]);
    expect(savesOf(blessed)).toBe('16/9/17/20/19');
  });

  it('is used in a fight', () => {
    expect(neededToHit(blessed, blessed)).toBe(13);
  });

  it('belongs to one rule set', () => {
    expect(neededToHit(blessed, blessed, { rules: rulesOf('cyclopedia') })).toBe(11);
  });
});
