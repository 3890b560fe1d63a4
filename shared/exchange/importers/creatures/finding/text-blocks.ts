import type { Field } from '../labels';
import type { Fields, StatBlock } from '../stat-block';
import { type FoundName, isSubheading, nameInLead, titleAbove } from './block-names';
import { familiesOf } from './families';
import type { Run } from './label-runs';
import { passagesIn, specialOf } from './passages';
import type { PlainLine } from './plain-lines';

interface Place {
  line: number;
  column: number;
}

function textBetween(lines: readonly PlainLine[], from: Place, to: Place, joint = ' '): string {
  return lines
    .slice(from.line, to.line + 1)
    .map(({ text }, index) =>
      text.slice(index === 0 ? from.column : 0, from.line + index === to.line ? to.column : undefined),
    )
    .reduce((whole, text) => (joint === ' ' && /\d[-/+]$/.test(whole.slice(-2)) ? whole + text : whole + joint + text));
}

const LONGEST_LAST_VALUE = 600;
const MOST_WRAPS = 4;

/** Where the sentence ends, or the bracket that the whole block stands in. */
function stopIn(text: string, depthAtFirst: number): { stop: number | null; depth: number } {
  let depth = depthAtFirst;
  for (const { 0: mark, index } of text.matchAll(/[()]|(?<!\b(?:vs|ft|in|No|incl))\.(?= +[A-Z\d]|$)/g)) {
    if (mark === '(') depth += 1;
    else if (depth === 0) return { stop: index, depth };
    else if (mark === ')') depth -= 1;
  }
  return { stop: null, depth };
}

/** No label follows the last value, so its end has to be found. It is never past `limit`. */
function endOfRun(lines: readonly PlainLine[], run: Run, limit: Place): Place {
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
    if (
      found.stop !== null ||
      next?.kind !== 'text' ||
      from.line + 1 >= limit.line ||
      from.line - last.line >= MOST_WRAPS
    )
      return end;
    const isUnfinished = found.depth > 0 || /(?:^|[,/+×-]| or| and)$/.test(text.trim().slice(-5));
    if (!isUnfinished && !/^[a-z(]/.test(next.text)) return end;
    from = { line: from.line + 1, column: 0 };
    depth = found.depth;
  }
}

/** Tabs are kept, since they part the columns of related creatures. */
function valuesOf(lines: readonly PlainLine[], run: Run, end: Place): Fields {
  const fields: Fields = {};
  for (const [index, { field, line, end: column }] of run.entries()) {
    const next = run[index + 1];
    const value = textBetween(lines, { line, column }, next ? { line: next.line, column: next.start } : end);
    let length = value.length;
    while (length > 0 && ' \t,;|.•'.includes(value.charAt(length - 1))) length -= 1;
    fields[field] = value.slice(0, length).replace(/^ +\t?/, '');
  }
  return fields;
}

const MOST_COLUMNS = 50;

function cellsOf(text: string): string[] {
  return text.split(text.includes('\t') ? '\t' : / {2,}/, MOST_COLUMNS + 1).map((cell) => cell.trim());
}

/**
 * Related creatures share one field list, with a column each. A row with a single value holds for them all.
 * `family` is the title above their names, which makes "Bear, Black" of "Black".
 */
function splitColumns(block: StatBlock, family: string | null): StatBlock[] {
  const { armourClass, hitDice, name } = block.fields;
  const count = Math.min(...[armourClass ?? hitDice, hitDice ?? armourClass].map((text = '') => cellsOf(text).length));
  if (count < 2) return [block];

  const heads = cellsOf(name ?? block.name).slice(-count);
  const needsFamily =
    family !== null && heads.every((head) => !head.includes(' ') && !head.toLowerCase().includes(family.toLowerCase()));
  return Array.from({ length: count }, (_, column) => {
    const fields: Fields = {};
    for (const [field, text] of Object.entries(block.fields)) {
      const cells = field === 'description' ? [text] : cellsOf(text);
      fields[field as Field] = (cells.length === 1 ? cells[0] : cells[column]) ?? '';
    }
    const head = heads.length === count ? heads[column] : undefined;
    if (!head) return { ...block, fields, name: `${heads.join(' ')} ${column + 1}`, isNameGuessed: true };
    return { ...block, fields, name: needsFamily ? `${family}, ${head}` : head, isNameGuessed: needsFamily };
  });
}

/** Where one creature's entry lies in the text. */
interface Entry {
  run: Run;
  end: Place;
  /** The line of its name. */
  top: number;
  /** The first line after the entry above. */
  ceiling: number;
  found: FoundName;
  hasTitle: boolean;
  /** The title above a row of column heads. */
  family?: number | null;
}

