import { dateText, dayToDate, defaultCalendar, seasonOf } from '@shared/model/calendar/calendar';
import { MOON_PHASES, moonPhaseName } from '@shared/model/calendar/moon';
import { type Campaign, campaignSchema } from '@shared/model/campaign/campaign';
import { defaultWeatherTables } from '@shared/model/travel/weather-tables';
import type { Command } from '@shared/play/campaign/commands';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { refusalOf, run, tinyCampaign } from '../../support/tiny-campaign';

const fresh = tinyCampaign();
/** 8 Blossom 612 and 400 days, in years of twelve 30-day months, is 18 Highsun 613. */
const older: Campaign = { ...fresh, today: { ...fresh.today, day: 401 } };

const dateIn = ({ calendar, today }: Campaign, days = 0): string => dateText(calendar, today.day + days);

describe('the calendar', () => {
  it('gives any day the date from which that day can be counted back', () => {
    const months = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1, maxLength: 14 });
    const property = fc.property(months, fc.integer({ min: -2000, max: 20_000 }), (lengths, day) => {
      const calendar = {
        ...defaultCalendar(),
        months: lengths.map((days) => ({ name: 'A', days, season: 'spring' as const })),
      };
      const { year, month, dayOfMonth } = dayToDate(calendar, day);
      const sum = (days: number[]) => days.reduce((total, each) => total + each, 0);
      const dayOfYear = sum(lengths.slice(0, month)) + dayOfMonth;
      expect((year - calendar.firstYear) * sum(lengths) + dayOfYear - calendar.firstDayOfYear + 1).toBe(day);
    });
    fc.assert(property, { seed: 1 });
  });

  it("sets today's date without passing any time", () => {
    expect(dateIn(older)).toBe('18 Highsun 613');
    const set = run(older, { type: 'set-date', year: 1357, month: 11, dayOfMonth: 30 });
    expect([dateIn(set), dateIn(set, 1)]).toEqual(['30 Longnight 1357', '1 Deepfrost 1358']);
    expect([set.minute, set.today]).toEqual([older.minute, older.today]);
  });

  it.each<[string, Command, string]>([
    ['an earlier month is lengthened', { type: 'edit-month', index: 0, days: 45 }, '18 Highsun 613'],
    ['a month is added before it', { type: 'add-month', after: 4 }, '18 Highsun 613'],
    ['a month is added after it', { type: 'add-month', after: 5 }, '18 Highsun 613'],
    ['an earlier month is removed', { type: 'remove-month', index: 4 }, '18 Highsun 613'],
    ['its own month is removed', { type: 'remove-month', index: 5 }, '18 Haytide 613'],
    ['its own month is cut short', { type: 'edit-month', index: 5, days: 10 }, '10 Highsun 613'],
    ['its own month is renamed', { type: 'edit-month', index: 5, name: ' Flamerule ' }, '18 Flamerule 613'],
  ])("keeps as much as it can of today's date when %s", (_, command, date) => {
    const changed = run(older, command);
    expect(dateIn(changed)).toBe(date);
    expect(campaignSchema.safeParse(changed).error).toBeUndefined();
  });

  it("takes the season from today's month", () => {
    const { calendar, today } = run(older, { type: 'edit-month', index: 5, season: 'winter' });
    expect(seasonOf(calendar, today.day)).toBe('winter');
  });

  it('keeps from 1 to 60 months', () => {
    const remove: Command = { type: 'remove-month', index: 0 };
    const add: Command = { type: 'add-month', after: 0 };
    expect(refusalOf(run(fresh, ...new Array<Command>(11).fill(remove)), remove)).toBe('A year needs a month.');
    expect(refusalOf(run(fresh, ...new Array<Command>(48).fill(add)), add)).toBe('A year has at most 60 months.');
  });

  it.each<[Command, string]>([
    [{ type: 'set-date', dayOfMonth: 31 }, 'Highsun has only 30 days.'],
    [{ type: 'set-date', month: 12 }, 'not in the calendar'],
    [{ type: 'set-date', year: -99_999 }, 'too long ago'],
    [{ type: 'edit-month', index: 0, days: 0 }, 'from 1 to 999'],
    [{ type: 'edit-month', index: 0, name: '  ' }, 'Give it a name.'],
    [{ type: 'remove-month', index: -1 }, 'not in the calendar'],
    [{ type: 'set-moon', cycleDays: 1 }, 'from 2 to 999'],
  ])('refuses %j', (command, reason) => {
    expect(refusalOf(older, command)).toContain(reason);
  });
});

