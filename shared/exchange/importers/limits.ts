import { notesSchema } from '../../base/fields';
import { describeInvalidField } from '../../base/invalid-field';
import { refuse } from '../../base/refusal';
import { MOST_ROWS_IN_A_TABLE, type TableDraft, tableDraftSchema } from '../../model/tables/table';

/** The table as it is, or a refusal that says which of a campaign's limits it is past. */
export function checkedTable(table: TableDraft, line: number): TableDraft {
  const subject = `The table on line ${line}`;
  if (table.rows.length > MOST_ROWS_IN_A_TABLE)
    refuse(`${subject} has ${table.rows.length} rows, and ${MOST_ROWS_IN_A_TABLE} is the limit.`);
  const longRow = table.rows.findIndex(({ text }) => text.length > (notesSchema.maxLength ?? Infinity));
  if (longRow >= 0) refuse(`${subject} has more than ${notesSchema.maxLength} characters in row ${longRow + 1}.`);
  const { error } = tableDraftSchema.safeParse(table);
  return error ? refuse(`${subject} has an invalid field ${describeInvalidField(error)}`) : table;
}

const MEGABYTE = 1024 * 1024;

/** Each is several times the largest real file of its kind. */
export const IMPORT_LIMITS = {
  bytes: 32 * MEGABYTE,
  unpackedBytes: 128 * MEGABYTE,
  rows: 200_000,
  tables: 10_000,
  creatures: 10_000,
  /** Brackets, lists and elements within one another. */
  nesting: 50,
};

export function checkLimit(count: number, most: number, what: string): void {
  if (count > most) refuse(`It has more than ${most.toLocaleString('en-GB')} ${what}, which is the limit.`);
}
