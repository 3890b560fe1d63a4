import { describe, expect, it } from 'vitest';
import { act, attack, attackerIds, hitPointsOf, playRound, waitingIds } from '../../../support/plain-fight';
import { creature } from '../../../support/sheets';
import { afflict, conditionsOf, fighter, lastCheck, neededBy, skirmish } from '../../../support/skirmish';

describe('a parry', () => {
  it.each([
    ['fighter', 1, 1],
    ['fighter', 5, 3],
    ['fighter', 6, 4],
    ['thief', 1, 0],
    ['thief', 5, 2],
    ['mage', 6, 3],
  ])('by a %s of level %i makes DC %i better', (classId, level, better) => {
    const [parrying, idle] = ['parry', 'pass'].map((actionId) => {
      const context = skirmish({ party: [fighter({ levels: { [classId]: level } })] });
      act(context, 'ada', actionId);
      attack(context, 'orc', 'ada');
      return neededBy(context, 'orc')[0] ?? NaN;
    });
    expect(Number(parrying) - Number(idle)).toBe(better);
  });

  it('can be taken up ahead of one’s count, costs the action, and ends with the next', () => {
    const context = skirmish({ script: { 'ada/Initiative': [10, 1], 'orc/Initiative': 5 } });
    act(context, 'ada', 'parry');
    attack(context, 'orc', 'ada');
    expect(waitingIds(context)).toEqual([]);
    playRound(context);
    expect(neededBy(context, 'orc')).toEqual([10, 9]);
  });

  it('is no help from behind', () => {
    const context = skirmish();
    act(context, 'ada', 'parry');
    act(context, 'orc', 'attack', { targetIds: ['ada'], situations: { rear: true } });
    expect(neededBy(context, 'orc')).toEqual([7]);
  });

  it.each(['stunned', 'prone'] as const)('ends when the parrier is %s', (kind) => {
    const context = skirmish();
    act(context, 'ada', 'parry');
    afflict(context, 'ada', kind);
    attack(context, 'orc', 'ada');
    expect(neededBy(context, 'orc')).toEqual([5]);
  });
});

describe('a block', () => {
  /** Ada and the orc both have THAC0 19, and her DC is 10. */
  const blocker = fighter({ overrides: { 'defence-class': { thac0: 19 } } });

  it.each([
    [15, 16, 'blocked', 30],
    [14, 16, 'a failure, and the blow lands', 26],
    [16, 15, 'the higher die, and loses', 26],
    [16, 16, 'a tie, and does not work', 26],
  ])('of %i against DC 4, opposing %i against DC 10, is %s', (Block, Attack, _, left) => {
    const context = skirmish({ party: [blocker], script: { Block, Attack, Damage: 4 } });
    act(context, 'ada', 'block');
    attack(context, 'orc', 'ada');
    expect([lastCheck(context), hitPointsOf(context, 'ada')]).toEqual([[15, 9], [left]]);
  });

  it('turns one blow only', () => {
    const script = { Block: 15, Attack: 16, Damage: 4 };
    const context = skirmish({ party: [blocker], foes: [{ hitPoints: [4, 4, 4] }], script });
    act(context, 'ada', 'block');
    attack(context, 'orc', 'ada');
    expect([hitPointsOf(context, 'ada'), conditionsOf(context, 'ada')]).toEqual([[22], []]);
  });

  it('costs one attack, and leaves any other for the round’s end', () => {
    const context = skirmish({ party: [fighter({ levels: { fighter: 13 } })] });
    act(context, 'ada', 'block');
    playRound(context);
    expect(attackerIds(context)).toEqual(['orc', 'ada']);
  });
});

describe('an evasion', () => {
  const strikes = [{ name: 'arrow', count: 1, damage: '1d6', type: null }];
  const archer = creature({ routines: [{ name: 'Bow', strikes, rangeYards: [50, 100, 150] }] });

  it.each([
    ['evade', 15],
    ['parry', 12],
    ['pass', 12],
  ])(
    'alone adds the Dexterity adjustment to the range DC: after "%s" at Dexterity 17 a shot needs %i',
    (id, needed) => {
      const party = [fighter({ abilities: { dexterity: 17 } })];
      const context = skirmish({ party, foes: [{ creature: archer, yards: 40 }] });
      act(context, 'ada', id);
      attack(context, 'orc', 'ada');
      expect(neededBy(context, 'orc')).toEqual([needed]);
    },
  );
});
