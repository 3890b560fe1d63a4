/** A workbook as text: each sheet's name on a line of its own, above its rows of tab-separated cells. */
import { orRefusal, refuse } from '../../../base/refusal';
import { rangeText } from '../../../base/text/wording';
import { readSheet as readCreatureSheet } from '../creatures/finding/sheet-blocks';
import { rangeOfDate } from '../grids/date-damage';
import { linesOf } from '../grids/grid';
import { checkLimit } from '../limits';
import { emptyReading, type Format, joinedReadings, quoted, type Reading, readAs, type Source } from '../reading';
import { isRollHeading } from '../tables/headings';

const HEADING = /^=== Sheet: (.*) ===$/;
const MOST_SHEETS = 1000;
const UNNAMED = /^(?:sheet|tabelle|feuil(?:le)?|hoja|foglio|blad|planilha|arkusz) ?\d+$/i;

export function sheetHeading(tab: string): string {
  return `=== Sheet: ${tab.replace(/\s+/g, ' ')} ===`;
}

interface Sheet {
  tab: string;
  /** That of its heading. */
  line: number;
  rows: readonly string[];
}

function sheetsIn(text: string): Sheet[] {
  const sheets: (Sheet & { rows: string[] })[] = [];
  for (const [index, row] of linesOf(text).entries()) {
    const tab = HEADING.exec(row)?.[1];
    if (tab === undefined) sheets.at(-1)?.rows.push(row);
    else sheets.push({ tab, line: index + 1, rows: [] });
  }
  checkLimit(sheets.length, MOST_SHEETS, 'sheets');
  return sheets.filter(({ rows }) => rows.some((row) => row.trim() !== ''));
}

/** Rolls and figures are mended by their readers, but nothing shows what a date among a row's words once was. */
function doubtDates({ tables, notes }: Reading, line: number): void {
  for (const { name, rows } of tables) {
    for (const [row, { text }] of rows.entries()) {
      const [date = ''] = /\b\d{4}-\d\d-\d\d\b/.exec(text) ?? [];
      const range = rangeOfDate(date);
      if (!range) continue;
      const doubt = `${name} has the date ${date}, which may have been typed as ${rangeText(range.min, range.max)}.`;
      notes.push({ kind: 'flagged', line, text: doubt, table: name, row });
    }
  }
}

/** Links are by name, so a table takes its tab's name too if an earlier sheet has its own. */
function partNamesakes({ tables, notes }: Reading, tab: string, earlier: Reading): void {
  const taken = new Set(earlier.tables.map(({ name }) => name.toLowerCase()));
  for (const table of tables.filter(({ name }) => taken.has(name.toLowerCase()))) {
    const name = `${table.name.slice(0, 160)} (${tab.slice(0, 31)})`;
    for (const note of notes) if (note.table === table.name) note.table = name;
    table.name = name;
  }
}

/** One sheet may have a list of creatures above or below its tables. Each part has the other's rows blanked. */
function partsOf(rows: readonly string[]): (readonly string[])[] {
  const cellsAt = (index: number): string[] => rows[index]?.split('\t') ?? [];
  let isInList = false;
  const inList = rows.map((row, index) => {
    if (row.trim() === '' || rows[index - 1]?.trim()) return isInList;
    const opening = [index, index + 1, index + 2].map((at) => ({ line: at, cells: cellsAt(at) }));
    if (readCreatureSheet(opening, 'Creatures')) isInList = true;
    else if (
      opening
        .slice(0, 2)
        .some(
          ({ cells }) =>
            isRollHeading(cells.find(Boolean) ?? '') && cells.filter(Boolean).every((cell) => !/^\d+$/.test(cell)),
        )
    )
      isInList = false;
    return isInList;
  });
  const hasRolls = rows.some((_, index) => !inList[index] && cellsAt(index).some(isRollHeading));
  if (!hasRolls || !inList.includes(true)) return [rows];
  return [true, false].map((wanted) => rows.map((row, index) => (inList[index] === wanted ? row : '')));
}

function readSheet(source: Source, { tab, line, rows }: Sheet, isAlone: boolean, formats: readonly Format[]): Reading {
  // Sheets may come from different books, so each has its own answers.
  const prefix = isAlone ? '' : `${tab}/`;
  const answers = Object.entries(source.answers).flatMap(([id, answer]) =>
    id.startsWith(prefix) ? [[id.slice(prefix.length), answer] as const] : [],
  );
  const reading =
    readAs(formats, {
      ...source,
      name: isAlone && UNNAMED.test(tab) ? source.name : tab,
      extension: 'tsv',
      // Blank lines stand for the sheets above, so that every line keeps its number.
      text: '\n'.repeat(line) + rows.join('\n'),
      answers: Object.fromEntries(answers),
    }) ?? refuse('It holds no table, creatures or hex key in a form that Hexmarch reads.');
  const questions = reading.questions.map((question) => ({
    ...question,
    id: prefix + question.id,
    label: isAlone ? question.label : `${tab}: ${question.label}`,
  }));
  return { ...reading, questions };
}

/** `formats` are those that a sheet saved as CSV would be tried as. */
export function workbookFormat(formats: readonly Format[]): Format {
  return {
    name: 'a workbook',
    read(source) {
      if (!source.text.startsWith('=== Sheet: ')) return null;
      const sheets = sheetsIn(source.text);
      if (sheets.length === 0) refuse('It is a workbook with nothing in it.');
      let whole = emptyReading();
      const parts = sheets.flatMap((sheet) => partsOf(sheet.rows).map((rows) => ({ ...sheet, rows })));
      for (const sheet of parts) {
        const { tab, line } = sheet;
        const part = orRefusal(() => readSheet(source, sheet, sheets.length === 1, formats));
        if (typeof part === 'string') {
          const subject = parts.filter((each) => each.line === line).length > 1 ? 'Part of the sheet' : 'The sheet';
          whole.notes.push({ kind: 'flagged', line, text: `${subject} ${quoted(tab)} was left out. ${part}` });
          continue;
        }
        partNamesakes(part, tab, whole);
        doubtDates(part, line);
        whole = joinedReadings(whole, part);
      }
      return whole;
    },
  };
}
