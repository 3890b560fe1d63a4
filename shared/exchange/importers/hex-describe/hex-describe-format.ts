import { counted } from '../../../base/text/wording';
import type { ImportNote } from '../../../play/importing/import-note';
import { byWeight } from '../../../rules/tables/weights';
import { emptyReading, type Format } from '../reading';
import { addSoundTable, checkRowCount } from '../sound-table';
import { EntryConverter } from './entry-converter';
import { type Entry, isHexDescribe, readLines, type SourceTable } from './read-lines';

function weightOfEntry({ weight }: Entry): number {
  return Math.max(1, weight);
}

function checkWeights(name: string, { line, entries }: SourceTable, notes: ImportNote[]): void {
  if (entries.length === 0) notes.push({ kind: 'flagged', line, text: `“${name}” has no entries.` });
  if (entries.length > 3 && entries.every(({ weight }, index) => weight === index + 1)) {
    const text = `“${name}” is numbered like the faces of a die, but Hex Describe’s numbers are weights.`;
    notes.push({ kind: 'flagged', line, text });
  }
}

/** One note for something that changes no meaning, and that a file does on hundreds of lines. */
function noteOnMany(kind: ImportNote['kind'], lines: readonly number[], what: string): ImportNote[] {
  if (lines.length === 0) return [];
  const line = lines.reduce((first, each) => Math.min(first, each));
  const others = lines.length > 1 ? ` and in ${counted(lines.length - 1, 'later entry', 'later entries')}` : '';
  return [{ kind, line, text: `${what} here${others}.` }];
}

export const hexDescribeFormat: Format = {
  name: 'Hex Describe tables',
  hasFragments: true,
  read({ text }) {
    const lines = text.includes(';') ? text.split('\n') : [];
    if (!isHexDescribe(lines)) return null;
    const reading = emptyReading();
    const { notes } = reading;
    const tables = readLines(lines, notes);
    const converter = new EntryConverter(tables, notes);
    for (const [name, table] of tables) {
      addSoundTable(reading, { name, line: table.line }, () => {
        checkRowCount(table.entries.length);
        checkWeights(name, table, notes);
        const weighted = byWeight(table.entries, weightOfEntry);
        const rows = weighted.rows.map((row) => ({ min: row.min, max: row.max, text: converter.convert(row) }));
        return { name, ...weighted, rows };
      });
    }
    const spaced = [...tables.values()].flatMap(({ entries }) => entries.filter((entry) => /\s$/.test(entry.text)));
    const spacedLines = spaced.map(({ line }) => line);
    notes.push(
      ...noteOnMany('repaired', converter.styledLines, 'Bold, italics and HTML became plain text'),
      ...noteOnMany('assumed', spacedLines, 'A space at the end was kept, to join on to what follows,'),
    );
    notes.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
    return reading;
  },
};
