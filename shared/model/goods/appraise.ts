/** What the words for a thing say of its worth, its weight and its kind. */
import { idsOf } from '../../base/fields';
import { ARMOUR_NAMES, KIT_POUNDS, SHIELD_NAMES, WEAPON_NAMES } from '../party/equipment';
import { COINS, type Item, readItem, tidyGold } from '../party/inventory';

const SUM = String.raw`(?<amount>\d{1,3}(?:,\d{3}){1,3}|\d{1,10}(?:\.\d{1,2})?) ?(?<coin>[csegp]p|(?:copper|silver|electrum|gold|platinum)(?: pieces?)?)\b`;
const WORTH = '(?<worth>(?:each )?(?:worth|valued at|value:?) (?:about |perhaps |some )?)';
const PER = '(?: (?:value|worth))?(?<per> each| apiece| in all| total| together| the lot)?';

const PRICE_ALONE = new RegExp(`^${WORTH}?${SUM}${PER}$`, 'i');
const PRICE_WITHIN = new RegExp(`,? ${WORTH}${SUM}${PER}`, 'i');
/** The sum in "a bill for 50 gp" or "a note promising 50 gp" is no price. */
const PRICE_LAST = new RegExp(
  String.raw`(?<! (?:for|of|to|with|and|\w{2,}(?<!r)ing))(?:,| [-–—@]| at)? ${SUM}${PER}$`,
  'i',
);
/** In "50 gold rings" the metal is no coin. */
const PRICE_FIRST = new RegExp(String.raw`^(?=[\d,.]+ ?[csegp]p\b)${SUM} (?<per>in |worth of |of )?`, 'i');
const WEIGHT_ALONE = /^(\d*\.?\d+) ?lbs?(?: each)?$/i;

const MAGIC =
  /\b(?:potions?|philtres?|elixirs?|wands?|scrolls?(?! cases?)|magic(?:al)?|enchanted|(?:staff|rod|ring)s? of (?!\w*(?:gold|silver|electrum|platinum|copper|bronze|brass|iron|ivory|bone|jade|oak|office|keys)\b)(?:protection|invisibility|regeneration|healing|striking|wishes|fire|spell|water|cancellation))\b|\+\d/i;

/** Pounds for each. As in the Basic rules, a gem or a scroll weighs as one coin, and a jewel or a potion as ten. */
const USUAL_POUNDS: [string, number][] = [
  ['gem|gemstone|jewel|agate|amber|amethyst|diamond|emerald|garnet|jade|jasper|onyx|opal|pearl|quartz', 0.1],
  ['ruby|rubie|sapphire|topaz|turquoise|scroll|ring|earring', 0.1],
  ['jewel(?:le)?ry|necklace|bracelet|armband|brooch|torc|chain|pendant|amulet|circlet|crown|tiara', 1],
  ['potion|philtre|elixir|wand|cup|goblet|chalice', 1],
  ['rod|sceptre|candlestick|plate|bowl|casket|book|tome', 2],
  ['statuette|figurine|idol|fur|pelt|silk|tusk|ingot', 5],
  ['rug|carpet|tapestry|tapestrie', 20],
  ['statue', 100],
];
const WEIGHED = USUAL_POUNDS.map(([nouns, pounds]) => ({ last: new RegExp(`\\b(?:${nouns})(?:e?s)?$`), pounds }));
const OTHER_VALUABLE_POUNDS = 1;
const IN_BULK = /\b(?:sack|cask|keg|barrel|bale|bolt|crate)s?$/;
const BULK_POUNDS = 20;

const KIT_NAMES = { ...ARMOUR_NAMES, ...SHIELD_NAMES, ...WEAPON_NAMES };

