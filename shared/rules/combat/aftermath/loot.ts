/** Reads loot, as people and treasure tables write it, into coins and items. */

import { idsOf } from '../../../base/fields';
import { refuse } from '../../../base/refusal';
import { capitalised } from '../../../base/text/wording';
import { appraised, readPricedItem } from '../../../model/goods/appraise';
import { COINS, type Coin, emptyPack, itemSchema, type Pack } from '../../../model/party/inventory';

const NUMBER_WORDS =
  'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS_WORDS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const MULTIPLES: Record<string, number> = { dozen: 12, hundred: 100, thousand: 1000, million: 1_000_000 };

const NUMBER_WORD = `(?:${[...NUMBER_WORDS, ...TENS_WORDS, ...idsOf(MULTIPLES)].join('|')})\\b`;
const SPELT = `(?:an? )?${NUMBER_WORD}(?:(?:(?<=hundred|thousand) and |[ -])${NUMBER_WORD}){0,5}`;
const AMOUNT = String.raw`(?:\d{1,3}(?:\.\d{1,2})? (?:${idsOf(MULTIPLES).join('|')})\b|\d{1,3}(?:[,. ]\d{3}){1,3}|\d{1,12}(?:\.\d{1,2})?k?|${SPELT})`;
const METAL = '(?:copper|silver|electrum|gold|plat(?:inum)?)';
const COIN = String.raw`(?:(?:pieces?|coins?) of ${METAL}|${METAL}s?(?: (?:pieces?|coins?|pcs?))?|[csegp]\.?ps?|[csg])\b\.?`;
const SUM = String.raw`(?:(\d{1,6}) ?[x×*] ?)?(${AMOUNT}|an? ) ?(${COIN})(?: ?[x×*] ?(\d{1,6})\b)?`;
const SUMS = `(?:${SUM} ?(?:/ ?)?){1,5}`;

const HOLDER = '(?:purse|pouch|bag|saddlebag|sack|pack|belt|boot|chest|box|coffer|strongbox|jar|urn|pot)(?:e?s)?';
const PREPOSITION =
  '(?:with|without|in|into|inside|on|of|for|from|to|by|at|under|among|around|about|behind|beneath|like|as)';
const PARTICIPLE = `(?:[a-z]{2,}ed|[a-z]{3,}less|made|cut|set(?! of)|bound|sewn|woven|worn|hidden|written|broken|stolen|full)`;

function pattern(source: string, flags = ''): RegExp {
  return new RegExp(source, `i${flags}`);
}

/** "40 gold", "2 x 50 gp", "another 12 sp in a sock". In "50 gp in gems", the sum is a price. */
const MONEY = pattern(
  `^(?:(?:about|another|also|some|plus|found|coins?|cash|loot|treasure|[a-z ]{2,40} (?:has|have|had|carry|carrie[sd])):? |~ ?)?(?<sums>${SUMS})` +
    `(?<place>(?:in |of )?(?:loose )?(?:coins?|cash|change|all|total)|\\(.*\\)|(?:${PARTICIPLE} )?(?:${PREPOSITION} (?:an?|the|his|her|its|their)|on|from|under|inside) .*|in (?:\\w+ )?(?:${HOLDER}|pockets?))?$`,
);
/** "Gold: 40" */
const MONEY_BACKWARDS = pattern(`^(${COIN}):? ?(${AMOUNT})$`);
const DICE_OF_MONEY = pattern(String.raw`^\d*d\d+[\d x×*+,-]*${COIN}$`);
const SUMS_IN_BRACKETS = pattern(`^\\((${SUMS})\\)$`);
const MONEY_EACH = pattern(`^${SUMS}(?:each|apiece)(?: ?\\(?[x×] ?\\d+\\)?)?$`);
/** After a sum, these begin the next thing: "10 gp - a ring", "120 gp 2 gems", "60 gp in a chest with a ruby". */
const AFTER_MONEY = / [-–—/|] |(?<=[csegp]p) (?=\d+ )| with (?=an? |\d)/gi;
/** "a purse with 12 gp", "3 bags of 100 gp each", "a torn pack with a glass eye" */
const HOLDING = pattern(
  `^(?<holder>(?:(?! ${PREPOSITION} ).)*?\\b${HOLDER})(?<link>:| of| with| holding| containing| full of) (?<held>.+?)(?<each> each| apiece| in each)?$`,
);
/** One sum in brackets after a chest may be its price, but several are what it holds. */
const HOLDER_WITH_SUMS = pattern(`^(?<holder>.*\\b${HOLDER}) \\((?<sums>[^()]+)\\)$`);
/** A chest "with a broken lock" holds nothing, but a bag is seldom described so. */
const SOFT_HOLDER = /(purse|pouch|bag|sack|pack)(e?s)?$/i;

