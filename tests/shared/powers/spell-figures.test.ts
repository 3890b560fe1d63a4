/** Every built-in spell, cast at level 7, against figures taken from the rule books. */
import { sumOf } from '@shared/base/dice/roll';
import { EDITIONS, type Edition, formOf } from '@shared/model/powers/power';
import { atLevel } from '@shared/model/powers/scaled';
import { blowsAt } from '@shared/rules/combat/attacks/aim';
import { rollDamage } from '@shared/rules/combat/attacks/blows';
import { attackOf, numbersOf } from '@shared/rules/combat/combatants/numbers';
import { proposeReach, rangeYardsOf } from '@shared/rules/combat/powers/reach';
import { modifiersTo } from '@shared/rules/combat/powers/traits';
import { closeRound } from '@shared/rules/combat/turns/rounds';
import { describe, expect, it } from 'vitest';
import { hitPointsOf, type PlainFight } from '../../support/plain-fight';
import { always, countWith, unleash } from '../../support/powers';
import { creature } from '../../support/sheets';
import { arena, cast, conditionsOf, row, SPELLS } from '../../support/spells';

type Both<Value> = [basic: Value, advanced: Value];
const pick = <Value>(edition: Edition, both: Both<Value>): Value => both[edition === 'basic' ? 0 : 1];

/** The list and level, and the range in yards. Where a game has no figures, they are the other's. */
const HEADINGS: Record<string, Both<string>> = {
  sleep: ['M1 80', 'M1 30'],
  'magic-missile': ['M1 50', 'M1 130'],
  'charm-person': ['M1 40', 'M1 120'],
  shield: ['M1 0', 'M1 0'],
  'protection-from-evil': ['C1 0', 'C1 0'],
  'protection-from-evil-mage': ['M1 0', 'M1 0'],
  'protection-from-evil-10-radius': ['C4 0', 'C4 0'],
  'protection-from-evil-10-radius-mage': ['M3 0', 'M3 0'],
  light: ['C1 40', 'C1 120'],
  'light-mage': ['M1 40', 'M1 40'],
  darkness: ['C1 40', 'C1 120'],
  'darkness-mage': ['M1 40', 'M1 40'],
  'cure-light-wounds': ['C1 0', 'C1 0'],
  'cause-light-wounds': ['C1 0', 'C1 0'],
  'remove-fear': ['C1 0', 'C1 10'],
  'cause-fear': ['C1 40', 'C1 10'],
  'resist-cold': ['C1 0', 'C2 0'],
  'purify-food-and-water': ['C1 0', 'C1 0'],
  command: ['C1 30', 'C1 30'],
  entangle: ['C1 80', 'C1 80'],
  bless: ['C2 20', 'C1 60'],
  blight: ['C2 20', 'C1 60'],
  'hold-person': ['C2 60', 'C2 120'],
  'hold-person-mage': ['M3 40', 'M3 120'],
  silence: ['C2 60', 'C2 120'],
  'resist-fire': ['C2 10', 'C2 0'],
  'find-traps': ['C2 0', 'C2 0'],
  web: ['M2 3', 'M2 35'],
  invisibility: ['M2 80', 'M2 0'],
  'invisibility-10-radius': ['M3 40', 'M3 40'],
  'mirror-image': ['M2 0', 'M2 0'],
  'phantasmal-force': ['M2 80', 'M1 130'],
  knock: ['M2 0', 'M2 0'],
  'continual-light': ['C3 40', 'C3 120'],
  'continual-light-mage': ['M2 40', 'M2 40'],
  fireball: ['M3 80', 'M3 80'],
  'lightning-bolt': ['M3 60', 'M3 110'],
  haste: ['M3 80', 'M3 60'],
  slow: ['M3 80', 'M3 60'],
  'dispel-magic': ['C3 60', 'C3 60'],
  'dispel-magic-mage': ['M3 40', 'M3 60'],
  fly: ['M3 0', 'M3 0'],
  'protection-from-normal-missiles': ['M3 10', 'M3 10'],
  striking: ['C3 10', 'C3 10'],
  'cure-disease': ['C3 10', 'C3 10'],
  prayer: ['C3 0', 'C3 0'],
  'cure-serious-wounds': ['C4 0', 'C4 0'],
  'cause-serious-wounds': ['C4 0', 'C4 0'],
  'neutralize-poison': ['C4 0', 'C4 0'],
  'create-water': ['C4 0', 'C1 0'],
  'create-food': ['C5 0', 'C3 0'],
  confusion: ['M4 40', 'M4 40'],
  'charm-monster': ['M4 40', 'M4 40'],
  'hold-monster': ['M5 40', 'M5 40'],
  cloudkill: ['M5 10', 'M5 10'],
  'raise-dead': ['C5 40', 'C5 40'],
  'finger-of-death': ['C5 40', 'C5 40'],
};

