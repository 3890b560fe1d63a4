/** The day on the road: where the party is, how it goes on, and what is wrong. */

import { idsOf } from '../../base/fields';
import { counted, listed, tenths } from '../../base/text/wording';
import { dawnOf, isNight, timeText, WATCHES_A_DAY } from '../../model/calendar/clock';
import { moonPhaseName } from '../../model/calendar/moon';
import type { Campaign } from '../../model/campaign/campaign';
import { keyName } from '../../model/map/hex-map';
import { governingHex, markedHex, partyMap, placesIn, shownHex, terrainAt } from '../../model/world/world';
import { stopText } from '../../play/clock/stops';
import { pausedFight } from '../../play/combat/paused-fights';
import { larderOf } from '../../play/goods/larder';
import { exploringScale, pointsToExplore } from '../../play/travel/day/explore';
import { mouthsToFeed, travellers } from '../../rules/party/roster';
import { checkAt, checkMinute } from '../../rules/travel/day/encounter-check';
import { isMarching, ORDERS, orderExplanation, pointsToday } from '../../rules/travel/day/orders';
import { partyPace } from '../../rules/travel/day/pace';
import { progressText } from '../../rules/travel/day/progress';
import { rateText, speechOf } from '../speech';

const LOW_DAYS = 2;

/** Water is null where it can be found. */
export function shownSupplies(campaign: Campaign) {
  const { position } = campaign.party;
  const { rations, water } = larderOf(campaign);
  const mouths = mouthsToFeed(campaign);
  return {
    rations: {
      isLow: mouths > 0 && rations < mouths * LOW_DAYS,
      days: mouths > 0 ? Math.floor(rations / mouths) : null,
    },
    water: terrainAt(campaign, governingHex(position)).isBarren ? { isLow: water < mouths * LOW_DAYS } : null,
  };
}

export function shownHeading(campaign: Campaign) {
  const { party, settings } = campaign;
  const map = partyMap(campaign);
  const here = terrainAt(campaign, party.position.hex);
  const ahead = terrainAt(campaign, governingHex(party.position));
  const facts = [
    here === ahead ? here.name : `${here.name}, entering ${ahead.name.toLowerCase()}`,
    progressText(campaign, settings.scale),
    party.today.miles > 0 && `${counted(party.today.miles, 'mile')} today`,
  ];
  const news = stopText(campaign, party.today.stop);
  const isAtPlace = party.today.stop?.reason === 'place' || party.today.stop?.reason === 'arrival';
  const key = map.keys[keyName(party.position.hex)];
  const found = placesIn(map, party.position.hex).filter(({ secrecy }) => secrecy !== 'hidden');
  const notes =
    isAtPlace && [...found.map((place) => place.notes), key?.publicNotes, key?.secretNotes].filter(Boolean).join('\n');
  return {
    position: shownHex(map, party.position.hex, settings.scale),
    facts: facts.filter(Boolean).join(' · '),
    news,
    notes,
  };
}

function dayLabel({ party, today, minute }: Campaign): string {
  if (minute > dawnOf(today.day)) return 'Go on with the day';
  if (party.order === 'explore') return 'Explore';
  if (party.journey && isMarching(party.order)) return 'March a day';
  return party.order === 'forage' ? 'Forage a day' : 'Rest a day';
}

function paceText(campaign: Campaign): string {
  const { order, pointsExplored, isSpent } = campaign.party;
  const { movement, setBy } = partyPace(campaign);
  const sentences = [
    `MV ${rateText(speechOf(campaign), movement)}${setBy ? `, set by ${setBy}` : ''}: ${tenths(pointsToday(campaign))} points a day.`,
    order !== 'march' && orderExplanation(campaign, order),
    order === 'explore' &&
      `${tenths(pointsExplored)} of ${tenths(pointsToExplore(campaign))} points spent on ${markedHex(partyMap(campaign), campaign.party.position.hex, exploringScale(campaign))}.`,
    isSpent && 'The party is spent, and should rest before it forces the march.',
  ];
  return sentences.filter(Boolean).join(' ');
}

export function shownOrders(campaign: Campaign) {
  const { journey, order } = campaign.party;
  return {
    orders: idsOf(ORDERS).map((id) => ({ id, label: ORDERS[id].name })),
    isBusy: (journey !== null && isMarching(order)) || order === 'explore',
    label: dayLabel(campaign),
    pace: paceText(campaign),
  };
}

/** The day's encounter checks: each as it was made, or else its chance on this ground. */
export function shownWatches(campaign: Campaign) {
  const { today, party } = campaign;
  return Array.from({ length: WATCHES_A_DAY }, (_, watch) => {
    const [minute, made] = [checkMinute(today.day, watch), party.today.checks[watch]];
    const due = !made && party.checksEncounters && checkAt(campaign, governingHex(party.position), watch);
    return {
      watch,
      time: timeText(minute),
      isNight: isNight(minute),
      made,
      odds: due ? `${due.chance} in ${due.dice.slice(1)}` : null,
    };
  });
}

export type ShownWatch = ReturnType<typeof shownWatches>[number];

export function shownLoss(campaign: Campaign): { side: 'left' | 'right'; believed: string } | null {
  const { lost } = campaign.party;
  return (
    lost && {
      side: lost.veer < 0 ? 'left' : 'right',
      believed: shownHex(partyMap(campaign), lost.believed.hex, campaign.settings.scale),
    }
  );
}

export function shownTroubles(campaign: Campaign) {
  const { starvation } = campaign.party;
  const diceByWho = new Map<string, string[]>();
  for (const { dice, characterIds } of starvation) {
    const who = listed(characterIds.flatMap((id) => campaign.characters[id]?.name ?? []));
    diceByWho.set(who, [...(diceByWho.get(who) ?? []), dice]);
  }
  const sufferers = [...diceByWho].map(([who, dice]) => `${dice.join(' + ')} each to ${who}`);
  return {
    sufferers,
    minutesLeft: (campaign.party.today.stayEndsAt ?? 0) - campaign.minute,
    paused: pausedFight(campaign),
  };
}

export function shownTravellers(campaign: Campaign) {
  const all = travellers(campaign);
  return { all, people: all.filter(({ role }) => role !== 'animal') };
}

export function tonightsMoon({ calendar, today }: Campaign): string {
  return moonPhaseName(calendar, today.day);
}
