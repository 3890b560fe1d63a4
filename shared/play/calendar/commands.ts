import { z } from 'zod';
import { idSchema, nameSchema, wholeNumber } from '../../base/fields';
import { recordOf, refuse } from '../../base/refusal';
import { counted } from '../../base/text/wording';
import {
  type Calendar,
  type CalendarDate,
  calendarSchema,
  daySchema,
  daysIn,
  dayToDate,
  monthSchema,
  nextDayOf,
  seasonSchema,
} from '../../model/calendar/calendar';
import { MOON_PHASES, moonTurn } from '../../model/calendar/moon';
import type { Campaign } from '../../model/campaign/campaign';
import { climateSchema } from '../../model/map/hex-map';
import { weatherIdSchema } from '../../model/travel/travel-state';
import {
  defaultWeatherTables,
  NO_WEATHER,
  totalWeight,
  weatherTablesSchema,
  weatherWeightSchema,
} from '../../model/travel/weather-tables';
import { defineCommand, takeId } from '../command';

const MOST_MONTHS = 60;
const TOO_LONG_AGO = 'The campaign would then have begun too long ago for the calendar to count.';

const monthIndex = z.number().int();

function monthAt({ months }: Calendar, index: number): Calendar['months'][number] {
  return months[index] ?? refuse('That month is not in the calendar.');
}

/** Moves the date of the first day so that today falls on `date`, or on the last day of its month if that is too short. */
function anchorToday({ calendar, today }: Campaign, date: CalendarDate): void {
  const daysAYear = daysIn(calendar.months);
  const dayOfMonth = Math.min(date.dayOfMonth, monthAt(calendar, date.month).days);
  const sinceNewYear = daysIn(calendar.months.slice(0, date.month)) + dayOfMonth - today.day;
  const years = Math.floor(sinceNewYear / daysAYear);
  calendar.firstYear = date.year + years + 0;
  calendar.firstDayOfYear = sinceNewYear - years * daysAYear + 1;
  if (!calendarSchema.shape.firstYear.safeParse(calendar.firstYear).success) refuse(TOO_LONG_AGO);
}

function todayOf({ calendar, today }: Campaign): CalendarDate {
  return dayToDate(calendar, today.day);
}

const textSchema = z
  .string()
  .trim()
  .min(1, 'Say what to be reminded of.')
  .max(200, 'A reminder has at most 200 characters.');

/** Today's dawn has passed, so the soonest is tomorrow. */
export const inDaysSchema = wholeNumber(1, 999_999);
const BAD_REPEAT = 'Say after how many days it repeats, from 1 to 99999, or 0 for never.';
/** 0 for one that does not repeat. */
const everyDaysSchema = z.int(BAD_REPEAT).min(0, BAD_REPEAT).max(99_999, BAD_REPEAT).optional();

export function dayAfter({ today }: Campaign, days: number): number {
  const day = today.day + days;
  return daySchema.safeParse(day).success ? day : refuse('That is too far off for the calendar.');
}

