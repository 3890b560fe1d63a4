/** Who stands in front, and who is kept behind them. */
import type { Combatant, Fight } from '../../../model/combat/fight';
import type { Character } from '../../../model/party/character';
import { kinOf } from '../../../model/party/lineage';
import { isInMelee, isStanding } from '../combatants/combatants';
import { characterOf } from '../combatants/sheets';
import { losesTurns } from '../effects/conditions';

const isWizardry = ({ classId }: Character['classes'][number]): boolean => kinOf(classId).includes('mage');

function isOnlyAWizard({ classes }: Character): boolean {
  return classes.length > 0 && classes.every(({ classId }) => kinOf(classId).every((kin) => kin === 'mage'));
}

/** The rear rank, and whatever their rank a mage, or a fighting mage who has a spell left. */
export function belongsBehind(row: Combatant): boolean {
  const character = characterOf(row);
  if (!character) return false;
  if (character.rank === 'rear') return true;
  return (
    character.classes.some(isWizardry) && (isOnlyAWizard(character) || character.spells.some(({ isSpent }) => !isSpent))
  );
}

export function isAble(row: Combatant): boolean {
  return isStanding(row) && !losesTurns(row);
}

/** The rear steps up to fill a gap in the front rank, and a mage only when none of it is left. */
export function keepsBack(fight: Fight, row: Combatant, isOfUse: (friend: Combatant) => boolean): boolean {
  const character = characterOf(row);
  if (!character || !belongsBehind(row) || isInMelee(fight, row)) return false;
  const front = fight.combatants.filter((each) => each.sideId === row.sideId && !belongsBehind(each));
  const hasGap = front.some((each) => !isAble(each) && each.members.some(({ startHitPoints }) => startHitPoints > 0));
  return (!hasGap || isOnlyAWizard(character)) && front.some((each) => isAble(each) && isOfUse(each));
}
