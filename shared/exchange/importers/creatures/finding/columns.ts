/** Related creatures share one field list, with a column each. A row with a single value holds for them all. */
import { FIGURES, type Figure } from '../figure-doubt';
import { type Field, isProse } from '../labels';
import type { Fields, StatBlock } from '../stat-block';
import { isUnfinished } from './page-layout';

const MOST_COLUMNS = 50;

const TOKEN = /(?:\([^()]*\)|\[[^[\]]*\]|\S)+/g;
const OPENS_VALUE = /^(?:[-−–]?[\d¼-¾]|d\d|\p{Lu})/u;
const FIGURE = /^(?:[-−–]?[\d¼-¾]|d\d)/;
/** What follows one of these belongs to the same cell. */
const JOINS = /^(?:or|and|to|by|x|plus|fly?|sw|swim|br|burrow|cl|climb|jp|wb|web|wild|lair|unarmou?red)$|[,:;/+×&-]$/i;
const CARRIES_ON = /^(?:hit|points?|man|good|evil|fly?|sw|swim|br|burrow|cl|climb|jp|wb|web|wild|lair|unarmou?red)$/i;

function partedBySpaces(text: string, opens: (token: string, first: string) => boolean): string[] {
  const cells: string[][] = [];
  const tokens = text.match(TOKEN) ?? [];
  for (const [index, token] of tokens.entries()) {
    const cell = cells.at(-1);
    if (cell && (JOINS.test(tokens[index - 1] ?? '') || !opens(token, tokens[0] ?? ''))) cell.push(token);
    else cells.push([token]);
  }
  return cells.map((cell) => cell.join(' '));
}

/** Each way of parting a row, the surest first. */
function partingsOf(text: string): string[][] {
  if (/\t| {2}/.test(text)) return [text.split(text.includes('\t') ? '\t' : / {2,}/).map((cell) => cell.trim())];
  return [
    partedBySpaces(text, (token, first) => (FIGURE.test(first) ? FIGURE.test(token) : token === first)),
    partedBySpaces(text, (token) => OPENS_VALUE.test(token) && !CARRIES_ON.test(token)),
    partedBySpaces(text, (token, first) => token === first),
  ];
}

/** A value for each column, or null where the row cannot be parted. */
function cellsOf(value: string, count: number): string[] | null {
  const shared = /^[-–—]+ (.*) [-–—]+$/.exec(value)?.[1];
  if (shared) return Array(count).fill(shared);
  const [first = '', ...wraps] = value.split('\n');
  const part = (text: string, wanted: number): string[] | undefined =>
    [...partingsOf(text), ...(wraps.length > 0 ? [text.split(/(?<=[,/]) /)] : [])].find(
      ({ length }) => length === wanted,
    );
  const top = part(first, count);
  // A line that is short of cells carries on those which were left unfinished.
  const cells = wraps.reduce((above, line) => {
    const open = above?.filter(isUnfinished).length || count;
    const more = open === 1 ? [line] : part(line, open);
    return more && above?.map((cell) => (open === count || isUnfinished(cell) ? `${cell}\n${more.shift()}` : cell));
  }, top);
  if (cells) return cells;
  const whole = value.replaceAll('\n', ' ');
  return !top && partingsOf(whole)[0]?.length === 1 ? Array(count).fill(whole) : null;
}

/** "Nil Poison". Any other words are kept whole for every column. */
function proseCells(text: string, count: number): string[] | null {
  const cells = text.split(/ (?=\p{Lu})/u);
  return cells.length === count && /\b(?:Nil|None|See below)\b/.test(text) ? cells : null;
}

function columnCount(fields: Fields, isList: boolean): number {
  const widthOf = (field: Field): number => {
    const [text = ''] = (fields[field] ?? '').split('\n');
    return isList || /\t| {2}/.test(text) ? (partingsOf(text)[0]?.length ?? 1) : 1;
  };
  const count = Math.max(widthOf('hitDice'), widthOf('armourClass'));
  const agreeing = (['armourClass', 'hitDice', 'thac0', 'damage', 'movement', 'morale', 'experience'] as const).filter(
    (field) => widthOf(field) === count,
  );
  const isSure = agreeing.length >= 3 || (agreeing.length === 2 && agreeing.includes('hitDice'));
  return isSure && count <= MOST_COLUMNS ? count : 1;
}

function namesOf(title: string, family: string | null, count: number): { names: string[]; isGuessed: boolean } {
  const isParted = /\t| {2}/.test(title.trim());
  const spaced = title.trim().split(/ (?!\()/);
  // "Wolf Dire Wolf"
  const noun = spaced.at(-1);
  const ends = spaced.flatMap((word, index) => (word === noun ? index + 1 : []));
  if (!isParted && ends.length === count)
    return { names: ends.map((end, column) => spaced.slice(ends[column - 1], end).join(' ')), isGuessed: false };
  const words = isParted ? title.trim().split(/\t| {2,}/) : spaced;
  const each = isParted ? 1 : words.length / count;
  const numbered = Array.from({ length: count }, (_, column) => column);
  if (words.length < count || !Number.isInteger(each) || (!isParted && title.includes(',')))
    return {
      names: numbered.map((column) => `${isParted ? words.join(' ') : (family ?? title)} ${column + 1}`),
      isGuessed: true,
    };
  const heads = numbered.map((column) =>
    words
      .slice(-count * each)
      .slice(column * each, (column + 1) * each)
      .join(' ')
      .trim(),
  );
  const kind = family?.toLowerCase().split(/[, ]/)[0] ?? '';
  const standAlone = family === null || heads.some((head) => head.toLowerCase().includes(kind));
  return {
    names: heads.map((head) => (standAlone ? head : `${family}, ${head}`)),
    isGuessed: !isParted && (each > 1 || family === null),
  };
}

/** `family` is the title above their names, which makes "Bear, Black" of "Black". Values still have their line breaks. */
export function splitColumns(block: StatBlock, family: string | null, isList: boolean): StatBlock[] {
  const count = columnCount(block.fields, isList);
  if (count < 2) return [block];
  const rows = (Object.entries(block.fields) as [Field, string][]).map(([field, text]) => ({
    field,
    text,
    cells: isProse(field) && !/\t| {2}/.test(text) ? proseCells(text, count) : cellsOf(text, count),
  }));
  const unparted = (Object.keys(FIGURES) as Figure[]).filter((figure) =>
    rows.some(({ field, cells }) => !cells && field !== 'name' && FIGURES[figure].fields.some((own) => own === field)),
  );
  const doubts = unparted.map((figure) => ({ figure, why: `Its row could not be parted into ${count} columns.` }));
  const { names, isGuessed } = namesOf(block.name, family, count);
  return names.map((name, column) => ({
    ...block,
    name,
    isNameGuessed: isGuessed || block.isNameGuessed,
    fields: Object.fromEntries(rows.map(({ field, text, cells }) => [field, cells?.[column] ?? text])),
    doubts: [...(block.doubts ?? []), ...doubts],
  }));
}

export function hasColumns(fields: Fields, isList: boolean): boolean {
  return columnCount(fields, isList) > 1;
}
