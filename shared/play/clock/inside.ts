/** What falls due on the clock inside a site. Dusk and rest run for the acting party, and the others for every one. */

import { REFEREE } from '../../base/dice/dice';
import { listed } from '../../base/text/wording';
import { dawnOf, isNight, timeText, WATCH_MINUTES } from '../../model/calendar/clock';
import { openEncounter } from '../../model/encounters/encounter';
import { CONDITIONS } from '../../model/powers/condition-kinds';
import type { LastingCondition } from '../../model/powers/effect';
import { delveOf, spotIn, TURN_MINUTES, turnAt } from '../../model/sites/delve';
import type { Underground } from '../../model/sites/underground';
import type { Party } from '../../model/travel/travel-state';
import { campaignRules } from '../../rule-sets/registry';
import { undergroundOf } from '../../rules/combat/house-rules/underground-tables';
import { everyone, hasPeople, travellers } from '../../rules/party/roster';
import { withConditions } from '../../rules/party/with-conditions';
import { burningLights, lightAround } from '../../rules/sites/light';
import { checkAfter, restDue, wanderingOdds } from '../../rules/sites/turns';
import { type CommandContext, everyParty, upToDate } from '../command';
import { beginEncounter } from '../encounters/begin-encounter';
import { record } from '../journal/record';
import { storeCharacters } from '../party/store-characters';
import { nextConditionEnd } from './end-conditions';
import { announce } from './stops';
import type { Timer } from './timer';

/** More than the strip shows. */
const CHECKS_KEPT = 24;

export function figuresOf({ before }: CommandContext): Underground {
  return undergroundOf(campaignRules(before));
}

/** `fire` is run for each party that has something due. The others keep their own news. */
function forEveryParty(endsOf: (party: Party) => number[], fire: Timer['fire']): Timer {
  return {
    dueAt: ({ campaign }) => Math.min(...Object.values(campaign.parties).flatMap(endsOf)),
    fire: (context) =>
      everyParty(context).flatMap((own) => {
        if (endsOf(own.campaign.party).every((endsAt) => endsAt > own.campaign.minute)) return [];
        const stops = fire(own);
        if (own.before.party.id === context.before.party.id) return stops;
        announce(own, stops);
        return [];
      }),
  };
}

const lights = forEveryParty(
  (party) => party.lights?.flatMap(({ endsAt }) => endsAt ?? []) ?? [],
  ({ campaign }) => {
    const { party } = campaign;
    const spent = burningLights(campaign).filter(({ endsAt }) => endsAt !== null && endsAt <= campaign.minute);
    party.lights = party.lights?.filter((light) => !spent.includes(light)) ?? [];
    if (!party.delve) return [];
    const names = listed([...new Set(spent.map(({ name }) => name))]);
    const text = `${names} went out${lightAround(campaign).isDark ? ', leaving the party in the dark' : ''}.`;
    record(campaign, { type: 'event', text });
    return [{ reason: 'light', text }];
  },
);

const namedTimers = forEveryParty(
  (party) => party.delve?.timers?.map(({ endsAt }) => endsAt) ?? [],
  ({ campaign }) => {
    const delve = delveOf(campaign.party);
    const all = delve.timers ?? [];
    delve.timers = all.filter(({ endsAt }) => endsAt > campaign.minute);
    const text = `Time is up: ${all.flatMap(({ name, endsAt }) => (endsAt > campaign.minute ? [] : name)).join('; ')}`;
    record(campaign, { type: 'event', text });
    return [{ reason: 'reminder', text }];
  },
);

const dusk: Timer = {
  dueAt({ campaign }) {
    const { delve } = campaign.party;
    const isInDaylight = delve && spotIn(campaign, delve).level.lit === 'by-day' && !isNight(campaign.minute);
    return isInDaylight ? dawnOf(campaign.today.day) + 3 * WATCH_MINUTES : Infinity;
  },
  fire: ({ campaign }) =>
    lightAround(campaign).isDark ? [{ reason: 'light', text: 'Night fell, leaving the party in the dark.' }] : [],
};