function entriesOf(lines: readonly PlainLine[], runs: readonly Run[], fileName: string): Entry[] {
  let previous: Place = { line: -1, column: 0 };
  return runs.map((run, index) => {
    const { line, start } = run[0];
    const next = runs[index + 1]?.[0];
    const end = endOfRun(lines, run, { line: next?.line ?? lines.length, column: next?.start ?? 0 });
    const ceiling = previous.line + 1;
    const lead = lines[line]?.text.slice(previous.line === line ? previous.column : 0, start) ?? '';
    previous = end;

    const inLead = nameInLead(lead);
    const entry = { run, end, ceiling, top: line, hasTitle: false };
    if (inLead) return { ...entry, found: inLead };
    if (run.some(({ field }) => field === 'name')) return { ...entry, found: { name: '', isGuessed: false } };
    // A page may break the line between a name and its figures.
    const above = line > ceiling ? (lines[line - 1]?.text ?? '') : '';
    const wrapped = above.endsWith(':') || lead.includes('(') ? nameInLead(`${above} ${lead}`) : null;
    if (wrapped) return { ...entry, top: line - 1, found: wrapped };
    const top = titleAbove(lines, line, ceiling);
    if (top === null) return { ...entry, found: { name: fileName, isGuessed: true } };
    const title = lines[top]?.text ?? '';
    if (/\t| {2}/.test(title.trim())) {
      const family = titleAbove(lines, top, Math.max(ceiling, top - 2));
      return { ...entry, top, family, hasTitle: true, found: { name: title, isGuessed: false } };
    }
    const isCounted = /\(\d+\)$/.test(title);
    return {
      ...entry,
      top,
      hasTitle: true,
      found: (isCounted ? nameInLead(title) : null) ?? { name: title, isGuessed: false },
    };
  });
}

/** The prose under a block: to the next heading for an entry with a title, and otherwise to the paragraph's end. */
function bottomOf(lines: readonly PlainLine[], { end, hasTitle }: Entry, nextTop: number): number {
  let bottom = end.line;
  for (let next = lines[bottom + 1]; next && bottom + 1 < nextTop; next = lines[bottom + 1]) {
    const isOverlong = next.kind === 'rule' && next.text !== '';
    if (isOverlong) break;
    if (hasTitle ? next.kind === 'heading' && !isSubheading(next) : next.kind !== 'text' && next.kind !== 'bullet')
      break;
    bottom += 1;
  }
  return bottom;
}

function proseOf(lines: readonly PlainLine[]): string {
  const text = lines.map((line) => line.text).join('\n');
  return text
    .replace(/\n{3,}/g, '\n\n')
    .replace(/(?<=[a-z,])\n(?=[a-z])/g, ' ')
    .trim();
}

/** One-line blocks and field lists, with their names and prose. Each line that they take is added to `used`. */
export function textBlocks(
  lines: readonly PlainLine[],
  runs: readonly Run[],
  fileName: string,
  used: Set<number>,
): StatBlock[] {
  const entries = entriesOf(lines, runs, fileName);
  const families = familiesOf(
    lines,
    entries.map(({ found, top, ceiling }) => ({ name: found.name, top, ceiling })),
  );
  return entries.flatMap((entry, index) => {
    const { run, end, top, found } = entry;
    const { line, start } = run[0];
    const next = entries[index + 1];
    const family = families[index];
    const nextHead = families[index + 1]?.line ?? -1;
    const nextTop = nextHead > end.line ? nextHead : (next?.family ?? next?.top ?? lines.length);
    const bottom = bottomOf(lines, entry, nextTop);
    for (let taken = entry.family ?? top; taken <= bottom; taken += 1) used.add(taken);

    const fields = valuesOf(lines, run, end);
    const rest = nextTop > end.line ? (lines[end.line]?.text.slice(end.column).replace(/^[\s.,;)]+/, '') ?? '') : '';
    const own = passagesIn(lines, end.line + 1, bottom + 1);
    const bulleted = new Set(own.flatMap((passage) => passage.lines));
    for (const taken of family?.rules.flatMap((rule) => rule.lines) ?? []) used.add(taken);
    const prose = [
      ...lines.slice(top + 1, line),
      { text: rest, kind: 'text' as const },
      ...lines.slice(end.line + 1, bottom + 1).filter((_, offset) => !bulleted.has(end.line + 1 + offset)),
    ];
    fields.description = proseOf(prose);
    const powers = specialOf(found.name, own, family);
    if (powers) fields.special = [fields.special, powers].filter(Boolean).join('\n');
    if (found.number) fields.appearing ??= found.number;

    const name = fields.name ?? found.name;
    const printed = textBetween(lines, { line, column: start }, end, '\n');
    const block = {
      line: line + 1,
      name,
      isNameGuessed: found.isGuessed && !fields.name,
      fields,
      sourceText: fields.name ? printed : `${name}\n${printed}`,
    };
    return splitColumns(block, lines[entry.family ?? -1]?.text.trim() ?? null);
  });
}
