/** B/X's and the Cyclopedia's chance that a quarry shakes off its pursuers. */
import { type ChaseOptions, DEFAULT_CHASE_OPTIONS } from '../../model/chase/chase';
import { type Bands, inBand } from '../../model/party/abilities';
import type { RuleSet } from '../combat/rule-set';

/** By the most in the quarry, and then by the most pursuers. */
export const EVASION_PERCENT: Bands<Bands<number>> = [
  [
    4,
    [
      [1, 50],
      [3, 70],
      [Infinity, 90],
    ],
  ],
  [
    12,
    [
      [3, 35],
      [8, 50],
      [Infinity, 70],
    ],
  ],
  [
    24,
    [
      [6, 25],
      [16, 35],
      [Infinity, 50],
    ],
  ],
  [
    Infinity,
    [
      [10, 10],
      [30, 25],
      [Infinity, 35],
    ],
  ],
];

export const EVASION = { woods: 25, twiceAsFast: 25, scouts: 10, least: 5 };

/** What a chase begins with, until the referee says otherwise. */
export function usualChaseOptions({ evasion }: RuleSet): ChaseOptions {
  return evasion ? { ...DEFAULT_CHASE_OPTIONS, method: 'evasion' } : DEFAULT_CHASE_OPTIONS;
}

export function evasionPercent(quarryCount: number, pursuerCount: number): number {
  return inBand(inBand(EVASION_PERCENT, quarryCount), pursuerCount);
}
