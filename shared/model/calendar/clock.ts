import { counted, listed } from '../../base/text/wording';

export const MINUTES_A_DAY = 1440;
export const MINUTES_IN = { minutes: 1, hours: 60, days: MINUTES_A_DAY };
export type TimeUnit = keyof typeof MINUTES_IN;
export const DAWN_MINUTE = 7 * 60;
export const WATCH_MINUTES = 240;
export const WATCHES_A_DAY = 6;
export const MARCH_MINUTES = 600;

/** The minute at which a travel day begins. Day 1 is the first. */
export function dawnOf(day: number): number {
  return (day - 1) * MINUTES_A_DAY + DAWN_MINUTE;
}

/** The small hours belong to the travel day before them. */
export function travelDayAt(minute: number): number {
  return Math.floor((minute - DAWN_MINUTE) / MINUTES_A_DAY) + 1;
}

/** The last three watches of a day. */
export function isNight(minute: number): boolean {
  return minute - dawnOf(travelDayAt(minute)) >= 3 * WATCH_MINUTES;
}

/** "13:05" */
export function timeText(minute: number): string {
  const ofDay = Math.round(minute) % MINUTES_A_DAY;
  return [Math.floor(ofDay / 60), ofDay % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

/** "10 minutes", "2 days and 4 hours" */
export function durationText(minutes: number): string {
  const whole = Math.round(minutes);
  const parts = { day: Math.floor(whole / MINUTES_A_DAY), hour: Math.floor(whole / 60) % 24, minute: whole % 60 };
  const said = Object.entries(parts).flatMap(([unit, count]) => (count > 0 ? counted(count, unit) : []));
  return listed(said) || 'less than a minute';
}

export type TimeOfDay = 'day' | 'night';
