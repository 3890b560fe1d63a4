import { type Campaign, seenBy } from '@shared/model/campaign/campaign';
import { blankRoom, type Level, type Room, type Site } from '@shared/model/sites/site';

/** Adds "The Crypt", at a ruin in the party's own hex. Its rooms are `room-1`, `room-2` and so on, on `level-1`. */
export function withSite(campaign: Campaign, rooms: Partial<Room>[] = [{}], level: Partial<Level> = {}): Campaign {
  const map = campaign.maps[campaign.party.mapId];
  if (!map) throw new Error('The party is on no map.');
  const { hex } = campaign.party.position;
  const ruin = { id: 'crypt-door', name: 'The Crypt', kind: 'ruin', hex, notes: '', secrecy: 'known' } as const;
  const made = rooms.map((room, at) => ({ ...blankRoom(`room-${at + 1}`, 'level-1', String(at + 1)), ...room }));
  const site: Site = {
    id: 'crypt',
    name: 'The Crypt',
    place: { mapId: map.id, placeId: ruin.id },
    notes: '',
    levels: { 'level-1': { id: 'level-1', name: 'Level 1', wanderingTableId: null, ...level } },
    rooms: Object.fromEntries(made.map((room) => [room.id, room])),
  };
  return seenBy({
    ...campaign,
    maps: { ...campaign.maps, [map.id]: { ...map, places: { ...map.places, [ruin.id]: ruin } } },
    sites: { ...campaign.sites, [site.id]: site },
  });
}
