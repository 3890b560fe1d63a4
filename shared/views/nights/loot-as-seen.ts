/**
 * Loot as it looks to those who pick it up. The referee's words for it may hold its powers, its curse or its true worth,
 * so only words from the lists below are ever passed on.
 */

import { idsOf } from '../../base/fields';
import { orRefusal } from '../../base/refusal';
import { capitalised, listed } from '../../base/text/wording';
import { COINS, coinTexts, emptyPack } from '../../model/party/inventory';
import { readLoot } from '../../rules/combat/aftermath/loot';

const wordsIn = (text: string): string[] => text.trim().split(/\s+/);

/** The kind of a stone takes a jeweller to tell, and that of a drink takes a taste. */
const LOOKS_LIKE: Record<string, string[]> = {
  gem: wordsIn(`gem gemstone jewel agate amber amethyst aquamarine bloodstone carnelian diamond emerald garnet jasper
    malachite moonstone onyx opal quartz ruby sapphire topaz turquoise`),
  potion: wordsIn('potion philtre elixir antidote draught poison'),
  'piece of jewellery': wordsIn('jewellery jewelry'),
};

const THINGS =
  wordsIn(`amulet anklet armband armour armor arrow axe badge bag barrel bead bell belt bolt book boot bottle bow
  bowl box bracelet bracer brooch buckle candle candlestick cap carpet cask casket censer chain chalice chest circlet clasp
  cloak cloth club coffer collar comb cope coronet crossbow crown cup dagger dart diadem dish drum earring figurine flail
  flask flute fur gauntlet glove goblet halberd hammer harp hat helm helmet horn idol ingot jar javelin key knife lamp lance
  lantern letter locket mace mail map mask medallion mirror necklace oil pearl pelt pendant pin plate pot pouch purse quiver
  ration ring robe rod rope rug sack sceptre scimitar scroll seal shield silk sling spear spoon staff statue statuette sword
  tapestry tiara tome torc torch tusk urn vase vial wand warhammer`);

/** What anyone can see of a thing. */
const QUALITIES =
  wordsIn(`amber battle bone brass bronze chain copper crystal electrum glass gold golden iron ivory jade jet
  leather long plate platinum short silk silver tin two-handed war wooden`);

const NOUNS = new Map([
  ...THINGS.map((noun) => [noun, noun] as const),
  ...Object.entries(LOOKS_LIKE).flatMap(([look, nouns]) => nouns.map((noun) => [noun, look] as const)),
]);

const MEASURE = /^(?:pair|set|suit|string|piece|lump|bolt) of /;
const AFTER_THE_NOUN =
  / ?[,:(+−]| [-–—\d]| (?:of|with|set|in|on|from|for|and|or|that|which|whose|against|vs|the|worth|bearing|cursed)\b/;
/** How those are counted that cannot be counted by themselves. */
const COUNTED_AS: [RegExp, string][] = [
  [/.*(?:boot|bracer|gauntlet|glove)$/, 'pair of $&s'],
  [/.*bead$/, 'string of $&s'],
  [/.*(?:armou?r|mail)$/, 'suit of $&'],
  [/.*(?:cloth|silk)$/, 'length of $&'],
  [/^oil$/, 'flask of oil'],
];

const singularsOf = (word: string): string[] => [
  word,
  word.replace(/s$/, ''),
  word.replace(/es$/, ''),
  word.replace(/ies$/, 'y'),
  word.replace(/ves$/, 'fe'),
];

/** "silver ring" of "Cursed silver ring of weakness". Null for a thing that is not known by sight. */
function lookOf(name: string): string | null {
  const [head = ''] = name.toLowerCase().replace(MEASURE, '').split(AFTER_THE_NOUN);
  const words = wordsIn(head);
  const last = words.pop() ?? '';
  const [noun] = singularsOf(last).flatMap((word) => NOUNS.get(word) ?? []);
  if (!noun) return null;
  const look = [...words.filter((word) => QUALITIES.includes(word)), noun].join(' ');
  const counting = COUNTED_AS.find(([pattern]) => pattern.test(look));
  return counting ? look.replace(...counting) : look;
}

/** "an axe", "3 torches" or "2 pairs of boots" */
function numbered(look: string, count: number): string {
  if (count === 1) return `${/^[aeiou]/.test(look) ? 'an' : 'a'} ${look}`;
  const [head = '', ...rest] = look.split(' of ');
  const heads = `${head
    .replace(/(?<=ch|sh|x)$/, 'e')
    .replace(/fe$/, 've')
    .replace(/y(?<!ey)$/, 'ie')}s`;
  return `${count.toLocaleString('en')} ${[heads, ...rest].join(' of ')}`;
}

/** A line for all the coins, and one for all the things. */
export function lootAsSeen(texts: readonly string[]): string[] {
  const { purse } = emptyPack();
  const counts = new Map<string, number>();
  let hasOthers = false;
  for (const text of texts) {
    const found = orRefusal(() => readLoot(text));
    if (typeof found === 'string') {
      hasOthers = true;
      continue;
    }
    for (const coin of idsOf(COINS)) purse[coin] += found.purse[coin];
    for (const { name, count } of found.items) {
      const look = lookOf(name);
      if (look) counts.set(look, (counts.get(look) ?? 0) + count);
      else hasOthers = true;
    }
  }
  const things = [...counts].map(([look, count]) => numbered(look, count));
  return [
    listed(coinTexts(purse)),
    listed([...things, ...(hasOthers ? [things.length > 0 ? 'more besides' : 'odds and ends'] : [])]),
  ]
    .filter(Boolean)
    .map((line) => `${capitalised(line)}.`);
}
