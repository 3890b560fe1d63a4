import { dawnOf } from '../../model/calendar/clock';
import type { DayEntry } from '../../model/journal/entry';
import { freshDay, type Stop, type Today } from '../../model/travel/travel-state';
import { WEATHERS } from '../../model/travel/weather';
import { namedHex, partyMap } from '../../model/world/ground';
import { progressText } from '../../rules/travel/day/progress';
import { rollWeather } from '../../rules/travel/weather/roll-weather';
import type { CommandContext } from '../command';
import { record } from '../journal/record';
import { tollOfDay } from './fatigue';
import { sleep } from './sleep';
import { eat } from './supplies';

function beginDay({ campaign, before, dice }: CommandContext): Stop | null {
  const { party } = campaign;
  const ended = before.today;
  const day = ended.day + 1;
  const weather = party.rollsWeather ? rollWeather(before, dice, day, ended.weatherId) : null;
  campaign.today = {
    ...freshDay(day, { ...party.position.hex }, weather?.weatherId ?? ended.weatherId),
    weatherRoll: weather?.roll ?? null,
    yesterdaysChecks: ended.checks,
  };
  if (ended.stayEndsAt && ended.stayEndsAt > dawnOf(day)) campaign.today.stayEndsAt = ended.stayEndsAt;
  if (party.checksResume === 'dawn') Object.assign(party, { checksEncounters: true, checksResume: null });

  const due = Object.values(before.reminders).filter((reminder) => reminder.day === day);
  for (const { text } of due) record(campaign, { type: 'event', text: `Reminder: ${text}` });
  return due.length > 0 ? { reason: 'reminder', text: `Reminder: ${due.map(({ text }) => text).join('; ')}` } : null;
}

/** What there is to tell of a day, besides its miles. A day of neither was a rest. */
function pastime({ minutesSpent, hasFought }: Today): Pick<DayEntry, 'spent'> {
  const activity = (['explore', 'forage', 'stay'] as const).find((each) => (minutesSpent[each] ?? 0) >= 1);
  if (activity) return { spent: { activity, minutes: Math.round(minutesSpent[activity] ?? 0) } };
  return hasFought ? { spent: { activity: 'stay', minutes: 0 } } : {};
}

/** Eats, sleeps, writes the day's entry and begins the next. Only the clock calls it, with `before` up to date. */
export function endDay(context: CommandContext): Stop[] {
  const { campaign, before } = context;
  const { party, today } = campaign;
  const { scale } = before.settings;
  const map = partyMap(before);

  const meal = eat(context);
  const toll = tollOfDay(context);
  record(campaign, {
    type: 'day',
    // The last minute before dawn keeps the entry under the day that it tells of.
    minute: dawnOf(today.day + 1) - 1,
    from: namedHex(map, today.startHex, scale),
    to: namedHex(map, party.position.hex, scale),
    miles: today.miles,
    ...pastime(today),
    progress: progressText(campaign, scale),
    weather: WEATHERS[today.weatherId].name,
    rationsEaten: meal.rationsEaten,
    rationsLeft: party.rations,
    hungry: meal.hungry,
    remarks: [...meal.remarks, ...toll.remarks, ...sleep(context, meal.wentShort, toll.change)],
  });

  return [meal.stop, toll.stop, beginDay(context)].filter((stop) => stop !== null);
}
