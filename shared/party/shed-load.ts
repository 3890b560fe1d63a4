import { idsOf } from './equipment';
import { type Burden, COINS, COINS_A_POUND, type Item, tidyPounds } from './inventory';

export interface Shedding {
  kept: Burden;
  /** The listed things that went, coins included. */
  dropped: Item[];
}

/**
 * Sheds at least this much, or everything that weighs: the unlisted load, the shared pack, the purse, and then the
 * carrier's own items. Lists go from the bottom up and items go whole, so it may come to a little more.
 */
export function shedLoad({ loadPounds, items, pack }: Burden, pounds: number): Shedding {
  const dropped: Item[] = [];
  let owed = tidyPounds(pounds - loadPounds);

  /** Returns how many are left. */
  function shed(item: Item): number {
    if (owed <= 0 || item.poundsEach === 0 || item.count === 0) return item.count;
    const count = Math.min(item.count, Math.ceil(owed / item.poundsEach - 1e-9));
    owed = tidyPounds(owed - count * item.poundsEach);
    dropped.push({ ...item, count });
    return item.count - count;
  }

  function shedList(list: readonly Item[]): Item[] {
    return list
      .toReversed()
      .flatMap((item) => {
        const count = shed(item);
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
  const kept = { loadPounds: Math.max(0, tidyPounds(loadPounds - pounds)), pack: keptPack, items: shedList(items) };
  return { kept, dropped };
}
