import { isStandingMember } from '../combatants/combatants';
import { type Fight, PARTY_SIDE } from '../fight';

/** The worth of every foe that fell or surrendered, and of those that ran if the party held the field. */
export function experienceEarned({ combatants, outcome }: Fight): number {
  const hasWon = outcome?.reason === 'won' && outcome.winnerSideId === PARTY_SIDE;
  return combatants.reduce((sum, { sheet, sideId, members, presence }) => {
    if (sheet.kind === 'character' || sideId === PARTY_SIDE) return sum;
    const isBeaten = presence === 'surrendered' || (presence === 'fled' && hasWon);
    return sum + members.filter((member) => isBeaten || !isStandingMember(member)).length * sheet.creature.experience;
  }, 0);
}
