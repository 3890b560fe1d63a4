import type { Creature } from '@shared/model/bestiary/creature';
import type { EffectOf } from '@shared/model/powers/effect';
import { EDITIONS } from '@shared/model/powers/power';
import { RULE_SETS } from '@shared/rule-sets/registry';
import { attackAction } from '@shared/rules/combat/actions/attack';
import { castAction } from '@shared/rules/combat/actions/free-form';
import { blowsOf } from '@shared/rules/combat/attacks/aim';
import { strike } from '@shared/rules/combat/attacks/blows';
import { numbersOf } from '@shared/rules/combat/combatants/numbers';
import { addCondition, conditionOf, losesTurns } from '@shared/rules/combat/effects/conditions';
import { usablesOf } from '@shared/rules/combat/powers/usables';
import { beginRound, closeRound } from '@shared/rules/combat/turns/rounds';
import { describe, expect, it } from 'vitest';
import { act, eventsOf, type Foes, hitPointsOf, type PlainFight, rulesOf } from '../../support/plain-fight';
import { countWith, unleash } from '../../support/powers';
import { character, creature } from '../../support/sheets';
import { arena, cast, conditionsOf, ORC, row, SPELLS, told } from '../../support/spells';

const foe = (changes: Partial<Creature>, hitPoints = [100]): Foes[] => [
  { creature: { ...ORC, ...changes }, hitPoints },
];
const withHitDice = (count: number, bonus = 0): Foes[] => foe({ hitDice: { count, bonus } });
const savesOf = ({ dice }: PlainFight) => dice.requests.filter(({ kind }) => kind === 'save');

function swing(context: PlainFight, actorId: string, targetId: string): void {
  strike(context, blowsOf(context, row(context, actorId), { targetIds: [targetId] }));
}

function inflict(context: PlainFight, targetId: string, effect: Omit<EffectOf<'condition'>, 'kind'>): void {
  unleash(context, 'orc', { reach: { who: 'foes', count: '9' }, effects: [{ kind: 'condition', ...effect }] }, [
    targetId,
  ]);
}

function scorch(context: PlainFight, targetId: string): void {
  unleash(context, 'ada', { reach: { who: 'foes' }, effects: [{ kind: 'harm', dice: '1', type: 'fire' }] }, [targetId]);
}

function nextRound(context: PlainFight): void {
  context.fight.steps = [{ kind: 'round-start' }];
  beginRound(context);
}

describe('a spell that does nothing says why', () => {
  it.each([
    ['basic', 'sleep', foe({ tags: ['undead'] }), 'it spares the undead'],
    ['basic', 'sleep', withHitDice(4, 2), 'too many Hit Dice'],
    ['advanced', 'sleep', withHitDice(4, 3), 'too many Hit Dice'],
    ['advanced', 'hold-person', foe({ size: 'L' }), 'too large'],
    ['basic', 'hold-person', withHitDice(5), 'too many Hit Dice'],
    ['basic', 'charm-person', foe({ tags: ['animal'] }), 'it takes only people'],
  ] as const)('the %s %s, case %#', (edition, id, foes, reason) => {
    const context = arena(edition, { foes });
    cast(context, id, 5, 'orc');
    expect(told(context)).toEqual([expect.stringContaining(`(${reason})`)]);
    expect(context.dice.requests).toEqual([]);
  });

  it('but a character of any level is a person', () => {
    const context = arena('basic', { party: [character({ levels: { fighter: 9 } })] });
    cast(context, 'hold-person', 5, 'ada');
    expect(countWith(context, 'held')).toBe(1);
  });
});

describe('sleep', () => {
  it('takes one of 4+1 Hit Dice with no roll in the basic games', () => {
    const context = arena('basic', { foes: withHitDice(4, 1), script: { 'Hit Dice': 2 } });
    cast(context, 'sleep', 1, 'orc');
    expect(countWith(context, 'asleep')).toBe(1);
  });

  it.each([
    ['basic', 'dead', 1],
    ['advanced', 'up', 0],
  ] as const)('in the %s games, a sword leaves a sleeper %s', (edition, state, asleep) => {
    const context = arena(edition);
    cast(context, 'sleep', 1, 'orc');
    swing(context, 'bea', 'orc');
    expect([row(context, 'orc').members[0].state, countWith(context, 'asleep')]).toEqual([state, asleep]);
  });

  it('a wound wakes only the one who takes it', () => {
    const context = arena('basic', { foes: foe({}, [5, 5, 5]), script: { 'Hit Dice': 8 } });
    cast(context, 'sleep', 1, 'orc');
    scorch(context, 'orc');
    expect(countWith(context, 'asleep')).toBe(2);
  });

  it.each(RULE_SETS.map(({ id }) => id))('under %s, each who is awake can wake one', (id) => {
    const context = arena('basic', { rules: rulesOf(id), foes: foe({}, [5, 5, 5, 5, 5]), script: { 'Hit Dice': 3 } });
    cast(context, 'sleep', 1, 'orc');
    const turns = [
      { combatantId: 'orc', kind: 'action' as const },
      { combatantId: 'ada', kind: 'action' as const },
    ];
    context.fight.steps.unshift({ kind: 'act', label: 'All', count: 1, turns });
    expect(countWith(context, 'asleep')).toBe(3);
    act(context, 'orc', 'wake');
    expect(countWith(context, 'asleep')).toBe(1);
  });
});

