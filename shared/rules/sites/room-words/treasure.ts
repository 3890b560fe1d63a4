/** Picks what can be carried off out of a room's words, as loot text. */
import { findDice } from '../../../base/dice/printed-dice';
import type { Dwellers } from '../../../model/sites/site';
import { ELSEWHERE, sentencesIn } from './sentences';

const AMOUNT = String.raw`(?:\d{0,3}d\d{1,3}(?:\+\d{1,3})?(?: ?[x×*] ?\d[\d,]{0,8})?|\d{1,3}[-–]\d{1,4}|\d{1,3}(?:,\d{3}){1,3}|\d{1,9})`;
const COIN = String.raw`(?:[csegp]\.?p\b|(?:copper|silver|electrum|gold|platinum)(?: (?:pieces|coins)\b|(?=$|[,.;)]| (?:and|in|each)\b)))`;
const SUM = `${AMOUNT} ?${COIN}`;
const COUNT = `(?:an?|the|his|her|its|two|three|four|five|six|seven|eight|nine|ten|twelve|${AMOUNT})`;
const NOT_OF_A_NAME = String.raw`(?:an?|the|and|or|is|are|holds?|has|have|wears?|contains?|hides?|lies?|in|on|under|with|[csegp]p)\b`;
const WORD = String.raw`(?!${NOT_OF_A_NAME})[\p{L}'’-]+`;
const THING = String.raw`(?:${COUNT} )?(?:${WORD} ){0,3}${WORD}(?: (?:set |inlaid |studded )?with (?:\w+ )?\w+)?`;
const ARMS =
  '(?:(?:long|short|two-handed|battle|hand|war|plate|chain|leather) ?)?(?:sword|dagger|axe|mace|hammer|spear|bow|arrows?|shield|mail|armou?r|staff)';
const LOOT = new RegExp(
  String.raw`(?<![\p{L}\d,'’-])(?:` +
    [
      String.raw`(?<thing>${THING})(?:,? (?:is |are )?(?<each>each )?(?:worth|valued at) (?:about )?| \((?:worth )?)(?<price>${SUM})(?<apiece> each| apiece)?`,
      String.raw`(?<sum>${SUM})(?<of> (?:gem|jewel|ring|pearl|necklace)s?\b| (?:in|of|worth of) (?:gems|jewel\w+))?`,
      String.raw`(?<magic>(?:${COUNT} )?(?:(?:potion|scroll|wand|ring|staff|rod|amulet|cloak)s? of (?!iron|stone|keys|brass|gold|silver|mushrooms|salt|candles|water|fur|oak|wood)${WORD}(?: (?:from \p{L}+|strength|resistance|control|missiles?|light wounds|person|magic))?|${ARMS} \+\d|\+\d ${ARMS})(?! to\b))`,
    ].join('|') +
    ')',
  'giu',
);
const HOLDER = /\b(?:purse|pouch|bag|sack|chest|box|coffer|strongbox|urn|pot)e?s?$/i;
const IS_A_PRICE =
  /\b(?:costs?|pays?|paid|toll|bribed?|offers?|reward|demands?|charges?|sells?|buys?|ransom|fee|owes?|asks?)\b/i;
const MAY_BE_LOOT = /\d|\b(?:potion|scroll|wand|ring|staff|rod|amulet|cloak)s? of/i;
const SUM_EACH = new RegExp(String.raw`(?<=^|[,;] )(${SUM}) each\b`, 'gi');
const SPAN_OF_COINS = new RegExp(String.raw`\d+[-–]\d+(?= ?${COIN})`, 'gi');
const LABELLED = /^(?:treasure|loot|hoard): *(.+?)\.?$/i;

function lootIn(sentence: string, carriers: string | undefined): string[] {
  const labelled = LABELLED.exec(sentence)?.[1];
  if (labelled)
    return /^(?:none|nil|(?:type )?[A-V])$/i.test(labelled)
      ? []
      : [labelled.replace(SUM_EACH, (all, sum) => (carriers ? `${carriers} x ${sum}` : all))];
  if (!MAY_BE_LOOT.test(sentence)) return [];
  return [...sentence.matchAll(LOOT)].flatMap(({ groups = {}, index, 0: all }) => {
    const { thing, each, price, apiece, sum, of = '', magic } = groups;
    const [before, after] = [sentence.slice(0, index), sentence.slice(index + all.length)];
    if (IS_A_PRICE.test(before + (thing ?? '')) || ELSEWHERE.test(after.slice(0, 16))) return [];
    const named = (words: string): string =>
      words.replace(/^(?:the|his|her|its) /i, '').replace(/^An? /, (a) => a.toLowerCase());
    if (thing && HOLDER.test(thing) && !/worth|valued/.test(all)) return price ?? [];
    if (thing) return `${named(thing)} worth ${price}${each || apiece ? ' each' : ''}`;
    if (magic) return named(magic);
    const isEach = /\beach\b[^,;]*$/i.test(before) || /^ (?:each|apiece)/.test(after);
    const holders = /\b(\d+) \p{L}+s,? (?:each )?(?:of|with|hold\w*|contain\w*) $/u.exec(before)?.[1];
    const times = holders && (isEach || before.endsWith('of ')) ? holders : isEach ? carriers : undefined;
    return `${times ? `${times} x ` : ''}${sum}${of}`;
  });
}

export function treasureIn(secret: string, [first]: readonly Dwellers[]): string {
  const carriers = Number(first?.number) > 1 ? first?.number : undefined;
  return sentencesIn(secret)
    .map((sentence) => sentence.replace(/(?<=\d ?)([csegp])\.p\b\.?/gi, '$1p'))
    .flatMap((sentence) => lootIn(sentence, carriers))
    .join('; ')
    .replace(SPAN_OF_COINS, (span) => findDice(span.replace('–', '-'))?.dice ?? span)
    .slice(0, 100_000);
}
