import { idsOf } from '../../base/fields';
import { listed, tenths } from '../../base/text/wording';
import type { Character } from '../../model/party/character';
import {
  type Burden,
  COINS,
  COINS_A_POUND,
  coinTexts,
  emptyPack,
  type Item,
  itemText,
  ownGoods,
  type Pack,
  purseGold,
  tidyPounds,
} from '../../model/party/inventory';
import { countsInUse } from '../../model/party/kit';
import { divideGoods } from './divide';

/** "Tent, 20 gp, Torch × 6 and 5 lb of unlisted gear" */
export function burdenText({ unlistedPounds, items, purse, pack }: Burden): string {
  return listed([
    ...(pack ? [...pack.items.map(itemText), ...coinTexts(pack.purse)] : []),
    ...items.map(itemText),
    ...(purse ? coinTexts(purse) : []),
    ...(unlistedPounds > 0 ? [`${tenths(unlistedPounds)} lb of unlisted gear`] : []),
  ]);
}

/** An unlisted load, as a thing that can lie on the ground. */
export function unlistedGear(ownerName: string, poundsEach: number): Item[] {
  return poundsEach > 0 ? [{ name: `${ownerName.slice(0, 190)}’s gear`, count: 1, poundsEach }] : [];
}

/**
 * Sheds at least this much, or all but arms and armour: the unlisted load, the shared pack, and then the carrier's own
 * goods. Things go before coins, from the bottom of the list up. They go whole, so it may come to a little more.
 */
export function shedLoad(character: Character, pounds: number): { kept: Burden; dropped: Burden } {
  const unlisted = Math.min(pounds, character.unlistedPounds);
  let owed = tidyPounds(pounds - unlisted);

  /** Returns how many go. */
  function shed(spare: number, poundsEach: number): number {
    if (owed <= 0 || poundsEach === 0) return 0;
    const count = Math.min(spare, Math.ceil(owed / poundsEach - 1e-9));
    owed = tidyPounds(owed - count * poundsEach);
    return count;
  }

  function shedFrom(goods: Pack, first: 'found' | 'old', inUse: number[] = []): { taken: Pack; left: Pack } {
    const counts = [...goods.items.entries()]
      .reverse()
      .map(([index, { count, poundsEach }]) => shed(count - (inUse[index] ?? 0), poundsEach))
      .reverse();
    const { purse } = emptyPack();
    for (const coin of idsOf(COINS)) purse[coin] = shed(goods.purse[coin], 1 / COINS_A_POUND);
    return divideGoods(goods, { purse, counts }, first);
  }

  const shared = character.pack && shedFrom(character.pack, 'old');
  const { taken, left } = shedFrom(
    ownGoods(character),
    character.role === 'animal' ? 'old' : 'found',
    countsInUse(character),
  );
  const hasDroppedCoins = purseGold(taken.purse) > 0;
  return {
    kept: {
      unlistedPounds: tidyPounds(character.unlistedPounds - unlisted),
      items: left.items,
      ...(hasDroppedCoins && { purse: left.purse }),
      ...(hasDroppedCoins && character.foundGold !== undefined && { foundGold: left.foundGold ?? 0 }),
      pack: shared?.left ?? null,
    },
    dropped: {
      unlistedPounds: unlisted,
      ...(hasDroppedCoins ? taken : { items: taken.items }),
      pack: shared?.taken ?? null,
    },
  };
}
