import { diceRange } from '../../base/dice/expression';
import { parseDice } from '../../base/dice/parse-dice';
import { type Modifier, negated, nonZero, type Roll, sumOf } from '../../base/dice/roll';
import { minus } from '../../base/text/wording';
import { RANDOM_MELEE } from '../../rules/combat/attacks/aim';
import { damageDice } from '../../rules/combat/attacks/blows';
import { attackOf, numbersOf } from '../../rules/combat/combatants/numbers';
import { atLeast } from '../../rules/combat/effects/harm';
import type { Action, Blow, FightView, RuleSet, Rules, ShownAttack, Situation } from '../../rules/combat/rule-set';
import { CYCLOPEDIA_CAREERS } from '../basic/careers';
import { ABILITY_MODIFIERS, ARMOUR, RANGE, SHIELDS, WEAPONS } from '../basic/equipment';
import { ARMOUR_CLASS, FRAMEWORK, OTHER_ACTIONS, singleAttack } from '../basic/framework';
import { attackBonuses, characterNumbers, creatureNumbers, defenceNow, lessBonus } from '../basic/numbers';
import { sidesInPhases } from '../basic/phases';
import { CYCLOPEDIA_CHARTS, tableReach, tableRoll } from '../basic/tables';
import { FROM_BEHIND, HARD_COVER, isFromBehind, SOFT_COVER } from '../common/situations';
import { againstDefence, hitsOnTwentyMissesOnOne } from '../common/striking';
import { FULL_DAMAGE, REPEATED_TWENTIES, SHOW_BEST_AC, SHOW_SUBTRACTION, SHOW_TABLE } from './options';
import { summary } from './summary';

// The number needed and the damage done, and the three ways of showing an attack.

/** The roll that THAC0 − AC asks for, before bonuses. */
function rollAskedFor({ options }: Rules, thac0LessArmour: number): number {
  return options[REPEATED_TWENTIES.id] ? tableRoll(thac0LessArmour) : thac0LessArmour;
}

/** The best AC that a roll, with its bonuses, hits. Null when it hits none. */
function bestArmourHit({ options }: Rules, thac0: number, total: number): number | null {
  const reach = options[REPEATED_TWENTIES.id] ? tableReach(total) : total;
  return reach === null ? null : thac0 - reach;
}

function needed(view: FightView, blow: Blow): Modifier[] {
  const lookedUp = [
    { label: 'THAC0', value: numbersOf(blow.actor.sheet, view.rules).thac0.value },
    ...againstDefence(defenceNow(view, blow.target, isFromBehind(blow.situations))),
  ];
  const plain = sumOf(lookedUp);
  return [
    ...lookedUp,
    ...nonZero('The table repeats', rollAskedFor(view.rules, plain) - plain),
    ...negated(attackBonuses(view, blow, RANGE)),
  ];
}

/** Any AC better than the best that a roll one too low would hit. */
function defenceToCall(view: FightView, blow: Blow): number {
  const thac0 = numbersOf(blow.actor.sheet, view.rules).thac0.value;
  const total = sumOf(needed(view, blow)) + sumOf(blow.strike.toHit);
  const missed = bestArmourHit(view.rules, thac0, total - 1);
  return missed === null ? thac0 - total : missed - 1;
}

function damage({ rules }: FightView, blow: Blow, roll: Roll, natural: number | null): Modifier[] {
  const isFull = natural === 20 && rules.options[FULL_DAMAGE.id];
  return atLeast(1, [
    ...damageDice(blow, roll),
    ...nonZero('Natural 20, full damage', isFull ? diceRange(parseDice(roll.dice)).max - roll.total : 0),
    ...blow.strike.toDamage,
  ]);
}

interface Terms {
  rules: Rules;
  thac0: number;
  armourClass: number;
  bonus: number;
  /** Before the bonus. */
  roll: number;
}

function termsOf(view: FightView, blow: Blow): Terms {
  const { rules } = view;
  const thac0 = numbersOf(blow.actor.sheet, rules).thac0.value;
  const armourClass = sumOf(defenceNow(view, blow.target, isFromBehind(blow.situations)));
  const bonus = sumOf(attackBonuses(view, blow, RANGE));
  return { rules, thac0, armourClass, bonus, roll: rollAskedFor(rules, thac0 - armourClass) };
}

const ROW = { worst: 10, length: 13 };

function tableRow({ rules, thac0, armourClass, bonus, roll }: Terms): ShownAttack {
  // The row slides along to take in an AC off either end.
  const worst = Math.max(armourClass, Math.min(ROW.worst, armourClass + ROW.length - 1));
  const cells = Array.from({ length: ROW.length }, (_, index) => worst - index).map((each) => ({
    top: minus(each),
    bottom: minus(rollAskedFor(rules, thac0 - each)),
    isMarked: each === armourClass,
  }));
  const row: ShownAttack['row'] = { headings: ['AC', 'Roll'], cells };
  return bonus === 0 ? { row } : { row, sum: `${minus(roll)}${lessBonus(bonus)} = ${minus(roll - bonus)}` };
}

