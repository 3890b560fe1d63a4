import { sumOf } from '@shared/base/dice/roll';
import type { WeaponId } from '@shared/model/party/equipment';
import { describeRate } from '@shared/rules/combat/attacks/describe-attack';
import { beginRound } from '@shared/rules/combat/turns/rounds';
import { describe, expect, it } from 'vitest';
import {
  act,
  attack,
  attackerIds,
  damageDone,
  eventsOf,
  neededToHit,
  numbersFor,
  plainFight,
  playRound,
  rulesOf,
} from '../../../support/plain-fight';
import { character, creature } from '../../../support/sheets';

const shooter = (weaponId: WeaponId, isSpecialist = false) =>
  character({ levels: { fighter: 1 }, weapons: [{ weaponId, isSpecialist }] });

describe('missiles', () => {
  const archer = character({ levels: { fighter: 5 }, abilities: { dexterity: 17 }, weapons: ['longbow'] });

  it('warrior 5 with a longbow needs 13 at 100 metres against a heater, whatever the Dexterity, class or armour', () => {
    const target = character({
      levels: { fighter: 3 },
      abilities: { dexterity: 16 },
      armourId: 'chain-mail',
      shieldId: 'heater',
    });
    expect(neededToHit(archer, target, { yards: 100 })).toBe(13);
  });

  it('a target standing still gives +2, so that the same shot needs 11', () => {
    const target = character({ id: 'bran', levels: { fighter: 3 }, armourId: 'chain-mail', shieldId: 'heater' });
    const context = plainFight({ party: [archer, target], foes: [{ yards: 100 }], surprised: ['foes'] });
    Object.assign(context.fight.combatants[1] ?? {}, { sideId: 'foes', positionYards: 100 });
    beginRound(context);
    attack(context, 'ada', 'bran');
    expect(eventsOf(context, 'attacked').map(({ needed }) => sumOf(needed))).toEqual([11]);
  });

  it.each([
    ['light-bow', '1d6', 6, '1', 50, 100, 150, 30],
    ['regular-bow', '1d8', 7, '1', 60, 120, 180, 30],
    ['longbow', '2d6', 8, '1', 70, 140, 210, 30],
    ['composite-bow', '1d8', 6, '1', 60, 120, 180, 30],
    ['hand-crossbow', '1d6', 5, '1', 20, 40, 60, 60],
    ['crossbow', '2d8', 7, '1/2', 60, 120, 180, 60],
    ['heavy-crossbow', '3d8', 10, '1/4', 80, 160, 240, 60],
  ] as const)(
    'a %s pierces for %s at speed %i and rate %s, with ranges %i, %i and %i, and point blank %i',
    (weaponId, damage, speed, rate, short, medium, long, pointBlank) => {
      const [shot] = numbersFor(shooter(weaponId)).attacks;
      expect(shot).toMatchObject({ speed, strikes: [{ damage, type: 'pierce' }] });
      expect(shot && describeRate(shot)).toBe(rate);

      const thac0 = weaponId.includes('crossbow') ? 19 : 20;
      const rangeDc = (yards: number, isSpecialist = false) =>
        thac0 - neededToHit(shooter(weaponId, isSpecialist), creature(), { yards });
      expect([1, short, short + 1, medium, medium + 1, long].map((yards) => rangeDc(yards))).toEqual([
        7, 7, 5, 5, 2, 2,
      ]);
      expect(() => rangeDc(long + 1)).toThrow('out of range');
      expect(rangeDc(pointBlank, true)).toBe(9);
      if (pointBlank < long) expect(rangeDc(pointBlank + 1, true)).toBeLessThan(9);
    },
  );

  it('armour soaks an arrow as piercing, and Strength adds nothing to it', () => {
    const strong = character({ abilities: { strength: 18 }, weapons: ['longbow'] });
    expect(damageDone(strong, character({ armourId: 'leather' }), 7, { yards: 50 })).toBe(6);
  });

  it('light, regular and composite bows shoot twice a round, as an option', () => {
    const rules = rulesOf('defence-class', { 'two-shots': true });
    const bows = ['light-bow', 'regular-bow', 'composite-bow', 'longbow'] as const;
    expect(bows.map((bow) => numbersFor(shooter(bow), rules).attacks[0]?.attacksInTwoRounds)).toEqual([4, 4, 4, 2]);
  });

  it('a bow specialist shoots at the melee specialist’s rate', () => {
    expect(numbersFor(shooter('longbow', true)).attacks[0]?.attacksInTwoRounds).toBe(3);
  });
});

describe('reloading', () => {
  const distant = { creature: creature({ movement: { walk: 0 } }), yards: 50 };

  it.each([
    ['hand-crossbow', [1, 2, 3, 4, 5]],
    ['crossbow', [1, 3, 5]],
    ['heavy-crossbow', [1, 5]],
  ] as const)('a %s carried loaded shoots in rounds %j', (weaponId, expected) => {
    const context = plainFight({ party: [shooter(weaponId)], foes: [distant], script: { Attack: 1 } });
    const rounds = [1, 2, 3, 4, 5].filter(() => {
      context.log.length = 0;
      playRound(context);
      return attackerIds(context).includes('ada');
    });
    expect(rounds).toEqual(expected);
  });

  it('an empty crossbow cannot shoot, and a loaded one cannot be reloaded', () => {
    const script = { 'ada/Initiative': 1, Initiative: 10, Attack: 1 };
    const context = plainFight({ party: [shooter('crossbow')], foes: [distant], script });
    beginRound(context);
    expect(() => act(context, 'ada', 'reload')).toThrow('nothing to reload');
    playRound(context);
    beginRound(context);
    expect(() => attack(context, 'ada', 'orc')).toThrow('needs reloading');
  });
});
