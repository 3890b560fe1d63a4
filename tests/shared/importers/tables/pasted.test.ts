import { describe, expect, it } from 'vitest';
import { imported, noted, outline } from './imported';

describe('a table pasted from a book', () => {
  it.each([
    ['a title and dice', 'Fen\n\nRoll 1d4:\n\n1–2 Eels, many\n\n3—4 Heron', 'Fen (d4): 1-2 Eels, many / 3-4 Heron'],
    ['a header', 'Fen\nd% Encounter\n01-95 Eels\n96-99 Heron\n00 Hag', 'Fen (d100): 1-95 Eels / 96-99 Heron / 100 Hag'],
    ['open ends', '2d6 Mood\n3 or less Angry\n4-9 Wary\n10+ Glad', 'Mood (2d6): 2-3 Angry / 4-9 Wary / 10-12 Glad'],
    ['list marks', '1. Eels\n2) Heron\n3: Hag\n4.Otter', 'Pasted (d4): 1 Eels / 2 Heron / 3 Hag / 4 Otter'],
    ['dashes', '1 - Eels\n2 - 4 herons\n3 - Hag', 'Pasted (d3): 1 Eels / 2 4 herons / 3 Hag'],
    ['a cell to a line', 'd4\nBeast\n1-2\nEels\n3-4\nHeron', 'Beast (d4): 1-2 Eels / 3-4 Heron'],
    ['a column at a time', 'Fen (d3)\n1\n2\n3\nEels\nHeron\nHag', 'Fen (d3): 1 Eels / 2 Heron / 3 Hag'],
    ['columns', 'd4 Fen d4 Fen\n1 Eels 3 Hag\n2 Heron 4 Otter', 'Fen (d4): 1 Eels / 2 Heron / 3 Hag / 4 Otter'],
    ['rows across', '1 Eels 2 Heron\n3 Hag 4 Otter', 'Pasted (d4): 1 Eels / 2 Heron / 3 Hag / 4 Otter'],
    ['one line', '1. Eels, 2. Heron, 3. Hag', 'Pasted (d3): 1 Eels / 2 Heron / 3 Hag'],
    ['its rolls last', 'Eels 01-20\nHag 21-00', 'Pasted (d100): 1-20 Eels / 21-100 Hag'],
    ['pairs of rolls', '1,2 Eels\n3,4 Hag', 'Pasted (d4): 1-2 Eels / 3-4 Hag'],
    ['every item numbered 1', '1. Eels\n1. Hag', 'Pasted (d2): 1 Eels / 2 Hag'],
    ['a die for a list', 'Old notes.\n\nd2 Lairs\n\nA hut.\n\nA cave.', 'Lairs (d2): 1 A hut. / 2 A cave.'],
    ['falling rolls', '3 Eels\n2 Heron\n1 Hag', 'Pasted (d3): 3 Eels / 2 Heron / 1 Hag'],
    ['no numbers', 'Fen:\nEels\nGrey heron\n2d4 otters', 'Fen (d3): 1 Eels / 2 Grey heron / 3 2d4 otters'],
    ['bullets', '- The mill is haunted.\n- It is not.', 'Pasted (d2): 1 The mill is haunted. / 2 It is not.'],
  ])('reads with %s', (_, text, table) => {
    expect(outline(imported(text))).toEqual([table]);
  });

  it('joins wrapped rows, even one that wraps at a number, and leaves out a page number', () => {
    const preview = imported(
      'd3 Fen\n1 A punt with\n12 smugglers aboard\n2 A wan-\ndering light\n47\n3 Hag of the\nBlack Pool',
    );
    expect(outline(preview)).toEqual([
      'Fen (d3): 1 A punt with 12 smugglers aboard / 2 A wandering light / 3 Hag of the Black Pool',
    ]);
    expect(noted(preview)).toEqual(['3 repaired', '5 repaired', '6 skipped', '8 repaired']);
  });

  it('parts several tables, and reports the prose between them', () => {
    const preview = imported('Day (d2)\n1 Eels\n2 Heron\n\nNights are worse.\n\nNight (d2)\n1 Hag\n2 Wisp');
    expect(outline(preview)).toEqual(['Day (d2): 1 Eels / 2 Heron', 'Night (d2): 1 Hag / 2 Wisp']);
    expect(noted(preview)).toEqual(['5 skipped']);
  });

  it('reads columns lined up with spaces', () => {
    expect(outline(imported('d2  Fen        Moor\n1   Giant eel  Grouse\n2   Hag        Wight'))).toEqual([
      'Fen (d2): 1 Giant eel / 2 Hag',
      'Moor (d2): 1 Grouse / 2 Wight',
    ]);
  });

  it('names the rolls that are missing, doubled or out of reach', () => {
    expect(imported('Mood (2d6)\n2-7 Angry\n9-11 Wary\n11-12 Glad\n13 Smitten').notes).toEqual([
      { kind: 'flagged', line: 3, table: 'Mood', row: 1, text: 'Mood has no row for 8.' },
      { kind: 'flagged', line: 4, table: 'Mood', row: 2, text: 'Mood has more than one row for 11.' },
      { kind: 'flagged', line: 5, table: 'Mood', row: 3, text: 'Mood has a row for 13, which 2d6 cannot roll.' },
    ]);
  });

  it('asks which dice run from 2 to 20', () => {
    const text = '2-10 Eels\n11-20 Hag';
    const [question] = imported(text).questions;
    expect(question?.options.map(({ id }) => id)).toEqual(['d8+d12', '2d10', 'd19+1']);
    expect(imported(text, null, { [question?.id ?? '']: '2d10' }).tables[0]?.dice).toBe('2d10');
  });

  it.each([
    'We left at dawn, and\nby noon the road had gone.\nNobody spoke.',
    'It rained for days, and the party lost its way in the hills north of the ford.\n1. Buy rope\n2. Rest\nThen they went home by the long road, sadder and poorer.',
    'Each side rolls 1d10 and adds these, as the referee sees fit:\n-2 hasted\n-1 on higher ground, or mounted, or both.',
    '- Buy rope\n- Rest\n\nSo.\nThen.\n- March\n- Camp\n\nSo.\nThen.\n- Fight the hag by night\n- Flee',
    '1 1 5 6\n2 1 3 5\n3 1 2 3',
    'Friday, April 11, 2008\n\nWe played, late.\n\nNobody died, for once.',
  ])('refuses what is no table: %j', (text) => {
    expect(() => imported(text)).toThrow('no table');
  });
});

describe.each([
  ['text', (title: string) => `${title}\n1-3 Eels\n4-6 Hag`],
  ['Markdown', (title: string) => `# ${title}\n\n| Roll | Result |\n|-|-|\n| 1-3 | Eels |\n| 4-6 | Hag |`],
  ['a spreadsheet', (title: string) => `${title},\nRoll,Result\n1-3,Eels\n4-6,Hag`],
])('something like a die in the title of %s', (_, write) => {
  it.each([
    ['Hex D12 encounters', 'Hex D12 encounters'],
    ['Module D3 wandering monsters', 'Module D3 wandering monsters'],
    ['Encounters in hex D8', 'Encounters in hex D8'],
    ['Fen d6 encounters', 'Fen encounters'],
  ])('is used only if it suits the rows: %s', (title, name) => {
    expect(outline(imported(write(title)))).toEqual([`${name} (d6): 1-3 Eels / 4-6 Hag`]);
  });
});
