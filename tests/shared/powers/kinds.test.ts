import { sumOf } from '@shared/base/dice/roll';
import type { Creature } from '@shared/model/bestiary/creature';
import type { ConditionId } from '@shared/model/powers/condition-kinds';
import type { EffectOf, PowerEffect } from '@shared/model/powers/effect';
import type { Deed, Power } from '@shared/model/powers/power';
import type { Trait } from '@shared/model/powers/trait';
import { tollOf } from '@shared/play/combat/journal-fight';
import { RULE_SETS } from '@shared/rule-sets/registry';
import { moveAway } from '@shared/rules/combat/actions/move';
import { blowsAt } from '@shared/rules/combat/attacks/aim';
import { rollDamage } from '@shared/rules/combat/attacks/blows';
import { combatantById, currentStep } from '@shared/rules/combat/combatants/combatants';
import { splitMob } from '@shared/rules/combat/combatants/mobs';
import { attackOf, numbersOf } from '@shared/rules/combat/combatants/numbers';
import { abilityScoreOf, readySpells, wearerOf } from '@shared/rules/combat/combatants/sheets';
import { addCondition, conditionOf } from '@shared/rules/combat/effects/conditions';
import { applyEffect } from '@shared/rules/combat/effects/effects';
import { flee } from '@shared/rules/combat/morale/flight';
import { lossesOf, moraleRating, waverers } from '@shared/rules/combat/morale/morale';
import { barrierBetween } from '@shared/rules/combat/powers/barriers';
import { stockLibrary } from '@shared/rules/combat/powers/usables';
import { aimingsOf } from '@shared/rules/combat/tactics/worth';
import { actionById, advance, beginRound, endIfDecided, outcomeText } from '@shared/rules/combat/turns/rounds';
import { playNext } from '@shared/rules/combat/turns/tactics';
import { tollText } from '@shared/views/journal/describe-entry';
import { describe, expect, it } from 'vitest';
import {
  act,
  attackerIds,
  earnedIn,
  type FightSetting,
  hitPointsOf,
  type PlainFight,
  plainFight,
  playRound,
  rulesOf,
} from '../../support/plain-fight';
import { always, countWith, unleash } from '../../support/powers';
import type { Script } from '../../support/scripted-dice';
import { type CharacterDetails, character, creature } from '../../support/sheets';

const foes = { who: 'foes' } as const;
const named = { id: 'power', name: 'Power' };
const having = (...traits: Trait[]) => [always('Power', ...traits)];
const rider = (effects: PowerEffect[], more = {}): Power[] => [{ ...named, on: 'hit', reach: foes, effects, ...more }];
const gives = (condition: ConditionId, more: Partial<EffectOf<'condition'>> = {}): PowerEffect[] => [
  { kind: 'condition', condition, ...more },
];
const harm = (dice: string, type?: EffectOf<'harm'>['type']): Deed => ({
  reach: foes,
  effects: [{ kind: 'harm', dice, ...(type && { type }) }],
});
const routine = (name: string, count: number, damage = '1'): Creature['routines'] => [
  { name, strikes: [{ name, count, damage, type: null }], rangeYards: null },
];
const rounds = (amount: string) => ({ amount, unit: 'rounds' }) as const;

const row = ({ fight }: PlainFight, id: string) => combatantById(fight, id);
const conditionsOf = (context: PlainFight, id: string) => row(context, id).conditions.map(({ kind }) => kind);
const asked = ({ dice }: PlainFight, kind: string) => dice.requests.filter((each) => each.kind === kind).length;

function blowOf(context: PlainFight, actorId: string, targetId: string) {
  const actor = row(context, actorId);
  return blowsAt(context, actor, row(context, targetId), attackOf(actor, context.rules))[0];
}

const needed = (context: PlainFight, actorId: string, targetId: string) =>
  sumOf(context.rules.set.attack.needed(context, blowOf(context, actorId, targetId)));

/** One hit that deals exactly this before defences. */
function hit(context: PlainFight, actorId: string, targetId: string, damage = 1, natural = 15): void {
  rollDamage(context, [{ blow: blowOf(context, actorId, targetId), natural }], { called: { damage } });
}

