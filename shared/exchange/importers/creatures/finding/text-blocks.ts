import { quoted } from '../../reading';
import type { Remarks, StatBlock } from '../stat-block';
import { type FoundName, isSubheading, isUnlikeAName, mayBeCaption, nameInLead, titleAbove } from './block-names';
import { hasColumns, splitColumns } from './columns';
import { familiesOf } from './families';
import { isFieldList, type Run } from './label-runs';
import { strayFigures, withLooseFiguresPlaced } from './loose-figures';
import { passagesIn, proseFor, specialOf } from './passages';
import type { PlainLine } from './plain-lines';
import { endOfRun, linesBetween, type Place, unwrapped, type Values, valuesOf } from './run-values';

/** Where one creature's entry lies in the text. */
interface Entry {
  run: Run;
  end: Place;
  values: Values;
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
    const values = valuesOf(lines, run, end);
    const entry = { run, end, values, ceiling, top: line, hasTitle: false };
    if (inLead) return { ...entry, found: inLead };
    if (run.some(({ field }) => field === 'name')) return { ...entry, found: { name: '', isGuessed: false } };
    // A page may break the line between a name and its figures.
    const above = line > ceiling ? (lines[line - 1]?.text ?? '') : '';
    const wrapped = above.endsWith(':') || lead.includes('(') ? nameInLead(`${above} ${lead}`) : null;
    if (wrapped) return { ...entry, top: line - 1, found: wrapped };
    const top = titleAbove(lines, line, ceiling);
    if (top === null) return { ...entry, found: { name: fileName, isGuessed: true } };
    const title = lines[top]?.text ?? '';
    if (hasColumns(values.fields, isFieldList(run))) {
      const family = titleAbove(lines, top, Math.max(ceiling, top - 3));
      return { ...entry, top, family, hasTitle: true, found: { name: title, isGuessed: false } };
    }
    const isCounted = /\(\d+\)$/.test(title);
    return {
      ...entry,
      top,
      hasTitle: true,
      found: (isCounted ? nameInLead(title) : null) ?? {
        name: title.replace(/:$/, ''),
        isGuessed: mayBeCaption(lines, top, ceiling),
      },
    };
  });
}

/** The prose under a block: to the next heading for an entry with a title, and otherwise to the paragraph's end. */
function bottomOf(lines: readonly PlainLine[], { end, hasTitle }: Entry, nextTop: number): number {
  let bottom = end.line;
  for (let next = lines[bottom + 1]; next && bottom + 1 < nextTop; next = lines[bottom + 1]) {
    const isOverlong = next.kind === 'rule' && next.text !== '';
    if (isOverlong) break;
    if (hasTitle ? next.kind === 'heading' && !isSubheading(next) : !['text', 'bullet', 'moved'].includes(next.kind))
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

const MISPLACED = (['armourClass', 'hitDice', 'attacks', 'movement'] as const).map((figure) => ({
  figure,
  why: 'The values were printed apart from their labels, and may not be in step with them.',
}));

/** One-line blocks and field lists, with their names and prose. Each line that they take is added to `used`. */
export function textBlocks(
  lines: readonly PlainLine[],
  runs: readonly Run[],
  fileName: string,
  used: Set<number>,
  remarks: Remarks,
): StatBlock[] {
  const entries = entriesOf(lines, runs, fileName);
  const families = familiesOf(
    lines,
    entries.map(({ found, top, ceiling }) => ({ name: found.name, top, ceiling })),
  );
  return entries.flatMap((entry, index) => {
    const { run, end, top, found, values } = entry;
    const { line, start } = run[0];
    const next = entries[index + 1];
    const family = families[index];
    const nextHead = families[index + 1]?.line ?? -1;
    const nextTop = nextHead > end.line ? nextHead : (next?.family ?? next?.top ?? lines.length);
    const bottom = bottomOf(lines, entry, nextTop);
    for (let taken = entry.family ?? top; taken <= bottom; taken += 1) used.add(taken);

    const rest = nextTop > end.line ? (lines[end.line]?.text.slice(end.column).replace(/^[\s.,;)]+/, '') ?? '') : '';
    const bullets = passagesIn(lines, end.line + 1, bottom + 1);
    const bulleted = new Set(bullets.flatMap((passage) => passage.lines));
    const inherited = family ? [family.line, ...family.prose, ...family.rules.flatMap((rule) => rule.lines)] : [];
    for (const taken of inherited) used.add(taken);
    const lore = proseOf(family?.prose.flatMap((each) => lines[each] ?? []) ?? []);
    const prose = [
      ...lines.slice(top + 1, line),
      ...[...values.strays, rest].map((text) => ({ text, kind: 'text' as const })),
      ...lines.slice(end.line + 1, bottom + 1).filter((_, offset) => !bulleted.has(end.line + 1 + offset)),
    ];
    const name = values.fields.name ?? found.name;
    const printed = linesBetween(lines, { line, column: start }, end).filter(Boolean).join('\n');
    const shared: StatBlock = {
      line: line + 1,
      name,
      isNameGuessed: found.isGuessed && !values.fields.name,
      fields: values.fields,
      sourceText: values.fields.name ? printed : `${name}\n${printed}`,
      doubts: run.some((label) => lines[label.line]?.isUnsure) ? MISPLACED : [],
    };
    const isList = isFieldList(run);
    return splitColumns(shared, lines[entry.family ?? -1]?.text.trim() ?? null, isList).map((column) => {
      const own = unwrapped(column.fields);
      const fields =
        isList && (own.attacks || own.damage) ? own : withLooseFiguresPlaced(own, (run.at(-1) ?? run[0]).field);
      fields.description = [proseOf(prose), family && proseFor(column.name, lore, family)].filter(Boolean).join('\n\n');
      const powers = specialOf(column.name, bullets, family);
      if (powers) fields.special = [fields.special, powers].filter(Boolean).join('\n');
      if (found.number) fields.appearing ??= found.number;
      const block = { ...column, fields, isNameGuessed: column.isNameGuessed || isUnlikeAName(column.name) };
      // By its label alone, so that a field which every creature has is one doubt.
      for (const stray of [...values.strays, ...strayFigures(fields)].filter((text) => /\d/.test(text)))
        remarks.about(block)('flagged', `the figures of ${quoted(stray.replace(/:.*/, ''))} fall in no field.`);
      return block;
    });
  });
}
