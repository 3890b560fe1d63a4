import { formOf } from '@shared/model/powers/power';
import { RULE_SETS } from '@shared/rule-sets/registry';
import { dyingFriends } from '@shared/rules/combat/actions/upkeep';
import { oddsOfAim, sharesOfMelee } from '@shared/rules/combat/attacks/aim';
import { playPresences } from '@shared/rules/combat/powers/presence';
import { proposeReach, type Use } from '@shared/rules/combat/powers/reach';
import { aimingsOf } from '@shared/rules/combat/tactics/worth';
import { obstacleTo } from '@shared/rules/combat/turns/rounds';
import { expect, it } from 'vitest';
import { type FightSetting, hitPointsOf, type PlainFight, rulesOf } from '../../support/plain-fight';
import { unleash } from '../../support/powers';
import { character, creature } from '../../support/sheets';
import { arena, ORC, row, SPELLS } from '../../support/spells';

/** Ada, who is badly hurt, is inside the worm. Bea and an orc stand beside it. */
function inTheBelly(setting: FightSetting = {}, other = ORC): PlainFight {
  const party = [
    character({ id: 'ada', hitPoints: 10, maxHitPoints: 100, levels: { cleric: 5 } }),
    character({ id: 'bea', hitPoints: 40, maxHitPoints: 100 }),
  ];
  const foes = [{ creature: creature({ id: 'worm', name: 'worm' }), hitPoints: [100] }, { creature: other }];
  const context = arena('basic', { party, foes, ...setting });
  unleash(context, 'worm', { reach: { who: 'foes' }, effects: [{ kind: 'condition', condition: 'swallowed' }] }, [
    'ada',
  ]);
  return context;
}

function obstacle(context: PlainFight, combatantId: string, actionId: string, ...targetIds: string[]): string | null {
  context.fight.steps = [{ kind: 'act', count: 1, label: '', turns: [{ combatantId, kind: 'action' }] }];
  return obstacleTo(context, row(context, combatantId), { actionId, targetIds });
}

const spell = (id: string): Use => ({ name: id, deed: formOf(SPELLS[id], 'basic'), level: 5 });

it.each([
  ['cure-light-wounds', 'bea', ['bea']],
  ['cure-light-wounds', 'ada', ['ada']],
  ['sleep', 'ada', ['worm']],
  ['fireball', 'orc', ['bea', 'orc', 'worm']],
])('%s from %s is aimed at nobody on the other side of a belly', (spellId, userId, ids) => {
  const context = inTheBelly();
  const [user, use] = [row(context, userId), spell(spellId)];
  expect(
    proposeReach(context, user, use)
      .map(({ id }) => id)
      .sort(),
  ).toEqual(ids);
  expect(
    aimingsOf(context, user, use)
      .flatMap(({ targetIds }) => targetIds)
      .sort(),
  ).toEqual(ids);
});

it.each(RULE_SETS.map(({ id }) => id))('no action reaches in or out, under %s', (ruleSetId) => {
  const context = inTheBelly({ rules: rulesOf(ruleSetId, { 'declared-spells': false }) });
  expect(obstacle(context, 'bea', 'cast', 'ada')).toBe('Ada has been swallowed');
  expect(obstacle(context, 'ada', 'cast', 'orc')).toBe('is inside Worm');
  expect(obstacle(context, 'ada', 'cast', 'worm')).toBeNull();
  expect(obstacle(context, 'ada', 'cast', 'ada')).toBeNull();
});

it('no stray shot or random blow passes through a belly', () => {
  const context = inTheBelly({ rules: rulesOf('adnd1e', { 'random-melee': true }) });
  const [ada, bea, worm, orc] = context.fight.combatants;
  expect(sharesOfMelee(context, bea, worm).map(({ target }) => target.id)).toEqual(['worm', 'orc']);
  expect(oddsOfAim(context, orc, { actionId: 'attack', targetIds: ['bea'] })).toBeNull();
  expect(oddsOfAim(context, ada, { actionId: 'attack', targetIds: ['worm'] })).toBeNull();
});

it('an aura passes the swallowed by', () => {
  const reach = { who: 'foes', radiusYards: 3 } as const;
  const hot = creature({
    powers: [{ id: 'heat', name: 'Heat', on: 'round', reach, effects: [{ kind: 'harm', dice: '3' }] }],
  });
  const context = inTheBelly({}, hot);
  playPresences(context);
  expect([hitPointsOf(context, 'ada'), hitPointsOf(context, 'bea')]).toEqual([[10], [37]]);
});

it('the swallowed turn no undead outside, and cannot be bandaged', () => {
  const context = inTheBelly({}, creature({ tags: ['undead'] }));
  expect(obstacle(context, 'ada', 'turn-undead')).toBe('there are no undead to turn');
  row(context, 'ada').members[0].state = 'dying';
  expect(dyingFriends(context.fight, row(context, 'bea'))).toEqual([]);
});

it('nobody overbears the swallowed', () => {
  expect(obstacle(inTheBelly({ rules: rulesOf() }), 'orc', 'overbear', 'ada')).toBe('Ada has been swallowed');
});
