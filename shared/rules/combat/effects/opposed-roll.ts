import type { Dice, Roller } from '../../../base/dice/dice';
import { type Modifier, type Roll, sumOf } from '../../../base/dice/roll';
import type { FightEvent } from '../../../model/combat/fight-log';

/** An ability check passes at or under its number; an attack roll or a save, at or over. */
export type ContestKind = 'ability' | 'attack';

export interface Contestant {
  roller: Roller;
  /** Sums to the score, or to the number needed. */
  parts: Modifier[];
}

export function passes(kind: ContestKind, die: number, number: number): boolean {
  return kind === 'ability' ? die <= number : die === 20 || (die !== 1 && die >= number);
}

/**
 * Whoever fails loses. If both pass, the die nearer its limit wins: the higher for an ability check and the
 * lower for an attack. A tie or a double failure has no winner.
 */
export function winnerOf(
  kind: ContestKind,
  first: [die: number, number: number],
  second: [die: number, number: number],
): 'first' | 'second' | null {
  const [firstPasses, secondPasses] = [passes(kind, ...first), passes(kind, ...second)];
  if (firstPasses !== secondPasses) return firstPasses ? 'first' : 'second';
  if (!firstPasses || first[0] === second[0]) return null;
  return first[0] > second[0] === (kind === 'ability') ? 'first' : 'second';
}

export interface Contest {
  winner: 'first' | 'second' | null;
  event: Extract<FightEvent, { type: 'checked' }>;
}

/** `secondRoll` is given when that die has been rolled already, as an incoming attack has. */
export function rollOpposed(
  dice: Dice,
  purpose: string,
  kind: ContestKind,
  contestants: [Contestant, Contestant],
  secondRoll?: Roll,
): Contest {
  const [first, second] = contestants;
  const rolled = dice.rollEach(secondRoll ? [first] : contestants, ({ roller, parts }) => ({
    kind: 'opposed',
    purpose,
    roller,
    dice: 'd20',
    note: kind === 'ability' ? `${sumOf(parts)} or less` : `needs ${sumOf(parts)}`,
  }));
  const results = secondRoll ? [...rolled, [second, secondRoll] as const] : rolled;
  const [a, b] = results.map(([{ parts }, roll]): [number, number] => [roll.total, sumOf(parts)]);
  const winner = a && b ? winnerOf(kind, a, b) : null;
  const verdict = winner ? `${(winner === 'first' ? first : second).roller.name} won` : 'neither won';
  return {
    winner,
    event: {
      type: 'checked',
      text: `${purpose}, ${first.roller.name} against ${second.roller.name}: ${verdict}`,
      rolls: results.map(([{ parts }, roll]) => ({ roll, isPassed: passes(kind, roll.total, sumOf(parts)) })),
      workings: contestants.map(({ roller, parts }) => ({ label: roller.name, parts })),
    },
  };
}
