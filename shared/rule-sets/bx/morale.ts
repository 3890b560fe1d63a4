import { type Modifier, nonZero } from '../../base/dice/roll';
import type { Combatant } from '../../model/combat/fight';
import { numbersOf } from '../../rules/combat/combatants/numbers';
import { characterOf } from '../../rules/combat/combatants/sheets';
import type { FightView, Morale } from '../../rules/combat/rule-set';
import { abilityModifier } from '../basic/equipment';
import { morale as basic } from '../basic/morale';

/** To an employer of Charisma 9 to 12. */
export const USUAL_LOYALTY = 7;

/** Ruling: one who has no terms follows the character in the fight with the best Charisma. */
function employersCharisma({ fight, rules }: FightView, row: Combatant): Modifier[] {
  const character = characterOf(row);
  if (character?.role !== 'retainer' || character.hire || numbersOf(row.sheet, rules).morale?.isOverridden) return [];
  const [employer] = fight.combatants
    .flatMap((each) => (each.sideId === row.sideId && characterOf(each)) || [])
    .filter(({ role }) => role === 'character')
    .sort((a, b) => b.abilities.charisma - a.abilities.charisma);
  if (!employer) return [];
  const { charisma } = employer.abilities;
  return nonZero(`${employer.name}’s Charisma ${charisma}`, abilityModifier(rules, charisma));
}

const CAUSES = ['first-death', 'half-the-side-out'];

const { chaseRoundsPerCheck: _, ...inFights } = basic;

/** With only two causes, a side that has passed twice is never asked again. */
export const morale: Morale = {
  ...inFights,
  causes: (fight, side) => basic.causes(fight, side).filter(({ kind }) => CAUSES.includes(kind)),
  ownModifiers: employersCharisma,
};
