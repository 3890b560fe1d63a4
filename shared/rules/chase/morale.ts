/** Whether pursuers have the heart to go on, under rules that ask. The party decides that for itself. */

import { listed } from '../../base/text/wording';
import { PARTY_SIDE, type Side } from '../../model/combat/fight';
import { hasCondition, removeCondition } from '../combat/effects/conditions';
import { checkMorale, proposedMorale, waverers } from '../combat/morale/morale';
import { openPursuits } from './round';
import type { ChaseContext, ChaseState } from './runners';
import { takeOut } from './stragglers';

/** The sides whose check is due. One that is passed over stays due. */
export function pursuersToCheck(state: ChaseState): Side[] {
  const { fight, rules, chase } = state;
  const every = rules.set.morale.chaseRoundsPerCheck;
  if (!every || openPursuits(state).length === 0) return [];
  const dueAt = chase.roundsRun - (chase.roundsRun % every);
  if ((chase.moraleSeenAt ?? -1) >= dueAt) return [];
  return fight.sides.filter(
    (side) => side.id !== chase.quarrySideId && side.id !== PARTY_SIDE && waverers(state, side).length > 0,
  );
}

/** Those who fail drop out, and can be brought back like any straggler. */
export function checkPursuers(context: ChaseContext, side: Side): void {
  const rows = waverers(context, side);
  checkMorale(context, side, proposedMorale(context, side));
  const broken = rows.filter((row) => hasCondition(row, 'broken'));
  if (broken.length === 0) return;
  for (const row of broken) removeCondition(row, 'broken');
  takeOut(broken, 'left-behind');
  context.log?.push({ type: 'happened', text: `${listed(broken.map(({ name }) => name))} gave up the chase` });
}
