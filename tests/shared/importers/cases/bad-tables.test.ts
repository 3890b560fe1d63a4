import { describe, expect, it } from 'vitest';
import { doubtTexts, readText } from '../../../support/import-cases';

const LONG = 'eel '.repeat(30_000);
const foundry = (name: string, results: unknown[]) => ({ name, formula: '1d1', results });
const packed = (name: string, dice: string) => ({ name, dice, rows: [{ min: 1, max: 1, text: 'Eel' }] });
const piped = (name: string, text: string) => `## ${name}\n\n| d2 | Result |\n|-|-|\n| 1 | ${text} |\n| 2 | Pike |\n\n`;

describe('one bad table', () => {
  it.each([
    ['long.txt', `;Bad\n${'1,eel\n'.repeat(50_001)};Good\n1,pike`, 'It has 50,001 rows'],
    ['heavy.txt', ';Bad\n100001,eel\n;Good\n1,pike', 'weights add up to 100000 at most'],
    ['deep.txt', `;Bad\n1,${'['.repeat(51)}\n;Good\n1,pike`, 'nests more than 50 deep'],
    ['wordy.md', piped('Bad', LONG) + piped('Good', 'Eel'), 'characters in row 1'],
    ['wordy.csv', `Table,Dice,Roll,Result\nBad,d2,1-2,${LONG}\nGood,d2,1-2,Pike`, 'characters in row 1'],
    [
      'heavy.md',
      `## Bad\n\n| Weight | Result |\n|-|-|\n| 90000 | Eel |\n| 80000 | Pike |\n\n${piped('Good', 'Eel')}`,
      'add up',
    ],
    [
      'ids.json',
      JSON.stringify([foundry('Bad', ['aaaaBBBBcccc1234']), foundry('Good', [{ range: [1, 1], text: 'Eel' }])]),
      'only the ids',
    ],
    [
      'pack.json',
      JSON.stringify({
        format: 'hexmarch-pack',
        formatVersion: 2,
        creatures: [],
        tables: [packed('Bad', 'dd'), packed('Good', '1')],
      }),
      'invalid field',
    ],
  ])('in %s is left out with a doubt, and the rest comes in', (fileName, text, reason) => {
    const preview = readText(text, fileName);
    expect(preview.tables.map(({ name }) => name)).toEqual(['Good']);
    expect(doubtTexts(preview)).toEqual([expect.stringMatching(new RegExp(`“Bad” was left out.*${reason}`))]);
  });
});

it('reads a list of 10,141 names among 2,079 tables', () => {
  const others = Array.from({ length: 2078 }, (_, index) => `;table ${index}\n1,[names]\n`).join('');
  const { tables } = readText(`;names\n${'1,Ada\n'.repeat(10_141)}${others}`, 'default.txt');
  expect([tables.length, tables[0]?.dice, tables[0]?.rows.length]).toEqual([2079, 'd10141', 10_141]);
});

it('counts rolls on past 10,958, where they look like the serial numbers of dates', () => {
  const rows = Array.from({ length: 16_000 }, (_, index) => `${index + 1},Eels`);
  const [table] = readText(rows.join('\n'), 'Fen.csv').tables;
  expect([table?.dice, table?.rows.length, table?.rows.at(-1)?.min]).toEqual(['d16000', 16_000, 16_000]);
});
