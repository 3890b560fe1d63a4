/** What an order comes to, and what it becomes in the buyer's hands. */
import { refuse } from '../../base/refusal';
import { type Character, carriedWeapon, characterSchema, normalHuman } from '../../model/party/character';
import { ARMOUR_NAMES, type KitId, SHIELD_NAMES, THROWN_WEAPONS, type Weights } from '../../model/party/equipment';
import { type Item, tidyGold } from '../../model/party/inventory';
import { unlistedKit } from '../../model/party/kit';
import type { AnimalId } from '../../model/party/lineage';
import type { Ware } from './book-prices';

const MOST_WEAPONS = 12;
const MOST_SHOTS = 9999;

export interface Order {
  ware: Ware;
  /** A whole number of lots. */
  count: number;
}

/** Enough lots to make up the number. */
export function orderOf(ware: Ware, wanted: number): Order {
  return { ware, count: Math.ceil(wanted / ware.lot) * ware.lot };
}

export function orderGold(orders: readonly Order[]): number {
  return tidyGold(orders.reduce((sum, { ware, count }) => sum + (ware.gold * count) / ware.lot, 0));
}

/** What one place alone sells carries its price, since no list gives it elsewhere. */
export function itemOf({ ware, count }: Order): Item {
  const { name, poundsEach, supply, kitId, shelf, gold, lot } = ware;
  return {
    name,
    count,
    poundsEach,
    ...(supply && { kind: supply }),
    ...(kitId && { kitId }),
    ...(shelf === 'Here alone' && { goldEach: gold / lot }),
  };
}

export function newAnimal(id: string, name: string, race: AnimalId): Character {
  const bite = { ...carriedWeapon('unarmed'), name: 'Bite', damage: '2d4' };
  const joinsFights = race === 'war-dog';
  return { ...normalHuman(id, name, 1), role: 'animal', race, joinsFights, weapons: joinsFights ? [bite] : [] };
}

function withShots(buyer: Character, index: number, count: number): Character {
  const weapons = buyer.weapons.map((weapon, at) =>
    at === index ? { ...weapon, ammunition: (weapon.ammunition ?? 0) + count } : weapon,
  );
  if ((weapons[index]?.ammunition ?? 0) > MOST_SHOTS) refuse(`${buyer.name} can carry at most 9,999 shots.`);
  return { ...buyer, weapons };
}

/** Null unless it is ammunition for a weapon of theirs whose shots are counted. */
export function withQuiverFilled(buyer: Character, { ware, count }: Order): Character | null {
  const index = buyer.weapons.findIndex(
    ({ weaponId, ammunition }) => ammunition !== null && ware.shotBy?.includes(weaponId),
  );
  return index < 0 ? null : withShots(buyer, index, count);
}

/**
 * A person puts on the armour and takes up the weapon that they buy, though magic armour is not taken off for it. What
 * they had gets a line of its own, so that it is neither lost nor mistaken for the new piece.
 */
export function withKitTakenUp(buyer: Character, kitId: KitId, count: number, weights: Weights): Character {
  const listing = (...ids: string[]): Character => ({
    ...buyer,
    items: [...buyer.items, ...unlistedKit(buyer, weights).filter((piece) => ids.includes(piece.kitId))],
  });
  const { armour, shield, weapons, role } = buyer;
  if (role === 'animal') return listing(kitId);
  if (kitId in ARMOUR_NAMES) {
    if (armour.plus !== 0) return listing(kitId);
    return { ...listing(armour.armourId), armour: characterSchema.shape.armour.parse({ armourId: kitId, plus: 0 }) };
  }
  if (kitId in SHIELD_NAMES) {
    if (shield.plus !== 0) return listing(kitId);
    return { ...listing(shield.shieldId), shield: characterSchema.shape.shield.parse({ shieldId: kitId, plus: 0 }) };
  }
  const weaponId = characterSchema.shape.weapons.element.shape.weaponId.parse(kitId);
  const isThrown = THROWN_WEAPONS.includes(weaponId);
  if (weapons.length < MOST_WEAPONS && weapons.every((each) => each.weaponId !== weaponId)) {
    const taken = { ...buyer, weapons: [...weapons, carriedWeapon(weaponId)] };
    return isThrown && count > 1 ? withShots(taken, weapons.length, count) : taken;
  }
  const throws = weapons.findIndex(
    (each) => each.weaponId === weaponId && each.ammunition !== null && each.plus === 0 && !each.material,
  );
  return isThrown && throws >= 0 ? withShots(listing(kitId), throws, count) : listing(kitId);
}
