import { sumOf } from '@shared/base/dice/roll';
import { currentStep } from '@shared/rules/combat/combatants/combatants';
import { beginRound } from '@shared/rules/combat/turns/rounds';
import { describe, expect, it } from 'vitest';
import {
  act,
  attack,
  attackerIds,
  eventsOf,
  type FightSetting,
  hitPointsOf,
  plainFight,
  playRound,
  rulesOf,
  waitingIds,
} from '../../../support/plain-fight';
import { character, creature } from '../../../support/sheets';

const swordsman = character({ weapons: ['long-sword'] });

describe('initiative', () => {
  function countOnAOne(setting: FightSetting): number | null | undefined {
    const context = plainFight({ ...setting, surprised: ['foes'], script: { Initiative: 1 } });
    beginRound(context);
    return currentStep(context.fight)?.count;
  }

  it('is individual, on a d10, lowest first, and rolled again every round', () => {
    const context = plainFight({
      party: [swordsman, character({ id: 'bran', weapons: ['dagger'] })],
      script: { 'ada/Initiative': [1, 1], 'bran/Initiative': [3, 8], 'orc/Initiative': [7, 2], Attack: 1 },
    });
    playRound(context);
    playRound(context);
    expect(attackerIds(context)).toEqual(['bran', 'ada', 'orc', 'orc', 'ada', 'bran']);
    const rolled = context.dice.requests.filter(({ purpose }) => purpose === 'Initiative');
    expect(new Set(rolled.map(({ dice }) => dice))).toEqual(new Set(['d10']));
  });

  it.each([
    ['buckler', 0],
    ['parma', 1],
    ['heater', 2],
    ['kite', 2],
    ['scutum', 4],
  ] as const)('adds the weapon’s speed, and for a %s %i more', (shieldId, speed) => {
    expect(countOnAOne({ party: [character({ weapons: ['long-sword'], shieldId })] })).toBe(1 + 5 + speed);
  });

  it('is a plain d10 when weapon speed is off', () => {
    expect(countOnAOne({ party: [swordsman], rules: rulesOf('defence-class', { 'weapon-speed': false }) })).toBe(1);
  });

  it('lets nobody act out of turn', () => {
    const context = plainFight({ party: [swordsman], script: { 'ada/Initiative': 9, Initiative: 1 } });
    beginRound(context);
    expect(() => attack(context, 'ada', 'orc')).toThrow('not their turn yet');
    expect(() => beginRound(context)).toThrow('not over');
  });

  it('denies a turn to whoever is killed on an earlier count', () => {
    const script = { 'ada/Initiative': 1, Initiative: 7, Attack: 20, Damage: 6 };
    const context = plainFight({ party: [swordsman], foes: [{ hitPoints: [6] }], script });
    playRound(context);
    expect(attackerIds(context)).toEqual(['ada']);
    expect(context.fight.outcome).toMatchObject({ reason: 'won', winnerSideId: 'party' });
  });

  it.each([
    ['ada', 'orc'],
    ['orc', 'ada'],
  ])('makes ties act at the same moment, so that %s and %s can kill each other', (first, second) => {
    const context = plainFight({
      party: [character({ weapons: ['long-sword'], hitPoints: 6 })],
      foes: [{ hitPoints: [6] }],
      script: { 'ada/Initiative': 1, Initiative: 6, Attack: 20, Damage: 6 },
    });
    beginRound(context);
    expect(waitingIds(context).toSorted()).toEqual(['ada', 'orc']);
    attack(context, first, second);
    attack(context, second, first);
    expect([hitPointsOf(context, 'ada'), hitPointsOf(context, 'orc')]).toEqual([[0], [0]]);
    expect(context.fight.outcome).toMatchObject({ reason: 'all-fell', winnerSideId: null });
  });
});

