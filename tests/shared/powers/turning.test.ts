import { sumOf } from '@shared/base/dice/roll';
import { RULE_SETS, ruleSetById } from '@shared/rule-sets/registry';
import { combatantById } from '@shared/rules/combat/combatants/combatants';
import { actionById } from '@shared/rules/combat/turns/rounds';
import { describe, expect, it } from 'vitest';
import { type FightSetting, hitPointsOf, type PlainFight, plainFight, rulesOf } from '../../support/plain-fight';
import { countWith } from '../../support/powers';
import { character, creature } from '../../support/sheets';

const undead = (id: string, count: number, more = {}) =>
  creature({ id, hitDice: { count, bonus: 0 }, tags: ['undead'], ...more });

it.each([
  ['cyclopedia', 1, undead('skeleton', 1), 7],
  ['cyclopedia', 1, undead('zombie', 2), 9],
  ['cyclopedia', 1, undead('ghoul', 2, { asterisks: 1 }), 11],
  ['cyclopedia', 1, undead('wight', 3), null],
  ['cyclopedia', 6, undead('ghoul', 2, { asterisks: 1 }), 'D'],
  ['cyclopedia', 6, undead('wight', 3), 'T'],
  ['cyclopedia', 6, undead('vampire', 8), 11],
  ['adnd2e', 5, undead('barrow wight', 4), 10],
  ['adnd2e', 5, undead('drowned one', 4), 7],
  ['adnd2e', 9, undead('vampire', 8), 13],
  ['adnd2e', 11, undead('lich', 11), 16],
  ['adnd2e', 14, undead('wight', 4), 'D*'],
  ['adnd1e', 4, undead('ghoul', 2), 4],
  ['adnd1e', 13, undead('mummy', 6), 4],
  ['adnd1e', 14, undead('spectre', 7), 'T'],
  ['adnd1e', 1, undead('ghast', 4), null],
])('under %s, a cleric %i against case %#', (ruleSetId, level, foe, result) => {
  const { turning } = ruleSetById(ruleSetId).magic;
  expect(turning.result(level, turning.rankOf(foe))).toBe(result);
});

function perform(context: PlainFight, actionId: string, targetIds: string[] = []): void {
  const turn = { combatantId: 'ada', kind: 'action' } as const;
  actionById(context.rules, actionId).perform(
    context,
    combatantById(context.fight, 'ada'),
    { actionId, targetIds },
    turn,
  );
}

function obstacle(context: PlainFight, actionId: string, more = {}): string | null {
  const choice = { actionId, targetIds: ['orc'], ...more };
  return actionById(context.rules, actionId).obstacle(context, combatantById(context.fight, 'ada'), choice);
}

function facing(ruleSetId: string, levels: object, script: FightSetting['script'], yards = 0): PlainFight {
  const foes = [
    { creature: undead('ghoul', 2, { asterisks: 1 }), hitPoints: [9, 9, 9], yards },
    { creature: undead('skeleton', 1), hitPoints: [4, 4], yards },
    {},
  ];
  return plainFight({ rules: rulesOf(ruleSetId), party: [character({ levels })], foes, script });
}

