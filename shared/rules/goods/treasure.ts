/** Goods are marked when they are found, and lose the mark when they are shared out, so nothing counts twice. */
import { idsOf } from '../../base/fields';
import {
  COINS,
  emptyPack,
  type Item,
  itemGold,
  joinItems,
  type Pack,
  purseGold,
  tidyGold,
  withFoundGold,
} from '../../model/party/inventory';
import type { Share } from './divide';

export function asFound({ items, purse }: Pack): Pack {
  return withFoundGold({ items: items.map((item) => ({ ...item, isFound: true })), purse }, purseGold(purse));
}

export function isMagic({ kind, holds }: Item): boolean {
  return kind === 'magic' || holds !== undefined;
}

/** Magic is its own reward. */
export function treasureGold({ items, purse, foundGold = 0 }: Pack): number {
  const things = items.filter((item) => item.isFound && !isMagic(item));
  return tidyGold(Math.min(foundGold, purseGold(purse)) + itemGold(things));
}

export function hasFound({ items, foundGold }: Pack): boolean {
  return foundGold !== undefined || items.some(({ isFound }) => isFound);
}

/** The found things, and coins up to the found worth. Small coins go first, being the heaviest for it. */
export function foundShare({ items, purse, foundGold = 0 }: Pack): Share {
  const coins = emptyPack().purse;
  let coppers = Math.round(foundGold * COINS.gold.coppers);
  for (const coin of idsOf(COINS)) {
    coins[coin] = Math.min(purse[coin], Math.floor(coppers / COINS[coin].coppers));
    coppers -= coins[coin] * COINS[coin].coppers;
  }
  return { purse: coins, counts: items.map(({ isFound, count }) => (isFound ? count : 0)) };
}

export function asOwned({ items, purse }: Pack): Pack {
  const found = items.flatMap(({ isFound, ...item }) => (isFound ? item : []));
  return {
    items: joinItems(
      items.filter(({ isFound }) => !isFound),
      found,
    ),
    purse,
  };
}
