import { sumOf } from '@shared/base/dice/roll';
import type { ConditionId } from '@shared/model/powers/condition-kinds';
import { blowsOf } from '@shared/rules/combat/attacks/aim';
import { chanceToHit, strike } from '@shared/rules/combat/attacks/blows';
import { trialBlow } from '@shared/rules/combat/attacks/comparison';
import { addCondition, conditionOf } from '@shared/rules/combat/effects/conditions';
import { mobToCombatant } from '@shared/rules/combat/opening/muster';
import type { Blow } from '@shared/rules/combat/rule-set';
import { beginRound } from '@shared/rules/combat/turns/rounds';
import { describe, expect, it } from 'vitest';
import { act, eventsOf, hitPointsOf, type PlainFight, plainFight, rulesOf } from '../../../support/plain-fight';
import { type Script, scriptedDice } from '../../../support/scripted-dice';
import { rowOf } from '../../../support/segments';
import { type CharacterDetails, character, creature, sheetOf } from '../../../support/sheets';

const rules = rulesOf('hackmaster');
const penetrating = rulesOf('hackmaster', { penetration: true });

function blowOf(played: PlainFight, actorId: string, targetId: string, ...situationIds: string[]): Blow {
  const situations = Object.fromEntries(situationIds.map((id) => [id, true]));
  const [blow] = blowsOf(played, rowOf(played, actorId), { actionId: 'attack', targetIds: [targetId], situations });
  if (!blow) throw new Error('No blow.');
  return blow;
}

/** THAC0 19 against chain, shield and Dexterity 16, which is AC 2. */
function neededOnAda(situations: string[], kinds: ConditionId[] = [], isShot = false, ada = {}, under = rules): number {
  const strikes = [{ name: 'blow', count: 1, damage: '1d6', type: null }];
  const orc = creature({ routines: [{ name: 'Blow', strikes, rangeYards: isShot ? [10, 20, 30] : null }] });
  const party = [
    character({ armourId: 'chain-mail', shieldId: 'heater', abilities: { dexterity: 16, strength: 17 }, ...ada }),
  ];
  const played = plainFight({ rules: under, party, foes: [{ creature: orc, yards: isShot ? 5 : 0 }] });
  for (const kind of kinds) addCondition(rowOf(played), conditionOf(kind));
  return sumOf(under.set.attack.needed(played, blowOf(played, 'orc', 'ada', ...situations)));
}

describe('the number needed', () => {
  it.each<[string[], ConditionId[], number]>([
    [[], [], 17],
    [['flank'], [], 16],
    [['rear-flank'], [], 14],
    [['rear'], [], 12],
    [['encumbered'], [], 15],
    [[], ['off-balance'], 15],
    [['one-leg-held'], [], 15],
    [['all-legs-held'], [], 13],
    [[], ['slowed'], 13],
    [['partly-bound'], [], 13],
    [[], ['stunned'], 10],
    [['motionless'], [], 10],
    [[], ['prone'], 10],
    [['partly-bound'], ['prone', 'stunned'], 10],
    [[], ['invisible'], 21],
    [['rear'], ['invisible'], 21],
    [['called-leg'], [], 19],
    [['called-torso'], [], 19],
    [['called-arm'], [], 20],
    [['called-groin'], [], 21],
    [['called-hand'], [], 23],
    [['called-head'], [], 23],
    [['called-neck'], [], 23],
    [['called-tendon'], [], 25],
    [['called-eye'], [], 27],
    [['called-organ'], [], 27],
  ])('with %j on someone %j is %i, for a blow or a shot', (situations, kinds, needed) => {
    expect([neededOnAda(situations, kinds), neededOnAda(situations, kinds, true)]).toEqual([needed, needed]);
  });

  it.each(['asleep', 'held'] as const)('a shot at someone %s is +4', (kind) => {
    expect(neededOnAda([], [kind], true)).toBe(10);
  });

  it('a heavy load is +2, and is not counted again in AC', () => {
    expect(neededOnAda([], [], false, { unlistedPounds: 150 })).toBe(15);
  });

  it('follows house rules, as does the printed page', () => {
    const edited = rulesOf('hackmaster', {}, { situations: { 'called-eye': { value: -7 } } });
    expect(neededOnAda(['called-eye'], [], false, {}, edited)).toBe(24);
    expect(JSON.stringify(edited.set.summary(edited))).toContain('eye −7');
  });
});

function swung(script: Script, ada: CharacterDetails = {}, under = rules): PlainFight {
  const party = [character({ weapons: ['long-sword'], ...ada })];
  return plainFight({ rules: under, party, foes: [{ hitPoints: [50] }], script });
}

