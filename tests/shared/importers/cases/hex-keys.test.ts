import { previewToAdditions } from '@shared/exchange/importers/read-import';
import { keyAt } from '@shared/model/map/hex-map';
import { partyMap } from '@shared/model/world/world';
import { runUnattended } from '@shared/play/campaign/run-command';
import { planImport } from '@shared/play/importing/plan-import';
import { describe, expect, it } from 'vitest';
import { readCase, readText } from '../../../support/import-cases';
import { START, tinyCampaign } from '../../../support/tiny-campaign';

const keysOf = (...lines) => readText(lines.join('\n')).keys?.map(({ hex, text }) => [hex, text]);
const additionsOf = (text, more = {}) => ({ ...previewToAdditions(readText(text)), ...more });
const imported = (campaign, text, more) => runUnattended(campaign, { type: 'import', ...additionsOf(text, more) });

describe('reading a hex key', () => {
  it('takes a heading for each hex', () => {
    expect(readCase('hex-key.md').keys.map(({ hex, text }) => [hex, text])).toEqual([
      ['0101', 'Marsh\nA drowned mill. An eel-wife sells charms.'],
      ['0102', 'Hills\nA cairn with a cold draught.'],
      ['0203', 'Forest\nA hamlet of charcoal burners.'],
    ]);
  });

  it.each([
    ['0304 Drowned mill', '0405 Cairn'],
    ['0304: Drowned mill', '0405: Cairn'],
    ['Hex 0304: Drowned mill', '0405: Cairn'],
    ['0304. Drowned mill', '0405. Cairn'],
    ['0304\tDrowned mill', '0405\tCairn'],
    ['**0304 Drowned mill**', '**0405** Cairn'],
    ['- [0304] Drowned mill', '- [0405] Cairn'],
    ['Hex 0304 — Drowned mill', 'HEX #0405 Cairn'],
    ['0304\nDrowned mill\n', '0405\nCairn'],
    ['## 0304\n\nDrowned mill\n\n---', '## 0405\n\nCairn'],
    ['## Drowned mill (0304)', '## Cairn, hex 0405'],
    ['Hex 304 Drowned mill', 'Hex 04-05: Cairn'],
    ['0304 Drowned mill\n-----', '0405 Cairn\n-----'],
    ['- [[0304|Drowned mill]]', '- [[0405]] Cairn'],
    ['0304,"Drowned mill"', '0405,Cairn'],
    ['Coordinates,Name\n0304,Drowned mill', '0405,Cairn'],
    ['Hex,Notes\n304,Drowned mill', '405,Cairn'],
    ['| Hex | Name |\n| - | - |\n| 0304 | Drowned mill |', '| 0405 | Cairn |'],
  ])('reads %j', (...lines) => {
    expect(keysOf(...lines)).toEqual([
      ['0304', 'Drowned mill'],
      ['0405', 'Cairn'],
    ]);
  });

  it('keeps line breaks, and opens no entry at a wrapped sum or cross-reference', () => {
    const first =
      'Drowned mill. Under the wheel lie\n1200 gp, stolen from the shrine in\n0405. Eels guard it.\n\nIt floods.';
    expect(keysOf(`0304 ${first}`, '0405 Shrine')).toEqual([
      ['0304', first],
      ['0405', 'Shrine'],
    ]);
  });

  it('keeps a stat block and a small table in the hex that they stand in', () => {
    const text = "Den\nReed cat: AC 6, HD 2, Att 1 × bite (1d6), MV 150' (50'), ML 8\n1-3 Asleep\n4-6 Hunting";
    expect(keysOf(`0304 ${text}`, '0405 Cairn')[0]).toEqual(['0304', text]);
  });

  it('reads the tables of the other chapters too', () => {
    const read = readText(
      '## Key\n### 0304\nMill\n#### Cellar\nWet\n## Rumours\n| d2 | Rumour |\n| - | - |\n| 1 | Yes |\n| 2 | No |',
    );
    expect(read.keys).toMatchObject([{ hex: '0304', text: 'Mill\nCellar\nWet' }]);
    expect(read.tables).toMatchObject([{ name: 'Rumours', dice: 'd2' }]);
  });

  it('names the other columns of a spreadsheet', () => {
    expect(keysOf('Hex;Terrain;Notes', 'C4;Fen;"Mill\nWet"')).toEqual([['C4', 'Terrain: Fen\nMill\nWet']]);
  });

  it.each([
    [
      ['0101', 'Silver mine'],
      ['0102', 'Miles of bog'],
      ['0103', 'Tower'],
    ],
    [
      ['0101', 'The inn that bandits hide in'],
      ['0102', 'A cairn to be afraid of'],
      ['0103', 'Ford'],
    ],
    [
      ['1012', '-2 to morale here'],
      ['1113', 'Mill\n#### Secret\nA trapdoor'],
    ],
    [
      ['0101', 'Mill\nTable: oak, with {2d6} knives'],
      ['0102', 'Cairn'],
    ],
  ])('parts the entries of %j', (...entries) => {
    const shown = entries.map(([hex, text]) => [hex, text.replace('#### ', '')]);
    expect(keysOf(...entries.map((entry) => entry.join(' ')))).toEqual(shown);
  });

  it('gives a shared entry to each of its hexes', () => {
    expect(keysOf('0101 Mill', '0108-0110 Moor', '0201, 0302 Bog').join(' ')).toBe(
      '0101,Mill 0108,Moor 0109,Moor 0110,Moor 0201,Bog 0302,Bog',
    );
  });

  it('restores the zero of 03.10, and joins a row with no number to the one above', () => {
    expect(keysOf('Hex,Notes', '1.02,Cairn', '3.1,Ford', ',Deep')).toEqual([
      ['1.02', 'Cairn'],
      ['3.10', 'Ford\nDeep'],
    ]);
  });

  it('leaves alone a table whose rows name hexes', () => {
    const read = readText('| d2 | Hex | Rumour |\n| - | - | - |\n| 1 | 0101 | Eels |\n| 2 | 0203 | Gold |');
    expect(read.keys).toBeUndefined();
    expect(read.tables[0].dice).toBe('d2');
  });

  it('leaves a d10000 table alone', () => {
    expect(keysOf('0001 Caster turns blue', '0002 Caster floats', '0003 Caster sings')).toBeUndefined();
    expect(keysOf('0001-5000 Rain', '5001-9999 Fog', '0000 Frogs')).toBeUndefined();
  });
});

