import { refuse } from '../../base/refusal';
import { listed } from '../../base/text/wording';
import type { HomecomingEntry } from '../../model/journal/entry';
import { COINS, emptyPack, goldText, goldToPurse, type Pack } from '../../model/party/inventory';
import { namedHex, partyMap } from '../../model/world/world';
import { safePlaceOf } from '../../rules/goods/safety';
import { loyaltyText } from '../../rules/party/loyalty';
import { memberOf } from '../../rules/party/roster';
import { type CommandContext, defineCommand, upToDate } from '../command';
import { handInTreasure, ownTreasure } from '../goods/hand-in';
import { giveUpGoods, goodsOf, type Holder, heldBy, pay, receiveGoods, THE_PACK } from '../goods/move-goods';
import { addToSavings } from '../goods/piles';
import { setOwed } from '../goods/wages';
import { record } from '../journal/record';
import { addExperience, gainLevel } from '../party/experience';
import { checkLoyalty } from '../retainers/loyalty';
import {
  type HomecomingChoices,
  type HomecomingPlan,
  homecomingChoicesSchema,
  ownerOf,
  planHomecoming,
} from './plan-homecoming';

function coinsWorth(gold: number, isInPlatinum = false): Pack {
  const purse = goldToPurse(gold);
  const goldAPlatinum = COINS.platinum.coppers / COINS.gold.coppers;
  const platinum = isInPlatinum ? Math.floor(purse.gold / goldAPlatinum) : 0;
  return { items: [], purse: { ...purse, platinum, gold: purse.gold - platinum * goldAPlatinum } };
}

/** Sells, and puts all the coins in the common purse. A character keeps the gear and magic that they were handed. */
function gatherTreasure(context: CommandContext, { holders, lots, salesGold }: HomecomingPlan): void {
  const { campaign, before } = context;
  for (const holder of holders) {
    const counts = goodsOf(before, holder).items.map(() => 0);
    for (const lot of lots) if (lot.holder === holder) counts[lot.index] = lot.sold;
    if (counts.some(Boolean)) giveUpGoods(context, holder, { purse: emptyPack().purse, counts });
  }
  if (salesGold > 0) receiveGoods(context, THE_PACK, coinsWorth(salesGold));
  // A pile that is emptied is gone.
  const remains = (holder: Holder): boolean => holder.kind !== 'pile' || holder.pileId in campaign.piles;
  for (const holder of holders.filter((each) => each.kind !== 'pack' && remains(each))) {
    const owner = ownerOf(before, holder);
    handInTreasure(context, holder, ({ kind }) => owner === 'retainer' || (owner !== null && kind === 'valuable'));
  }
  for (const holder of holders.filter(remains)) ownTreasure(context, holder);
  delete campaign.party.goldBroughtHome;
  delete campaign.party.stayedHomeIds;
}

function payOut(
  context: CommandContext,
  { shares, wagesGold, dividedGold }: HomecomingPlan,
  { paidAs }: HomecomingChoices,
) {
  pay(context, wagesGold + dividedGold);
  for (const { character, terms, wagesGold: wages, gold } of shares) {
    if (terms && wages > 0) setOwed(context, character.id, terms.goldOwed - wages);
    if (paidAs === 'savings') addToSavings(context, character, coinsWorth(gold));
    else if (gold > 0) receiveGoods(context, heldBy(character), coinsWorth(gold, paidAs === 'platinum'));
  }
}

function advance(context: CommandContext, { shares }: HomecomingPlan): HomecomingEntry['levels'] {
  const now = upToDate(context);
  addExperience(
    now,
    shares.map(({ character: { id }, experience }) => ({ character: memberOf(now.before, id), experience })),
  );
  return shares.flatMap(({ character: { id, name }, levels, takesLevels }) =>
    (takesLevels ? levels : []).map((earned) => {
      const { className, level, hitPoints } = gainLevel(upToDate(context), id, earned.id);
      return { name, className, level, hitPoints };
    }),
  );
}

export const homecomingCommands = {
  /** Wherever it is done counts as safe: that is the referee's to say. */
  'come-home': defineCommand({
    label: 'share out the treasure',
    input: homecomingChoicesSchema,
    run(context, choices) {
      const { campaign, before, events } = context;
      const plan = planHomecoming(before, choices);
      const { lots, shares, worthGold, wagesGold, dividedGold } = plan;
      if (plan.experience > 0 && !shares.some(({ earnsExperience }) => earnsExperience))
        refuse('Choose who earns the experience, or make it 0.');
      if (choices.paidAs === 'savings' && !safePlaceOf(before)) refuse('Savings can only be left in a safe place.');
      const hasBusiness =
        worthGold + wagesGold + dividedGold + plan.experience > 0 ||
        shares.some(({ experience }) => experience > 0) ||
        lots.some(({ item, sold }) => item.isFound || sold > 0) ||
        shares.some(({ levels, takesLevels, checksLoyalty }) => checksLoyalty || (takesLevels && levels.length > 0));
      if (!hasBusiness) refuse('There is nothing to sell, pay or share.');

      gatherTreasure(context, plan);
      payOut(context, plan, choices);
      const levels = advance(context, plan);
      const loyalty = checkLoyalty(
        context,
        shares.flatMap(({ character, checksLoyalty }) => (checksLoyalty ? character : [])),
      );

      record(campaign, {
        type: 'homecoming',
        where:
          safePlaceOf(before)?.name ?? namedHex(partyMap(before), before.party.position.hex, before.settings.scale),
        treasureGold: worthGold,
        sold: lots.flatMap(({ item: { name }, sold, gold }) => (sold > 0 ? { name, count: sold, gold } : [])),
        wagesGold,
        shares: shares.flatMap(({ character: { name }, gold, experience }) =>
          gold + experience > 0 ? { name, gold, experience } : [],
        ),
        levels,
        loyalty,
      });
      const risen = levels.map(
        ({ name, className, level, hitPoints }) => `${name} to ${className} ${level} (+${hitPoints} hp)`,
      );
      const news = [
        dividedGold > 0
          ? `Shared out ${goldText(dividedGold)}${choices.paidAs === 'savings' ? ', as savings in town' : ''}.`
          : 'Settled up.',
        ...(risen.length > 0 ? [`New levels: ${listed(risen)}.`] : []),
        ...loyalty.map(loyaltyText),
      ];
      events.push({ type: 'done', text: news.join(' ') });
    },
  }),
};
