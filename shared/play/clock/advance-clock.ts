/** The one path for time. Nothing else writes `campaign.minute`. */

import { oldestFirst } from '../../base/oldest-first';
import { dawnOf, MARCH_MINUTES, WATCH_MINUTES, WATCHES_A_DAY } from '../../model/calendar/clock';
import type { Activity, Party, Stop } from '../../model/travel/travel-state';
import { governingHex, terrainAt } from '../../model/world/world';
import { type CommandContext, everyParty } from '../command';
import { record } from '../journal/record';
import { endConditionsDue, nextConditionEnd } from './end-conditions';
import { passDawn } from './end-day';
import { INSIDE_TIMERS } from './inside';
import { announce } from './stops';
import type { Timer } from './timer';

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
    const doing = party.delve ? 'stay' : party.id === campaign.party.id ? activity : idling(party);
    if (doing) party.today.minutesSpent[doing] = (party.today.minutesSpent[doing] ?? 0) + working;
  }
  campaign.minute = Math.max(campaign.minute, minute);
}

/** A delve runs on through the night, and the referee would not otherwise know that a day has been closed. */
const DAWN_INSIDE: Stop = {
  reason: 'dawn',
  text: 'A new day: spells are back, and the journal has the meals and healing.',
};

/** The last watch of a day ends in meals, sleep and new weather. */
const watches: Timer = {
  dueAt: ({ campaign }) => endOfWatch(campaign.today),
  fire(context) {
    const { today, party } = context.campaign;
    for (const each of everyParty(context)) forgoCheck(each);
    if (today.watch === WATCHES_A_DAY - 1) return [...passDawn(context), ...(party.delve ? [DAWN_INSIDE] : [])];
    today.watch += 1;
    return [];
  },
};

const reminders: Timer = {
  dueAt: ({ campaign: { today }, before }) =>
    Object.values(before.reminders).reduce(
      (at, { day }) => (day > today.day ? Math.min(at, dawnOf(day)) : at),
      Infinity,
    ),
  fire({ campaign, before }) {
    const texts = oldestFirst(before.reminders).flatMap(({ day, text }) => (day === campaign.today.day ? text : []));
    for (const text of texts) record(campaign, { type: 'event', text: `Reminder: ${text}` });
    return [{ reason: 'reminder', text: `Reminder: ${texts.join('; ')}` }];
  },
};

const conditions: Timer = { dueAt: nextConditionEnd, fire: endConditionsDue };

/** Those that are due at the same minute fire in this order. */
const TIMERS = [conditions, watches, reminders, ...INSIDE_TIMERS];

/**
 * Moves the clock on, firing each timer that falls due on the way. Every other party stays where it is meanwhile.
 * Returns what the referee has to hear of. A long stretch goes a dawn at a time, so that it can stop for that.
 */
export function advanceClock(context: CommandContext, untilMinute: number, activity: Activity | null): Stop[] {
  const stops: Stop[] = [];
  for (;;) {
    const times = TIMERS.map((timer) => timer.dueAt(context));
    const next = Math.min(...times);
    runTo(context, Math.min(next, untilMinute), activity);
    if (next > untilMinute) return stops;
    for (const timer of TIMERS.filter((_, index) => times[index] === next)) stops.push(...timer.fire(context));
  }
}

/** For a talk, a fight or a search, which is over before anything can interrupt it. It comes off the march. */
export function spendMinutes(this: CommandContext, minutes: number): void {
  announce(this, advanceClock(this, this.campaign.minute + minutes, null));
}
