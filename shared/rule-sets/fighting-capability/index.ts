import { type Modifier, negated, nonZero, sumOf } from '../../base/dice/roll';
import { minus } from '../../base/text/wording';
import type { Combatant } from '../../model/combat/fight';
import { RANDOM_MELEE } from '../../rules/combat/attacks/aim';
import { numbersOf } from '../../rules/combat/combatants/numbers';
import type { Blow, FightView, RuleSet, Rules, ShownAttack } from '../../rules/combat/rule-set';
import { sideInitiative } from '../../rules/combat/turns/schedules';
import { ABILITY_MODIFIERS, ARMOUR, SHIELDS } from '../basic/equipment';
import { ARMOUR_CLASS, FRAMEWORK, OTHER_ACTIONS, singleAttack } from '../basic/framework';
import { attackBonuses, lessBonus, lostShield } from '../basic/numbers';
import { FROM_BEHIND, HARD_COVER, isFromBehind, SOFT_COVER } from '../common/situations';
import { damageOfAtLeastOne, targetLine } from '../common/striking';
import { ORIGINAL_UNDERGROUND } from '../common/underground';
import { CAREERS } from './careers';
import {
  BY_THE_MATRIX,
  capableCharacter,
  capableCreature,
  D6_WEAPONS,
  EVENLY,
  type Progression,
  RANGE,
} from './numbers';
import {
  ASCENDING_AC,
  armourOptions,
  HIGH_CLERICS,
  isAscending,
  isStatic,
  ROLL_LOW,
  rollsLow,
  STRENGTH_COUNTS,
} from './options';
import { summary } from './summary';

/** What d20 + FC + AC has to come to. */
const TO_REACH = 20;

interface Defence {
  armourClass: Modifier[];
  /** What comes off the attacker's roll, under static AC. */
  bonuses: Modifier[];
}

function defenceOf(rules: Rules, combatant: Combatant, isBehind: boolean): Defence {
  const { defence, others } = numbersOf(combatant.sheet, rules);
  const bonuses = defence.isOverridden ? [] : (others[0]?.parts ?? []);
  const lost = lostShield(rules, combatant, isBehind);
  if (!lost) return { armourClass: defence.parts, bonuses };
  const magicApart = isStatic(rules) ? lost.magic : 0;
  return {
    armourClass: [...defence.parts, ...nonZero(lost.why, lost.plain + lost.magic - magicApart)],
    bonuses: [...bonuses, ...nonZero(lost.why, -magicApart)],
  };
}

function defenceNow({ rules }: FightView, combatant: Combatant): Modifier[] {
  return defenceOf(rules, combatant, false).armourClass;
}

/** On 2d6 a point is worth about three on a d20. */
function capabilityOf(rules: Rules, { sheet }: Combatant): number {
  const { value } = numbersOf(sheet, rules).thac0;
  return rollsLow(rules) ? Math.floor(value / 3) : value;
}

function needed(view: FightView, blow: Blow): Modifier[] {
  const { rules } = view;
  const { armourClass, bonuses } = defenceOf(rules, blow.target, isFromBehind(blow.situations));
  const isLow = rollsLow(rules);
  const lines = isLow ? [] : [{ label: 'To reach', value: TO_REACH }];
  lines.push({ label: isLow ? 'A third of FC' : 'FC', value: 0 - capabilityOf(rules, blow.actor) });
  for (const { label, value } of armourClass) lines.push(targetLine(label, 0 - value));
  for (const { label, value } of bonuses) lines.push(targetLine(label, value));
  for (const { label, value } of attackBonuses(view, blow, RANGE)) lines.push({ label, value: 0 - value });
  return isLow ? negated(lines) : lines;
}

/** The sum alone decides: there is no natural 20 or natural 1. */
function isHit(natural: number, toHit: number, rules: Rules): boolean {
  return rollsLow(rules) ? natural <= toHit : natural >= toHit;
}

/** A player calls 20 − (d20 + FC), or on 2d6 the roll less their Attack. */
function defenceToCall(view: FightView, blow: Blow): number {
  const own = capabilityOf(view.rules, blow.actor) + sumOf(blow.strike.toHit);
  const toHit = sumOf(needed(view, blow));
  return (rollsLow(view.rules) ? toHit : TO_REACH - toHit) - own;
}

function showAttack(view: FightView, blow: Blow): ShownAttack {
  const { rules } = view;
  const defence = defenceOf(rules, blow.target, isFromBehind(blow.situations));
  const [armourClass, defending] = [sumOf(defence.armourClass), sumOf(defence.bonuses)];
  const [capability, attacking] = [capabilityOf(rules, blow.actor), sumOf(attackBonuses(view, blow, RANGE))];
  const total = minus(sumOf(needed(view, blow)));
  if (rollsLow(rules)) {
    return {
      sum: `AC ${minus(armourClass)} + Attack ${minus(capability + attacking)} − Defence ${minus(defending)} = ${total} or less`,
    };
  }
  const target = isAscending(rules) ? `AC ${minus(TO_REACH - armourClass)}` : `${TO_REACH} − AC ${minus(armourClass)}`;
  const offTheRoll = defending === 0 ? '' : ` + AC bonus ${minus(defending)}`;
  return { sum: `${target}${offTheRoll} − FC ${minus(capability)}${lessBonus(attacking)} = ${total}` };
}

const HIGH_D20 = { dice: 'd20', isRollUnder: false };
const LOW_2D6 = { dice: '2d6', isRollUnder: true };

function fightingCapability(
  progression: Progression,
  own: Pick<RuleSet, 'id' | 'name' | 'credit' | 'options'>,
): RuleSet {
  return {
    ...FRAMEWORK,
    underground: ORIGINAL_UNDERGROUND,
    ...own,
    options: [...own.options, ASCENDING_AC, STRENGTH_COUNTS, ROLL_LOW, RANDOM_MELEE],
    tables: [D6_WEAPONS, ARMOUR, SHIELDS, RANGE, ABILITY_MODIFIERS],
    careers: CAREERS,
    characterNumbers: (character, rules) => capableCharacter(progression, character, rules),
    creatureNumbers: (creature, rules) => capableCreature(progression, creature, rules),
    schedule: sideInitiative('d6'),
    goesWith: { travelRulesId: 'classic', distanceMethod: 'light' },
    actions: [singleAttack, ...OTHER_ACTIONS],
    attack: {
      name: 'FC',
      situations: [FROM_BEHIND, SOFT_COVER, HARD_COVER],
      dice: (rules) => (rollsLow(rules) ? LOW_2D6 : HIGH_D20),
      needed,
      isHit,
      defenceToCall,
      show: showAttack,
    },
    defence: { ...ARMOUR_CLASS, ascendsFrom: (rules) => (isAscending(rules) ? TO_REACH : null), now: defenceNow },
    damage: { ofHit: damageOfAtLeastOne },
    summary: (rules) => summary(progression, rules),
  };
}

export const odnd = fightingCapability(BY_THE_MATRIX, {
  id: 'odnd',
  name: 'OD&D',
  credit: 'Original D&D’s attack matrix, as Sham reduced it to Fighting Capability',
  options: [...armourOptions('static'), HIGH_CLERICS],
});

export const solstice = fightingCapability(EVENLY, {
  id: 'solstice',
  name: 'Solstice',
  credit: 'Sham’s Solstice house rules for original D&D',
  options: armourOptions('fluid'),
});
