/** A hex key: a line, a heading or a spreadsheet's row for each hex, which begins with its number. */
import { readDelimited } from './grids/delimited';
import { type GridRow, linesOf } from './grids/grid';
import { plainText, readMarkdownGrids } from './grids/markdown';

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
const LOOSE_NUMBER = String.raw`\d{1,3}[.,] ?\d{1,3}|[a-z]{1,2}\d{1,3}`;
const ANY_NUMBER = new RegExp(`^(?:hex )?(${PLAIN_NUMBER}|${LOOSE_NUMBER})$`, 'i');
const OPENING = new RegExp(
  String.raw`^(#{1,6})?[\s>•*_[(-]{0,9}(?:hex:? #?[*_]{0,2}(${PLAIN_NUMBER}|${LOOSE_NUMBER})|(${PLAIN_NUMBER}))` +
    String.raw`(?![\p{L}\p{N}%']|[-–,.]\d| [-–] \d{4}\b)[\s*_\]):.,;–—-]*(.*)$`,
  'iu',
);
const AMOUNT = /^(?:[cpseg]p|gold|silver|copper|coins?|xp|feet|ft|yards|miles|years)\b/i;
const UNFINISHED = /\b(?:in|at|to|from|of|hex|see|and|or|near|is|worth)$|,$/i;

interface Opening {
  index: number;
  hex: string;
  title: string;
  /** That of its heading, or 0. */
  level: number;
  isCalledHex: boolean;
}

function openingsIn(lines: readonly string[]): Opening[] {
  const all = lines.flatMap((line, index): Opening | [] => {
    const [, hashes = '', called, bare, title = ''] = OPENING.exec(line) ?? [];
    const hex = called ?? bare;
    // A wrapped line can begin with a sum of money, or with another hex's number.
    const isWrapped = !hashes && (AMOUNT.test(title) || UNFINISHED.test(lines[index - 1]?.trim() ?? ''));
    return hex && !isWrapped ? { index, hex, title, level: hashes.length, isCalledHex: Boolean(called) } : [];
  });
  const headings = all.filter(({ level }) => level > 0);
  const called = all.filter(({ isCalledHex }) => isCalledHex);
  // A key keeps to one way of opening an entry, so a number in another shape is part of the text.
  return [headings, called].find((some) => some.length * 2 >= all.length || some.length > 1) ?? all;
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
  return (
    !isTable && openings.some(({ hex, level }) => /^0\d+|^\d\d\.?0\d$/.test(hex) || level > 0 || openings.length > 2)
  );
}

const withoutMarks = (line: string): string =>
  plainText(line.replace(/^#{1,6}\s+|^> ?/, '').replace(/^(\s*)\* /, '$1- '));

function keyInLines(lines: readonly string[]): FoundKey | null {
  const openings = openingsIn(lines);
  if (!isKey(openings, lines)) return null;
  const rest = [...lines];
  const keys = openings.map(({ index, hex, title, level }, at) => {
    const below = lines.slice(index + 1, openings[at + 1]?.index);
    const chapter = below.findIndex((line) => (/^#+(?= )/.exec(line)?.[0].length ?? 9) <= (level || 6));
    const body = chapter < 0 ? below : below.slice(0, chapter);
    rest.fill('', index, index + body.length + 1);
    // The title's emphasis may have opened before the number.
    const text = [withoutMarks(title).replace(/\*\*|__/, ''), ...body.map(withoutMarks)].join('\n');
    return {
      hex,
      line: index + 1,
      text: text
        .replace(/\n[-_*]{3,}\s*$/, '')
        .replace(/\n{3,}/g, '\n\n')
        .trim(),
    };
  });
  return { keys, rest: rest.join('\n') };
}

/** A spreadsheet drops the zero from 0304. */
const numberIn = (cell = ''): string | undefined => ANY_NUMBER.exec(cell.replace(/^\d{3}$/, '0$&'))?.[1];

function keyInGrids(text: string, lines: readonly string[]): FoundKey | null {
  const isHexColumn = (cell: string): boolean => /^hex(?: ?(?:#|no\.?|number|id))?$/i.test(cell);
  const markdown = readMarkdownGrids(text).map(({ rows, lastLine }) => ({ rows, lastLine }));
  const grids: { rows: GridRow[]; lastLine: number }[] =
    markdown.length > 0 ? markdown : [{ rows: readDelimited(text) ?? [], lastLine: lines.length }];
  const rest = [...lines];
  const keys = grids.flatMap(({ rows, lastLine }) => {
    const top = rows.findIndex(({ cells }) => cells.some(isHexColumn));
    const [header, ...body] = top < 0 ? [] : rows.slice(top);
    const column = header?.cells.findIndex(isHexColumn) ?? 0;
    if (!header || body.filter(({ cells }) => numberIn(cells[column])).length * 2 <= body.length) return [];
    rest.fill('', header.line - 1, lastLine);
    return body.map(({ line, cells }) => {
      const labelled = cells.flatMap((cell, at) => {
        const label = header.cells[at] ?? '';
        const speaksForItself = /^(?:|name|title|notes?|description|text|contents?|key)$/i.test(label);
        return at === column || cell === '' ? [] : speaksForItself ? cell : `${label}: ${cell}`;
      });
      return { hex: numberIn(cells[column]) ?? cells[column] ?? '', line, text: labelled.join('\n') };
    });
  });
  return keys.length > 0 ? { keys, rest: rest.join('\n') } : null;
}

export function findHexKey(text: string): FoundKey | null {
  const lines = linesOf(text);
  const found = (/\bhex\b/i.test(text) && keyInGrids(text, lines)) || keyInLines(lines);
  const keys = found?.keys.filter((key) => key.text !== '') ?? [];
  return found && keys.length > 0 ? { ...found, keys } : null;
}
