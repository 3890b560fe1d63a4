import { capitalised } from '../../base/text/wording';
import type { Combatant, Member } from '../../model/combat/fight';
import type { AbilityName } from '../../model/powers/vocabulary';
import { isInFight, rollerOf } from '../../rules/combat/combatants/combatants';
import { abilityScoreOf, isOnRoster } from '../../rules/combat/combatants/sheets';
import { addCondition, conditionOf, hasCondition, removeCondition } from '../../rules/combat/effects/conditions';
import { bleedOnce } from '../../rules/combat/effects/harm';
import type { FightContext, Harm } from '../../rules/combat/rule-set';

export const KILLING_BLOW_AT = -4;
export const SCARRED_AT = -6;
export const DEAD_AT = -10;

/** A d20 at or under half the score, rounded down. */
export function passesHalfCheck(context: FightContext, who: Combatant, ability: AbilityName, aim: string): boolean {
  const { label, value: score } = abilityScoreOf(who, ability);
  const most = Math.floor(score / 2);
  const purpose = `Half-${capitalised(ability)} check`;
  const roll = context.dice.roll({
    kind: `half-${ability}`,
    purpose,
    roller: rollerOf(who),
    dice: 'd20',
    note: `${most} or less ${aim}`,
  });
  const isPassed = roll.total <= most;
  context.log?.push({
    type: 'checked',
    text: `${who.name} ${isPassed ? 'passed' : 'failed'} a half-${capitalised(ability)} check ${aim}`,
    rolls: [{ roll, isPassed }],
    workings: [{ label: 'At most', parts: [{ label: `Half of ${label} ${score}`, value: most }] }],
  });
  return isPassed;
}

function bleedAndCheck(context: FightContext, row: Combatant, member: Member): void {
  bleedOnce(context, row, member);
  if (member.hitPoints === SCARRED_AT) {
    addCondition(row, conditionOf('scarred'));
    context.log?.push({ type: 'happened', text: `${row.name} will be scarred for life` });
  }
  if (member.state !== 'dying' || hasCondition(row, 'passed-out')) return;
  if (!passesHalfCheck(context, row, 'constitution', 'to stay awake')) addCondition(row, conditionOf('passed-out'));
}

export const harm: Harm = {
  soak: () => [],
  stateAt(_rules, sheet, hitPoints, state) {
    if (hitPoints > 0) return 'up';
    if (!isOnRoster({ sheet }) || hitPoints <= DEAD_AT) return 'dead';
    // Only by bleeding can anyone be alive so low.
    if (state === 'dying' || state === 'stable') return state;
    return hitPoints <= KILLING_BLOW_AT ? 'dead' : 'dying';
  },
  afterWound({ log }, target, member) {
    if (member.state !== 'dying' || member.hitPoints > KILLING_BLOW_AT) return;
    member.state = 'dead';
    log?.push({ type: 'happened', text: `${target.name} died` });
  },
  afterHealing(_context, target, member) {
    if (member.state === 'dying') member.state = 'stable';
    if (member.hitPoints > 0) removeCondition(target, 'passed-out');
  },
  openRound(context) {
    for (const row of context.fight.combatants) {
      if (isInFight(row)) removeCondition(row, 'passed-out');
      for (const member of row.members) if (member.state === 'dying') bleedAndCheck(context, row, member);
    }
  },
};
