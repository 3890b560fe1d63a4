/** A hex key: a line, a heading or a spreadsheet's row for each hex, which begins with its number. */
import { readDelimited } from './grids/delimited';
import { type GridRow, linesOf } from './grids/grid';
import { plainText, readMarkdownGrids } from './grids/markdown';
import { isRollHeading } from './tables/headings';

export interface KeyedHex {
  hex: string;
  text: string;
  line: number;
}

export interface FoundKey {
  keys: KeyedHex[];
  /** The text with the key's lines left blank. */
  rest: string;
}

const PLAIN_NUMBER = String.raw`\d{4}|\d{6}|\d{2,3}\.\d{2,3}`;
/** These could be anything, unless they are called a hex. */
const LOOSE_NUMBER = String.raw`\d{1,3}[.,] ?\d{1,3}|\d\d-\d\d|\d{3}|[a-z]{1,2}\d{1,3}`;
const ANY_NUMBER = new RegExp(`^(?:hex )?(${PLAIN_NUMBER}|${LOOSE_NUMBER})$`, 'i');
const OPENING = new RegExp(
  String.raw`^(#{1,6})?[\s>•*_[(-]{0,9}(?:hex(?:es)?:? #?[*_]{0,2}(${PLAIN_NUMBER}|${LOOSE_NUMBER})|(${PLAIN_NUMBER}))` +
    String.raw`((?: ?(?:[-–,/&]|and) ?\d{4}\b){0,50})` +
    String.raw`(?![\p{L}\p{N}%']|[-–,.]\d)((?:[\s*_\]|):.,;–—]|(?<!\s)-|-(?!\d))*)(.*)$`,
  'iu',
);
/** "## Drowned mill (0304)" */
const NAME_FIRST = new RegExp(
  String.raw`^(#{1,6} |\*\*)(.{1,80}?)(?: [([]|[,:] | [-–—] )((?:hex )?(?:${PLAIN_NUMBER}))[)\]*\s]{0,9}$`,
  'i',
);
/** In capitals, "Silver" and "Miles" begin the name of a place. */
const AMOUNT = /^(?:[cpsegxCPSEGX][pP]|gold|silver|copper|coins?|feet|ft|yards|miles|years)\b/;
const UNFINISHED = /\b(?:in|at|to|from|of|hex|see|and|or|near|is|worth)$|,$/i;

interface Opening {
  index: number;
  hex: string;
  /** Others that share the entry, as they are written: ", 0305" or "-0307". */
  others: string;
  /** What stands between the number and the title. */
  gap: string;
  title: string;
  /** That of its heading, or 0. */
  level: number;
  isCalledHex: boolean;
}

function openingOf(line: string, index: number): Opening | [] {
  const [, hashes = '', called, bare, others = '', gap = '', title = ''] = OPENING.exec(line) ?? [];
  const hex = called ?? bare;
  return hex ? { index, hex, others, gap, title, level: hashes.length, isCalledHex: Boolean(called) } : [];
}

/** A heading may end in a year, or in the hex that its table is for, so there must be several, and plainly of hexes. */
function nameFirstOpenings(lines: readonly string[]): Opening[] {
  const all = lines.flatMap((line, index) => {
    const [, marks, name = '', number] = NAME_FIRST.exec(line) ?? [];
    const isOfTable = /\b(?:encounters?|tables?|rumou?rs|monsters|d\d+)\b/i.test(name);
    return marks && !isOfTable ? openingOf(`${marks}${number} ${name}`, index) : [];
  });
  return all.length > 1 && all.some(({ hex, isCalledHex }) => isCalledHex || hex.startsWith('0')) ? all : [];
}

