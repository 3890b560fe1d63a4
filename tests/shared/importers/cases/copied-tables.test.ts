import { describe, expect, it } from 'vitest';
import { doubtTexts, readCase, readText } from '../../../support/import-cases';
import { outline } from '../tables/imported';

function expectSure(text: string, tables: string[], fileName: string | null = null): void {
  const preview = readText(text, fileName);
  expect(outline(preview)).toEqual(tables);
  expect(doubtTexts(preview)).toEqual([]);
}

/** Each doubt as "line table row". */
function doubted(text: string, fileName: string | null = null): string[] {
  const doubts = readText(text, fileName).notes.filter(({ kind }) => kind === 'flagged');
  return doubts.map(({ line, table, row }) => `${line} ${table} ${row}`);
}

it.each([
  [
    'run-together-table.txt',
    [
      'Heath (d4): 1 Wolf / 2 Bandit / 3 Ogre / 4 Goblin',
      'Marsh (d4): 1 Giant Rat / 2 Crocodile / 3 Ghoul / 4 Troll',
      'Woods (d4): 1 Wild Boar / 2 Goblin / 3 Bear / 4 Wolf',
    ],
  ],
  [
    'page-footer.txt',
    ['Gate Trouble (d6): 1 Toll doubled / 2 Cart overturned / 3 Guards drunk / 4 Gate shut / 5 Plague flag / 6 Riot'],
  ],
  ['roll-list.md', ['Tolls (d6): 1-2 A penny / 3 A song / 4 A boot / 5 A song / 6 A boot']],
  ['nbsp-heading.md', ['Moor by night (d2): 1 Rain / 2 Fog']],
])('reads %s without a doubt', (fileName, tables) => {
  const preview = readCase(fileName);
  expect(outline(preview)).toEqual(tables);
  expect(doubtTexts(preview)).toEqual([]);
});

