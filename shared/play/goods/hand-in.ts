/** Treasure is the party's, whoever carries it, until it is shared out. */

import { emptyPack, goldToPurse, type Item, purseGold, withFoundGold } from '../../model/party/inventory';
import { asSpares } from '../../model/party/kit';
import { afterPaying } from '../../rules/goods/divide';
import { asOwned, hasFound } from '../../rules/goods/treasure';
import { type CommandContext, upToDate } from '../command';
import { giveUpGoods, goodsOf, type Holder, receiveGoods, THE_PACK } from './move-goods';

/** Its found coins go to the common pack, with those of its found items that are wanted there. */
export function handInTreasure(context: CommandContext, holder: Holder, isWanted = (_: Item) => true): void {
  if (!hasFound(goodsOf(upToDate(context).before, holder))) return;
  const { items, purse, foundGold = 0 } = giveUpGoods(context, holder);
  const goes = (item: Item): boolean => item.isFound === true && isWanted(item);
  const isAllFound = foundGold >= purseGold(purse);
  const own = isAllFound ? emptyPack() : afterPaying({ items: [], purse }, foundGold);
  receiveGoods(context, holder, { items: items.filter((item) => !goes(item)), purse: own.purse });
  const found = { items: items.filter(goes), purse: isAllFound ? purse : goldToPurse(foundGold) };
  receiveGoods(context, THE_PACK, asSpares(withFoundGold(found, foundGold)));
}

/** What it holds is treasure no longer, and will never earn experience again. */
export function ownTreasure(context: CommandContext, holder: Holder): void {
  if (hasFound(goodsOf(upToDate(context).before, holder)))
    receiveGoods(context, holder, asOwned(giveUpGoods(context, holder)));
}
