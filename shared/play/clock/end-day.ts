import { dawnOf } from '../../model/calendar/clock';
import type { DayEntry } from '../../model/journal/entry';
import { freshDay, type PartyDay, type Stop } from '../../model/travel/travel-state';
import { WEATHERS } from '../../model/travel/weather';
import { namedHex, partyMap } from '../../model/world/ground';
import { progressText } from '../../rules/travel/day/progress';
import { rollWeather } from '../../rules/travel/weather/roll-weather';
import { type CommandContext, everyParty, upToDate } from '../command';
import { record } from '../journal/record';
import { tollOfDay } from './fatigue';
import { sleep } from './sleep';
import { announce } from './stops';
import { eat } from './supplies';

function beginDay({ campaign, before, dice }: CommandContext): void {
  const { weatherId } = campaign.today;
  const day = campaign.today.day + 1;
  const weather = campaign.rollsWeather ? rollWeather(before, dice, day, weatherId) : null;
  campaign.today = { day, watch: 0, weatherId: weather?.weatherId ?? weatherId, weatherRoll: weather?.roll ?? null };
}

/** What there is to tell of a day, besides its miles. A day of neither was a rest. */
function pastime({ minutesSpent, hasFought }: PartyDay): Pick<DayEntry, 'spent'> {
  const activity = (['explore', 'forage', 'stay'] as const).find((each) => (minutesSpent[each] ?? 0) >= 1);
  if (activity) return { spent: { activity, minutes: Math.round(minutesSpent[activity] ?? 0) } };
  return hasFought ? { spent: { activity: 'stay', minutes: 0 } } : {};
}

/** One party eats, sleeps and writes its day's entry. */
function endDay(context: CommandContext): Stop[] {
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
    from: namedHex(map, party.today.startHex, scale),
    to: namedHex(map, party.position.hex, scale),
    miles: party.today.miles,
    ...pastime(party.today),
    progress: progressText(campaign, scale),
    weather: WEATHERS[today.weatherId].name,
    rationsEaten: meal.rationsEaten,
    rationsLeft: party.rations,
    hungry: meal.hungry,
    remarks: [...meal.remarks, ...toll.remarks, ...sleep(context, meal.wentShort, toll.change)],
  });

  const { checks, stayEndsAt = 0 } = before.party.today;
  party.today = { ...freshDay({ ...party.position.hex }), yesterdaysChecks: checks };
  if (stayEndsAt > dawnOf(today.day + 1)) party.today.stayEndsAt = stayEndsAt;
  if (party.checksResume === 'dawn') Object.assign(party, { checksEncounters: true, checksResume: null });
  return [meal.stop, toll.stop].filter((stop) => stop !== null);
}

/** Closes every party's day and begins the next. Returns what stops the acting one; the others keep their own news. */
export function passDawn(context: CommandContext): Stop[] {
  const now = upToDate(context);
  const stops = endDay(now);
  for (const other of everyParty(context)) {
    if (other.before.party.id !== now.before.party.id) announce(other, endDay(upToDate(other)));
  }
  beginDay(now);
  return stops;
}
