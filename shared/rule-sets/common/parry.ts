import { type Modifier, nonZero } from '../../base/dice/roll';
import type { Choice, Combatant } from '../../model/combat/fight';
import { highestLevel } from '../../model/party/character';
import type { ConditionId } from '../../model/powers/condition-kinds';
import { weaponObstacle } from '../../rules/combat/actions/attack';
import { whoIs } from '../../rules/combat/combatants/combatants';
import { asFought, attackOf } from '../../rules/combat/combatants/numbers';
import { hasCondition, takeStance } from '../../rules/combat/effects/conditions';
import type { Action, FightView, Rules } from '../../rules/combat/rule-set';
import { warriorLevel } from '../../rules/party/class-abilities';

/** Half the level, and one more for a warrior. A monster counts its hit dice. */
function parryBonus(rules: Rules, combatant: Combatant): number {
  const sheet = asFought(combatant.sheet);
  if (sheet.kind === 'creature') return Math.floor(sheet.creature.hitDice.count / 2);
  const warrior = warriorLevel(sheet.character, rules);
  return Math.max(Math.floor(highestLevel(sheet.character) / 2), warrior > 0 ? Math.floor(warrior / 2) + 1 : 0);
}

/** For a melee blow from the front. */
export function parryingDefence(rules: Rules, combatant: Combatant): Modifier[] {
  return hasCondition(combatant, 'parrying') ? nonZero('Parrying', -parryBonus(rules, combatant)) : [];
}

export function guardObstacle({ rules }: FightView, actor: Combatant, choice: Choice): string | null {
  const attack = attackOf(actor, rules, choice.attackId);
  return attack.rangeYards ? 'needs a melee weapon' : weaponObstacle(actor, attack);
}

export function takingStance(kind: ConditionId, text: string): Action['perform'] {
  return ({ fight, log }, actor) => {
    takeStance(actor, kind, fight.round);
    log?.push({ type: 'acted', actor: whoIs(actor), text });
  };
}

export const parryAction: Action = {
  id: 'parry',
  label: 'Parry',
  key: 'p',
  explanation: 'Defence better by half the level, and by 1 more for a warrior, against melee from the front.',
  targets: null,
  isReaction: true,
  obstacle: guardObstacle,
  perform: takingStance('parrying', 'stood to parry'),
};
