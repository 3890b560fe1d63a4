import { z } from 'zod';
import { nameSchema, wholeNumber } from '../campaign/fields';

export const MINUTES_A_DAY = 1440;
export const DAWN_MINUTE = 7 * 60;
export const WATCH_MINUTES = 240;
export const WATCHES_A_DAY = 6;
export const MARCH_MINUTES = 600;

export const calendarSchema = z.strictObject({
  months: z.array(z.strictObject({ name: nameSchema, days: wholeNumber(1, 999) })).min(1),
  /** The date of the campaign's first day. */
  firstYear: wholeNumber(-99_999, 99_999),
  firstDayOfYear: wholeNumber(1, 99_999),
});
export type Calendar = z.infer<typeof calendarSchema>;

const MONTH_NAMES = [
  'Deepfrost',
  'Wolfmoon',
  'Thawing',
  'Seedtide',
  'Blossom',
  'Highsun',
  'Haytide',
  'Reaping',
  'Gleaning',
  'Leaffall',
  'Mistmoon',
  'Longnight',
];

export function defaultCalendar(): Calendar {
  return { months: MONTH_NAMES.map((name) => ({ name, days: 30 })), firstYear: 612, firstDayOfYear: 128 };
}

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

/** "8 Blossom 612" */
export function dateText(calendar: Calendar, day: number): string {
  const daysAYear = calendar.months.reduce((sum, month) => sum + month.days, 0);
  const elapsed = calendar.firstDayOfYear - 1 + day - 1;
  const year = calendar.firstYear + Math.floor(elapsed / daysAYear);
  let left = elapsed % daysAYear;
  for (const month of calendar.months) {
    if (left < month.days) return `${left + 1} ${month.name} ${year}`;
    left -= month.days;
  }
  return `Day ${day}`;
}
