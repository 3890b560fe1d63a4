import { sameHex } from '../../base/hex/axial';
import { localToScale, type Scale } from '../../base/hex/region';
import { oldestFirst } from '../../base/oldest-first';
import type { Pile, PileSpot } from '../../model/goods/pile';
import type { World } from '../../model/world/world';
import { safePlaceOf } from './safety';

export function partySpot({ party: { mapId, position, delve } }: Pick<World, 'party'>): PileSpot {
  const inside = delve && { siteId: delve.siteId, whereId: delve.roomId ?? delve.levelId };
  return { mapId, hex: position.hex, ...(inside && { inside }) };
}

export function pilesAt({ piles }: Pick<World, 'piles'>, spot: PileSpot, scale: Scale = 'local'): Pile[] {
  return oldestFirst(piles).filter(({ mapId, hex, inside }) =>
    inside || spot.inside
      ? inside?.siteId === spot.inside?.siteId && inside?.whereId === spot.inside?.whereId
      : mapId === spot.mapId && sameHex(localToScale(hex, scale), localToScale(spot.hex, scale)),
  );
}

/** In the party's room, or in its hex at the scale that is being played. */
export function pilesHere(world: Pick<World, 'piles' | 'party' | 'settings'>): Pile[] {
  return pilesAt(world, partySpot(world), world.settings.scale);
}

/** What the party keeps in the town that it is in, and can draw on as if it were carried. */
export function pilesInTown(world: Pick<World, 'piles' | 'party' | 'maps'>): Pile[] {
  return safePlaceOf(world) ? pilesAt(world, partySpot(world)).filter(({ origin }) => origin === 'party') : [];
}

/** What is left of a room's own treasure, once it has been counted. */
export function hoardOf({ piles }: Pick<World, 'piles'>, siteId: string, roomId: string): Pile | undefined {
  return Object.values(piles).find(
    ({ origin, inside }) => !origin && inside?.whereId === roomId && inside.siteId === siteId,
  );
}
