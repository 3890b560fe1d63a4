import { refuse } from '../../../base/refusal';
import { MOST_ROWS_IN_A_TABLE, type TableDraft, tableDraftSchema } from '../../../model/tables/table';
import type { ImportNote } from '../../../play/importing/import-note';
import { checkLimit, IMPORT_LIMITS } from '../limits';
import { ask, emptyReading, type Question, quoted, type Reading, type Source } from '../reading';
import { coverageNotes } from './coverage';

const LONGEST_NAME = 190;

export function checkRowCount(name: string, count: number): void {
  if (count > MOST_ROWS_IN_A_TABLE)
    refuse(`${quoted(name)} has ${count} rows, and ${MOST_ROWS_IN_A_TABLE} is the limit for one table.`);
}

/** Gathers the tables of one source, with all that has to be said about them. */
export class TableImport {
  readonly reading: Reading = emptyReading();
  /** The source's lines, with those that a table took blanked so that the rest keep their numbers. */
  linesLeft: string[] = [];
  private readonly namesakes = new Map<string, number>();
  private readonly answers = new Map<string, string>();
  private rowCount = 0;

  /** `blockLines` are the numbers of the lines that stat blocks hold, which no table may take. */
  constructor(
    readonly source: Source,
    readonly blockLines: ReadonlySet<number> = new Set(),
  ) {}

  note(kind: ImportNote['kind'], line: number | null, text: string): void {
    this.reading.notes.push({ kind, line, text });
  }

  /** Columns that share a question are asked it once. */
  ask(question: Omit<Question, 'answer'>, guess: string): string {
    const answer = this.answers.get(question.id) ?? ask(this.source, this.reading, question, guess);
    this.answers.set(question.id, answer);
    return answer;
  }

  /** Links are by name, so no two tables may share one. */
  freshName(wanted: string): string {
    const name = wanted.replace(/\s+/g, ' ').trim().slice(0, LONGEST_NAME).trim() || this.source.name;
    const count = (this.namesakes.get(name.toLowerCase()) ?? 0) + 1;
    this.namesakes.set(name.toLowerCase(), count);
    return count === 1 ? name : this.freshName(`${name.slice(0, LONGEST_NAME - 10)} ${count}`);
  }

  /** `lines` has the line of each row. */
  add(table: TableDraft, line: number, lines: readonly number[]): void {
    checkRowCount(table.name, table.rows.length);
    this.rowCount += table.rows.length;
    checkLimit(this.rowCount, IMPORT_LIMITS.rows, 'rows');
    checkLimit(this.reading.tables.length + 1, IMPORT_LIMITS.tables, 'tables');
    const issue = tableDraftSchema.safeParse(table).error?.issues[0];
    if (issue) refuse(`Line ${lines[Number(issue.path[1])] ?? line}, in ${quoted(table.name)}: ${issue.message}`);
    this.reading.tables.push(table);
    for (const { row, text } of coverageNotes(table))
      this.reading.notes.push({ kind: 'flagged', line: lines[row] ?? line, text, table: table.name, row });
  }

  /** Null when no table was found. */
  finish(): Reading | null {
    this.reading.notes.sort((first, second) => (first.line ?? 0) - (second.line ?? 0));
    return this.reading.tables.length > 0 ? this.reading : null;
  }
}
