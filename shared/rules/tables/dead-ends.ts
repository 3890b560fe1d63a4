/** Rows that should lead to a creature or a table and do not, gathered by what they say. */
import type { Library, LinkTarget, PlainPart, RowPart, Table, TableRow } from '../../model/tables/table';
import { creatureKeys } from './name-keys';
import { isHappening, subjectOf } from './row-creatures';
import { encounterTables } from './table-kinds';

export interface DeadEnd {
  /** The same for "Acolyte (1d8)" and "2 acolytes". */
  key: string;
  words: string;
  rows: { tableId: string; row: number }[];
}

const NO_MEETING = /^(?:\P{L}*$|(?:nothing|none|no (?:encounter|event|one)|re-?roll|roll (?:again|twice))\b)/iu;

type Unlinked = Extract<PlainPart, { kind: 'unlinked' }>;

const keyOf = (words: string): string => creatureKeys(words)[0] ?? '';

function subjectOfLink({ to, name }: Unlinked): ReturnType<typeof subjectOf> {
  return to === 'creature' ? subjectOf(name.trim()) : { words: name, number: null, rest: '' };
}

/** The words that begin a row with no link in it, and the parts that follow them. */
function opening(parts: readonly RowPart[]): { text: string; others: RowPart[] } | null {
  if (!parts.every(({ kind }) => kind === 'text' || kind === 'dice')) return null;
  const [first, second] = parts;
  const lead =
    first?.kind === 'text'
      ? { text: first.text, others: parts.slice(1) }
      : first?.kind === 'dice' && second?.kind === 'text'
        ? { text: first.dice + second.text, others: parts.slice(2) }
        : null;
  return lead && !NO_MEETING.test(lead.text) ? lead : null;
}

function brokenLinks(parts: readonly RowPart[]): Unlinked[] {
  return parts.flatMap((part) =>
    part.kind === 'choice' ? part.options.flatMap(brokenLinks) : part.kind === 'unlinked' ? part : [],
  );
}

/** Broken links in any table, and rows of encounter tables that have no link. The commonest come first. */
export function deadEndsOf(tables: Library['tables'], among: readonly Table[] = Object.values(tables)): DeadEnd[] {
  const met = encounterTables(tables);
  const found = new Map<string, DeadEnd>();
  for (const { id: tableId, rows } of among) {
    for (const [row, { parts, isEvent }] of rows.entries()) {
      const text = met.has(tableId) && !isEvent && opening(parts)?.text;
      if (text && isHappening(text)) continue;
      for (const { words } of text ? [subjectOf(text)] : brokenLinks(parts).map(subjectOfLink)) {
        const key = keyOf(words);
        const deadEnd = found.get(key) ?? { key, words, rows: [] };
        found.set(key, deadEnd).get(key)?.rows.push({ tableId, row });
      }
    }
  }
  return [...found.values()].sort((a, b) => b.rows.length - a.rows.length || a.words.localeCompare(b.words));
}

const asText = (text: string): RowPart[] => (text ? [{ kind: 'text', text }] : []);

/** The row with its dead end linked. Its count is kept, and so are words that the target's name does not say. */
export function withDeadEndLinked(parts: readonly RowPart[], key: string, target: LinkTarget, name: string): RowPart[] {
  const link = (number: string | null): PlainPart =>
    'tableId' in target ? { kind: 'table', ...target } : { kind: 'creature', ...target, number };
  const lead = opening(parts);
  if (!lead) {
    return parts.flatMap((part) => {
      if (part.kind === 'choice') {
        const linked = (option: RowPart[]) => (opening(option) ? option : withDeadEndLinked(option, key, target, name));
        return { ...part, options: part.options.map(linked) };
      }
      const subject = part.kind === 'unlinked' && subjectOfLink(part);
      return subject && keyOf(subject.words) === key ? [link(subject.number), ...asText(subject.rest)] : part;
    });
  }
  const { words, number, rest } = subjectOf(lead.text);
  const isSaid = creatureKeys(name).includes(key);
  if ('tableId' in target)
    return isSaid && words === lead.text ? [link(null), ...lead.others] : [...joined(parts, ': '), link(null)];
  return [link(number), ...asText(`${isSaid ? '' : ` (${words})`}${rest}`), ...lead.others];
}

/** The row as an event, which need lead nowhere. A broken link becomes its words. */
export function withDeadEndLeft(row: TableRow, key: string): TableRow {
  const asWords = (parts: readonly RowPart[]): RowPart[] =>
    parts.map((part) => {
      if (part.kind === 'choice') return { ...part, options: part.options.map(asWords) };
      return part.kind === 'unlinked' && keyOf(subjectOfLink(part).words) === key
        ? { kind: 'text', text: part.name }
        : part;
    });
  return { ...row, parts: asWords(row.parts), isEvent: true };
}

function joined(parts: readonly RowPart[], text: string): RowPart[] {
  const last = parts.at(-1);
  return last?.kind === 'text' ? [...parts.slice(0, -1), ...asText(last.text + text)] : [...parts, ...asText(text)];
}
