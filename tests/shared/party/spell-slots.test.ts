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
