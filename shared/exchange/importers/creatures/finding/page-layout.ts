/** What copying from a page does to a stat block: footers fall into it, and values come away from their labels. */
import { type Field, fieldLabelled } from '../labels';
import type { PlainLine } from './plain-lines';

/** "Lair Group: 4d6", whether or not its label is known. */
export function isFieldLine(text: string): boolean {
  return /^[\p{Lu}#%][\p{L}./#%'’ -]{0,28}:\s*\S.{0,80}$/u.test(text);
}

/** Whether the next line has to carry on from it. */
export function isUnfinished(text: string): boolean {
  const isOpen = text.lastIndexOf('(') > text.lastIndexOf(')');
  return isOpen || /(?:^|[,:/+×–-]|\b(?:or|and|to|by|Fl|Sw|Br|Fly|Swim))$/.test(text.trim().slice(-6));
}

const TITLE = String.raw`\p{Lu}[\p{L}'’&:,®™ -]{3,60}`;
const RUNNING_TITLE = new RegExp(
  String.raw`^(?:\d{1,3}\s+[|•–—-]?\s*${TITLE}|${TITLE}\s[|•–—-]?\s*\d{1,3}|[\p{Lu}'’&: -]{8,60})$`,
  'u',
);
const SURELY_FURNITURE =
  /^[-–—[ ]*(?:page|p\.) ?\d{1,4}\b|\bpage \d+(?: of \d+)?$|^[-–—] ?\d{1,3} ?[-–—]$|^\d+ of \d+$|©|\(order #\d+\)|^permission (?:is )?granted/i;
const WORDS_OF_VALUES =
  /\b(?:fl|fly|sw|swim|br|burrow|climb|web|wild|lair|fighter|cleric|thief|magic-user|hd|hit dice|ac|hp|xp|mv|ml|bites?|claws?)\b/i;

/** A page's number or running title. `above` is the value that it would otherwise carry on. */
export function isPageFurniture(text: string, above: string, standsApart: boolean): boolean {
  if (text.length <= 120 && SURELY_FURNITURE.test(text)) return true;
  if (/^\d{1,3}$/.test(text)) return standsApart || !isUnfinished(above);
  return RUNNING_TITLE.test(text) && !WORDS_OF_VALUES.test(text);
}

interface LoneLabel {
  line: number;
  field: Field;
  /** The lines between it and the next label. */
  below: number[];
}

const MOST_BELOW = 12;
const SHORTEST_STACK = 3;
const MOST_STACKED = 60;

/** Field lists whose labels each have a line to themselves. */
function loneLabels(lines: readonly PlainLine[]): LoneLabel[][] {
  const lists: LoneLabel[][] = [];
  for (const [line, { text, kind }] of lines.entries()) {
    if (text === '') continue;
    const list = lists.at(-1);
    const last = list?.at(-1);
    const isValue = /^special$/i.test(text) && last?.below.length === 0;
    const field = kind === 'bullet' || isValue ? undefined : fieldLabelled(text);
    if (!field) {
      if (last && last.below.length < MOST_STACKED) last.below.push(line);
    } else if (list && last && last.below.length <= MOST_BELOW && !list.some((each) => each.field === field))
      list.push({ line, field, below: [] });
    else lists.push([{ line, field, below: [] }]);
  }
  const has = (list: LoneLabel[], wanted: Field): boolean => list.some(({ field }) => field === wanted);
  return lists.filter((list) => has(list, 'armourClass') && has(list, 'hitDice'));
}

const NUMBERED: readonly Field[] = [
  'armourClass',
  'hitDice',
  'thac0',
  'movement',
  'appearing',
  'attacks',
  'experience',
];
const WORDED: readonly Field[] = ['frequency', 'alignment', 'diet', 'activity', 'organisation', 'terrain'];

function misfits(field: Field, value = ''): boolean {
  if (NUMBERED.includes(field)) return !/\d|^(?:nil|none|n\/a|see|var|special|½)/i.test(value);
  return value === '' || (WORDED.includes(field) && /^-?\d/.test(value));
}

/** All the labels came first, and then all the values. A column's head may stand between them. */
function stackedValues(
  lines: readonly PlainLine[],
  list: readonly LoneLabel[],
): { values: number[][]; isUnsure: boolean } {
  const textOf = (line = -1): string => lines[line]?.text ?? '';
  const values: number[][] = [];
  for (const line of list.at(-1)?.below ?? []) {
    const last = values.at(-1);
    if (last && (/^[a-z(]/.test(textOf(line)) || /\S[,/]$| (?:or|and)$/.test(textOf(last.at(-1))))) last.push(line);
    else values.push([line]);
  }
  const faults = [0, 1, 2].map(
    (skip) => list.filter(({ field }, index) => misfits(field, textOf(values[index + skip]?.[0]))).length,
  );
  const fewest = Math.min(...faults);
  return { values: values.slice(faults.indexOf(fewest)), isUnsure: fewest > 0 };
}

/** Each value is moved up beside its label, and related creatures' values are parted by tabs. Lines keep their numbers. */
export function withValuesBesideLabels(printed: readonly PlainLine[]): PlainLine[] {
  const lines = [...printed];
  const textOf = (line: number): string => printed[line]?.text ?? '';
  for (const list of loneLabels(printed)) {
    const widths = list.flatMap(({ field, below }) =>
      field === 'armourClass' || field === 'hitDice' ? below.filter((line) => /^-?\d/.test(textOf(line))).length : [],
    );
    const width = Math.max(1, Math.min(...widths));
    const move = (line: number, taken: number[], joint: string, isUnsure: boolean): void => {
      lines[line] = {
        text: `${textOf(line).replace(/ ?:$/, '')}: ${taken.map(textOf).join(joint)}`,
        kind: 'text',
        isUnsure,
      };
      for (const moved of taken) lines[moved] = { text: '', kind: 'moved' };
    };
    let stack: LoneLabel[] = [];
    for (const label of list) {
      stack.push(label);
      if (label.below.length === 0) continue;
      const stacked = stack.length >= SHORTEST_STACK ? stackedValues(printed, stack) : null;
      for (const [index, { line, below }] of stack.entries()) {
        if (stacked) move(line, stacked.values[index] ?? [], ' ', stacked.isUnsure);
        else move(line, below.slice(0, width), '\t', false);
      }
      stack = [];
    }
  }
  return lines;
}