/** Dice for a duration show 4. A turn is 60 rounds in the first game and 10 in the second. */
const CONDITIONS: [spellId: string, on: string, kind: string, ...rounds: Both<number | null>][] = [
  ['sleep', 'orc', 'asleep', 240, 35],
  ['charm-person', 'orc', 'charmed', null, null],
  ['charm-monster', 'orc', 'charmed', null, null],
  ['shield', 'ada', 'enchanted', 120, 35],
  ['protection-from-evil', 'ada', 'enchanted', 720, 21],
  ['protection-from-evil-mage', 'ada', 'enchanted', 360, 14],
  ['protection-from-evil-10-radius', 'bea', 'enchanted', 720, 120],
  ['protection-from-evil-10-radius-mage', 'bea', 'enchanted', 720, 120],
  ['light', 'orc', 'blinded', 720, 130],
  ['light-mage', 'orc', 'blinded', 780, 130],
  ['darkness', 'orc', 'blinded', 720, 130],
  ['darkness-mage', 'orc', 'blinded', 780, 130],
  ['continual-light', 'orc', 'blinded', null, null],
  ['continual-light-mage', 'orc', 'blinded', null, null],
  ['remove-fear', 'bea', 'enchanted', 120, 10],
  ['cause-fear', 'orc', 'frightened', 120, 4],
  ['resist-cold', 'bea', 'enchanted', 360, 7],
  ['resist-fire', 'bea', 'enchanted', 120, 7],
  ['command', 'orc', 'commanded', 1, 1],
  ['entangle', 'orc', 'entangled', 60, 10],
  ['bless', 'bea', 'blessed', 360, 6],
  ['blight', 'orc', 'cursed', 360, 6],
  ['hold-person', 'orc', 'held', 540, 14],
  ['hold-person-mage', 'orc', 'held', 420, 14],
  ['hold-monster', 'orc', 'held', 780, 130],
  ['silence', 'orc', 'silenced', 720, 14],
  ['find-traps', 'ada', 'enchanted', 120, 20],
  ['web', 'orc', 'entangled', 240, 140],
  ['invisibility', 'bea', 'invisible', null, 1440],
  ['invisibility-10-radius', 'bea', 'invisible', null, null],
  ['mirror-image', 'ada', 'enchanted', 360, 21],
  ['phantasmal-force', 'orc', 'other', 240, 40],
  ['haste', 'bea', 'hasted', 180, 10],
  ['slow', 'orc', 'slowed', 180, 10],
  ['fly', 'bea', 'enchanted', 660, 110],
  ['protection-from-normal-missiles', 'bea', 'enchanted', 720, 120],
  ['striking', 'bea', 'enchanted', 60, 10],
  ['prayer', 'bea', 'enchanted', 7, 7],
  ['confusion', 'orc', 'confused', 12, 12],
  ['potion-of-invisibility', 'ada', 'invisible', 600, 100],
  ['potion-of-fire-resistance', 'ada', 'enchanted', 600, 100],
  ['potion-of-flying', 'ada', 'enchanted', 600, 80],
];

