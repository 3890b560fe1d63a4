/** A place's market: its shelves, what the party could sell, and what a purchase would do. */
import { folded, listed, tenths } from '../../base/text/wording';
import type { Campaign } from '../../model/campaign/campaign';
import type { Place } from '../../model/map/hex-map';
import { COINS, goldText, itemText, readItem, tidyGold } from '../../model/party/inventory';
import type { Command } from '../../play/campaign/commands';
import { runCommand } from '../../play/campaign/run-command';
import {
  goldAtHand,
  goodsOf,
  type Holder,
  heldBy,
  holderName,
  partyHolders,
  spareOf,
  THE_PACK,
} from '../../play/goods/move-goods';
import { pricesOf } from '../../play/towns/prices';
import { travellers } from '../../rules/party/roster';
import { SHELVES, type Ware } from '../../rules/towns/book-prices';
import { hasMarket, marketOf, specialitiesOf, waresAt } from '../../rules/towns/market';
import { orderGold, orderOf } from '../../rules/towns/purchase';
import { saleGold, transportForSale } from '../../rules/towns/selling';
import { partyPace } from '../../rules/travel/day/pace';
import { rateText, speechOf } from '../speech';

export type { Ware };
export type Purchase = Extract<Command, { type: 'buy' }>;

export function isAtMarket(campaign: Campaign): boolean {
  return marketOf(campaign) !== undefined;
}

export function paceText(campaign: Campaign): string {
  const { movement, setBy } = partyPace(campaign);
  return `MV ${rateText(speechOf(campaign), movement)}${setBy ? `, set by ${setBy}` : ''}`;
}

export function shownMarket(campaign: Campaign, mapId: string, place: Place) {
  const buyers: { id: string; label: string; to?: Holder }[] = [
    { id: '(spread)', label: 'For whoever has room' },
    { id: '(pack)', label: 'For the common pack', to: THE_PACK },
    ...travellers(campaign).map((each) => ({ id: each.id, label: `For ${each.name}`, to: heldBy(each) })),
  ];
  return {
    isOpen: hasMarket(place),
    isHere: campaign.party.mapId === mapId && marketOf(campaign)?.id === place.id,
    buyers,
    standing: `${goldText(goldAtHand(campaign))} at hand. ${paceText(campaign)}.`,
  };
}

/** "torches" finds a torch, and a shelf's name all that is on it. */
function isNamedBy(query: string, text: string): boolean {
  const words = folded(query).split(/\s+/);
  return words.every((word) => folded(text).includes(word.replace(/(?<=ch)es$|(?<=...)s$/, '')));
}

function matching(wares: readonly Ware[], query: string): Ware[] {
  return wares.filter(({ name, shelf }) => isNamedBy(query, `${name} ${shelf}`));
}

function onShelves<Line extends Ware>(wares: readonly Line[]) {
  const shelves = SHELVES.map((name) => ({ name, lines: wares.filter(({ shelf }) => shelf === name) }));
  return shelves.filter(({ lines }) => lines.length > 0);
}

/** A number before the name, as in "12 torches", is how many are wanted. `bestId` is the likeliest line. */
export function shownShelves(campaign: Campaign, place: Place, query: string) {
  const { name: wanted, count } = readItem(`${query} `.replace(/^\s*(\d+)\s*$/, '$1 ×'));
  const words = wanted.replace(/^×$/, '');
  const found = matching(waresAt(pricesOf(campaign), place), words);
  const named = found.filter(({ name }) => isNamedBy(words, name));
  const exact = named.find(({ name }) => isNamedBy(name, words));
  const begun = named.find(({ name }) => isNamedBy(words, name.slice(0, words.length)));
  const lines = found.map((ware) => {
    const order = orderOf(ware, Math.max(1, count));
    const pounds = order.count * ware.poundsEach;
    return {
      ...ware,
      count: order.count,
      label: itemText({ name: ware.name, count: order.count }),
      weight: pounds > 0 ? `${tenths(pounds)} lb` : '',
      price: ware.gold > 0 ? goldText(orderGold([order])) : 'Free',
    };
  });
  const best = words ? (exact ?? begun ?? named[0] ?? found[0]) : undefined;
  return { shelves: onShelves(lines), best: lines.find(({ id }) => id === best?.id) };
}