describe('columns that a copy ran together', () => {
  it.each([
    [
      'd2 Day Night\n1 Lost pilgrim Hungry ghoul\n2 Hill Giant Bat',
      'Day (d2): 1 Lost pilgrim / 2 Hill Giant',
      'Night (d2): 1 Hungry ghoul / 2 Bat',
    ],
    [
      '1d2 Level 1 Level 2\n1 Beetle, Fire (1d8) Ghoul (1d6)\n2 Orc (2d4) Rat, Giant (3d6)',
      'Level 1 (d2): 1 Beetle, Fire (1d8) / 2 Orc (2d4)',
      'Level 2 (d2): 1 Ghoul (1d6) / 2 Rat, Giant (3d6)',
    ],
    [
      'Die Roll Hills Swamp\n1 2d4 wolves 1 troll\n2 1d6 orcs 3d6 giant rats',
      'Hills (d2): 1 2d4 wolves / 2 1d6 orcs',
      'Swamp (d2): 1 1 troll / 2 3d6 giant rats',
    ],
    [
      'Summer Winter\n1 Hot Snow\n2 Storm clouds Sleet',
      'Summer (d2): 1 Hot / 2 Storm clouds',
      'Winter (d2): 1 Snow / 2 Sleet',
    ],
    [
      'd2 Hat Cloak Weapon\n1 Cap Wool Axe\n2 Hood Fur Club',
      'Hat (d2): 1 Cap / 2 Hood',
      'Cloak (d2): 1 Wool / 2 Fur',
      'Weapon (d2): 1 Axe / 2 Club',
    ],
    ['Crypt\nd2 Monster No. Appearing\n1 Tomb Rat 2d4\n2 Wight 1', 'Crypt (d2): 1 2d4 Tomb Rat / 2 1 Wight'],
    [
      'd3 Beast d2 Sky\n1 Wolf 1 Rain\n2 Boar 2 Fog\n3 Elk',
      'Beast (d3): 1 Wolf / 2 Boar / 3 Elk',
      'Sky (d2): 1 Rain / 2 Fog',
    ],
  ])('are parted in %j', (text, ...tables) => expectSure(text, tables));

  it.each([
    ['Wilds\nd3 Heath Marsh Woods\n1 Wolf Eel Boar\n2 Orc Lizard Man Elk\n3 Ogre Hag Bear', '4 Wilds 1'],
    ['Wilds\nd2 Heath Marsh Woods\n1 Giant Rat Boar\n2 Orc Eel Elk', '3 Wilds 0'],
    ['Wilds\nd2 Heath Marsh Woods\n1 wolf giant rat boar\n2 orc eel elk', '3 Wilds 0'],
    ['Wilds\n1 Wolf Eel Boar\n2 Orc Hag Wolf\n3 Ogre Eel Orc', '2 Wilds 0'],
    ['Wilds\nWolf 01-50 01-10\nOrc 51-70 11-60\nHag 71-00 61-00', '2 Wilds 0'],
    ['Wilds\n1 Wolf 1 Rain\n2 Boar 2 Fog\n3 Elk 3 Sun', '2 Wilds 0'],
    ['Wilds\nd2 Hat Cloak\n1 Cap Wool\n2 Iron helm Bear fur', '3 Wilds 0'],
    ['Wilds\nd2 Hats Cloaks\n1 cap wool\n2 hood fur', '3 Wilds 0'],
    ['Wilds\nd2 North Road South Road\n1 Wolf Monk\n2 Ogre Giant Rat', '3 Wilds 0'],
    ['Wilds\nd2 Road Ruins\n1 Pedlar Ghoul\n2 Monk Giant Rat', '3 Wilds 0'],
    ['Wilds\nd2 Forest Swamp\n1 wolves giant frogs\n2 bear troll', '3 Wilds 0'],
    ['Wilds\nd2 North Road Old Mine High Moor\n1 Pedlar Kobold Wolf\n2 Guard Bat Crow', '3 Wilds 0'],
  ])('are doubted in %j', (text, doubt) => expect(doubted(text)).toEqual([doubt]));

  it.each([
    'd2 Forest Encounter\n1 Goblin Scouts\n2 Orc Raiders',
    'd2 Strange Tavern Names\n1 Three Drowned Men\n2 Mother Carey’s Rest',
    'd2 Village Inn Sign\n1 The Red Lion\n2 The Lame Duck',
    'd2 What The Hermit Wants\n1 News of Ely\n2 To be left alone',
    'd2 Strange Smell\n1 Wet Dog\n2 Burnt Hair',
    'd2 Desert Ruins\n1 A fallen tower\n2 Dry well',
  ])('are not seen in %j', (text) => {
    expect(readText(text).tables).toHaveLength(1);
    expect(doubted(text)).toEqual([]);
  });
});

