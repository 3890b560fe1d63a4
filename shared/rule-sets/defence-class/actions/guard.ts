/** Blocking and evading: each holds until the combatant's next action. */

import { negated, nonZero, sumOf } from '../../../base/dice/modifier';
import type { Combatant } from '../../../model/combat/fight';
import { spendOneAttack } from '../../../rules/combat/actions/attack';
import { attackerState } from '../../../rules/combat/attacks/aim';
import { actingMembers, rollerOf } from '../../../rules/combat/combatants/combatants';
import { numbersOf } from '../../../rules/combat/combatants/numbers';
import { hasCondition, removeCondition } from '../../../rules/combat/effects/conditions';
import { type Contestant, rollOpposed } from '../../../rules/combat/effects/opposed-roll';
import { numberIn } from '../../../rules/combat/house-rules/rule-table';
import { canStrikeFreely, meleeAttackOf } from '../../../rules/combat/morale/flight';
import type { Action, FightContext, FightView, Hit } from '../../../rules/combat/rule-set';
import { guardObstacle, takingStance } from '../../common/parry';
import { isFromBehind } from '../../common/situations';
import { OPPOSED_DC } from '../tables';

/** An attack roll against a fixed DC, as one side of an opposed roll. */
export function attackRollAgainst({ rules }: FightView, combatant: Combatant, defence: number, bonus = 0): Contestant {
  const toHit = meleeAttackOf(combatant, rules)?.strikes[0]?.toHit ?? [];
  return {
    roller: rollerOf(combatant),
    parts: [
      { label: 'THAC0', value: numbersOf(combatant.sheet, rules).thac0.value },
      ...negated([
        ...nonZero(`DC ${defence}`, defence),
        ...toHit,
        ...attackerState(rules, combatant),
        ...nonZero('Referee', bonus),
      ]),
    ],
  };
}

export const blockAction: Action = {
  id: 'block',
  label: 'Block',
  key: 'k',
  explanation: 'An attack roll, opposed to the next blow that would hit.',
  targets: null,
  costsOneAttack: true,
  isReaction: true,
  obstacle: guardObstacle,
  perform(context, actor, choice, turn) {
    takingStance('blocking', 'stood ready to block')(context, actor, choice, turn);
    spendOneAttack(context, actor, turn);
  },
};

export const evadeAction: Action = {
  id: 'evade',
  label: 'Evade',
  key: 'v',
  explanation: 'The Dexterity adjustment counts against missiles.',
  targets: null,
  isReaction: true,
  obstacle: (_view, actor) => (hasCondition(actor, 'prone') ? 'has to get up first' : null),
  perform: takingStance('evading', 'ducked and weaved'),
};

/** Each member who stood ready tries to block one melee hit from the front. */
export function blockHits(context: FightContext, hits: Hit[]): Hit[] {
  const tries = new Map<Combatant, number>();
  const landed = hits.filter(({ blow, natural }) => {
    const { actor, target, attack, situations } = blow;
    if (!hasCondition(target, 'blocking') || attack.rangeYards || isFromBehind(situations) || !canStrikeFreely(target))
      return true;
    tries.set(target, (tries.get(target) ?? 0) + 1);
    if ((tries.get(target) ?? 0) > actingMembers(target).length) return true;

    const attacker = { roller: rollerOf(actor), parts: context.rules.set.attack.needed(context, blow) };
    // A hit that was called out has no die to compare, so it counts as the best there is: exactly what was needed.
    const incoming = {
      dice: 'd20',
      total: natural ?? Math.min(20, Math.max(2, sumOf(attacker.parts))),
      isTyped: natural === null,
    };
    const blocker = attackRollAgainst(context, target, numberIn(context.rules, OPPOSED_DC, 'block'));
    const { winner, event } = rollOpposed(context.dice, 'Block', 'attack', [blocker, attacker], incoming);
    context.log?.push(event);
    return winner !== 'first';
  });
  for (const blocker of tries.keys()) removeCondition(blocker, 'blocking');
  return landed;
}