it.each([
  ['basic', 'hold-person', 1, 2],
  ['basic', 'hold-person', 3, 0],
  ['advanced', 'hold-person', 1, 2],
  ['advanced', 'hold-person', 2, 1],
  ['advanced', 'hold-person-mage', 1, 3],
  ['advanced', 'hold-person-mage', 3, 0],
] as const)('the %s %s, aimed at %i, is %i harder to save against', (edition, id, count, harder) => {
  const overrides = Object.fromEntries(RULE_SETS.map((set) => [set.id, { [set.magic.saves.spell]: 15 }]));
  const script = edition === 'basic' ? { Number: 1 } : {};
  const context = arena(edition, { foes: foe({ overrides }, Array(count).fill(5)), script });
  cast(context, id, 5, 'orc');
  expect(savesOf(context)[0].note).toBe(`needs ${15 + harder}`);
});

describe('command', () => {
  it.each([
    [withHitDice(5), 0],
    [withHitDice(6), 1],
    [foe({ intelligence: 'high' }), 1],
  ])('is saved against only by the mighty or the clever, case %#', (foes, saves) => {
    const context = arena('advanced', { foes });
    cast(context, 'command', 1, 'orc');
    expect(savesOf(context)).toHaveLength(saves);
  });

  it('takes the next round from one who has had this one', () => {
    const context = arena('advanced');
    row(context, 'orc').hasActed = true;
    cast(context, 'command', 1, 'orc');
    expect(conditionsOf(context, 'orc')).toEqual([['commanded', 2]]);
  });
});

describe('dispel magic', () => {
  it.each([
    ['basic', 5, 1, 0],
    ['basic', 8, 15, 1],
    ['basic', 8, 16, 0],
    ['advanced', 5, 10, 1],
    ['advanced', 5, 11, 0],
    ['advanced', 8, 13, 1],
    ['advanced', 8, 14, 0],
    ['advanced', 3, 9, 0],
  ] as const)('in the %s games, level 5 against %i, rolling %i, leaves %i', (edition, level, Dispelling, left) => {
    const context = arena(edition, { script: { Dispelling } });
    cast(context, 'hold-person', level, 'orc');
    cast(context, 'dispel-magic-mage', 5, 'orc');
    expect(countWith(context, 'held')).toBe(left);
  });

  it('leaves what is no spell', () => {
    const context = arena('basic');
    inflict(context, 'bea', { condition: 'paralysed' });
    cast(context, 'dispel-magic-mage', 9, 'bea');
    expect([countWith(context, 'paralysed'), told(context).at(-1)]).toEqual([1, 'Dispel magic found no spell to end']);
  });
});

describe('the dead', () => {
  function killed(edition: 'basic' | 'advanced', threat: 'poison' | 'death'): PlainFight {
    const context = arena(edition);
    unleash(context, 'orc', { reach: { who: 'foes' }, save: { threat }, effects: [{ kind: 'death' }] }, ['bea']);
    return context;
  }

  it.each([
    ['basic', 120_960],
    ['advanced', 20_160],
  ] as const)('are raised in the %s games with 1 hit point, helpless for a fortnight', (edition, rounds) => {
    const context = killed(edition, 'death');
    cast(context, 'raise-dead', 9, 'bea');
    expect(row(context, 'bea').members).toMatchObject([{ hitPoints: 1, state: 'up' }]);
    expect(conditionsOf(context, 'bea')).toEqual([['too-weak', rounds]]);
  });

  it.each([
    [8, 'up'],
    [9, 'dead'],
  ])('after %i days are left %s by a cleric of level 9', (days, state) => {
    const context = killed('advanced', 'death');
    row(context, 'bea').members[0].death = { round: 1 - days * 1440 };
    cast(context, 'raise-dead', 9, 'bea');
    expect(row(context, 'bea').members[0].state).toBe(state);
  });

  it.each([
    ['basic', 'poison', 11, 'up'],
    ['basic', 'poison', 12, 'dead'],
    ['basic', 'death', 1, 'dead'],
    ['advanced', 'poison', 1, 'dead'],
  ] as const)(
    'in the %s games, killed by %s in round 1, are in round %i left %s by neutralize poison',
    (edition, threat, round, state) => {
      const context = killed(edition, threat);
      context.fight.round = round;
      cast(context, 'neutralize-poison', 7, 'bea');
      expect(row(context, 'bea').members[0].state).toBe(state);
    },
  );
});

