import { RANDOM_MELEE } from '../../rules/combat/attacks/aim';
import type { RuleSet } from '../../rules/combat/rule-set';
import { sideInitiative } from '../../rules/combat/turns/schedules';
import { ABILITY_MODIFIERS, ARMOUR, SHIELDS } from '../basic/equipment';
import { ARMOUR_CLASS, FRAMEWORK, OTHER_ACTIONS, singleAttack } from '../basic/framework';
import { FROM_BEHIND, HARD_COVER, SOFT_COVER } from '../common/situations';
import { damageOfAtLeastOne } from '../common/striking';
import { capableCharacter, capableCreature } from './numbers';
import { ASCENDING_AC, armourOptions, HIGH_CLERICS, isAscending, ROLL_LOW, rollsLow, STRENGTH_COUNTS } from './options';
import { BY_THE_MATRIX, EVENLY, type Progression } from './progressions';
import { defenceNow, defenceToCall, isHit, needed, showAttack, TO_REACH } from './striking';
import { summary } from './summary';
import { D6_WEAPONS, RANGE } from './tables';

const HIGH_D20 = { dice: 'd20', isRollUnder: false };
const LOW_2D6 = { dice: '2d6', isRollUnder: true };

function fightingCapability(
  progression: Progression,
  own: Pick<RuleSet, 'id' | 'name' | 'credit' | 'options'>,
): RuleSet {
  return {
    ...FRAMEWORK,
    ...own,
    options: [...own.options, ASCENDING_AC, STRENGTH_COUNTS, ROLL_LOW, RANDOM_MELEE],
    tables: [D6_WEAPONS, ARMOUR, SHIELDS, RANGE, ABILITY_MODIFIERS],
    characterNumbers: (character, rules) => capableCharacter(progression, character, rules),
    creatureNumbers: (creature, rules) => capableCreature(progression, creature, rules),
    schedule: sideInitiative('d6'),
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
