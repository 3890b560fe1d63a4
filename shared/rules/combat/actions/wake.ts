import type { Combatant, Fight } from '../../../model/combat/fight';
import { actingCount, isInFight, isInMelee, standingMembers, yardsBetween } from '../combatants/combatants';
import { hasCondition } from '../effects/conditions';
import { endConditions } from '../powers/breaking-spells';
import type { Action } from '../rule-set';
import { freeMoveYards, moveTo } from './move';

/** The nearest first. */
function sleepingFriends({ combatants }: Fight, actor: Combatant): Combatant[] {
  return combatants
    .filter((row) => row !== actor && row.sideId === actor.sideId && hasCondition(row, 'asleep') && isInFight(row))
    .toSorted((a, b) => yardsBetween(actor, a) - yardsBetween(actor, b));
}

export const wakeAction: Action = {
  id: 'wake',
  label: 'Wake',
  key: '.',
  explanation: 'Shake the nearest sleeping friend awake.',
  targets: null,
  isOccasional: true,
  obstacle(view, actor) {
    const [sleeper] = sleepingFriends(view.fight, actor);
    if (!sleeper) return 'no friend is asleep';
    if (yardsBetween(actor, sleeper) > 0 && isInMelee(view.fight, actor)) return 'has to leave the melee first';
    return yardsBetween(actor, sleeper) > freeMoveYards(view, actor) ? `${sleeper.name} is too far away` : null;
  },
  perform(context, actor) {
    const sleepers = sleepingFriends(context.fight, actor);
    if (sleepers[0]) moveTo(context, actor, sleepers[0], Infinity);
    let hands = actingCount(actor);
    for (const row of sleepers.filter((each) => yardsBetween(actor, each) === 0)) {
      const woken = standingMembers(row).slice(0, hands);
      hands -= woken.length;
      const sleep = row.conditions.filter(({ kind }) => kind === 'asleep');
      endConditions(context, row, woken, sleep, actor.name);
    }
  },
};
