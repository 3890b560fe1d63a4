/** What the site's editor shows. */
import { counted, listed } from '../../base/text/wording';
import type { Campaign } from '../../model/campaign/campaign';
import { type Dwellers, type Room, roomsOn, type Site } from '../../model/sites/site';
import type { Library } from '../../model/tables/table';
import { campaignRules } from '../../rule-sets/registry';
import { undergroundOf } from '../../rules/combat/house-rules/underground-tables';
import { readRoom } from '../../rules/sites/read-room';
import { namesIn } from '../../rules/tables/names';
import { creatureWords } from '../../rules/tables/write-row';

/** The wandering check of a level that has none of its own. */
export function usualWandering(campaign: Campaign) {
  return undergroundOf(campaignRules(campaign)).wandering;
}

export function roomTitle({ number, name }: Room): string {
  return name ? `${number}. ${name}` : number;
}

/** Creatures that its words name and it does not hold, such as one that has come to the bestiary since. */
export function unlistedDwellers(library: Library, room: Room): { words: string; dwellers: Dwellers }[] {
  return readRoom(room, namesIn(library)).dwellers.flatMap((dwellers) => {
    const { creatureId, number } = dwellers;
    if (room.dwellers.some((each) => each.creatureId === creatureId)) return [];
    return { words: creatureWords(library, { kind: 'creature', creatureId, number }), dwellers };
  });
}

const MOST_LISTED = 6;

function someOf(items: string[]): string {
  const rest = items.length - MOST_LISTED;
  return listed(rest > 1 ? [...items.slice(0, MOST_LISTED), counted(rest, 'other')] : items);
}

/** "B12a" is the 12th of the series "B". */
function placesInSeries(rooms: readonly Room[]): Map<string, Set<number>> {
  const series = new Map<string, Set<number>>();
  for (const { number } of rooms) {
    const [, prefix = '', digits] = /^(.*?)(\d{1,9})\D*$/.exec(number.toUpperCase()) ?? [];
    if (digits) series.set(prefix, (series.get(prefix) ?? new Set<number>()).add(Number(digits)));
  }
  return series;
}

/** Between the level's lowest and highest. Where the levels share one run of numbers, another level may have them. */
function missingNumbers(site: Site, levelId: string): string[] {
  const elsewhere = placesInSeries(Object.values(site.rooms).filter((room) => room.levelId !== levelId));
  return [...placesInSeries(roomsOn(site, levelId))].flatMap(([prefix, own]) => {
    const others = [...(elsewhere.get(prefix) ?? [])];
    const [lowest, highest] = [Math.min(...own), Math.max(...own)];
    const between = others.some((each) => own.has(each))
      ? []
      : others.filter((each) => each > lowest && each < highest);
    const all = [...own, ...between].sort((a, b) => a - b);
    return all.flatMap((number, at) => {
      const [from, to] = [number + 1, (all[at + 1] ?? 0) - 1];
      return from > to ? [] : `${prefix}${from}${from < to ? `–${prefix}${to}` : ''}`;
    });
  });
}

/** What looks wrong with a level's numbers. None of it stops play. */
export function numberFlags(site: Site, levelId: string): { repeatedIds: Set<string>; flags: string[] } {
  const byNumber = new Map<string, Room[]>();
  for (const room of roomsOn(site, levelId)) {
    const key = room.number.toLowerCase();
    if (!byNumber.get(key)?.push(room)) byNumber.set(key, [room]);
  }
  const twins = [...byNumber.values()].filter((rooms) => rooms.length > 1);
  const missing = missingNumbers(site, levelId);
  return {
    repeatedIds: new Set(twins.flat().map(({ id }) => id)),
    flags: [
      ...(twins.length > 0 ? [`Repeated: ${someOf(twins.flatMap(([room]) => room?.number ?? []))}.`] : []),
      ...(missing.length > 0 ? [`Missing: ${someOf(missing)}.`] : []),
    ],
  };
}
