import type { Campaign } from '../../model/campaign/campaign';
import { isEmptyPack, type Pack } from '../../model/party/inventory';
import { type Carrier, hasThePack, isWagon, loadsOf } from '../../rules/travel/haul';
import { type CommandContext, upToDate } from '../command';
import { type Holder, heldBy, receiveGoods, THE_PACK } from './move-goods';

export function holderOf(campaign: Campaign, carrier: Carrier): Holder {
  if (hasThePack(campaign, carrier)) return THE_PACK;
  return isWagon(carrier) ? { kind: 'wagon', wagonId: carrier.id } : heldBy(carrier);
}

/** Loads goods from outside on to whoever has room. With nobody on their feet, they go in the pack. */
export function spreadGoods(context: CommandContext, goods: Pack): void {
  const { before } = upToDate(context);
  const loads = loadsOf(before, goods);
  if (loads.length === 0 && !isEmptyPack(goods)) receiveGoods(context, THE_PACK, goods);
  for (const load of loads) receiveGoods(context, holderOf(before, load.carrier), load.goods);
}
