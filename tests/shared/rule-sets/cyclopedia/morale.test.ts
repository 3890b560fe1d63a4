import { sideById } from '@shared/rules/combat/combatants/combatants';
import { checkMorale, moraleCauseText, moraleDue, waiveMorale } from '@shared/rules/combat/morale/morale';
import { beginRound } from '@shared/rules/combat/turns/rounds';
import { describe, expect, it } from 'vitest';
import { plainFight, rulesOf } from '../../../support/plain-fight';
import { creature } from '../../../support/sheets';
import { conditionsOf, hurt } from '../../../support/skirmish';

function orcs(hitPoints: number[], Morale = 7, rating = 7) {
  const foes = [{ creature: creature({ overrides: { cyclopedia: { morale: rating } } }), hitPoints }];
  const script = { 'party/Initiative': 6, Initiative: 1, Morale };
  const context = plainFight({ rules: rulesOf('cyclopedia'), foes, script });
  beginRound(context);
  const side = sideById(context.fight, 'foes');
  const causesAfter = (damage: number): string[] => {
    hurt(context, 'orc', damage, 1);
    const causes = moraleDue(context, side).map(moraleCauseText);
    waiveMorale(context, side);
    return causes;
  };
  return { context, side, causesAfter };
}

describe('Cyclopedia morale', () => {
  it('is checked by a lone creature at the first hit, and at a quarter of its hit points', () => {
    expect([1, 13, 1].map(orcs([20]).causesAfter)).toEqual([['First hit'], [], ['A quarter of its hit points left']]);
  });

  it('is checked by a group at the first death, and with half the side out', () => {
    const { causesAfter } = orcs([4, 4, 4, 4, 4, 4]);
    expect([1, 3, 4, 4, 4].map(causesAfter)).toEqual([[], ['First death'], [], ['Half the side out'], []]);
  });

  it.each([
    [0, 7, []],
    [0, 8, ['broken']],
    [-5, 5, []],
    [-5, 6, ['broken']],
    [5, 9, []],
    [5, 10, ['broken']],
  ])('is adjusted by at most 2: a 7 at %i, on a 2d6 of %i, leaves the row %j', (value, roll, conditions) => {
    const { context, side } = orcs([4], roll);
    checkMorale(context, side, [{ label: 'Referee', value }]);
    expect([context.dice.requests.at(-1)?.dice, conditionsOf(context, 'orc')]).toEqual(['2d6', conditions]);
  });

  it('of 12 is never checked', () => {
    expect(orcs([4, 4], 7, 12).causesAfter(4)).toEqual([]);
  });

  it('of 2 never holds', () => {
    const { context, side } = orcs([4], 2, 2);
    checkMorale(context, side, []);
    expect(conditionsOf(context, 'orc')).toEqual(['broken']);
  });
});
