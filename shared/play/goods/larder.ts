/** The party's food, water and fodder: what is listed in its inventories, and its own count, which weighs nothing. */

import type { Campaign } from '../../model/campaign/campaign';
import { emptyPack, type Item, type Supplies, type Supply } from '../../model/party/inventory';
import { travellers } from '../../rules/party/roster';
import { presentWagons } from '../../rules/travel/conveyance';
import { type CommandContext, upToDate } from '../command';
import { sharedPack } from '../party/store-characters';
import { giveUpGoods, goodsOf, type Holder, isPerson, partyHolders } from './move-goods';

function daysIn(items: readonly Item[], supply: Supply): number {
  return items.reduce((sum, { kind, count }) => sum + (kind === supply ? count : 0), 0);
}

function listedDays(campaign: Campaign, supply: Supply): number {
  const wagons = presentWagons(campaign).flatMap(({ goods }) => goods ?? []);
  const stores = [sharedPack(campaign), ...wagons, ...travellers(campaign)];
  return stores.reduce((sum, { items }) => sum + daysIn(items, supply), 0);
}

export function larderOf(campaign: Campaign): Supplies {
  const whole = (supply: Supply): number => campaign.party[supply] + listedDays(campaign, supply);
  return { rations: whole('rations'), water: whole('water'), fodder: whole('fodder') };
}

/** From whoever has most, so that their loads fall together. Returns how many are still wanted. */
function takeEvenly(context: CommandContext, holders: readonly Holder[], supply: Supply, wanted: number): number {
  const stocks = holders.map((holder) => {
    const { items } = goodsOf(context.before, holder);
    return { holder, items, left: daysIn(items, supply), taken: 0 };
  });
  let owed = wanted;
  for (; owed > 0 && stocks.some(({ left }) => left > 0); owed--) {
    const most = stocks.reduce((best, each) => (each.left > best.left ? each : best));
    most.left -= 1;
    most.taken += 1;
  }
  for (const stock of stocks.filter(({ taken }) => taken > 0)) {
    const counts = stock.items.map(({ kind, count }) => {
      const part = kind === supply ? Math.min(count, stock.taken) : 0;
      stock.taken -= part;
      return part;
    });
    giveUpGoods(context, stock.holder, { purse: emptyPack().purse, counts });
  }
  return owed;
}

/** What people carry goes first, then what the pack, the animals and the wagons hold, and last what weighs nothing. */
export function drawOnLarder(context: CommandContext, supply: Supply, wanted: number): { used: number; left: number } {
  const { party } = context.campaign;
  let [owed, listed] = [wanted, listedDays(context.before, supply)];
  if (owed > 0 && listed > 0) {
    const now = upToDate(context);
    const holders = partyHolders(now.before);
    const people = holders.filter((holder) => isPerson(now.before, holder));
    const baggage = holders.filter((holder) => !people.includes(holder));
    owed = takeEvenly(now, baggage, supply, takeEvenly(now, people, supply, owed));
    listed = listedDays(now.before, supply) - (wanted - owed);
  }
  const unlisted = Math.min(owed, party[supply]);
  party[supply] -= unlisted;
  return { used: wanted - owed + unlisted, left: listed + party[supply] };
}
