/** Types that are a heading with their lines below it, or after it. */
import type { TreasureKind } from '../../../model/tables/table';
import { plainText } from '../grids/markdown';
import { type FoundType, isTreasure, kindSaid } from './found-type';

const BULLET = /^(?:[-*+•·▪◦–] ?|\d{1,2}[.)] (?=\d))/;
const LETTERED =
  /^((?:[Tt]reasure |TREASURE )?(?:[Tt]ype|TYPE|[Hh]oard [Cc]lass) (?:[A-Z]{1,5}|\d{1,2}|[a-z]))(?![\p{L}\d])(?: ?[–—-]? ?(\([^()]*\)))?(?:$|\.$|[:,]? ?[–—-]? ?(?=\d|$)(.*))/u;
const NEXT_ENTRY = /[.;,] (?=\d{1,3} ?%)/;
const LOOKS_LIKE_ENTRY = /^\d.*%|^\d*d\d/;
const LONGEST_HEADING = 60;

interface Written {
  line: number;
  text: string;
  isHeading: boolean;
  isBullet: boolean;
}

/** Without its markup. The cells of a row are run together. */
function writtenOn(raw: string, index: number): Written {
  const trimmed = raw.replace(/^[\s>]+/, '').trim();
  const isHeading = /^#{1,6} /.test(trimmed);
  const isBullet = BULLET.test(trimmed) && !trimmed.startsWith('**');
  const words = (isBullet ? trimmed.replace(BULLET, '') : trimmed.replace(/^#+ | #+$/g, '')).replace(
    /(?<=\d)\*(?=\d)/g,
    '×',
  );
  const cells = plainText(words.startsWith('|') ? words.replaceAll('|', ' ') : words);
  const text = cells
    .replace(/\s+/g, ' ')
    .replace(/ ?\[edit\]$/, '')
    .trim();
  return { line: index + 1, text: /^[-=_*: ]*$/.test(text) ? '' : text, isHeading, isBullet };
}

/** A line that a page's width has broken is put together again. */
function carriesOn(type: FoundType, { line, text, isBullet, isHeading }: Written, lastLine: number): boolean {
  const last = type.entries.at(-1)?.text ?? '.';
  if (isBullet || isHeading || line !== lastLine + 1 || last.endsWith('.')) return false;
  return /^\p{Ll}(?!\d)/u.test(text) || /(?:[,×:]| plus| or| of)$/.test(last);
}

/**
 * Blanks the lines that it takes. `takesAnyName` is for a page that is plainly of treasure: elsewhere a room with two
 * chances of coin is no type.
 */
export function typesInLists(lines: string[], takesAnyName: boolean): FoundType[] {
  const found: (FoundType & { taken: number[]; isLettered: boolean })[] = [];
  let open: (typeof found)[number] | undefined;
  let kind: TreasureKind | null = null;
  for (const written of lines.map(writtenOn)) {
    const { line, text, isHeading, isBullet } = written;
    if (text === '') continue;
    const entriesIn = (words: string) => words.split(NEXT_ENTRY).map((each) => ({ line, text: each }));
    const [, lettered, aside, rest] = LETTERED.exec(text) ?? [];
    const last = open?.entries.at(-1);
    if (lettered) {
      const notes = aside ? [`As printed: ${aside.slice(1, -1)}.`] : [];
      const own = kindSaid(aside ?? '') ?? kind;
      open = {
        name: lettered,
        line,
        kind: own,
        notes,
        entries: rest ? entriesIn(rest) : [],
        taken: [],
        isLettered: true,
      };
      found.push(open);
    } else if (open && last && carriesOn(open, written, open.taken.at(-1) ?? 0)) last.text += ` ${text}`;
    else if (open && !isHeading && (isBullet || LOOKS_LIKE_ENTRY.test(text) || isTreasure(text)))
      open.entries.push(...entriesIn(text));
    else if (open && !last && lines[line - 1]?.startsWith('|')) continue;
    else if (isHeading || (text.length <= LONGEST_HEADING && !/[.,;]$/.test(text) && !isBullet && !/^\d/.test(text))) {
      const name = text.replace(/ ?\(.*\)$|:$/, '');
      open = { name, line, kind: kindSaid(text) ?? kind, notes: [], entries: [], taken: [], isLettered: false };
      kind = kindSaid(text) ?? kind;
      found.push(open);
    } else open?.notes.push(text);
    open?.taken.push(line);
  }

  const types = found.filter(({ entries, isLettered }) => {
    const sure = entries.filter(({ text }) => isTreasure(text));
    if (isLettered) return sure.some(({ text }) => /%|d\d|\d[–-]\d/i.test(text));
    const chances = sure.flatMap(({ text }) => /^\d+(?= ?%)/.exec(text) ?? []).map(Number);
    // Chances that come to a hundred are the weights of an ordinary table.
    const isWeighted = chances.length > 2 && chances.reduce((sum, chance) => sum + chance) === 100;
    return takesAnyName && chances.length > 0 && sure.length * 2 >= entries.length && !isWeighted;
  });
  // One that has only unusual lines is known by its company. A contents list has no lines at all.
  const all = found.filter(
    (each) =>
      types.includes(each) ||
      (types.length > 0 &&
        each.isLettered &&
        each.entries.some(({ text }) => LOOKS_LIKE_ENTRY.test(text) || isTreasure(text))),
  );
  for (const line of all.flatMap(({ taken }) => taken)) lines[line - 1] = '';
  return all;
}

/** The lines that are left and that look like a type's. */
export function strayLines(lines: readonly string[]): Written[] {
  return lines
    .map(writtenOn)
    .filter(({ text, isHeading }) => (isHeading && LETTERED.test(text)) || (/^\d+ ?%/.test(text) && isTreasure(text)));
}
