import { refuse } from '../../base/refusal';
import { type Pursuit, ROLES } from '../../model/chase/chase';
import { isSurpriseRound } from '../combat/combatants/combatants';
import { hasCondition, isPinned, losesTurns, removeCondition } from '../combat/effects/conditions';
import { regenerate } from '../combat/powers/regeneration';
import { closeRound } from '../combat/turns/rounds';
import { STUMBLE_FACTOR_ID } from './factors';
import { METHODS } from './methods';
import { type ChaseContext, type ChaseState, isContested, runnersOf } from './runners';

/** Why a quarry at Close contact is not free to run on, or null. */
export function runningOnObstacle(state: ChaseState, pursuit: Pursuit): string | null {
  if (pursuit.isCornered) return 'The quarry can run no farther';
  const held = runnersOf(state, pursuit.quarry).find((each) => hasCondition(each, 'prone') || losesTurns(each));
  const seized = runnersOf(state, pursuit.quarry).find(isPinned);
  if (seized) return `${seized.name} is held fast: fight, or leave them behind`;
  return held ? `${held.name} is down: fight, or leave them behind` : null;
}

/** A pursuit at Close contact waits for the referee's word. */
export function openPursuits({ chase }: ChaseState): Pursuit[] {
  return chase.pursuits.filter(({ stage }) => stage !== 'close-contact');
}

export function breakAway(context: ChaseContext, pursuit: Pursuit, isOverruled: boolean): void {
  const obstacle = runningOnObstacle(context, pursuit);
  if (!obstacle) return;
  if (!isOverruled) refuse(`${obstacle}.`);
  context.log?.push({ type: 'ruled', text: 'The quarry broke free' });
  pursuit.isCornered = false;
  for (const runner of runnersOf(context, pursuit.quarry)) removeCondition(runner, 'prone', 'seized');
}

export function runRound(context: ChaseContext, pursuits: readonly Pursuit[]): void {
  const { fight, chase } = context;
  const contested = pursuits.filter((pursuit) => isContested(context, pursuit));
  if (contested.length === 0) return;
  fight.round += 1;
  chase.roundsRun += 1;
  chase.actedIds = [];
  context.log?.push({ type: 'round-began', round: fight.round, isSurprise: isSurpriseRound(fight) });
  context.rules.set.harm.openRound?.(context);
  regenerate(context);
  METHODS[chase.options.method].runRound(context, contested);
  for (const team of contested.flatMap((pursuit) => ROLES.map((role) => pursuit[role]))) {
    team.stumbles = [];
    delete team.switches[STUMBLE_FACTOR_ID];
  }
  closeRound(context);
}