function openingsIn(lines: readonly string[]): Opening[] {
  const named = nameFirstOpenings(lines);
  const numbered = lines.flatMap(openingOf);
  const uses = new Map<string, number>();
  for (const { hex } of numbered) uses.set(hex, (uses.get(hex) ?? 0) + 1);
  // A wrapped line can begin with a sum of money, or with another hex's number.
  const isWrapped = ({ index, hex, gap, title }: Opening): boolean =>
    AMOUNT.test(title) ||
    (UNFINISHED.test(lines[index - 1]?.trim() ?? '') &&
      (!/^\p{Lu}/u.test(title) || gap !== numbered[0]?.gap || uses.get(hex) !== 1));
  const all = [...numbered.filter((opening) => opening.level > 0 || !isWrapped(opening)), ...named].sort(
    (a, b) => a.index - b.index,
  );
  const headings = all.filter(({ level }) => level > 0);
  // Under headings, any other number is part of the text. Beside "Hex 0101", only a plainly new entry is not.
  if (headings.length * 2 >= all.length || headings.length > 1) return headings;
  const isNew = ({ hex, title }: Opening): boolean => uses.get(hex) === 1 && /^\p{Lu}/u.test(title);
  const called = all.filter(({ isCalledHex }) => isCalledHex);
  return called.length * 2 >= all.length || called.length > 1
    ? all.filter((each) => each.isCalledHex || isNew(each))
    : all;
}

/** Null for a range that does not run down one column, as those of a long table do not. */
function hexesOf({ hex, others }: Opening): string[] | null {
  const hexes = [hex];
  for (const [, mark = '', last = ''] of others.matchAll(/(\D+)(\d+)/g)) {
    const first = hexes.at(-1) ?? '';
    if (!/[-–]/.test(mark)) hexes.push(last);
    else if (first.slice(0, 2) !== last.slice(0, 2) || last <= first) return null;
    else for (let next = Number(first) + 1; next <= Number(last); next++) hexes.push(String(next).padStart(4, '0'));
  }
  return hexes;
}

/** The rows of a long table begin with four digits too, and so does the title of one hex's table. */
function isKey(openings: readonly Opening[], lines: readonly string[]): boolean {
  const [first] = openings;
  if (!first || openings.every(({ title }) => /^(?:\w+ )?(?:encounters?|tables?|rumou?rs)\W*$/i.test(title)))
    return false;
  if (first.isCalledHex) return true;
  const namesDice = lines.slice(0, first.index).some((line) => /\bd(?:10,?000?|6666)\b/i.test(line));
  const countsUp =
    openings.every(({ hex }, at) => Number(hex) === Number(first.hex) + at) && [0, 1, 1000].includes(Number(first.hex));
  const ranges = lines.filter((line) => /^\s*\d+ ?[-–] ?\d+\s/.test(line));
  const isTable = namesDice || countsUp || ranges.length > openings.length * 3;
  const isAtTop = lines.slice(0, first.index).every((line) => line.trim() === '');
  const areSeveral = openings.length > (isAtTop ? 1 : 2);
  return !isTable && (areSeveral || openings.some(({ hex, level }) => /^0\d+|^\d\d\.?0\d$/.test(hex) || level > 0));
}

const levelOf = (line = ''): number | undefined => /^#+(?= )/.exec(line)?.[0].length;

const withoutMarks = (line: string): string =>
  plainText(line.replace(/^#{1,6}\s+|^> ?/, '').replace(/^(\s*)\* /, '$1- '));

function keyInLines(lines: readonly string[]): FoundKey | null {
  const openings = openingsIn(lines).filter(hexesOf);
  const singles = openings.filter(({ others }) => !/[-–]/.test(others));
  if (!isKey(singles, lines)) return null;
  const rest = [...lines];
  // Where entries have no headings, a small heading is still part of its entry.
  const chapterLevel = Math.max(3, levelOf(lines.slice(0, openings[0]?.index).findLast(levelOf)) ?? 0);
  const keys = openings.flatMap((opening, at) => {
    const { index, title, level } = opening;
    const below = lines.slice(index + 1, openings[at + 1]?.index);
    const chapter = below.findIndex((line) => (levelOf(line) ?? 9) <= (level || chapterLevel));
    const body = chapter < 0 ? below : below.slice(0, chapter);
    rest.fill('', index, index + body.length + 1);
    // The title's emphasis or link may have opened before the number.
    const text = [withoutMarks(title).replace(/\*\*|__|\]\]/, ''), ...body.map(withoutMarks)]
      .join('\n')
      .replace(/^(.*)\n[-=]{3,}$/m, '$1')
      .replace(/\n[-_*]{3,}\s*$/, '')
      .replace(/\n{3,}/g, '\n\n')
      .trim();
    return (hexesOf(opening) ?? []).map((hex) => ({ hex, line: index + 1, text }));
  });
  return { keys, rest: rest.join('\n') };
}