describe('turning', () => {
  it.each([
    ['cyclopedia', { 'Turn undead': 11, 'Hit Dice': 5 }, 3],
    ['cyclopedia', { 'Turn undead': 10, 'Hit Dice': 12 }, 2],
    ['cyclopedia', { 'Turn undead': 6 }, 0],
    ['adnd2e', { 'Turn undead': 16, Undead: 4 }, 4],
    ['adnd2e', { 'Turn undead': 15, Undead: 12 }, 2],
  ])('under %s, a cleric 1 who rolls %j turns %i, the weakest first', (ruleSetId, script, turned) => {
    const context = facing(ruleSetId, { cleric: 1 }, script);
    perform(context, 'turn-undead');
    expect(countWith(context, 'turned')).toBe(turned);
    expect(combatantById(context.fight, 'skeleton').conditions).toHaveLength(Math.min(1, turned));
  });

  it('always takes one, however low the Hit Dice', () => {
    const foes = [{ creature: undead('wraith', 4), hitPoints: [18, 18] }];
    const context = plainFight({
      rules: rulesOf('cyclopedia'),
      party: [character({ levels: { cleric: 6 } })],
      foes,
      script: { 'Hit Dice': 2 },
    });
    perform(context, 'turn-undead');
    expect(countWith(context, 'turned')).toBe(1);
  });

  it('destroys with no roll, and under 2e a D* turns more', () => {
    const context = facing('adnd2e', { cleric: 8 }, { 'Undead turned besides': 2, Undead: 2 });
    perform(context, 'turn-undead');
    expect([hitPointsOf(context, 'skeleton'), countWith(context, 'turned')]).toEqual([[0, 0], 2]);
  });

  it.each([
    ['adnd2e', 20, 'has tried in this fight'],
    ['adnd1e', 20, null],
    ['adnd1e', 1, 'has failed in this fight'],
  ])('under %s, after a roll of %i: %s', (ruleSetId, roll, expected) => {
    const context = facing(ruleSetId, { cleric: 1 }, { 'Turn undead': roll, Undead: 2 });
    perform(context, 'turn-undead');
    expect(obstacle(context, 'turn-undead')).toBe(expected);
  });

  it.each(RULE_SETS)('under $name is for clerics, and any paladins from level 3, within range', ({ id, magic }) => {
    const isBasic = magic.edition === 'basic';
    const of = (levels: object, yards = 0) => obstacle(facing(id, levels, {}, yards), 'turn-undead');
    expect([of({ fighter: 9 }), of({ paladin: 2 }), of({ paladin: 3 }), of({ cleric: 1 }, 34)]).toEqual([
      'cannot turn undead',
      'cannot turn undead',
      isBasic ? 'cannot turn undead' : null,
      `out of range (reaches ${isBasic ? "100'" : '33 yards'})`,
    ]);
  });
});

describe('a backstab', () => {
  const thief = (level: number) => [
    character({ levels: { thief: level }, weapons: [{ weaponId: 'dagger', damage: '1d4' }] }),
  ];

  it.each([
    ['cyclopedia', 9, 6],
    ['adnd2e', 4, 6],
    ['adnd2e', 5, 9],
    ['adnd1e', 12, 12],
    ['adnd2e', 17, 15],
  ])('under %s by a thief %i makes a roll of 3 into %i', (ruleSetId, level, damage) => {
    const context = plainFight({
      rules: rulesOf(ruleSetId),
      party: thief(level),
      foes: [{ hitPoints: [40] }],
      script: { Attack: 19, Damage: 3 },
    });
    perform(context, 'backstab', ['orc']);
    expect(hitPointsOf(context, 'orc')).toEqual([40 - damage]);
  });

  it.each(['cyclopedia', 'adnd2e', 'adnd1e'])('under %s needs 4 less than a blow to the face', (ruleSetId) => {
    const context = plainFight({ rules: rulesOf(ruleSetId), party: thief(1) });
    const [plain, stab] = ['attack', 'backstab'].map((actionId) => {
      const [blow] = actionById(context.rules, actionId).blows(context, combatantById(context.fight, 'ada'), {
        actionId,
        targetIds: ['orc'],
      });
      return sumOf(context.rules.set.attack.needed(context, blow));
    });
    expect(plain - stab).toBe(4);
  });

  it.each(RULE_SETS)('under $name needs a foe who is off its guard', ({ id }) => {
    const setting = { rules: rulesOf(id), party: thief(1) };
    expect([
      obstacle(plainFight(setting), 'backstab'),
      obstacle(plainFight(setting), 'backstab', { situations: { rear: true } }),
      obstacle(plainFight({ ...setting, surprised: ['foes'] }), 'backstab'),
      obstacle(plainFight({ rules: rulesOf(id), surprised: ['foes'] }), 'backstab'),
    ]).toEqual(['the foe is on its guard', null, null, 'is no thief']);
  });
});
