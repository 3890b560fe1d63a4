import { creaturesFormat } from '../creatures/format';
import type { Reading } from '../reading';
import type { TableImport } from './table-import';

/** A page of tables often has its monsters too, so whatever no table took is searched for stat blocks. */
export function withStatBlocks(into: TableImport): Reading | null {
  const tables = into.finish();
  if (!tables || into.leftOver.length === 0) return tables;
  const leftLines = new Set(into.leftOver.flatMap(({ lines }) => lines));
  // The tables' lines are blanked, not dropped, so that notes give the source's own line numbers.
  const text = into.source.text
    .split('\n')
    .map((line, index) => (leftLines.has(index + 1) ? line : ''))
    .join('\n');
  const found = creaturesFormat.read({ ...into.source, text });
  if (!found || found.creatures.length === 0) return tables;

  // What is still left over has been noted again.
  const outdated = new Set(into.leftOver.map(({ note }) => note));
  const notes = [...tables.notes.filter((note) => !outdated.has(note)), ...found.notes];
  return {
    ...tables,
    creatures: found.creatures,
    questions: [...tables.questions, ...found.questions],
    notes: notes.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)),
  };
}