/** The dice show 4, or for a fireball 20. */
const HIT_POINTS: [spellId: string, on: string, dice: Both<string>, left: Both<number>][] = [
  ['cure-light-wounds', 'bea', ['d6+1', 'd8'], [55, 54]],
  ['cure-serious-wounds', 'bea', ['2d6+2', '2d8+1'], [56, 55]],
  ['potion-of-healing', 'bea', ['d6+1', '2d4+2'], [55, 56]],
  ['potion-of-extra-healing', 'bea', ['3d8+3', '3d8+3'], [57, 57]],
  ['cause-light-wounds', 'orc', ['d6+1', 'd8'], [95, 96]],
  ['cause-serious-wounds', 'orc', ['2d6+2', '2d8+1'], [94, 95]],
  ['magic-missile', 'orc', ['d6+1', 'd4+1'], [85, 80]],
  ['fireball', 'orc', ['7d6', '7d6'], [80, 80]],
  ['lightning-bolt', 'orc', ['7d6', '7d6'], [80, 80]],
  ['torch', 'orc', ['d4', 'd4'], [96, 96]],
];

it('no built-in spell is left out', () => {
  const ids = Object.values(SPELLS).flatMap(({ id, list }) => (list === 'item' ? [] : id));
  expect(Object.keys(HEADINGS).toSorted()).toEqual(ids.toSorted());
});

function needed(context: PlainFight, actorId: string, targetId: string): number {
  const actor = row(context, actorId);
  const [blow] = blowsAt(context, actor, row(context, targetId), attackOf(actor, context.rules));
  return sumOf(context.rules.set.attack.needed(context, blow));
}

/** What has been added to a row's roll to hit, its foe's roll against it, and its damage, saves and morale. */
function changes(edition: Edition, spellId: string, id: string, aimedAt = id): number[] {
  const [plain, context] = [arena(edition), arena(edition)];
  cast(context, spellId, 7, aimedAt);
  const foe = id === 'orc' ? 'bea' : 'orc';
  return [
    needed(plain, id, foe) - needed(context, id, foe),
    needed(plain, foe, id) - needed(context, foe, id),
    ...(['damage', 'saves', 'morale'] as const).map((to) => sumOf(modifiersTo(context, row(context, id), to))),
  ];
}

