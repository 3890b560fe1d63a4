/** The one path for time. Nothing else writes `campaign.minute`. */

import { dawnOf, MARCH_MINUTES, WATCH_MINUTES, WATCHES_A_DAY } from '../../model/calendar/clock';
import type { Activity, Party, Stop } from '../../model/travel/travel-state';
import { governingHex, terrainAt } from '../../model/world/ground';
import { type CommandContext, everyParty } from '../command';
import { passDawn } from './end-day';
import { announce } from './stops';

export function endOfWatch({ day, watch }: { day: number; watch: number }): number {
  return dawnOf(day) + (watch + 1) * WATCH_MINUTES;
}

/** Lets this watch go without an encounter check, unless it has had one. */
export function forgoCheck({ campaign: { today, party }, before }: CommandContext): void {
  if (party.today.checks.length > today.watch) return;
  party.today.checks.push({ terrainName: terrainAt(before, governingHex(party.position)).name, chance: 0, roll: null });
}

/** What a party does while time passes and it goes nowhere. */
export function idling({ order }: Party): Activity {
  return order === 'rest' || order === 'bed-rest' ? order : 'stay';
}

function runTo({ campaign }: CommandContext, minute: number, activity: Activity | null): void {
  const working = Math.min(minute, dawnOf(campaign.today.day) + MARCH_MINUTES) - campaign.minute;
  for (const party of working > 0 ? Object.values(campaign.parties) : []) {
    const doing = party.id === campaign.party.id ? activity : idling(party);
    if (doing) party.today.minutesSpent[doing] = (party.today.minutesSpent[doing] ?? 0) + working;
  }
  campaign.minute = Math.max(campaign.minute, minute);
}

/**
 * Moves the clock on, closing each watch and day that ends on the way: meals, sleep, weather and reminders, in order.
 * Every other party stays where it is meanwhile.
 * Returns what the referee has to hear of. A long stretch goes a dawn at a time, so that it can stop for that.
 */
export function advanceClock(context: CommandContext, untilMinute: number, activity: Activity | null): Stop[] {
  const { campaign } = context;
  const stops: Stop[] = [];
  while (endOfWatch(campaign.today) <= untilMinute) {
    runTo(context, endOfWatch(campaign.today), activity);
    for (const each of everyParty(context)) forgoCheck(each);
    if (campaign.today.watch < WATCHES_A_DAY - 1) campaign.today.watch += 1;
    else stops.push(...passDawn(context));
  }
  runTo(context, untilMinute, activity);
  return stops;
}

/** For a talk, a fight or a search, which is over before anything can interrupt it. It comes off the march. */
export function spendMinutes(this: CommandContext, minutes: number): void {
  announce(this, advanceClock(this, this.campaign.minute + minutes, null));
}
