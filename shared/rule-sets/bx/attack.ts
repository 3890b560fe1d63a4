import { type Modifier, negated, nonZero, sumOf } from '../../base/dice/roll';
import { minus } from '../../base/text/wording';
import { isInMelee } from '../../rules/combat/combatants/combatants';
import { numbersOf } from '../../rules/combat/combatants/numbers';
import { characterOf, sizeOf } from '../../rules/combat/combatants/sheets';
import type { Attacking, Blow, FightView, Rules, ShownAttack, Situation } from '../../rules/combat/rule-set';
import { RANGE } from '../basic/equipment';
import { attackBonuses, defenceNow, lessBonus } from '../basic/numbers';
import { FROM_BEHIND, HARD_COVER, SOFT_COVER } from '../common/situations';
import { againstDefence, hitsOnTwentyMissesOnOne } from '../common/striking';
import { ASCENDS_FROM, isHalfling } from './numbers';
import { ASCENDING_AC } from './options';
import { isRetreating } from './round';

/** It passes the shield, and gives nothing more. */
const BEHIND: Situation = { ...FROM_BEHIND, against: 'any', toHit: 0, holdsAgainstRunners: false };

const RETREATING: Situation = {
  ...FROM_BEHIND,
  id: 'retreating',
  label: 'Foe retreating',
  against: 'any',
  holds: (fight, _actor, target) => isRetreating(fight, target) && isInMelee(fight, target),
};

const group = 'Cover';

const SITUATIONS: Situation[] = [
  BEHIND,
  RETREATING,
  { ...SOFT_COVER, id: 'slight-cover', label: 'Slight cover', toHit: -1, group, holds: () => false },
  { ...SOFT_COVER, group },
  { ...SOFT_COVER, id: 'good-cover', label: 'Good cover', toHit: -3, group, holds: () => false },
  { ...HARD_COVER, group },
];

function armourClassMet(view: FightView, { actor, target, situations }: Blow): Modifier[] {
  const isBehind = situations.includes(BEHIND.id) || situations.includes(RETREATING.id);
  const isDwarfed = ['L', 'H', 'G'].includes(sizeOf(actor)) && isHalfling(characterOf(target), view.rules);
  return [...defenceNow(view, target, isBehind), ...nonZero('Halfling against a large foe', isDwarfed ? -2 : 0)];
}

/** The roll that THAC0 − AC asks for, before bonuses. */
function rollAskedFor({ options }: Rules, thac0LessArmour: number): number {
  return options[ASCENDING_AC.id] ? thac0LessArmour : Math.max(2, Math.min(20, thac0LessArmour));
}

function needed(view: FightView, blow: Blow): Modifier[] {
  const { rules } = view;
  const thac0 = numbersOf(blow.actor.sheet, rules).thac0.value;
  const lookedUp = [{ label: 'THAC0', value: thac0 }, ...againstDefence(armourClassMet(view, blow))];
  const plain = sumOf(lookedUp);
  return [
    ...lookedUp,
    ...nonZero('The matrix runs from 2 to 20', rollAskedFor(rules, plain) - plain),
    ...negated(attackBonuses(view, blow, RANGE)),
  ];
}

function show(view: FightView, blow: Blow): ShownAttack {
  const { rules } = view;
  const thac0 = numbersOf(blow.actor.sheet, rules).thac0.value;
  const [armourClass, bonus] = [sumOf(armourClassMet(view, blow)), sumOf(attackBonuses(view, blow, RANGE))];
  const roll = rollAskedFor(rules, thac0 - armourClass);
  const total = `${lessBonus(bonus)} = ${minus(roll - bonus)}`;
  if (rules.options[ASCENDING_AC.id])
    return { sum: `AC ${minus(ASCENDS_FROM - armourClass)} − attack bonus ${minus(ASCENDS_FROM - thac0)}${total}` };
  const plain = `THAC0 ${minus(thac0)} − AC ${minus(armourClass)}`;
  return {
    sum: roll === thac0 - armourClass ? plain + total : `${plain} is ${roll} on the matrix${bonus === 0 ? '' : total}`,
  };
}

export const attack: Attacking = {
  situations: SITUATIONS,
  needsSight: true,
  needed,
  isHit: hitsOnTwentyMissesOnOne,
  show,
};
