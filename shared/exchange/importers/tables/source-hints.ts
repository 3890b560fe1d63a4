/** What a table's lines say that its rows' words do not: where their links point, and what the results are. */
import type { TableDraft } from '../../../model/tables/table';
import { escapeRowText } from '../../../rules/tables/row-text';
import { subTablesAmong } from '../../../rules/tables/sub-tables';
import { linesOf } from '../grids/grid';
import { plainText } from '../grids/markdown';
import type { Reading } from '../reading';

const MARKDOWN_LINK = /\[([^[\]]{1,120})\]\([^()#\s]{0,200}#([^()\s]{1,200})[^()]{0,200}\)/g;
const WIKI_LINK = /\[\[[^[\]#|]{0,200}#([^[\]|^\\]{1,200})\\?\|([^[\]]{1,120})\]\]/g;
/** "d6 Encounter". "Name" stands over monsters as often as over names. */
const HEADER = /^\W{0,9}\d{0,2}d\d{1,3}\W{1,99}(?!name\b)(\p{L}+(?: \p{L}+)?)\W{0,99}$/iu;

export interface Placing {
  table: TableDraft;
  line: number;
  /** Of each row. */
  lines: readonly number[];
}

function anchorsIn(line: string): { words: string; anchor: string }[] {
  if (!line.includes('#')) return [];
  return [
    ...[...line.matchAll(MARKDOWN_LINK)].map(([, words = '', anchor = '']) => ({ words, anchor })),
    ...[...line.matchAll(WIKI_LINK)].map(([, anchor = '', words = '']) => ({ words, anchor })),
  ].map(({ words, anchor }) => ({ words: plainText(words), anchor: anchor.replace(/[%.][\dA-F]{2}|_/g, ' ') }));
}

export function addSourceHints(reading: Reading, text: string, placings: readonly Placing[]): void {
  const source = linesOf(text);
  const titles = reading.tables.map(({ name }) => ({ id: name, name }));
  const subTable = subTablesAmong(titles);
  // The tables of one grid share its lines, and take their links from left to right.
  const anchorsLeft = new Map<number, ReturnType<typeof anchorsIn>>();
  const headings = new Map<string, string>();
  for (const { table, line, lines } of placings) {
    const heading = [line, (lines[0] ?? 0) - 1].map((at) => HEADER.exec(source[at - 1] ?? '')?.[1]).find(Boolean);
    if (heading) headings.set(table.name, heading);
    for (const [index, row] of table.rows.entries()) {
      const at = lines[index] ?? 0;
      const left = anchorsLeft.get(at) ?? anchorsIn(source[at - 1] ?? '');
      anchorsLeft.set(at, left);
      const found = left.findIndex(({ words }) => words !== '' && row.text.includes(words));
      const [link] = found < 0 ? [] : left.splice(found, 1);
      if (!link) continue;
      const lead = (words: string) => subTable(words, { id: table.name, name: table.name }, () => true);
      const column = lead(`${link.anchor} ${link.words}`);
      const name = column ?? lead(link.anchor);
      // Words that name the table are linked by that name, unless they are a creature's.
      if (!name || (row.text === link.words && lead(link.words) === name)) continue;
      const roll = `[${escapeRowText(name)}]`;
      row.text = row.text.replace(link.words, () => (column ? roll : `${link.words}: ${roll}`));
    }
  }
  if (headings.size > 0) reading.resultHeadings = Object.fromEntries(headings);
}
