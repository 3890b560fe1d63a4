/** People, factions and rumours, as the referee sees them. */

import { counted } from '../../base/text/wording';
import { travelDayAt } from '../../model/calendar/clock';
import type { Campaign } from '../../model/campaign/campaign';
import { isSafePlace } from '../../model/map/hex-map';
import type { Person, PlaceLink } from '../../model/story/people';
import { woundedCount } from '../../rules/story/bands';
import { bandOf, foundAt, isSlain, linkedPlace } from '../../rules/story/people';
import { statLine } from '../party/figures';
import { placeKey } from '../sites/places';
import { shownEntrances } from '../sites/whereabouts';

/** In place of a place's key, for the page of those who have none. */
export const NOWHERE = 'nowhere';
export const NOWHERE_NAME = 'Nowhere in particular';

/** The page on which a person or a rumour is found. */
export function pageOf(campaign: Pick<Campaign, 'maps'>, { place }: { place: PlaceLink | null }): string {
  return place && linkedPlace(campaign, place) ? placeKey(place) : NOWHERE;
}

export function shownPerson(campaign: Campaign, person: Person) {
  const [band, creature] = [bandOf(campaign, person), campaign.creatures[person.creatureId ?? '']];
  return {
    placeName: linkedPlace(campaign, person.place)?.name ?? null,
    met: person.metAt === undefined ? null : `Met on day ${travelDayAt(person.metAt)}`,
    stats: creature ? statLine(campaign, creature) : null,
    isSlain: isSlain(campaign, person),
    isWounded: band !== undefined && woundedCount(band) > 0,
    grudge: band?.grudge ?? '',
  };
}

/** By name. */
export function listedPeople(campaign: Pick<Campaign, 'maps' | 'people'>) {
  return Object.values(campaign.people)
    .map(({ id, name, place, line, attitude, isFaction }) => ({
      id,
      label: name,
      detail: isFaction ? 'Faction' : '',
      keywords: `${linkedPlace(campaign, place)?.name ?? NOWHERE_NAME} ${attitude} ${isFaction ? 'faction' : ''} ${line}`,
    }))
    .sort((a, b) => a.label.localeCompare(b.label));
}

/** People, and then factions. */
export function peopleAt(campaign: Campaign, place: PlaceLink | null) {
  return foundAt(campaign, campaign.people, place)
    .sort((a, b) => Number(a.isFaction) - Number(b.isFaction))
    .map((person) => ({ person, isSlain: isSlain(campaign, person) }));
}

/** Those not yet told are numbered as the die that tells one reads them. */
export function rumoursAt(campaign: Campaign, place: PlaceLink | null) {
  let untold = 0;
  return foundAt(campaign, campaign.rumours, place).map((rumour) => ({
    rumour,
    face: rumour.toldAt === null ? ++untold : null,
    toldOnDay: rumour.toldAt === null ? null : travelDayAt(rumour.toldAt),
    isJustTold: rumour.toldAt === campaign.minute,
    isThread: Object.hasOwn(campaign.threads, rumour.threadId ?? ''),
  }));
}

/** "4 people, 6 rumours to tell" */
function folkText(campaign: Campaign, place: PlaceLink): string {
  const people = peopleAt(campaign, place).filter((each) => !each.isSlain && !each.person.isFaction).length;
  const untold = rumoursAt(campaign, place).filter(({ face }) => face).length;
  return [people > 0 && counted(people, 'person', 'people'), untold > 0 && `${counted(untold, 'rumour')} to tell`]
    .filter(Boolean)
    .join(', ');
}

export function hasStrays(campaign: Pick<Campaign, 'maps' | 'people' | 'rumours'>): boolean {
  return foundAt(campaign, campaign.people, null).length + foundAt(campaign, campaign.rumours, null).length > 0;
}

/** The place that the party stands in: of several, one that it has found, and one with no way in of its own first, a town before a bridge. */
export function placeHere(campaign: Campaign) {
  const all = shownEntrances(campaign);
  const found = all.filter(({ place }) => place.secrecy !== 'hidden');
  const plain = found.filter(({ isOffered }) => !isOffered);
  const here = plain.find(({ place }) => isSafePlace(place)) ?? plain[0] ?? found[0] ?? all[0];
  if (!here) return null;
  const link = { mapId: here.mapId, placeId: here.place.id };
  return {
    key: placeKey(link),
    name: here.place.name,
    folk: folkText(campaign, link),
    /** A way in has a row of its own. */
    needsRow: !here.isOffered && found.length > 0,
  };
}
