/** Laying goods on the ground, and tidying up when the ground itself is deleted. */
import type { Campaign } from '../../model/campaign/campaign';
import type { Pile, PileSpot } from '../../model/goods/pile';
import type { Character } from '../../model/party/character';
import { emptyPack, isEmptyPack, type Pack } from '../../model/party/inventory';
import { linkItem } from '../../model/party/link-names';
import { partySpot, pilesAt } from '../../rules/goods/piles';
import { safePlaceOf } from '../../rules/goods/safety';
import { asFound } from '../../rules/goods/treasure';
import { isActive } from '../../rules/party/roster';
import { type CommandContext, takeId, upToDate } from '../command';
import { partTreasure } from './hand-in';
import { type Holder, receiveGoods } from './move-goods';

const LONGEST_NAME = 200;

/** It joins a pile of the same name or owner that lies there. Unless told otherwise, it is where the party is. */
export function layPile(
  context: CommandContext,
  { name: wanted, origin, ownerId }: Pick<Pile, 'name' | 'origin' | 'ownerId'>,
  goods: Pack,
  spot: PileSpot = partySpot(context.before),
): void {
  if (isEmptyPack(goods)) return;
  const name = wanted.slice(0, LONGEST_NAME).trim();
  const same = pilesAt(upToDate(context).before, spot).find(
    (each) => each.ownerId === ownerId && (ownerId || (each.name === name && each.origin === origin)),
  );
  const id = same?.id ?? takeId(context.campaign, 'pile');
  if (!same)
    context.campaign.piles[id] = {
      id,
      name,
      ...(origin && { origin }),
      ...(ownerId && { ownerId }),
      ...spot,
      goods: emptyPack(),
    };
  receiveGoods(context, { kind: 'pile', pileId: id }, goods);
}

export function addToSavings(context: CommandContext, { id, name }: Character, goods: Pack): void {
  layPile(context, { name: `${name}’s savings`, origin: 'party', ownerId: id }, goods);
}

/** The person who would keep what this holder puts down, as they do in a town. */
export function saverOf(campaign: Campaign, holder: Holder): Character | undefined {
  const member = holder.kind === 'member' ? campaign.characters[holder.characterId] : undefined;
  return member && member.role !== 'animal' && isActive(member) && safePlaceOf(campaign) ? member : undefined;
}

export function putDown(context: CommandContext, from: Holder, goods: Pack): void {
  const saver = saverOf(context.before, from);
  const { found, rest } = partTreasure(goods);
  if (saver) addToSavings(context, saver, rest);
  layPile(context, { name: 'Left by the party', origin: 'party' }, saver ? found : goods);
}

/** Loot as it comes into play: marked as treasure, with its potions and the like given their powers. */
export function asLoot({ spells }: Campaign, goods: Pack): Pack {
  return asFound({ ...goods, items: goods.items.flatMap((item) => (item.count > 0 ? linkItem(item, spells) : [])) });
}

/** Adds to a room's own treasure. */
export function layHoard(context: CommandContext, siteId: string, roomId: string, goods: Pack): void {
  const spot = { ...partySpot(context.before), inside: { siteId, whereId: roomId } };
  layPile(context, { name: 'Treasure' }, asLoot(context.before, goods), spot);
}

/** A room's own treasure goes with it. Anything else is then outside, in its hex, unless that has gone too. */
export function settlePiles({ piles, sites, maps }: Campaign): void {
  for (const pile of Object.values(piles)) {
    const { inside } = pile;
    const site = inside && sites[inside.siteId];
    if (site && (site.rooms[inside.whereId] ?? site.levels[inside.whereId])) continue;
    if (!maps[pile.mapId] || (inside && !pile.origin)) delete piles[pile.id];
    else delete pile.inside;
  }
}
