import type { RuleSet } from '../../rules/combat/rule-set';
import { advancedMovement } from '../common/advanced-movement';
import { advancedArmourWorth, advancedCharacter, advancedCreature } from '../common/advanced-numbers';
import { ADVANCED_TABLES } from '../common/advanced-tables';
import { HASTENING_CHARGE } from '../common/charge';
import { secondEditionHarm } from '../common/second-edition-harm';
import { secondEditionMorale } from '../common/second-edition-morale';
import { damageOfAtLeastOne, hitsOnTwentyMissesOnOne } from '../common/striking';
import { ACTIONS } from './actions';
import { SIZE_SPEEDS, schedule } from './initiative';
import { OPTIONS } from './options';
import { defenceNow, needed, SITUATIONS } from './striking';
import { summary } from './summary';

export const adnd2e: RuleSet = {
  id: 'adnd2e',
  name: 'AD&D 2e',
  credit: 'Advanced Dungeons & Dragons, second edition, by the book',
  roundSeconds: 60,
  options: OPTIONS,
  tables: [...ADVANCED_TABLES, HASTENING_CHARGE, SIZE_SPEEDS],
  surprise: { dice: 'd10', atMost: 3 },
  characterNumbers: advancedCharacter,
  creatureNumbers: advancedCreature,
  schedule,
  actions: ACTIONS,
  movement: { ...advancedMovement, halvesShots: true },
  attack: {
    situations: SITUATIONS,
    conditionEffects: {
      stunned: { meleeAgainst: 4, missileAgainst: 4 },
      prone: { meleeAgainst: 4, missileAgainst: 4 },
      'off-balance': { meleeAgainst: 2, missileAgainst: 2 },
      asleep: { missileAgainst: 4 },
      held: { missileAgainst: 4 },
    },
    needed,
    isHit: hitsOnTwentyMissesOnOne,
  },
  defence: { name: 'AC', armourWorth: advancedArmourWorth, now: defenceNow },
  damage: { ofHit: damageOfAtLeastOne },
  harm: secondEditionHarm,
  morale: secondEditionMorale,
  summary,
};
