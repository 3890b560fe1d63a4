/** The one path for goods. Each function reads the draft as it now is, so they can follow one another in a command. */
import { z } from 'zod';
import { idSchema } from '../../base/fields';
import { recordOf, refuse } from '../../base/refusal';
import type { Campaign } from '../../model/campaign/campaign';
import type { Character } from '../../model/party/character';
import type { Wagon } from '../../model/party/company';
import {
  emptyPack,
  goldToPurse,
  isEmptyPack,
  joinPacks,
  ownGoods,
  type Pack,
  purseGold,
  tidyGold,
  withFoundGold,
} from '../../model/party/inventory';
import { asSpares, countsInUse } from '../../model/party/kit';
import { afterPaying, divideGoods, type Share, wholeOf } from '../../rules/goods/divide';
import { pilesInTown } from '../../rules/goods/piles';
import { hasFound, treasureGold } from '../../rules/goods/treasure';
import { memberOf, travellers } from '../../rules/party/roster';
import { presentWagons } from '../../rules/travel/conveyance';
import { type CommandContext, upToDate } from '../command';
import { sharedPack, storeCharacters, storePack } from '../party/store-characters';
import { noteTreasureSpent } from '../party/treasure-spent';

export const holderSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('pack') }),
  /** A person or a mount. */
  z.object({ kind: z.literal('member'), characterId: idSchema }),
  z.object({ kind: z.literal('wagon'), wagonId: idSchema }),
  z.object({ kind: z.literal('pile'), pileId: idSchema }),
]);
export type Holder = z.infer<typeof holderSchema>;

export const THE_PACK: Holder = { kind: 'pack' };

export function heldBy({ id }: { id: string }): Holder {
  return { kind: 'member', characterId: id };
}

function wagonIn({ party }: Campaign, wagonId: string): Wagon {
  return party.company.wagons.find(({ id }) => id === wagonId) ?? refuse('That wagon is not with the party.');
}

export function holderName(campaign: Campaign, holder: Holder): string {
  if (holder.kind === 'pack') return 'The pack';
  if (holder.kind === 'wagon') return wagonIn(campaign, holder.wagonId).name;
  if (holder.kind === 'pile') return recordOf(campaign.piles, holder.pileId, 'pile').name;
  return memberOf(campaign, holder.characterId).name;
}

export function goodsOf(campaign: Campaign, holder: Holder): Pack {
  if (holder.kind === 'pack') return sharedPack(campaign);
  if (holder.kind === 'pile') return recordOf(campaign.piles, holder.pileId, 'pile').goods;
  if (holder.kind === 'wagon') return wagonIn(campaign, holder.wagonId).goods ?? emptyPack();
  return ownGoods(memberOf(campaign, holder.characterId));
}

/** All that a holder can part with, which is all but the arms and armour in use. */
export function spareOf(campaign: Campaign, holder: Holder): Share {
  const { purse, counts } = wholeOf(goodsOf(campaign, holder));
  const inUse = holder.kind === 'member' ? countsInUse(memberOf(campaign, holder.characterId)) : [];
  return { purse, counts: counts.map((count, index) => count - (inUse[index] ?? 0)) };
}

export function changeGoods(context: CommandContext, holder: Holder, change: (goods: Pack) => Pack): void {
  const now = upToDate(context);
  const goods = change(goodsOf(now.before, holder));
  if (holder.kind === 'pack') storePack(now, goods);
  else if (holder.kind === 'pile') {
    if (isEmptyPack(goods)) delete now.campaign.piles[holder.pileId];
    else recordOf(now.campaign.piles, holder.pileId, 'pile').goods = goods;
  } else if (holder.kind === 'wagon') {
    const wagon = wagonIn(now.campaign, holder.wagonId);
    if (isEmptyPack(goods)) delete wagon.goods;
    else wagon.goods = goods;
  } else {
    const { purse: _purse, foundGold: _found, ...character } = memberOf(now.before, holder.characterId);
    storeCharacters(now, [{ ...character, ...(purseGold(goods.purse) > 0 ? goods : { items: goods.items }) }]);
  }
}

/** From outside the game's books: a shop's shelf, or a hoard that has just been rolled. */
export function receiveGoods(context: CommandContext, to: Holder, goods: Pack): void {
  changeGoods(context, to, (had) => joinPacks(had, goods));
}

/** A person's purse may hold their own coins beside the party's treasure. What any other holder has is everybody's. */
export function isPerson({ characters, piles }: Campaign, holder: Holder): boolean {
  if (holder.kind === 'pile') return piles[holder.pileId]?.ownerId !== undefined;
  return holder.kind === 'member' && characters[holder.characterId]?.role !== 'animal';
}

function takeFrom(context: CommandContext, from: Holder, share: Share | undefined, first: 'found' | 'old'): Pack {
  const had = goodsOf(upToDate(context).before, from);
  const { taken, left } = divideGoods(had, share ?? wholeOf(had), first);
  changeGoods(context, from, () => left);
  return taken;
}

/**
 * To outside. Without a share, all of it. A person parts with treasure before their own coins, and the party with its
 * old coins first, which keeps its claim to experience.
 */
