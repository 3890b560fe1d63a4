import { sideById } from '@shared/rules/combat/combatants/combatants';
import { addCondition, conditionOf } from '@shared/rules/combat/effects/conditions';
import { applyEffect } from '@shared/rules/combat/effects/effects';
import { checkMorale, moraleCauseText, moraleDue, waiveMorale, waverers } from '@shared/rules/combat/morale/morale';
import { outcomeText } from '@shared/rules/combat/turns/rounds';
import { describe, expect, it } from 'vitest';
import { numbersFor, playRound } from '../../../support/plain-fight';
import { character, creature } from '../../../support/sheets';
import { conditionsOf, fighter, hurt, neededBy, rowOf, type Skirmish, skirmish } from '../../../support/skirmish';

const FIVE = ['ada', 'bran', 'cass', 'dunn', 'edda'].map((id) => fighter({ id }));

function orcs(count: number, setting: Skirmish = {}, hitDice = { count: 1, bonus: 0 }) {
  const foes = [{ creature: creature({ morale: 12, hitDice }), hitPoints: Array<number>(count).fill(4) }];
  const context = skirmish({ party: FIVE, foes, ...setting });
  const side = sideById(context.fight, 'foes');
  const offered = () => context.rules.set.morale.modifiers(context.fight, side);
  const proposed = () =>
    Object.fromEntries(offered().flatMap((each) => (each.isProposed ? [[each.label, each.value]] : [])));
  return { context, side, offered, proposed, due: () => moraleDue(context, side).map(moraleCauseText) };
}

describe('a morale check is due', () => {
  it('at a quarter down, at half, and at each death after, once each', () => {
    const { context, side, due } = orcs(8);
    const prompts = [1, 2, 3, 4, 5, 6].map(() => {
      hurt(context, 'orc', 4, 1);
      const causes = due();
      waiveMorale(context, side);
      return causes;
    });
    expect(prompts).toEqual([[], ['A quarter down'], [], ['Half down'], ['5 of 8 down'], ['6 of 8 down']]);
  });

  it('when a quarter are asleep, and only those awake check', () => {
    const foes = [{ hitPoints: [4, 4, 4, 4, 4, 4] }, { creature: creature({ id: 'sleeper' }), hitPoints: [4, 4] }];
    const { context, side, due } = orcs(0, { foes });
    addCondition(rowOf(context, 'sleeper'), conditionOf('asleep'));
    expect(due()).toEqual(['A quarter down']);
    expect(waverers(context, side).map(({ id }) => id)).toEqual(['orc']);
  });

  it('on surprise, at −2', () => {
    const { due, proposed } = orcs(8, { surprised: ['foes'] });
    expect([due(), proposed()]).toEqual([['Surprised'], { Surprised: -2 }]);
  });

  it('when an ally is slain by magic, at −2', () => {
    const { context, due, proposed } = orcs(8);
    applyEffect(context, { targets: [{ combatantId: 'orc', count: 1 }], damage: '4', isMagic: true });
    expect([due(), proposed()]).toEqual([['An ally slain by magic'], { 'Facing magic': -2, 'No foe slain': -2 }]);
  });

  it('when the leader is lost, at −4', () => {
    const foes = [{ hitPoints: [4, 4, 4, 4, 4] }, { creature: creature({ id: 'chief' }) }];
    const { context, due, proposed } = orcs(0, { foes });
    rowOf(context, 'chief').isLeader = true;
    hurt(context, 'chief', 10);
    expect([due(), proposed()]).toEqual([['Leader lost'], { 'Strongest ally killed': -4, 'No foe slain': -2 }]);
  });

  it('when outmatched, at −4 for 3 to 1 and −4 for half down', () => {
    const { context, due, proposed } = orcs(2);
    hurt(context, 'orc', 4, 1);
    expect(due()).toContain('Outmatched');
    expect(proposed()).toEqual({ 'Half down': -4, 'Outnumbered 3 to 1': -4, 'No foe slain': -2 });
  });

  it('never for players’ characters', () => {
    const { context } = orcs(8, { surprised: ['party'] });
    expect(moraleDue(context, sideById(context.fight, 'party'))).toEqual([]);
  });
});

describe('morale', () => {
  it('is −2 at a quarter down, +2 at 3 to 1 and +1 on defensive ground', () => {
    const { context, side, proposed } = orcs(20);
    side.cover = 'soft';
    hurt(context, 'orc', 4, 5);
    hurt(context, 'edda', 30);
    expect(proposed()).toEqual({ 'A quarter down': -2, 'Outnumber 3 to 1': 2, 'Defensive ground': 1 });
  });

  it.each([
    ['Cannot harm the foe', -8],
    ['Abandoned by friends', -6],
    ['Ill-treated', -4],
    ['Chaotic', -1],
    ['Leader of another alignment', -1],
    ['Second check this round', -1],
    ['Lawful', 1],
    ['Allied caster', 2],
    ['Well treated', 2],
    ['Defending home', 3],
    ['Hated enemy', 4],
  ])('leaves "%s", %i, to the referee', (label, value) => {
    expect(orcs(8).offered()).toContainEqual({ label, value, isProposed: false });
  });

  it.each([
    [0.5, 0, 10],
    [1, -1, 11],
    [1, 0, 12],
    [3, 0, 12],
    [4, 0, 13],
    [8, 0, 13],
    [9, 0, 14],
    [14, 0, 14],
    [15, 0, 15],
  ])('of 12, at %d hit dice and %i, is %i', (count, bonus, rating) => {
    expect(numbersFor(creature({ morale: 12, hitDice: { count, bonus } })).morale?.value).toBe(rating);
  });

  it('is 12 for a hireling', () => {
    expect(numbersFor(character({ role: 'retainer' })).morale?.value).toBe(12);
  });

  it.each([
    [8, []],
    [9, ['broken']],
  ])('of 12 at −4, on a 2d10 of %i, leaves the row %j', (Morale, conditions) => {
    const { context, side, due } = orcs(8, { surprised: ['foes'], script: { Morale } });
    checkMorale(context, side, [{ label: 'Ill-treated', value: -4 }]);
    expect([context.dice.requests.at(-1)?.dice, conditionsOf(context, 'orc'), due()]).toEqual(['2d10', conditions, []]);
  });

  it('once broken, sends the row running on its turn', () => {
    const { context, side } = orcs(8, { script: { Morale: 20 } });
    checkMorale(context, side, []);
    playRound(context);
    expect([neededBy(context, 'orc'), outcomeText(context.fight)]).toEqual([[], 'The foes fled']);
  });
});
