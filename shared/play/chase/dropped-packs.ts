/** What was dropped in a chase lies with its fight, by owner, until it is picked up or left behind as a pile. */

import { recordOf, refuse } from '../../base/refusal';
import { PARTY_SIDE } from '../../model/combat/fight';
import type { FightRecord } from '../../model/combat/fight-record';
import {
  type Burden,
  emptyPack,
  isEmptyPack,
  joinPacks,
  ownGoods,
  type Pack,
  tidyPounds,
} from '../../model/party/inventory';
import { asSpares } from '../../model/party/kit';
import { partySpot } from '../../rules/goods/piles';
import { burdenText, unlistedGear } from '../../rules/goods/shed-load';
import { roomAt } from '../combat/room-link';
import { type CommandContext, upToDate } from '../command';
import { heldBy, receiveGoods, THE_PACK } from '../goods/move-goods';
import { layPile } from '../goods/piles';
import { noteRuling } from '../journal/record';
import { storeCharacters } from '../party/store-characters';

/** The party won, or its quarry got away. Otherwise going back for the packs is the referee's call. */
export function holdsTheGround({ state: { outcome } }: FightRecord): boolean {
  if (outcome?.reason === 'escaped') return outcome.winnerSideId !== PARTY_SIDE;
  return outcome?.reason === 'won' && outcome.winnerSideId === PARTY_SIDE;
}

export function droppedText({ dropped = [] }: FightRecord): string {
  return dropped.map(({ name, goods }) => `${name}: ${burdenText(goods)}`).join('; ');
}

function inOneHeap(name: string, goods: Burden): Pack {
  const own = asSpares(ownGoods(goods));
  const items = [...own.items, ...unlistedGear(name, goods.unlistedPounds)];
  return joinPacks(goods.pack ?? emptyPack(), { ...own, items });
}

/** The goods of someone who has left the party go in the shared pack. */
function giveBack(context: CommandContext, characterId: string, name: string, goods: Burden): void {
  const now = upToDate(context);
  const owner = now.before.party.memberIds.includes(characterId) && now.before.characters[characterId];
  const shared = owner ? goods.pack : inOneHeap(name, goods);
  if (owner) {
    storeCharacters(now, [{ ...owner, unlistedPounds: tidyPounds(owner.unlistedPounds + goods.unlistedPounds) }]);
    receiveGoods(context, heldBy(owner), ownGoods(goods));
  }
  if (shared && !isEmptyPack(shared)) receiveGoods(context, THE_PACK, shared);
}

/** The last to be dropped came from highest in its list, and so is first. */
function takeFromFight({ campaign, before }: CommandContext, fightId: string): NonNullable<FightRecord['dropped']> {
  const { dropped, state } = recordOf(before.fights, fightId, 'fight');
  if (!dropped) refuse('Nothing is left on the ground.');
  if (!state.outcome) refuse('The fight is not over yet.');
  delete recordOf(campaign.fights, fightId, 'fight').dropped;
  return dropped.toReversed();
}

export function pickUpPacks(context: CommandContext, fightId: string): void {
  for (const { characterId, name, goods } of takeFromFight(context, fightId))
    giveBack(context, characterId, name, goods);
  const record = recordOf(context.before.fights, fightId, 'fight');
  noteRuling(context.campaign, `Picked up what was dropped in the chase. ${droppedText(record)}.`);
}

/** They lie where the chase ended or, in a site, in the room that it began in. */
export function leavePacks(context: CommandContext, fightId: string): void {
  const { before } = context;
  const { at, home, state } = recordOf(before.fights, fightId, 'fight');
  const here = partySpot(before);
  const { mapId, hex } = at && before.maps[at.mapId] ? at : here;
  const inside =
    home && roomAt(before, home) ? { siteId: home.siteId, whereId: home.roomId } : state.inside && here.inside;
  const pile = { name: 'Dropped in a chase', origin: 'party' } as const;
  for (const { name, goods } of takeFromFight(context, fightId))
    layPile(context, pile, inOneHeap(name, goods), { mapId, hex, ...(inside && { inside }) });
}
