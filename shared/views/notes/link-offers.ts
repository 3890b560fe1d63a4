/** What is offered while a link is being typed. */
import { localToScale } from '../../base/hex/region';
import type { Campaign } from '../../model/campaign/campaign';
import { labelAtScale } from '../../model/map/hex-map';
import { spotKey, type Target } from '../../model/world/spot';
import { placesIn } from '../../model/world/world';
import { linkWords } from '../../rules/notes/link-text';
import { hexesNamed, linkTo, looseName, type Named, namedTargets, nameOf } from '../../rules/notes/targets';
import { kindOf } from './spots';

export interface BegunLink {
  /** The stretch of the note that a choice replaces. */
  start: number;
  end: number;
  letters: string;
}

/** The bracket that is open before the caret, if there is one. */
export function begunLink(text: string, caret: number): BegunLink | null {
  const [, letters] = /(?<!\\)\[([^[\]|\n]{0,80})$/.exec(text.slice(Math.max(0, caret - 82), caret)) ?? [];
  if (letters === undefined) return null;
  const [restOfLink = ''] = /^[^[\]\n]{0,80}\]/.exec(text.slice(caret)) ?? [];
  return { start: caret - letters.length - 1, end: caret + restOfLink.length, letters };
}

export interface LinkOffer {
  key: string;
  name: string;
  /** Its kind, and what tells it from a namesake. */
  aside: string;
  typed: string;
}

const MOST_OFFERED = 8;
const KINDS: Target['kind'][] = ['person', 'place', 'site', 'hex', 'thread', 'creature', 'table'];

/** The hex with that number on each map, or else those with a key or a place whose numbers begin so. */
function hexesOffered(campaign: Campaign, letters: string): Named[] {
  const number = letters.replace(/^hex ?/, '');
  if (!/\d/.test(number) && number === letters) return [];
  const exact = hexesNamed(campaign, letters.includes('hex') ? letters : `hex ${letters}`);
  const written = Object.values(campaign.maps).flatMap((map) =>
    [...Object.values(map.places), ...Object.values(map.keys)].flatMap(({ hex: local }): Target[] => {
      const [scale, hex] = [map.madeAt, localToScale(local, map.madeAt)];
      const isMatch = labelAtScale(map, hex, scale).toLowerCase().startsWith(number);
      return isMatch ? [{ kind: 'hex', mapId: map.id, hex, scale }] : [];
    }),
  );
  const distinct = new Map([...exact, ...written].map((target) => [spotKey(target), target]));
  return [...distinct.values()].map((target) => ({ target, name: nameOf(campaign, target) ?? '' }));
}

function asideOf(campaign: Campaign, target: Target): string {
  const map = 'mapId' in target ? campaign.maps[target.mapId] : undefined;
  const person = target.kind === 'person' ? campaign.people[target.id] : undefined;
  const home = person?.place && campaign.maps[person.place.mapId]?.places[person.place.placeId];
  const place = target.kind === 'place' && map?.places[target.id];
  return [
    kindOf(campaign, target),
    person && (linkWords(person.line) || home?.name),
    map && place && labelAtScale(map, localToScale(place.hex, map.madeAt), map.madeAt),
    map && target.kind === 'hex' && placesIn(map, target.hex, target.scale)[0]?.name,
    Object.keys(campaign.maps).length > 1 && map?.name,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** A site that is called after its place is offered as that place. */
function isOwnName({ sites, maps }: Campaign, { target, name }: Named): boolean {
  const place = target.kind === 'site' && sites[target.id]?.place;
  return !place || maps[place.mapId]?.places[place.placeId]?.name !== name;
}

/** A whole name first, and then those with words that begin with the letters. People and places come before the rest. */
export function linkOffers(campaign: Campaign, typed: string): LinkOffer[] {
  const letters = looseName(typed);
  const wordsIn = (text: string): string[] => text.split(/[^\p{L}\p{N}]+/u).filter(Boolean);
  const starts = wordsIn(letters);
  const named = namedTargets(campaign).filter((each) => {
    const words = wordsIn(looseName(each.name));
    return starts.every((start) => words.some((word) => word.startsWith(start))) && isOwnName(campaign, each);
  });
  const rank = ({ target, name }: Named): number => (looseName(name) === letters ? -1 : KINDS.indexOf(target.kind));
  return [...named, ...hexesOffered(campaign, letters)]
    .map((each) => ({ ...each, rank: rank(each) - (looseName(each.name).startsWith(letters) ? 0.5 : 0) }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_OFFERED)
    .map(({ target, name }) => ({
      key: spotKey(target),
      name,
      aside: asideOf(campaign, target),
      typed: linkTo(campaign, target),
    }));
}
