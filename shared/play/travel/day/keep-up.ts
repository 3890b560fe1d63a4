/** While the clock runs for one group, the others play the same minutes by their own orders. */
import { dawnOf, MARCH_MINUTES } from '../../../model/calendar/clock';
import type { Campaign } from '../../../model/campaign/campaign';
import { TURN_MINUTES } from '../../../model/sites/delve';
import { groupName, isSplit } from '../../../model/travel/groups';
import type { Party } from '../../../model/travel/travel-state';
import { partyMap } from '../../../model/world/world';
import { safePlaceOf } from '../../../rules/goods/safety';
import { hasPeople } from '../../../rules/party/roster';
import { checkMinute } from '../../../rules/travel/day/encounter-check';
import { DUST } from '../../../rules/travel/day/legs';
import { hasWorkLeft } from '../../../rules/travel/day/orders';
import { areSideBySide, minutesToPass, standingAt } from '../../../rules/travel/meeting';
import { advanceClock, forgoCheck, idling } from '../../clock/advance-clock';
import { nextPauseInside, restUntil } from '../../clock/inside';
import { asOtherGroups, busyWith, isNeededElsewhere } from '../../clock/other-groups';
import { announce } from '../../clock/stops';
import { fightInHand, takeInHand } from '../../combat/paused-fights';
import { type CommandContext, upToDate } from '../../command';
import { playWatch, type Stint, stintAhead } from './watch';

/** It marches, explores or camps in the open, with the checks that go with that. */
function playsWatches(campaign: Campaign): boolean {
  const { party, minute } = campaign;
  if (party.delve || !hasPeople(campaign) || busyWith(campaign) || (party.today.stayEndsAt ?? 0) > minute) return false;
  return hasWorkLeft(party) || !safePlaceOf(campaign);
}

/** Its `minute` hides the campaign's, so the usual rules can move it from the same start as every other group's. */
function onItsOwnClock(context: CommandContext): CommandContext {
  const campaign = Object.create(context.campaign, { minute: { value: context.campaign.minute, writable: true } });
  return { ...upToDate(context), campaign, isKeepingUp: true };
}

function wait(own: CommandContext, untilMinute: number): void {
  const { campaign, before } = own;
  const isRest = before.party.delve && !busyWith(before) && untilMinute - campaign.minute > TURN_MINUTES - DUST;
  if (isRest) restUntil(own, untilMinute);
  advanceClock(own, untilMinute, idling(campaign.party));
  const fight = fightInHand(before);
  if (fight) takeInHand(campaign, fight.id);
}

/** The clock calls this just before it moves, and never across the end of a watch. */
export function keepOthersUp(this: CommandContext, untilMinute: number): void {
  for (const other of asOtherGroups(this)) {
    const own = onItsOwnClock(other);
    const { today } = own.before;
    const isPlayed = playsWatches(own.before);
    const stop = isPlayed ? playWatch(own, untilMinute) : null;
    if (stop) announce(own, [stop]);
    wait(own, untilMinute);
    if (!isPlayed && untilMinute > checkMinute(today.day, today.watch)) forgoCheck(own);
  }
}

function standingStill({ campaign }: CommandContext): Stint {
  return { minutes: Infinity, stride: standingAt(campaign.party.position) };
}

function stintOf(own: CommandContext): Stint {
  const { minute, today } = own.campaign;
  return (minute < dawnOf(today.day) + MARCH_MINUTES && stintAhead(own)) || standingStill(own);
}

/** When something that is not marching may stop a group. */
function nextTest(own: CommandContext): number {
  const { party, today, minute } = own.campaign;
  const { stayEndsAt = 0, checks } = party.today;
  if (party.delve) return hasPeople(own.before) ? nextPauseInside(own) : Infinity;
  if (stayEndsAt > minute) return stayEndsAt;
  if (!party.checksEncounters || !playsWatches(own.before)) return Infinity;
  return checkMinute(today.day, today.watch + (checks.length > today.watch ? 1 : 0));
}

/**
 * How far the clock can run before another group may need the referee: at the next hex that any group reaches, at a
 * check, or where two pass each other. Going no further at a time lets it stop on the very minute.
 */
export function nextPauseForOthers(context: CommandContext, isFollowingOrders: boolean): number {
  if (!isSplit(context.before)) return Infinity;
  const { minute } = context.campaign;
  // What is due this minute, such as a lost group's bearings, comes before anyone sets out.
  context.keepOthersUp(minute);
  if (isNeededElsewhere(context)) return minute;

  const others = asOtherGroups(context);
  const stints = [context, ...others].map((own) => ({
    map: partyMap(own.before),
    ...((own === context ? isFollowingOrders : playsWatches(own.before)) ? stintOf(own) : standingStill(own)),
  }));
  const passings = stints.flatMap((a, index) =>
    stints
      .slice(index + 1)
      .filter(({ map }) => map.id === a.map.id)
      .map((b) => minutesToPass(a.stride, b.stride, a.map.milesPerHex)),
  );
  const minutes = Math.min(...stints.map((stint) => stint.minutes), ...passings);
  return Math.min(minute + minutes, ...others.map(nextTest));
}

export function metText(party: Party): string {
  return `Met ${groupName(party)}.`;
}

/** Of two groups that have come together since the command began, one that is off screen has the news. */
export function noteMeetings(context: CommandContext): void {
  const groups = [context, ...asOtherGroups(context)];
  for (const [index, a] of groups.entries()) {
    for (const b of groups.slice(index + 1)) {
      const { milesPerHex } = partyMap(a.before);
      const areTogether = (when: 'before' | 'campaign') => areSideBySide(a[when].party, b[when].party, milesPerHex);
      if (areTogether('campaign') && !areTogether('before'))
        announce(b, [{ reason: 'place', text: metText(a.before.party) }]);
    }
  }
}