const BEGINS_A_THING = pattern(String.raw`^(?:(?:an?|the|some|half|another)\b|\d|${NUMBER_WORD})`);
/** Words that go on about the thing before them, or say where the next one lies. */
const DESCRIBES = pattern(
  `^(?:(?:${PREPOSITION}|worth|valued?|each|which|that|whose|but|so|its|only|still|mostly|slightly|very|not|now|once|all|both|probably|perhaps|bearing|containing|holding|reading|showing|weighing)(?: |$)` +
    `|${PARTICIPLE}(?: (?:${PREPOSITION}|small|up|shut|and)\\b| ["“]|$)` +
    String.raw`|[\d.]+ ?(?:lbs?|ft|feet|yards|charges|doses|uses|['’])\.?(?: each| left)?$|[+−-]\d+(?:$| vs| against)|[\d,]+ ?[csegp]p (?:value|worth)$` +
    String.raw`|(?:\d+|${NUMBER_WORD}) \w+ (?:long|short|wide|high|tall|across|old|missing)$)`,
);
const PLACE = `(?:still |${PARTICIPLE} )?(?:in|into|inside|on|under|among|behind|beneath) `;
/** "Among the droppings", "sewn into a hem": it says where, and names nothing to take. */
const WHERE = pattern(`^${PLACE}(?:an? )?(?:(?! an? )\\D)+$`);
/** "Nothing but 3 cp", "In the chest: a crown" */
const LEAD_IN = pattern(String.raw`^(?:nothing (?:but|except) (?=an? |\d|${NUMBER_WORD})|${PLACE}[^:\d]+: ?)`);
const NO_LOOT = /^(nothing\b|none$|no (loot|treasure|coins?|money)\b)/i;

/** Brackets and quotations are matched whole, so that nothing inside them parts the text. */
const PARTINGS =
  /\([^()]{0,300}\)|"[^"]{0,300}"|“[^”]{0,300}”|\b[csegp]\.p\b|\b(?:ft|st|no|mrs?|dr|vs)\.|^ ?\d+\. (?=\S)|(?:hundred|thousand) and |\d(?:,\d{3})+(?!\d)|(?<stop>[;\n]|[.!](?=[ ;\n]))|(?<joint>,? (?:and|&|\+|plus)(?:, ?| )|,)/gim;