const wandering: Timer = {
  dueAt(context) {
    const { campaign } = context;
    const odds = campaign.party.delve && wanderingOdds(campaign, figuresOf(context));
    return odds ? checkAfter(delveOf(campaign.party), odds.everyTurns, campaign.minute) : Infinity;
  },
  fire(context) {
    const { campaign, dice } = context;
    const odds = wanderingOdds(campaign, figuresOf(context));
    if (!odds) return [];
    const delve = delveOf(campaign.party);
    const { minute } = campaign;
    const roll = dice.roll({
      kind: 'wandering',
      purpose: `Wandering check, turn ${turnAt(delve, minute) - 1}`,
      roller: REFEREE,
      dice: `d${odds.sides}`,
      note: `wanderers on ${odds.chance} or less`,
    });
    const kept = (delve.checks ?? []).filter(({ isOwed }, at, all) => isOwed || all.length - at < CHECKS_KEPT);
    delve.checks = [...kept, { minute, chance: odds.chance, roll, ...(roll.total <= odds.chance && { isOwed: true }) }];
    return wanderers.fire(context);
  },
};

/** There is one card at a time, so those who come during a talk wait for its end. */
const wanderers: Timer = {
  dueAt: ({ campaign }) =>
    campaign.party.delve?.checks?.some(({ isOwed }) => isOwed) && !openEncounter(campaign) ? campaign.minute : Infinity,
  fire(context) {
    const { campaign } = context;
    const check = campaign.party.delve?.checks?.find(({ isOwed }) => isOwed);
    if (!check || openEncounter(campaign)) return [];
    delete check.isOwed;
    const card = beginEncounter(upToDate(context));
    if (card) check.encounterId = card.id;
    return [{ reason: 'encounter', text: `Wanderers, at ${timeText(campaign.minute)}.` }];
  },
};

const restWanted: Timer = {
  dueAt(context) {
    const { party, minute } = context.campaign;
    const at = party.delve ? restDue(party.delve, figuresOf(context)).at : Infinity;
    return at > minute ? at : Infinity;
  },
  fire: () => [{ reason: 'rest', text: 'A rest is due.' }],
};

const restMissed: Timer = {
  dueAt(context) {
    const { delve } = context.campaign.party;
    return delve && !delve.isWeary ? restDue(delve, figuresOf(context)).at + TURN_MINUTES : Infinity;
  },
  fire(context) {
    delveOf(context.campaign.party).isWeary = true;
    const { penalty } = figuresOf(context).rest;
    if (penalty === 0) return [];
    const weary: LastingCondition = {
      kind: 'weary',
      name: CONDITIONS.weary.name,
      endsAt: null,
      traits: (['attacks', 'damage'] as const).map((to) => ({ kind: 'modifier', to, value: -Math.min(20, penalty) })),
    };
    const now = upToDate(context);
    const fresh = travellers(now.before).filter(({ conditions }) => !conditions?.some(({ kind }) => kind === 'weary'));
    storeCharacters(
      now,
      fresh.map((each) => withConditions(each, [...(each.conditions ?? []), weary])),
    );
    const text = `The party has not rested: −${penalty} to hit and damage until it does.`;
    record(context.campaign, { type: 'event', text });
    return [{ reason: 'rest', text }];
  },
};

/** Call it before the time passes, so that no rest falls due during this one. */
export function restUntil(context: CommandContext, minute: number): void {
  const delve = delveOf(context.campaign.party);
  delve.restedAt = minute;
  delete delve.foughtAt;
  delete delve.isWeary;
  const now = upToDate(context);
  const eased = everyone(now.before).flatMap((each) => {
    const left = each.conditions?.filter(({ kind }) => kind !== 'weary') ?? [];
    return left.length < (each.conditions?.length ?? 0) ? withConditions(each, left) : [];
  });
  storeCharacters(now, eased);
}

/** A turn's wanderers come before its lights go out. */
export const INSIDE_TIMERS = [wandering, wanderers, lights, dusk, namedTimers, restWanted, restMissed];

/** For a group that waits inside while another is played. It keeps its own news. */
export function wanderingTimersOf(own: CommandContext): Timer[] {
  if (!own.before.party.delve || !hasPeople(own.before)) return [];
  return [wandering, wanderers].map((timer) => ({
    dueAt: () => timer.dueAt(own),
    fire() {
      announce(own, timer.fire(own));
      return [];
    },
  }));
}

/** How far a long stay inside can go before the referee may be needed. */
export function nextPauseInside(context: CommandContext): number {
  const timers = [wanderers, wandering, lights, dusk, namedTimers];
  return Math.min(nextConditionEnd(context), ...timers.map((timer) => timer.dueAt(context)));
}
