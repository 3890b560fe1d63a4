import { refuse } from '../../base/refusal';
import { emptyPack, SUPPLIES, type Supplies, type Supply } from '../../model/party/inventory';
import { type CommandContext, upToDate } from '../command';
import { larderOf } from '../goods/larder';
import { giveUpGoods, goodsOf, partyHolders, receiveGoods, THE_PACK } from '../goods/move-goods';

/** The party's own count first, then what is listed: the baggage before anyone's own. It goes into the other's pack. */
function handSupply(from: CommandContext, to: CommandContext, supply: Supply, days: number): void {
  const unlisted = Math.min(days, from.campaign.party[supply]);
  from.campaign.party[supply] -= unlisted;
  to.campaign.party[supply] += unlisted;
  let owed = days - unlisted;
  if (owed === 0) return;
  const { before } = upToDate(from);
  for (const holder of partyHolders(before)) {
    const counts = goodsOf(before, holder).items.map(({ kind, count }) => {
      const part = kind === supply ? Math.min(count, owed) : 0;
      owed -= part;
      return part;
    });
    if (counts.some(Boolean))
      receiveGoods(to, THE_PACK, giveUpGoods(from, holder, { purse: emptyPack().purse, counts }));
  }
}

/** Leaves those who go with just this much, whoever happened to be carrying the food. */
export function divideLarder(staying: CommandContext, going: CommandContext, wanted: Supplies): void {
  const [left, carried] = [larderOf(upToDate(staying).before), larderOf(upToDate(going).before)];
  for (const supply of SUPPLIES) {
    const lack = wanted[supply] - carried[supply];
    if (lack > left[supply]) refuse(`There is only ${left[supply] + carried[supply]} of the ${supply} to divide.`);
    if (lack > 0) handSupply(staying, going, supply, lack);
    else handSupply(going, staying, supply, -lack);
  }
}
