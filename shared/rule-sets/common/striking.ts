/** What most rule sets agree on about a blow: the defence that it meets, whether it hits, and its damage. */

import { mapPacked } from '../../base/dice/map-packed';
import { joined, type Modifier, type Roll } from '../../base/dice/roll';
import type { Combatant } from '../../model/combat/fight';
import { damageDice } from '../../rules/combat/attacks/blows';
import { attackOf } from '../../rules/combat/combatants/numbers';
import { atLeast } from '../../rules/combat/effects/harm';
import type { Blow, FightView, Rules } from '../../rules/combat/rule-set';

/** A shield is slung while a two-handed weapon or a bow is in hand. */
export function canUseShield(combatant: Combatant, rules: Rules): boolean {
  return attackOf(combatant, rules).hands < 2;
}

export function targetLine(label: string, value: number): Modifier {
  return { label: `Target: ${label}`, value };
}

/** The target's defence, as lines of the number that the attacker needs. */
export function againstDefence(defence: readonly Modifier[]): Modifier[] {
  return mapPacked(defence, ({ label, value }) => targetLine(label, 0 - value));
}

export function hitsOnTwentyMissesOnOne(natural: number, needed: number): boolean {
  return natural === 20 || (natural !== 1 && natural >= needed);
}

export function damageOfAtLeastOne(_view: FightView, blow: Blow, roll: Roll): Modifier[] {
  return atLeast(1, joined(damageDice(blow, roll), blow.strike.toDamage));
}
