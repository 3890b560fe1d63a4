import { counted } from '../../text/wording';
import { combatantById, isInMelee, whoIs, yardsBetween } from '../combatants';
import type { Combatant } from '../fight';
import { numbersOf } from '../numbers';
import type { Action, FightContext, FightView, RuleSet } from '../rule-set';

export function moveYardsOf({ rules }: FightView, combatant: Combatant): ReturnType<RuleSet['moveYards']> {
  return rules.set.moveYards(numbersOf(combatant.sheet, rules).movement.value);
}

export function moveTo(context: FightContext, actor: Combatant, target: Combatant, mostYards: number): void {
  const yards = Math.min(mostYards, yardsBetween(actor, target));
  if (yards === 0) return;
  actor.positionYards += Math.sign(target.positionYards - actor.positionYards) * yards;
  const left = yardsBetween(actor, target);
  context.log?.push({
    type: 'acted',
    actor: whoIs(actor),
    text:
      left === 0 ? `closed with ${target.name}` : `advanced ${counted(yards, 'yard')}, to ${left} from ${target.name}`,
  });
}

export const advanceAction: Action = {
  id: 'advance',
  label: 'Advance',
  key: 'm',
  needsTargets: true,
  costsOneAttack: false,
  obstacle(view, actor) {
    if (isInMelee(view.fight, actor)) return 'already in a melee';
    return moveYardsOf(view, actor).alone === 0 ? 'cannot move' : null;
  },
  perform(context, actor, choice) {
    moveTo(context, actor, combatantById(context.fight, choice.targetIds[0] ?? ''), moveYardsOf(context, actor).alone);
  },
};