export const calendarCommands = {
  'set-date': defineCommand({
    label: "change today's date",
    input: z.object({
      year: wholeNumber(-99_999, 99_999).optional(),
      month: monthIndex.optional(),
      dayOfMonth: monthSchema.shape.days.optional(),
    }),
    run({ campaign, before }, input) {
      const was = todayOf(before);
      const { year = was.year, month = was.month, dayOfMonth = was.dayOfMonth } = input;
      const { name, days } = monthAt(before.calendar, month);
      if ((input.dayOfMonth ?? 1) > days) refuse(`${name} has only ${counted(days, 'day')}.`);
      anchorToday(campaign, { year, month, dayOfMonth });
    },
  }),

  'add-month': defineCommand({
    label: 'add a month',
    input: z.object({ after: monthIndex }),
    run({ campaign, before }, { after }) {
      const { months } = campaign.calendar;
      if (months.length >= MOST_MONTHS) refuse(`A year has at most ${MOST_MONTHS} months.`);
      months.splice(after + 1, 0, { ...monthAt(before.calendar, after), name: 'New month' });
      const date = todayOf(before);
      anchorToday(campaign, { ...date, month: date.month + (after < date.month ? 1 : 0) });
    },
  }),

  'edit-month': defineCommand({
    label: 'change a month',
    input: z.object({
      index: monthIndex,
      name: z.string().trim().pipe(nameSchema).optional(),
      days: monthSchema.shape.days.optional(),
      season: monthSchema.shape.season.optional(),
    }),
    run({ campaign, before }, { index, name, days, season }) {
      const month = monthAt(campaign.calendar, index);
      month.name = name ?? month.name;
      month.days = days ?? month.days;
      month.season = season ?? month.season;
      anchorToday(campaign, todayOf(before));
    },
  }),

  'remove-month': defineCommand({
    label: 'remove a month',
    input: z.object({ index: monthIndex }),
    run({ campaign, before }, { index }) {
      const { months } = campaign.calendar;
      monthAt(before.calendar, index);
      if (months.length === 1) refuse('A year needs a month.');
      months.splice(index, 1);
      const date = todayOf(before);
      const month = Math.min(months.length - 1, date.month - (index < date.month ? 1 : 0));
      anchorToday(campaign, { ...date, month });
    },
  }),

  'set-moon': defineCommand({
    label: 'change the moon',
    input: z.object({
      cycleDays: calendarSchema.shape.moon.shape.cycleDays.optional(),
      /** Tonight's, as an index into `MOON_PHASES`. Without it the moon keeps the phase that it has. */
      phase: wholeNumber(0, MOON_PHASES.length - 1).optional(),
    }),
    run({ campaign, before: { calendar, today } }, { cycleDays = calendar.moon.cycleDays, phase }) {
      const turn = phase === undefined ? moonTurn(calendar, today.day) : phase / MOON_PHASES.length;
      const moon = { cycleDays, firstFullDay: today.day - Math.round(turn * cycleDays) };
      if (!calendarSchema.shape.moon.safeParse(moon).success) refuse('The campaign is too old for its moon to be set.');
      campaign.calendar.moon = moon;
    },
  }),

  'add-reminder': defineCommand({
    label: 'add a reminder',
    input: z.object({ text: textSchema, inDays: inDaysSchema, everyDays: everyDaysSchema }),
    run({ campaign }, { text, inDays, everyDays }) {
      const id = takeId(campaign, 'reminder');
      campaign.reminders[id] = { id, day: dayAfter(campaign, inDays), text, ...(everyDays ? { everyDays } : {}) };
    },
  }),

  'edit-reminder': defineCommand({
    label: 'change a reminder',
    input: z.object({
      reminderId: idSchema,
      text: textSchema.optional(),
      inDays: inDaysSchema.optional(),
      everyDays: everyDaysSchema,
    }),
    run({ campaign }, { reminderId, text, inDays, everyDays }) {
      const reminder = recordOf(campaign.reminders, reminderId, 'reminder');
      if (text) reminder.text = text;
      if (inDays) reminder.day = dayAfter(campaign, inDays);
      if (everyDays === undefined) return;
      // The day that was next stays next.
      reminder.day = nextDayOf(reminder, campaign.today.day + 1);
      if (everyDays > 0) reminder.everyDays = everyDays;
      else delete reminder.everyDays;
    },
  }),

  'delete-reminder': defineCommand({
    label: 'delete a reminder',
    input: z.object({ reminderId: idSchema }),
    run({ campaign }, { reminderId }) {
      delete campaign.reminders[recordOf(campaign.reminders, reminderId, 'reminder').id];
    },
  }),

  'set-weather-weight': defineCommand({
    label: 'change a weather table',
    input: z.object({
      climate: climateSchema,
      season: seasonSchema,
      weatherId: weatherIdSchema,
      weight: weatherWeightSchema,
    }),
    run({ campaign }, { climate, season, weatherId, weight }) {
      const weights = campaign.weatherTables.weights[climate][season];
      if (weight > 0) weights[weatherId] = weight;
      else delete weights[weatherId];
      if (totalWeight(weights) === 0) refuse(NO_WEATHER);
    },
  }),

  'set-weather-persistence': defineCommand({
    label: 'change how long weather lasts',
    input: z.object({ percent: weatherTablesSchema.shape.persistencePercent }),
    run({ campaign }, { percent }) {
      campaign.weatherTables.persistencePercent = percent + 0;
    },
  }),

  'reset-weather-tables': defineCommand({
    label: 'reset the weather tables',
    input: z.object({}),
    run({ campaign }) {
      campaign.weatherTables = defaultWeatherTables();
    },
  }),
};
