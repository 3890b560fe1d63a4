import { attackAction } from '../../combat/actions/attack';
import { advanceAction } from '../../combat/actions/move';
import { passAction, reloadAction } from '../../combat/actions/wait';
import type { RuleSet } from '../../combat/rule-set';
import { individualInitiative } from '../../combat/schedules';
import { hitsOnTwentyMissesOnOne } from '../common/derivation';
import { characterNumbers, creatureNumbers } from './numbers';
import { OPTIONS } from './options';
import { damage, defenceNow, initiativeModifiers, needed } from './striking';
import { summary } from './summary';

export const defenceClass: RuleSet = {
  id: 'defence-class',
  name: 'Defence Class',
  credit: 'Yarivandel’s house rules for AD&D 2e',
  roundSeconds: 6,
  options: OPTIONS,
  defenceName: 'DC',
  surprise: { dice: 'd10', atMost: 3 },
  deriveNumbers: (sheet, rules) =>
    sheet.kind === 'character' ? characterNumbers(sheet.character, rules) : creatureNumbers(sheet.creature, rules),
  moveYards: (movement) => ({ withAttack: Math.floor(movement / 2), alone: movement + Math.floor(movement / 2) }),
  schedule: individualInitiative('d10', initiativeModifiers),
  actions: [attackAction, advanceAction, reloadAction, passAction],
  defenceNow,
  needed,
  isHit: hitsOnTwentyMissesOnOne,
  damage,
  stateAt: (_view, _combatant, member) => (member.hitPoints > 0 ? 'up' : 'dead'),
  summary,
};
