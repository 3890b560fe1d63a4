/** Which weapons get past a foe's defences. */
import { diceRange } from '../../../base/dice/expression';
import { parseDice } from '../../../base/dice/parse-dice';
import { sumOf } from '../../../base/dice/roll';
import type { Combatant } from '../../../model/combat/fight';
import { isInMelee } from '../combatants/combatants';
import type { Attack } from '../combatants/derived-numbers';
import { numbersOf } from '../combatants/numbers';
import { ammunitionFor, creatureOf } from '../combatants/sheets';
import { defended, type Harmful, harmOfBlow, proofAgainst } from '../powers/defences';
import { overlaps, traitsOf } from '../powers/traits';
import type { Blow, FightView } from '../rule-set';

/** What a blow still comes to when armour soaks its middling damage. */
const A_SCRATCH = 0.25;

const middles = new Map<string, number>();

/** Half way between the least and the most, which is the mean of ordinary dice. */
export function middleOf(dice: string): number {
  let middle = middles.get(dice);
  if (middle === undefined) {
    const { min, max } = diceRange(parseDice(dice));
    middle = (min + max) / 2;
    middles.set(dice, middle);
  }
  return middle;
}

export function pastDefences(target: Combatant, harm: Harmful, value: number): number {
  if (!hasDefences(target) && !creatureOf(target)?.tags) return value;
  if (mendsAtOnce(target, harm.facts)) return 0;
  return Math.max(0, sumOf(defended(target, harm, [{ label: '', value }])));
}

/** It gets up whole every round, so these wounds are as good as none. */
function mendsAtOnce(row: Combatant, facts: Harmful['facts']): boolean {
  return traitsOf(row, 'regeneration').some(
    ({ hitPoints, except, rises, risesAfter, when }) =>
      rises &&
      !risesAfter &&
      !when &&
      !overlaps(except, facts) &&
      row.members.every(({ maxHitPoints }) => maxHitPoints <= hitPoints),
  );
}

/** The tag alone brings none against weapons, so most rows are ruled out without gathering their traits. */
export function hasDefences(row: Combatant): boolean {
  if (row.conditions.length === 0 && !creatureOf(row)?.powers) return false;
  return traitsOf(row, 'defence').length > 0 || mendsAtOnce(row, []);
}

/** Without the situations of the moment, which no defence goes by. */
function bareBlows(actor: Combatant, target: Combatant, attack: Attack): Blow[] {
  return attack.strikes.map((strike) => ({
    actor,
    target,
    attack,
    strike,
    distanceYards: 0,
    situations: [],
    toHit: [],
    doubledBy: null,
  }));
}

export function isProofAgainst(view: FightView, foe: Combatant, actor: Combatant, attack: Attack): boolean {
  if (!hasDefences(foe)) return false;
  return bareBlows(actor, foe, attack).every((blow) => {
    const harm = harmOfBlow(view, blow);
    return proofAgainst(foe, harm) || mendsAtOnce(foe, harm.facts);
  });
}

/** What one member's routine deals if it all hits. */
export function damageOf(view: FightView, actor: Combatant, attack: Attack, foe: Combatant): number {
  return bareBlows(actor, foe, attack).reduce((sum, blow) => {
    const soak = sumOf(view.rules.set.harm.soak(view, foe, blow.strike.type));
    const damage = Math.max(A_SCRATCH, middleOf(blow.strike.damage) + sumOf(blow.strike.toDamage) + soak);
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
  const isBlunted = bareBlows(actor, foe, first).some((blow) => pastDefences(foe, harmOfBlow(view, blow), 8) < 8);
  return isBlunted
    ? weapons.toSorted((a, b) => damageOf(view, actor, b, foe) - damageOf(view, actor, a, foe))
    : weapons;
}