it.each([
  ['basic', 0, 50],
  ['advanced', 1, 54],
] as const)('the %s cure light wounds leaves %i paralysed, at %i hit points', (edition, paralysed, left) => {
  const context = arena(edition, { script: { Healing: 4 } });
  inflict(context, 'bea', { condition: 'paralysed' });
  cast(context, 'cure-light-wounds', 3, 'bea');
  expect([countWith(context, 'paralysed'), ...hitPointsOf(context, 'bea')]).toEqual([paralysed, left]);
});

it.each([
  ['basic', 7, 1],
  ['basic', 8, 0],
  ['advanced', 10, 1],
  ['advanced', 11, 0],
] as const)('the %s remove fear of level 7, on %i where 15 saves, leaves %i afraid', (edition, Save, afraid) => {
  const overrides = Object.fromEntries(RULE_SETS.map((set) => [set.id, { [set.magic.saves.spell]: 15 }]));
  const context = arena(edition, { party: [character({ overrides })], script: { Save } });
  inflict(context, 'ada', { condition: 'frightened' });
  cast(context, 'remove-fear', 7, 'ada');
  expect(countWith(context, 'frightened')).toBe(afraid);
});

it('the advanced bless helps a save against fear and no other', () => {
  const context = arena('advanced', { party: [character({ overrides: { adnd2e: { 'save-spell': 15 } } })] });
  cast(context, 'bless', 1, 'ada');
  for (const id of ['cause-fear', 'light']) cast(context, id, 1, 'ada');
  expect(savesOf(context).map(({ note }) => note)).toEqual(['needs 14', 'needs 15']);
});

it('bless takes the place of a blessing that the referee gave', () => {
  const context = arena('advanced');
  addCondition(row(context, 'bea'), conditionOf('blessed'));
  cast(context, 'bless', 1, 'bea');
  expect(conditionsOf(context, 'bea')).toEqual([['blessed', 6]]);
});

describe('mirror images', () => {
  it('each take a blow in the basic games, with no roll', () => {
    const context = arena('basic', { script: { Images: 2, Attack: [19], Damage: 3 } });
    cast(context, 'mirror-image', 3);
    for (let blow = 0; blow < 3; blow++) swing(context, 'orc', 'ada');
    expect([hitPointsOf(context, 'ada'), conditionsOf(context, 'ada')]).toEqual([[47], []]);
  });

  it('share the hits by the dice in the advanced games', () => {
    const context = arena('advanced', { script: { Images: 1, Attack: [1, 19, 19], Which: [4, 1], Damage: 3 } });
    cast(context, 'mirror-image', 6);
    for (let blow = 0; blow < 3; blow++) swing(context, 'orc', 'ada');
    expect([hitPointsOf(context, 'ada'), row(context, 'ada').conditions[0].images]).toEqual([[47], 2]);
  });
});