describe('the moon', () => {
  it('passes through its quarters, before and after the first full moon', () => {
    const calendar = { ...defaultCalendar(), moon: { cycleDays: 28, firstFullDay: 10 } };
    expect([3, 10, 17, 24, 27, 38].map((day) => moonPhaseName(calendar, day))).toEqual([
      'First quarter',
      'Full moon',
      'Last quarter',
      'New moon',
      'Waxing crescent',
      'Full moon',
    ]);
  });

  it.each([...MOON_PHASES.entries()])('can be set to phase %i, %s, and keeps it in a new cycle', (phase, name) => {
    const set = run(older, { type: 'set-moon', phase });
    const slower = run(set, { type: 'set-moon', cycleDays: 91 });
    expect([set, slower].map(({ calendar }) => moonPhaseName(calendar, 401))).toEqual([name, name]);
  });
});

describe('a reminder', () => {
  const reminded = run(older, { type: 'add-reminder', text: ' The ransom is due ', inDays: 13 });
  const [reminderId = ''] = Object.keys(reminded.reminders);

  it('is added, moved, reworded and deleted', () => {
    expect(reminded.reminders[reminderId]).toMatchObject({ day: 414, text: 'The ransom is due' });
    const moved = run(reminded, { type: 'edit-reminder', reminderId, inDays: 1 });
    expect(moved.reminders[reminderId]).toMatchObject({ day: 402, text: 'The ransom is due' });
    const reworded = run(moved, { type: 'edit-reminder', reminderId, text: 'Pay up' });
    expect(reworded.reminders[reminderId]).toMatchObject({ day: 402, text: 'Pay up' });
    expect(run(reworded, { type: 'delete-reminder', reminderId }).reminders).toEqual({});
  });

  it.each<[Command, string]>([
    [{ type: 'add-reminder', text: 'Too late', inDays: 0 }, 'from 1 to'],
    [{ type: 'add-reminder', text: ' ', inDays: 1 }, 'Say what'],
    [{ type: 'delete-reminder', reminderId: 'gone' }, 'no longer in the campaign'],
  ])('refuses %j', (command, reason) => {
    expect(refusalOf(reminded, command)).toContain(reason);
  });
});

describe('the weather tables', () => {
  const weigh = (weatherId: 'fair' | 'scorching-heat' | 'dust-storm' | 'snow', weight: number): Command => ({
    type: 'set-weather-weight',
    climate: 'arid',
    season: 'summer',
    weatherId,
    weight,
  });

  it('are edited a weight at a time, and can be reset', () => {
    const edited = run(fresh, weigh('snow', 5), weigh('fair', 0), { type: 'set-weather-persistence', percent: 80 });
    expect(edited.weatherTables.weights.arid.summer).toEqual({ 'scorching-heat': 42, 'dust-storm': 8, snow: 5 });
    expect(edited.weatherTables.persistencePercent).toBe(80);
    expect(run(edited, { type: 'reset-weather-tables' }).weatherTables).toEqual(defaultWeatherTables());
  });

  it('refuse a season with no weather, from a command or from a file', () => {
    const dusty = run(fresh, weigh('fair', 0), weigh('scorching-heat', 0));
    expect(refusalOf(dusty, weigh('dust-storm', 0))).toContain('A season needs some weather');
    const weatherTables = defaultWeatherTables();
    weatherTables.weights.cold.winter = { snow: 0 };
    expect(campaignSchema.safeParse({ ...fresh, weatherTables }).error?.message).toContain('needs some weather');
  });
});