describe('a page’s header or footer', () => {
  const GATE = ['Gate (d4): 1 Toll / 2 Cart / 3 Riot / 4 Plague'];
  const FOOTERS = [
    '34 | THE BOOK OF GATES',
    'The Book of Gates | 34',
    '34 The Book of Gates',
    'The Book of Gates 34',
    'THE BOOK OF GATES',
    '3 THE BOOK OF GATES',
    '\n34\n\nThe Book of Gates\n',
    'Page 3 of 12',
    'the book of gates · part one',
    '– 34 –',
    'Chapter 4: Towns',
    '© 1981 Gate Games\n\fGate (continued)\nd4 Trouble',
  ];

  it.each(FOOTERS)('is left out of the rows: %j', (footer) => {
    expectSure(`Gate\nd4 Trouble\n1 Toll\n2 Cart\n${footer}\n3 Riot\n4 Plague`, GATE);
  });

  it.each(['34 | THE BOOK OF GATES', '\n34 The Book of Gates', '2 • Gates', 'page 34'])(
    'is left off the end: %j',
    (footer) => {
      expectSure(`Gate\nd4 Trouble\n1 Toll\n2 Cart\n3 Riot\n4 Plague\n${footer}`, GATE);
    },
  );

  it.each([
    ['Gate.csv', 'd4,Trouble\n1,Toll\n2,Cart\n34,THE BOOK OF GATES\nd4,Trouble\n3,Riot\n4,Plague\nPage 2,'],
    ['Gate.csv', 'd4,Trouble\n1,Toll\n2,Cart\n34,\n3,Riot\n4,Plague'],
    [
      'Gate.md',
      '| Roll | Trouble |\n|-|-|\n| 1 | Toll |\n| 2 | Cart |\n\nThe Book of Gates 34\n\n| 3 | Riot |\n| 4 | Plague |',
    ],
    [
      'Gate.md',
      '| d4 | Trouble |\n|-|-|\n| 1 | Toll |\n| 2 | Cart |\n\n34\n\n| d4 | Trouble |\n|-|-|\n| 3 | Riot |\n| 4 | Plague |',
    ],
  ])('is left out of %s: %j', (fileName, text) => expectSure(text, GATE, fileName));

  it('may fall in the midst of a sentence', () => {
    expectSure('Talk (d2)\n1 Nobody has seen the\n12\nThe Village of Harl\nabbot.\n2 Nothing.', [
      'Talk (d2): 1 Nobody has seen the abbot. / 2 Nothing.',
    ]);
  });

  it('may fall between pages that each have two columns', () => {
    expectSure('Gate (d8)\n1 Ash 3 Cod\n2 Bee 4 Doe\nPage 9\n5 Elk 7 Gnu\n6 Fox 8 Hen', [
      'Gate (d8): 1 Ash / 2 Bee / 3 Cod / 4 Doe / 5 Elk / 6 Fox / 7 Gnu / 8 Hen',
    ]);
  });

  it('is not a row in capitals, nor rows that all have bars', () => {
    expectSure('Gate (d3)\n1 Toll\n2 ROLL TWICE\n3 Riot', ['Gate (d3): 1 Toll / 2 ROLL TWICE / 3 Riot']);
    expectSure('Gate (d2)\n1 | Toll\n2 | Riot', ['Gate (d2): 1 Toll / 2 Riot']);
  });
});

describe('a list of rolls', () => {
  const TOLL = ['Toll (d6): 1 Penny / 2 Song / 3 Boot / 4 Penny / 5 Song / 6 Boot'];

  it.each([',', ', ', ' or ', ' and ', '/', ' & '])('may be joined by %j', (by) => {
    const rows = [
      [`1${by}4`, 'Penny'],
      [`2${by}5`, 'Song'],
      [`3${by}6`, 'Boot'],
    ];
    expectSure(`d6 Toll\n${rows.map((row) => row.join(' ')).join('\n')}`, TOLL);
    expectSure(rows.map((row) => row.join(' ')).join('\n'), TOLL, 'Toll.txt');
    expectSure(`d6\tToll\n${rows.map((row) => row.join('\t')).join('\n')}`, TOLL);
    expectSure(rows.map(([roll, text]) => `"${roll}",${text}`).join('\n'), TOLL, 'Toll.csv');
  });

  it.each([
    '1, 3, 5 Penny\n2, 4, 6 Song',
    '| d6 | Result |\n|-|-|\n| 1/3/5 | Penny |\n| 2/4/6 | Song |',
    '| d6 | Result |\n|-|-|\n| 5, 1, 3 | Penny |\n| 2;4;6 | Song |',
  ])('is neither a date nor digits: %j', (text) => {
    expectSure(text, ['Toll (d6): 1 Penny / 2 Song / 3 Penny / 4 Song / 5 Penny / 6 Song'], 'Toll.md');
  });

  it('may hold ranges', () => {
    expectSure('2d6 Toll\n2-3, 11-12 Penny\n4, 5, or 10 Song\n6-9 Boot', [
      'Toll (2d6): 2-3 Penny / 4-5 Song / 6-9 Boot / 10 Song / 11-12 Penny',
    ]);
  });

  it('is a span, with a doubt, where nothing else has the rolls between', () => {
    const text = '| d6 | Toll |\n|-|-|\n| 1,4 | Penny |\n| 5-6 | Song |';
    expect(outline(readText(text))).toEqual(['Toll (d6): 1-4 Penny / 5-6 Song']);
    expect(doubted(text)).toEqual(['3 Toll 0']);
  });

  it('is not a roll and a count in a spreadsheet', () => {
    expectSure('d2,Beast\n1,4 wolves\n2,3 bears', ['Moor (d2): 1 4 wolves / 2 3 bears'], 'Moor.csv');
  });
});

