import { z } from 'zod';
import { amount, idsOf, nameSchema, wholeNumber } from '../campaign/fields';

export const COINS_A_POUND = 10;
export const MOST_COINS = 99_999_999;
export const MOST_ITEMS = 500;

/** From the least precious up, which is the order that they are thrown away in. */
export const COINS = {
  copper: { name: 'Copper', short: 'cp' },
  silver: { name: 'Silver', short: 'sp' },
  electrum: { name: 'Electrum', short: 'ep' },
  gold: { name: 'Gold', short: 'gp' },
  platinum: { name: 'Platinum', short: 'pp' },
} as const;

const itemSchema = z.strictObject({ name: nameSchema, count: wholeNumber(0, 99_999), poundsEach: amount(0, 9999) });
export type Item = z.infer<typeof itemSchema>;

export const itemsSchema = z.array(itemSchema).max(MOST_ITEMS, `List at most ${MOST_ITEMS} items.`);

export const packSchema = z.strictObject({
  items: itemsSchema,
  purse: z.record(z.enum(idsOf(COINS)), wholeNumber(0, MOST_COINS)),
});
/** What the party owns in common. */
export type Pack = z.infer<typeof packSchema>;

export function emptyPack(): Pack {
  return { items: [], purse: { copper: 0, silver: 0, electrum: 0, gold: 0, platinum: 0 } };
}

/** Keeps a sum of fractions from coming out just over a limit. */
export function tidyPounds(pounds: number): number {
  return Math.round(pounds * 1000) / 1000;
}

export function itemPounds(items: readonly Item[]): number {
  return tidyPounds(items.reduce((sum, { count, poundsEach }) => sum + count * poundsEach, 0));
}

export function pursePounds({ purse }: Pack): number {
  return Object.values(purse).reduce((sum, coins) => sum + coins, 0) / COINS_A_POUND;
}

export function packPounds(pack: Pack | null): number {
  return pack ? tidyPounds(itemPounds(pack.items) + pursePounds(pack)) : 0;
}

export interface Burden {
  unlistedPounds: number;
  items: Item[];
  pack: Pack | null;
}

export function carriedPounds({ unlistedPounds, items, pack }: Burden): number {
  return tidyPounds(unlistedPounds + itemPounds(items) + packPounds(pack));
}

/** Reads "Rope", "6 torches" or "6 torches 1 lb", where the weight is of each. */
export function readItem(text: string): Item {
  const count = /^(\d+)\s*[x×]?\s+(?!lbs?$)/i.exec(text.trim());
  const rest = text.trim().slice(count?.[0].length ?? 0);
  const weight = /(?:^|[\s,])(\d*\.?\d+)\s?lbs?$/i.exec(rest);
  const name = rest.slice(0, weight?.index).trim().replace(/,$/, '');
  return { name, count: Number(count?.[1] ?? 1), poundsEach: Number(weight?.[1] ?? 0) };
}