describe.each(EDITIONS)('in the %s games', (edition) => {
  it.each(Object.entries(HEADINGS))('%s has its list, level and range', (id, both) => {
    const deed = formOf(SPELLS[id], edition);
    const range = rangeYardsOf({ name: id, deed, level: 7 });
    expect(`${SPELLS[id].list === 'mage' ? 'M' : 'C'}${deed.level} ${range}`).toBe(pick(edition, both));
  });

  it.each(CONDITIONS)('%s leaves %s %s', (id, on, kind, ...rounds) => {
    const context = arena(edition);
    const { roll } = context.dice;
    const four = arena(edition, { script: { 'How many': 4 } }).dice.roll;
    context.dice.roll = (request) => (request.dice.includes('d') ? four(request) : roll(request));
    cast(context, id, 7, on);
    expect(conditionsOf(context, on)).toEqual([[kind, pick(edition, rounds)]]);
  });

  it.each(HIT_POINTS)('%s changes the hit points of %s', (id, on, dice, left) => {
    const context = arena(edition, { script: { Damage: dice[0] === '7d6' ? 20 : 4, Healing: 4 } });
    cast(context, id, 7, on);
    expect(context.dice.requests.at(-1)?.dice).toBe(pick(edition, dice));
    expect(hitPointsOf(context, on)).toEqual([pick(edition, left)]);
  });

  it.each<[string, string, ...Both<number[]>]>([
    ['bless', 'bea', [1, 0, 1, 0, 1], [1, 0, 0, 0, 1]],
    ['blight', 'orc', [-1, 0, -1, 0, -1], [-1, 0, 0, 0, -1]],
    ['prayer', 'bea', [1, -1, 1, 1, 0], [1, -1, 1, 1, 0]],
    ['protection-from-evil', 'ada', [0, -1, 0, 1, 0], [0, -2, 0, 2, 0]],
    ['protection-from-evil-mage', 'ada', [0, -1, 0, 1, 0], [0, -2, 0, 2, 0]],
    ['protection-from-evil-10-radius', 'bea', [0, -1, 0, 1, 0], [0, -1, 0, 1, 0]],
    ['shield', 'ada', [0, -5, 0, 0, 0], [0, -6, 0, 1, 0]],
    ['light', 'orc', [-4, 0, 0, 0, 0], [-4, 4, 0, -4, 0]],
    ['invisibility', 'bea', [0, -4, 0, 0, 0], [0, -4, 0, 0, 0]],
  ])('%s changes the rolls of %s', (id, on, ...both) => {
    expect(changes(edition, id, on)).toEqual(pick(edition, both));
  });

  it('prayer tells against foes too', () => {
    expect(changes(edition, 'prayer', 'orc', 'bea')).toEqual([-1, 1, -1, -1, 0]);
  });

  it.each<[string, ...Both<number>]>([
    ['fly', 36, 18],
    ['haste', 24, 24],
    ['potion-of-speed', 24, 24],
    ['slow', 6, 6],
  ])('%s changes a movement of 12', (id, ...both) => {
    const context = arena(edition);
    cast(context, id, 7, 'ada');
    expect(numbersOf(row(context, 'ada').sheet, context.rules).movement.value).toBe(pick(edition, both));
  });

  it.each(['fire', 'cold'] as const)('resist %s softens 12 on 3d6', (type) => {
    const context = arena(edition, { script: { Damage: 12 } });
    cast(context, `resist-${type}`, 7, 'bea');
    unleash(context, 'orc', { reach: { who: 'foes' }, effects: [{ kind: 'harm', dice: '3d6', type }] }, ['bea']);
    expect(hitPointsOf(context, 'bea')).toEqual([pick(edition, [41, 44])]);
    expect(sumOf(modifiersTo(context, row(context, 'bea'), 'saves', { harm: [type] }))).toBe(pick(edition, [2, 3]));
  });

  it('shield stops magic missiles only in the advanced games', () => {
    const context = arena(edition, { script: { Damage: 2 } });
    cast(context, 'shield', 1);
    cast(context, 'magic-missile', 1, 'ada');
    expect(hitPointsOf(context, 'ada')).toEqual([pick(edition, [47, 50])]);
  });

  it('protection from normal missiles stops an arrow and not a sword', () => {
    const context = arena(edition);
    cast(context, 'protection-from-normal-missiles', 7, 'bea');
    const [orc, bea] = [row(context, 'orc'), row(context, 'bea')];
    const sword = attackOf(orc, context.rules);
    const bow = { ...sword, rangeYards: { pointBlank: null, short: 10, medium: 20, long: 30 } };
    const left = [bow, sword].flatMap((attack) => {
      rollDamage(context, [{ blow: blowsAt(context, orc, bea, attack)[0], natural: 15 }], { called: { damage: 5 } });
      return hitPointsOf(context, 'bea');
    });
    expect(left).toEqual([50, 45]);
  });

  it('striking adds a d6, and passes a gate that only magic does', () => {
    const gargoyle = creature({ powers: [always('Gate', { kind: 'defence', unless: ['magic'], takes: 'none' })] });
    const context = arena(edition, { foes: [{ creature: gargoyle, hitPoints: [100] }], script: { Damage: 6 } });
    cast(context, 'striking', 7, 'bea');
    const bea = row(context, 'bea');
    const [blow] = blowsAt(context, bea, row(context, 'orc'), attackOf(bea, context.rules));
    rollDamage(context, [{ blow, natural: 15 }]);
    expect(context.dice.requests.at(-1)?.dice).toMatch(/^1?d8\+d6$/);
    expect(hitPointsOf(context, 'orc')).toEqual([94]);
  });

  it.each([
    ['cure-disease', 'diseased'],
    ['neutralize-poison', 'poisoned'],
    ['antidote', 'poisoned'],
  ] as const)('%s leaves nobody %s', (id, condition) => {
    const context = arena(edition);
    unleash(context, 'orc', { reach: { who: 'foes' }, effects: [{ kind: 'condition', condition }] }, ['bea']);
    const use = { name: id, deed: formOf(SPELLS[id], edition), level: 7 };
    expect(proposeReach(context, row(context, 'ada'), use).map(({ name }) => name)).toEqual(['Bea']);
    cast(context, id, 7, 'bea');
    expect(countWith(context, condition)).toBe(0);
  });

  it.each([
    [1, 'dead'],
    [20, 'up'],
  ])('finger of death, on a save of %i, leaves an orc %s', (Save, state) => {
    const context = arena(edition, { script: { Save } });
    cast(context, 'finger-of-death', 9, 'orc');
    expect(row(context, 'orc').members[0].state).toBe(state);
  });

  it.each([
    ['burning-oil', 'person', 90],
    ['holy-water', 'undead', 90],
    ['holy-water', 'person', 100],
  ] as const)('%s, showing 5 twice on one of the %s kind, leaves %i', (id, tag, left) => {
    const foes = [{ creature: creature({ tags: [tag] }), hitPoints: [100] }];
    const context = arena(edition, { foes, script: { Damage: 5 } });
    cast(context, id, 1, 'orc');
    closeRound(context);
    closeRound(context);
    expect(hitPointsOf(context, 'orc')).toEqual([left]);
  });

  it.each<[string, number, ...Both<string>]>([
    ['create-water', 8, '24', '32'],
    ['create-water', 10, '72', '40'],
    ['create-food', 9, '48', '27'],
  ])('%s at level %i lasts so many mouths a day', (id, level, ...both) => {
    const [effect] = formOf(SPELLS[id], edition).effects;
    expect(effect.kind === 'supplies' && atLevel(effect.days, level)).toBe(pick(edition, both));
  });
});

