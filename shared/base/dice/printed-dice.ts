import { diceText } from './expression';
import { diceProblem, parseDice } from './parse-dice';

// In "1d8 + 2 levels" the 2 is not damage.
const BONUS = String.raw`(?:[+-]\d{1,3}(?!\d|d\d)| ?[+-] ?\d{1,3}(?!\d|d\d| ?(?!or\b)[a-z]))?`;
const DICE = new RegExp(
  String.raw`(?<![a-z\d])(?:(\d{0,3}d(?:\d{1,3}|%)(?:\+\d{1,2}d\d{1,3})?)|(\d{1,4}) ?(?:-|to) ?(\d{1,4}))(?!\d)(${BONUS})`,
  'i',
);

export interface FoundDice {
  dice: string;
  /** The text without them. */
  rest: string;
}

/** The first dice in the text. A span such as "2-8" becomes the dice that give it. */
export function findDice(text: string): FoundDice | null {
  const match = DICE.exec(text);
  if (!match) return null;
  const [whole, written, low, high, bonus = ''] = match;
  const core = written?.toLowerCase() ?? (low === high ? `${low}` : `${low}-${high}`);
  if (diceProblem(core)) return null;
  const dice = (written ? core : diceText(parseDice(core))).replace(/^d/, '1d') + bonus.replaceAll(' ', '');
  return diceProblem(dice) ? null : { dice, rest: text.slice(0, match.index) + text.slice(match.index + whole.length) };
}

/** Dice, or else a plain number at the start. */
export function findAmount(text: string): FoundDice | null {
  const flat = /^ ?(\d{1,4})(?!\d|d\d|-\d)/.exec(text);
  return findDice(text) ?? (flat ? { dice: String(Number(flat[1])), rest: text.slice(flat[0].length) } : null);
}

/** A scan reads 1 as l or I, and 0 as O. */
export function withScanMended(text: string): string {
  const mend = (word: string): string => word.replace(/[lI]/g, '1').replaceAll('O', '0');
  return text
    .replace(/\b[\dlI][\dlO]?d[\dlI][\dlO]{0,2}(?:[+-]l)?\b/g, mend)
    .replace(/\b[\dlI][\dlO]?[-+][\dl][\dlO]?\b|\b\d[lO]{1,2}\b|\b[lI]\d{1,2}\b|^[lI](?= ?[(*]|$)/g, mend);
}
