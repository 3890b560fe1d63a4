/** What goes in the lists of a character's sheet. */

import type { Character } from '@shared/model/party/character';
import { SHIELD_PROFICIENCY_NAMES } from '@shared/model/party/equipment';
import type { PaperCharacter } from '@shared/views/print/character-sheet';
import type { Entry, Level } from './levels';

const ATTACKS_ALWAYS_SHOWN = 8;

export function proficienciesOf({ shieldProficiencies, proficiencies }: Character): Entry[] {
  return [...shieldProficiencies.map((id) => SHIELD_PROFICIENCY_NAMES[id]), ...proficiencies].map((name) => ({ name }));
}

export function spellsOf({ spells }: Character): Entry[] {
  return spells.map(({ name, castingTime, isSpent }) => ({
    name,
    figure: String(castingTime),
    box: isSpent ? 'crossed' : 'empty',
  }));
}

/** Every weapon keeps a row, however full the page is. */
export function attacksShown(attacks: PaperCharacter['attacks'], { hasEveryAttack }: Level) {
  if (hasEveryAttack || attacks.length <= ATTACKS_ALWAYS_SHOWN) return attacks;
  return attacks.filter((attack) => attack === attacks.find(({ carriedId }) => carriedId === attack.carriedId));
}
