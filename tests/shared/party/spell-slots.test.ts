import { describe, expect, it } from 'vitest';
import { type Character, normalHuman } from '../../../shared/model/party/character';
import { basicMagic, firstEditionMagic, secondEditionMagic } from '../../../shared/rule-sets/common/magic';

const MAGIC = { basic: basicMagic, '1e': firstEditionMagic, '2e': secondEditionMagic };

function caster(classes: Character['classes'], wisdom = 10): Character {
  const human = normalHuman('caster', 'Caster', 8);
  return { ...human, classes, abilities: { ...human.abilities, wisdom } };
}

describe('spell slots', () => {
  it.each([
    ['basic', 'cleric', 1, 18, '', ''],
    ['basic', 'cleric', 6, 18, '2211', ''],
    ['basic', 'cleric', 14, 10, '65554', ''],
    ['basic', 'mage', 7, 10, '', '3221'],
    ['basic', 'mage', 36, 10, '', '444433'],
    ['2e', 'cleric', 1, 3, '1', ''],
    ['2e', 'cleric', 1, 12, '1', ''],
    ['2e', 'cleric', 1, 13, '2', ''],
    ['2e', 'cleric', 1, 18, '3', ''],
    ['2e', 'druid', 5, 17, '552', ''],
    ['2e', 'cleric', 7, 18, '5532', ''],
    ['2e', 'cleric', 14, 10, '6665321', ''],
    ['2e', 'cleric', 20, 10, '9998752', ''],
    ['2e', 'mage', 6, 18, '', '422'],
    ['2e', 'illusionist', 20, 10, '', '555554332'],
    ['2e', 'bard', 1, 10, '', ''],
    ['2e', 'bard', 7, 10, '', '321'],
    ['2e', 'paladin', 8, 18, '', ''],
    ['2e', 'paladin', 9, 18, '1', ''],
    ['2e', 'ranger', 8, 10, '1', ''],
    ['2e', 'ranger', 14, 10, '322', ''],
    ['2e', 'fighter', 14, 18, '', ''],
    ['1e', 'mage', 6, 10, '', '432'],
    ['1e', 'mage', 12, 10, '', '544331'],
    ['1e', 'cleric', 14, 14, '866532', ''],
  ] as const)('%s %s %i with Wisdom %i', (rules, classId, level, wisdom, cleric, mage) => {
    const slots = MAGIC[rules].slots(caster([{ classId, level }], wisdom));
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
    expect(secondEditionMagic.slots(both)).toEqual({ cleric: [5, 3], mage: [2, 1] });
  });
});
