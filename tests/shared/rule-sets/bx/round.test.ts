import { sumOf } from '@shared/base/dice/roll';
import { currentStep } from '@shared/rules/combat/combatants/combatants';
import { addCondition, conditionOf } from '@shared/rules/combat/effects/conditions';
import { rollSaves } from '@shared/rules/combat/effects/saves';
import { freeBlowsAt } from '@shared/rules/combat/morale/flight';
import { checkMorale, moraleDue, moraleRating } from '@shared/rules/combat/morale/morale';
import { beginRound } from '@shared/rules/combat/turns/rounds';
import { playNext } from '@shared/rules/combat/turns/tactics';
import { describe, expect, it } from 'vitest';
import {
  act,
  attack,
  attackerIds,
  type FightSetting,
  hitPointsOf,
  type PlainFight,
  plainFight,
  playRound,
  rulesOf,
  waitingIds,
} from '../../../support/plain-fight';
import { character, creature } from '../../../support/sheets';
import { neededBy, rowOf } from '../../../support/skirmish';

const rules = rulesOf('bx');
const WE_WIN = { 'party/Initiative': 6, Initiative: 1, Attack: 1 };
const THEY_WIN = { 'party/Initiative': 1, Initiative: 6, Attack: 1 };
const SLEEP = { name: 'Sleep', castingTime: 1, preparedId: null };
const fightOf = (setting: FightSetting = {}) => plainFight({ rules, script: WE_WIN, ...setting });

function turnsTaken(context: PlainFight): string[] {
  const taken: string[] = [];
  for (beginRound(context); currentStep(context.fight); playNext(context))
    taken.push(`${currentStep(context.fight)?.label}, ${waitingIds(context)[0]}`);
  return taken;
}

describe('the order', () => {
  it('is by side and phase, with slow weapons after the losers', () => {
    const party = (['battle-axe', 'mace', 'staff', 'longbow'] as const).map((id) => character({ id, weapons: [id] }));
    const context = fightOf({ party, foes: [{ yards: 10 }] });
    rowOf(context, 'staff').spell = SLEEP;
    expect(turnsTaken(context)).toEqual([
      'The party: missiles, longbow',
      'The party: magic, staff',
      'The party: melee, mace',
      'The foes: melee, orc',
      'The party: slow weapons, battle-axe',
    ]);
  });

  it('makes a slow weapon wait when it is drawn in mid-round', () => {
    const context = fightOf({ party: [character({ weapons: ['mace', 'battle-axe'] })] });
    beginRound(context);
    const attackId = context.rules.set.characterNumbers(character({ weapons: ['mace', 'battle-axe'] }), rules)
      .attacks[1]?.id;
    act(context, 'ada', 'attack', { targetIds: ['orc'], attackId });
    playRound(context);
    expect(attackerIds(context)).toEqual(['orc', 'ada']);
  });

  it('is each one’s own by the option, with Dexterity and a halfling’s bonus', () => {
    const party = [
      character({ id: 'oaf', weapons: ['mace'], abilities: { dexterity: 3 } }),
      character({
        id: 'pip',
        weapons: ['mace'],
        race: 'halfling',
        levels: { halfling: 1 },
        abilities: { dexterity: 16 },
      }),
    ];
    const context = fightOf({
      rules: rulesOf('bx', { 'individual-initiative': true }),
      party,
      script: { Initiative: 3, Attack: 1 },
    });
    expect(turnsTaken(context)).toEqual(['Initiative 5, pip', 'Initiative 3, orc', 'Initiative 1, oaf']);
  });
});

describe('a spell', () => {
  it('has to be declared, unless that option is off', () => {
    const casting =
      (under = rules) =>
      () => {
        const context = fightOf({ rules: under, party: [character({ weapons: ['dagger'] })] });
        beginRound(context);
        act(context, 'ada', 'cast', { spell: SLEEP });
      };
    expect(casting()).toThrow('not begun before initiative');
    expect(casting(rulesOf('bx', { 'declared-spells': false }))).not.toThrow();
  });

  it('outlasts a save that is failed at the same moment', () => {
    const context = fightOf({ script: { Initiative: 3, Save: 1 } });
    const combatant = rowOf(context, 'ada');
    combatant.spell = SLEEP;
    beginRound(context);
    rollSaves(context, [{ combatant, members: combatant.members }], 'save-spell');
    expect(combatant.spell).toEqual(SLEEP);
  });

  it('cannot follow a move', () => {
    const context = fightOf();
    rowOf(context, 'ada').spell = SLEEP;
    beginRound(context);
    rowOf(context, 'ada').hasMoved = true;
    expect(() => act(context, 'ada', 'cast')).toThrow('has moved');
  });

  it.each([
    ['bx', 1, false],
    ['bx', 20, true],
    ['cyclopedia', 1, true],
  ])('under %s, after a save of %i, is kept: %s', (id, die, isKept) => {
    const context = fightOf({ rules: rulesOf(id), script: { ...THEY_WIN, Save: die } });
    const combatant = rowOf(context, 'ada');
    combatant.spell = SLEEP;
    beginRound(context);
    rollSaves(context, [{ combatant, members: combatant.members }], 'save-spell');
    expect(combatant.spell !== null).toBe(isKept);
  });
});

it.each([
  ['save-death', true, 10],
  ['save-death', false, 12],
  ['save-breath', true, 15],
  ['save-spell', true, 14],
])('with Wisdom 16, %s (magic: %s) needs %i', (saveId, isMagic, needed) => {
  const context = fightOf({ party: [character({ levels: { fighter: 1 }, abilities: { wisdom: 16 } })] });
  const combatant = rowOf(context, 'ada');
  rollSaves(context, [{ combatant, members: combatant.members }], saveId, { occasion: { isMagic } });
  expect(context.dice.requests.at(-1)?.saveNeeds).toBe(needed);
});

