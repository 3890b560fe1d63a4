import { RANDOM_MELEE } from '../../rules/combat/attacks/aim';
import type { RuleSet } from '../../rules/combat/rule-set';
import { ABILITY_MODIFIERS, ARMOUR, RANGE, SHIELDS, WEAPONS } from '../basic/equipment';
import { ARMOUR_CLASS, FRAMEWORK, OTHER_ACTIONS } from '../basic/framework';
import { characterNumbers, creatureNumbers } from '../basic/numbers';
import { FROM_BEHIND } from '../common/situations';
import { hitsOnTwentyMissesOnOne } from '../common/striking';
import { FULL_DAMAGE, REPEATED_TWENTIES, SHOW_BEST_AC, SHOW_SUBTRACTION, SHOW_TABLE } from './options';
import { schedule } from './schedule';
import {
  attackMindingCover,
  COVER,
  damage,
  defenceNow,
  defenceToCall,
  describeRoll,
  needed,
  showAttack,
} from './striking';
import { summary } from './summary';

export const cyclopedia: RuleSet = {
  ...FRAMEWORK,
  id: 'cyclopedia',
  name: 'Rules Cyclopedia',
  credit: 'The D&D Rules Cyclopedia, as read in “RPG Week: D&D Rules Cyclopedia Day Four”',
  options: [SHOW_TABLE, SHOW_SUBTRACTION, SHOW_BEST_AC, REPEATED_TWENTIES, FULL_DAMAGE, RANDOM_MELEE],
  tables: [WEAPONS, ARMOUR, SHIELDS, RANGE, ABILITY_MODIFIERS],
  characterNumbers,
  creatureNumbers,
  schedule,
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
