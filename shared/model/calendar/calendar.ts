import { z } from 'zod';
import { amount, idSchema, nameSchema, wholeNumber } from '../../base/fields';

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

/** Of the campaign, from 1. */
export const daySchema = wholeNumber(1, 9_999_999);

/** It stops the march at the dawn of its day, and of every `everyDays` after that. */
export const reminderSchema = z.strictObject({
  id: idSchema,
  day: daySchema,
  text: nameSchema,
  everyDays: wholeNumber(1, 99_999).optional(),
});
export type Reminder = z.infer<typeof reminderSchema>;

/** The first of its days that is not before `from`, or the only one that it has. */
export function nextDayOf({ day, everyDays }: Reminder, from: number): number {
  return everyDays && day < from ? day + Math.ceil((from - day) / everyDays) * everyDays : day;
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
