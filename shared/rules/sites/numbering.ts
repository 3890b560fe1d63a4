import { counted, listed } from '../../base/text/wording';
import { type Room, roomsOn, type Site } from '../../model/sites/site';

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
