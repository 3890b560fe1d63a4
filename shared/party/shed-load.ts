import { idsOf } from '../campaign/fields';
import { listed } from '../text/wording';
import type { Character } from './character';
import { ARMOUR_NAMES, SHIELD_NAMES, WEAPON_NAMES } from './equipment';
import { type Burden, COINS, COINS_A_POUND, type Item, tidyPounds } from './inventory';

export interface Shedding {
  kept: Burden;
  /** The listed things that went, coins included. */
  dropped: Item[];
}

/** The listed items that go by the name of what the character wears or fights with. */
export function armsAndArmour({ items, weapons, armour, shield }: Character): Item[] {
  const wordsOf = (text: string): string =>
    ` ${text
      .toLowerCase()
      .replace(/[^\p{L}]+/gu, ' ')
      .trim()} `;
  const names = [
    ...(armour.armourId === 'none' ? [] : [ARMOUR_NAMES[armour.armourId]]),
    ...(shield.shieldId === 'none' ? [] : [SHIELD_NAMES[shield.shieldId], 'shield']),
    // "Bow and arrows" is the regular bow.
    ...weapons.flatMap(({ weaponId, name }) => [WEAPON_NAMES[weaponId].split(' ').at(-1), name]),
  ].flatMap((name) => (name ? wordsOf(name) : []));
  return items.filter((item) => names.some((name) => wordsOf(item.name).includes(name)));
}

/** "Torch × 6 and Bedroll" */
export function itemsText(items: readonly Item[]): string {
  return listed(items.map(({ name, count }) => (count === 1 ? name : `${name} × ${count}`)));
}

/**
 * Sheds at least this much, or all but arms and armour: the unlisted load, the shared pack, the purse, and then the
 * carrier's own items. Lists go from the bottom up and items go whole, so it may come to a little more.
 */
export function shedLoad(character: Character, pounds: number): Shedding {
  const { unlistedPounds, items, pack } = character;
  const dropped: Item[] = [];
  let owed = tidyPounds(pounds - unlistedPounds);

  /** Returns how many are left. */
  function shed(item: Item): number {
    if (owed <= 0 || item.poundsEach === 0 || item.count === 0) return item.count;
    const count = Math.min(item.count, Math.ceil(owed / item.poundsEach - 1e-9));
    owed = tidyPounds(owed - count * item.poundsEach);
    dropped.push({ ...item, count });
    return item.count - count;
  }

  function shedList(list: readonly Item[], kept: readonly Item[] = []): Item[] {
    return list
      .toReversed()
      .flatMap((item) => {
        const count = kept.includes(item) ? item.count : shed(item);
        return count === 0 && item.count > 0 ? [] : { ...item, count };
      })
      .toReversed();
  }

  const keptPack = pack && { items: shedList(pack.items), purse: { ...pack.purse } };
  if (keptPack) {
    for (const coin of idsOf(COINS)) {
      const coins = { name: COINS[coin].short, count: keptPack.purse[coin], poundsEach: 1 / COINS_A_POUND };
      keptPack.purse[coin] = shed(coins);
    }
  }
  const kept = {
    unlistedPounds: Math.max(0, tidyPounds(unlistedPounds - pounds)),
    pack: keptPack,
    items: shedList(items, armsAndArmour(character)),
  };
  return { kept, dropped };
}
