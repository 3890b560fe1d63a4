import { sumOf } from '@shared/base/dice/roll';
import { chanceToHit } from '@shared/rules/combat/attacks/blows';
import { trialBlow } from '@shared/rules/combat/attacks/comparison';
import { shownDefence } from '@shared/rules/combat/combatants/shown-defence';
import { beginRound } from '@shared/rules/combat/turns/rounds';
import { describeEvent } from '@shared/views/combat/describe-event';
import { describe, expect, it } from 'vitest';
import { attack, eventsOf, neededToHit, numbersFor, plainFight, rulesOf } from '../../../support/plain-fight';
import { character, creature, sheetOf } from '../../../support/sheets';

const STATIC = { 'static-ac': true, 'fluid-ac': false };
const FLUID = { 'static-ac': false, 'fluid-ac': true };
const from = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

const ARMOURS = [
  ['none', 9],
  ['leather', 7],
  ['chain-mail', 5],
  ['plated-mail', 3],
] as const;
const DEXTERITIES = [
  [3, -3],
  [10, 0],
  [18, 3],
] as const;

/** Each with the AC that it comes to, from in front and from behind. */
const targets = ARMOURS.flatMap(([armourId, worn]) =>
  DEXTERITIES.flatMap(([dexterity, nimbleness]) =>
    [-1, 0, 2].flatMap((plus) =>
      [false, true].map((hasShield) => ({
        sheet: sheetOf(
          character({
            armour: { armourId, plus },
            shield: { shieldId: hasShield ? 'kite' : 'none', plus: hasShield ? 1 : 0 },
            abilities: { dexterity },
          }),
        ),
        front: worn - plus - nimbleness - (hasShield ? 2 : 0),
        behind: worn - plus - nimbleness,
      })),
    ),
  ),
);

it.each(['odnd', 'solstice'])('under %s static and fluid AC agree for every level, armour, bonus and roll', (id) => {
  const wrong: string[] = [];
  for (const rules of [rulesOf(id, STATIC), rulesOf(id, FLUID)]) {
    for (const level of from(1, 36)) {
      const attacker = character({ levels: { fighter: level } });
      const capability = numbersFor(attacker, rules).thac0.value;
      for (const { sheet, front, behind } of targets) {
        const { view, blow } = trialBlow(rules, sheetOf(attacker), sheet, null);
        for (const [each, armourClass] of [
          [blow, front],
          [{ ...blow, situations: ['rear'] }, behind + 2],
        ] as const) {
          const needed = sumOf(rules.set.attack.needed(view, each));
          if (
            from(1, 20).some(
              (roll) => rules.set.attack.isHit(roll, needed, rules, each) !== roll + capability + armourClass >= 20,
            )
          )
            wrong.push(`Level ${level} against AC ${armourClass}`);
        }
      }
    }
  }
  expect(wrong).toEqual([]);
});

it.each([
  [{ defence: 1 }, 18],
  [{ 'defence-bonus': 4 }, 18],
  [{ defence: 0, 'defence-bonus': 4 }, 19],
])('they agree under the overrides %j', (odnd, needed) => {
  const knight = character({ armour: { armourId: 'chain-mail', plus: 2 }, overrides: { odnd } });
  for (const target of [knight, creature({ armourClass: 5, overrides: { odnd } })])
    for (const options of [STATIC, FLUID])
      expect(neededToHit(character(), target, { rules: rulesOf('odnd', options) })).toBe(needed);
});

const hero = character({ levels: { fighter: 7 }, weapons: [{ weaponId: 'mace', plus: 1 }] });
const knight = character({ armour: { armourId: 'chain-mail', plus: 2 } });

it.each([
  [STATIC, 5, '20 − AC 5 + AC bonus 2 − FC 6 − bonus 1 = 10'],
  [FLUID, 3, '20 − AC 3 − FC 6 − bonus 1 = 10'],
  [{ ...FLUID, 'ascending-ac': true }, 17, 'AC 17 − FC 6 − bonus 1 = 10'],
  [{ ...FLUID, 'ascending-ac': true, 'roll-low': true }, 5, 'AC 5 + Attack 3 − Defence 2 = 6 or less'],
])('with %j, chain mail +2 is AC %i and a blow is shown as %s', (options, shown, sum) => {
  const rules = rulesOf('odnd', options);
  const { view, blow } = trialBlow(rules, sheetOf(hero), sheetOf(knight), null);
  expect(shownDefence(rules, numbersFor(knight, rules).defence).value).toBe(shown);
  expect(rules.set.attack.show?.(view, blow)).toEqual({ sum });
});

it('a natural 20 can miss, and a natural 1 can hit', () => {
  const chance = (level: number, defence: number) => {
    const target = creature({ overrides: { odnd: { defence } } });
    const { view, blow } = trialBlow(
      rulesOf('odnd'),
      sheetOf(character({ levels: { fighter: level } })),
      sheetOf(target),
      null,
    );
    return chanceToHit(view, blow);
  };
  expect([chance(1, -1), chance(1, -2), chance(16, 6)]).toEqual([0.05, 0, 1]);
});

describe('2d6, roll low', () => {
  const rules = rulesOf('odnd', { 'roll-low': true });

  it('hits 15 times in 36 on 6 or less', () => {
    const { view, blow } = trialBlow(rules, sheetOf(hero), sheetOf(knight), null);
    expect(chanceToHit(view, blow)).toBeCloseTo(15 / 36);
  });

  it.each([
    [8, 'Ada hit Orc (Mace +1, 8 or less)'],
    [9, 'Ada missed Orc (Mace +1, 8 or less)'],
  ])('logs a %i against AC 5 as "%s"', (Attack, line) => {
    const script = { 'party/Initiative': 6, Initiative: 1, Attack };
    const context = plainFight({ rules, party: [hero], foes: [{ creature: creature({ armourClass: 5 }) }], script });
    beginRound(context);
    attack(context, 'ada', 'orc');
    expect(eventsOf(context, 'attacked').map(describeEvent)).toEqual([line]);
    expect(context.dice.requests.find(({ purpose }) => purpose.startsWith('Attack'))?.dice).toBe('2d6');
  });
});
