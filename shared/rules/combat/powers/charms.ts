import { MINUTES_A_DAY } from '../../../model/calendar/clock';
import type { Character } from '../../../model/party/character';
import type { Rules } from '../rule-set';

/** The most Intelligence, and the days between saves. */
const BASIC = [
  [8, 30],
  [12, 7],
] as const;
const ADVANCED = [
  [3, 90],
  [6, 60],
  [9, 30],
  [12, 21],
  [14, 14],
  [16, 7],
  [17, 3],
  [18, 2],
] as const;

export function minutesBetweenCharmSaves({ set }: Rules, { abilities }: Character): number {
  const steps: readonly (readonly [number, number])[] = set.magic.edition === 'basic' ? BASIC : ADVANCED;
  return (steps.find(([most]) => abilities.intelligence <= most)?.[1] ?? 1) * MINUTES_A_DAY;
}
