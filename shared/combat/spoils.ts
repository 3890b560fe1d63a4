import type { Character } from '../party/character';
import { isStandingMember } from './combatants/combatants';
import { type Fight, PARTY_SIDE } from './fight';

/** The worth of every foe that fell or surrendered, and of those that ran if the party held the field. */
export function experienceEarned({ combatants, outcome }: Fight): number {
  const hasWon = outcome?.reason === 'won' && outcome.winnerSideId === PARTY_SIDE;
  return combatants.reduce((sum, { sheet, sideId, members, presence }) => {
    if (sheet.kind === 'character' || sideId === PARTY_SIDE) return sum;
    const isBeaten = presence === 'surrendered' || (presence === 'fled' && hasWon);
    return sum + members.filter((member) => isBeaten || !isStandingMember(member)).length * sheet.creature.experience;
  }, 0);
}

/** A retainer takes half a share. Fractions are dropped. */
export function shareExperience(
  total: number,
  sharers: readonly Character[],
): { character: Character; experience: number }[] {
  const halves = ({ role }: Character): number => (role === 'character' ? 2 : 1);
  const allHalves = sharers.reduce((sum, character) => sum + halves(character), 0);
  return sharers.map((character) => ({ character, experience: Math.floor((total * halves(character)) / allHalves) }));
}
