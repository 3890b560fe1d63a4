/** Taking, handing over or putting down goods: the lines to count, and what the counts would do. */
import { idsOf } from '../../base/fields';
import { orRefusal } from '../../base/refusal';
import { typedNumber, withoutThousands } from '../../base/text/typed-number';
import type { Campaign } from '../../model/campaign/campaign';
import { COINS, COINS_A_POUND, isEmptyPack, type Pack, packPounds, worthText } from '../../model/party/inventory';
import type { Command } from '../../play/campaign/commands';
import { runUnattended } from '../../play/campaign/run-command';
import { overloadText } from '../../play/goods/commands';
import { goodsOf, type Holder, holderName, spareOf, THE_PACK } from '../../play/goods/move-goods';
import { saverOf } from '../../play/goods/piles';
import { holderOf } from '../../play/goods/spread-goods';
import { divideGoods, type Share } from '../../rules/goods/divide';
import { foundShare, hasFound } from '../../rules/goods/treasure';
import { hoardText } from '../../rules/sites/hoard';
import { partyPace } from '../../rules/travel/day/pace';
import {
  type Carrier,
  carrierMovement,
  carriersAtHand,
  hasThePack,
  haulsOf,
  loadsOf,
  noneOf,
  paceOnFoot,
} from '../../rules/travel/haul';
import { rateText, speechOf } from '../speech';
import { poundsText, sumText } from './piles';

/** What has been typed for each line, by its id. */
export type Counts = Record<string, string>;

function linesOf(campaign: Campaign, from: Holder) {
  const { purse, items } = goodsOf(campaign, from);
  const { counts } = spareOf(campaign, from);
  const things = items.map((item, index) => ({
    id: String(index),
    name: item.name,
    worth: item.kind === 'magic' ? 'magic' : (worthText(item) ?? ''),
    there: counts[index] ?? 0,
    poundsEach: item.poundsEach,
  }));
  const coins = idsOf(COINS)
    .toReversed()
    .map((id) => ({
      id,
      name: `${COINS[id].name} pieces`,
      worth: '',
      there: purse[id],
      poundsEach: 1 / COINS_A_POUND,
    }));
  return [...coins, ...things]
    .filter(({ there }) => there > 0)
    .map((line) => ({ ...line, weight: line.poundsEach > 0 ? poundsText(line.there * line.poundsEach) : '' }));
}

function countsOf({ purse, counts }: Share): Counts {
  const entries = [...Object.entries(purse), ...counts.entries()];
  return Object.fromEntries(entries.map(([id, count]) => [id, count > 0 ? String(count) : '']));
}

/** For a pile, a choice for each pace. For anyone's own goods, none, the treasure or all. */
function choicesOf(campaign: Campaign, from: Holder): { label: string; counts: Counts }[] {
  const goods = goodsOf(campaign, from);
  const nothing = { label: 'None', counts: countsOf(noneOf(goods)) };
  if (from.kind !== 'pile') {
    const spare = spareOf(campaign, from);
    const { purse, counts } = foundShare(goods);
    const found = { purse, counts: counts.map((count, index) => Math.min(count, spare.counts[index] ?? 0)) };
    const treasure = hasFound(goods) ? [{ label: 'The treasure', counts: countsOf(found) }] : [];
    return [nothing, ...treasure, { label: 'All', counts: countsOf(spare) }];
  }
  if (campaign.piles[from.pileId]?.ownerId)
    return [{ label: 'All', counts: countsOf(spareOf(campaign, from)) }, nothing];
  const hauls = haulsOf(campaign, goods).map(({ movement, share, left }, index, all) => {
    const slowed = index < all.length - 1 ? `MV ${rateText(speechOf(campaign), movement)}` : 'All we can carry';
    return { label: isEmptyPack(left) ? 'All' : index === 0 ? 'Keep our pace' : slowed, counts: countsOf(share) };
  });
  return [...hauls, nothing];
}

