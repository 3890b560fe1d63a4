import { refuse } from '../../../base/refusal';
import { type Choice, type Combatant, type Fight, PARTY_SIDE } from '../../../model/combat/fight';
import { targetsOf } from '../attacks/aim';
import { isInFight, isInMelee, isSurprisedNow, standingFoes, whoIs, yardsBetween } from '../combatants/combatants';
import { FEET_A_YARD, fieldLength, fieldText, toTheFoot } from '../combatants/lengths';
import { attackOf, numbersOf } from '../combatants/numbers';
import { hasCondition, losesTurns } from '../effects/conditions';
import { flee } from '../morale/flight';
import { dragVictims } from '../powers/holds';
import type { Action, FightContext, FightView, MoveYards } from '../rule-set';
import { nextTurn } from '../turns/turn-order';

export function moveYardsOf({ fight, rules }: FightView, combatant: Combatant): MoveYards {
  const movement = numbersOf(combatant.sheet, rules).movement.value;
  if (!fight.inside) return rules.set.movement.yards(movement);
  // Rounded down to the foot and not the yard, so that a move of 40 feet closes a gap of 40.
  const feet = rules.set.movement.yards(movement * FEET_A_YARD);
  return { withAttack: feet.withAttack / FEET_A_YARD, alone: feet.alone / FEET_A_YARD };
}

/** What is left of the round's free move. */
export function freeMoveYards(view: FightView, combatant: Combatant): number {
  return combatant.hasMoved ? 0 : moveYardsOf(view, combatant).withAttack;
}

/** How far moving as the action goes, with whatever is left of the free move. */
export function fullMoveYards(view: FightView, combatant: Combatant): number {
  const { alone, withAttack } = moveYardsOf(view, combatant);
  return combatant.hasMoved ? toTheFoot(alone - withAttack) : alone;
}

export function moveTo(context: FightContext, actor: Combatant, target: Combatant, mostYards: number): void {
  const yards = Math.min(mostYards, yardsBetween(actor, target));
  if (yards === 0) return;
  actor.positionYards = toTheFoot(actor.positionYards + Math.sign(target.positionYards - actor.positionYards) * yards);
  dragVictims(context.fight, actor);
  actor.hasMoved = true;
  const left = yardsBetween(actor, target);
  context.log?.push({
    type: 'acted',
    actor: whoIs(actor),
    text:
      left === 0
        ? `closed with ${target.name}`
        : `advanced ${fieldText(context.fight, yards)}, to ${fieldLength(context.fight, left)} from ${target.name}`,
  });
}

/** Goes up to the choice's first target, and returns it. */
export function closeIn(context: FightContext, actor: Combatant, choice: Choice): Combatant | undefined {
  const [target] = targetsOf(context, choice);
  if (target) moveTo(context, actor, target, Infinity);
  return target;
}

export function nearestFoe(fight: Fight, actor: Combatant): Combatant | undefined {
  let nearest: Combatant | undefined;
  for (const foe of standingFoes(fight, actor))
    if (!nearest || yardsBetween(actor, foe) < yardsBetween(actor, nearest)) nearest = foe;
  return nearest;
}

/** Away from the nearest foe. Out of a melee, that is back the way that its side came. */
export function moveAway(context: FightContext, actor: Combatant, yards: number, verb = 'fell back'): void {
  const foe = nearestFoe(context.fight, actor);
  const homeward = actor.sideId === PARTY_SIDE ? -1 : 1;
  const away = Math.sign(actor.positionYards - (foe ?? actor).positionYards) || homeward;
  actor.positionYards = toTheFoot(actor.positionYards + away * yards);
  dragVictims(context.fight, actor);
  context.log?.push({ type: 'acted', actor: whoIs(actor), text: `${verb} ${fieldText(context.fight, yards)}` });
}

function legsObstacle(view: FightView, actor: Combatant): string | null {
  if (hasCondition(actor, 'prone')) return 'has to get up first';
  return moveYardsOf(view, actor).alone === 0 ? 'cannot move' : null;
}

export function freeMoveObstacle(view: FightView, actor: Combatant): string | null {
  if (!isInFight(actor)) return 'is out of the fight';
  if (losesTurns(actor) || isSurprisedNow(view.fight, actor)) return 'cannot act';
  if (isInMelee(view.fight, actor)) return 'in a melee, moving takes the action';
  if (actor.hasMoved) return 'has moved already this round';
  const isShooting =
    attackOf(actor, view.rules).rangeYards && nextTurn(view.fight, actor)?.turn.kind === 'extra-attack';
  return isShooting && view.rules.set.movement.halvesShots ? 'is shooting at the full rate' : legsObstacle(view, actor);
}

/** The round's free move, which leaves the action for something else. */
export function takeFreeMove(context: FightContext, actor: Combatant, direction: 'toward' | 'away'): void {
  const obstacle = freeMoveObstacle(context, actor);
  if (obstacle) refuse(`${actor.name}: ${obstacle}.`);
  const yards = freeMoveYards(context, actor);
  const foe = nearestFoe(context.fight, actor);
  if (direction === 'toward' && foe) moveTo(context, actor, foe, yards);
  else moveAway(context, actor, yards, 'stepped back');
  actor.hasMoved = true;
}

export const advanceAction: Action = {
  id: 'advance',
  purpose: 'approach',
  label: 'Advance',
  key: 'm',
  explanation: 'A full move toward a foe, besides the free move.',
  targets: 'foe',
  details: [],
  obstacle: (view, actor) => (isInMelee(view.fight, actor) ? 'already in a melee' : legsObstacle(view, actor)),
  perform(context, actor, choice) {
    const [target] = targetsOf(context, choice);
    if (target) moveTo(context, actor, target, fullMoveYards(context, actor));
  },
};

export const fallBackAction: Action = {
  id: 'fall-back',
  label: 'Fall back',
  key: 'b',
  explanation: 'A full move away. Out of a melee it is a third of MV, and the foe may follow.',
  targets: null,
  obstacle: legsObstacle,
  perform(context, actor) {
    const third = Math.max(1, Math.floor(numbersOf(actor.sheet, context.rules).movement.value / 3));
    moveAway(context, actor, isInMelee(context.fight, actor) ? third : fullMoveYards(context, actor));
    actor.hasMoved = true;
  },
};

export const fleeAction: Action = {
  id: 'flee',
  purpose: 'escape',
  label: 'Flee',
  key: 'f',
  explanation: 'Each engaged foe gets a free attack. It may open a chase.',
  targets: null,
  obstacle: legsObstacle,
  perform: (context, actor) => flee(context, [actor]),
};
