/** A workbook's bytes, as the text that `workbook-format.ts` reads and the referee can edit. */
import { strFromU8, type Unzipped, unzipSync, zipSync } from 'fflate';
import readXlsxFile, { type CellValue, type Row, type Sheet } from 'read-excel-file/universal';
import { Refusal, refuse } from '../../../base/refusal';
import { checkUnpackedSize } from '../decode';
import { checkLimit } from '../limits';
import { fillHiddenCells, placeOf } from './hidden-cells';
import { sheetHeading } from './workbook-format';

/** Each is known by a part that only it has. */
const OTHER_ARCHIVES: [part: string, refusal: string][] = [
  ['word/document.xml', 'It is a Word document (.docx). Copy the table or stat block out of it, and paste that.'],
  ['content.xml', 'It is an OpenDocument file (.ods or .odt). Save a spreadsheet as .xlsx, or copy and paste.'],
  ['xl/workbook.bin', 'It is a binary workbook (.xlsb). Save it as .xlsx.'],
  ['Index/Document.iwa', 'It is a Numbers or Pages file. Export a spreadsheet as .xlsx, or copy and paste.'],
];

/** Pictures and embedded files are never unpacked. */
function xmlPartsOf(file: Uint8Array): Unzipped {
  let size = 0;
  const names = new Set<string>();
  const parts = unzipSync(file, {
    filter({ name, originalSize, size: packedSize }) {
      names.add(name);
      if (!/^xl\/.*\.xml(?:\.rels)?$/.test(name)) return false;
      size += Math.max(originalSize, packedSize);
      checkUnpackedSize(size);
      return true;
    },
  });
  if (names.has('xl/workbook.xml')) return parts;
  const [, refusal] = OTHER_ARCHIVES.find(([part]) => names.has(part)) ?? [];
  return refuse(refusal ?? 'It is a zip archive, and not a workbook. Unpack it, and import the files one at a time.');
}

const FILLED_CELL = /<(?:\w+:)?c [^<>]{0,200}?\br=["']([A-Z]+\d+)["'][^<>]{0,200}(?<!\/)>/g;
const MOST_CELLS = 20_000_000;

/** The library fills in every cell up to the farthest, so one stray cell could use up all memory. */
function checkArea(parts: Unzipped): void {
  let area = 0;
  for (const part of Object.values(parts)) {
    let [width, height] = [0, 0];
    for (const [, address = ''] of strFromU8(part).matchAll(FILLED_CELL)) {
      const { row, column } = placeOf(address);
      [width, height] = [Math.max(width, column + 1), Math.max(height, row + 1)];
    }
    area += width * height;
  }
  checkLimit(area, MOST_CELLS, 'cells between its first and its farthest');
}

async function sheetsOf(file: Uint8Array): Promise<Sheet[]> {
  try {
    const parts = xmlPartsOf(file);
    checkArea(parts);
    // Handed over uncompressed: the library would inflate a large part in a blob: worker, which the content policy forbids.
    const sheets = await readXlsxFile(zipSync(parts, { level: 0 }));
    fillHiddenCells(sheets, parts);
    return sheets;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return refuse('It is a workbook or zip archive that is damaged or cut short.');
  }
}

function cellText(value: CellValue | null): string {
  if (value !== null && typeof value === 'object') {
    const [day = '', time = ''] = value.toJSON()?.split('T') ?? [];
    // A time of day, which is what Excel makes of "1:20", falls before its calendar begins.
    return day < '1900' ? time.slice(0, 5).replace(/^0/, '') : day;
  }
  // Excel shows fifteen figures, which hides the error in a sum such as 0.1 + 0.2.
  return String(typeof value === 'number' ? Number(value.toPrecision(15)) : (value ?? ''));
}

/** A sheet of one column is plain lines, as if it had been pasted. */
function rowText(row: Row): string {
  const needsQuotes = (text: string): boolean => row.length > 1 && /^"|[\t\r\n]/.test(text);
  return row
    .map(cellText)
    .map((text) => (needsQuotes(text) ? `"${text.replaceAll('"', '""')}"` : text))
    .join('\t');
}

export async function workbookToText(file: Uint8Array): Promise<string> {
  const sheets = await sheetsOf(file);
  return sheets.flatMap(({ sheet, data }) => [sheetHeading(sheet), ...data.map(rowText)]).join('\n');
}
