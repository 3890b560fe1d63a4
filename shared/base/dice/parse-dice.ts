import { orRefusal, refuse } from '../refusal';
import { DIGIT_DICE, type DiceExpression, type DiceGroup, diceRange } from './expression';

export const DICE_LIMITS = { characters: 100, dice: 1000, sides: 100_000, keptFrom: 30, total: 1e9 };

/** Without the d2, because the books mean d4+2 by "3-6". */
const REAL_DICE = [3, 4, 6, 8, 10, 12, 20, 100];
const DICE_TOKEN = /^(\d*)d(%|\d*)(?:(kh|kl|k)(\d*))?/;
const HINT = 'Write dice like 3d6+2, d8+d12, 2d6x10, d%, d66, 4d6kh3 or 2-8.';

function plainGroup(count: number, sides: number): DiceGroup {
  return { count, sides, kept: count, keeps: 'highest', readAsDigits: false, factor: 1 };
}

/** The books print 2d4 as "2-8" and d6+1 as "2-7". */
function spanToDice(low: number, high: number): DiceExpression {
  if (low >= high) refuse(`A span runs from low to high, and ${low}-${high} does not.`);
  if (low > 0 && REAL_DICE.includes(high / low)) return { groups: [plainGroup(low, high / low)], constant: 0 };
  return { groups: [plainGroup(1, high - low + 1)], constant: low - 1 };
}

function readGroup(match: RegExpExecArray): DiceGroup {
  const [, countText = '', sidesText = '', keepMark, keptText] = match;
  if (sidesText === '') refuse(`"d" needs a number of sides, as in d6. ${HINT}`);
  const count = countText === '' ? 1 : Number(countText);
  const sides = sidesText === '%' || sidesText === '00' ? 100 : Number(sidesText);
  if (count < 1) refuse('Roll at least one die.');
  if (sides < 1) refuse('A die needs at least one side.');
  if (count === 1 && !keepMark && DIGIT_DICE.test(sidesText)) {
    return { ...plainGroup(sidesText.length, Number(sidesText[0])), readAsDigits: true };
  }
  if (!keepMark) return plainGroup(count, sides);
  const kept = keptText ? Number(keptText) : 1;
  if (kept < 1 || kept > count) refuse(`Cannot keep ${kept} of ${count} dice.`);
  if (count > DICE_LIMITS.keptFrom) refuse(`Keep from at most ${DICE_LIMITS.keptFrom} dice.`);
  return { ...plainGroup(count, sides), kept, keeps: keepMark === 'kl' ? 'lowest' : 'highest' };
}

function scaled(expression: DiceExpression, factor: number): DiceExpression {
  if (factor === 0) return { groups: [], constant: 0 };
  return {
    groups: expression.groups.map((group) => ({ ...group, factor: group.factor * factor })),
    constant: expression.constant * factor + 0,
  };
}

class DiceReader {
  constructor(private rest: string) {}

  readAll(): DiceExpression {
    const expression = this.readSum();
    if (this.rest !== '') this.refuseRest();
    return expression;
  }

  private refuseRest(): never {
    refuse(this.rest === '' ? `The dice end too soon. ${HINT}` : `Cannot read "${this.rest}". ${HINT}`);
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    const match = pattern.exec(this.rest);
    if (match) this.rest = this.rest.slice(match[0].length).trimStart();
    return match;
  }

  private readSum(): DiceExpression {
    const sum: DiceExpression = { groups: [], constant: 0 };
    let sign = this.take(/^[+-]/)?.[0] ?? '+';
    while (sign) {
      const term = scaled(this.readProduct(), sign === '-' ? -1 : 1);
      sum.groups.push(...term.groups);
      sum.constant += term.constant;
      sign = this.take(/^[+-]/)?.[0] ?? '';
    }
    return sum;
  }

  private readProduct(): DiceExpression {
    let product = this.readAtom();
    while (this.take(/^[x×*]/)) {
      const next = this.readAtom();
      if (product.groups.length > 0 && next.groups.length > 0) refuse('Multiply dice by a number, not by other dice.');
      product = next.groups.length === 0 ? scaled(product, next.constant) : scaled(next, product.constant);
    }
    return product;
  }

  private readAtom(): DiceExpression {
    if (this.take(/^\(/)) {
      const inner = this.readSum();
      if (!this.take(/^\)/)) refuse('A bracket is opened and never closed.');
      return inner;
    }
    const dice = this.take(DICE_TOKEN);
    if (dice) return { groups: [readGroup(dice)], constant: 0 };
    const number = this.take(/^\d+/) ?? this.refuseRest();
    return { groups: [], constant: Number(number[0]) };
  }
}

function checkLimits(expression: DiceExpression): void {
  const dice = expression.groups.reduce((sum, group) => sum + group.count, 0);
  if (dice > DICE_LIMITS.dice) refuse(`Roll at most ${DICE_LIMITS.dice} dice at once.`);
  if (expression.groups.some((group) => group.sides > DICE_LIMITS.sides)) {
    refuse(`A die has at most ${DICE_LIMITS.sides} sides.`);
  }
  const { min, max } = diceRange(expression);
  if (!(Math.max(-min, max) <= DICE_LIMITS.total)) refuse('The total could pass a thousand million.');
}

const CACHE_SIZE = 2000;
const parsed = new Map<string, DiceExpression>();

/** Reads dice as a referee writes them, or refuses with the reason. The result is shared: never change it. */
export function parseDice(text: string): DiceExpression {
  const known = parsed.get(text);
  if (known) return known;
  if (text.length > DICE_LIMITS.characters) refuse(`Dice take at most ${DICE_LIMITS.characters} characters.`);
  const tidy = text
    .trim()
    .toLowerCase()
    .replace(/[‐-―−]/g, '-');
  if (tidy === '') refuse(`There are no dice here. ${HINT}`);
  const span = /^(\d+)\s*-\s*(\d+)$/.exec(tidy);
  const expression = span ? spanToDice(Number(span[1]), Number(span[2])) : new DiceReader(tidy).readAll();
  checkLimits(expression);
  if (parsed.size >= CACHE_SIZE) parsed.clear();
  parsed.set(text, expression);
  return expression;
}

/** One plain die of any size. "d66" alone would be read as two digits, and keeping a die says that it is not. */
export function dieOf(sides: number): string {
  if (sides === 1) return '1';
  return DIGIT_DICE.test(String(sides)) ? `d${sides}kh1` : `d${sides}`;
}

/** What is wrong with these dice, or null when they can be rolled. */
export function diceProblem(text: string): string | null {
  const read = orRefusal(() => parseDice(text));
  return typeof read === 'string' ? read : null;
}
