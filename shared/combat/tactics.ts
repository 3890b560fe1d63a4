import { targetObstacle } from './actions/attack';
import { dyingFriends } from './actions/upkeep';
import { actingMembers, combatantById, currentStep, isInMelee, standingFoes, yardsBetween } from './combatants';
import { hasCondition, losesTurns } from './conditions';
import type { Choice, Combatant, Fight } from './fight';
import { attackOf, numbersOf } from './numbers';
import { actionById, beginRound, obstacleTo, takeTurn } from './rounds';
import type { Action, Attack, FightContext, FightView } from './rule-set';

/** The nearest of these foes, turned each round so that the same one does not always take the odd blow. */
function nearestOf(fight: Fight, actor: Combatant, foes: Combatant[]): string[] {
  const [nearest] = foes.toSorted((a, b) => yardsBetween(actor, a) - yardsBetween(actor, b));
  const together = foes.filter((foe) => foe.positionYards === nearest?.positionYards);
  const first = (fight.round + fight.combatants.indexOf(actor)) % Math.max(1, together.length);
  return [...together.slice(first), ...together.slice(0, first)]
    .slice(0, actingMembers(actor).length)
    .map(({ id }) => id);
}

function preferring(foes: Combatant[], isBetter: (foe: Combatant) => boolean): Combatant[] {
  return foes.some(isBetter) ? foes.filter(isBetter) : foes;
}

/** The nearest foes: those who can fight back before those who cannot, and for a missile those clear of any melee. */
export function proposeTargets(
  { fight }: FightView,
  actor: Combatant,
  targets: Action['targets'],
  attack: Attack,
): string[] {
  if (targets === null) return [];
  if (targets === 'fallen-friend') return nearestOf(fight, actor, dyingFriends(fight, actor)).slice(0, 1);
  const reachable = preferring(standingFoes(fight, actor), (foe) => yardsBetween(actor, foe) === 0);
  const dangerous = preferring(reachable, (foe) => !losesTurns(foe));
  const foes = attack.rangeYards ? preferring(dangerous, (foe) => !isInMelee(fight, foe)) : dangerous;
  return nearestOf(fight, actor, foes).slice(0, targets === 'foe' ? 1 : undefined);
}

/** What was declared, if it can still be done. When its targets are gone, it is turned on others. */
function standingDeclaration(view: FightView, actor: Combatant): Choice | null {
  const { declared } = actor;
  if (!declared || obstacleTo(view, actor, declared) === null) return declared;
  const { targets } = actionById(view.rules, declared.actionId);
  const isStillAllowed = declared.isOverruled && !actor.hasActed && !actor.wasHurt;
  if (isStillAllowed && targetObstacle(view, declared) === null) return declared;
  const { actionId, attackId } = declared;
  const targetIds = proposeTargets(view, actor, targets, attackOf(actor, view.rules, attackId));
  const turned = { actionId, targetIds, ...(attackId && { attackId }) };
  return targetIds.length > 0 && obstacleTo(view, actor, turned) === null ? turned : null;
}

/**
 * What a combatant does unless the referee says otherwise. It does what it declared, or runs if its nerve has gone.
 * With a missile weapon in hand it shoots while it has a clear shot. Otherwise it closes with the nearest foe and strikes.
 */
export function proposeChoice(view: FightView, actor: Combatant): Choice {
  const { fight, rules } = view;
  const declared = standingDeclaration(view, actor);
  if (declared) return declared;

  const inHand = attackOf(actor, rules);
  const isMelee = ({ rangeYards, traits }: Attack): boolean => !rangeYards && !traits.includes('by-choice');
  const others = numbersOf(actor.sheet, rules).attacks.filter((attack) => attack !== inHand && isMelee(attack));
  const blades = inHand.rangeYards ? others : [inHand, ...others];
  const hasClearShot = inHand.rangeYards && standingFoes(fight, actor).some((foe) => !isInMelee(fight, foe));

  const plans: [actionId: string, attack: Attack][] = [];
  if (actor.spell) plans.push(['cast', inHand]);
  if (hasCondition(actor, 'broken')) plans.push(['flee', inHand]);
  if (hasClearShot) plans.push(['attack', inHand], ['reload', inHand], ['draw', inHand]);
  for (const actionId of ['attack', 'charge']) for (const blade of blades) plans.push([actionId, blade]);
  if (blades[0]) plans.push(['draw', blades[0]]);
  plans.push(['recover', inHand], ['advance', hasClearShot && blades.length === 0 ? inHand : (blades[0] ?? inHand)]);

  for (const [actionId, attack] of plans) {
    const action = rules.set.actions.find(({ id }) => id === actionId);
    if (!action) continue;
    const choice = { actionId, attackId: attack.id, targetIds: proposeTargets(view, actor, action.targets, attack) };
    if (obstacleTo(view, actor, choice) === null) return choice;
  }
  return { actionId: 'pass', targetIds: [], attackId: inHand.id };
}

/** Begins the round, or takes the next turn as proposed. */
export function playNext(context: FightContext): void {
  const turn = currentStep(context.fight)?.turns[0];
  if (!turn) beginRound(context);
  else takeTurn(context, turn.combatantId, proposeChoice(context, combatantById(context.fight, turn.combatantId)));
}