const numberIn = (cell = ''): string | undefined => ANY_NUMBER.exec(cell)?.[1];

/** As a map takes it. A spreadsheet drops the zeros from 0304 and 03.10. */
function tidyNumbers(keys: KeyedHex[]): KeyedHex[] {
  const hasTwoPlaces = keys.some(({ hex }) => /\.0\d$/.test(hex));
  return keys.map((key) => {
    const hex = key.hex.replace(/^\d{3}$/, '0$&').replace(/^(\d\d)-(\d\d)$/, '$1$2');
    return { ...key, hex: hasTwoPlaces ? hex.replace(/\.[1-9]$/, '$&0') : hex };
  });
}

const HEX_HEADING = /^hex(?: ?(?:#|no\.?|number|id|ref|code))?$/i;
/** These head the rooms of a dungeon too. */
const PLACE_HEADING = /^(?:(?:hex )?co-?ord(?:inate)?s?|location)$/i;

function keysInRows(body: readonly GridRow[], labels: readonly string[], column: number): KeyedHex[] {
  const keys: KeyedHex[] = [];
  for (const { line, cells } of body) {
    const labelled = cells.flatMap((cell, at) => {
      const label = labels[at] ?? '';
      const speaksForItself = /^(?:|name|title|notes?|description|text|contents?|key)$/i.test(label);
      return at === column || cell === '' ? [] : speaksForItself ? cell : `${label}: ${cell}`;
    });
    const above = keys.at(-1);
    if (above && !cells[column]) above.text = [above.text, ...labelled].join('\n').trim();
    else keys.push({ hex: numberIn(cells[column]) ?? cells[column] ?? '', line, text: labelled.join('\n') });
  }
  return keys;
}

function keyInGrids(text: string, lines: readonly string[]): FoundKey | null {
  const markdown = readMarkdownGrids(text).map(({ rows, lastLine }) => ({ rows, lastLine }));
  const grids: { rows: GridRow[]; lastLine: number }[] =
    markdown.length > 0 ? markdown : [{ rows: readDelimited(text) ?? [], lastLine: lines.length }];
  const rest = [...lines];
  const keys = grids.flatMap(({ rows, lastLine }) => {
    const headed = (heading: RegExp) => rows.find(({ cells }) => cells.some((cell) => heading.test(cell)));
    const header = headed(HEX_HEADING) ?? headed(PLACE_HEADING);
    if (!header) return [];
    const hexColumn = header.cells.findIndex((cell) => HEX_HEADING.test(cell));
    const column = hexColumn >= 0 ? hexColumn : header.cells.findIndex((cell) => PLACE_HEADING.test(cell));
    // Rumours may each name a hex, and are still a table.
    if (header.cells.slice(0, column).some((cell) => /\bd\d|\dd\d|roll/i.test(cell) && isRollHeading(cell))) return [];
    const found = keysInRows(rows.slice(rows.indexOf(header) + 1), header.cells, column);
    const numbered = found.filter(({ hex }) => (hexColumn >= 0 ? numberIn(hex) : column === 0 && /^\d{4}$/.test(hex)));
    if (numbered.length * 2 <= found.length) return [];
    rest.fill('', header.line - 1, lastLine);
    return found;
  });
  return keys.length > 0 ? { keys, rest: rest.join('\n') } : null;
}

/** A spreadsheet with no headings is found as lines are, but has its cells parted and unquoted. */
function withCellsParted(found: FoundKey | null, text: string): FoundKey | null {
  const rows = found && /^\s*\d+[,;\t]\S/.test(text) ? readDelimited(text) : null;
  const isSheet = rows?.length === found?.keys.length && rows?.every(({ cells }) => numberIn(cells[0]));
  return rows && isSheet ? { keys: keysInRows(rows, [], 0), rest: '' } : found;
}

export function findHexKey(text: string): FoundKey | null {
  const lines = linesOf(text);
  const found =
    (/\b(?:hex|co-?ord|location)/i.test(text) && keyInGrids(text, lines)) || withCellsParted(keyInLines(lines), text);
  const keys = tidyNumbers(found?.keys.filter((key) => key.text !== '') ?? []);
  return found && keys.length > 0 ? { ...found, keys } : null;
}