export function giveUpGoods(context: CommandContext, from: Holder, share?: Share): Pack {
  return takeFrom(context, from, share, from.kind === 'pile' || isPerson(context.before, from) ? 'found' : 'old');
}

/** Treasure goes first, so that shifting a load changes nobody's wealth. Returns what was moved. */
export function moveGoods(context: CommandContext, from: Holder, to: Holder, share?: Share): Pack {
  const goods = asSpares(takeFrom(context, from, share, 'found'));
  receiveGoods(context, to, goods);
  return goods;
}

function wagonHolders(campaign: Campaign): Holder[] {
  return presentWagons(campaign).flatMap(({ id, goods }) => (goods ? { kind: 'wagon', wagonId: id } : []));
}

/** Everything that goes with the party. */
export function partyHolders(campaign: Campaign): Holder[] {
  return [THE_PACK, ...wagonHolders(campaign), ...travellers(campaign).map(heldBy)];
}

/** With what is kept in common in the town that the party is in. */
export function holdersAtHand(campaign: Campaign): Holder[] {
  return [...partyHolders(campaign), ...storesOf(campaign, undefined)];
}

function storesOf(campaign: Campaign, ownerId: string | undefined): Holder[] {
  return pilesInTown(campaign).flatMap(({ id, ...pile }) =>
    pile.ownerId === ownerId ? { kind: 'pile', pileId: id } : [],
  );
}

/** In the town that the party is in. */
export function savingsOf(campaign: Campaign, { id }: Character): Holder[] {
  return storesOf(campaign, id);
}

/** A retainer's money is never the party's. */
function partners(campaign: Campaign): Character[] {
  return travellers(campaign).filter(({ role }) => role === 'character');
}

/** What of a holder's coins is everybody's. */
function commonGold(campaign: Campaign, holder: Holder): number {
  const goods = goodsOf(campaign, holder);
  return isPerson(campaign, holder) ? treasureGold({ ...goods, items: [] }) : purseGold(goods.purse);
}

function ownGold(campaign: Campaign, holder: Holder): number {
  return tidyGold(purseGold(goodsOf(campaign, holder).purse) - commonGold(campaign, holder));
}

function pursesOf(campaign: Campaign, person: Character): Holder[] {
  return [heldBy(person), ...savingsOf(campaign, person)];
}

function wealthOf(campaign: Campaign, person: Character): number {
  return pursesOf(campaign, person).reduce((sum, holder) => sum + ownGold(campaign, holder), 0);
}

/** What `pay` could pay. */
export function goldAtHand(campaign: Campaign, people = partners(campaign)): number {
  const common = holdersAtHand(campaign).map((holder) => commonGold(campaign, holder));
  return tidyGold([...common, ...people.map((each) => wealthOf(campaign, each))].reduce((sum, gold) => sum + gold, 0));
}

/** Goods for coins. What treasure fetches is treasure in its turn. */
export function tradeGoods(context: CommandContext, seller: Holder, share: Share, gold: number): void {
  const sold = giveUpGoods(context, seller, share);
  const worth = treasureGold(sold);
  // In a person's purse, what it fetched above its worth would become their own.
  const to = hasFound(sold) && gold > worth && isPerson(context.before, seller) ? THE_PACK : seller;
  receiveGoods(context, to, withFoundGold({ items: [], purse: goldToPurse(gold) }, worth));
  noteTreasureSpent(context, worth - gold);
}

/** Returns what is still owed. */
function payFrom(context: CommandContext, payer: Holder, owed: number, coins: 'common' | 'own'): number {
  if (owed <= 0) return 0;
  const { before } = upToDate(context);
  const part = Math.min(owed, (coins === 'own' ? ownGold : commonGold)(before, payer));
  if (part <= 0) return owed;
  const had = goodsOf(before, payer);
  const paid = afterPaying(had, part);
  const isTreasure = coins === 'common' && isPerson(before, payer);
  const left = isTreasure ? withFoundGold(paid, commonGold(before, payer) - part) : paid;
  changeGoods(context, payer, () => left);
  noteTreasureSpent(context, treasureGold(had) - treasureGold(left));
  return tidyGold(owed - part);
}

/** Out of someone's own coins and savings, and not the treasure that they carry. Returns what could not be paid. */
export function payOwn(context: CommandContext, gold: number, person: Character): number {
  const purses = pursesOf(upToDate(context).before, person);
  return purses.reduce((owed, holder) => payFrom(context, holder, owed, 'own'), tidyGold(gold));
}

/**
 * All that is everybody's goes first, whoever carries it. `people` then pay equal parts, the richer making up what the
 * poorer lack. Returns what could not be paid.
 */
export function pay(context: CommandContext, gold: number, people?: readonly Character[]): number {
  const { before } = upToDate(context);
  let owed = holdersAtHand(before).reduce((left, holder) => payFrom(context, holder, left, 'common'), tidyGold(gold));
  if (owed === 0) return 0;
  const poorestFirst = (people ?? partners(before)).toSorted((a, b) => wealthOf(before, a) - wealthOf(before, b));
  for (const [index, person] of poorestFirst.entries()) {
    const part = tidyGold(owed / (poorestFirst.length - index));
    owed = tidyGold(owed - part + payOwn(context, part, person));
  }
  return owed;
}
