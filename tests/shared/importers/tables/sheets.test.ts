import { describe, expect, it } from 'vitest';
import { imported, noted, outline } from './imported';

describe('a spreadsheet', () => {
  it.each([
    ['semicolons', 'W4;Result\n1-3;Eels, fat, slow\n4;Hag', ['Fen (d4): 1-3 Eels, fat, slow / 4 Hag']],
    ['pipes', '01-03|Eels ### Fat\n04|Hag', ['Fen (d4): 1-3 Eels — Fat / 4 Hag']],
    ['unquoted commas', 'd2,Result\n1,Eels, fat\n2,Hag', ['Fen (d2): 1 Eels, fat / 2 Hag']],
    ['the rolls last', 'Monster,HD,Roll\nEel,1,1-3\nHag,5,4', ['Fen (d4): 1-3 Eel — HD: 1 / 4 Hag — HD: 5']],
    ['two ends', 'Min,Max,Result\n1,3,Eels\n4,4,Hag', ['Fen (d4): 1-3 Eels / 4 Hag']],
    ['numbers appearing', 'd2,Monster,No.\n1,Eel,2d4\n2,Hag,3-Jan', ['Fen (d2): 1 2d4 Eel / 2 1-3 Hag']],
    ['weights', 'Monster,Weight\nEels,3\nHag,1\nOtter,2', ['Fen (d6): 1-3 Eels / 4 Hag / 5-6 Otter']],
    ['a total', 'Monster,Weight\nEels,3\nHag,1\nTotal,4', ['Fen (d4): 1-3 Eels / 4 Hag']],
    ['a bad first weight', 'Monster,Weight\nElk,#REF!\nEels,3\nHag,1', ['Fen (d4): 1-3 Eels / 4 Hag']],
    ['dice in a result', 'No.,Monster,d4\n2d4,Eels,1-3\n1,Hag,4', ['Fen (d4): 1-3 2d4 Eels / 4 1 Hag']],
    ['percentages', 'Chance,Monster\n87.5%,Eels\n12.5%,Hag', ['Fen (d1000): 1-875 Eels / 876-1000 Hag']],
    ['nought to 99', 'd100,Result\n0-20,Eels\n21-99,Hag', ['Fen (d100-1): 0-20 Eels / 21-99 Hag']],
    ['digit dice', 'Roll,Result\n11-36,Eels\n41-66,Hag', ['Fen (d66): 11-36 Eels / 41-66 Hag']],
    ['its rolls along the top', 'd4,1-3,4\nResult,Eels,Hag', ['Fen (d4): 1-3 Eels / 4 Hag']],
    ['two halves', 'd4,Result,,d4,Result\n1,A,,3,C\n2,B,,4,D', ['Fen (d4): 1 A / 2 B / 3 C / 4 D']],
    [
      'columns of different lengths',
      'Die,Day,Night\n1,Eels,Hag\n2,Otter,Wisp\n3,Heron,-',
      ['Fen: Day (d3): 1 Eels / 2 Otter / 3 Heron', 'Fen: Night (d2): 1 Hag / 2 Wisp'],
    ],
    [
      'rolls in the cells, and a lost zero',
      'Encounter,Day,Night\nEels,01–99,—\nHag,0,1-50\nWisp,—,51–00',
      ['Fen: Day (d100): 1-99 Eels / 100 Hag', 'Fen: Night (d100): 1-50 Hag / 51-100 Wisp'],
    ],
    [
      'one table under another',
      'Day,\nd2,Result\n1,Eels\n2,Otter\n,\nNight,\nd4,Result\n1-3,Hag\n4,Wisp',
      ['Day (d2): 1 Eels / 2 Otter', 'Night (d4): 1-3 Hag / 4 Wisp'],
    ],
    [
      'a column that names the table',
      'Time,Roll,Result\nDay,1,Eels\nDay,2,Otter\nNight,1,Hag\nNight,2,Wisp',
      ['Day (d2): 1 Eels / 2 Otter', 'Night (d2): 1 Hag / 2 Wisp'],
    ],
  ])('reads with %s', (_, text, tables) => {
    expect(outline(imported(text, 'Fen.csv'))).toEqual(tables);
  });

  it('mends dates that fit between their neighbours, and reports one that does not', () => {
    const preview = imported('d12,Result\n2-Jan,Eels\n3,Heron\n9-Apr,Mist\n5-Feb,Otter\n12-Oct,Hag', 'Fen.csv');
    expect(outline(preview)).toEqual(['Fen (d12): 1-2 Eels / 3 Heron / 4-9 Mist / 10-12 Hag']);
    expect(noted(preview)).toEqual(['2 repaired', '4 repaired', '5 flagged', '6 repaired']);
  });

  it('reports a title, a repeated header and a footer', () => {
    const preview = imported('Marsh,\n\nd2,Result\n1,Eels\nd2,Result\n2,Hag\nTotal,2', 'Fen.csv');
    expect(outline(preview)).toEqual(['Marsh (d2): 1 Eels / 2 Hag']);
    expect(noted(preview)).toEqual(['1 assumed', '5 skipped', '7 skipped']);
  });

  it('joins the columns when the referee says that they are one table', () => {
    const text = 'd2,Beast,Mood\n1,Eel,Shy\n2,Hag,Sly';
    const [question] = imported(text, 'Fen.csv').questions;
    expect(question?.answer).toBe('columns');
    expect(outline(imported(text, 'Fen.csv', { [question?.id ?? '']: 'details' }))).toEqual([
      'Fen (d2): 1 Eel — Mood: Shy / 2 Hag — Mood: Sly',
    ]);
  });

  it.each(['Depth,1,2,3\n1,1,4,6\n2,-,1,4\n3,-,-,1', 'Level,Title\n1,Veteran\n2,Warrior', 'Who,Town\nAda,Ely\nBo,Rye'])(
    'refuses a table for looking things up: %j',
    (text) => expect(() => imported(text, 'Fen.csv')).toThrow('not a random table'),
  );
});

it('tells a comma between thousands from a decimal comma in a weight', () => {
  const weighted = (eels: string, hag: string): string[] =>
    outline(imported(`Result\tWeight\nEels\t${eels}\nHag\t${hag}`, 'Fen.tsv'));
  expect(weighted('1,000', '50')).toEqual(['Fen (d1050): 1-1000 Eels / 1001-1050 Hag']);
  expect(weighted('0,125', '1,5')).toEqual(['Fen (d1625): 1-125 Eels / 126-1625 Hag']);
});
