import { refuse } from '../campaign/refusal';
import { canAct, combatantById, currentStep, isSurpriseRound, standingFoes } from './combatants';
import type { Choice, Combatant, Fight, Outcome, Turn } from './fight';
import { settle } from './harm';
import { attackOf } from './numbers';
import type { Action, FightContext, FightView, Rules } from './rule-set';

export function outcomeText(fight: Fight): string {
  if (!fight.outcome) return 'Still being fought';
  const winner = fight.sides.find((side) => side.id === fight.outcome?.winnerSideId);
  if (winner) return `${winner.name} won`;
  return fight.outcome.reason === 'all-fell' ? 'Nobody was left standing' : 'Broken off';
}

export function endFight(context: FightContext, outcome: Outcome): void {
  settle(context);
  context.fight.outcome = outcome;
  context.fight.steps = [];
  context.fight.carriedOver = [];
  context.log?.push({ type: 'fight-ended', text: outcomeText(context.fight) });
}

function endIfDecided(context: FightContext): void {
  const able = context.fight.combatants.filter(canAct);
  const sideId = able[0]?.sideId ?? null;
  if (able.some((combatant) => combatant.sideId !== sideId)) return;
  endFight(context, { reason: sideId ? 'won' : 'all-fell', winnerSideId: sideId });
}

function isWorthTaking(fight: Fight, turn: Turn): boolean {
  const combatant = fight.combatants.find(({ id }) => id === turn.combatantId);
  return combatant !== undefined && canAct(combatant) && standingFoes(fight, combatant).length > 0;
}

/** Runs the steps that need nobody, up to the next that does. */
export function advance(context: FightContext): void {
  const { fight, rules } = context;
  while (!fight.outcome) {
    const step = fight.steps[0] ?? { kind: 'round-end' };
    if (step.kind === 'round-start') {
      endIfDecided(context);
      return;
    }
    if ('turns' in step) {
      step.turns = step.turns.filter((turn) => isWorthTaking(fight, turn));
      if (step.turns.length > 0) return;
    }
    fight.steps.shift();
    if (step.kind === 'order') fight.steps.unshift(...(rules.set.schedule.orderRound?.(context) ?? []));
    if (step.kind === 'settle' || step.kind === 'round-end') {
      settle(context);
      endIfDecided(context);
    }
    if (step.kind === 'round-end' && !fight.outcome) fight.steps = [{ kind: 'round-start' }];
  }
}

export function beginRound(context: FightContext): void {
  const { fight, rules } = context;
  if (fight.outcome) refuse('This fight is over.');
  if (fight.steps[0]?.kind !== 'round-start') refuse('This round is not over yet.');
  fight.round += 1;
  for (const combatant of fight.combatants) combatant.declared = null;
  context.log?.push({ type: 'round-began', round: fight.round, isSurprise: isSurpriseRound(fight) });
  fight.steps = [...rules.set.schedule.openRound(context), { kind: 'round-end' }];
  advance(context);
}

export function actionById(rules: Rules, actionId: string): Action {
  return rules.set.actions.find(({ id }) => id === actionId) ?? refuse(`${rules.set.name} has no such action.`);
}

export function waitingTurn(fight: Fight, combatant: Combatant): Turn | undefined {
  return currentStep(fight)?.turns.find((turn) => turn.combatantId === combatant.id);
}

/** Why the rules forbid this choice, or null. */
export function obstacleTo(view: FightView, actor: Combatant, choice: Choice): string | null {
  const action = actionById(view.rules, choice.actionId);
  if (waitingTurn(view.fight, actor)?.isExtraAttack && !action.costsOneAttack) return 'only an extra attack is left';
  return action.obstacle(view, actor, choice);
}

/** Takes, or in a declaring step declares, one turn of the step that is waiting. */
export function takeTurn(context: FightContext, combatantId: string, choice: Choice): void {
  const { fight, rules } = context;
  const actor = combatantById(fight, combatantId);
  const step = currentStep(fight);
  const turn = waitingTurn(fight, actor);
  if (!step || !turn) refuse(fight.outcome ? 'This fight is over.' : `It is not the turn of ${actor.name}.`);
  const action = actionById(rules, choice.actionId);
  if (action.needsTargets && choice.targetIds.length === 0) refuse('Choose a target.');

  const obstacle = obstacleTo(context, actor, choice);
  if (obstacle && !choice.isOverruled) refuse(`${action.label}: ${obstacle}.`);
  if (obstacle) context.log?.push({ type: 'ruled', text: `${actor.name}: ${action.label} allowed (${obstacle})` });

  actor.attackId = attackOf(actor, rules, choice.attackId).id;
  if (step.kind === 'declare') actor.declared = choice;
  else action.perform(context, actor, choice);
  step.turns = step.turns.filter((other) => other !== turn);
  advance(context);
}
