import type { Deed, Power } from '@shared/model/powers/power';
import { atLevel, scaledSchema } from '@shared/model/powers/scaled';
import { RULE_SETS } from '@shared/rule-sets/registry';
import { blowsAt } from '@shared/rules/combat/attacks/aim';
import { rollDamage } from '@shared/rules/combat/attacks/blows';
import { combatantById } from '@shared/rules/combat/combatants/combatants';
import { attackOf } from '@shared/rules/combat/combatants/numbers';
import { stockLibrary } from '@shared/rules/combat/powers/usables';
import { advance, beginRound } from '@shared/rules/combat/turns/rounds';
import { playNext } from '@shared/rules/combat/turns/tactics';
import { describe, expect, it } from 'vitest';
import { hitPointsOf, type PlainFight, plainFight, rulesOf } from '../../support/plain-fight';
import { always, countWith, unleash } from '../../support/powers';
import { character, creature } from '../../support/sheets';
import { tinyCampaign } from '../../support/tiny-campaign';

/** One hit that deals exactly this before defences, under the Cyclopedia. */
function hit(context: PlainFight, actorId: string, targetId: string, damage: number): void {
  const [actor, target] = [actorId, targetId].map((id) => combatantById(context.fight, id));
  const [blow] = blowsAt(context, actor, target, attackOf(actor, context.rules));
  rollDamage(context, [{ blow, natural: 15 }], { called: { damage } });
}

const rules = rulesOf('cyclopedia');
const fire = (dice: string): Deed => ({ reach: { who: 'foes' }, effects: [{ kind: 'harm', dice, type: 'fire' }] });

it.each([
  [{ each: 'd6', most: 10 }, 5, '5d6'],
  [{ each: 'd6', most: 10 }, 14, '10d6'],
  [{ base: '1', each: '2', everyLevels: 5, aboveLevel: 1 }, 5, '1'],
  [{ base: '1', each: '2', everyLevels: 5, aboveLevel: 1 }, 6, '3'],
  [{ base: 'd6', each: '1' }, 7, 'd6+7'],
])('%j at level %i is %s', (scaled, level, dice) => expect(atLevel(scaled, level)).toBe(dice));

it.each([
  [{}, 10],
  [{ material: 'iron' }, 10],
  [{ material: 'silver' }, 4],
  [{ plus: 1 }, 4],
] as const)('a sword %j leaves a wight %i of 10 hit points', (made, left) => {
  const gate = always('Gate', { kind: 'defence', unless: ['silver', 'magic'], takes: 'none' });
  const party = [character({ weapons: [{ weaponId: 'long-sword', ...made }] })];
  const context = plainFight({ rules, party, foes: [{ creature: creature({ powers: [gate] }) }] });
  hit(context, 'ada', 'orc', 6);
  expect(hitPointsOf(context, 'orc')).toEqual([left]);
});

it('a wight’s hit leaves a fighter 3 at level 2 with 3,000 experience', () => {
  const drain: Power = {
    id: 'drain',
    name: 'Drain',
    on: 'hit',
    reach: { who: 'foes' },
    effects: [{ kind: 'drain', levels: 1, toMidpoint: true }],
  };
  const party = [character({ levels: { fighter: 3 }, experience: 5000, hitPoints: 18 })];
  const context = plainFight({ rules, party, foes: [{ creature: creature({ powers: [drain] }) }] });
  hit(context, 'orc', 'ada', 2);
  expect(combatantById(context.fight, 'ada')).toMatchObject({
    sheet: { character: { classes: [{ level: 2 }], experience: 3000, maxHitPoints: 12 } },
    members: [{ hitPoints: 10, maxHitPoints: 12 }],
  });
});

it.each([
  ['cyclopedia', 5, 4],
  ['cyclopedia', 6, 4],
  ['adnd2e', 5, 4],
  ['adnd2e', 6, 5],
])('under %s, %i Hit Dice of sleep take %i of 3 kobolds and 2 gnolls', (ruleSetId, rolled, asleep) => {
  const foes = [
    { creature: creature({ id: 'gnoll', hitDice: { count: 2, bonus: 0 } }), hitPoints: [9, 9] },
    { creature: creature({ id: 'kobold', hitDice: { count: 0.5, bonus: 0 } }), hitPoints: [2, 2, 2] },
    { creature: creature({ id: 'skeleton', hitDice: { count: 0.5, bonus: 0 }, tags: ['undead'] }) },
  ];
  const context = plainFight({ rules: rulesOf(ruleSetId), foes, script: { 'Hit Dice': rolled } });
  const sleep: Deed = { reach: { who: 'foes', hitDice: '2d4' }, effects: [{ kind: 'condition', condition: 'asleep' }] };
  unleash(context, 'ada', sleep, ['gnoll', 'kobold', 'skeleton']);
  expect([countWith(context, 'asleep'), combatantById(context.fight, 'skeleton').conditions]).toEqual([asleep, []]);
});

describe.each(RULE_SETS.map(({ id }) => id))('under %s', (ruleSetId) => {
  const troll = creature({
    powers: [always('Regeneration', { kind: 'regeneration', hitPoints: 3, except: ['fire'], rises: true })],
  });
  function felled(): PlainFight {
    const context = plainFight({ rules: rulesOf(ruleSetId), foes: [{ creature: troll }], script: { Save: 20 } });
    context.fight.round = 1;
    unleash(context, 'ada', { reach: { who: 'foes' }, effects: [{ kind: 'harm', dice: '12' }] }, ['orc']);
    advance(context);
    return context;
  }

  it('a felled troll keeps the fight going, and rises', () => {
    const context = felled();
    expect([context.fight.outcome, hitPointsOf(context, 'orc')]).toEqual([null, [-2]]);
    beginRound(context);
    expect(combatantById(context.fight, 'orc').members).toMatchObject([{ hitPoints: 1, state: 'up' }]);
  });

  it('fire finishes it', () => {
    const context = felled();
    unleash(context, 'ada', fire('1'), ['orc']);
    advance(context);
    expect(context.fight.outcome).toEqual({ reason: 'won', winnerSideId: 'party' });
  });

  it('a save halves breath, and a failed one against poison kills', () => {
    const context = plainFight({
      rules: rulesOf(ruleSetId),
      party: [character({ hitPoints: 40 })],
      script: { Save: [20, 1] },
    });
    unleash(context, 'orc', { ...fire('7'), save: { threat: 'breath', halves: true } }, ['ada']);
    expect(hitPointsOf(context, 'ada')).toEqual([37]);
    unleash(context, 'orc', { reach: { who: 'foes' }, save: { threat: 'poison' }, effects: [{ kind: 'death' }] }, [
      'ada',
    ]);
    expect(combatantById(context.fight, 'ada').members[0].state).toBe('dead');
  });
});

it('a creature’s spell takes as long to cast as anyone’s', () => {
  const powers: Power[] = [{ id: 'hold', name: 'Hold person', on: 'cast', spellId: 'hold-person', level: 7 }];
  const context = plainFight({ rules: rulesOf('adnd2e'), foes: [{ creature: creature({ powers }) }] });
  stockLibrary(context.fight, tinyCampaign());
  playNext(context);
  expect(combatantById(context.fight, 'orc').spell).toMatchObject({ spellId: 'hold-person', castingTime: 5 });
});

it('dice that would outgrow what can be rolled are refused, unless they have a most', () => {
  expect(scaledSchema.safeParse({ each: '99d6' }).error?.message).toContain('too many dice');
  expect(scaledSchema.safeParse({ each: '99d6', most: 10 }).success).toBe(true);
});
