import { readFileSync } from 'node:fs';
import { unpackImport } from '@shared/exchange/importers/read-import';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { doubtTexts, readText } from '../../../support/import-cases';
import { type Cell, workbookFile, zipFile } from '../../../support/workbook-file';

const read = async (file: Uint8Array, answers = {}) => readText(await unpackImport(file), 'Fen.xlsx', answers);

/** 2 January, 4 March and 6 January 2025. */
const [JAN_2, MAR_4, JAN_6] = [{ serial: 45_659 }, { serial: 45_720 }, { serial: 45_663 }];

const MARSH: Cell[][] = [
  ['d6', 'Encounter'],
  [JAN_2, 'Eels, hungry'],
  [MAR_4, 'A "dry" path\nof logs'],
  ['5-6', 'Fog'],
];
const BEASTS: Cell[][] = [
  ['Name', 'AC', 'HD', 'Attacks', 'Damage', 'Move', 'Morale'],
  ['Reed Cat', 7, 3, '1 bite', JAN_6, 12, 8],
  ['Midge', 8, JAN_2, '1 sting', 1, 6, 7],
];

describe('a workbook', () => {
  it('gives a d4 table', async () => {
    const { tables } = await read(
      readFileSync(new URL('../../../fixtures/import-cases/workbook.xlsx', import.meta.url)),
    );
    expect(tables).toMatchObject([{ name: 'Fen', dice: 'd4' }]);
    expect(tables[0]?.rows.map(({ text }) => text)).toEqual(['2d4 wolves', 'A pedlar', 'Fog', '1d6 goblins']);
  });

  it('gives tables, creatures and a hex key from its sheets, with dates mended', async () => {
    const Key = [
      ['Hex', 'Notes'],
      [304, 'Drowned mill'],
      [1105, 'Eel market'],
    ];
    const preview = await read(workbookFile({ Marsh: MARSH, Blank: [], Beasts: BEASTS, Key }));
    expect(preview.tables).toEqual([
      {
        name: 'Marsh',
        dice: 'd6',
        rows: [
          { min: 1, max: 2, text: 'Eels, hungry' },
          { min: 3, max: 4, text: 'A "dry" path\nof logs' },
          { min: 5, max: 6, text: 'Fog' },
        ],
      },
    ]);
    expect(
      preview.creatures.map(({ creature }) => [
        creature.name,
        creature.hitDice.count,
        creature.routines[0]?.strikes[0]?.damage,
      ]),
    ).toEqual([
      ['Reed Cat', 3, '1d6'],
      ['Midge', 0.5, '1'],
    ]);
    expect(preview.keys).toMatchObject([
      { hex: '0304', text: 'Drowned mill' },
      { hex: '1105', text: 'Eel market' },
    ]);
    expect(preview.text.split('\n')[(preview.creatures[1]?.line ?? 0) - 1]).toMatch(/^Midge/);
    expect(readText(preview.text, 'Fen.xlsx').tables).toEqual(preview.tables);
  });

  it('leaves out a sheet that cannot be read, and parts tables of one name', async () => {
    const titled = [['Encounters'], ...MARSH];
    const Prices = [
      ['Item', 'Seller'],
      ['Rope', 'Ada'],
      ['Oil', 'Bran'],
    ];
    const preview = await read(workbookFile({ Prices, Day: titled, Night: titled }));
    expect(preview.tables.map(({ name }) => name)).toEqual(['Encounters', 'Encounters (Night)']);
    expect(doubtTexts(preview)).toEqual([expect.stringContaining('The sheet “Prices” was left out.')]);
  });

  it('reads creatures and a table from one sheet, and a stat line from a lone cell', async () => {
    const Fen = [...BEASTS, [], ['Pike', 6, 2, '1 bite', '1d4', 12, 7], [], ...MARSH];
    const { tables, creatures } = await read(workbookFile({ Fen, Line: [['Imp: AC 7, HD 1+1, MV 9", #AT 1, D 1-4']] }));
    expect(tables.map(({ rows }) => rows.length)).toEqual([3]);
    expect(creatures.map(({ creature }) => creature.name)).toEqual(['Reed Cat', 'Midge', 'Pike', 'Imp']);
  });

  it('doubts a date among the words of a row', async () => {
    const preview = await read(
      workbookFile({
        Marsh: [
          ['d2', 'Encounter', 'Mood'],
          [1, 'Eels', JAN_6],
          [2, 'Pike', 'one'],
        ],
      }),
    );
    expect(doubtTexts(preview)).toEqual([expect.stringContaining('may have been typed as 1–6')]);
  });

  it('takes an answer for one sheet alone', async () => {
    const sheet = [
      ['Name', 'AC', 'HD'],
      ['Reed Cat', 14, 3],
    ];
    const file = workbookFile({ Old: sheet, New: sheet });
    const asked = (await read(file)).questions.find(({ label }) => label.startsWith('New: '));
    const other = asked?.options.find(({ id }) => id !== asked.answer)?.id;
    const { questions } = await read(file, { [asked?.id ?? '']: other });
    expect(questions.find(({ id }) => id === asked?.id)?.answer).toBe(other);
    expect(questions.find(({ label }) => label.startsWith('Old: '))?.answer).toBe(asked?.answer);
  });

  function claimingSize(file: Uint8Array, size: number): Uint8Array {
    const bytes = Buffer.from(file);
    bytes.writeUInt32LE(size, bytes.indexOf('PK\x01\x02') + 24);
    return bytes;
  }

  it.each([
    ['Word document (.docx)', zipFile({ 'word/document.xml': '<a/>' })],
    ['OpenDocument file (.ods', zipFile({ mimetype: 'x', 'content.xml': '<a/>' })],
    ['not a workbook', zipFile({ 'fen.csv': '1,Eel' })],
    ['damaged or cut short', workbookFile({ Marsh: MARSH }).slice(0, 400)],
    ['damaged or cut short', workbookFile({ Marsh: '<row r="1"><c r="A1" t="s"><v>9</v></c></row>' })],
    ['nothing in it', workbookFile({ Marsh: [] })],
    [
      'unpacks to more than 128 MB',
      claimingSize(zipSync({ 'xl/workbook.xml': new Uint8Array(9) }, { level: 0 }), 200e6),
    ],
    [
      'cells between its first and its farthest',
      workbookFile({ Marsh: '<row r="900000"><c r="XFD900000"><v>1</v></c></row>' }),
    ],
  ])('is refused by name: %s', async (reason, file) => {
    await expect(read(file)).rejects.toThrow(reason);
  });
});

describe('cells that are saved blank', () => {
  it('gives a merged cell to each row that it spans', async () => {
    const Beasts = [
      ['Name', 'AC', 'HD', 'Move'],
      ['Wolf', 7, 2, 18],
      ['Dire wolf', null, 4, null],
    ];
    const { creatures } = await read(workbookFile({ Beasts }, ['B2:B3', 'D2:D3']));
    expect(creatures[1]?.creature).toMatchObject({ name: 'Dire wolf', armourClass: 7, movement: { walk: 18 } });
  });

  it('shows a formula that has no saved value', async () => {
    const Sums = '<row r="1"><c r="A1"><f>1+2</f><v/></c><c r="B1"><f>2+2</f><v>4</v></c></row>';
    expect(await unpackImport(workbookFile({ Sums }))).toBe('=== Sheet: Sums ===\n=1+2\t4');
  });
});
