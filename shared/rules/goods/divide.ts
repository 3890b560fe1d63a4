/** Parting goods in two. Between them, the parts are worth all that there was. */
import { z } from 'zod';
import { idsOf, wholeNumber } from '../../base/fields';
import { refuse } from '../../base/refusal';
import {
  COINS,
  emptyPack,
  goldToPurse,
  itemText,
  joinPacks,
  MOST_ITEMS,
  type Pack,
  purseGold,
  purseSchema,
  withFoundGold,
} from '../../model/party/inventory';

export const shareSchema = z.object({ purse: purseSchema, counts: z.array(wholeNumber(0, 99_999)).max(MOST_ITEMS) });
/** So many of each coin, and of each item in the order of the list. */
export type Share = z.infer<typeof shareSchema>;

export function wholeOf({ purse, items }: Pack): Share {
  return { purse, counts: items.map(({ count }) => count) };
}

/** Coins look alike, so `first` says which are taken first: those that are still treasure, or the old ones. */
export function divideGoods(goods: Pack, share: Share, first: 'found' | 'old'): { taken: Pack; left: Pack } {
  const [taken, left] = [emptyPack(), emptyPack()];
  if (share.counts.length !== goods.items.length) refuse('Say how many are taken of each thing that is here.');
  for (const coin of idsOf(COINS)) {
    const [there, wanted] = [goods.purse[coin], share.purse[coin]];
    if (wanted > there) refuse(`There is only ${there.toLocaleString('en')} ${COINS[coin].short} here.`);
    [taken.purse[coin], left.purse[coin]] = [wanted, there - wanted];
  }
  for (const [index, item] of goods.items.entries()) {
    const count = share.counts[index] ?? 0;
    if (count > item.count) refuse(`There is only ${itemText(item)} here.`);
    if (count > 0) taken.items.push({ ...item, count });
    if (count < item.count || count === 0) left.items.push({ ...item, count: item.count - count });
  }
  const { foundGold = 0 } = goods;
  const foundTaken =
    first === 'found' ? Math.min(foundGold, purseGold(taken.purse)) : Math.max(0, foundGold - purseGold(left.purse));
  return { taken: withFoundGold(taken, foundTaken), left: withFoundGold(left, foundGold - foundTaken) };
}

/** Small coins go first, which lightens the load, and a larger one is changed. It pays all it has if that is too little. */
export function afterPaying(goods: Pack, gold: number): Pack {
  const purse = { ...goods.purse };
  let owed = Math.round(gold * COINS.gold.coppers);
  for (const coin of idsOf(COINS)) {
    const count = Math.min(purse[coin], Math.max(0, Math.ceil(owed / COINS[coin].coppers)));
    purse[coin] -= count;
    owed -= count * COINS[coin].coppers;
  }
  const change = { items: [], purse: goldToPurse(Math.max(0, -owed) / COINS.gold.coppers) };
  return withFoundGold(joinPacks({ items: goods.items, purse }, change), goods.foundGold ?? 0);
}