export function shownSource(campaign: Campaign, from: Holder) {
  const holders = [
    THE_PACK,
    ...carriersAtHand(campaign).map(
      (each): Holder =>
        'kind' in each ? { kind: 'wagon', wagonId: each.id } : { kind: 'member', characterId: each.id },
    ),
  ];
  const others = holders
    .map((to) => ({ id: Object.values(to).join(' '), label: holderName(campaign, to), to }))
    .filter(({ id }) => id !== Object.values(from).join(' '));
  const ownerId = from.kind === 'pile' && campaign.piles[from.pileId]?.ownerId;
  const owner = others.filter(({ to }) => to.kind === 'member' && to.characterId === ownerId);
  const nobody = { id: 'nobody', to: undefined };
  return {
    name: holderName(campaign, from),
    lines: linesOf(campaign, from),
    choices: choicesOf(campaign, from),
    /** The first is proposed. */
    destinations:
      from.kind === 'pile'
        ? [...owner, { ...nobody, label: 'Whoever has room' }, ...others.filter((each) => !owner.includes(each))]
        : [{ ...nobody, label: saverOf(campaign, from) ? 'Savings in town' : 'The ground here' }, ...others],
  };
}

function shareOf(campaign: Campaign, from: Holder, counts: Counts): Share | string {
  const countOf = (id: string | number): number => typedNumber(withoutThousands(counts[id]?.trim() || '0'));
  const isWrong = (count: number, there: number): boolean => !Number.isInteger(count) || count < 0 || count > there;
  const wrong = linesOf(campaign, from).find(({ id, there }) => isWrong(countOf(id), there));
  if (wrong) return `For “${wrong.name}”, give a whole number from 0 to ${wrong.there.toLocaleString('en')}.`;
  const share = noneOf(goodsOf(campaign, from));
  for (const coin of idsOf(COINS)) share.purse[coin] = countOf(coin);
  return { ...share, counts: share.counts.map((_, index) => countOf(index)) };
}

function loadsFor(
  campaign: Campaign,
  from: Holder,
  to: Holder | undefined,
  goods: Pack,
): { carrier: Carrier; goods: Pack }[] {
  if (!to) return from.kind === 'pile' ? loadsOf(campaign, goods) : [];
  const id = to.kind === 'member' ? to.characterId : to.kind === 'wagon' && to.wagonId;
  const isIt = (each: Carrier): boolean => (to.kind === 'pack' ? hasThePack(campaign, each) : each.id === id);
  return carriersAtHand(campaign).flatMap((carrier) => (isIt(carrier) ? { carrier, goods } : []));
}

/** The command for these counts, tried out, or why they cannot be used. */
export function shownMove(campaign: Campaign, from: Holder, to: Holder | undefined, counts: Counts) {
  const share = shareOf(campaign, from, counts);
  if (typeof share === 'string') return share;
  const { taken, left } = divideGoods(goodsOf(campaign, from), share, 'found');
  const move = { share, ...(to && { to }), isOverruled: true };
  const command = (
    from.kind === 'pile'
      ? { type: 'take-treasure', pileId: from.pileId, ...move }
      : { type: 'move-goods', from, ...move }
  ) satisfies Command;
  const after = isEmptyPack(taken) ? campaign : orRefusal(() => runUnattended(campaign, command));
  if (typeof after === 'string') return after;

  const rate = (movement: number): string => rateText(speechOf(campaign), movement);
  const change = (was: number, now: number): string => `MV ${rate(was)}${now === was ? '' : ` → ${rate(now)}`}`;
  const road = [partyPace(campaign).movement, partyPace(after).movement] as const;
  const here = campaign.party.delve ? ([paceOnFoot(campaign), paceOnFoot(after)] as const) : road;
  const isAlike = change(...here) === change(...road);
  return {
    command,
    taken: isEmptyPack(taken) ? 'nothing' : sumText(taken),
    left: isEmptyPack(left) ? 'nothing' : sumText(left),
    pace: isAlike ? change(...road) : `${change(...here)} here, ${change(...road)} on the road`,
    isSlower: here[1] < here[0] || road[1] < road[0],
    overload: overloadText(campaign, after),
    loads: loadsFor(campaign, from, to, taken).map(({ carrier, goods }) => ({
      id: carrier.id,
      name: carrier.name,
      text: `${(to ?? holderOf(campaign, carrier)).kind === 'pack' ? 'In the pack: ' : ''}${hoardText(goods)}`,
      weight: `+${poundsText(packPounds(goods))}`,
      pace: change(carrierMovement(campaign, carrier), carrierMovement(after, carrier)),
    })),
  };
}
