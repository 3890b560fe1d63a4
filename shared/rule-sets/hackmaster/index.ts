import { RANDOM_MELEE } from '../../rules/combat/attacks/aim';
import { numberIn } from '../../rules/combat/house-rules/rule-table';
import type { RuleSet } from '../../rules/combat/rule-set';
import { advancedMovement } from '../common/advanced-movement';
import { advancedArmourWorth } from '../common/advanced-numbers';
import { CHARGE } from '../common/charge';
import { secondEditionMorale } from '../common/second-edition-morale';
import { ACTIONS } from './actions';
import { harm } from './harm';
import { characterNumbers, creatureNumbers } from './numbers';
import { KICKER, PENETRATION } from './options';
import { schedule } from './schedule';
import { CONDITION_EFFECTS, SITUATIONS } from './situations';
import { damage, damageRolls, defenceNow, flagCalledShots, isHit, meanExtraDamage, needed } from './striking';
import { summary } from './summary';
import { BORROWED_TABLES, HIT_POINTS, TIMING } from './tables';

export const hackmaster: RuleSet = {
  id: 'hackmaster',
  name: 'HackMaster',
  credit: 'HackMaster’s timing, modifiers and dying, as read in “Analysis Combat”, on the figures of AD&D 2e',
  roundSeconds: 6,
  options: [PENETRATION, KICKER, RANDOM_MELEE],
  tables: [...BORROWED_TABLES, TIMING, CHARGE, HIT_POINTS],
  surprise: { dice: 'd10', atMost: 3 },
  characterNumbers,
  creatureNumbers,
  schedule,
  actions: ACTIONS,
  movement: advancedMovement,
  attack: { situations: SITUATIONS, conditionEffects: CONDITION_EFFECTS, needed, isHit },
  defence: { name: 'AC', armourWorth: advancedArmourWorth, now: defenceNow, turnAside: flagCalledShots },
  damage: { ofHit: damage, rolls: damageRolls, meanExtra: meanExtraDamage },
  harm: { ...harm, extraHitPoints: (rules) => (rules.options[KICKER.id] ? numberIn(rules, HIT_POINTS, 'kicker') : 0) },
  morale: secondEditionMorale,
  summary,
};