describe.each(RULE_SETS.map(({ id }) => id))('under %s', (id) => {
  const rules = rulesOf(id);

  it.each([
    [5, true, false],
    [6, false, false],
    [8, false, false],
    [9, false, true],
  ])('the confused, on %i, have a turn: %s; and strike their own: %s', (Confusion, hasTurn, strikesOwn) => {
    const foes = [...withHitDice(2), { creature: creature({ id: 'wolf' }), hitPoints: [100] }];
    const context = arena('basic', { rules, foes, script: { Confusion } });
    cast(context, 'confusion', 7, 'orc');
    nextRound(context);
    expect(losesTurns(row(context, 'orc'))).toBe(!hasTurn);
    expect(eventsOf(context, 'attacked').map(({ target }) => target.id)).toEqual(strikesOwn ? ['wolf'] : []);
  });

  it('one of 2+1 Hit Dice who saves is not confused for that round', () => {
    const context = arena('basic', { rules, foes: withHitDice(2, 1), script: { Save: 20, Confusion: 7 } });
    cast(context, 'confusion', 7, 'orc');
    nextRound(context);
    expect(row(context, 'orc').conditions.map(({ kind }) => kind)).toEqual(['confused']);
    expect(savesOf(context)).toHaveLength(1);
  });

  it('the hasted strike twice, the slowed every other round, and both together as usual', () => {
    const context = arena('basic', { rules });
    const choice = { actionId: 'attack', targetIds: ['ada'] };
    const blowsInRound = (round: number): number => {
      context.fight.round = round;
      const orc = row(context, 'orc');
      return attackAction.obstacle(context, orc, choice) ? 0 : blowsOf(context, orc, choice).length;
    };
    addCondition(row(context, 'orc'), conditionOf('slowed'));
    expect([1, 2].map(blowsInRound)).toEqual([1, 0]);
    addCondition(row(context, 'orc'), conditionOf('hasted'));
    expect([1, 2].map(blowsInRound)).toEqual([1, 1]);
    addCondition(row(context, 'bea'), conditionOf('hasted'));
    expect(blowsOf(context, row(context, 'bea'), { targetIds: ['orc'] })).toHaveLength(2);
  });

  it('invisibility ends with a blow, or with a spell', () => {
    const context = arena('basic', { rules });
    cast(context, 'invisibility-10-radius', 5, 'ada', 'bea');
    swing(context, 'bea', 'orc');
    expect(countWith(context, 'invisible')).toBe(1);
    const turns = ['ada', 'orc'].map((combatantId) => ({ combatantId, kind: 'action' as const }));
    context.fight.steps.unshift({ kind: 'act', label: 'All', count: 1, turns });
    act(context, 'ada', 'cast', { isOverruled: true });
    expect(countWith(context, 'invisible')).toBe(0);
  });
});

it('silence stops spells, scrolls and a command, but not a potion', () => {
  const items = ['web', 'potion-of-healing'].map((spellId) => ({
    name: spellId,
    count: 1,
    poundsEach: 0,
    holds: { spellId },
  }));
  const context = arena('basic', { party: [character({ items })] });
  context.fight.library = { spells: SPELLS, creatures: {} };
  cast(context, 'silence', 3, 'ada', 'orc');
  const ada = row(context, 'ada');
  expect(castAction.obstacle(context, ada, { actionId: 'cast', targetIds: [] })).toBe('is silenced');
  expect(usablesOf(context, ada).map(({ obstacle }) => obstacle)).toEqual(['is silenced', null]);
  cast(context, 'command', 3, 'orc');
  expect(told(context).at(-1)).toContain('(in silence)');
});

describe('a web', () => {
  it.each([
    ['basic', foe({ size: 'H' }), 4],
    ['basic', foe({ size: 'L', tags: ['giant'] }), 2],
    ['advanced', foe({ size: 'L' }), 5],
  ] as const)('in the %s games holds the strong only briefly, case %#', (edition, foes, rounds) => {
    const context = arena(edition, { foes });
    cast(context, 'web', 3, 'orc');
    expect(conditionsOf(context, 'orc')).toEqual([['entangled', rounds]]);
  });

  it.each(EDITIONS)('burns away in the %s games, and burns its prisoner', (edition) => {
    const context = arena(edition, { script: { 'Damage to': 4 } });
    cast(context, 'web', 3, 'orc');
    scorch(context, 'orc');
    expect([conditionsOf(context, 'orc'), hitPointsOf(context, 'orc')]).toEqual([[], [95]]);
  });
});

it('one who saves against entangle wades at 10 feet a round', () => {
  const context = arena('advanced', { script: { Save: 20 } });
  cast(context, 'entangle', 1, 'orc');
  expect([countWith(context, 'entangled'), numbersOf(row(context, 'orc').sheet, context.rules).movement.value]).toEqual(
    [0, 1],
  );
});

it.each([
  [4, 1, 'dead', 0],
  [4, 20, 'up', 99],
  [5, 1, 'up', 99],
])('a round of cloudkill leaves one of %i Hit Dice who rolls %i %s', (hitDice, Save, state, hitPoints) => {
  const context = arena('basic', { foes: withHitDice(hitDice), script: { Save } });
  cast(context, 'cloudkill', 9, 'orc');
  closeRound(context);
  expect(row(context, 'orc').members).toMatchObject([{ state, hitPoints }]);
});

it('a save that comes each round frees those who make it, and only them', () => {
  const context = arena('basic', { foes: foe({}, [5, 5, 5]), script: { Save: [1, 20, 1] } });
  inflict(context, 'orc', { condition: 'held', savesAgain: { threat: 'spell', every: 'round' } });
  closeRound(context);
  expect(countWith(context, 'held')).toBe(2);
});
