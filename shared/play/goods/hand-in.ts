/** Treasure is the party's, whoever carries it, until it is shared out. */

import { emptyPack, goldToPurse, type Item, type Pack, purseGold, withFoundGold } from '../../model/party/inventory';
import { asSpares } from '../../model/party/kit';
import { afterPaying } from '../../rules/goods/divide';
import { asOwned, hasFound } from '../../rules/goods/treasure';
import { type CommandContext, upToDate } from '../command';
import { changeGoods, goodsOf, type Holder, receiveGoods, THE_PACK } from './move-goods';

/** Parts the found coins, and the found items that are wanted, from the rest. */
export function partTreasure({ items, purse, foundGold = 0 }: Pack, isWanted = (_: Item) => true) {
  const goes = (item: Item): boolean => item.isFound === true && isWanted(item);
  const isAllFound = foundGold >= purseGold(purse);
  const own = isAllFound ? emptyPack() : afterPaying({ items: [], purse }, foundGold);
  return {
    found: withFoundGold({ items: items.filter(goes), purse: isAllFound ? purse : goldToPurse(foundGold) }, foundGold),
    rest: { items: items.filter((item) => !goes(item)), purse: own.purse },
  };
}

/** Its found coins go to the common pack, with those of its found items that are wanted there. */
export function handInTreasure(context: CommandContext, holder: Holder, isWanted?: (item: Item) => boolean): void {
  const had = goodsOf(upToDate(context).before, holder);
  if (!hasFound(had)) return;
  const { found, rest } = partTreasure(had, isWanted);
  changeGoods(context, holder, () => rest);
  receiveGoods(context, THE_PACK, asSpares(found));
}

/** What it holds is treasure no longer, and will never earn experience again. */
export function ownTreasure(context: CommandContext, holder: Holder): void {
  if (hasFound(goodsOf(upToDate(context).before, holder))) changeGoods(context, holder, asOwned);
}
