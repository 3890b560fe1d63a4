import { describe, expect, it } from 'vitest';
import { doubtTexts, readCase, readText } from '../../../support/import-cases';

const rowsOf = (text: string) =>
  readText(text, 'fen.ipt').tables[0]?.rows.map(({ min, max, text }) => [min, max, text]);

describe('Inspiration Pad', () => {
  it('gives Road by its weights and Beast by its die', () => {
    const preview = readCase('inspiration-pad.ipt');
    expect(preview.tables).toEqual([
      {
        name: 'Road',
        dice: 'd6',
        isWeighted: true,
        rows: [
          { min: 1, max: 3, text: 'A pedlar' },
          { min: 4, max: 5, text: '[Beast]' },
          { min: 6, max: 6, text: '[1d4] pilgrims' },
        ],
      },
      {
        name: 'Beast',
        dice: '1d6',
        rows: [
          { min: 1, max: 4, text: 'A wolf' },
          { min: 5, max: 6, text: 'A bear' },
        ],
      },
    ]);
    expect(doubtTexts(preview)).toEqual([]);
    expect(readText(preview.text).tables).toEqual(preview.tables);
  });

  it.each([
    ['[@loot] and [@2 Loot >> implode]', '[Loot] and [Loot], [Loot]'],
    ['[@{1d2} Loot]', '[[Loot]|[Loot], [Loot]]'],
    ['a [|red|[@Loot]|{!2d6*10} gp] thing', 'a [red|[Loot]|[2d6*10] gp] thing'],
    ['<b>Eel</b> &\npie\\nhot \\[sic\\]', 'Eel pie\nhot \\[sic\\]'],
    ['Warning: eels', 'Warning: eels'],
  ])('reads the item %j', (item, text) => {
    const file = `; a comment\ntable: Fen\n${item}\nEndTable:\nTable: Loot\nRope`;
    expect(rowsOf(file)).toEqual([[1, 1, text]]);
    expect(doubtTexts(readText(file, 'fen.ipt'))).toEqual([]);
  });

  it('fills the gaps of a lookup with its default, and scales fractions of weights', () => {
    expect(rowsOf('Table: Fen\nType: Lookup\nRoll: 1d100\nDefault: Fog\n01-10:Eel\n96-00:Pike')).toEqual([
      [1, 10, 'Eel'],
      [11, 95, 'Fog'],
      [96, 100, 'Pike'],
    ]);
    expect(rowsOf('Table: Fen\n0.5:Eel\nPike\n0:Never')).toEqual([
      [1, 5, 'Eel'],
      [6, 15, 'Pike'],
    ]);
  });

  it.each(['{$level}', '[#2 Fen]', '[@Fen with 3]', '[@x=Fen]', '[@Fen >> left 2]', '[when]'])('doubts %s', (form) => {
    expect(doubtTexts(readText(`Table: Fen\nAn eel ${form}`, 'fen.ipt'))).toEqual([
      `Line 2: “${form}” has no match in Hexmarch, and is kept as text.`,
    ]);
  });

  it('leaves out what is never rolled', () => {
    const preview = readText(
      'Table: Dice\nType: Dictionary\nmage: d4\nTable: Deep\nRoll: 1d6+{$level}\n1-9:Eel\nTable: Fen\nPike',
      'fen.ipt',
    );
    expect(preview.tables.map(({ name }) => name)).toEqual(['Fen']);
    expect(doubtTexts(preview)).toEqual([
      expect.stringContaining('is a dictionary'),
      expect.stringContaining('cannot roll'),
    ]);
  });

  it('does not take a table that a book has headed "Table:"', () => {
    expect(readText('Table: Weather (d4)\n1: Rain\n2: Fog\n3: Sun\n4: Hail').format).not.toContain('Inspiration');
  });
});

describe('pasted Inspiration Pad', () => {
  it.each([
    ['Pedlar\n4:Wolf\nMonk', '1-1 2-5 6-6'],
    ['1:Pedlar\n4:Wolf\n2:Monk', '1-1 2-5 6-7'],
    ['3: Pedlar\n2: Wolf\n5: Monk', '1-3 4-5 6-10'],
    ['Pedlar\nWolf\nMonk', '1-1 2-2 3-3'],
    ['1: Pedlar\n2: Wolf\n3: Monk\n4: Fog', '1-1 2-2 3-3 4-4'],
  ])('tells weights from rolls in %j', (items, ranges) => {
    const [table] = readText(`Table: Road\n${items}`).tables;
    expect(table?.rows.map(({ min, max }) => `${min}-${max}`).join(' ')).toBe(ranges);
  });
});