describe.each(['\u00a0', '\u202f', '\u2009', '\u2003', '\u3000', ' \u200b'])('the space %j', (space) => {
  it.each([
    ['md', '## Old Moor\n\n| Roll 1d4 | Result |\n| --- | --- |\n| 1 or 2 | Cold rain |\n| 3 - 4 | Fog |'],
    ['txt', 'Old Moor\nRoll 1d4:\n1 or 2 Cold rain\n3 - 4 Fog'],
    ['csv', 'Old Moor,\nRoll 1d4, Result\n1 or 2, "Cold rain"\n3 - 4, Fog'],
  ])('is a plain one in %s', (extension, text) => {
    expectSure(text.replaceAll(' ', space), ['Old Moor (d4): 1-2 Cold rain / 3-4 Fog'], `a.${extension}`);
  });
});

it('takes the code fence, tags and bold type off a sheet', () => {
  const sheet = '```csv\nd3,Result\n1,<b>Eel</b>&nbsp;\n2,**Hag**\n3,Wight**\n```';
  expectSure(sheet, ['Fen (d3): 1 Eel / 2 Hag / 3 Wight**'], 'Fen.csv');
});

describe('a row that may be lost', () => {
  it.each([
    ['a roll that cannot be read', 'Roll,Result\n1,Eel\n2,Hag\n3,Elk\nq,Troll', '5 Fen 2'],
    ['no roll', 'Roll,Result\n1,Eel\n,Troll\n2,Hag', '3 Fen 0'],
    ['no result', 'Roll,Result\n1,Eel\n2,\n3,Hag', '3 Fen 1'],
    ['a weight that cannot be read', 'Weight,Result\n3,Eel\nlots,Troll\n1,Hag', '3 Fen 0'],
    ['no weight', 'Weight,Result\n3,Eel\nn/a,Troll\n1,Hag', '3 Fen 0'],
    ['first rows missing', 'Roll,Result\n3,Eel\n4,Hag\n5,Elk', '1 Fen 0'],
  ])('is a doubt beside its neighbour: %s', (_, text, doubt) => expect(doubted(text, 'Fen.csv')).toEqual([doubt]));

  it('is a doubt in the table that it lay in', () => {
    expect(doubted('Day (d2)\n1 Eel\n2 Elk\n\nNight (d2)\n1 Hag\nMarsh Troll\n2 Wisp')).toEqual(['7 Night 0']);
  });

  it('is not a total or a footnote', () => {
    expect(doubted('Roll,Result\n1,Eel\n2,Hag\nTotal,2\n* At night,only', 'Fen.csv')).toEqual([]);
  });
});

it('takes a span and a roll for a list, and not for a date', () => {
  const text = '## Tolls\n\n| d8 | Toll |\n|-|-|\n| 1-2, 7 | Penny |\n| 3, 5-6 | Song |\n| 4, 8 | Boot |';
  expectSure(text, ['Tolls (d8): 1-2 Penny / 3 Song / 4 Boot / 5-6 Song / 7 Penny / 8 Boot']);
});
