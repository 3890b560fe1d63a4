/** What a pair of brackets means when it holds only words. */

import { diceRange } from '../../../base/dice/expression';
import { diceProblem, dieOf, parseDice } from '../../../base/dice/parse-dice';
import type { ImportNote } from '../../../play/importing/import-note';
import { escapeRowText } from '../../../rules/tables/row-text';
import type { SourceTables } from './read-lines';

/** The most options that a choice is given in order to stand for something else. */
export const MOST_OUTCOMES = 100;

const DICE = /^(\d+)d(\d+)(?:x(\d+))?([+-]\d+)?(?:>=(-?\d+))?(?:<=(-?\d+))?$/;

interface DiceForm {
  /** Null when a least or greatest result changes the odds, which our dice cannot say. */
  dice: string | null;
  /** One total for each way the dice can fall, or null when there are too many. */
  outcomes(): string[] | null;
}

function everyTotal(count: number, sides: number): number[] {
  if (count === 0) return [0];
  return everyTotal(count - 1, sides).flatMap((sum) => Array.from({ length: sides }, (_, face) => sum + face + 1));
}

/** Reads "2d6x10+5>=30<=100". */
export function readDiceForm(text: string): DiceForm | null {
  const match = DICE.exec(text);
  if (!match) return null;
  const [, countText, sidesText, factor, bonus = '', least = -Infinity, most = Infinity] = match;
  const [count, sides] = [Number(countText), Number(sidesText)];
  const isReadAsDigits = count === 1 && dieOf(sides).includes('k');
  const dice = `${isReadAsDigits ? dieOf(sides) : `${count}d${sides}`}${factor ? `x${factor}` : ''}${bonus}`;
  if (diceProblem(dice) !== null) return null;
  const { min, max } = diceRange(parseDice(dice));
  const result = (total: number): string =>
    String(Math.min(Number(most), Math.max(Number(least), total * Number(factor ?? 1) + Number(bonus))));
  return {
    dice: min >= Number(least) && max <= Number(most) ? dice : null,
    outcomes: () => (Math.max(2, sides) ** count > MOST_OUTCOMES ? null : everyTotal(count, sides).map(result)),
  };
}

export interface Converted {
  text: string;
  /** Follows the form as it was written. Absent when the conversion is exact. */
  caveat?: { kind: ImportNote['kind']; words: string };
}

const LONGEST_FORM = 300;
const REMEMBERED = 'is a plain roll here, and its result is not remembered';
const OWN_CASE = 'is a plain roll here, and its capitals are not changed';
const MAY_REPEAT = 'is a plain roll here, so it may repeat an earlier one';

/** Forms that come close to a plain roll on what follows the word. */
const NEAR_ROLLS = new Map([
  ['same', 'is a fresh roll here, so it may differ from the earlier one'],
  ['with', MAY_REPEAT],
  ['and', MAY_REPEAT],
  ['here', REMEMBERED],
  ['global', REMEMBERED],
  ['capitalize', OWN_CASE],
  ['titlecase', OWN_CASE],
  ['highlightcase', OWN_CASE],
]);
const NEEDS_MEMORY_OR_MAP =
  /^(?:(?:save|store|quote|nearby|closest|other|later|append|normalize-elvish|names for) |adjacent hex$)/;

/** Sums of numbers and dice. "0+" keeps "5-3" from being read as a span. */
export function arithmeticText(sum: string): string | null {
  if (!/^[\d+*() dxkh-]+$/.test(sum) || diceProblem(`0+(${sum})`) !== null) return null;
  const { groups, constant } = parseDice(`0+(${sum})`);
  return groups.length > 0 ? `[${sum}]` : String(constant);
}

function exactText(form: string, tables: SourceTables): string | null {
  const dice = readDiceForm(form);
  if (dice?.dice) return `[${dice.dice}]`;
  const outcomes = dice?.outcomes();
  if (outcomes) return outcomes.length > 1 ? `[${outcomes.join('|')}]` : outcomes.join('');
  if (/^[\d+*() -]+$/.test(form)) return arithmeticText(form);
  return tables.has(form) ? `[${escapeRowText(form)}]` : null;
}

function nearRoll(form: string, tables: SourceTables): Converted | null {
  const [, word = '', rest = ''] = /^(\S+) (.+)$/s.exec(form) ?? [];
  const words = NEAR_ROLLS.get(word);
  const storedAt = form.lastIndexOf(' as ');
  const inner = words ? rest : form.slice(0, Math.max(0, storedAt));
  const text = inner === '' ? null : (exactText(inner, tables) ?? nearRoll(inner, tables)?.text);
  return text ? { text, caveat: { kind: 'assumed', words: words ?? REMEMBERED } } : null;
}

/** Null when Hexmarch has nothing like it. */
export function convertSimpleForm(written: string, tables: SourceTables): Converted | null {
  if (written.length > LONGEST_FORM) return null;
  const form = written.trim();
  const text = exactText(form, tables);
  if (text !== null) {
    const words = 'is rolled afresh each time here, where Hex Describe keeps the first name';
    return form.startsWith('name for ') ? { text, caveat: { kind: 'assumed', words } } : { text };
  }
  if (NEEDS_MEMORY_OR_MAP.test(form)) return null;
  const near = nearRoll(form, tables);
  if (near) return near;
  const isOtherForm = NEAR_ROLLS.has(form.split(' ', 1)[0] ?? '') || / as |[<>]=/.test(form) || !/\p{L}/u.test(form);
  if (isOtherForm) return null;
  const caveat: Converted['caveat'] =
    /d[\d%]/i.test(form) && diceProblem(form) === null
      ? { kind: 'repaired', words: 'is not how Hex Describe writes dice, but was read as dice' }
      : { kind: 'flagged', words: 'names no table in this file' };
  return { text: `[${escapeRowText(form)}]`, caveat };
}
