/** d6 a side, and within a side: morale, movement, missiles, magic, melee. */

import { mapPacked } from '../../base/dice/map-packed';
import type { Combatant, Step } from '../../model/combat/fight';
import { freeMoveYards, nearestFoe } from '../../rules/combat/actions/move';
import { longRangeYards } from '../../rules/combat/attacks/aim';
import {
  combatantById,
  currentStep,
  isInMelee,
  standingFoes,
  yardsBetween,
} from '../../rules/combat/combatants/combatants';
import { attackOf } from '../../rules/combat/combatants/numbers';
import { hasCondition } from '../../rules/combat/effects/conditions';
import type { FightContext, FightView, Schedule } from '../../rules/combat/rule-set';
import { sideInitiative } from '../../rules/combat/turns/schedules';

const PHASES = ['morale', 'movement', 'missiles', 'magic', 'melee'] as const;

/** Only spells and retreats are declared, so any other phase is read from what is in hand and where the foes stand. */
function phaseOf(view: FightView, actor: Combatant): (typeof PHASES)[number] {
  const { fight, rules } = view;
  if (actor.spell) return 'magic';
  if (hasCondition(actor, 'broken')) return 'morale';
  if (actor.declared) return 'movement';
  const foe = nearestFoe(fight, actor);
  const yards = foe ? yardsBetween(actor, foe) : 0;
  if (yards === 0) return 'melee';
  const long = longRangeYards(view, attackOf(actor, rules));
  if (long !== null && yards <= long && standingFoes(fight, actor).some((each) => !isInMelee(fight, each)))
    return 'missiles';
  return yards <= freeMoveYards(view, actor) ? 'melee' : 'movement';
}

/** A side is sorted only when its turn comes, for the other side may have closed with it by then. */
function splitNextSide(context: FightContext): Step[] {
  const { fight } = context;
  const side = currentStep(fight);
  if (!side) return [];
  fight.steps.shift();
  const phases = side.turns.map(({ combatantId }) => phaseOf(context, combatantById(fight, combatantId)));
  const used = PHASES.filter((phase) => phases.includes(phase));
  return mapPacked(used, (phase) => ({
    kind: side.kind,
    label: `${side.label}: ${phase}`,
    count: side.count,
    turns: side.turns.filter((_, index) => phases[index] === phase),
  }));
}

export function inPhases(steps: Step[]): Step[] {
  return steps.flatMap((step): Step[] => (step.kind === 'act' ? [{ kind: 'order' }, step] : [step]));
}

const bySides = sideInitiative('d6');

export const sidesInPhases: Schedule = {
  ...bySides,
  openRound: (context) => inPhases(bySides.openRound(context)),
  orderRound: splitNextSide,
};
