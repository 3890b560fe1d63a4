import { strToU8, zipSync } from 'fflate';

/** A `serial` is shown as a date. */
export type Cell = string | number | { serial: number } | null;

const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function cellXml(cell: Cell, address: string): string {
  if (cell === null) return '';
  if (typeof cell === 'number') return `<c r="${address}"><v>${cell}</v></c>`;
  if (typeof cell === 'object') return `<c r="${address}" s="1"><v>${cell.serial}</v></c>`;
  return `<c r="${address}" t="inlineStr"><is><t>${cell.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</t></is></c>`;
}

function rowXml(cells: Cell[], index: number): string {
  const xml = cells.map((cell, column) => cellXml(cell, `${String.fromCharCode(65 + column)}${index + 1}`));
  return `<row r="${index + 1}">${xml.join('')}</row>`;
}

export function zipFile(parts: Record<string, string>): Uint8Array {
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)])));
}

/** A sheet is its rows, or their XML. */
export function workbookFile(sheets: Record<string, Cell[][] | string>, merged: string[] = []): Uint8Array {
  const tabs = Object.keys(sheets);
  const listed = tabs.map((tab, at) => `<sheet name="${tab}" sheetId="${at + 1}" r:id="s${at}"/>`);
  const links = tabs.map(
    (_, at) => `<Relationship Id="s${at}" Type="${RELATIONS}/worksheet" Target="worksheets/${at}.xml"/>`,
  );
  const merges = merged.map((range) => `<mergeCell ref="${range}"/>`).join('');
  const data = Object.values(sheets).map((rows, at) => [
    `xl/worksheets/${at}.xml`,
    `<worksheet><sheetData>${typeof rows === 'string' ? rows : rows.map(rowXml).join('')}</sheetData><mergeCells>${merges}</mergeCells></worksheet>`,
  ]);
  return zipFile({
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONS}"><sheets>${listed.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${links.join('')}</Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>',
    ...Object.fromEntries(data),
  });
}