const PRICE = String.raw`\d{1,3}(?:,?\d{3}){0,3} ?[csegp]p`;
const BARE_PRICE = String.raw`\d{1,3}(?:,?\d{3}){0,3}(?: ?[csegp]p)?`;
const PRICES = `(?:${BARE_PRICE}(?:,? and |, )){1,50}${PRICE}`;
/** "3 gems (10 gp, 50 gp, 100 gp)", "3 gems worth 10, 50 and 100 gp" */
const SEVERAL_PRICED = pattern(
  String.raw`\b(\d{1,2}|${NUMBER_WORD}) ((?:[a-z’'-]+ ){0,3}?[a-z]+)(?: \((?:worth )?(${PRICES})\)|(?::|,? worth) (${PRICES})\b)`,
  'g',
);
/** "gems (3 × 50 gp)" */
const COUNTED_PRICE = pattern(String.raw`(?<=^|[;,] )([a-z][a-z ]{0,40}s) \((\d{1,4}) ?[x×] ?(${PRICE})\)`, 'gm');
/** A price that is still in a name after it has been read. */
const UNREAD_PRICE = /(?:\b(?:worth|valued at) |\()-?\d[\d,.dkx×*+ –-]{0,30}[csegp]p\b/i;
const IS_HOLDER = pattern(`\\b${HOLDER}$`);

/** Things with a price each become a thing for each price, or their prices would be taken for coins. */
function withPricesApart(loot: string): string {
  return loot
    .replace(COUNTED_PRICE, (whole, name, count, price) =>
      IS_HOLDER.test(name) ? whole : `${count} ${name} (${price} each)`,
    )
    .replace(SEVERAL_PRICED, (whole, count: string, name: string, bracketed?: string, listed?: string) => {
      const prices = (bracketed ?? listed ?? '').split(/,? and |, /i);
      // In "2 gems worth 150 gp, 20 sp" the silver is coin.
      const isOneMetal = new Set(listed?.toLowerCase().match(/[csegp]p/g)).size <= 1;
      if (prices.length !== amountOf(count) || !isOneMetal || IS_HOLDER.test(name) || isMoney(`1 ${name}`))
        return whole;
      const [one, coin] = [
        name.replace(/ies$/, 'y').replace(/(?<=ch|sh|z|x)es$|(?<!s)s$/, ''),
        prices.at(-1)?.slice(-2),
      ];
      return prices.map((price) => `1 ${one} (${/\d$/.test(price) ? `${price} ${coin}` : price})`).join('; ');
    });
}

const LONGEST_PHRASE = 1000;

interface Phrase {
  /** What joins it to the phrase before, such as ", " or " and ". Empty after a full stop or a semicolon. */
  joint: string;
  words: string;
}

function partedAfterMoney({ joint, words }: Phrase): Phrase[] {
  for (const { 0: parting, index } of words.matchAll(AFTER_MONEY)) {
    const [money, rest] = [words.slice(0, index), words.slice(index + parting.length)];
    if (isMoney(money)) return [{ joint, words: money }, ...partedAfterMoney({ joint: '', words: rest })];
  }
  return [{ joint, words }];
}

function phrasesOf(loot: string): Phrase[] {
  const text = `${loot.replace(/[^\S\n]+/g, ' ')};`;
  const phrases: Phrase[] = [];
  let [from, joint] = [0, ''];
  for (const { 0: parting, index, groups } of text.matchAll(PARTINGS)) {
    if (!groups?.stop && !groups?.joint) continue;
    const words = text
      .slice(from, index)
      .trim()
      .replace(/^(?:[-*•]|\d+\.|and) /i, '')
      .replace(LEAD_IN, '')
      .replace(SUMS_IN_BRACKETS, '$1');
    if (words.length > LONGEST_PHRASE) refuse(`“${words.slice(0, 40)}…” is too long for one thing.`);
    if (words) phrases.push(...partedAfterMoney({ joint, words }));
    [from, joint] = [index + parting.length, groups.stop ? '' : `${parting.trimEnd()} `];
  }
  return phrases;
}

function amountOf(text: string): number {
  if (/^\d{1,3}([,. ]\d{3})+$/.test(text)) return Number(text.replace(/\D/g, ''));
  const multiple = /k$/i.test(text) ? 1000 : MULTIPLES[text.toLowerCase().split(' ')[1] ?? ''];
  if (/^\d/.test(text)) return multiple ? Math.round(Number.parseFloat(text) * multiple) : Number(text);
  let [thousands, rest] = [0, 0];
  for (const word of text.toLowerCase().split(/[ -]/)) {
    const times = MULTIPLES[word] ?? 0;
    if (times >= 1000) [thousands, rest] = [thousands + (rest || 1) * times, 0];
    else if (times) rest = (rest || 1) * times;
    else rest += TENS_WORDS.includes(word) ? 20 + 10 * TENS_WORDS.indexOf(word) : NUMBER_WORDS.indexOf(word) + 1;
  }
  return thousands + rest || 1;
}

function coinOf(text: string): Coin {
  const initial = text.toLowerCase().replace(/^\w+ of /, '')[0];
  return idsOf(COINS).find((coin) => coin[0] === initial) ?? 'gold';
}

function isMoney(words: string): boolean {
  return MONEY.test(words) || MONEY_BACKWARDS.test(words) || DICE_OF_MONEY.test(words);
}

function addMoney({ purse }: Pack, words: string, times: number): void {
  if (DICE_OF_MONEY.test(words)) refuse(`Roll “${words}”, and write what it comes to.`);
  const sums = MONEY.exec(words)?.groups?.sums ?? words.replace(MONEY_BACKWARDS, '$2 $1');
  for (const [sum, before = '1', amount = '', coin = '', after = '1'] of sums.matchAll(pattern(SUM, 'g'))) {
    const coins = amountOf(amount) * Number(before) * Number(after) * times;
    if (!Number.isInteger(coins)) refuse(`“${sum}” is not a whole number of coins.`);
    purse[coinOf(coin)] += coins;
  }
}

/** Returns how many there are. */
function addItem({ items }: Pack, words: string): number {
  if (/^[\d,.]+$/.test(words)) refuse(`Say what there are ${words} of.`);
  const counted = words.replace(pattern(`^${SPELT}(?= )`), (spelt) => String(amountOf(spelt)));
  const read = appraised(readPricedItem(counted.replace(/^an? /i, '1 ')));
  const item = { ...read, name: capitalised(read.name) };
  if (item.kind !== 'magic' && UNREAD_PRICE.test(item.name))
    refuse(`The worth of “${words.slice(0, 60)}” cannot be read. Give one price, as in “worth 50 gp”.`);
  const problem = itemSchema.safeParse(item).error?.issues[0];
  if (problem) refuse(`“${words.slice(0, 40)}${words.length > 40 ? '…' : ''}” cannot be packed. ${problem.message}`);
  items.push(item);
  return item.count;
}

/** "A purse (12 gp)" is a purse of 12 gp. */
function unbracketed(words: string): string {
  const { holder = '', sums = '' } = HOLDER_WITH_SUMS.exec(words)?.groups ?? {};
  const joined = sums.replace(/(?<=\D), ?| and /g, ' ');
  const isCoin = isMoney(joined) || MONEY_EACH.test(joined);
  return isCoin && (SOFT_HOLDER.test(holder) || joined !== sums) ? `${holder} of ${joined}` : words;
}

/** A holder and what is in it, where the words are of that kind. */
function unpacked(words: string): { holder: string; held: string; isInEach: boolean } | null {
  const { holder, link = '', held, each } = HOLDING.exec(unbracketed(words))?.groups ?? {};
  if (!holder || !held) return null;
  const holdsThings = link === ' with' ? SOFT_HOLDER.test(holder) : !link.endsWith('of');
  if (!isMoney(held) && (each || !holdsThings || !BEGINS_A_THING.test(held))) return null;
  // "3 bags of 100 gp" are 100 in each, and "3 bags with 100 gp" are 100 in all.
  return { holder, held, isInEach: Boolean(each) || link === ' of' };
}

/** The words for each sum and each thing, with whatever describes it. */
function thingsIn(loot: string): string[] {
  const things: string[] = [];
  let isOpen = false;
  for (const { joint, words } of phrasesOf(loot)) {
    const describes = !isMoney(words) && (DESCRIBES.test(words) || MONEY_EACH.test(words));
    const isPaired = /^ (and|&) $/i.test(joint) && !BEGINS_A_THING.test(words) && !isMoney(words);
    const isAside = /and, $/i.test(joint);
    if (isOpen && joint && !isAside && (describes || isPaired)) {
      things.push(`${things.pop()}${joint}${words}`);
    } else {
      things.push(words);
      isOpen = !isMoney(unpacked(words)?.held ?? words) && !describes;
    }
  }
  return things;
}

/** Refuses what it cannot count, so that nothing is made or lost by a guess. */
export function readLoot(loot: string): Pack {
  const found = emptyPack();
  for (const words of thingsIn(withPricesApart(loot))) {
    if (NO_LOOT.test(words) || WHERE.test(words)) continue;
    if (MONEY_EACH.test(words)) refuse(`Say how many have “${words}”, as in “4 x 10 gp”.`);
    const inside = isMoney(words) ? null : unpacked(words);
    const holders = inside ? addItem(found, inside.holder) : 1;
    const rest = inside?.held ?? words;
    if (isMoney(rest)) addMoney(found, rest, inside?.isInEach ? holders : 1);
    else addItem(found, rest);
  }
  return found;
}
