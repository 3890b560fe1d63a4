/** What follows from the declarations without asking again: half of each move in phase 1, and the rest in phase 5. */

import type { Choice, Combatant, Turn } from '../../model/combat/fight';
import { moveTo, moveYardsOf, nearestFoe } from '../../rules/combat/actions/move';
import { targetsOf } from '../../rules/combat/attacks/aim';
import { isInFight, isInMelee, isStanding, whoIs, yardsBetween } from '../../rules/combat/combatants/combatants';
import { attackOf, numbersOf } from '../../rules/combat/combatants/numbers';
import { dropStances, hasCondition, losesTurns, takeStance } from '../../rules/combat/effects/conditions';
import { rowsOf } from '../../rules/combat/house-rules/rule-table';
import { canStrikeFreely } from '../../rules/combat/morale/flight';
import type { FightContext, FightView, Rules } from '../../rules/combat/rule-set';
import { actionById } from '../../rules/combat/turns/rounds';
import { nextTurn, removeTurn, type Waiting } from '../../rules/combat/turns/turn-order';
import { CHARGE_STYLE } from './actions';
import { PHASE, phaseSteps } from './phases';
import { AGAINST_ARMOUR, weaponRowId } from './weapon-tables';

/** The longest of whatever it strikes with. */
function lengthInches(rules: Rules, actor: Combatant): number {
  const attack = attackOf(actor, rules);
  const rows = rowsOf(rules, AGAINST_ARMOUR);
  return Math.max(0, ...attack.strikes.map((strike) => rows[weaponRowId(attack, strike)].lengthInches ?? 0));
}

/** Gives a blow to each charger, and to each set weapon that meets one, the longest weapon first. */
function landCharges({ fight, rules }: FightContext, chargers: readonly Combatant[]): void {
  if (chargers.length === 0) return;
  const strikers = [...chargers];
  for (const charger of chargers) charger.declared &&= { ...charger.declared, actionId: 'attack' };
  for (const setter of fight.combatants) {
    if (!hasCondition(setter, 'set') || !canStrikeFreely(setter) || chargers.includes(setter)) continue;
    const met = chargers.filter((each) => each.sideId !== setter.sideId && yardsBetween(each, setter) === 0);
    if (met.length === 0) continue;
    setter.declared = { actionId: 'attack', attackId: setter.attackId, targetIds: met.map(({ id }) => id) };
    strikers.push(setter);
  }

  const byLength = new Map<number, Turn[]>();
  for (const striker of strikers) {
    const inches = lengthInches(rules, striker);
    byLength.set(inches, [...(byLength.get(inches) ?? []), { combatantId: striker.id, kind: 'charge-blow' }]);
  }
  const longestFirst = [...byLength].sort(([a], [b]) => b - a);
  fight.steps.unshift(...longestFirst.flatMap(([, turns]) => phaseSteps(PHASE.arrival, turns)));
}

interface Plan {
  actor: Combatant;
  choice: Choice;
  waiting: Waiting;
}

/** The declarations that are still to be carried out. */
function plansOf({ fight }: FightView): Plan[] {
  const plans: Plan[] = [];
  for (const actor of fight.combatants) {
    const { declared: choice } = actor;
    const waiting = choice && isInFight(actor) && !losesTurns(actor) && nextTurn(fight, actor);
    if (choice && waiting && waiting.turn.kind === 'action') plans.push({ actor, choice, waiting });
  }
  return plans;
}

function isMeleeBlow({ rules }: FightView, { actor, choice: { actionId, attackId } }: Plan): boolean {
  return actionId === 'grapple' || (actionId === 'attack' && !attackOf(actor, rules, attackId).rangeYards);
}

