import type { Calendar } from './calendar';

/** In order from the full moon. Each lasts an eighth of the cycle. */
export const MOON_PHASES = [
  'Full moon',
  'Waning gibbous',
  'Last quarter',
  'Waning crescent',
  'New moon',
  'Waxing crescent',
  'First quarter',
  'Waxing gibbous',
] as const;

/** How far through its cycle the moon is: 0 when full, a half when new, and up to 1. */
export function moonTurn({ moon }: Calendar, day: number): number {
  const cycles = (day - moon.firstFullDay) / moon.cycleDays;
  return cycles - Math.floor(cycles);
}

/** An index into `MOON_PHASES`. */
export function moonPhase(calendar: Calendar, day: number): number {
  return Math.round(moonTurn(calendar, day) * MOON_PHASES.length) % MOON_PHASES.length;
}

export function moonPhaseName(calendar: Calendar, day: number): string {
  return MOON_PHASES[moonPhase(calendar, day)] ?? MOON_PHASES[0];
}
