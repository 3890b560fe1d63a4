/** What most rule sets agree on about a blow. */

import { blowsAt, targetsOf } from '../../combat/attacks/aim';
import { damageDice } from '../../combat/attacks/blows';
import type { Attack } from '../../combat/combatants/derived-numbers';
import { attackOf } from '../../combat/combatants/numbers';
import { atLeast } from '../../combat/effects/harm';
import type { Choice, Combatant } from '../../combat/fight';
import type { Blow, FightView } from '../../combat/rule-set';
import type { Roll } from '../../dice/dice';
import { joined, type Modifier } from '../../dice/modifier';

export function hitsOnTwentyMissesOnOne(natural: number, needed: number): boolean {
  return natural === 20 || (natural !== 1 && natural >= needed);
}

export function damageOfAtLeastOne(_view: FightView, blow: Blow, roll: Roll): Modifier[] {
  return atLeast(1, joined(damageDice(blow, roll), blow.strike.toDamage));
}

/** One roll to lay a hand on the target. The weapon is not what lands, so only `toHit` helps it. */
export function harmlessBlows(
  view: FightView,
  actor: Combatant,
  choice: Choice,
  name: string,
  toHit: Modifier[] = [],
): Blow[] {
  const [target] = targetsOf(view, choice);
  const attack: Attack = {
    ...attackOf(actor, view.rules, choice.attackId),
    name,
    rangeYards: null,
    traits: [],
    strikes: [{ name, damage: '0', type: null, toHit, toDamage: [] }],
  };
  return target ? blowsAt(view, actor, target, attack, choice) : [];
}
