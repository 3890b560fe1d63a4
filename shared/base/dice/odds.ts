import { refuse } from '../refusal';
import type { DiceExpression, DiceGroup } from './expression';

/** The chance of each total that can come up. */
export type Odds = Map<number, number>;

/** Keeps the worst case to about a second. 100d6 takes a fiftieth of this. */
const MOST_STEPS = 10_000_000;

interface Budget {
  steps: number;
}

function spend(budget: Budget, steps: number): void {
  budget.steps += steps;
  if (budget.steps > MOST_STEPS) refuse('These dice have too many outcomes to work out exactly.');
}

function addChance(odds: Odds, total: number, chance: number): void {
  odds.set(total, (odds.get(total) ?? 0) + chance);
}

function combine(first: Odds, second: Odds, budget: Budget, join: (a: number, b: number) => number): Odds {
  spend(budget, first.size * second.size);
  const odds: Odds = new Map();
  for (const [a, chanceOfA] of first) {
    for (const [b, chanceOfB] of second) addChance(odds, join(a, b), chanceOfA * chanceOfB);
  }
  return odds;
}

/** Deals the dice out to faces, best face first, so that the first `kept` dice dealt are those that count. */
function keptOdds(group: DiceGroup, budget: Budget): Odds {
  const nothingDealt = (): Odds[] => Array.from({ length: group.count + 1 }, () => new Map());
  let byDiceDealt = nothingDealt();
  byDiceDealt[0]?.set(0, 1);
  for (let rank = 0; rank < group.sides; rank++) {
    const face = group.keeps === 'highest' ? group.sides - rank : rank + 1;
    const next = nothingDealt();
    for (const [dealt, odds] of byDiceDealt.entries()) {
      const left = group.count - dealt;
      spend(budget, odds.size * (left + 1));
      let weight = 1;
      for (const [showing, target] of next.slice(dealt).entries()) {
        const gain = face * Math.min(showing, Math.max(0, group.kept - dealt));
        for (const [sum, chance] of odds) addChance(target, sum + gain, chance * weight);
        weight *= (left - showing) / (showing + 1) / group.sides;
      }
    }
    byDiceDealt = next;
  }
  return byDiceDealt[group.count] ?? new Map();
}

function groupOdds(group: DiceGroup, budget: Budget): Odds {
  if (group.kept < group.count) return keptOdds(group, budget);
  const die: Odds = new Map(Array.from({ length: group.sides }, (_, index) => [index + 1, 1 / group.sides]));
  const carry = group.readAsDigits ? 10 : 1;
  let odds: Odds = new Map([[0, 1]]);
  for (let rolled = 0; rolled < group.count; rolled++) odds = combine(odds, die, budget, (a, b) => a * carry + b);
  return odds;
}

/** Exact odds, lowest total first. */
export function diceOdds(expression: DiceExpression): Odds {
  const budget: Budget = { steps: 0 };
  let odds: Odds = new Map([[expression.constant, 1]]);
  for (const group of expression.groups) {
    odds = combine(odds, groupOdds(group, budget), budget, (a, b) => a + b * group.factor);
  }
  return new Map([...odds].sort(([a], [b]) => a - b));
}

export function diceMean({ groups, constant }: DiceExpression): number {
  const meanOf = (group: DiceGroup): number =>
    group.kept === group.count && !group.readAsDigits
      ? (group.count * (group.sides + 1)) / 2
      : [...groupOdds(group, { steps: 0 })].reduce((sum, [total, chance]) => sum + total * chance, 0);
  return groups.reduce((sum, group) => sum + meanOf(group) * group.factor, constant);
}

export function chanceBetween(odds: Odds, min: number, max: number): number {
  let sum = 0;
  for (const [total, chance] of odds) if (total >= min && total <= max) sum += chance;
  return sum;
}
