import { sumOf } from '@shared/base/dice/roll';
import { blowsAt, sharesOfMelee } from '@shared/rules/combat/attacks/aim';
import { attackOf } from '@shared/rules/combat/combatants/numbers';
import { beginRound } from '@shared/rules/combat/turns/rounds';
import { describe, expect, it } from 'vitest';
import {
  damageDone,
  neededToHit,
  numbersFor,
  type PlainFight,
  plainFight,
  rulesOf,
} from '../../../support/plain-fight';
import { type CharacterDetails, character, creature } from '../../../support/sheets';
import { afflict, fighter, rowOf } from '../../../support/skirmish';

const rules = rulesOf('adnd2e');
const archer = fighter({ weapons: ['longbow'] });

function needs(context: PlainFight, actorId: string, targetId: string, situations = {}): number[] {
  const actor = rowOf(context, actorId);
  const blows = blowsAt(context, actor, rowOf(context, targetId), attackOf(actor, rules), { situations });
  return blows.map((blow) => sumOf(rules.set.attack.needed(context, blow)));
}

describe('a blow', () => {
  it('needs THAC0 less AC: a fighter 5 needs 12 against chain and shield', () => {
    const target = character({ armourId: 'chain-mail', shieldId: 'heater', abilities: { strength: 16 } });
    expect(neededToHit(fighter({ levels: { fighter: 5 } }), target, { rules })).toBe(12);
  });

  it('from a specialist is +1 to hit and +2 damage', () => {
    const specialist = fighter({ weapons: [{ weaponId: 'long-sword', isSpecialist: true }] });
    expect(neededToHit(specialist, creature(), { rules })).toBe(9);
    expect(damageDone(specialist, creature(), 4, { rules })).toBe(6);
  });

  it('does at least 1', () => {
    expect(damageDone(fighter({ abilities: { strength: 3 } }), creature(), 1, { rules })).toBe(1);
  });

  it('from behind is +2, and ignores shield and Dexterity', () => {
    const context = plainFight({ rules, party: [fighter({ shieldId: 'heater', abilities: { dexterity: 16 } })] });
    expect([needs(context, 'orc', 'ada'), needs(context, 'orc', 'ada', { rear: true })]).toEqual([[12], [7]]);
  });

  it('on a surprised foe is +1, and ignores Dexterity', () => {
    const context = plainFight({ rules, party: [fighter({ abilities: { dexterity: 16 } })], surprised: ['party'] });
    beginRound(context);
    expect(needs(context, 'orc', 'ada')).toEqual([8]);
  });

  it('from higher ground is +1', () => {
    expect(needs(plainFight({ rules }), 'ada', 'orc', { 'higher-ground': true })).toEqual([9]);
  });

  it.each([
    ['off-balance', 8],
    ['stunned', 6],
    ['prone', 6],
    ['invisible', 14],
  ] as const)('on someone %s needs %i in place of 10', (kind, expected) => {
    const context = plainFight({ rules });
    afflict(context, 'orc', kind);
    expect(needs(context, 'ada', 'orc')).toEqual([expected]);
  });
});

describe('two weapons', () => {
  const penalties = (details: CharacterDetails) =>
    numbersFor(fighter({ weapons: ['long-sword', 'short-sword'], ...details }), rules)
      .attacks.find(({ id }) => id === 'two-weapons')
      ?.strikes.map(({ toHit }) => sumOf(toHit));

  it.each([
    [10, [-2, -4]],
    [16, [-1, -3]],
    [19, [0, -1]],
    [24, [0, 0]],
  ])('at Dexterity %i are %j', (dexterity, expected) => {
    expect(penalties({ abilities: { dexterity } })).toEqual(expected);
  });

  it('cost a ranger nothing', () => {
    expect(penalties({ levels: { ranger: 1 } })).toEqual([0, 0]);
  });

  it('need the second to be the smaller', () => {
    expect(penalties({ weapons: ['long-sword', 'scimitar'] })).toBeUndefined();
  });
});

describe('a shot', () => {
  it('is −2 at medium range and −5 at long', () => {
    expect([70, 71, 140, 141].map((yards) => neededToHit(archer, creature(), { rules, yards }))).toEqual([
      10, 12, 12, 15,
    ]);
  });

  it.each([
    ['longbow', 10],
    ['crossbow', 20],
  ] as const)('from a %s specialist is +2 within %i yards', (weaponId, reach) => {
    const specialist = fighter({ weapons: [{ weaponId, isSpecialist: true }] });
    expect([reach, reach + 1].map((yards) => neededToHit(specialist, creature(), { rules, yards }))).toEqual([8, 10]);
  });

  it.each([
    ['cover', [12, 14, 17, 20]],
    ['concealment', [11, 12, 13, 14]],
  ])('at 25, 50, 75 and 90 per cent %s needs %j, in place of the side’s own cover', (kind, expected) => {
    const context = plainFight({ rules, party: [archer], foes: [{ yards: 30 }] });
    for (const side of context.fight.sides) side.cover = 'hard';
    expect(needs(context, 'ada', 'orc')).toEqual([14]);
    expect([25, 50, 75, 90].flatMap((part) => needs(context, 'ada', 'orc', { [`${kind}-${part}`]: true }))).toEqual(
      expected,
    );
  });

  it('into a melee finds its target by size', () => {
    const sizes = ['T', 'S', 'M', 'L', 'H', 'G'] as const;
    const foes = sizes.map((size) => ({ creature: creature({ id: size.toLowerCase(), size }) }));
    const context = plainFight({ rules, party: [archer, fighter({ id: 'bran' })], foes });
    const [man, ...others] = sharesOfMelee(context, rowOf(context, 'ada'), rowOf(context, 'm'));
    expect(others.map(({ weight }) => weight / (man?.weight ?? 0))).toEqual([1 / 3, 1 / 2, 1, 2, 4, 6]);
  });
});

it('house rules change the blow and the printed page alike', () => {
  const edits = {
    weapons: { longbow: { damage: '1d10', short: 25 } },
    armour: { leather: { value: 7 } },
    modifiers: { 'medium-range': { value: -3 } },
    initiative: { hindered: { value: 9 } },
  };
  const house = rulesOf('adnd2e', {}, edits);
  expect(neededToHit(archer, character({ armourId: 'leather' }), { rules: house, yards: 30 })).toBe(16);
  const page = JSON.stringify(house.set.summary(house));
  for (const text of ['"d10/d6","8","2","25/140/210"', '"7","leather, studded', 'Medium range −3', '"+9","hindered"'])
    expect(page).toContain(text);
});
