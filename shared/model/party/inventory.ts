import { z } from 'zod';
import { amount, idsOf, nameSchema, wholeNumber } from '../../base/fields';
import { refuse } from '../../base/refusal';
import { counted } from '../../base/text/wording';
import { heldPowerSchema } from '../powers/power';
import { KIT_POUNDS } from './equipment';

export const COINS_A_POUND = 10;
const MOST_COINS = 99_999_999;
export const MOST_ITEMS = 500;

/** From the least precious up, which is the order that they are thrown away in. */
export const COINS = {
  copper: { name: 'Copper', short: 'cp', coppers: 1 },
  silver: { name: 'Silver', short: 'sp', coppers: 10 },
  electrum: { name: 'Electrum', short: 'ep', coppers: 50 },
  gold: { name: 'Gold', short: 'gp', coppers: 100 },
  platinum: { name: 'Platinum', short: 'pp', coppers: 500 },
} as const;
export type Coin = keyof typeof COINS;

const MOST_OF_AN_ITEM = 99_999;

/** A worth or a price, in gold pieces and parts of one. */
export const goldSchema = amount(0, 9_999_999_999);

export const SUPPLIES = ['rations', 'water', 'fodder'] as const;
export type Supply = (typeof SUPPLIES)[number];
/** Each in days for one mouth. */
export type Supplies = Record<Supply, number>;

export const itemSchema = z.strictObject({
  name: nameSchema,
  count: wholeNumber(0, MOST_OF_AN_ITEM),
  poundsEach: amount(0, 9999),
  /** The armour, shield or weapon that this line is, so that it is not weighed again while it is in use. */
  kitId: z.enum(idsOf(KIT_POUNDS)).optional(),
  holds: heldPowerSchema.optional(),
  goldEach: goldSchema.optional(),
  /** A valuable, such as a gem, is as good as coin. One of a supply is a day's for one mouth. */
  kind: z.enum(['valuable', 'magic', ...SUPPLIES]).optional(),
  /** Treasure that has not yet been shared out. */
  isFound: z.literal(true).optional(),
});
export type Item = z.infer<typeof itemSchema>;

export const itemsSchema = z.array(itemSchema).max(MOST_ITEMS, `List at most ${MOST_ITEMS} items.`);

export const purseSchema = z.record(z.enum(idsOf(COINS)), wholeNumber(0, MOST_COINS));
export type Purse = z.infer<typeof purseSchema>;

export const packSchema = z.strictObject({
  items: itemsSchema,
  purse: purseSchema,
  /** How much of the coins' worth is treasure that has not yet been shared out. */
  foundGold: goldSchema.optional(),
});
/** Coins and things: what the party owns in common, what lies somewhere, or what changes hands. */
export type Pack = z.infer<typeof packSchema>;

export function emptyPack(): Pack {
  return { items: [], purse: { copper: 0, silver: 0, electrum: 0, gold: 0, platinum: 0 } };
}

export function isEmptyPack({ items, purse }: Pack): boolean {
  return purseGold(purse) === 0 && items.every(({ count }) => count === 0);
}

/** Keeps a sum of fractions from coming out just over a limit. */
export function tidyPounds(pounds: number): number {
  return Math.round(pounds * 1000) / 1000;
}

export function itemPounds(items: readonly Item[]): number {
  return tidyPounds(items.reduce((sum, { count, poundsEach }) => sum + count * poundsEach, 0));
}

export function pursePounds({ purse }: { purse?: Purse | undefined }): number {
  return Object.values(purse ?? {}).reduce((sum, coins) => sum + coins, 0) / COINS_A_POUND;
}

export function packPounds(pack: Pack | null): number {
  return pack ? tidyPounds(itemPounds(pack.items) + pursePounds(pack)) : 0;
}

export const burdenSchema = z.strictObject({
  unlistedPounds: amount(0, 9999),
  items: itemsSchema,
  purse: purseSchema.optional(),
  foundGold: goldSchema.optional(),
  pack: packSchema.nullable(),
});
/** All that someone carries but the kit that is not listed. */
export type Burden = z.infer<typeof burdenSchema>;

/** Each wand counts its own charges, so no two are alike. */
function holdAlike(a: Item['holds'], b: Item['holds']): boolean {
  return a?.spellId === b?.spellId && a?.level === b?.level && (a?.charges ?? b?.charges) === undefined;
}

/** Like things join one line. It refuses what the list cannot hold, so that nothing is lost. */
export function joinItems(items: readonly Item[], added: readonly Item[]): Item[] {
  const joined = [...items];
  for (const item of added) {
    const index = joined.findIndex(
      ({ name, poundsEach, count, holds, goldEach, kind, isFound }) =>
        name === item.name &&
        goldEach === item.goldEach &&
        kind === item.kind &&
        isFound === item.isFound &&
        holdAlike(holds, item.holds) &&
        poundsEach === item.poundsEach &&
        count + item.count <= MOST_OF_AN_ITEM,
    );
    const same = joined[index];
    if (same) joined[index] = { ...same, count: same.count + item.count };
    else joined.push(item);
    if (joined.length > MOST_ITEMS) refuse(`A list holds ${MOST_ITEMS} items, so there is no room for “${item.name}”.`);
  }
  return joined;
}

