import { negated } from '../../base/dice/roll';
import { RANDOM_MELEE } from '../../rules/combat/attacks/aim';
import { numbersOf } from '../../rules/combat/combatants/numbers';
import type { RuleSet } from '../../rules/combat/rule-set';
import { BX_CAREERS } from '../basic/careers';
import { ABILITY_MODIFIERS, ARMOUR, RANGE, SHIELDS, WEAPONS } from '../basic/equipment';
import { ARMOUR_CLASS, FRAMEWORK, OTHER_ACTIONS, singleAttack } from '../basic/framework';
import { attackBonuses, characterNumbers, creatureNumbers, defenceNow } from '../basic/numbers';
import { sidesInPhases } from '../basic/phases';
import { armourSection, roundNotes, weaponSection } from '../basic/sections';
import { FROM_BEHIND, HARD_COVER, isFromBehind, SOFT_COVER } from '../common/situations';
import { againstDefence, damageOfAtLeastOne, hitsOnTwentyMissesOnOne } from '../common/striking';
import { CHARTS } from './tables';

export const bx: RuleSet = {
  ...FRAMEWORK,
  id: 'bx',
  name: 'B/X',
  credit: 'The 1981 Basic and Expert rules, as the Old-School Essentials SRD restates them',
  options: [RANDOM_MELEE],
  tables: [WEAPONS, ARMOUR, SHIELDS, RANGE, ABILITY_MODIFIERS],
  careers: BX_CAREERS,
  characterNumbers: (character, rules) => characterNumbers(CHARTS, character, rules),
  creatureNumbers: (creature, rules) => creatureNumbers(CHARTS, creature, rules),
  schedule: sidesInPhases,
  actions: [singleAttack, ...OTHER_ACTIONS],
  attack: {
    situations: [FROM_BEHIND, SOFT_COVER, HARD_COVER],
    needed: (view, blow) => [
      { label: 'THAC0', value: numbersOf(blow.actor.sheet, view.rules).thac0.value },
      ...againstDefence(defenceNow(view, blow.target, isFromBehind(blow.situations))),
      ...negated(attackBonuses(view, blow, RANGE)),
    ],
    isHit: hitsOnTwentyMissesOnOne,
  },
  defence: { ...ARMOUR_CLASS, now: defenceNow },
  damage: { ofHit: damageOfAtLeastOne },
  summary: (rules) => [
    { title: 'The round', notes: roundNotes(rules) },
    armourSection(rules),
    weaponSection(rules, WEAPONS),
  ],
};
