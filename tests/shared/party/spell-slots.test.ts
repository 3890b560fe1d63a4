import { type Character, normalHuman } from '@shared/model/party/character';
import { choiceToRules } from '@shared/rule-sets/registry';
import { slotsOf } from '@shared/rules/party/class-abilities';
import { describe, expect, it } from 'vitest';

function caster(classes: Character['classes'], wisdom = 10): Character {
  const human = normalHuman('caster', 'Caster', 8);
  return { ...human, classes, abilities: { ...human.abilities, wisdom } };
}

describe('spell slots', () => {
  it.each([
    ['bx', 'cleric', 1, 18, '', ''],
    ['bx', 'cleric', 6, 18, '2211', ''],
    ['bx', 'cleric', 14, 10, '65554', ''],
    ['bx', 'mage', 7, 10, '', '3221'],
    ['bx', 'mage', 36, 10, '', '444433'],
    ['bx', 'elf', 10, 10, '', '33332'],
    ['cyclopedia', 'cleric', 6, 18, '221', ''],
    ['cyclopedia', 'cleric', 7, 10, '322', ''],
    ['cyclopedia', 'cleric', 8, 10, '3321', ''],
    ['cyclopedia', 'mage', 36, 10, '', '999999999'],
    ['adnd2e', 'elf', 4, 10, '', '32'],
    ['adnd2e', 'cleric', 1, 3, '1', ''],
    ['adnd2e', 'cleric', 1, 12, '1', ''],
    ['adnd2e', 'cleric', 1, 13, '2', ''],
    ['adnd2e', 'cleric', 1, 18, '3', ''],
    ['adnd2e', 'druid', 5, 17, '552', ''],
    ['adnd2e', 'cleric', 7, 18, '5532', ''],
    ['adnd2e', 'cleric', 14, 10, '6665321', ''],
    ['adnd2e', 'cleric', 20, 10, '9998752', ''],
    ['adnd2e', 'mage', 6, 18, '', '422'],
    ['adnd2e', 'illusionist', 20, 10, '', '555554332'],
    ['adnd2e', 'bard', 1, 10, '', ''],
    ['adnd2e', 'bard', 7, 10, '', '321'],
    ['adnd2e', 'paladin', 8, 18, '', ''],
    ['adnd2e', 'paladin', 9, 18, '1', ''],
    ['adnd2e', 'ranger', 8, 10, '1', ''],
    ['adnd2e', 'ranger', 14, 10, '322', ''],
    ['adnd2e', 'fighter', 14, 18, '', ''],
    ['adnd1e', 'mage', 6, 10, '', '432'],
    ['adnd1e', 'mage', 12, 10, '', '544331'],
    ['adnd1e', 'cleric', 14, 14, '866532', ''],
  ] as const)('%s %s %i with Wisdom %i', (ruleSetId, classId, level, wisdom, cleric, mage) => {
    const slots = slotsOf(caster([{ classId, level }], wisdom), choiceToRules({ ruleSetId }));
    expect([slots.cleric.join(''), slots.mage.join('')]).toEqual([cleric, mage]);
  });

  it.each([
    ['bx', 'cleric', 1, '- 1 2 21 22 2211 22211 33221 33322 44332 44433 55443 55544 65554'],
    ['bx', 'mage', 1, '1 2 21 22 221 222 3221 3322 33321 33332 433321 443332 444333 444433'],
    ['bx', 'elf', 1, '1 2 21 22 221 222 3221 3322 33321 33332'],
    ['cyclopedia', 'cleric', 1, '- 1 2 21 22 221 322 3321 3332 44321 44332 444321 554322 555332'],
    ['cyclopedia', 'cleric', 22, '7655544 7766544 8766554 8766555 8776655 8876665'],
    ['adnd2e', 'cleric', 1, '1 2 21 32 331 332 3321 3332 44321 44332 544321 655322 666422 6665321'],
    ['adnd2e', 'mage', 1, '1 2 21 32 421 422 4321 4332 43321 44322 44433 444441 555442 5554421'],
    ['adnd1e', 'mage', 1, '1 2 21 32 421 432 4321 4332 44321 44322 44433 544331 554332 5554421'],
    ['adnd2e', 'bard', 1, '- 1 2 21 31 32 321 331 332 3321 3331 3332 33321 33331'],
    ['adnd2e', 'bard', 15, '33332 433321 443331 444332 444432 444443'],
    ['adnd2e', 'paladin', 8, '- 1 2 21 22 221 321'],
    ['adnd2e', 'ranger', 7, '- 1 2 21 22 221 321 322'],
  ] as const)('%s %s from level %i has %s', (ruleSetId, classId, first, column) => {
    const found = column.split(' ').map((_, below) => {
      const { cleric, mage } = slotsOf(caster([{ classId, level: first + below }]), choiceToRules({ ruleSetId }));
      return [...cleric, ...mage].join('') || '-';
    });
    expect(found.join(' ')).toBe(column);
  });

  it('keeps the lists of two classes apart', () => {
    const both = caster(
      [
        { classId: 'cleric', level: 4 },
        { classId: 'mage', level: 3 },
      ],
      15,
    );
    expect(slotsOf(both, choiceToRules({ ruleSetId: 'adnd2e' }))).toEqual({ cleric: [5, 3], mage: [2, 1] });
  });
});
