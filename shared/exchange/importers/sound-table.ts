/** One bad table is left out with a doubt, and never blocks the rest of its file. */
import { notesSchema } from '../../base/fields';
import { describeInvalidField } from '../../base/invalid-field';
import { orRefusal, refuse } from '../../base/refusal';
import { MOST_ROWS_IN_A_TABLE, type TableDraft, tableDraftSchema } from '../../model/tables/table';
import { quoted, type Reading } from './reading';

export function checkRowCount(count: number): void {
  const [has, most] = [count, MOST_ROWS_IN_A_TABLE].map((figure) => figure.toLocaleString('en-GB'));
  if (count > MOST_ROWS_IN_A_TABLE) refuse(`It has ${has} rows, and ${most} is the limit for one table.`);
}

function checked(read: object): TableDraft {
  if ('rows' in read && Array.isArray(read.rows)) checkRowCount(read.rows.length);
  const { data, error } = tableDraftSchema.safeParse(read);
  if (!error) return data;
  const [issue] = error.issues;
  const [, row, field] = issue?.path ?? [];
  const isLongRow = issue?.code === 'too_big' && field === 'text';
  return refuse(
    isLongRow
      ? `It has more than ${notesSchema.maxLength} characters in row ${Number(row) + 1}.`
      : `It has an invalid field ${describeInvalidField(error)}`,
  );
}

interface Place {
  name: string;
  line: number | null;
}

/** Null when `read` refuses. Its notes are then taken back, and one doubt gives the reason. */
export function unlessRefused<Read extends object | true>(
  { notes }: Pick<Reading, 'notes'>,
  { name, line }: Place,
  read: () => Read,
): Read | null {
  const noteCount = notes.length;
  const result = orRefusal(read);
  if (typeof result !== 'string') return result;
  notes.splice(noteCount, Infinity, { kind: 'flagged', line, text: `${quoted(name)} was left out. ${result}` });
  return null;
}

/** False when it is refused, or is past a campaign's limits. */
export function addSoundTable(reading: Reading, place: Place, read: () => object): boolean {
  const table = unlessRefused(reading, place, () => checked(read()));
  if (table) reading.tables.push(table);
  return table !== null;
}
