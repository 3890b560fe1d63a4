import { z } from 'zod';
import { idSchema, wholeNumber } from '../../base/fields';
import { refuse } from '../../base/refusal';
import type { Campaign } from '../../model/campaign/campaign';
import type { Place } from '../../model/map/hex-map';
import { emptyPack, goldSchema, goldText, goldToPurse, tidyGold } from '../../model/party/inventory';
import { safePlaceOf } from '../../rules/goods/safety';
import { travellers, walkers } from '../../rules/party/roster';
import { marketOf, waresAt } from '../../rules/towns/market';
import { orderGold, orderOf } from '../../rules/towns/purchase';
import { saleGold, transportForSale } from '../../rules/towns/selling';
import { type CommandContext, defineCommand, upToDate } from '../command';
import { carrierSchema, overloadText } from '../goods/commands';
import { goodsOf, type Holder, pay, payOwn, receiveGoods, spareOf, THE_PACK, tradeGoods } from '../goods/move-goods';
import { removeCharacter } from '../goods/partings';
import { handOverPack, removeVehicle } from '../party/company-commands';
import { packCarrier } from '../party/store-characters';
import { addTransport, deliver } from './deliver';
import { journalTrade } from './journal-trade';
import { priceListCommands } from './price-list-commands';
import { pricesOf } from './prices';

const countSchema = wholeNumber(1, 9999);

function openMarket(campaign: Campaign): Place {
  const town = safePlaceOf(campaign);
  return marketOf(campaign) ?? refuse(town ? `${town.name} has no market.` : 'The party is not at a market.');
}

function checkHere(campaign: Campaign, holder: Holder | undefined): void {
  if (holder?.kind === 'member' && !travellers(campaign).some(({ id }) => id === holder.characterId))
    refuse(`${campaign.characters[holder.characterId]?.name ?? 'That character'} is not here.`);
}

/** Someone pays for their own things as far as they can, and the party for the rest. A retainer is equipped by it. */
function payFor(context: CommandContext, gold: number, to: Holder | undefined): number {
  const buyer = to?.kind === 'member' ? context.before.characters[to.characterId] : undefined;
  return pay(context, buyer?.role === 'character' ? payOwn(context, gold, buyer) : gold);
}

export const marketCommands = {
  ...priceListCommands,

  buy: defineCommand({
    label: 'buy',
    input: z.object({
      /** Each count is made up to whole lots. */
      orders: z
        .array(z.object({ wareId: idSchema, count: countSchema }))
        .min(1, 'There is nothing to buy.')
        .max(100),
      /** Without it, whoever has room. */
      to: carrierSchema.optional(),
      /** Though the money is short, or the load too great. */
      isOverruled: z.boolean().optional(),
    }),
    run(context, { orders: wanted, to, isOverruled }) {
      const { campaign, before } = context;
      const place = openMarket(before);
      checkHere(before, to);
      const wares = waresAt(pricesOf(before), place);
      const orders = wanted.map(({ wareId, count }) =>
        orderOf(wares.find(({ id }) => id === wareId) ?? refuse(`That is not sold at ${place.name}.`), count),
      );
      const gold = orderGold(orders);
      const unpaidGold = payFor(context, gold, to);
      addTransport(context, orders);
      const unladen = upToDate(context).before;
      deliver(context, orders, to);
      const problems = [
        unpaidGold > 0 && `That costs ${goldText(gold)}, and the party is ${goldText(unpaidGold)} short.`,
        overloadText(unladen, upToDate(context).before),
      ].filter(Boolean);
      if (problems.length > 0 && !isOverruled) refuse(problems.join(' '));
      if (before.party.today.stop?.reason === 'larder' && orders.some(({ ware }) => ware.supply))
        campaign.party.today.stop = null;
      const bought = orders.map(({ ware, count }) => ({ name: ware.name, count }));
      journalTrade(context, { bought, paidGold: tidyGold(gold - unpaidGold), unpaidGold });
    },
  }),

  sell: defineCommand({
    label: 'sell',
    input: z.object({
      from: carrierSchema,
      /** In the holder's list, from 0. */
      line: z.int().nonnegative(),
      count: wholeNumber(1, 99_999),
      /** A price that has been haggled. */
      goldEach: goldSchema.optional(),
    }),
    run(context, { from, line, count, goldEach }) {
      const { before } = context;
      openMarket(before);
      checkHere(before, from);
      const { items } = goodsOf(before, from);
      const item = items[line] ?? refuse('That is no longer there to sell.');
      if (count <= item.count && count > (spareOf(before, from).counts[line] ?? 0))
        refuse(`“${item.name}” is in use. Take it off the sheet first.`);
      const each = goldEach ?? (saleGold(item, pricesOf(before)) || refuse(`Say what “${item.name}” fetches.`));
      const earnedGold = tidyGold(each * count);
      const counts = items.map((_, at) => (at === line ? count : 0));
      tradeGoods(context, from, { purse: emptyPack().purse, counts }, earnedGold);
      journalTrade(context, { sold: [{ name: item.name, count }], earnedGold });
    },
  }),

  'sell-transport': defineCommand({
    label: 'sell an animal or a wagon',
    input: z.object({ id: idSchema, gold: goldSchema.optional() }),
    run(context, { id, gold: haggled }) {
      const { before } = context;
      openMarket(before);
      const { name, gold } =
        transportForSale(before, pricesOf(before)).find((each) => each.id === id) ??
        refuse('That is no longer there to sell.');
      const earnedGold = tidyGold(haggled ?? (gold || refuse(`Say what “${name}” fetches.`)));
      if (packCarrier(before)?.id === id) {
        const others = walkers(before).filter((each) => each.id !== id);
        handOverPack(context, (others.find(({ role }) => role === 'animal') ?? others[0])?.id ?? null);
      }
      if (before.characters[id]) removeCharacter(upToDate(context), id);
      else removeVehicle(upToDate(context), id);
      receiveGoods(context, THE_PACK, { items: [], purse: goldToPurse(earnedGold) });
      journalTrade(context, { sold: [{ name, count: 1 }], earnedGold });
    },
  }),
};
