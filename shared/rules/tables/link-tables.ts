/** The closer reading that a whole table allows: creatures in sentences, and sub-tables by name. */
import { type Library, plainParts, type RowPart, type Table } from '../../model/tables/table';
import { type Names, namesIn } from './names';
import { escapeRowText, textToParts } from './row-text';
import { subTablesAmong } from './sub-tables';
import { encounterTables, guessingIn, holdsOf, isBuiltIn } from './table-kinds';
import { explicitText } from './write-row';

const creaturesIn = (parts: readonly RowPart[]): number =>
  plainParts(parts).filter(({ kind }) => kind === 'creature').length;

/** Names can mean something else by now, and a link is never moved. */
function keepsLinks(was: readonly RowPart[], now: readonly RowPart[]): boolean {
  const kept = new Set(plainParts(now).map((part) => JSON.stringify(part)));
  return plainParts(was).every(
    (part) => (part.kind !== 'creature' && part.kind !== 'table') || kept.has(JSON.stringify(part)),
  );
}

/** "Lynx (moon)" was a lynx with an aside, until there was a moon lynx. */
function withKindsJoined({ creatures }: Library, parts: RowPart[], names: Names, earlier: Names): RowPart[] {
  const [part, aside, ...others] = parts;
  if (part?.kind !== 'creature' || aside?.kind !== 'text') return parts;
  const kind = /^(?: \([\p{L} -]+\)|, [\p{L} -]+?(?=$| \())/u.exec(aside.text)?.[0];
  const whole = `${creatures[part.creatureId]?.name}${kind}`;
  const creature = kind && !earlier.creature(whole) && names.creature(whole);
  if (!creature) return parts;
  const text = `${part.number ?? ''} ${creature.plural}${escapeRowText(aside.text.slice(kind.length))}`.trim();
  return [...textToParts(text, names), ...others];
}

function withRowsChanged(table: Table, change: (parts: RowPart[]) => RowPart[]): Table {
  const rows = table.rows.map((row) => {
    const parts = change(row.parts);
    return parts === row.parts ? row : { ...row, parts };
  });
  return rows.some((row, index) => row !== table.rows[index]) ? { ...table, rows } : table;
}

/** Those whose results go into another's sentence, as in "[Who] wants [What]". */
function fragmentTables(tables: Library['tables']): Set<string> {
  const ids = new Set<string>();
  for (const { parts } of Object.values(tables).flatMap(({ rows }) => rows)) {
    for (const [index, part] of parts.entries()) {
      const next = parts[index + 1];
      if (part.kind === 'table' && next?.kind === 'text' && /^(?:['’]s| (?!and |or )\p{L})/u.test(next.text))
        ids.add(part.tableId);
    }
  }
  return ids;
}

export interface Linking {
  /** With the tables that are to be linked in it. */
  library: Library;
  /** What things are called in the file that the rows come from, where they may have been renamed since. */
  source?: { names: Names; titles: readonly Pick<Table, 'id' | 'name' | 'group'>[] };
  /** The names when the rows were last read. Words that were not linked then were meant as words. */
  earlier: Names;
  /** Only rows with such a word can have gained a creature. */
  isNewWord(word: string): boolean;
}

/** Links are only added. A table that gains none is returned as it is. */
export function linkTables(tables: readonly Table[], { library, source, earlier, isNewWord }: Linking): Table[] {
  const names = source?.names ?? namesIn(library);
  const fragments = fragmentTables(library.tables);
  const isOpen = (table: Table): boolean => !isBuiltIn(table) && holdsOf(table) !== 'words';

  const withCreatures = tables.map((table) => {
    if (!isOpen(table)) return table;
    if (fragments.has(table.id) && holdsOf(table) !== 'meetings') return table;
    return withRowsChanged(table, (saved) => {
      const parts = withKindsJoined(library, saved, names, earlier);
      const mayGain = (part: RowPart) => part.kind === 'text' && part.text.match(/[\p{L}\p{M}]{2,}/gu)?.some(isNewWord);
      if (!plainParts(parts).some(mayGain)) return parts;
      const text = explicitText(library, parts);
      const read = textToParts(text, names, guessingIn(table, text));
      if (creaturesIn(read) <= creaturesIn(parts) || !keepsLinks(parts, read)) return parts;
      const wasDeclined = creaturesIn(textToParts(text.replace(/\{[^{}]*\}/g, '…'), earlier)) > 0;
      return wasDeclined ? parts : read;
    });
  });

  const met = encounterTables({ ...library.tables, ...Object.fromEntries(withCreatures.map((t) => [t.id, t])) });
  const subTable = subTablesAmong(
    (source?.titles ?? Object.values(library.tables)).filter((table) => !isBuiltIn(table)),
  );
  return withCreatures.map((table) => {
    if (!isOpen(table)) return table;
    const isLikely = ({ id }: { id: string }): boolean => met.has(id) || holdsOf(table) === 'meetings';
    return withRowsChanged(table, (parts) => {
      const [part, more] = parts;
      const words = part?.kind === 'text' ? part.text : part?.kind === 'unlinked' && part.to === 'table' && part.name;
      const tableId = words && !more && subTable(words, table, isLikely);
      return tableId ? [{ kind: 'table', tableId }] : parts;
    });
  });
}