/** How far the plan takes it toward its foe over the whole round. */
function closingYards(view: FightView, plan: Plan): number {
  const { actor, choice } = plan;
  if (isInMelee(view.fight, actor) || hasCondition(actor, 'prone')) return 0;
  if (choice.actionId === 'advance') return moveYardsOf(view, actor).alone;
  if (choice.actionId !== 'charge') return isMeleeBlow(view, plan) ? moveYardsOf(view, actor).withAttack : 0;
  return Math.floor(CHARGE_STYLE.reachYards(numbersOf(actor.sheet, view.rules).movement.value));
}

function quarryOf(view: FightView, { actor, choice }: Plan): Combatant | undefined {
  return targetsOf(view, choice).find(isStanding) ?? nearestFoe(view.fight, actor);
}

/** A plan that can no longer be carried out keeps its turn, and the referee is asked. */
function carryOut(context: FightContext, { actor, choice, waiting }: Plan): void {
  const action = actionById(context.rules, choice.actionId);
  if (!choice.isOverruled && action.obstacle(context, actor, choice)) return;
  removeTurn(waiting);
  actor.hasActed = true;
  action.perform(context, actor, choice, waiting.turn);
}

function setOff(context: FightContext, plan: Plan): void {
  const { actor, choice } = plan;
  const yards = closingYards(context, plan);
  const quarry = yards > 0 && quarryOf(context, plan);
  if (!quarry) return;
  if (choice.actionId === 'charge') {
    takeStance(actor, 'charging', context.fight.round);
    context.log?.push({ type: 'acted', actor: whoIs(actor), text: 'charged' });
  }
  // Nobody arrives before the missiles fly. A free move that was taken already stands for this half.
  if (!actor.hasMoved) moveTo(context, actor, quarry, Math.floor(Math.min(yards, yardsBetween(actor, quarry)) / 2));
}

export function beginMovement(context: FightContext): void {
  const plans = plansOf(context);
  for (const { actor } of plans) dropStances(actor);
  // Flight from a melee keeps its turn, for it draws blows. It is judged before anyone has fallen back.
  const drawsBlows = ({ actor, choice }: Plan): boolean =>
    choice.actionId === 'flee' && isInMelee(context.fight, actor);
  for (const plan of plans.filter((each) => each.waiting.step.count === PHASE.movement && !drawsBlows(each))) {
    carryOut(context, plan);
  }
  for (const plan of plans) setOff(context, plan);
}

export function finishMovement(context: FightContext): void {
  const { fight, log } = context;
  const plans = plansOf(context);
  for (const plan of plans) {
    const yards = closingYards(context, plan);
    const quarry = yards > 0 && quarryOf(context, plan);
    if (quarry) moveTo(context, plan.actor, quarry, Math.ceil(yards / 2));
  }

  const chargers: Combatant[] = [];
  for (const plan of plans) {
    const { actor, choice, waiting } = plan;
    const isCharge = choice.actionId === 'charge';
    // What the referee has allowed reaches its target however far that is.
    const hasArrived = isInMelee(fight, actor) || Boolean(choice.isOverruled);
    const fellShort = !hasArrived && (isCharge || isMeleeBlow(context, plan));
    if (choice.actionId === 'aid') carryOut(context, plan);
    if (!isCharge && !fellShort && choice.actionId !== 'advance') continue;
    removeTurn(waiting);
    if (fellShort) log?.push({ type: 'acted', actor: whoIs(actor), text: 'had nobody within reach' });
    if (isCharge && hasArrived) chargers.push(actor);
    else actor.hasActed = true;
  }
  landCharges(context, chargers);
}

/** An archer who has been reached shoots no more, and a fighter with nobody beside them strikes no more. */
export function dropIdleAttacks({ fight, rules }: FightContext): void {
  for (const actor of fight.combatants) {
    if (!actor.hasActed || Boolean(attackOf(actor, rules).rangeYards) !== isInMelee(fight, actor)) continue;
    for (let next = nextTurn(fight, actor); next?.turn.kind === 'extra-attack'; next = nextTurn(fight, actor)) {
      removeTurn(next);
    }
  }
}