describe('surprise', () => {
  function neededByRound(dexterity: number): number[] {
    const party = [character({ abilities: { dexterity } })];
    const context = plainFight({ party, surprised: ['party'], script: { Attack: 1 } });
    playRound(context);
    playRound(context);
    return eventsOf(context, 'attacked').flatMap(({ actor, needed }) => (actor.id === 'orc' ? sumOf(needed) : []));
  }

  it.each([
    [['party'], ['orc']],
    [['foes'], ['ada']],
    [
      ['party', 'foes'],
      ['ada', 'orc'],
    ],
  ] as const)('with %j surprised, %j act in the first round, and everyone in the second', (surprised, first) => {
    const context = plainFight({ surprised: [...surprised], script: { Attack: 1 } });
    playRound(context);
    expect(attackerIds(context).toSorted()).toEqual(first);
    context.log.length = 0;
    playRound(context);
    expect(attackerIds(context).toSorted()).toEqual(['ada', 'orc']);
  });

  it('takes away the Dexterity bonus for that round', () => {
    expect(neededByRound(17)).toEqual([19 - 10, 19 - 7]);
  });

  it('leaves a Dexterity penalty as it is', () => {
    expect(neededByRound(5)).toEqual([19 - 12, 19 - 12]);
  });
});

describe('attacks beyond the first', () => {
  const fighter = (id: string, level: number, isSpecialist = false) =>
    character({ id, levels: { fighter: level }, weapons: [{ weaponId: 'dagger', isSpecialist }] });
  const script = { 'ada/Initiative': 1, 'bran/Initiative': 2, Initiative: 10, Attack: 1 };

  it('come after everyone has acted', () => {
    const context = plainFight({ party: [fighter('ada', 13)], script });
    playRound(context);
    expect(attackerIds(context)).toEqual(['ada', 'orc', 'ada']);
  });

  it('make three in any two rounds at a rate of 3/2', () => {
    const context = plainFight({ party: [fighter('ada', 7)], script });
    const counts = [1, 2, 3].map(() => {
      context.log.length = 0;
      playRound(context);
      return attackerIds(context).filter((id) => id === 'ada').length;
    });
    expect(counts).toEqual([1, 2, 1]);
  });

  it('put all second attacks before any third', () => {
    const context = plainFight({ party: [fighter('ada', 13, true), fighter('bran', 13)], script });
    playRound(context);
    context.log.length = 0;
    playRound(context);
    expect(attackerIds(context)).toEqual(['ada', 'bran', 'orc', 'ada', 'bran', 'ada']);
  });

  it('are lost by someone who is killed first', () => {
    const party = [{ ...fighter('ada', 13), hitPoints: 1 }, fighter('bran', 1)];
    const context = plainFight({ party, script: { 'orc/Attack': 20, ...script } });
    beginRound(context);
    attack(context, 'ada', 'orc');
    attack(context, 'bran', 'orc');
    attack(context, 'orc', 'ada');
    expect(waitingIds(context)).toEqual([]);
  });
});

describe('movement', () => {
  function facing(yards: number) {
    const script = { 'ada/Initiative': 1, Initiative: 10, Attack: 1 };
    const context = plainFight({ party: [swordsman], foes: [{ creature: creature(), yards }], script });
    beginRound(context);
    return context;
  }

  it('the free move, half MV in yards, can close for an attack', () => {
    const near = facing(6);
    attack(near, 'ada', 'orc');
    expect(near.fight.combatants[0]?.positionYards).toBe(6);
    expect(() => attack(facing(7), 'ada', 'orc')).toThrow('too far');
  });

  it('moving as the action adds full MV to the free move', () => {
    const context = facing(50);
    act(context, 'ada', 'advance', { targetIds: ['orc'] });
    expect(context.fight.combatants[0]?.positionYards).toBe(18);
  });

  it('the referee can allow what the rules forbid, and the log says so', () => {
    const context = facing(50);
    act(context, 'ada', 'attack', { targetIds: ['orc'], isOverruled: true });
    expect(attackerIds(context)).toEqual(['ada']);
    expect(eventsOf(context, 'ruled')).toMatchObject([{ text: expect.stringContaining('too far') }]);
  });
});