/** Each wand on a line has the line's charges, so the one that is used needs a line of its own. */
export function hasRoomToUse(items: readonly Item[], { holds, count }: Item): boolean {
  return holds?.charges === undefined || count === 1 || items.length < MOST_ITEMS;
}

/** A wand that leaves its line goes above it, and so is the one that is offered next. */
export function afterUse(items: readonly Item[], used: Item): Item[] {
  const { name, holds, count } = used;
  if (!hasRoomToUse(items, used))
    refuse(`A list holds ${MOST_ITEMS} items, so there is no room for a part-used “${name}”.`);
  const begun = holds?.charges ? [{ ...used, count: 1, holds: { ...holds, charges: holds.charges - 1 } }] : [];
  const untouched = count > 1 ? [{ ...used, count: count - 1 }] : [];
  return items.flatMap((item) => (item === used ? [...begun, ...untouched] : item));
}

/** Someone's own things and coins, without the shared pack. */
export function ownGoods({ items, purse, foundGold }: Pick<Burden, 'items' | 'purse' | 'foundGold'>): Pack {
  return withFoundGold({ items, purse: purse ?? emptyPack().purse }, foundGold ?? 0);
}

export function joinPacks(pack: Pack, added: Pack): Pack {
  const purse = { ...pack.purse };
  for (const coin of idsOf(COINS)) {
    purse[coin] += added.purse[coin];
    if (purse[coin] > MOST_COINS) refuse(`The purse holds at most ${coinsText(coin, MOST_COINS)}.`);
  }
  const joined = { items: joinItems(pack.items, added.items), purse };
  return withFoundGold(joined, (pack.foundGold ?? 0) + (added.foundGold ?? 0));
}

/** To the nearest copper piece. */
export function tidyGold(gold: number): number {
  return Math.round(gold * COINS.gold.coppers) / COINS.gold.coppers;
}

export function purseGold(purse: Purse | undefined): number {
  const coppers = idsOf(COINS).reduce((sum, coin) => sum + (purse?.[coin] ?? 0) * COINS[coin].coppers, 0);
  return coppers / COINS.gold.coppers;
}

export function itemGold(items: readonly Item[]): number {
  return tidyGold(items.reduce((sum, { count, goldEach = 0 }) => sum + count * goldEach, 0));
}

/** No more of it can be treasure than there is. */
export function withFoundGold({ items, purse }: Pack, gold: number): Pack {
  const foundGold = tidyGold(Math.min(gold, purseGold(purse)));
  return { items, purse, ...(foundGold > 0 && { foundGold }) };
}

/** In gold, silver and copper. */
export function goldToPurse(gold: number): Purse {
  const coppers = Math.round(gold * COINS.gold.coppers);
  const [silver, copper] = [Math.floor(coppers / 10) % 10, coppers % 10];
  return { ...emptyPack().purse, gold: Math.floor(coppers / 100), silver, copper };
}

/** "1,200 gp", "5 sp" or "3 gp 2 cp" */
export function goldText(gold: number): string {
  return coinTexts(goldToPurse(gold)).join(' ') || '0 gp';
}

function coinsText(coin: Coin, count: number): string {
  return `${count.toLocaleString('en')} ${COINS[coin].short}`;
}

/** "1,200 gp" and "40 sp" */
export function coinTexts(purse: Pack['purse']): string[] {
  return idsOf(COINS)
    .toReversed()
    .flatMap((coin) => (purse[coin] > 0 ? coinsText(coin, purse[coin]) : []));
}

/** "Torch × 6" */
export function itemText({ name, count }: Pick<Item, 'name' | 'count'>): string {
  return count === 1 ? name : `${name} × ${count}`;
}

/** "50 gp", "50 gp each", or null when it has no worth. */
export function worthText({ goldEach, count }: Item): string | null {
  return goldEach ? `${goldText(goldEach)}${count > 1 ? ' each' : ''}` : null;
}

/** "Garnets (50 gp each) × 3" */
export function valuedText(item: Item): string {
  const worth = worthText(item);
  return itemText(worth ? { ...item, name: `${item.name} (${worth})` } : item);
}

/** "12 charges", "12 charges each", or null when none are counted. */
export function chargesText({ holds, count }: Item): string | null {
  return holds?.charges === undefined ? null : `${counted(holds.charges, 'charge')}${count > 1 ? ' each' : ''}`;
}

/** The 50 of "50 ft of rope" is no count. */
const COUNT_BEFORE = /^(\d{1,3}(?:,\d{3})+|\d+)\s*[x×]?\s+(?!(?:lbs?|ft|foot|feet|yards?)\b)/i;
const COUNT_AFTER = /\s[x×]\s?(\d+)$/i;

/** Reads "Rope", "6 torches", "Torch × 6" or "6 torches 1 lb", where the weight is of each. */
export function readItem(text: string): Item {
  const before = COUNT_BEFORE.exec(text.trim());
  const rest = text.trim().slice(before?.[0].length ?? 0);
  const weight = /(?:^|[\s,])\(?(\d*\.?\d+)\s?lbs?(?: each)?\)?$/i.exec(rest);
  const named = rest.slice(0, weight?.index).trim().replace(/,$/, '');
  const after = COUNT_AFTER.exec(named);
  const count = Number(before?.[1]?.replaceAll(',', '') ?? 1) * Number(after?.[1] ?? 1);
  return { name: named.slice(0, after?.index), count, poundsEach: Number(weight?.[1] ?? 0) };
}
