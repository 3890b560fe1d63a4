import type { TableDraft } from '../../../model/tables/table';
import type { ImportNote } from '../../../play/importing/import-note';
import { checkLimit, IMPORT_LIMITS } from '../limits';
import { ask, emptyReading, type Question, type Reading, type Source } from '../reading';
import { addSoundTable, checkRowCount, unlessRefused } from '../sound-table';
import { coverageNotes } from './coverage';
import { addSourceHints, type Placing } from './source-hints';

const LONGEST_NAME = 190;

/** Gathers the tables of one source, with all that has to be said about them. */
export class TableImport {
  readonly reading: Reading = emptyReading();
  /** The source's lines, with those that a table took blanked so that the rest keep their numbers. */
  linesLeft: string[] = [];
  private readonly namesakes = new Map<string, number>();
  private readonly answers = new Map<string, string>();
  private readonly placings: Placing[] = [];
  /** `from` is how many tables had been added by then. */
  private readonly doubts: { line: number; text: string; from: number }[] = [];
  private rowCount = 0;
  private hasLeftOut = false;

  /** `blockLines` are the numbers of the lines that stat blocks hold, which no table may take. */
  constructor(
    readonly source: Source,
    readonly blockLines: ReadonlySet<number> = new Set(),
  ) {}

  note(kind: ImportNote['kind'], line: number | null, text: string): void {
    this.reading.notes.push({ kind, line, text });
  }

  /** About a row of a table that is yet to be added. It is shown beside the row nearest to its line. */
  doubt(line: number, text: string): void {
    this.doubts.push({ line, text, from: this.placings.length });
  }

  private placeOf(line: number, from: number): Pick<ImportNote, 'table' | 'row'> {
    let placing = this.placings[from];
    for (let at = from + 1; placing && (this.placings[at]?.line ?? Infinity) <= line; at++) {
      if (this.placings[at]?.line !== placing.line) placing = this.placings[at];
    }
    if (!placing || placing.line > line) return {};
    const own = placing.lines.indexOf(line);
    return {
      table: placing.table.name,
      row:
        own >= 0
          ? own
          : Math.max(
              0,
              placing.lines.findLastIndex((each) => each < line),
            ),
    };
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

  /** Null when `read` refuses. The table is then left out, with a doubt. */
  unlessRefused<Read extends object | true>(name: string, line: number, read: () => Read): Read | null {
    const result = unlessRefused(this.reading, { name, line }, read);
    this.hasLeftOut ||= result === null;
    return result;
  }

  /** Leaves out a table that is too long to be worth reading. */
  isTooLong(name: string, line: number, rowCount: number): boolean {
    return !this.unlessRefused(name, line, () => {
      checkRowCount(rowCount);
      return true;
    });
  }

  /** `lines` has the line of each row. */
  add(table: TableDraft, line: number, lines: readonly number[]): void {
    if (!addSoundTable(this.reading, { name: table.name, line }, () => table)) {
      this.hasLeftOut = true;
      return;
    }
    this.placings.push({ table: this.reading.tables.at(-1) ?? table, line, lines });
    this.rowCount += table.rows.length;
    checkLimit(this.rowCount, IMPORT_LIMITS.rows, 'rows');
    checkLimit(this.reading.tables.length, IMPORT_LIMITS.tables, 'tables');
    for (const { row, text } of coverageNotes(table))
      this.reading.notes.push({ kind: 'flagged', line: lines[row] ?? line, text, table: table.name, row });
  }

  /** Whether any table was found, even one that was left out. */
  get hasFound(): boolean {
    return this.reading.tables.length > 0 || this.hasLeftOut;
  }

  /** Null when no table was found. */
  finish(): Reading | null {
    for (const { line, text, from } of this.doubts.splice(0))
      this.reading.notes.push({ kind: 'flagged', line, text, ...this.placeOf(line, from) });
    addSourceHints(this.reading, this.source.text, this.placings.splice(0));
    this.reading.notes.sort((first, second) => (first.line ?? 0) - (second.line ?? 0));
    return this.hasFound ? this.reading : null;
  }
}
