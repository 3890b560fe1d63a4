import type { Choice, Combatant, Fight } from '../../../model/combat/fight';
import { kindOf } from '../../../model/powers/condition-kinds';
import { targetObstacle } from '../actions/attack';
import { dyingFriends } from '../actions/upkeep';
import { aimed, chosenPower } from '../actions/use';
import {
  actingCount,
  combatantById,
  currentStep,
  isInMelee,
  isStanding,
  standingFoes,
  totalHitPoints,
  yardsBetween,
} from '../combatants/combatants';
import type { Attack } from '../combatants/derived-numbers';
import { attackOf, numbersOf } from '../combatants/numbers';
import { readySpells } from '../combatants/sheets';
import { hasCondition, losesTurns } from '../effects/conditions';
import { setSpellAside } from '../effects/harm';
import { checkMorale, moraleDue, proposedMorale } from '../morale/morale';
import type { Action, FightContext, FightView, Purpose } from '../rule-set';
import { actionById, beginRound, obstacleTo, takeTurn, usualAction } from './rounds';
import { nextTurn } from './turn-order';

/** The nearest of these foes, turned each round so that the same one does not always take the odd blow. */
function nearestOf(fight: Fight, actor: Combatant, foes: Combatant[], most: number): string[] {
  let nearest = foes[0];
  if (!nearest) return [];
  for (const foe of foes) if (yardsBetween(actor, foe) < yardsBetween(actor, nearest)) nearest = foe;
  const { positionYards } = nearest;
  const together = preferring(foes, (foe) => foe.positionYards === positionYards);
  const first = fight.round + fight.combatants.indexOf(actor);
  const ids: string[] = [];
  for (let index = 0; index < Math.min(most, together.length); index++)
    ids.push((together[(first + index) % together.length] ?? nearest).id);
  return ids;
}

