/** A night in a safe place: the inn's bill, the wages, and the one entry that a whole stay has. */

import { dawnOf, travelDayAt } from '../../model/calendar/clock';
import type { Campaign } from '../../model/campaign/campaign';
import type { StayEntry } from '../../model/journal/entry';
import type { Place } from '../../model/map/hex-map';
import { tidyGold } from '../../model/party/inventory';
import type { Stop } from '../../model/travel/travel-state';
import { safePlaceOf } from '../../rules/goods/safety';
import { lodgingGold, POOR_MEAL_GOLD } from '../../rules/goods/upkeep';
import { travellers } from '../../rules/party/roster';
import { type CommandContext, upToDate } from '../command';
import { goldAtHand, pay } from '../goods/move-goods';
import { payWages } from '../goods/wages';
import { entriesIn, record } from '../journal/record';

export interface Bill {
  /** Null when the party slept out, and has still to eat. */
  upkeepGold: number | null;
  wagesGold: number;
  stop: Stop | null;
}

/** Everyone lodges, or else nobody, so that a thin purse goes on food and not on a few beds. */
export function takesRooms(campaign: Campaign, place: Place): boolean {
  return !campaign.party.campsOut && goldAtHand(campaign) >= lodgingGold(campaign, place);
}

export function settleBill(context: CommandContext): Bill {
  const { before } = context;
  const place = safePlaceOf(before);
  if (!place) return { upkeepGold: null, wagesGold: 0, stop: null };
  const gold = lodgingGold(before, place);
  const isLodged = takesRooms(before, place);
  if (isLodged) pay(context, gold);
  // Food comes before wages for a party that cannot afford the inn.
  const wagesGold = goldAtHand(before) >= gold ? payWages(context) : 0;
  const isLast = isLodged && goldAtHand(upToDate(context).before) < gold;
  const stop: Stop = { reason: 'purse', text: `There is too little left for another night at ${place.name}.` };
  return { upkeepGold: isLodged ? gold : null, wagesGold, stop: isLast ? stop : null };
}

/** A hungry retainer spends their own coins too. Returns how many are fed. */
export function buyPoorMeals(context: CommandContext, hungry: number): number {
  if (hungry === 0 || !safePlaceOf(context.before)) return 0;
  const { before } = upToDate(context);
  const payers = travellers(before);
  const fed = Math.min(hungry, Math.floor(tidyGold(goldAtHand(before, payers) / POOR_MEAL_GOLD)));
  pay(context, fed * POOR_MEAL_GOLD, payers);
  return fed;
}

type StayDay = Pick<StayEntry, 'where' | 'upkeepGold' | 'wagesGold' | 'healed' | 'camp'>;

/** It lengthens the entry of a like stay that reached to this morning, unless a game night has ended since. */
export function journalStay({ campaign }: CommandContext, day: StayDay): void {
  const { party, today } = campaign;
  const index = entriesIn(campaign).findLastIndex(
    (each) => each.type === 'night' || (each.type === 'stay' && each.stayerId === party.id),
  );
  const stay = campaign.journal[index];
  const isAlike = stay?.type === 'stay' && stay.where === day.where && !stay.camp === !day.camp;
  if (!isAlike || travelDayAt(stay.minute) + stay.days !== today.day) {
    record(campaign, { type: 'stay', minute: dawnOf(today.day + 1) - 1, stayerId: party.id, days: 1, ...day });
    return;
  }
  stay.days += 1;
  stay.upkeepGold = tidyGold(stay.upkeepGold + day.upkeepGold);
  stay.wagesGold = tidyGold(stay.wagesGold + day.wagesGold);
  if (stay.camp && day.camp) {
    for (const sum of ['rationsEaten', 'mealsBought', 'mealsMissed'] as const) stay.camp[sum] += day.camp[sum];
    stay.camp.rationsLeft = day.camp.rationsLeft;
  }
  for (const healed of day.healed) {
    const same = stay.healed.find(({ name }) => name === healed.name);
    if (same) same.hitPoints += healed.hitPoints;
    else stay.healed.push(healed);
  }
}
