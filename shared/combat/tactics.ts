import { actingMembers, combatantById, currentStep, standingFoes, yardsBetween } from './combatants';
import type { Choice, Combatant } from './fight';
import { attackOf, numbersOf } from './numbers';
import { beginRound, obstacleTo, takeTurn } from './rounds';
import type { FightContext, FightView } from './rule-set';

/** The nearest foes, turned each round so that the same one does not always take the odd blow. */
export function nearestFoes({ fight }: FightView, actor: Combatant): Combatant[] {
  const foes = standingFoes(fight, actor);
  const [nearest] = foes.toSorted((a, b) => yardsBetween(actor, a) - yardsBetween(actor, b));
  const together = foes.filter((foe) => foe.positionYards === nearest?.positionYards);
  const first = (fight.round + fight.combatants.indexOf(actor)) % Math.max(1, together.length);
  return [...together.slice(first), ...together.slice(0, first)].slice(0, actingMembers(actor).length);
}

/**
 * What a combatant does unless the referee says otherwise: what it declared; or it attacks the nearest foe
 * with what is in hand, or with anything else that reaches; or it reloads; or it closes in.
 */
export function proposeChoice(view: FightView, actor: Combatant): Choice {
  const targetIds = nearestFoes(view, actor).map(({ id }) => id);
  const inHand = attackOf(actor, view.rules);
  // Throwing away a weapon is a decision, so it is proposed only to someone who has already made it.
  const others = numbersOf(actor.sheet, view.rules).attacks.filter(
    ({ id }) => id !== inHand.id && !id.endsWith('thrown'),
  );
  const candidates: Choice[] = [
    ...(actor.declared ? [actor.declared] : []),
    ...[inHand, ...others].map(({ id }) => ({ actionId: 'attack', targetIds, attackId: id })),
    { actionId: 'reload', targetIds: [], attackId: inHand.id },
    { actionId: 'advance', targetIds, attackId: inHand.id },
  ];
  const allowed = candidates.find((choice) => {
    const isKnown = view.rules.set.actions.some(({ id }) => id === choice.actionId);
    return isKnown && obstacleTo(view, actor, choice) === null;
  });
  return allowed ?? { actionId: 'pass', targetIds: [], attackId: inHand.id };
}

/** Begins the round, or takes the next turn as proposed. */
export function playNext(context: FightContext): void {
  const turn = currentStep(context.fight)?.turns[0];
  if (!turn) beginRound(context);
  else takeTurn(context, turn.combatantId, proposeChoice(context, combatantById(context.fight, turn.combatantId)));
}
