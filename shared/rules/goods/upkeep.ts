import type { Place } from '../../model/map/hex-map';
import type { Character } from '../../model/party/character';
import { tidyGold } from '../../model/party/inventory';
import { eaters, type Members, travellers } from '../party/roster';

/** A common inn's bed and good meals, and a stall with grain. */
const USUAL_UPKEEP = { goldAPerson: 1, goldAnAnimal: 0.5 };

/** Bread and broth, for those who cannot afford the inn. */
export const POOR_MEAL_GOLD = 0.1;

export function upkeepAt({ upkeep }: Place): typeof USUAL_UPKEEP {
  return upkeep ?? USUAL_UPKEEP;
}

export function lodgingGold(world: Members, place: Place): number {
  const { goldAPerson, goldAnAnimal } = upkeepAt(place);
  return tidyGold(eaters(world).reduce((sum, { role }) => sum + (role === 'animal' ? goldAnAnimal : goldAPerson), 0));
}

export type Hired = Character & { hire: NonNullable<Character['hire']> };

export function hirelings(world: Members): Hired[] {
  return travellers(world).filter((each): each is Hired => each.role === 'retainer' && each.hire !== undefined);
}
