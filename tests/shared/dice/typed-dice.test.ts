import {
  type Answers,
  type Dice,
  REFEREE,
  type RollRequest,
  RollsNeeded,
  tableDice,
  type WhoRolls,
} from '@shared/base/dice/dice';
import { seedToState, stateToGenerator } from '@shared/base/dice/generator';
import { readTypedDice, shownToRoll, throwInstructions } from '@shared/base/dice/typed-dice';
import { describe, expect, it } from 'vitest';
import { seededDice } from '../../support/scripted-dice';

describe('what a person types', () => {
  it.each([
    ['2d6', ' 7 ', 7],
    ['2d6', '3+4', 7],
    ['d8+d12', '8, 12', 20],
    ['d8+d12', '12 8', 20],
    ['3d6+2', '1 2 3', 6],
    ['d10', '0', 10],
    ['2d10', '0 5', 15],
    ['d%', '00', 100],
    ['d%', '30 4', 34],
    ['d%', '00 0', 100],
    ['d66', '56', 56],
    ['d66', '5 6', 56],
    ['4d6kh3', '3 1 5 4', 12],
    ['4d6kh3', '3 5 4', 12],
    ['2d20kl', '15 4', 4],
    ['d6-d4', '2 3', -1],
    ['d6-d4', '-1', -1],
  ])('for %s, "%s" is %i', (dice, typed, shown) => {
    expect(readTypedDice(dice, typed)).toEqual({ shown });
  });

  it.each([
    ['d20', '21', 'd20 shows 1 to 20.'],
    ['d20', '0', 'd20 shows 1 to 20.'],
    ['2d6x10', '70', '2d6 shows 2 to 12.'],
    ['d66', '27', 'd66 cannot show 27.'],
    ['2d6', '1+9', 'd6 shows 1 to 6.'],
    ['d8+d12', '9 9', 'd8 shows 1 to 8.'],
    ['d20', '1 7', 'Type the total, or one number for each die.'],
    ['3d6', '4 5', 'Type the total, or one number for each die.'],
    ['d6', '', 'Type the number that the dice show.'],
    ['d6', '2.5', 'Type the number that the dice show.'],
  ])('for %s, "%s" is refused: %s', (dice, typed, problem) => {
    expect(readTypedDice(dice, typed)).toEqual({ problem });
  });

  it.each([
    ['2d6x10', '2d6', '× 10', 7, 70],
    ['3d6+2', '3d6', '+2', 10, 12],
    ['2-7', 'd6', '+1', 6, 7],
    ['(d4+1)x10', 'd4', '× 10 +10', 3, 40],
  ])('for %s the person throws %s, and the app does the %s', (dice, throwing, afterwards, shown, total) => {
    expect(throwInstructions(dice)).toEqual({ throwing, afterwards });
    expect(shownToRoll(dice, shown)).toEqual({ dice, total, isTyped: true });
  });
});

describe('dice at the table', () => {
  const attack: RollRequest = {
    kind: 'attack',
    purpose: 'Attack',
    roller: { id: 'ada', name: 'Ada', isPlayer: true },
    dice: 'd20',
  };
  const check: RollRequest = { kind: 'check', purpose: 'Check', roller: REFEREE, dice: 'd1000' };

  function table(whoRolls: WhoRolls, rolls: Answers['rolls'] = {}): Dice {
    return tableDice(stateToGenerator(seedToState(1)), whoRolls, { rolls });
  }

  function keysAskedFor(dice: Dice, requests: RollRequest[]): string[] {
    try {
      dice.rollEach(requests, (request) => request);
      return [];
    } catch (error) {
      if (error instanceof RollsNeeded) return error.rolls.map(({ key }) => key);
      throw error;
    }
  }

  it.each([
    ['app', []],
    ['players', ['ada/attack/1', 'ada/attack/2']],
    ['people', ['ada/attack/1', 'referee/check/1', 'ada/attack/2']],
  ] as const)('when rolled by "%s", ask together for %j: roller, kind and occurrence', (whoRolls, keys) => {
    expect(keysAskedFor(table(whoRolls), [attack, check, attack])).toEqual(keys);
  });

  it('keep an answer when its roll is reworded, and do not give it to another roll of the same dice', () => {
    const dice = () => table('people', { 'ada/attack/1': { dice: 'd20', shown: 17 } });
    const reworded = { ...attack, purpose: 'Swing at Grak', roller: { ...attack.roller, name: 'Adelaide' } };
    expect(dice().roll(reworded).total).toBe(17);
    expect(keysAskedFor(dice(), [{ ...attack, kind: 'save' }, reworded])).toEqual(['ada/save/1']);
  });

  it('do not ask for a plain number', () => {
    expect(table('people').roll({ ...check, dice: '3' }).total).toBe(3);
  });

  it('advance the generator for a typed roll, so that later rolls are those that would have come anyway', () => {
    const typed = table('players', { 'ada/attack/1': { dice: 'd20', shown: 17 } });
    const automatic = seededDice(1);
    automatic.roll(attack);
    expect(typed.roll(attack)).toEqual({ dice: 'd20', total: 17, isTyped: true });
    expect([typed.roll(check), typed.roll(check)]).toEqual([automatic.roll(check), automatic.roll(check)]);
  });

  it('leave a blank answer to the app', () => {
    const dice = table('people', { 'referee/check/1': { dice: 'd1000', shown: null } });
    expect(dice.roll(check)).toEqual(seededDice(1).roll(check));
  });

  it.each([
    ['is impossible', { dice: 'd20', shown: 21 }],
    ['is a fraction', { dice: 'd20', shown: 2.5 }],
    ['was given for other dice', { dice: 'd12', shown: 5 }],
  ])('ask again when an answer %s', (_, answer) => {
    expect(keysAskedFor(table('people', { 'ada/attack/1': answer }), [attack])).toEqual(['ada/attack/1']);
  });
});
