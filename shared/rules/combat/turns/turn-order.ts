/** Finding, moving and adding turns in the round's queue. */

import type { Combatant, Fight, Step, Turn, TurnStep } from '../../../model/combat/fight';
import { currentStep, hasTurns } from '../combatants/combatants';

export interface Waiting {
  step: TurnStep;
  turn: Turn;
}

/** The combatant's next turn this round. */
export function nextTurn(fight: Fight, { id }: Combatant): Waiting | null {
  for (const step of fight.steps) {
    if (!hasTurns(step)) continue;
    const turn = step.turns.find(({ combatantId }) => combatantId === id);
    if (turn) return { step, turn };
  }
  return null;
}

export function removeTurn({ step, turn }: Waiting): void {
  step.turns = step.turns.filter((other) => other !== turn);
}

function countedStep(count: number, turn: Turn): Step[] {
  return [{ kind: 'act', label: `Initiative ${count}`, count, turns: [turn] }, { kind: 'settle' }];
}

/** Puts a turn at its count. One whose count has passed comes straight after the present step. */
export function placeTurn(fight: Fight, turn: Turn, count: number, countsDown = false): void {
  const same = fight.steps.find((step): step is TurnStep => step.kind === 'act' && step.count === count);
  if (same) {
    same.turns.push(turn);
    return;
  }
  const isLater = (other: number | null): boolean => other === null || (countsDown ? other < count : other > count);
  const later = fight.steps.findIndex(
    (step, index) => index > 0 && (step.kind === 'round-end' || (step.kind === 'act' && isLater(step.count))),
  );
  fight.steps.splice(later === -1 ? fight.steps.length : later, 0, ...countedStep(count, turn));
}

/** Puts a turn ahead of even the step that is waiting. */
export function interruptWith(fight: Fight, turn: Turn, count: number): void {
  fight.steps.unshift(...countedStep(count, turn));
}

export function isMidRound(fight: Fight): boolean {
  return currentStep(fight) !== null;
}

const EXTRA_ATTACK_LABELS = ['Second attacks', 'Third attacks', 'Fourth attacks', 'Fifth attacks', 'Sixth attacks'];

/** Attacks beyond the first wait until everyone has acted, all the seconds before any third. */
export function queueExtraAttacks(fight: Fight, actor: Combatant, extras: number, count: number | null = null): void {
  if (extras <= 0) return;
  for (const [before, label] of EXTRA_ATTACK_LABELS.slice(0, extras).entries()) {
    const attackNumber = before + 2;
    let step = fight.steps.find(
      (other): other is TurnStep => other.kind === 'act' && other.attackNumber === attackNumber,
    );
    if (!step) {
      step = { kind: 'act', label, count, attackNumber, turns: [] };
      const sharesSlot = (other: Step, index: number): boolean =>
        index > 0 && other.kind === 'act' && other.count === count && !other.attackNumber;
      // With nothing else in their slot, −1 puts them just before the round's end.
      fight.steps.splice(count === null ? -1 : fight.steps.findIndex(sharesSlot), 0, step, { kind: 'settle' });
    }
    step.turns.push({ combatantId: actor.id, kind: 'extra-attack' });
  }
}
