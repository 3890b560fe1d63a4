/** Where the party went on a game night, by the players' own map. */

import { type Hex, hexDistance, sameHex } from '../../base/hex/axial';
import type { Scale } from '../../base/hex/region';
import { serialOf } from '../../base/oldest-first';
import { counted, listed } from '../../base/text/wording';
import { travelDayAt } from '../../model/calendar/clock';
import type { Campaign } from '../../model/campaign/campaign';
import type { JournalEntry } from '../../model/journal/entry';
import type { NightFacts } from '../../model/journal/recap';
import { keyName, labelOfLocal } from '../../model/map/hex-map';
import { placesIn } from '../../model/world/world';
import { ofGroup } from '../journal/describe-entry';
import { type KnownMap, knownMap } from '../players/known-map';

export interface RecapMap extends KnownMap {
  scale: Scale;
  /** In local hexes. Each ends where its party believed that it stood. */
  ways: Hex[][];
}

/** Null until they have seen some of it. */
export function recapMap(
  { maps, terrains, parties, settings }: Campaign,
  { ways }: Pick<NightFacts, 'ways'>,
): RecapMap | null {
  const [first] = ways;
  const map = first && maps[first.mapId];
  if (!map) return null;
  const party = parties[first.partyId];
  const known = knownMap(map, terrains, party?.mapId === map.id ? party.lost : null);
  if (known.map.grid.rows.length === 0) return null;
  return {
    ...known,
    scale: settings.scale,
    ways: ways.flatMap(({ mapId, hexes }) => (mapId === map.id ? [hexes] : [])),
  };
}

/** "Dunby" or "hex 0412" */
export function knownHexName({ map, scale }: RecapMap, hex: Hex): string {
  return placesIn(map, hex)[0]?.name ?? `hex ${labelOfLocal(map, hex, scale)}`;
}

/** More than this make a list and not a sentence, and are left to the map. */
const MOST_PLACES_PASSED = 12;

function wayLine(known: RecapMap, way: readonly Hex[]): string[] {
  const [from, to] = [way[0], way.at(-1)];
  // The referee may have put the party somewhere, which is no walk.
  const steps = way.filter((hex, index) => hexDistance(hex, way[index - 1] ?? hex) === 1).length;
  if (!from || !to || steps === 0) return [];
  const [start, end] = [knownHexName(known, from), knownHexName(known, to)];
  const names = new Map(Object.values(known.map.places).map(({ hex, name }) => [keyName(hex), name]));
  const passed = new Set(way.flatMap((hex) => names.get(keyName(hex)) ?? []));
  const between = [...passed].filter((name) => name !== start && name !== end);
  const by = between.length > 0 && between.length <= MOST_PLACES_PASSED ? `, by way of ${listed(between)},` : '';
  const ending = sameHex(from, to) ? 'and back' : `to ${end}`;
  return [`Travelled ${counted(steps * known.map.milesPerHex, 'mile')} from ${start}${by} ${ending}.`];
}

/** A site goes by the name of its place on their map, since its own may give it away. */
export function delveName({ sites, maps }: Campaign, siteId: string): string {
  const link = sites[siteId]?.place;
  const place = link && maps[link.mapId]?.places[link.placeId];
  return place?.secrecy === 'known' ? place.name : 'underground';
}

interface Stay {
  first: JournalEntry;
  where: string;
  lastDay: number;
  nights: number;
}

/** Nights in a row in one town. That of a day with a march or a fight in it is in that day's entry. */
function staysIn(entries: readonly JournalEntry[]): Stay[] {
  const stays: Stay[] = [];
  for (const entry of entries) {
    if ((entry.type !== 'stay' && entry.type !== 'day') || entry.upkeepGold === undefined) continue;
    const [where, nights] = entry.type === 'stay' ? [entry.where, entry.days] : [entry.to, 1];
    const day = travelDayAt(entry.minute);
    const last = stays.findLast(({ first }) => first.groupName === entry.groupName);
    if (last?.where === where && last.lastDay + 1 === day) {
      last.nights += nights;
      last.lastDay += nights;
    } else stays.push({ first: entry, where, lastDay: day + nights - 1, nights });
  }
  return stays;
}

function stayLine({ maps }: Campaign, { first: { at }, nights }: Stay): string {
  const map = at && maps[at.mapId];
  const place = at && map && placesIn(map, at.hex).find(({ secrecy }) => secrecy === 'known');
  return `Stayed ${counted(nights, 'night')} ${place ? `at ${place.name}` : 'in town'}.`;
}

export function storyLines(
  campaign: Campaign,
  entries: readonly JournalEntry[],
  known: RecapMap | null,
  { ways }: NightFacts,
): string[] {
  const roomsByDelve = new Map<number | undefined, number>();
  for (const { type, delveId } of entries)
    if (type === 'room') roomsByDelve.set(delveId, (roomsByDelve.get(delveId) ?? 0) + 1);
  // One that was begun on an earlier night is told too, if it went on.
  const delves = campaign.journal.filter(
    ({ type, id }) => type === 'delve' && id < (entries[0]?.id ?? 0) && roomsByDelve.has(id),
  );
  const stays = new Map(staysIn(entries).map((stay) => [stay.first, stay]));
  const halts = (some: readonly JournalEntry[]): string[] =>
    some.flatMap((entry) => {
      const stay = stays.get(entry);
      if (stay) return ofGroup(entry, stayLine(campaign, stay));
      if (entry.type !== 'delve') return [];
      const rooms = roomsByDelve.get(entry.id);
      return ofGroup(
        entry,
        `Explored ${delveName(campaign, entry.siteId)}${rooms ? `: ${counted(rooms, 'room')}` : ''}.`,
      );
    });
  const settingOut = entries.findIndex(
    (entry) => entry.type === 'arrival' || (entry.type === 'day' && entry.miles > 0),
  );
  const atHome = settingOut < 0 ? entries : entries.slice(0, settingOut);
  // A group that parted from another took up the way later, whichever of them is on screen now.
  const inOrder = ways.toSorted((a, b) => serialOf(a.partyId) - serialOf(b.partyId));
  return [
    ...halts([...delves, ...atHome]),
    ...inOrder.flatMap((way) => {
      const itsMap = way.mapId === known?.map.id ? known : recapMap(campaign, { ways: [way] });
      return itsMap ? wayLine(itsMap, way.hexes).map((line) => ofGroup(way, line)) : [];
    }),
    ...halts(entries.slice(atHome.length)),
  ];
}
