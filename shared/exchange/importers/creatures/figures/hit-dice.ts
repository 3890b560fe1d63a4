import { diceRange } from '../../../../base/dice/expression';
import { parseDice } from '../../../../base/dice/parse-dice';
import { findAmount } from '../../../../base/dice/printed-dice';
import { hitDiceText, readHitDice } from '../../../../model/bestiary/creature';
import type { HitDice } from '../../../../model/powers/vocabulary';
import { quoted } from '../../reading';
import type { Fields, Remark } from '../stat-block';

export interface ReadHitDice {
  hitDice: HitDice;
  printed: string;
}

const AVERAGE_DIE = 4.5;

/** The hit dice whose average comes nearest to these hit points. */
function fromHitPoints(text: string): HitDice | null {
  // In "2x5", two creatures have 5 each.
  const amount = findAmount(text.replace(/^\d+ ?[x×] ?/, '').replace(/ ?\(.*/, ''));
  if (!amount) return null;
  const { min, max } = diceRange(parseDice(amount.dice));
  const average = (min + max) / 2;
  if (average < 1) return null;
  if (average <= 3.5) return { count: Math.round(average * 2 - 1) / 8, bonus: 0 };
  return { count: Math.min(100, Math.round(average / AVERAGE_DIE)), bonus: 0 };
}

/** `isExact` is false where the text says more than hit dice can hold. */
function readPrinted(text: string): { hitDice: HitDice | null; isExact: boolean } {
  if (/^[\dd+-]+ ?(?:hp|hit points?)\b/i.test(text)) return { hitDice: fromHitPoints(text), isExact: false };
  const [whole = '', count = '', sides = '8', bonus = ''] =
    /^(1\/\d+(?![\d/])|3\/4(?![\d/])|\d*\.\d+|\d+|[¼-¾⅐-⅞])(?:d(\d+))?([+-]\d+(?!\d|d\d|-\d))?/i.exec(text) ?? [];
  if (count === '1' && Number(sides) < 8) return { hitDice: fromHitPoints(whole), isExact: false };
  // "1-1" is a die less a point, but a rising pair such as "3-8" is a span.
  const isSpan = sides === '8' && -Number(bonus) > Number(count) && !/d/i.test(whole);
  const hitDice = readHitDice(count.replace(/^\./, '0.') + (isSpan ? '' : bonus));
  return { hitDice, isExact: whole === text && sides === '8' && !isSpan };
}

export function readBlockHitDice({ hitDice: given = '', hitPoints = '' }: Fields, remark: Remark): ReadHitDice {
  const printed = given
    .replace(/\\?\bhalf\b/i, '1/2')
    .replace(/\*| ?\([^()]*\b(?:hp|hit points?)\b[^()]*\)| ?\(\d+ ?hp\)| ?HD$/gi, '')
    .replace(/ ?([+/-]) ?/g, '$1')
    .replace(/^(\d+),(\d{1,3})$/, '$1.$2')
    .replace(/^(\d+)\.0+$/, '$1')
    .replace(/^\+/, '')
    .trim();
  const { hitDice, isExact } = readPrinted(printed);
  if (hitDice) {
    if (!isExact) remark('assumed', `hit dice ${quoted(printed)} were taken as ${hitDiceText(hitDice)}.`);
    return { hitDice, printed };
  }
  const fromPoints = fromHitPoints(hitPoints);
  const assumed = fromPoints ?? { count: 1, bonus: 0 };
  const cause = printed ? `hit dice ${quoted(printed)} cannot be read` : 'no hit dice are given';
  remark('assumed', `${cause}, so they are ${hitDiceText(assumed)}${fromPoints ? ', from the hit points' : ''}.`);
  return { hitDice: assumed, printed };
}
