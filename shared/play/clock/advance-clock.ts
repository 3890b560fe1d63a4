/** The one path for time. Nothing else writes `campaign.minute`. */

import { idsOf } from '../../base/fields';
import { dawnOf, MARCH_MINUTES, WATCH_MINUTES, WATCHES_A_DAY } from '../../model/calendar/clock';
import type { Activity, Party, Stop } from '../../model/travel/travel-state';
import { governingHex, terrainAt } from '../../model/world/world';
import { dueFrom } from '../../rules/story/due';
import { type CommandContext, everyParty } from '../command';
import { record } from '../journal/record';
import { endConditionsDue, nextConditionEnd } from './end-conditions';
import { passDawn } from './end-day';
import { INSIDE_TIMERS, wanderingTimersOf } from './inside';
import { asOtherGroups } from './other-groups';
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
  const { delve, today } = campaign.party;
  const doing = delve ? 'stay' : activity;
  if (doing && working > 0) today.minutesSpent[doing] = (today.minutesSpent[doing] ?? 0) + working;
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

const DUE_HEADINGS = { reminder: 'Reminder', clock: 'A clock strikes' };

const calendar: Timer = {
  dueAt: ({ campaign, before }) => dawnOf(dueFrom(before, campaign.today.day + 1)[0]?.day ?? Infinity),
  fire({ campaign, before }) {
    const { day } = campaign.today;
    const due = dueFrom(before, day).filter((each) => each.day === day);
    return idsOf(DUE_HEADINGS).flatMap((kind): Stop[] => {
      const texts = due.flatMap((each) => (each.kind === kind ? each.text : []));
      for (const text of texts) record(campaign, { type: 'event', text: `${DUE_HEADINGS[kind]}: ${text}` });
      return texts.length > 0 ? [{ reason: 'reminder', text: `${DUE_HEADINGS[kind]}: ${texts.join('; ')}` }] : [];
    });
  },
};

const conditions: Timer = { dueAt: nextConditionEnd, fire: endConditionsDue };

/** Those that are due at the same minute fire in this order. */
const TIMERS = [conditions, watches, calendar, ...INSIDE_TIMERS];

/**
 * Moves the clock on, firing each timer that falls due on the way. Every other group follows its orders meanwhile.
 * Returns what the referee has to hear of. A long stretch goes a dawn at a time, so that it can stop for that.
 */
export function advanceClock(context: CommandContext, untilMinute: number, activity: Activity | null): Stop[] {
  if (context.isKeepingUp) {
    runTo(context, untilMinute, activity);
    return [];
  }
  const stops: Stop[] = [];
  const timers = [...TIMERS, ...asOtherGroups(context).flatMap(wanderingTimersOf)];
  for (;;) {
    const times = timers.map((timer) => timer.dueAt(context));
    const next = Math.min(...times);
    const minute = Math.min(next, untilMinute);
    if (minute > context.campaign.minute) context.keepOthersUp(minute);
    runTo(context, minute, activity);
    if (next > untilMinute) return stops;
    for (const timer of timers.filter((_, index) => times[index] === next)) stops.push(...timer.fire(context));
  }
}

/** For a talk, a fight or a search, which is over before anything can interrupt it. It comes off the march. */
export function spendMinutes(this: CommandContext, minutes: number): void {
  announce(this, advanceClock(this, this.campaign.minute + minutes, null));
}
