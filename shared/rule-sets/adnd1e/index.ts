import type { RuleSet } from '../../rules/combat/rule-set';
import { advancedMovement } from '../common/advanced-movement';
import { advancedArmourWorth } from '../common/advanced-numbers';
import { ADVANCED_TABLES, ADVANCED_WEAPONS } from '../common/advanced-tables';
import { CHARGE } from '../common/charge';
import { secondEditionHarm } from '../common/second-edition-harm';
import { secondEditionMorale } from '../common/second-edition-morale';
import { FROM_BEHIND, HARD_COVER, HIGHER_GROUND, SHOT_FROM_BEHIND, SOFT_COVER } from '../common/situations';
import { damageOfAtLeastOne } from '../common/striking';
import { ACTIONS } from './actions';
import { characterNumbers, creatureNumbers } from './numbers';
import { OPTIONS } from './options';
import { schedule } from './schedule';
import { defenceNow, needed, showAttack } from './striking';
import { summary } from './summary';
import { AGAINST_ARMOUR, AGAINST_CREATURES, ARMOUR_TYPES } from './weapon-tables';

/** Weapon speed plays no part in the phases, so there is none to edit. */
const { speed: _unused, ...columns } = ADVANCED_WEAPONS.columns;
const BORROWED_TABLES = ADVANCED_TABLES.map((table) => (table === ADVANCED_WEAPONS ? { ...table, columns } : table));

export const adnd1e: RuleSet = {
  id: 'adnd1e',
  name: 'AD&D 1e',
  credit: 'AD&D, first edition, in the phases of “Combat Order and Initiative”, with lettered armour types',
  roundSeconds: 60,
  options: OPTIONS,
  tables: [AGAINST_ARMOUR, AGAINST_CREATURES, ARMOUR_TYPES, ...BORROWED_TABLES, CHARGE],
  surprise: { dice: 'd6', atMost: 2 },
  characterNumbers,
  creatureNumbers,
  schedule,
  actions: ACTIONS,
  movement: advancedMovement,
  attack: {
    situations: [FROM_BEHIND, HIGHER_GROUND, SHOT_FROM_BEHIND, SOFT_COVER, HARD_COVER],
    sizeWeights: { T: 1, S: 1, M: 2, L: 3, H: 3, G: 3 },
    needed,
    // The repeated 20s do the work that a natural 20 does elsewhere.
    isHit: (natural, least) => natural >= least,
    show: showAttack,
  },
  defence: { name: 'AC', armourWorth: advancedArmourWorth, now: defenceNow },
  damage: { ofHit: damageOfAtLeastOne },
  harm: secondEditionHarm,
  morale: secondEditionMorale,
  summary,
};