describe('leaving a melee', () => {
  const party = [character({ shieldId: 'heater', weapons: ['mace'] })];

  it.each([
    [WE_WIN, []],
    [THEY_WIN, [8]],
  ])('by a declared retreat draws only the blows of foes who go first', (script, needs) => {
    const context = fightOf({ party, script });
    rowOf(context, 'ada').factors = { retreat: true };
    playRound(context);
    expect([rowOf(context, 'ada').presence, neededBy(context, 'orc')]).toEqual(['fled', needs]);
  });

  it.each(['attack', 'backstab', 'cast', 'set-weapon'])('by a declared retreat rules out %s', (actionId) => {
    const context = fightOf({ party: [character({ levels: { thief: 1 }, weapons: ['spear'] })] });
    Object.assign(rowOf(context, 'ada'), { factors: { retreat: true }, spell: SLEEP });
    beginRound(context);
    expect(() => act(context, 'ada', actionId, { targetIds: ['orc'] })).toThrow('declared a retreat');
  });

  it('by a declared retreat puts a begun spell away, and goes with the movement', () => {
    const context = fightOf({ party });
    Object.assign(rowOf(context, 'ada'), { factors: { retreat: true }, spell: SLEEP });
    expect(turnsTaken(context)).toEqual(['The party: movement, ada']);
    expect(rowOf(context, 'ada').presence).toBe('fled');
  });

  it('with no warning draws a free blow, at +2 and past the shield', () => {
    const context = fightOf({ party });
    beginRound(context);
    act(context, 'ada', 'flee');
    expect(neededBy(context, 'orc')).toEqual([8]);
  });

  it('by backing off goes half the round’s move', () => {
    const context = fightOf({ party });
    beginRound(context);
    act(context, 'ada', 'fall-back');
    expect(rowOf(context, 'ada').positionYards).toBe(-6);
  });
});

describe('double damage', () => {
  const script = { ...WE_WIN, Attack: 20, Damage: 3 };

  it('is dealt by a braced spear to whoever runs on to it', () => {
    const context = fightOf({ party: [character({ weapons: ['spear'] })], foes: [{ yards: 10 }], script });
    beginRound(context);
    act(context, 'ada', 'set-weapon');
    attack(context, 'orc', 'ada');
    expect(hitPointsOf(context, 'orc')).toEqual([4]);
  });

  it('is dealt by a rider’s lance after 20 yards', () => {
    function charge(yards: number, conveyanceId: string | null): number[] {
      const context = fightOf({ party: [character({ weapons: ['lance'], conveyanceId })], foes: [{ yards }], script });
      beginRound(context);
      act(context, 'ada', 'charge', { targetIds: ['orc'] });
      return hitPointsOf(context, 'orc');
    }
    expect(charge(20, 'horse')).toEqual([4]);
    expect(() => charge(19, 'horse')).toThrow('needs a run of 20 yards');
    expect(() => charge(20, null)).toThrow('is not mounted');
  });
});

it('the blind cannot attack', () => {
  const context = fightOf({ party: [character({ weapons: ['mace'] })] });
  addCondition(rowOf(context, 'ada'), conditionOf('blinded'));
  beginRound(context);
  expect(() => attack(context, 'ada', 'orc')).toThrow('is blind');
});

it('the blind get no free attack at someone who runs', () => {
  const context = fightOf({ party: [character({ weapons: ['mace'] })] });
  const freeBlows = () => freeBlowsAt(context, [rowOf(context, 'orc')]).length;
  expect(freeBlows()).toBe(1);
  addCondition(rowOf(context, 'ada'), conditionOf('blinded'));
  expect(freeBlows()).toBe(0);
});

describe('morale', () => {
  it('of 8 holds on 26 throws in 36', () => {
    const faces = [1, 2, 3, 4, 5, 6];
    const held = faces
      .flatMap((a) => faces.map((b) => a + b))
      .filter((total) => {
        const context = fightOf({ foes: [{ creature: creature({ morale: 13 }) }], script: { Morale: total } });
        for (const side of context.fight.sides.slice(1)) checkMorale(context, side, []);
        return rowOf(context, 'orc').conditions.length === 0;
      });
    expect(held).toHaveLength(26);
  });

  it.each([
    [3, 4],
    [5, 5],
    [8, 6],
    [12, 7],
    [15, 8],
    [17, 9],
    [18, 10],
  ])('of a retainer, under Charisma %i, is %i', (charisma, loyalty) => {
    const context = fightOf({
      party: [
        character({ abilities: { charisma } }),
        character({ id: 'wat', role: 'retainer', abilities: { charisma: 18 } }),
      ],
    });
    expect(sumOf(moraleRating(context, rowOf(context, 'wat'), []))).toBe(loyalty);
  });

  it.each([
    [[9], []],
    [[0, 9, 9], ['first-death']],
    [
      [0, 0, 9],
      ['first-death', 'half-the-side-out'],
    ],
  ])('is checked, with %j left, for %j', (left, causes) => {
    const context = fightOf({ foes: [{ creature: creature(), hitPoints: left.map(() => 40) }] });
    beginRound(context);
    for (const [index, member] of rowOf(context, 'orc').members.entries())
      Object.assign(member, { hitPoints: left[index], state: left[index] ? 'up' : 'dead' });
    const due = context.fight.sides.flatMap((side) => moraleDue(context, side));
    expect(due.map(({ kind }) => kind)).toEqual(causes);
  });
});
