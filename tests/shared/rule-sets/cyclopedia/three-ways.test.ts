import { sumOf } from '@shared/base/dice/roll';
import type { Character } from '@shared/model/party/character';
import { trialBlow, withDefence } from '@shared/rules/combat/attacks/comparison';
import { beginRound } from '@shared/rules/combat/turns/rounds';
import { describeEvent } from '@shared/views/combat/describe-event';
import { describe, expect, it } from 'vitest';
import { attack, eventsOf, numbersFor, plainFight, rulesOf } from '../../../support/plain-fight';
import { character, creature, sheetOf } from '../../../support/sheets';

const from = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
const numberOf = (text = '') => Number(text.replace('−', '-'));

function shownAs(way: 'table' | 'subtraction' | 'best-ac', repeats = true) {
  return rulesOf('cyclopedia', { 'show-table': false, [`show-${way}`]: true, 'repeated-twenties': repeats });
}

function shown(rules: ReturnType<typeof shownAs>, attacker: Character, armourClass: number) {
  const { view, blow } = trialBlow(rules, sheetOf(attacker), withDefence('cyclopedia', armourClass), null);
  const needed = sumOf(rules.set.attack.needed(view, blow));
  return {
    ...rules.set.attack.show?.(view, blow),
    logged: (roll: number) => rules.set.attack.describeRoll?.(view, blow, roll),
    isHit: (roll: number) => rules.set.attack.isHit(roll, needed, rules, blow),
  };
}

describe('a sixth-level thief against AC 4', () => {
  const thief = character({ levels: { thief: 6 } });

  it('has the table row from 7 at AC 10 to 19 at AC −2, with 13 marked', () => {
    const cells = shown(shownAs('table'), thief, 4).row?.cells ?? [];
    expect(cells.map(({ top }) => top).join(' ')).toBe('10 9 8 7 6 5 4 3 2 1 0 −1 −2');
    expect(cells.map(({ bottom }) => bottom).join(' ')).toBe('7 8 9 10 11 12 13 14 15 16 17 18 19');
    expect(cells.filter(({ isMarked }) => isMarked)).toMatchObject([{ top: '4', bottom: '13' }]);
  });

  it('needs 13 by subtraction', () => {
    expect(shown(shownAs('subtraction'), thief, 4).sum).toBe('THAC0 17 − AC 4 = 13');
  });

  it.each([
    ['best-ac', 'Ada missed Orc (Unarmed, 13+; rolled 12 for AC 5)'],
    ['table', 'Ada missed Orc (Unarmed, 13+)'],
  ] as const)('rolls 12, which shown as %s is logged "%s"', (way, line) => {
    const script = { 'party/Initiative': 6, Initiative: 1, Attack: 12 };
    const context = plainFight({
      rules: shownAs(way),
      party: [thief],
      foes: [{ creature: creature({ armourClass: 4 }) }],
      script,
    });
    beginRound(context);
    attack(context, 'ada', 'orc');
    expect(eventsOf(context, 'attacked').map(describeEvent)).toEqual([line]);
  });
});

it('with a bonus, and among the repeated 20s, each way shows its working', () => {
  const thief = character({ levels: { thief: 6 }, weapons: [{ weaponId: 'dagger', plus: 2 }] });
  expect((['table', 'subtraction', 'best-ac'] as const).map((way) => shown(shownAs(way), thief, -5).sum)).toEqual([
    '20 − bonus 2 = 18',
    'THAC0 17 − AC −5 is 20 on the table − bonus 2 = 18',
    'THAC0 17 − roll − bonus 2 must reach AC −5: 18 hits AC −7 on the table',
  ]);
});

/** The book's table, written out from THAC0 − AC of 19 upwards. */
const PAST_NINETEEN = [19, 20, 20, 20, 20, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 30, 30, 30, 30, 31, 32];

it.each([
  ['off, the three ways agree with subtraction', false, (difference: number) => difference],
  [
    'on, the table governs all three ways',
    true,
    (difference: number) => PAST_NINETEEN[difference - 19] ?? Math.max(2, difference),
  ],
])('with repeated 20s %s, for every level, AC and roll', (_, repeats, asked) => {
  const wrong: string[] = [];
  // The bonuses carry a roll into the repeated 20s and 30s, and under 2.
  for (const [classId, plus] of [
    ['fighter', 0],
    ['cleric', 5],
    ['thief', -2],
    ['mage', 12],
  ] as const) {
    for (const level of from(1, 36)) {
      const attacker = character({ levels: { [classId]: level }, weapons: [{ weaponId: 'mace', plus }] });
      const thac0 = numbersFor(attacker, shownAs('table')).thac0.value;
      for (const armourClass of from(-20, 12)) {
        const marked = shown(shownAs('table', repeats), attacker, armourClass).row?.cells.find(
          ({ isMarked }) => isMarked,
        );
        const { sum = '' } = shown(shownAs('subtraction', repeats), attacker, armourClass);
        const bySum = numberOf(/(−?\d+)(?: on the table)?$/.exec(sum)?.[1]);
        const { logged, isHit } = shown(shownAs('best-ac', repeats), attacker, armourClass);
        for (const roll of from(1, 20)) {
          const reaches = (needed: number) => roll === 20 || (roll > 1 && roll >= needed);
          const note = logged(roll) ?? '';
          const verdicts = [
            reaches(numberOf(marked?.bottom) - plus),
            reaches(bySum),
            note.endsWith('any AC') || numberOf(/AC (.+)$/.exec(note)?.[1] ?? 'none') <= armourClass,
            isHit(roll),
          ];
          if (verdicts.some((verdict) => verdict !== reaches(asked(thac0 - armourClass) - plus)))
            wrong.push(`${classId} ${level}, AC ${armourClass}, roll ${roll}: ${verdicts}`);
        }
      }
    }
  }
  expect(wrong.slice(0, 5)).toEqual([]);
});
