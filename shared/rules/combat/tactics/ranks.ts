/** Who stands in front, and who is kept behind them. */
import type { Combatant } from '../../../model/combat/fight';
import type { Character } from '../../../model/party/character';
import { careersOf, type Played } from '../../party/careers';
import { isInMelee, isStanding } from '../combatants/combatants';
import { characterOf } from '../combatants/sheets';
import { losesTurns } from '../effects/conditions';
import type { FightView, Rules } from '../rule-set';

const isWizardry = ({ career }: Played): boolean => career.spells?.list === 'mage' && career.fightsAs !== 'rogue';

function isOnlyAWizard(character: Character, rules: Rules): boolean {
  const played = careersOf(character, rules);
  return played.length > 0 && played.every(({ career }) => career.spells && career.armour === 'none');
}

/** The rear rank, and whatever their rank a caster who may wear no armour, or a fighting mage who has a spell left. */
export function belongsBehind(rules: Rules, row: Combatant): boolean {
  const character = characterOf(row);
  if (!character) return false;
  if (character.rank === 'rear' || isOnlyAWizard(character, rules)) return true;
  return careersOf(character, rules).some(isWizardry) && character.spells.some(({ isSpent }) => !isSpent);
}

export function isAble(row: Combatant): boolean {
  return isStanding(row) && !losesTurns(row);
}

/** The rear steps up to fill a gap in the front rank, and a mage only when none of it is left. */
export function keepsBack(
  { fight, rules }: FightView,
  row: Combatant,
  isOfUse: (friend: Combatant) => boolean,
): boolean {
  const character = characterOf(row);
  if (!character || !belongsBehind(rules, row) || isInMelee(fight, row)) return false;
  const front = fight.combatants.filter((each) => each.sideId === row.sideId && !belongsBehind(rules, each));
  const hasGap = front.some((each) => !isAble(each) && each.members.some(({ startHitPoints }) => startHitPoints > 0));
  return (!hasGap || isOnlyAWizard(character, rules)) && front.some((each) => isAble(each) && isOfUse(each));
}