export type ShelfLine = NonNullable<ReturnType<typeof shownShelves>['best']>;

/** The lines as they are edited, before any mark-up. */
export function shownPriceList(campaign: Campaign, place: Place, query: string) {
  const { wares, salePercent } = pricesOf(campaign);
  const { edits = {}, removedIds = [], wares: own = {} } = campaign.settings.prices ?? {};
  const lines = matching([...specialitiesOf(place), ...wares], query).map((ware) => ({
    ...ware,
    isSpeciality: ware.shelf === 'Here alone',
    isOwn: ware.shelf === 'Here alone' || Object.hasOwn(own, ware.id),
    isCarried: !ware.animalId && !ware.wagonKind,
  }));
  return { shelves: onShelves(lines), salePercent, isChanged: Object.keys(edits).length + removedIds.length > 0 };
}

export type PriceLine = ReturnType<typeof shownPriceList>['shelves'][number]['lines'][number];

/** All that is not in use, with treasure first. */
export function shownSaleables(campaign: Campaign, query: string) {
  const prices = pricesOf(campaign);
  const lines = partyHolders(campaign).flatMap((from) => {
    const [holder, { counts }] = [holderName(campaign, from), spareOf(campaign, from)];
    return goodsOf(campaign, from).items.map((item, line) => ({
      key: `${JSON.stringify(from)} ${line} ${item.name}`,
      sale: (count: number, goldEach?: number): Command => ({ type: 'sell', from, line, count, goldEach }),
      holder,
      name: item.name,
      spare: counts[line] ?? 0,
      goldEach: saleGold(item, prices),
      isValuable: item.kind === 'valuable',
    }));
  });
  const transport = transportForSale(campaign, prices).map(({ id, name, gold }) => ({
    key: id,
    sale: (_count: number, haggled?: number): Command => ({ type: 'sell-transport', id, gold: haggled }),
    holder: 'The party',
    name,
    spare: 1,
    goldEach: gold,
    isValuable: false,
  }));
  return [...lines, ...transport]
    .filter(({ spare, name, holder }) => spare > 0 && isNamedBy(query, `${name} ${holder}`))
    .sort((a, b) => Number(b.isValuable) - Number(a.isValuable));
}

export type Saleable = ReturnType<typeof shownSaleables>[number];

/** Tried on a copy. `problem` is what the referee would have to overrule, and `after` is null if even that is no use. */
export function tryPurchase(
  campaign: Campaign,
  purchase: Purchase,
): { after: Campaign | null; problem: string | null } {
  const plain = runCommand(campaign, purchase);
  const result = plain.status === 'refused' ? runCommand(campaign, { ...purchase, isOverruled: true }) : plain;
  const refusal = result.status === 'refused' ? result : plain;
  return {
    after: result.status === 'done' ? result.campaign : null,
    problem: refusal.status === 'refused' ? refusal.reason : null,
  };
}

/** "Bought Torch × 6 for 1 gp.", and what needs seeing to. */
export function receiptText(
  before: Campaign,
  after: Campaign,
  lines: readonly Pick<ShelfLine, 'label' | 'wagonKind'>[],
): string {
  const paid = goldText(tidyGold(goldAtHand(before) - goldAtHand(after)));
  const bought = `Bought ${listed(lines.map(({ label }) => label))} for ${paid}.`;
  if (lines.some(({ wagonKind }) => wagonKind)) return `${bought} Hitch a team to it on the Party screen.`;
  return partyPace(after).movement < partyPace(before).movement
    ? `${bought} The pace falls to ${paceText(after)}.`
    : bought;
}

/** Reads "5", "5 sp" or "1,200 gp 5 sp". Anything else is NaN, which a command refuses. */
export function typedGold(text: string): number {
  const parts = text
    .trim()
    .replaceAll(',', '')
    .split(/(?<=p)\s+/i);
  const coppers = parts.map((part) => {
    const [, number, short = 'gp'] = /^(\d*\.?\d+)\s*([csegp]p)?$/i.exec(part) ?? [];
    return Number(number) * (Object.values(COINS).find((coin) => coin.short === short.toLowerCase())?.coppers ?? 0);
  });
  return tidyGold(coppers.reduce((sum, each) => sum + each, 0) / COINS.gold.coppers);
}
