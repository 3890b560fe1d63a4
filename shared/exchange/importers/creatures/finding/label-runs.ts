import { ABBREVIATIONS, type Field, fieldCalled, LABEL_WORDS } from '../labels';
import type { PlainLine } from './plain-lines';

/** A label, by the index of its line and its place in that line. Its value begins at `end`. */
export interface Label {
  field: Field;
  line: number;
  start: number;
  end: number;
}

const PATTERNS = [...ABBREVIATIONS, ...LABEL_WORDS]
  .sort((a, b) => b.length - a.length)
  .map((label) => label.replace(/\. ?/g, '\\.? ?').replace('/', ' ?/ ?'));
const LABEL = new RegExp(`(?<![\\p{L}\\p{N}/'’])(${PATTERNS.join('|')})(?!\\p{L})(\\.? ?[:=]\\t?|\\t)?`, 'giu');

/** The `l` is a 1 that was misread from a scan. */
const FIGURE = /^ *(?:[-−–[(+]? ?[\d¼-¾⅐-⅞]|d\d|[lI](?:d[\dl]|[-+;,]| *$)|\\half|varies|see |special|nil|none|$)/i;
const DAMAGE = /^ +(?!\d+,? ?W ?\d)(?:\d|d\d|[lI][d-]|by |as |weapon|special|poison|nil|none|see |$)/i;
const TAKE_FIGURES: readonly Field[] = [
  'armourClass',
  'ascendingArmour',
  'hitDice',
  'hitPoints',
  'thac0',
  'experience',
];

/** Without a colon, a label has to look like one and be followed by the right kind of value. */
function isBareLabel(label: string, field: Field, before: string, after: string): boolean {
  if (label === 'D') return DAMAGE.test(after) || (/[;,] $/.test(before) && /^ [a-z]/.test(after));
  if (TAKE_FIGURES.includes(field) && !FIGURE.test(after)) return false;
  // "1 hp" and "20 XP" are values, and "Sw 12" is a swimming rate.
  if (/^(?:hp|xp)$/i.test(label) && /\d ?$/.test(before) && !/^ ?\d/.test(after)) return false;
  if (field === 'weaknesses' && /^ ?\d/.test(after)) return false;
  if (/(?:by|per|as) $/i.test(before)) return false;
  if (/^(?:ac|hd|mv|ml|att|atk|thac0)$/i.test(label) && /^ ?-?\d/.test(after)) return true;
  if (ABBREVIATIONS.has(label)) return /^(?: |\d|$)/.test(after) || FIGURE.test(after);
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

function findLabels(text: string, line: number): Label[] {
  const labels: Label[] = [];
  let isTableRow = false;
  for (const { 0: whole, 1: label = '', 2: colon, index: start } of text.matchAll(LABEL)) {
    const field = fieldCalled(label);
    const end = start + whole.length;
    if (!field) continue;
    const before = text.slice(Math.max(0, start - 4), start);
    // "Fire damage: 1d6" is prose, and "Special" in a table's cell is a value.
    const isSet = colon && (start === 0 || (colon !== '\t' && (/^[^a-z]/.test(label) || /[;,(] ?$/.test(before))));
    const isCell = (before.endsWith('\t') || isTableRow) && !colon?.includes(':');
    if (start === 0 && colon?.endsWith('\t')) isTableRow = true;
    if (isSet || (!isCell && isBareLabel(label, field, before, text.slice(end, end + 30))))
      labels.push({ field, line, start, end });
  }
  return labels.length > 0 ? withoutAsides(text, labels) : labels;
}

/** The labels of one stat block, in order. */
export type Run = [Label, ...Label[]];

const MOST_WRAPPED_LINES = 3;
const MOST_LINES_APART = 6;

function has(run: Run, ...fields: Field[]): boolean {
  return run.some(({ field }) => fields.includes(field));
}

export function isStatBlock(run: Run): boolean {
  const hasArmour = has(run, 'armourClass', 'ascendingArmour');
  const hasDice = has(run, 'hitDice');
  return (hasArmour && (hasDice || has(run, 'hitPoints'))) || ((hasArmour || hasDice) && run.length >= 4);
}

/** Whether a line's labels go on from the run above, as in a field list or a block that a page has wrapped. */
function carriesOn(lines: readonly PlainLine[], run: Run, labels: Run): boolean {
  const [first] = labels;
  const last = run.at(-1) ?? run[0];
  if (first.line - last.line > MOST_LINES_APART || has(run, first.field)) return false;
  const between = lines.slice(last.line + 1, first.line);
  if (between.some(({ kind }) => kind === 'heading' || kind === 'rule')) return false;
  const wrapped = between.filter(({ kind }) => kind !== 'blank').length;
  const hasGap = wrapped < between.length;
  if (wrapped > MOST_WRAPPED_LINES || (hasGap && (wrapped > 0 || first.start > 0))) return false;

  const lead = lines[first.line]?.text.slice(0, first.start).trimEnd() ?? '';
  const isNamed = /(?:[:(—–]| -)$/.test(lead);
  const repeatsCore = labels.some((label) => isCore(label) && has(run, label.field));
  // Figures before the first label are the tail of the value above, so a second block can only start further on.
  if (repeatsCore && !/^[\d(]|[;,]$/.test(lead)) return false;
  return !(isNamed && isStatBlock(run));
}

/** Labels gathered into runs, each of which names a field once. They are found as they are asked for. */
export function* labelRuns(lines: readonly PlainLine[]): Generator<Run> {
  let run: Run | null = null;
  for (const [index, { text, kind }] of lines.entries()) {
    const [first, ...others] = kind === 'rule' || text === '' ? [] : findLabels(text, index);
    if (!first) continue;
    if (run && !carriesOn(lines, run, [first, ...others])) {
      yield run;
      run = null;
    }
    for (const label of [first, ...others]) {
      const startsAnother: boolean = run !== null && isCore(label) && has(run, label.field);
      if (run && startsAnother) yield run;
      if (!run || startsAnother) run = [label];
      else if (!has(run, label.field)) run.push(label);
    }
  }
  if (run) yield run;
}
