/** The words that follow each label of a run. */
import { type Field, isProse } from '../labels';
import type { Fields } from '../stat-block';
import { isFieldList, type Label, type Run } from './label-runs';
import { isFieldLine, isPageFurniture, isUnfinished } from './page-layout';
import type { PlainLine } from './plain-lines';

export interface Place {
  line: number;
  column: number;
}

export function linesBetween(lines: readonly PlainLine[], from: Place, to: Place): string[] {
  return lines
    .slice(from.line, to.line + 1)
    .map(({ text }, index) =>
      text.slice(index === 0 ? from.column : 0, from.line + index === to.line ? to.column : undefined),
    );
}

const LONGEST_LAST_VALUE = 600;
const MOST_WRAPS = 8;
const ONLY_DICE = /^\d+[d-]\d[\dd/+ -]*$/;
const FURTHER_RATE = /^(?:fl(?:y|ying|ight)|swim(?:ming)?|burrow(?:ing)?|climb(?:ing)?|web|glide)\b:?\s+\d/i;
const BY_HIT_DICE = /^\d[\d+-]* ?(?:HD|hit di[ec]e?)\b/i;

/** Where the sentence ends, or the bracket that the whole block stands in. */
function stopIn(text: string, depthAtFirst: number): { stop: number | null; depth: number } {
  let depth = depthAtFirst;
  for (const { 0: mark, index } of text.matchAll(/[()]|(?<!\b(?:vs|ft|in|No|incl))\.(?= +\(?[A-Z\d]|$)/g)) {
    if (mark === '(') depth += 1;
    else if (depth === 0) return { stop: index, depth };
    else if (mark === ')') depth -= 1;
  }
  return { stop: null, depth };
}

/** No label follows the last value, so its end has to be found. It is never past `limit`. */
export function endOfRun(lines: readonly PlainLine[], run: Run, limit: Place): Place {
  const last = run.at(-1) ?? run[0];
  let from: Place = { line: last.line, column: last.end };
  let depth = 0;
  for (;;) {
    const whole = lines[from.line]?.text ?? '';
    const text = whole.slice(
      from.column,
      Math.min(from.line === limit.line ? limit.column : whole.length, from.column + LONGEST_LAST_VALUE),
    );
    const found = stopIn(text, depth);
    const end = { line: from.line, column: from.column + (found.stop ?? text.length) };
    const next = lines[from.line + 1];
    const isLast = next?.kind !== 'text' || from.line + 1 >= limit.line || from.line - last.line >= MOST_WRAPS;
    if (found.stop !== null || isLast) return end;
    const readsOn =
      /^[a-z(]/.test(next.text) ||
      BY_HIT_DICE.test(next.text) ||
      (last.field === 'movement' && FURTHER_RATE.test(next.text)) ||
      (last.field === 'damage' && ONLY_DICE.test(next.text));
    if (found.depth === 0 && !isUnfinished(text) && !readsOn) return end;
    from = { line: from.line + 1, column: 0 };
    depth = found.depth;
  }
}

export interface Values {
  /** With their tabs and line breaks, which part the columns of related creatures. */
  fields: Fields;
  /** Lines among the fields that belong to none. */
  strays: string[];
}

function trimmed(value: string): string {
  let length = value.length;
  while (length > 0 && ' \t\n,;|.•'.includes(value.charAt(length - 1))) length -= 1;
  return value.slice(0, length).replace(/^[ \n]+\t?/, '');
}

function readValue(
  { field, figure }: Label,
  [first = '', ...rest]: string[],
  isList: boolean,
  strays: string[],
): string {
  const kept = [figure === undefined ? first : figure + first];
  let isCutOff = false;
  for (const [index, text] of rest.entries()) {
    if (text === '') continue;
    // Labyrinth Lord gives each further rate a line and a label.
    if (field === 'movement' && FURTHER_RATE.test(text)) {
      kept.push(text);
      continue;
    }
    const above = kept.join(' ');
    const followsGap = rest[index - 1] === '';
    const isBeforeLabel = index === rest.length - 1;
    if (!isBeforeLabel && isPageFurniture(text, above, followsGap && above.trim() !== '')) continue;
    const readsOn = isUnfinished(above) || /^[a-z(]/.test(text);
    isCutOff ||= isList && !readsOn && (followsGap || (isFieldLine(text) && field !== 'experience' && !isProse(field)));
    (isCutOff ? strays : kept).push(text);
  }
  return trimmed(kept.join('\n'));
}

export function valuesOf(lines: readonly PlainLine[], run: Run, end: Place): Values {
  const values: Values = { fields: {}, strays: [] };
  const isList = isFieldList(run);
  for (const [index, label] of run.entries()) {
    const next = run[index + 1];
    const to = next ? { line: next.line, column: next.start } : end;
    const printed = linesBetween(lines, { line: label.line, column: label.end }, to);
    values.fields[label.field] = readValue(label, printed, isList, values.strays);
  }
  return values;
}

/** Each value on one line. Dice and words that a line's end has split are joined again. */
export function unwrapped(fields: Fields): Fields {
  const entries = (Object.entries(fields) as [Field, string][]).map(([field, text]) => [
    field,
    text.replace(/(?<=\d[-–/+])\n|(?<=[a-z])-\n(?=[a-z])/g, '').replaceAll('\n', ' '),
  ]);
  return Object.fromEntries(entries);
}
