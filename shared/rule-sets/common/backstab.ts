import { nonZero } from '../../base/dice/roll';
import type { Combatant } from '../../model/combat/fight';
import { meleeObstacle, striking } from '../../rules/combat/actions/attack';
import { targetsOf } from '../../rules/combat/attacks/aim';
import { isSurprisedNow } from '../../rules/combat/combatants/combatants';
import { characterOf } from '../../rules/combat/combatants/sheets';
import { hasCondition, losesTurns } from '../../rules/combat/effects/conditions';
import { situationToHit } from '../../rules/combat/house-rules/common-tables';
import type { Action, Rules } from '../../rules/combat/rule-set';
import { backstabLevel } from '../../rules/party/class-abilities';
import { FROM_BEHIND } from './situations';

const TO_HIT = 4;

function thiefLevel(rules: Rules, row: Combatant): number {
  const character = characterOf(row);
  return character ? backstabLevel(character, rules) : 0;
}

/** Double in the basic games. In the advanced, it grows every four levels, to five times. */
function timesAt({ set }: Rules, level: number): number {
  return set.magic.edition === 'basic' ? 2 : Math.min(5, 1 + Math.ceil(Math.max(1, level) / 4));
}

/** Its bonus stands in place of the usual one from behind. */
export const backstabAction: Action = {
  ...striking((blow, _turn, rules) => {
    const rear = rules.set.attack.situations.find(({ id }) => id === FROM_BEHIND.id);
    return {
      ...blow,
      situations: [...new Set([...blow.situations, FROM_BEHIND.id])],
      toHit: [...blow.toHit, ...nonZero('Backstab', TO_HIT - (rear ? situationToHit(rules, rear) : 0))],
      doubledBy: 'backstab',
      times: timesAt(rules, thiefLevel(rules, blow.actor)),
    };
  }),
  id: 'backstab',
  label: 'Backstab',
  key: "'",
  explanation: 'A thief strikes an unwary foe from behind, at +4 and for double damage or more.',
  targets: 'foe',
  isOccasional: true,
  drawsBlade: true,
  isFor: ({ rules }, actor) => thiefLevel(rules, actor) > 0,
  needs: ({ rules }, actor) =>
    `At +${TO_HIT}, and the damage dice count ${timesAt(rules, thiefLevel(rules, actor))} times.`,
  obstacle(view, actor, choice) {
    if (thiefLevel(view.rules, actor) === 0) return 'is no thief';
    const isUnaware = (target: Combatant): boolean => isSurprisedNow(view.fight, target) || losesTurns(target);
    const isUnseen = hasCondition(actor, 'invisible') || choice.situations?.[FROM_BEHIND.id];
    if (!isUnseen && !targetsOf(view, choice).every(isUnaware)) return 'the foe is on its guard';
    return meleeObstacle(view, actor, choice);
  },
};