describe('a hex key in a campaign', () => {
  it('goes into the secret notes, below what is there, and only once', () => {
    const once = imported(tinyCampaign(), '0507 Mill\nWet');
    expect(keyAt(partyMap(once), START)).toMatchObject({ secretNotes: 'Mill\nWet', publicNotes: '' });
    const more = imported(imported(once, '0507 Eels'), '0507 Mill\nWet');
    expect(keyAt(partyMap(more), START).secretNotes).toBe('Mill\nWet\n\nEels');
  });

  it('puts a 24-mile hex’s text in its centre', () => {
    const campaign = imported(tinyCampaign(), '0202 Mill', { keysScale: 'region' });
    expect(Object.values(partyMap(campaign).keys)).toMatchObject([{ hex: START, secretNotes: 'Mill' }]);
  });

  it('doubts a hex that is off the map or keyed twice, and takes the rest', () => {
    const { keys, notes } = planImport(tinyCampaign(), additionsOf('0507 Mill\n4001 Isle\n0507 Weir'));
    expect(keys).toMatchObject([{ secretNotes: 'Mill\n\nWeir' }]);
    expect(notes).toMatchObject([
      { kind: 'flagged', line: 2, text: expect.stringContaining('has no hex “4001”') },
      { kind: 'flagged', line: 3, text: 'Hex 0507 is keyed twice. Both are kept.' },
    ]);
  });
});
