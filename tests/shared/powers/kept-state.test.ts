import { mergeMobs, splitMob } from '@shared/rules/combat/combatants/mobs';
import { numbersOf } from '@shared/rules/combat/combatants/numbers';
import { countUse } from '@shared/rules/combat/combatants/sheets';
import { addCondition, conditionOf } from '@shared/rules/combat/effects/conditions';
import { comparisonsOf } from '@shared/rules/forecast/factors';
import { expect, it } from 'vitest';
import { always } from '../../support/powers';
import { creature } from '../../support/sheets';
import { arena, row } from '../../support/spells';

it('a merge gives back no power that either part has used', () => {
  const context = arena('basic', { foes: [{ hitPoints: [9, 9] }] });
  const mob = row(context, 'orc');
  const part = splitMob(context.fight, mob, 1);
  countUse(mob, 'breath', 3);
  for (const round of [1, 2]) countUse(part, 'breath', round);
  countUse(part, 'roar', 1);
  mergeMobs(context.fight, mob, part);
  expect(mob.uses).toEqual({ breath: { count: 2, round: 3 }, roar: { count: 1, round: 1 } });
});

it('a webbed foe cannot move in the fights that weigh its power', () => {
  const context = arena('basic', {
    foes: [{ creature: creature({ powers: [always('Bold', { kind: 'fearless' })] }) }],
  });
  addCondition(row(context, 'orc'), conditionOf('seized'));
  const [{ trial }] = comparisonsOf({ start: context.fight, mobs: [], distanceYards: 0 });
  expect(numbersOf(trial.start.combatants[2].sheet, context.rules).movement.value).toBe(0);
});
