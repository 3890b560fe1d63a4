/** What a target's powers do to the roll against it, besides plain modifiers. */
import { type Modifier, nonZero } from '../../../base/dice/roll';
import { CONDITIONS } from '../../../model/powers/condition-kinds';
import { numbersOf } from '../combatants/numbers';
import { hasCondition } from '../effects/conditions';
import { conditionEffects } from '../house-rules/common-tables';
import type { Blow, FightView } from '../rule-set';
import { traitsOf } from './traits';

const INVISIBLE = { kind: 'invisible', name: CONDITIONS.invisible.name, lastRound: null };

/** Being unseen is as good as being invisible, and neither helps against what finds the unseen. */
export function concealment({ rules }: FightView, { actor, target, attack }: Blow): Modifier[] {
  const isInvisible = hasCondition(target, 'invisible');
  const [unseen] = traitsOf(target, 'unseen');
  if (!isInvisible && !unseen) return [];
  const value = conditionEffects(rules, INVISIBLE)[attack.rangeYards ? 'missileAgainst' : 'meleeAgainst'];
  const [senses] = traitsOf(actor, 'finds-the-unseen');
  if (isInvisible) return senses ? nonZero(senses.name, -value) : [];
  return senses ? [] : nonZero(`Target: ${unseen?.name}`, value);
}

/** Armour that is better against missiles than the armour class shown. */
export function missileArmour({ rules }: FightView, { target, attack }: Blow): Modifier[] {
  const [best] = traitsOf(target, 'armour').toSorted((a, b) => (a.againstMissiles ?? 99) - (b.againstMissiles ?? 99));
  if (!attack.rangeYards || best?.againstMissiles === undefined) return [];
  const shown = numbersOf(target.sheet, rules).defence.value;
  return nonZero(`Target: ${best.name}`, Math.min(0, best.againstMissiles - shown));
}
