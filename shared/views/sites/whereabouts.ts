/** Where a party is in a site, where it can go, and the ways in. */

import { localToScale } from '../../base/hex/region';
import { bestNamed } from '../../base/text/best-named';
import { counted } from '../../base/text/wording';
import type { Campaign } from '../../model/campaign/campaign';
import type { JournalEntry } from '../../model/journal/entry';
import type { Place, PlaceKind } from '../../model/map/hex-map';
import { type Delve, spotIn, TURN_MINUTES, turnAt } from '../../model/sites/delve';
import { levelsOf, type Room, roomsOn, type Site, siteAt } from '../../model/sites/site';
import { partyMap, placesIn } from '../../model/world/world';
import { stopText } from '../../play/clock/stops';

/** "Hollin Abbey, room 3", or null on the road. */
export function whereInside(campaign: Campaign): string | null {
  const { delve } = campaign.party;
  if (!delve) return null;
  const { site, room } = spotIn(campaign, delve);
  return room ? `${site.name}, room ${room.number}` : site.name;
}

/**
 * The rooms that typed text could mean: that number, then numbers that begin so, then names. Levels may share
 * their numbers, so the party's own comes first each time.
 */
export function roomsMatching(site: Site, levelId: string, text: string): readonly Room[] {
  const typed = text.trim().toLowerCase();
  if (!typed) return roomsOn(site, levelId);
  const otherLevels = levelsOf(site).filter(({ id }) => id !== levelId);
  const rooms = [levelId, ...otherLevels.map(({ id }) => id)].flatMap((id) => roomsOn(site, id));
  const named = bestNamed(
    rooms.map((room) => ({ room, label: room.name })),
    typed,
  );
  return [
    ...new Set([
      ...rooms.filter(({ number }) => number.toLowerCase() === typed),
      ...rooms.filter(({ number }) => number.toLowerCase().startsWith(typed)),
      ...named.map(({ room }) => room),
    ]),
  ];
}

/** "3 of 12 rooms seen" */
export function seenText(rooms: readonly Room[]): string {
  const seen = rooms.filter(({ seenAt }) => seenAt !== undefined).length;
  if (rooms.length === 0) return 'No rooms yet';
  return seen === 0 ? counted(rooms.length, 'room') : `${seen} of ${counted(rooms.length, 'room')} seen`;
}

/** A site that is on no place can be entered from anywhere. */
export function isWithinReach(campaign: Campaign, { place }: Site): boolean {
  const isPlaced = place && campaign.maps[place.mapId]?.places[place.placeId];
  return !isPlaced || shownEntrances(campaign).some((here) => here.place === isPlaced);
}

const DELVED_KINDS: readonly PlaceKind[] = ['ruin', 'cave', 'mine', 'tower', 'lair'];

/** The places where the party stands. One `isOffered` once it is found, if it has a site or is the kind to have one. */
export function shownEntrances(campaign: Campaign) {
  const map = partyMap(campaign);
  const { hex, step } = campaign.party.position;
  return (step ? [] : placesIn(map, hex))
    .map((place) => {
      const site = siteAt(campaign, map.id, place.id);
      const isOffered = place.secrecy !== 'hidden' && (site !== undefined || DELVED_KINDS.includes(place.kind));
      return { mapId: map.id, place, site, isOffered };
    })
    .sort((a, b) => Number(b.site !== undefined) - Number(a.site !== undefined));
}

/** The sites in a halted party's hex that it has yet to walk to, as from the centre of a 24-mile one. */
export function sitesNearby(campaign: Campaign): { name: string; place: Place }[] {
  const { position, journey, lost } = campaign.party;
  if (journey || lost) return [];
  const [map, { scale }] = [partyMap(campaign), campaign.settings];
  const here = shownEntrances(campaign).map(({ place }) => place);
  return placesIn(map, localToScale(position.hex, scale), scale).flatMap((place) => {
    const site = place.secrecy !== 'hidden' && !here.includes(place) && siteAt(campaign, map.id, place.id);
    return site ? { name: site.name, place } : [];
  });
}

/** Why time last stopped. */
export function newsInside(campaign: Campaign): string {
  return stopText(campaign, campaign.party.today.stop);
}

/** The latest try here has ended within a turn, so a card that its time brought should not hide what came of it. */
export function isOutcomeFresh(campaign: Campaign, delve: Delve): boolean {
  const { outcome } = spotIn(campaign, delve).site;
  return outcome !== undefined && campaign.minute - outcome.minute <= TURN_MINUTES;
}

const RECENT_ENTRIES = 6;

/** The newest first. */
export function latelyInside({ journal }: Campaign, delve: Delve): { turn: number; entry: JournalEntry }[] {
  return journal
    .slice(-RECENT_ENTRIES)
    .filter((entry) => entry.delveId !== undefined && entry.delveId === delve.entryId)
    .map((entry) => ({ turn: turnAt(delve, entry.minute), entry }))
    .reverse();
}
