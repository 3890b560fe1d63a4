/** What a sheet shows but the library reads as blank: merged cells, and formulas that were saved with no value. */
import { strFromU8, type Unzipped } from 'fflate';
import { DomUtils, Parser, parseDocument } from 'htmlparser2';
import type { Row, Sheet } from 'read-excel-file/universal';

const xmlOf = (part?: Uint8Array): string => (part ? strFromU8(part) : '');
const localName = (tag: string): string => tag.replace(/^\w+:/, '');

/** "B3" is row 2 and column 1. */
export function placeOf(address: string): { row: number; column: number } {
  const [, letters = '', row] = /^([A-Z]+)(\d+)$/.exec(address) ?? [];
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { row: Number(row) - 1, column: column - 1 };
}

function attributesOf(tag: string, part?: Uint8Array): Record<string, string>[] {
  const { children } = parseDocument(xmlOf(part), { xmlMode: true });
  return DomUtils.findAll(({ name }) => localName(name) === tag, children).map(({ attribs }) => attribs);
}

/** A row with nothing to the left of the merged cell only goes on with the row above, and is left so. */
function fillDown(rows: Row[], range: string): void {
  const [top, bottom] = range.split(':').map(placeOf);
  if (!top || !bottom) return;
  for (const row of rows.slice(top.row + 1, bottom.row + 1))
    if (row.slice(0, top.column).some((cell) => cell !== null)) row[top.column] = rows[top.row]?.[top.column] ?? null;
}

function fillSheet(rows: Row[], xml: string): void {
  let [tag, formula, hasValue] = ['', '', false];
  let cell: Record<string, string> = {};
  new Parser(
    {
      onopentag(name, attributes) {
        tag = localName(name);
        if (tag === 'c') [cell, formula, hasValue] = [attributes, '', attributes.t === 'str'];
        if (tag === 'mergeCell') fillDown(rows, attributes.ref ?? '');
      },
      ontext(text) {
        if (tag === 'f') formula += text;
        if (tag === 'v') hasValue = true;
      },
      onclosetag(name) {
        tag = '';
        if (localName(name) !== 'c' || !formula || hasValue) return;
        const { row, column } = placeOf(cell.r ?? '');
        const cells = rows[row];
        if (cells?.[column] === null) cells[column] = `=${formula}`;
      },
    },
    { xmlMode: true },
  ).end(xml);
}

export function fillHiddenCells(sheets: Sheet[], parts: Unzipped): void {
  const links = new Map(attributesOf('Relationship', parts['xl/_rels/workbook.xml.rels']).map((to) => [to.Id, to]));
  const tabs = new Map(attributesOf('sheet', parts['xl/workbook.xml']).map((tab) => [tab.name, tab]));
  for (const { sheet, data } of sheets) {
    const target = links.get(tabs.get(sheet)?.['r:id'])?.Target ?? '';
    fillSheet(data, xmlOf(parts[`xl/${target.replace(/^\/?xl\//, '')}`]));
  }
}
