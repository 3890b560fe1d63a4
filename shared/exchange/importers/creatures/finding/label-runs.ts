import { ABBREVIATIONS, type Field, fieldCalled, LABEL_WORDS } from '../labels';
import { isFieldLine, isPageFurniture } from './page-layout';
import type { PlainLine } from './plain-lines';

/** A label, by the index of its line and its place in that line. Its value begins at `end`. */
export interface Label {
  field: Field;
  line: number;
  start: number;
  end: number;
  /** The value that stands before it, as in "4 HD". */
  figure?: string;
}

const PATTERNS = [...ABBREVIATIONS, ...LABEL_WORDS]
  .sort((a, b) => b.length - a.length)
  .map((label) => label.replace(/\. ?/g, '\\.? ?').replace('/', ' ?/ ?'));
const LABEL = new RegExp(`(?<![\\p{L}\\p{N}/'’])(${PATTERNS.join('|')})(?!\\p{L})(\\.? ?[:=]\\t?|\\t)?`, 'giu');

/** The `l` is a 1 that was misread from a scan. */
const FIGURE =
  /^ *(?:[-−–[(+]? ?[\d¼-¾⅐-⅞]|d\d|(?:[IVX]+|[AB])\/\d|[lI](?:d[\dl]|[-+;,]| *$)|\\half|varies|see |special|nil|none|$)/i;
const DAMAGE = /^ +(?!\d+,? ?W ?\d)(?:\(?\d|d\d|[lI][d-]|by |as |weapon|special|poison|nil|none|see |$)/i;
const ARMOUR_IN_WORDS = /^ (?:as|no|minus|overall|body|head|shell|plate|chain|leather|mail|shield|unarmou?red)\b/i;
const TAKE_FIGURES: readonly Field[] = [
  'armourClass',
  'ascendingArmour',
  'hitDice',
  'hitPoints',
  'thac0',
  'experience',
  'attackBonus',
];

/** Without a colon, a label has to look like one and be followed by the right kind of value. */
function isBareLabel(label: string, field: Field, before: string, after: string, isStatLine: boolean): boolean {
  if (label === 'D') return DAMAGE.test(after) || (/[;,] $/.test(before) && /^ [a-z]/.test(after));
  if (label === 'AC' && /[:;,(] ?$/.test(before) && ARMOUR_IN_WORDS.test(after)) return true;
  if (TAKE_FIGURES.includes(field) && !FIGURE.test(after)) return false;
  // "1 hp" and "20 XP" are values, and "Sw 12" is a swimming rate.
  if (/^(?:hp|xp)$/i.test(label) && /\d ?$/.test(before) && !/^ ?\d/.test(after)) return false;
  if (field === 'weaknesses' && /^ ?\d/.test(after)) return false;
  if (/(?:by|per|as) $/i.test(before)) return false;
  if (/^(?:ac|hd|mv|ml|att|atk|thac0)$/i.test(label) && /^ ?-?\d/.test(after)) return true;
  if (ABBREVIATIONS.has(label)) return /^(?: |\d|$)/.test(after) || FIGURE.test(after);
  if (isStatLine && /[;,] $/.test(before) && /^ (?:-?\d|d\d|[A-Z]{1,2}\d)/.test(after)) return true;
  if (!/^[A-Z#%]/.test(label) || field === 'name') return false;
  if (field === 'saves' && /^ (?:vs|or|versus|against)\b/i.test(after)) return false;
  if (before === '') return /^(?: +[^a-z]| +[a-z]+ ?\(|$)/.test(after) || FIGURE.test(after);
  if (field === 'saves') return /^ +[A-Z\d]/.test(after);
  return /^ +[\d-]/.test(after) || (/[;,] ?$/.test(before) && /^ +[A-Z]/.test(after));
}

function isCore({ field }: Label): boolean {
  return field === 'armourClass' || field === 'hitDice';
}

/** A label in brackets is part of a value, as in "AC 6 (leader AC 4)", unless the brackets hold a whole block. */
function withoutAsides(text: string, labels: Label[]): Label[] {
  const asides = new Set<Label>();
  let next = 0;
  for (const { 0: bracketed, index } of text.matchAll(/\([^()]{1,80}\)/g)) {
    const within: Label[] = [];
    for (let label = labels[next]; label && label.start < index + bracketed.length; label = labels[++next]) {
      if (label.start > index) within.push(label);
    }
    if (within.length < 3 && within.filter(isCore).length < 2) for (const label of within) asides.add(label);
  }
  return labels.filter((label) => !asides.has(label));
}

const ARMOUR = /\b(?:a?ac|armou?r class):? ?[-−–]?\d/i;
const FIGURE_FIRST = /(?<=^|[ (])(\d{1,3}(?:,\d{3})?(?:[-+/]\d{1,2})?\**|½) ?(HD|hit di[ec]e?|hp|hit points|XP)\b/gi;

const LEADS_TO_A_MEASURE = /\b(?:of|than|to|or|under|over|per|for|drains?|regains?|regenerates?) $/i;
/** In "HD 14 + 1-4 hit points" they are part of the Hit Dice. */
const IS_ADDED = /\d\** ?(?:[+-]|plus) $/i;
const OWN_FIGURE = /^:? \d+(?! ?(?:hp|hd|xp|hit )|\d)/i;

/** "4 HD" and "22 hp", in a line that does not give them the usual way. In "HD 1 hp", the figure is already a value. */
function withFiguresFirst(text: string, line: number, labels: readonly Label[]): Label[] {
  const given = new Set(labels.map(({ field }) => field));
  const byEnd = new Map(labels.map((label) => [label.end, label]));
  const found: Label[] = [];
  for (const { 0: whole, 1: figure = '', 2: word = '', index: start } of text.matchAll(FIGURE_FIRST)) {
    const field = fieldCalled(word);
    const end = start + whole.length;
    const [before, after] = [text.slice(Math.max(0, start - 14), start), text.slice(end, end + 12)];
    const isValue = byEnd.has(start) || byEnd.has(start - 1) || IS_ADDED.test(before);
    const isAside = before.endsWith('(') && after.startsWith(')');
    if (!field || isValue || isAside || LEADS_TO_A_MEASURE.test(before) || OWN_FIGURE.test(after)) continue;
    const isClause = /[,;:(] ?$/.test(before) && /^[,;).]/.test(after);
    if (!isClause && given.has(field) && !byEnd.has(end)) continue;
    byEnd.delete(end);
    found.push({ field, line, start, end, figure });
  }
  return [...byEnd.values(), ...found].sort((a, b) => a.start - b.start);
}

const BY_HIT_DICE: readonly Field[] = ['experience', 'thac0', 'damage'];

/** "XP: 4 Hit Dice: 400" and "CL/XP 3 HD (4/120)" list a figure for each number of dice. */
function withoutListsByDice(text: string, labels: Label[], above: Field | undefined, hasDice: boolean): Label[] {
  let [last, isGiven] = [above, hasDice];
  return labels.filter(({ field, start, end, figure }) => {
    const followsFigure = figure !== undefined || /\d\+? $/.test(text.slice(Math.max(0, start - 3), start));
    const isListed =
      field === 'hitDice' &&
      ((followsFigure && /^(?:.?:|. ?\([\d,]+[/)]|. \d[\d,]+[05]\b)/.test(text.slice(end - 1, end + 10))) ||
        /^ \d+(?:\+\d)?(?: ?[:=] ?\d| \([\d,]+[/)])/.test(text.slice(end, end + 16)));
    if (isListed && isGiven && last && BY_HIT_DICE.includes(last)) return false;
    last = field;
    isGiven ||= field === 'hitDice';
    return true;
  });
}

function findLabels(text: string, line: number): Label[] {
  const labels: Label[] = [];
  const isStatLine = ARMOUR.test(text);
  let isTableRow = false;
  for (const { 0: whole, 1: label = '', 2: colon, index: start } of text.matchAll(LABEL)) {
    const field = fieldCalled(label);
    const end = start + whole.length;
    if (!field) continue;
    const before = text.slice(Math.max(0, start - 4), start);
    // "Fire damage: 1d6" is prose, and "Special" in a table's cell is a value.
    const isSet = colon && (start === 0 || (colon !== '\t' && (/^[^a-z]/.test(label) || /[;,(] ?$/.test(before))));
    const opensPair =
      isTableRow && colon === '\t' && /^[^\t]+\t[^\t]*\d[^\t]*\t$/.test(text.slice(0, Math.min(start, 200)));
    const isCell = (before.endsWith('\t') || isTableRow) && !colon?.includes(':');
    if (start === 0 && colon?.endsWith('\t')) isTableRow = true;
    if (
      isSet ||
      (opensPair && field !== 'special') ||
      (!isCell && isBareLabel(label, field, before, text.slice(end, end + 30), isStatLine))
    )
      labels.push({ field, line, start, end });
  }
  return withoutAsides(text, isStatLine ? withFiguresFirst(text, line, labels) : labels);
}

/** The labels of one stat block, in order. */
export type Run = [Label, ...Label[]];

const MOST_WRAPPED_LINES = 3;
const MOST_LINES_APART = 16;

function has(run: Run, ...fields: Field[]): boolean {
  return run.some(({ field }) => fields.includes(field));
}

export function isStatBlock(run: Run): boolean {
  const hasArmour = has(run, 'armourClass', 'ascendingArmour');
  const hasDice = has(run, 'hitDice');
  return (hasArmour && (hasDice || has(run, 'hitPoints'))) || ((hasArmour || hasDice) && run.length >= 4);
}

/** Whether its labels open their lines, one or two to each, as they do in a monster book. */
export function isFieldList(run: Run): boolean {
  return (
    run.length > 1 &&
    run.filter(({ start }) => start === 0).length * 2 >= run.length &&
    run[0].line !== run.at(-1)?.line
  );
}

function leadOf(lines: readonly PlainLine[], { line, start }: Label): string {
  return lines[line]?.text.slice(0, start).trimEnd() ?? '';
}

const ENDS_A_NAME = /(?:[:(—–]| -)$/;

function linesApart(lines: readonly PlainLine[], run: Run, [first]: Run): PlainLine[] | null {
  const last = run.at(-1) ?? run[0];
  if (first.line - last.line > MOST_LINES_APART * 3) return null;
  const between = lines.slice(last.line + 1, first.line).filter(({ kind }) => kind !== 'moved');
  const isParted =
    between.length > MOST_LINES_APART || between.some(({ kind }) => kind === 'heading' || kind === 'rule');
  return isParted ? null : between;
}

/** Whether a line's labels go straight on from the run above, as in a field list or a block that a page has wrapped. */
function carriesOn(lines: readonly PlainLine[], run: Run, labels: Run): boolean {
  const [first] = labels;
  const between = linesApart(lines, run, labels);
  if (!between || has(run, first.field)) return false;
  const wrapped = between.filter(({ kind }) => kind !== 'blank');
  const hasGap = wrapped.length < between.length;
  if (wrapped.length > MOST_WRAPPED_LINES || (hasGap && (wrapped.length > 0 || first.start > 0))) return false;
  // What may be the next creature's name is left for `isRestOf`, which sees what follows it.
  if (first.start === 0 && wrapped.some(({ text }) => /^\p{Lu}/u.test(text))) return false;

  const lead = leadOf(lines, first);
  const repeatsCore = labels.some((label) => isCore(label) && has(run, label.field));
  // Figures before the first label are the tail of the value above, so a second block can only start further on.
  if (repeatsCore && !/^[\d(]|[;,]$/.test(lead)) return false;
  const isSentence = isFieldList(run) && /^\p{Lu}\p{Ll}*(?: [\p{L},]+){3}/u.test(lead);
  return !isSentence && !(ENDS_A_NAME.test(lead) && isStatBlock(run));
}

/** Whether two runs are one block, with a long value, an unknown field or the foot of a page between them. */
function isRestOf(lines: readonly PlainLine[], run: Run, rest: Run): boolean {
  const between = linesApart(lines, run, rest);
  if (!between || rest.some(({ field }) => has(run, field)) || ENDS_A_NAME.test(leadOf(lines, rest[0]))) return false;
  const written = between.filter(({ text }) => text !== '');
  const isFurniture = ({ text }: PlainLine): boolean => isPageFurniture(text, '', true);
  if (rest[0].start > 0)
    return rest.length > 1 && written.some(isFurniture) && written.filter((line) => !isFurniture(line)).length < 2;
  const isPlain = written.every((line) => isFurniture(line) || isFieldLine(line.text));
  const isUnbroken = written.length === between.length && written.length <= MOST_WRAPPED_LINES;
  return isPlain || isUnbroken || (isFieldList(rest) && (isFieldList(run) || !isStatBlock(run)));
}

function* unbrokenRuns(lines: readonly PlainLine[]): Generator<Run> {
  let run = null as Run | null;
  let hasDice = false;
  for (const [index, { text, kind }] of lines.entries()) {
    const found = kind === 'rule' || text === '' ? [] : findLabels(text, index);
    const [first, ...others] = withoutListsByDice(text, found, run?.at(-1)?.field, hasDice);
    if (!first) continue;
    if (run && !carriesOn(lines, run, [first, ...others])) {
      yield run;
      run = null;
    }
    // Labels that the run already has may open the next block, if a name stands before them.
    let repeated: Label[] = [];
    for (const label of [first, ...others]) {
      if (!run) run = [label];
      else if (!has(run, label.field)) {
        run.push(label);
        repeated = [];
      } else if (isCore(label)) {
        yield run;
        const opening = repeated.findLastIndex(({ start }) =>
          /[:(] ?$/.test(text.slice(Math.max(0, start - 2), start)),
        );
        run = [label];
        if (opening >= 0) run.unshift(...repeated.slice(opening));
        repeated = [];
      } else repeated.push(label);
    }
    // A run with neither is the rest of a block that a page has broken.
    if (run?.some(isCore)) hasDice = has(run, 'hitDice');
  }
  if (run) yield run;
}

/** Labels gathered into runs, each of which names a field once. They are found as they are asked for. */
export function* labelRuns(lines: readonly PlainLine[]): Generator<Run> {
  let held: Run | null = null;
  for (const run of unbrokenRuns(lines)) {
    if (held && isRestOf(lines, held, run)) held.push(...run);
    else {
      if (held) yield held;
      held = run;
    }
  }
  if (held) yield held;
}