function subtraction({ thac0, armourClass, bonus, roll }: Terms): ShownAttack {
  const plain = `THAC0 ${minus(thac0)} − AC ${minus(armourClass)}`;
  const total = `${lessBonus(bonus)} = ${minus(roll - bonus)}`;
  if (roll === thac0 - armourClass) return { sum: plain + total };
  return { sum: `${plain} is ${roll} on the table${bonus === 0 ? '' : total}` };
}

function bestArmour({ rules, thac0, armourClass, bonus, roll }: Terms): ShownAttack {
  const best = bestArmourHit(rules, thac0, roll) ?? armourClass;
  const byTable = best === thac0 - roll ? '' : ' on the table';
  const formula = `THAC0 ${minus(thac0)} − roll${lessBonus(bonus)}`;
  return {
    sum: `${formula} must reach AC ${minus(armourClass)}: ${minus(roll - bonus)} hits AC ${minus(best)}${byTable}`,
  };
}

function showAttack(view: FightView, blow: Blow): ShownAttack {
  const { options } = view.rules;
  const terms = termsOf(view, blow);
  if (options[SHOW_BEST_AC.id]) return bestArmour(terms);
  return options[SHOW_SUBTRACTION.id] ? subtraction(terms) : tableRow(terms);
}

function describeRoll(view: FightView, blow: Blow, natural: number): string | null {
  if (!view.rules.options[SHOW_BEST_AC.id]) return null;
  if (natural === 20) return '20 for any AC';
  const { rules, thac0, bonus } = termsOf(view, blow);
  const best = natural === 1 ? null : bestArmourHit(rules, thac0, natural + bonus);
  return `${natural} for ${best === null ? 'no AC' : `AC ${minus(best)}`}`;
}

const group = 'Cover';

function cover(id: string, label: string, toHit: number): Situation {
  return { id, label, against: 'missile', toHit, group, holds: () => false };
}

/** It allows no shot. The figure is for one that the referee allows anyway. */
const FULL_HARD_COVER = cover('hard-cover-full', 'Full hard cover (no shot)', -8);

/** The cover that a side has from the ground counts as half. */
const COVER: Situation[] = [
  cover('soft-cover-quarter', '¼ soft cover', -1),
  { ...SOFT_COVER, label: '½ soft cover', group },
  cover('soft-cover-three-quarters', '¾ soft cover', -3),
  cover('soft-cover-full', 'Full soft cover', -4),
  cover('hard-cover-quarter', '¼ hard cover', -2),
  { ...HARD_COVER, label: '½ hard cover', group },
  cover('hard-cover-three-quarters', '¾ hard cover', -6),
  FULL_HARD_COVER,
];

const attackMindingCover: Action = {
  ...singleAttack,
  obstacle(view, actor, choice) {
    const isShot = attackOf(actor, view.rules, choice.attackId).rangeYards;
    if (isShot && choice.situations?.[FULL_HARD_COVER.id]) return 'no shot through full hard cover';
    return singleAttack.obstacle(view, actor, choice);
  },
};

export const cyclopedia: RuleSet = {
  ...FRAMEWORK,
  id: 'cyclopedia',
  name: 'Rules Cyclopedia',
  credit: 'The D&D Rules Cyclopedia, as read in “RPG Week: D&D Rules Cyclopedia Day Four”',
  goesWith: { travelRulesId: 'classic', distanceMethod: 'light' },
  options: [SHOW_TABLE, SHOW_SUBTRACTION, SHOW_BEST_AC, REPEATED_TWENTIES, FULL_DAMAGE, RANDOM_MELEE],
  tables: [WEAPONS, ARMOUR, SHIELDS, RANGE, ABILITY_MODIFIERS],
  careers: CYCLOPEDIA_CAREERS,
  characterNumbers: (character, rules) => characterNumbers(CYCLOPEDIA_CHARTS, character, rules),
  creatureNumbers: (creature, rules) => creatureNumbers(CYCLOPEDIA_CHARTS, creature, rules),
  schedule: sidesInPhases,
  actions: [attackMindingCover, ...OTHER_ACTIONS],
  attack: {
    situations: [FROM_BEHIND, ...COVER],
    needed,
    isHit: hitsOnTwentyMissesOnOne,
    defenceToCall,
    show: showAttack,
    describeRoll,
  },
  defence: { ...ARMOUR_CLASS, now: defenceNow },
  damage: { ofHit: damage },
  summary,
};