/** Up to its noun: "silver necklace" of "Silver necklace with pearls". */
function headOf(name: string): string {
  return name.toLowerCase().split(/ ?[,(+]| (?:of|with|set|in|on|from|and|bearing) /)[0] ?? '';
}

/** Arms and armour, at the book's weight. The longest name wins, so that a short sword is not any sword. */
function kitPounds(head: string): number | undefined {
  const named = ` ${head.replace(/s$| armour$/, '')}`;
  const [kitId] = idsOf(KIT_POUNDS)
    .filter((id) => named.endsWith(` ${KIT_NAMES[id].toLowerCase()}`))
    .sort((a, b) => KIT_NAMES[b].length - KIT_NAMES[a].length);
  const id = kitId ?? (named.endsWith(' sword') ? 'long-sword' : undefined);
  return id && KIT_POUNDS[id].advanced;
}

function withPrice(item: Item, { amount = '', coin = '', worth = '', per = '' }: Record<string, string>): Item {
  const metal = idsOf(COINS).find((each) => each[0] === coin[0]?.toLowerCase()) ?? 'gold';
  const gold = tidyGold((Number(amount.replaceAll(',', '')) * COINS[metal].coppers) / COINS.gold.coppers);
  // Ruling: "3 gems (50 gp)" are 50 each, and "3 gems worth 150 gp" are 150 in all.
  const isEach = /each|apiece/i.test(worth + per) || (worth === '' && per === '');
  if (isEach || item.count <= 1) return { ...item, goldEach: gold };
  const goldEach = tidyGold(gold / item.count);
  if (tidyGold(goldEach * item.count) === gold) return { ...item, goldEach };
  // A sum that does not divide stays one lot, so that not a copper is lost.
  return { name: `${item.count} ${item.name}`, count: 1, poundsEach: item.poundsEach * item.count, goldEach: gold };
}

/** As `readItem`, and also a price, and in brackets any of "300 gp", "2 lb" and "magic", which all leave the name. */
export function readPricedItem(text: string): Item {
  const notes: { price?: Record<string, string> | undefined; poundsEach?: number; kind?: 'magic' } = {};
  const words = text.replace(/ ?\(([^()]*)\)/g, (whole, inside: string) => {
    const parts = inside.split(/[,;] /);
    const others = parts.filter((part) => {
      const [price, weight] = [PRICE_ALONE.exec(part), WEIGHT_ALONE.exec(part)];
      if (price && !notes.price) notes.price = price.groups;
      else if (weight) notes.poundsEach = Number(weight[1]);
      else if (/^magic(al)?$/i.test(part)) notes.kind = 'magic';
      else return true;
      return false;
    });
    if (others.length === parts.length) return whole;
    return others.length > 0 ? ` (${others.join(', ')})` : '';
  });
  // The 50 of "50 gp gem" is no count.
  const read = readItem(PRICE_FIRST.test(words) ? `1 ${words}` : words);
  const { price, ...noted } = notes;
  const item = { ...read, ...noted };
  if (price) return withPrice(item, price);
  const found = PRICE_WITHIN.exec(item.name) ?? PRICE_FIRST.exec(item.name) ?? PRICE_LAST.exec(item.name);
  return found?.groups ? withPrice({ ...item, name: item.name.replace(found[0], '') }, found.groups) : item;
}

/** Gives loot its kind and, if it has none, the weight that such a thing usually has. */
export function appraised(item: Item): Item {
  const head = headOf(item.name);
  const asKit = kitPounds(head);
  const isValuable = item.goldEach !== undefined && asKit === undefined;
  const kind = item.kind ?? (MAGIC.test(item.name) ? 'magic' : isValuable ? 'valuable' : undefined);
  const usual = asKit ?? WEIGHED.find(({ last }) => last.test(head))?.pounds;
  const otherwise = IN_BULK.test(head) ? BULK_POUNDS : OTHER_VALUABLE_POUNDS;
  const poundsEach = item.poundsEach || (usual ?? (kind ? otherwise : 0));
  return { ...item, poundsEach, ...(kind && { kind }) };
}
