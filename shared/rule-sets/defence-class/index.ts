import { castAction, stuntAction } from '../../rules/combat/actions/free-form';
import { advanceAction, fallBackAction, fleeAction } from '../../rules/combat/actions/move';
import { overbearAction } from '../../rules/combat/actions/overbear';
import { aidAction, passAction, recoverAction, reloadAction } from '../../rules/combat/actions/upkeep';
import type { RuleSet } from '../../rules/combat/rule-set';
import { individualInitiative } from '../../rules/combat/turns/schedules';
import { attackOrChargeBlow, chargeAction, setWeaponAction } from '../common/charge';
import { parryAction } from '../common/parry';
import { secondEditionMorale } from '../common/second-edition-morale';
import {
  FROM_BEHIND,
  HARD_COVER,
  HIGHER_GROUND,
  SHOT_FROM_BEHIND,
  SOFT_COVER,
  STANDING_STILL,
} from '../common/situations';
import { hitsOnTwentyMissesOnOne } from '../common/striking';
import { blockAction, blockHits, evadeAction } from './actions/guard';
import { calledShotAction, disarmAction, shieldPushAction, shieldRushAction, tripAction } from './actions/manoeuvres';
import { characterNumbers, creatureNumbers } from './numbers';
import { OPTIONS } from './options';
import { damage, defenceNow, harm, initiativeModifiers, needed } from './striking';
import { summary } from './summary';
import { armourRow, CHARGE_STYLE, TABLES } from './tables';

export const defenceClass: RuleSet = {
  id: 'defence-class',
  name: 'Defence Class',
  credit: 'Yarivandel’s house rules for AD&D 2e',
  roundSeconds: 6,
  options: OPTIONS,
  tables: TABLES,
  surprise: { dice: 'd10', atMost: 3 },
  characterNumbers,
  creatureNumbers,
  schedule: individualInitiative('d10', initiativeModifiers),
  actions: [
    attackOrChargeBlow,
    chargeAction(CHARGE_STYLE),
    advanceAction,
    fallBackAction,
    fleeAction,
    parryAction,
    blockAction,
    evadeAction,
    setWeaponAction,
    calledShotAction,
    disarmAction,
    overbearAction,
    tripAction,
    shieldPushAction,
    shieldRushAction,
    castAction,
    stuntAction,
    reloadAction,
    recoverAction,
    aidAction,
    passAction,
  ],
  movement: {
    yards: (movement) => ({ withAttack: Math.floor(movement / 2), alone: movement + Math.floor(movement / 2) }),
    weights: 'advanced',
  },
  attack: {
    situations: [FROM_BEHIND, HIGHER_GROUND, STANDING_STILL, SOFT_COVER, HARD_COVER, SHOT_FROM_BEHIND],
    needed,
    isHit: hitsOnTwentyMissesOnOne,
  },
  defence: {
    name: 'DC',
    armourWorth: (rules, armourId) => armourRow(rules, armourId).soak,
    now: defenceNow,
    turnAside: blockHits,
  },
  damage: { ofHit: damage },
  harm,
  morale: secondEditionMorale,
  summary,
};
