import { type Modifier, nonZero } from '../../../base/dice/roll';
import type { Combatant } from '../../../model/combat/fight';
import type { Character } from '../../../model/party/character';
import { CONDITIONS } from '../../../model/powers/condition-kinds';
import { characterOf } from '../combatants/sheets';
import { conditionEffects } from '../house-rules/common-tables';
import { undergroundOf } from '../house-rules/underground-tables';
import type { FightView, Rules } from '../rule-set';
import { hasCondition } from './conditions';

const BLINDED = { kind: 'blinded', name: CONDITIONS.blinded.name, lastRound: null };

export function seesInDark(rules: Rules, { race }: Character): boolean {
  return undergroundOf(rules).infravision.includes(race);
}

/** Ruling: a character with no infravision attacks as the blind do, and whatever is met in the dark is at home in it. */
export function darkness({ fight, rules }: FightView, actor: Combatant): Modifier[] {
  const character = fight.inside?.isDark && characterOf(actor);
  if (!character || seesInDark(rules, character) || hasCondition(actor, 'blinded')) return [];
  return nonZero('Darkness', conditionEffects(rules, BLINDED).attacks);
}
