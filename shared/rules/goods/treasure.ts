/** Goods are marked when they are found, and lose the mark when they are shared out, so nothing counts twice. */
import {
  type Item,
  itemGold,
  joinItems,
  type Pack,
  purseGold,
  tidyGold,
  withFoundGold,
} from '../../model/party/inventory';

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