/** Every way that so many dice can fall, as its total. */
function totalsOf(count: number, sides: number): number[] {
  if (count === 0) return [0];
  return totalsOf(count - 1, sides).flatMap((sum) => Array.from({ length: sides }, (_, face) => sum + face + 1));
}

const meanOf = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

describe('over every fall of the dice', () => {
  it('the basic sleep fells 8.6875 of 12 goblins', () => {
    const foes = [{ creature: creature({ hitDice: { count: 1, bonus: -1 } }), hitPoints: Array(12).fill(3) }];
    const asleep = totalsOf(2, 8).map((total) => {
      const context = arena('basic', { foes, script: { 'Hit Dice': total } });
      cast(context, 'sleep', 1, 'orc');
      expect(context.dice.requests[0].dice).toBe('2d8');
      return countWith(context, 'asleep');
    });
    expect(meanOf(asleep)).toBe(8.6875);
  });

  it.each(EDITIONS)('the %s fireball of level 5 deals 15.25 to one who saves on 16', (edition) => {
    const { rules } = arena(edition);
    const overrides = { [rules.set.id]: { [rules.set.magic.saves.spell]: 16 } };
    const foes = [{ creature: creature({ overrides }), hitPoints: [100] }];
    const dealt = (Damage: number, Save: number): number => {
      const context = arena(edition, { foes, script: { Damage, Save } });
      cast(context, 'fireball', 5, 'orc');
      return 100 - hitPointsOf(context, 'orc')[0];
    };
    const totals = totalsOf(5, 6);
    const means = new Map([...new Set(totals)].map((sum) => [sum, meanOf(totalsOf(1, 20).map((d) => dealt(sum, d)))]));
    expect(meanOf(totals.map((sum) => means.get(sum) ?? 0))).toBeCloseTo(15.25, 9);
  });

  it.each([
    ['basic', 3, 6, 13.5],
    ['advanced', 4, 4, 14],
  ] as const)('the %s magic missile of level 7 is %i darts of d%i+1, for %d', (edition, darts, sides, mean) => {
    const dealt = Array.from({ length: sides ** darts }, (_, fall) => {
      const Damage = Array.from({ length: darts }, (_, dart) => (Math.floor(fall / sides ** dart) % sides) + 1);
      const context = arena(edition, { script: { Damage } });
      cast(context, 'magic-missile', 7, 'orc');
      return 100 - hitPointsOf(context, 'orc')[0];
    });
    expect(meanOf(dealt)).toBe(mean);
  });
});

it.each([
  ['basic', '14d6'],
  ['advanced', '10d6'],
] as const)('the %s fireball of level 14 is %s', (edition, dice) => {
  const context = arena(edition);
  cast(context, 'fireball', 14, 'orc');
  expect(context.dice.requests.at(-1)?.dice).toBe(dice);
});
