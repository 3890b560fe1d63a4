import { z } from 'zod';
import { amount, idSchema, nameSchema, wholeNumber } from '../campaign/fields';

export const MINUTES_A_DAY = 1440;
export const DAWN_MINUTE = 7 * 60;
export const WATCH_MINUTES = 240;
export const WATCHES_A_DAY = 6;
export const MARCH_MINUTES = 600;

export const seasonSchema = z.enum(['spring', 'summer', 'autumn', 'winter']);
export type Season = z.infer<typeof seasonSchema>;

export const monthSchema = z.strictObject({ name: nameSchema, days: wholeNumber(1, 999), season: seasonSchema });

export const calendarSchema = z.strictObject({
  months: z.array(monthSchema).min(1, 'A year needs a month.'),
  /** `firstFullDay` is a day of the campaign on which it is full. */
  moon: z.strictObject({ cycleDays: amount(2, 999), firstFullDay: wholeNumber(-999, 99_999) }),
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
  const seasonAt = (month: number): Season => seasonSchema.options[Math.floor(((month + 10) % 12) / 3)] ?? 'winter';
  return {
    months: MONTH_NAMES.map((name, month) => ({ name, days: 30, season: seasonAt(month) })),
    moon: { cycleDays: 29.5, firstFullDay: 6 },
    firstYear: 612,
    firstDayOfYear: 128,
  };
}

/** It stops the march at the dawn of its day. */
export const reminderSchema = z.strictObject({ id: idSchema, day: wholeNumber(1, 9_999_999), text: nameSchema });
export type Reminder = z.infer<typeof reminderSchema>;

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

export interface CalendarDate {
  year: number;
  /** From 0. */
  month: number;
  /** From 1. */
  dayOfMonth: number;
}

export function daysIn(months: Calendar['months']): number {
  return months.reduce((sum, month) => sum + month.days, 0);
}

/** Below 1 for a date before the campaign began. */
export function dateToDay({ months, firstYear, firstDayOfYear }: Calendar, date: CalendarDate): number {
  const dayOfYear = daysIn(months.slice(0, date.month)) + date.dayOfMonth;
  return (date.year - firstYear) * daysIn(months) + dayOfYear - firstDayOfYear + 1;
}

export function dayToDate(calendar: Calendar, day: number): CalendarDate {
  const daysAYear = daysIn(calendar.months);
  const elapsed = calendar.firstDayOfYear - 1 + day - 1;
  const years = Math.floor(elapsed / daysAYear);
  let left = elapsed - years * daysAYear;
  let month = 0;
  for (const { days } of calendar.months) {
    if (left < days) break;
    left -= days;
    month += 1;
  }
  return { year: calendar.firstYear + years, month, dayOfMonth: left + 1 };
}

/** "8 Blossom 612" */
export function dateText(calendar: Calendar, day: number): string {
  const { year, month, dayOfMonth } = dayToDate(calendar, day);
  return `${dayOfMonth} ${calendar.months[month]?.name} ${year}`;
}

export function seasonOf(calendar: Calendar, day: number): Season {
  return calendar.months[dayToDate(calendar, day).month]?.season ?? 'summer';
}