function preferring(foes: Combatant[], isBetter: (foe: Combatant) => boolean): Combatant[] {
  if (foes.length < 2 || foes.every(isBetter)) return foes;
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
  const most = Math.min(actingCount(actor), targets === 'foes' ? Infinity : 1);
  if (targets === 'fallen-friend') return nearestOf(fight, actor, dyingFriends(fight, actor), most);
  const reachable = preferring(standingFoes(fight, actor), (foe) => yardsBetween(actor, foe) === 0);
  const dangerous = preferring(reachable, (foe) => !losesTurns(foe));
  const foes = attack.rangeYards ? preferring(dangerous, (foe) => !isInMelee(fight, foe)) : dangerous;
  return nearestOf(fight, actor, foes, most);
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

/** The first action with this purpose that is allowed, aimed at the nearest foes. */
function ifAllowed(view: FightView, actor: Combatant, purpose: Purpose, attack: Attack): Choice | null {
  for (const action of view.rules.set.actions) {
    if (action.purpose !== purpose) continue;
    const targetIds = proposeTargets(view, actor, action.targets, attack);
    if (action.targets && targetIds.length === 0) continue;
    const choice = { actionId: action.id, attackId: attack.id, targetIds };
    if (obstacleTo(view, actor, choice) === null) return choice;
  }
  return null;
}

/** The melee attacks, with the one in hand first. */
function bladesOf({ rules }: FightView, actor: Combatant, inHand: Attack): Attack[] {
  const blades = inHand.rangeYards ? [] : [inHand];
  for (const attack of numbersOf(actor.sheet, rules).attacks)
    if (attack !== inHand && !attack.rangeYards && !attack.traits.includes('by-choice')) blades.push(attack);
  return blades;
}

function withAnyBlade(view: FightView, actor: Combatant, purpose: Purpose, blades: Attack[]): Choice | null {
  for (const blade of blades) {
    const choice = ifAllowed(view, actor, purpose, blade);
    if (choice) return choice;
  }
  return null;
}

/**
 * What a combatant does unless the referee says otherwise. It does what it declared, or runs if its nerve has gone.
 * With a missile weapon in hand it shoots while it has a clear shot, or while it can if the referee chose that weapon.
 * Otherwise it closes with the nearest foe and strikes.
 */
export function proposeChoice(view: FightView, actor: Combatant): Choice {
  const { fight, rules } = view;
  const declared = standingDeclaration(view, actor);
  if (declared) return declared;

  const inHand = attackOf(actor, rules);
  // Even a spell that cannot be cast is proposed, so that the referee sees why, and nothing else is done in its name.
  if (actor.spell && nextTurn(fight, actor)?.turn.kind === 'action')
    return { actionId: usualAction(rules, 'cast').id, attackId: inHand.id, targetIds: [] };
  const blades = bladesOf(view, actor, inHand);
  const blade = blades[0];
  const shoots =
    inHand.rangeYards &&
    (inHand.id === actor.chosenAttackId || standingFoes(fight, actor).some((foe) => !isInMelee(fight, foe)));
  return (
    (actor.conditions.some((each) => kindOf(each).flees) && ifAllowed(view, actor, 'escape', inHand)) ||
    (shoots && (ifAllowed(view, actor, 'strike', inHand) ?? ifAllowed(view, actor, 'ready-weapon', inHand))) ||
    withAnyBlade(view, actor, 'strike', blades) ||
    withAnyBlade(view, actor, 'charge', blades) ||
    (blade && ifAllowed(view, actor, 'ready-weapon', blade)) ||
    ifAllowed(view, actor, 'recover', inHand) ||
    ifAllowed(view, actor, 'approach', blade ?? inHand) || {
      actionId: usualAction(rules, 'wait').id,
      targetIds: [],
      attackId: inHand.id,
    }
  );
}

/** Whoever is up next, if what is proposed for them is to let a spell go off. */
export function casterUp(view: FightView): Combatant | null {
  const step = currentStep(view.fight);
  const turn = step?.kind === 'act' ? step.turns[0] : undefined;
  const actor = turn && combatantById(view.fight, turn.combatantId);
  return actor?.spell && actionById(view.rules, proposeChoice(view, actor).actionId).purpose === 'cast' ? actor : null;
}

/** Begins the round, or takes the next turn as proposed. A caster who cannot cast waits. */
export function playNext(context: FightContext): void {
  const turn = currentStep(context.fight)?.turns[0];
  if (!turn) {
    beginRound(context);
    return;
  }
  const actor = combatantById(context.fight, turn.combatantId);
  const choice = proposeChoice(context, actor);
  const obstacle = actor.spell && !choice.isOverruled && obstacleTo(context, actor, choice);
  if (obstacle) setSpellAside(context, actor, obstacle);
  takeTurn(context, actor.id, obstacle ? { actionId: usualAction(context.rules, 'wait').id, targetIds: [] } : choice);
}

/** What is proposed, with the referee's changes. Whatever they have not chosen follows from what they have. */
export function choiceWith(view: FightView, actor: Combatant, changes: Partial<Choice>): Choice {
  const proposed = proposeChoice(view, actor);
  const choice = { ...proposed, ...changes };
  const action = actionById(view.rules, choice.actionId);
  const { targets, castsSpell } = action;
  const isAsProposed = choice.actionId === proposed.actionId && choice.attackId === proposed.attackId;
  const fitting = isAsProposed
    ? proposed.targetIds
    : proposeTargets(view, actor, targets, attackOf(actor, view.rules, choice.attackId));
  const chosen = targets === 'foes' || targets === 'foe' ? changes.targetIds : undefined;
  const spell = castsSpell ? (changes.spell ?? actor.spell ?? readySpells(actor)[0]) : undefined;
  const meant = { ...choice, ...(spell && { spell }) };
  const use = chosenPower(view, actor, action, meant);
  if (use)
    return aimed(view, actor, use, {
      ...meant,
      targetIds: changes.targetIds ?? (changes.spell || changes.useId || !isAsProposed ? [] : proposed.targetIds),
    });
  return {
    ...choice,
    targetIds: (chosen ?? fitting).slice(0, targets === 'foes' ? undefined : 1),
    ...(spell ? { spell } : {}),
  };
}

/** Long enough that someone who hits only on a 20, and then must roll high for damage, is seldom cut short. */
export const STALEMATE_ROUNDS = 100;
export const MOST_ROUNDS = 1000;

/** Each side checks when its rule set says, with the modifiers that the tracker would propose. */
function checkDueMorale(context: FightContext): void {
  for (const side of context.fight.sides) {
    if (moraleDue(context, side).length > 0) checkMorale(context, side, proposedMorale(context, side));
  }
}

/** Changes whenever anyone is hurt, leaves or loses their nerve. */
function progressOf({ combatants }: Fight): number {
  let sum = 0;
  for (const each of combatants)
    if (isStanding(each)) sum += totalHitPoints(each) + (hasCondition(each, 'broken') ? 0 : 1);
  return sum;
}

/** Plays a fight to its end as the tracker would propose. False for a stalemate, which is left unfinished. */
export function playOut(context: FightContext): boolean {
  const { fight } = context;
  const lastRound = fight.round + MOST_ROUNDS;
  let [progress, quietRounds] = [progressOf(fight), 0];
  while (!fight.outcome && quietRounds < STALEMATE_ROUNDS && fight.round < lastRound) {
    do playNext(context);
    while (currentStep(fight));
    checkDueMorale(context);
    const now = progressOf(fight);
    quietRounds = now === progress ? quietRounds + 1 : 0;
    progress = now;
  }
  return fight.outcome !== null;
}
