/** Which weapons get past a foe's defences. */
import { diceRange } from '../../../base/dice/expression';
import { parseDice } from '../../../base/dice/parse-dice';
import { sumOf } from '../../../base/dice/roll';
import type { Combatant } from '../../../model/combat/fight';
import { blowsAt } from '../attacks/aim';
import { isInMelee } from '../combatants/combatants';
import type { Attack } from '../combatants/derived-numbers';
import { numbersOf } from '../combatants/numbers';
import { ammunitionFor, creatureOf } from '../combatants/sheets';
import { defended, type Harmful, harmOfBlow, proofAgainst } from '../powers/defences';
import { traitsOf } from '../powers/traits';
import type { FightView } from '../rule-set';

/** Half way between the least and the most, which is the mean of ordinary dice. */
export function middleOf(dice: string): number {
  const { min, max } = diceRange(parseDice(dice));
  return (min + max) / 2;
}

export function pastDefences(target: Combatant, harm: Harmful, value: number): number {
  if (!hasDefences(target) && !creatureOf(target)?.tags) return value;
  return Math.max(0, sumOf(defended(target, harm, [{ label: '', value }])));
}

/** The tag alone brings none against weapons, so most rows are ruled out without gathering their traits. */
export function hasDefences(row: Combatant): boolean {
  return (row.conditions.length > 0 || creatureOf(row)?.powers !== undefined) && traitsOf(row, 'defence').length > 0;
}

export function isProofAgainst(view: FightView, foe: Combatant, actor: Combatant, attack: Attack): boolean {
  return (
    hasDefences(foe) && blowsAt(view, actor, foe, attack).every((blow) => proofAgainst(foe, harmOfBlow(view, blow)))
  );
}

/** What one member's routine deals if it all hits. */
export function damageOf(view: FightView, actor: Combatant, attack: Attack, foe: Combatant): number {
  return blowsAt(view, actor, foe, attack).reduce((sum, blow) => {
    const damage = Math.max(1, middleOf(blow.strike.damage) + sumOf(blow.strike.toDamage));
    return sum + pastDefences(foe, harmOfBlow(view, blow), damage);
  }, 0);
}

/** Those that it could use where it stands, with the one in hand first. */
export function weaponsOf({ fight, rules }: FightView, row: Combatant): Attack[] {
  return numbersOf(row.sheet, rules)
    .attacks.filter(
      (attack) =>
        (attack.id === row.attackId || !attack.traits.includes('by-choice')) &&
        (!attack.rangeYards || (ammunitionFor(row, attack) !== 0 && !isInMelee(fight, row))),
    )
    .sort((a, b) => Number(b.id === row.attackId) - Number(a.id === row.attackId));
}

export function hasWeaponFor(view: FightView, row: Combatant, foes: readonly Combatant[]): boolean {
  return foes.some(
    (foe) => !hasDefences(foe) || weaponsOf(view, row).some((attack) => !isProofAgainst(view, foe, row, attack)),
  );
}

/** The weapon in hand stays first unless a defence blunts it, and then the one that does most is drawn. */
export function bestFirst(view: FightView, actor: Combatant, weapons: Attack[], foe: Combatant | undefined): Attack[] {
  const [first] = weapons;
  if (!first || !foe || weapons.length < 2 || !hasDefences(foe)) return weapons;
  const isBlunted = blowsAt(view, actor, foe, first).some((blow) => pastDefences(foe, harmOfBlow(view, blow), 8) < 8);
  return isBlunted
    ? weapons.toSorted((a, b) => damageOf(view, actor, b, foe) - damageOf(view, actor, a, foe))
    : weapons;
}