describe('called shots', () => {
  it('a 20 no longer hits by itself', () => {
    const played = swung({});
    expect(chanceToHit(played, blowOf(played, 'ada', 'orc'), 21)).toBe(0.05);
    expect(chanceToHit(played, blowOf(played, 'ada', 'orc', 'called-eye'), 21)).toBe(0);
  });

  it.each([
    [18, 'called-leg', ['Ada hit Orc in the leg']],
    [19, 'called-leg', ['Ada hit Orc in the leg: a critical, on 19']],
    [20, 'called-eye', ['Ada hit Orc in the eye: a critical, on 20']],
    [19, 'called-eye', []],
  ])('%i at %s logs %j', (natural, part, texts) => {
    const played = swung({ Attack: natural });
    strike(played, [blowOf(played, 'ada', 'orc', part)]);
    expect(eventsOf(played, 'happened').map(({ text }) => text)).toEqual(texts);
  });
});

describe('a sleeper', () => {
  it.each([
    [3, 42],
    [8, 38],
  ])('is hit for the maximum, with a die of %i still rolled for penetration', (shown, left) => {
    const played = swung({ Attack: [], Damage: shown, Penetration: 5 }, {}, penetrating);
    addCondition(rowOf(played, 'orc'), conditionOf('asleep'));
    strike(played, [blowOf(played, 'ada', 'orc')]);
    expect(hitPointsOf(played, 'orc')).toEqual([left]);
  });

  it('can be killed outright, but not beside a waking friend', () => {
    const foes = [{ hitPoints: [50] }, { creature: creature({ id: 'wolf' }) }];
    const played = plainFight({ rules, foes, script: { 'ada/Initiative': 1, Initiative: 10 } });
    beginRound(played);
    const kill = (): void => act(played, 'ada', 'kill', { targetIds: ['orc'] });
    expect(kill).toThrow(/not asleep/);
    addCondition(rowOf(played, 'orc'), conditionOf('asleep'));
    expect(kill).toThrow(/hindered by Wolf/);
    rowOf(played, 'wolf').positionYards = 30;
    kill();
    expect(rowOf(played, 'orc').members).toMatchObject([{ hitPoints: 0, state: 'dead' }]);
  });
});

describe('penetration', () => {
  it.each<[NonNullable<CharacterDetails['weapons']>[number], number[], number[], number]>([
    ['long-sword', [7], [], 7],
    ['long-sword', [8], [8, 3], 17],
    ['broad-sword', [4, 1], [3], 7],
    ['broad-sword', [4, 4], [4, 1, 2], 12],
    ['mace', [6], [4], 10],
    ['unarmed', [2], [], 2],
    ['dart', [3], [], 3],
    ['hand-crossbow', [3], [], 3],
    ['crossbow', [2], [], 2],
    ['crossbow', [3], [3, 2], 6],
    [{ weaponId: 'club', damage: '2d6kh1+d4x2-d4' }, [6, 4, 4], [2], 12],
  ])('%j showing %j and then %j deals %i', (weapon, Damage, Penetration, dealt) => {
    const played = swung({ Attack: 20, Damage, Penetration }, { weapons: [weapon] }, penetrating);
    strike(played, [blowOf(played, 'ada', 'orc')]);
    expect(hitPointsOf(played, 'orc')).toEqual([50 - dealt]);
  });

  it('is off by default', () => {
    const played = swung({ Attack: 20, Damage: 8, Penetration: [] });
    strike(played, [blowOf(played, 'ada', 'orc')]);
    expect(hitPointsOf(played, 'orc')).toEqual([42]);
    expect(rules.set.damage.meanExtra?.(played, blowOf(played, 'ada', 'orc'))).toBe(0);
  });

  // E = p × (the die's mean − 1 + E): for a d8, E = (3.5 + E) / 8; for a crossbow's d4, E = (1.5 + E) / 2.
  it.each([
    ['long-sword', null, 0.5],
    ['broad-sword', null, 1],
    ['crossbow', 10, 1.5],
    ['dart', 10, 0],
  ] as const)('adds to the mean of a %s', (weapon, yards, mean) => {
    const { view, blow } = trialBlow(
      penetrating,
      sheetOf(character({ weapons: [weapon] })),
      sheetOf(creature()),
      yards,
    );
    expect(penetrating.set.damage.meanExtra?.(view, blow)).toBe(mean);
  });
});

it.each([
  [{}, undefined, 5],
  [{ kicker: true }, undefined, 25],
  [{ kicker: true }, { 'hit-points': { kicker: { value: 10 } } }, 15],
])('with %j and edits %j, a monster that rolls 5 has %i hit points', (options, edits, hitPoints) => {
  const mob = { id: 'orc', creature: creature(), count: 1, positionYards: 0 };
  const { members } = mobToCombatant(rulesOf('hackmaster', options, edits), scriptedDice({ 'Hit points': 5 }), mob);
  expect(members).toMatchObject([{ hitPoints, maxHitPoints: hitPoints }]);
});
