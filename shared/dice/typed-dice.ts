import { refuse } from '../campaign/refusal';
import { minus, signed } from '../text/wording';
import type { Roll } from './dice';
import { type DiceExpression, diceRange, diceText, thrownDice } from './expression';
import { diceOdds } from './odds';
import { parseDice } from './parse-dice';

function canShow(dice: DiceExpression, shown: number): boolean {
  const { min, max } = diceRange(dice);
  if (!Number.isInteger(shown) || shown < min || shown > max) return false;
  const hasGaps = dice.groups.some((group) => group.readAsDigits || Math.abs(group.factor) > 1);
  return !hasGaps || diceOdds(dice).has(shown);
}

/** Why real dice cannot have shown this, or null when they can. */
export function shownProblem(dice: string, shown: number): string | null {
  const thrown = thrownDice(parseDice(dice)).dice;
  if (canShow(thrown, shown)) return null;
  const { min, max } = diceRange(thrown);
  if (shown > min && shown < max) return `${diceText(thrown)} cannot show ${shown}.`;
  return `${diceText(thrown)} shows ${minus(min)} to ${minus(max)}.`;
}

/** The roll that real dice made, with its arithmetic done. Refuses a number that they cannot show. */
export function shownToRoll(dice: string, shown: number): Roll {
  const problem = shownProblem(dice, shown);
  if (problem) refuse(problem);
  const { factor, constant } = thrownDice(parseDice(dice));
  return { dice, total: shown * factor + constant, typed: true };
}

export type TypedDice = { shown: number } | { problem: string };

/** Reads what a person typed for a roll: a total ("7") or each die ("3+4", "3 4"). */
export function readTypedDice(dice: string, typed: string): TypedDice {
  const text = typed.trim();
  if (!/^-?\d+([\s+,]+\d+)*$/.test(text)) return { problem: 'Type the number that the dice show.' };
  const { groups } = thrownDice(parseDice(dice)).dice;
  const sum = text.split(/[\s+,]+/).reduce((total, face) => total + Number(face), 0);
  // A d10 is marked 0 for ten, and percentile dice read 00 for a hundred.
  const only = groups.length === 1 && groups[0]?.count === 1 ? groups[0] : undefined;
  const shown = sum === 0 && (only?.sides === 10 || only?.sides === 100) ? only.sides : sum;
  const problem = shownProblem(dice, shown);
  return problem ? { problem } : { shown };
}

/** What to throw, and the arithmetic that the app does afterwards: "2d6" and "× 10". */
export function throwInstructions(dice: string): { throwing: string; afterwards: string } {
  const { dice: thrown, factor, constant } = thrownDice(parseDice(dice));
  const steps = [factor === 1 ? '' : `× ${minus(factor)}`, constant === 0 ? '' : signed(constant)];
  return { throwing: diceText(thrown), afterwards: steps.join(' ').trim() };
}
