/** A room's treasure, from the key's words to coins and things, and what is taken of them. */
import { type Dice, REFEREE } from '../../base/dice/dice';
import { diceProblem } from '../../base/dice/parse-dice';
import { refuse } from '../../base/refusal';
import { counted as countOf } from '../../base/text/wording';
import { coinTexts, goldText, itemGold, itemText, type Pack, valuedText } from '../../model/party/inventory';
import { readLoot } from '../combat/aftermath/loot';
import { namesIn } from '../tables/names';
import { countedText, Expansion, type Surroundings } from '../tables/roll-table';
import { textToParts } from '../tables/row-text';
import { withTypesLinked } from '../tables/treasure/holdings';

const TIMES = String.raw`(?: ?[x×*] ?\d{1,3}(?:,?\d{3})*(?!\d))?`;
const ROLLED = String.raw`\d{0,3}d(?:\d{1,3}|%)(?:(?:[+-]| [+-] )\d{1,3}(?![\d,]))?`;
/** Dice before a thing count it. Those of "heals 1d6" and "2d4 damage" are part of what it is. */
const COUNTING_DICE = new RegExp(
  String.raw`(?<![\w+-]|\b(?:heals?|cures?|deals?|does|for|lasts?) )(?:${ROLLED}|\(${ROLLED}\)(?= ?[x×*])|\d{1,4}[-–]\d{1,4})${TIMES}` +
    String.raw`(?=[csegp]p\b| \+\d \p{L}| (?!(?:damage|dmg|hp|hit|points?|rounds?|turns?|hours?|days?|to|vs|against|if|when|on|per|of|in|and|or|[x×] ?\d+)\b)\p{L})`,
  'giu',
);

function withDiceRolled(text: string, dice: Dice): string {
  return text.replace(COUNTING_DICE, (written) => {
    const plain = written.replace(/[(), ]/g, '').replace('–', '-');
    if (diceProblem(plain)) refuse(`“${written}” cannot be rolled. Write what it comes to.`);
    // "1d4+1 × 100" is 200 to 500.
    const [counted = plain, times = '1'] = plain.split(/[x×*]/i);
    const { total } = dice.roll({
      kind: 'treasure',
      purpose: 'Treasure',
      roller: REFEREE,
      dice: counted,
      note: written,
    });
    return String(Math.max(0, total) * Number(times));
  });
}

/** With its dice and its `[Tables]` rolled. */
export function rolledTreasure(library: Surroundings, dice: Dice, treasure: string): string {
  // A row's opening dice are read by other rules, so the words are put after a stop.
  const parts = textToParts(`; ${withTypesLinked(library, treasure)}`, namesIn(library), 'no-creatures');
  for (const part of parts) {
    if (part.kind === 'unlinked' && part.to === 'table') refuse(`There is no table called “${part.name}”.`);
  }
  const fragments = new Expansion(library, dice).ofParts({ name: 'the treasure' }, parts);
  return withDiceRolled(countedText(dice, fragments).slice('; '.length), dice);
}

const UNROLLED = /^\(?\d*d[\d%]+(?!\p{L})/iu;

/** Refuses dice that it could not roll, which would otherwise be packed as the name of a thing. */
export function countedTreasure(library: Surroundings, dice: Dice, treasure: string): Pack {
  const { purse, items } = readLoot(rolledTreasure(library, dice, treasure));
  const unrolled = items.find(({ name }) => UNROLLED.test(name));
  if (unrolled) refuse(`Write what “${itemText(unrolled)}” comes to, and of what.`);
  return { purse, items: items.filter(({ count }) => count > 0) };
}

/** Empty when there is nothing in it. */
export function hoardText({ purse, items }: Pack): string {
  return [...coinTexts(purse), ...items.map(valuedText)].join('; ');
}

const MOST_TOLD = 30;

/** For the journal, where a long list is summed up. */
export function toldGoods(goods: Pack): string {
  const rest = goods.items.slice(MOST_TOLD);
  const others = `; ${countOf(rest.length, 'other thing')} worth ${goldText(itemGold(rest))}`;
  return hoardText({ ...goods, items: goods.items.slice(0, MOST_TOLD) }) + (rest.length > 0 ? others : '');
}