/** Everyone passes until the round is over. */
function finishRound(context: PlainFight): void {
  for (let step = currentStep(context.fight); step; step = currentStep(context.fight))
    act(context, step.turns[0].combatantId, 'pass');
}

function idle(context: PlainFight, count = 1): void {
  for (let left = count; left > 0; left--) {
    beginRound(context);
    finishRound(context);
  }
}

/** Lets an action be done whatever the initiative. */
function perform(context: PlainFight, actorId: string, actionId: string, targetIds: string[] = []): void {
  const turn = { combatantId: actorId, kind: 'action' } as const;
  actionById(context.rules, actionId).perform(context, row(context, actorId), { actionId, targetIds }, turn);
}

describe.each(RULE_SETS.map(({ id }) => id))('under %s', (ruleSetId) => {
  const rules = rulesOf(ruleSetId);

  interface Setting extends Pick<FightSetting, 'surprised'> {
    orc?: Partial<Creature>;
    ada?: CharacterDetails;
    hitPoints?: number[];
    yards?: number;
    hasBo?: boolean;
  }

  /** Ada, with 40 hit points, against an orc with 30 and these powers. */
  function against(powers: Power[], script: Script = {}, setting: Setting = {}): PlainFight {
    const { orc, ada, hitPoints = [30], yards, hasBo, surprised } = setting;
    const party = [character({ hitPoints: 40, ...ada }), ...(hasBo ? [character({ id: 'bo', hitPoints: 40 })] : [])];
    const mob = { creature: creature({ powers, ...orc }), hitPoints, yards };
    return plainFight({ rules, party, foes: [mob], script, surprised });
  }

  /** How much harder Ada's roll, or the orc's, is than in a plain fight. */
  const harder = (context: PlainFight, actorId: string, targetId: string) =>
    needed(context, actorId, targetId) - needed(against([]), actorId, targetId);

  it.each([
    [{}, 30],
    [{ material: 'silver' }, 27],
    [{ plus: 1 }, 24],
  ] as const)('a weapon gate: a sword %j leaves a wraith %i', (made, left) => {
    const wraith = having(
      { kind: 'defence', unless: ['silver', 'magic'], takes: 'none' },
      { kind: 'defence', against: ['silver'], unless: ['magic'], takes: 'half' },
    );
    const context = against(wraith, {}, { ada: { weapons: [{ weaponId: 'long-sword', ...made }] } });
    hit(context, 'ada', 'orc', 6);
    expect(hitPointsOf(context, 'orc')).toEqual([left]);
  });

  it('a type of harm: fire does nothing and cold one more a die, from the referee’s own effect too', () => {
    const context = against(
      having(
        { kind: 'defence', against: ['fire'], takes: 'none' },
        { kind: 'defence', against: ['cold'], takes: 'more-a-die' },
      ),
      { Damage: 7 },
    );
    const typed = { targets: [{ combatantId: 'orc' }], damage: '2d6' };
    unleash(context, 'ada', harm('2d6', 'fire'), ['orc']);
    applyEffect(context, { ...typed, harmType: 'fire' });
    expect(hitPointsOf(context, 'orc')).toEqual([30]);
    applyEffect(context, { ...typed, harmType: 'cold' });
    expect(hitPointsOf(context, 'orc')).toEqual([21]);
  });

  it('an immunity: it cannot be put to sleep, but can be held', () => {
    const context = against(having({ kind: 'immunity', conditions: ['asleep'] }));
    for (const kind of ['asleep', 'held'] as const)
      unleash(context, 'ada', { reach: foes, effects: gives(kind) }, ['orc']);
    expect(conditionsOf(context, 'orc')).toEqual(['held']);
  });

  it('being unseen costs 4, except to what finds the unseen', () => {
    expect(harder(against(having({ kind: 'unseen' })), 'ada', 'orc')).toBe(4);
    const [bat, blind] = [against(having({ kind: 'finds-the-unseen' })), against([])];
    for (const context of [bat, blind]) addCondition(row(context, 'ada'), conditionOf('invisible'));
    expect([harder(bat, 'orc', 'ada'), harder(blind, 'orc', 'ada')]).toEqual([0, 4]);
  });

  it('poison kills after its 2 rounds, unless the save is made', () => {
    const venom = rider(gives('poisoned', { lasts: rounds('2'), endsIn: 'death' }), { save: { threat: 'poison' } });
    const states = [1, 20].map((Save) => {
      const context = against(venom, { Save }, { hasBo: true });
      hit(context, 'orc', 'ada');
      return [1, 2].map(() => {
        idle(context);
        return row(context, 'ada').members[0].state;
      });
    });
    expect(states).toEqual([
      ['up', 'dead'],
      ['up', 'up'],
    ]);
  });

  it.each([
    ['human', ['paralysed']],
    ['elf', []],
  ] as const)('a condition on a hit: a ghoul leaves a %s %j', (race, conditions) => {
    const touch = rider(gives('paralysed'), { reach: { who: 'foes', except: ['elf'] }, save: { threat: 'paralysis' } });
    const context = against(touch, { Save: 1 }, { ada: { race } });
    hit(context, 'orc', 'ada');
    expect(conditionsOf(context, 'ada')).toEqual(conditions);
  });

  it('a standing modifier holds only in its circumstance', () => {
    const context = against(having({ kind: 'modifier', to: 'attacks', value: -1, when: 'sunlight' }));
    expect(harder(context, 'orc', 'ada')).toBe(0);
    context.fight.circumstances = ['sunlight'];
    expect(harder(context, 'orc', 'ada')).toBe(1);
  });

  it('extra dice are rolled against the named kind of foe alone', () => {
    const dice = (['elf', 'human'] as const).map((race) => {
      const context = against(having({ kind: 'blows', extraDice: '1d8', foes: ['elf'] }), {}, { ada: { race } });
      return blowOf(context, 'orc', 'ada').strike.damage.endsWith('+1d8');
    });
    expect(dice).toEqual([true, false]);
  });

  it('a creature casts a spell as often as it has uses', () => {
    const context = against([{ ...named, on: 'cast', spellId: 'zap', level: 3, uses: 1 }], { Attack: 2 });
    const basic = {
      level: 1,
      castingTime: 1,
      reach: { who: 'foes', rangeYards: '30' },
      effects: [{ kind: 'harm', dice: { each: '2' } }],
    } as const;
    stockLibrary(context.fight, {
      spells: { zap: { id: 'zap', name: 'Zap', list: 'mage', description: '', basic } },
      creatures: {},
    });
    [row(context, 'orc').spell] = readySpells(row(context, 'orc'));
    playRound(context);
    expect([hitPointsOf(context, 'ada'), readySpells(row(context, 'orc'))]).toEqual([[34], []]);
  });

  describe('a hold', () => {
    const clings = (more = {}) =>
      rider(gives('seized', { eachRound: { dice: '3' }, endsOn: ['source-falls', 'strength-check'], ...more }));

    it('deals its harm each round in place of the bite, and keeps its victim from running', () => {
      const context = against(clings());
      hit(context, 'orc', 'ada');
      idle(context, 2);
      perform(context, 'orc', 'attack', ['ada']);
      flee(context, [row(context, 'ada')]);
      expect(row(context, 'ada')).toMatchObject({ presence: 'fighting', members: [{ hitPoints: 33 }] });
      expect([attackerIds(context), numbersOf(row(context, 'ada').sheet, rules).movement.value]).toEqual([[], 0]);
    });

    it.each([
      [13, []],
      [14, ['seized']],
    ])('with Strength 13, a roll of %i leaves %j', (roll, left) => {
      const context = against(clings(), { Strength: roll }, { ada: { abilities: { strength: 13 } } });
      hit(context, 'orc', 'ada');
      perform(context, 'ada', 'recover');
      expect(conditionsOf(context, 'ada')).toEqual(left);
    });

    it.each([
      [5, ['seized']],
      [6, []],
    ])('that is severed at 6 leaves, after a cut of %i, %j', (damage, left) => {
      const context = against(clings({ severedAt: 6 }));
      hit(context, 'orc', 'ada');
      hit(context, 'ada', 'orc', damage);
      expect(conditionsOf(context, 'ada')).toEqual(left);
    });

    it('drags its victim along', () => {
      const context = against(clings());
      hit(context, 'orc', 'ada');
      moveAway(context, row(context, 'orc'), 3);
      expect(row(context, 'ada').positionYards).toBe(3);
    });

    it('belongs to one of a mob, wherever it is split to', () => {
      const context = against(clings(), {}, { hitPoints: [5, 5], hasBo: true });
      for (const id of ['ada', 'bo']) hit(context, 'orc', id);
      const part = splitMob(context.fight, row(context, 'orc'), 1);
      hit(context, 'ada', part.id, 30);
      advance(context);
      expect([conditionsOf(context, 'ada'), conditionsOf(context, 'bo')]).toEqual([['seized'], []]);
    });
  });

  it('breath deals the dragon’s hit points, and half to whoever saves', () => {
    const breath: Deed = {
      reach: { who: 'foes', radiusYards: 10 },
      save: { threat: 'breath', halves: true },
      effects: [{ kind: 'harm', type: 'fire' }],
    };
    const context = against([], { 'ada/Save': 1, 'bo/Save': 20 }, { hasBo: true, hitPoints: [15] });
    unleash(context, 'orc', breath, ['ada', 'bo']);
    expect([hitPointsOf(context, 'ada'), hitPointsOf(context, 'bo')]).toEqual([[25], [33]]);
  });

  it('morale changes in a pack and in the face of fire, and is not checked once blood flows', () => {
    const nerve = having(
      { kind: 'modifier', to: 'morale', value: 2, when: 'pack' },
      { kind: 'modifier', to: 'morale', value: -3, when: 'fire' },
      { kind: 'fearless', when: 'blood' },
    );
    const [pair, pack] = [
      [9, 9],
      [9, 9, 9],
    ].map((hitPoints) => against(nerve, {}, { hitPoints }));
    const rating = (context: PlainFight) => sumOf(moraleRating(context, row(context, 'orc'), []));
    const wavering = () => waverers(pack, pack.fight.sides[1]).length;
    expect([rating(pack) - rating(pair), wavering()]).toEqual([2, 1]);
    unleash(pack, 'ada', harm('1', 'fire'), ['orc']);
    expect([rating(pack) - rating(pair), wavering()]).toEqual([-1, 0]);
  });

  describe('a summons', () => {
    function calling(count: string): PlainFight {
      const effects: PowerEffect[] = [{ kind: 'summons', creatureId: 'orc', count, after: rounds('2') }];
      const powers: Power[] = [{ ...named, on: 'round', reach: { who: 'self' }, effects }];
      const context = against(powers);
      stockLibrary(context.fight, { spells: {}, creatures: { orc: creature({ powers }) } });
      return context;
    }
    const headsByRound = (context: PlainFight, count: number) =>
      Array.from({ length: count }, () => {
        idle(context);
        return lossesOf(context.fight, ({ sideId }) => sideId === 'foes').total;
      });

    it('is answered after its delay, once, by those who cannot summon', () =>
      expect(headsByRound(calling('3'), 6)).toEqual([1, 1, 4, 4, 4, 4]));

    it('is not worth a turn to one who was summoned', () => {
      const context = calling('3');
      const caller = row(context, 'orc');
      const deed: Deed = { reach: { who: 'self' }, effects: [{ kind: 'summons', creatureId: 'orc', count: '3' }] };
      const worth = () => aimingsOf(context, caller, { name: 'Call', deed, level: 1 })[0].worth;
      expect(worth()).toBeGreaterThan(0);
      caller.isSummoned = true;
      expect(worth()).toBe(0);
    });

    it('brings at most 100', () => expect(headsByRound(calling('900'), 3)).toEqual([1, 1, 101]));
  });

  it('a charge deals double, and a plain blow does not', () => {
    const left = [0, 1].map((yards) => {
      const bull = having({ kind: 'blows', isDoubled: true, when: 'charge' });
      const context = against(bull, { Attack: 17, Damage: 3 }, { yards, orc: { routines: routine('gore', 1, '1d6') } });
      const charge = rules.set.actions.find(({ purpose }) => purpose === 'charge');
      if (yards > 0 && charge) addCondition(row(context, 'orc'), conditionOf('charging'));
      perform(context, 'orc', 'attack', ['ada']);
      return hitPointsOf(context, 'ada')[0];
    });
    expect(left).toEqual([37, 34]);
  });

  it('a dive carries off the surprised on 18 or more', () => {
    const seized = (
      [
        [18, ['party']],
        [17, ['party']],
        [18, []],
      ] as const
    ).map(([natural, surprised]) => {
      const context = against(
        rider(gives('seized'), { natural: 18, when: 'surprise' }),
        {},
        { surprised: [...surprised] },
      );
      hit(context, 'orc', 'ada', 1, natural);
      return countWith(context, 'seized');
    });
    expect(seized).toEqual([1, 0, 0]);
  });

  it('a disease takes only those who have lost over half their hit points', () => {
    const context = against(rider(gives('diseased'), { when: 'bloodied' }), { Save: 20 }, { ada: { hitPoints: 10 } });
    hit(context, 'orc', 'ada', 5);
    expect(countWith(context, 'diseased')).toBe(0);
    hit(context, 'orc', 'ada', 1);
    expect(countWith(context, 'diseased')).toBe(1);
  });

  it('a hug follows two paws in one round, though in separate turns, and not in two rounds', () => {
    const context = against(
      rider(harm('9').effects, { hits: 2 }),
      { Save: 20 },
      { orc: { routines: routine('paw', 2) } },
    );
    hit(context, 'orc', 'ada');
    idle(context);
    hit(context, 'orc', 'ada');
    expect(hitPointsOf(context, 'ada')).toEqual([38]);
    hit(context, 'orc', 'ada');
    expect(hitPointsOf(context, 'ada')).toEqual([28]);
  });

  it('trampling is at +4 against man size or less, and goring is not', () => {
    const trait = { kind: 'modifier', to: 'attacks', value: 4, strike: 'trample' } as const;
    const bonuses = (
      [
        ['trample', 'M'],
        ['trample', 'S'],
        ['gore', 'M'],
      ] as const
    ).map(([name, mostSize]) =>
      harder(against(having({ ...trait, mostSize }), {}, { orc: { routines: routine(name, 1) } }), 'orc', 'ada'),
    );
    expect(bonuses).toEqual([-4, 0, 0]);
  });

  it('an aura harms everyone within it once a round', () => {
    const aura: Power[] = [{ ...named, on: 'round', ...harm('2'), reach: { who: 'foes', rangeYards: '7' } }];
    const left = [7, 8].map((yards) => {
      const context = against(aura, {}, { yards, hasBo: true });
      idle(context, 2);
      return [...hitPointsOf(context, 'ada'), ...hitPointsOf(context, 'bo')];
    });
    expect(left).toEqual([
      [36, 36],
      [40, 40],
    ]);
  });

  it('a dreadful sight asks for one save in the fight', () => {
    const dread: Power[] = [
      { ...named, on: 'sight', reach: foes, save: { threat: 'spell' }, effects: gives('paralysed') },
    ];
    const context = against(dread, { Save: 20 }, { hitPoints: [5, 5] });
    splitMob(context.fight, row(context, 'orc'), 1);
    idle(context, 3);
    expect(asked(context, 'save')).toBe(1);
  });

  it('whoever strikes it is burnt, and it lunges once as it falls', () => {
    const context = against(
      [
        { ...named, on: 'struck', ...harm('2') },
        { id: 'lunge', name: 'Lunge', on: 'felled', ...harm('5'), reach: { who: 'foes', needsHit: true } },
      ],
      { Attack: 19 },
    );
    context.fight.round = 1;
    hit(context, 'ada', 'orc', 60);
    advance(context);
    advance(context);
    expect(hitPointsOf(context, 'ada')).toEqual([33]);
  });

  it('on 19 it swallows, and its victim strikes at −4, cannot be struck, and is freed by its fall', () => {
    const gulp = rider(gives('swallowed', { eachRound: { dice: '6' }, endsOn: ['source-falls'] }), { natural: 19 });
    const context = against(gulp, { Save: 20 });
    hit(context, 'orc', 'ada', 1, 18);
    expect(conditionsOf(context, 'ada')).toEqual([]);
    hit(context, 'orc', 'ada', 1, 19);
    idle(context);
    expect([harder(context, 'ada', 'orc'), hitPointsOf(context, 'ada')]).toEqual([4, [32]]);
    expect(barrierBetween(context.fight, row(context, 'orc'), row(context, 'ada'), false)).toBe(
      'Ada has been swallowed',
    );
    hit(context, 'ada', 'orc', 60);
    advance(context);
    expect(conditionsOf(context, 'ada')).toEqual([]);
  });

  it('the charmed are lost to their side, and count as beaten', () => {
    const context = against([], {}, { orc: { experience: 25, armourBase: 9 } });
    unleash(context, 'ada', { reach: foes, effects: gives('charmed') }, ['orc']);
    endIfDecided(context);
    const { fight } = context;
    expect([lossesOf(fight, ({ id }) => id === 'orc').lost, outcomeText(fight), earnedIn(fight)]).toEqual([
      1,
      'The party charmed the foes',
      25,
    ]);
  });

  it('drain takes a creature’s Hit Dice, from that one of a mob', () => {
    const context = against([], { Save: 20 }, { orc: { hitDice: { count: 4, bonus: 0 } }, hitPoints: [20, 20] });
    unleash(context, 'ada', { reach: foes, effects: [{ kind: 'drain', levels: 1 }] }, ['orc']);
    expect(context.fight.combatants.slice(1)).toMatchObject([
      { sheet: { creature: { hitDice: { count: 4 } } }, members: [{ hitPoints: 20 }] },
      { sheet: { creature: { hitDice: { count: 3 } } }, members: [{ hitPoints: 15, maxHitPoints: 15 }] },
    ]);
  });

  it('sapping dice that come to less than nothing make nobody stronger', () => {
    const feeble = rider(gives('weakened', { saps: { ability: 'strength', dice: '-3' } }));
    const context = against(feeble, {}, { ada: { abilities: { strength: 10 } } });
    hit(context, 'orc', 'ada');
    expect(abilityScoreOf(row(context, 'ada'), 'strength').value).toBe(10);
  });

  it('sapped Strength adds up, gives the numbers of the weaker score, and kills at 0', () => {
    const shadow = rider(gives('weakened', { saps: { ability: 'strength', dice: '6' } }));
    const context = against(shadow, {}, { ada: { abilities: { strength: 18 } } });
    for (const _ of [1, 2]) hit(context, 'orc', 'ada');
    const ada = row(context, 'ada');
    expect([abilityScoreOf(ada, 'strength').value, wearerOf(ada)?.abilities.strength]).toEqual([6, 6]);
    expect(ada.sheet).toMatchObject({ character: { abilities: { strength: 18 } } });
    expect(needed(context, 'ada', 'orc')).toBe(
      needed(against([], {}, { ada: { abilities: { strength: 6 } } }), 'ada', 'orc'),
    );
    hit(context, 'orc', 'ada');
    advance(context);
    expect(ada.members[0].state).toBe('dead');
  });

  it.each([
    [{ kind: 'initiative', goes: 'first' }, 'orc'],
    [{ kind: 'initiative', goes: 'last' }, 'ada'],
    [{ kind: 'modifier', to: 'initiative', value: 20 }, 'orc'],
    [{ kind: 'modifier', to: 'initiative', value: -20 }, 'ada'],
  ] as const)('with %j, %s strikes first whatever is rolled', (trait, first) => {
    const firsts = [
      [2, 4],
      [4, 2],
    ].map((Initiative) => {
      const context = against(having(trait), { Initiative, Attack: 2 }, { ada: { weapons: ['long-sword'] } });
      while (attackerIds(context).length === 0) playNext(context);
      return attackerIds(context)[0];
    });
    expect(firsts).toEqual([first, first]);
  });

  describe('a gaze', () => {
    const gaze: Power[] = [
      {
        ...named,
        on: 'round',
        reach: { who: 'foes', rangeYards: '10', by: 'gaze' },
        save: { threat: 'petrification' },
        effects: gives('petrified'),
      },
    ];

    it('turns all who fail to stone, which ends the fight', () => {
      const context = against(gaze, { Save: 1 }, { hasBo: true });
      idle(context);
      expect([outcomeText(context.fight), tollText(tollOf(context.fight))]).toEqual([
        'The foes turned the party to stone',
        'Ada and Bo turned to stone.',
      ]);
    });

    it('spares averted eyes, at −4 to hit and +2 to the foe, and the blind', () => {
      const context = against(gaze, { Save: 1 }, { hasBo: true });
      addCondition(row(context, 'ada'), conditionOf('averting'));
      addCondition(row(context, 'bo'), conditionOf('blinded'));
      idle(context);
      expect([asked(context, 'save'), harder(context, 'ada', 'orc'), harder(context, 'orc', 'ada')]).toEqual([
        0, 4, -2,
      ]);
    });

    it('meets whoever comes within it in mid-round', () => {
      const context = against(gaze, { Save: 20 }, { yards: 11 });
      beginRound(context);
      expect(asked(context, 'save')).toBe(0);
      row(context, 'ada').positionYards = 1;
      finishRound(context);
      expect(asked(context, 'save')).toBe(1);
    });
  });

  describe('a troll', () => {
    const troll = having({
      kind: 'regeneration',
      hitPoints: 3,
      except: ['fire'],
      delayRounds: 3,
      rises: true,
      risesAfter: rounds('2d6'),
    });
    function wounded(damage: number): PlainFight {
      const context = against(troll, { 'How many rounds': 4, Save: 20 });
      idle(context);
      hit(context, 'ada', 'orc', damage);
      advance(context);
      return context;
    }
    const byRound = (context: PlainFight) =>
      [2, 3, 4, 5].map(() => {
        idle(context);
        return hitPointsOf(context, 'orc')[0];
      });

    it('mends from 3 rounds after its first wound', () => expect(byRound(wounded(10))).toEqual([20, 20, 23, 26]));

    it('rises 4 rounds after its fall', () => expect(byRound(wounded(32))).toEqual([-2, -2, -2, 3]));

    it('is finished by the referee’s own fire', () => {
      const context = wounded(45);
      applyEffect(context, { targets: [{ combatantId: 'orc' }], damage: '1', harmType: 'fire' });
      advance(context);
      expect(outcomeText(context.fight)).toBe('The party won');
    });
  });

  function enchanted(context: PlainFight, ...traits: Trait[]): void {
    unleash(
      context,
      'ada',
      { reach: { who: 'self' }, effects: gives('enchanted', { name: 'Spell', traits, lasts: rounds('1') }) },
      [],
    );
  }

  it('armour and movement change the numbers until they wear off', () => {
    const context = against([]);
    const figures = () => numbersOf(row(context, 'ada').sheet, rules);
    const before = figures();
    enchanted(context, { kind: 'armour', armourClass: 4 }, { kind: 'movement', movement: 18, isHalved: true });
    expect([figures().defence.value, figures().movement.value]).toEqual([4, 9]);
    expect(harder(context, 'orc', 'ada')).toBe(before.defence.value - 4);
    idle(context);
    expect(figures()).toEqual(before);
  });

  it('a ward keeps a foe off until its bearer strikes', () => {
    const context = against([], { Attack: 2 }, { orc: { tags: ['enchanted'] } });
    enchanted(context, { kind: 'ward', foes: ['enchanted'] });
    const obstacle = () =>
      actionById(rules, 'attack').obstacle(context, row(context, 'orc'), { actionId: 'attack', targetIds: ['ada'] });
    expect(obstacle()).toBe('is kept off Ada by Spell');
    perform(context, 'ada', 'attack', ['orc']);
    expect(obstacle()).toBeNull();
  });

  it.each(['frightened', 'turned'] as const)('the %s run, and are not back when it wears off', (kind) => {
    const context = against([], { Attack: 2 });
    context.fight.combatants.push({
      ...structuredClone(row(context, 'orc')),
      id: 'other',
      kinId: 'other',
      name: 'Other',
    });
    addCondition(row(context, 'orc'), conditionOf(kind, 1));
    playRound(context);
    idle(context);
    expect([row(context, 'orc').presence, attackerIds(context).includes('orc')]).toEqual(['fled', false]);
  });
});
