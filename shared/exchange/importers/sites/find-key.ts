/** Parts a numbered key into its title, levels, rooms and wandering tables, and what stands outside them. */
import { linesOf } from '../grids/grid';
import { markdownLines, plainText } from '../grids/markdown';
import { isInCapitals, isWrittenAsTitle } from '../tables/page-lines';
import { type Opening, openingAt, roomOpenings } from './openings';
import { furnitureIn } from './page-furniture';
import { type Wandering, wanderingIn } from './wandering';

export interface FoundRoom extends Opening {
  /** The indices of the lines below its opening. */
  body: number[];
}

export interface FoundLevel {
  /** Null where the key names none. */
  name: string | null;
  /** The index of its heading. */
  start: number;
  rooms: FoundRoom[];
}

export interface FoundKey {
  /** With the page furniture and the wandering tables blanked. */
  lines: string[];
  written: string[];
  title: string | null;
  levels: FoundLevel[];
  wandering: Wandering[];
  furniture: number[];
  /** The indices of the lines in no room. */
  outside: number[];
}

const NTH = 'first|second|third|fourth|fifth|sixth|\\d+(?:st|nd|rd|th)|upper|lower|ground|top|middle|bottom';
const LEVEL = new RegExp(
  String.raw`^(?:(?:key to )?(?:the )?(?:dungeon )?(?:(?:sub-?)?level|floor) (?:\d{1,3}[a-z]?|one|two|three|four|five|six|seven|eight|nine|ten|[ivx]{1,4})|(?:key to )?(?:the )?(?:${NTH}) (?:level|floor))(?: key)?(?:$|\.$| ?[:.(–—-] ?[^.]{1,60}$)`,
  'i',
);
const CHAPTER =
  /^(?:appendix\b.{0,40}|(?:new )?monsters|new creatures|bestiary|monster (?:roster|statistics)|stat blocks|rumou?rs(?: \(.*\))?|aftermath|conclusion)$/i;
const SAYS_ONLY_KEY = /^(?:the )?(?:(?:room|dungeon|map|area) )?(?:key|descriptions|rooms|areas|locations|keyed \w+)$/i;

const depthOf = (line = ''): number => /^#+(?= )/.exec(line)?.[0].length ?? 0;
const wordsOf = (line = ''): string => (line.length > 200 ? '' : plainText(line.replace(/^#+ /, '')).replace(/:$/, ''));

export function findKey(copied: string): FoundKey | null {
  // A PDF gives "fi" and "fl" as one letter each, which no name or search would match.
  const text = copied.replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'));
  const all = text.startsWith('---') ? markdownLines(text) : linesOf(text);
  const furniture = furnitureIn(all);
  const written = all.map((line, index) => (furniture.has(index) ? '' : line.trimEnd()));
  const wandering = wanderingIn(written);
  const lines = [...written];
  for (const { start, end } of wandering) lines.fill('', start, end);

  const standsAlone = (index: number): boolean =>
    !/(?:,| \p{Ll}+)$/u.test(lines[index - 1] ?? '') || depthOf(lines[index]) > 0;
  const isLevel = (index: number): boolean =>
    /level|floor/i.test(lines[index] ?? '') && LEVEL.test(wordsOf(lines[index])) && standsAlone(index);
  const heads = lines.flatMap((line, index) =>
    isLevel(index) || (depthOf(line) > 0 && depthOf(line) < 3 && !openingAt(lines, index)) ? index : [],
  );
  const openings = new Map(roomOpenings(lines, heads).map((opening) => [opening.index, opening]));
  const [first] = openings.values();
  if (!first) return null;

  const top = lines.findIndex((line) => line.trim() !== '');
  const topWords = wordsOf(lines[top]).trim();
  const isTitled =
    top < first.index &&
    !isLevel(top) &&
    (depthOf(lines[top]) > 0 || isWrittenAsTitle(topWords) || isInCapitals(topWords) || /^[^.:]{3,40}$/.test(topWords));
  const chapterDepth = first.depth || 2;
  const levels: FoundLevel[] = [];
  const outside: number[] = [];
  const tableStarts = new Set(wandering.map(({ start }) => start));
  let room: FoundRoom | undefined;
  /** A heading names a level if rooms come under it. */
  let heading: { name: string; start: number; isLevel: boolean } | undefined;
  for (const [index, line] of lines.entries()) {
    const opening = openings.get(index);
    const depth = depthOf(line);
    if (opening) {
      const restarts = opening.first <= (levels.at(-1)?.rooms.at(-1)?.last ?? 0);
      const isNew =
        heading &&
        (heading.isLevel || restarts || levels.at(-1)?.name !== null) &&
        heading.name !== levels.at(-1)?.name;
      if (isNew || levels.length === 0)
        levels.push({ name: heading?.name ?? null, start: heading?.start ?? 0, rooms: [] });
      room = { ...opening, body: [] };
      levels.at(-1)?.rooms.push(room);
      heading = undefined;
    } else if (isLevel(index)) {
      const name = wordsOf(line)
        .replace(/^key to /i, '')
        .replace(/\.$/, '');
      // Every page of a level may repeat its name.
      if (name === levels.at(-1)?.name) continue;
      [room, heading] = [undefined, { name, start: index, isLevel: true }];
    } else if (index === top && isTitled) continue;
    else if (
      (depth > 0 && depth <= chapterDepth) ||
      (depth === 0 && CHAPTER.test(wordsOf(line)) && !line.endsWith(':') && standsAlone(index))
    ) {
      room = undefined;
      outside.push(index);
      const name = wordsOf(line);
      const mayNameLevel =
        name &&
        depth > 0 &&
        depth !== first.depth &&
        !SAYS_ONLY_KEY.test(name) &&
        !CHAPTER.test(name) &&
        !/^(?:intro|background|overview|notes|history)/i.test(name);
      if (!heading?.isLevel) heading = mayNameLevel ? { name, start: index, isLevel: false } : undefined;
    } else {
      if (tableStarts.has(index)) room = undefined;
      if (!furniture.has(index)) (room?.body ?? outside).push(index);
    }
  }
  const levelStarts = new Set(levels.flatMap(({ name, start }) => (name ? start : [])));
  return {
    lines,
    written,
    title:
      isTitled && !SAYS_ONLY_KEY.test(topWords)
        ? topWords.replace(/^(?:a )?key (?:to|for) |\W+(?:room |dungeon )?key$/gi, '') || null
        : null,
    levels,
    wandering,
    furniture: [...furniture],
    outside: outside.filter((index) => !levelStarts.has(index)),
  };
}
