import { builtInContent } from '@node/campaigns/built-in-content';
import { writePack } from '@shared/exchange/exporters/table-file';
import { tableToFoundry } from '@shared/exchange/exporters/table-foundry';
import { tablesToCsv } from '@shared/exchange/exporters/tables-csv';
import { tablesToMarkdown } from '@shared/exchange/exporters/tables-markdown';
import { previewToAdditions, readImport } from '@shared/exchange/importers/read-import';
import { type Campaign, campaignSchema, seenBy } from '@shared/model/campaign/campaign';
import { creatureRenamed } from '@shared/model/powers/named-by-powers';
import { newCampaign } from '@shared/play/campaign/new-campaign';
import { dispatch, openSession, undo } from '@shared/play/campaign/session';
import { type Additions, planImport } from '@shared/play/importing/plan-import';
import { tableToDraft } from '@shared/rules/tables/write-row';
import { gzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { run, tinyCampaign } from '../../support/tiny-campaign';

const full = newCampaign({ name: 'Full', seed: 1 }, builtInContent());
const bare: Campaign = seenBy({ ...tinyCampaign(), tables: {}, creatures: {} });
const read = (content: string | Uint8Array) =>
  readImport({ fileName: null, content, terrains: Object.values(full.terrains) });
const draftsOf = (campaign: Campaign) => Object.values(campaign.tables).map((table) => tableToDraft(campaign, table));
const imported = (campaign: Campaign, text: string, choices: Partial<Additions> = {}) =>
  run(campaign, { type: 'import', ...previewToAdditions(read(text)), ...choices });

describe('what is exported', () => {
  it('as a pack comes into an empty campaign unchanged', () => {
    const copy = imported(bare, writePack(full, Object.keys(full.tables), Object.keys(full.creatures)));
    expect(draftsOf(copy)).toEqual(draftsOf(full));
    const anonymous = ({ creatures, spells }: Campaign) =>
      Object.values(creatures).map((each) => ({
        ...creatureRenamed(each, (kind, id) => (kind === 'creatures' ? creatures[id] : spells[id])?.name),
        id: '',
      }));
    expect(anonymous(copy)).toEqual(anonymous(full));
    expect(campaignSchema.safeParse(copy).error).toBeUndefined();
  });

  it('as a pack brings whatever its tables lead to', () => {
    const { tables, creatures } = read(writePack(full, ['treasure-pockets', 'prompt-vessel'], []));
    expect(tables.map(({ name }) => name)).toContain('Minor magic');
    expect(creatures.map(({ creature }) => creature.plural)).toContain('fishers');
  });

  it.each([
    ['Markdown', () => tablesToMarkdown(draftsOf(full))],
    ['CSV', () => tablesToCsv(draftsOf(full))],
    ['Foundry', () => `[${draftsOf(full).map(tableToFoundry).join()}]`],
  ])('as %s gives back every built-in table, links and all', (_, write) => {
    const copy = imported({ ...full, tables: {} }, write());
    expect(draftsOf(copy)).toEqual(draftsOf(full));
    expect(planImport(full, previewToAdditions(read(write())))).toMatchObject({ tables: [], clashes: 0 });
  });
});

describe('an import', () => {
  const text =
    '# Cover\n\n| d2 | Result |\n|-|-|\n| 1 | 2d4 orcs |\n| 2 | [Nook] |\n\n# Nook\n\n| d2 | Result |\n|-|-|\n| 1 | Orcs |\n| 2 | [Cover] |';
  const start = tinyCampaign();

  it('is one step to undo', () => {
    const done = dispatch(openSession(start).session, { type: 'import', ...previewToAdditions(read(text)) }).session;
    expect(done.campaign.tables['table-1']?.rows[0]?.parts).toEqual([
      { kind: 'creature', creatureId: 'orc', number: '2d4' },
    ]);
    expect(undo(done).session.campaign).toEqual(start);
  });

  it.each([
    ['keep-both', 'Cover 2', 'd2'],
    ['replace', 'Cover', 'd2'],
    ['skip', 'Cover', '2d6'],
  ] as const)('told to %s a name that is taken links its own rows to "%s", on %s', (sameNames, name, dice) => {
    const { tables } = imported(start, text, { sameNames });
    const [link] = Object.values(tables).find((table) => table.name === 'Nook').rows[1].parts;
    expect(tables[(link as { tableId: string }).tableId]).toMatchObject({ name, dice });
  });

  it('can leave a bare name as words', () => {
    expect(imported(start, text, { linksBareNames: false }).tables['table-2']?.rows[0]?.parts).toEqual([
      { kind: 'text', text: 'Orcs' },
    ]);
  });

  it('of a map puts the party on its land', () => {
    const { party, maps } = imported(
      start,
      '0101 ocean\n0201 ocean\n0301 light-green fir-forest\ninclude gnomeyland.txt',
    );
    expect([party.mapId, party.position.hex.q - maps['map-1'].grid.left]).toEqual(['map-1', 2]);
  });
});

describe('a file', () => {
  const table = 'd4,Result\n1–2,Café\n3–4,Owl\n';
  const latin = Uint8Array.from(table.replaceAll('–', '\x96'), (character) => character.charCodeAt(0));

  it.each([
    ['UTF-8 with a mark', Buffer.from(`\uFEFF${table}`)],
    ['UTF-16', Buffer.from(`\uFEFF${table}`, 'utf16le')],
    ['big-endian UTF-16 with no mark', Buffer.from(table, 'utf16le').swap16()],
    ['Windows-1252', latin],
    ['gzip', gzipSync(Buffer.from(table))],
  ])('in %s reads the same', (_, bytes) => {
    expect(read(bytes).tables[0]?.rows).toEqual([
      { min: 1, max: 2, text: 'Café' },
      { min: 3, max: 4, text: 'Owl' },
    ]);
  });

  it.each([
    ['Bj\xf8rn', 'Bjørn'],
    ['Cr\xe8me', 'Crème'],
    ['\x8cuf \x805', 'Œuf €5'],
    ['M\x81hle', 'M\ufffdhle'],
  ])('in Windows-1252 keeps its letters, however few there are (%#)', (saved, text) => {
    expect(read(Buffer.from(`d2,Name\n1,${saved}\n2,Ulf\n`, 'latin1')).tables[0]?.rows[0]?.text).toBe(text);
  });

  it.each([
    ['It is empty.', () => ' \n'],
    ['It is a PDF.', () => Buffer.from('%PDF-1.7')],
    ['It is not text', () => new Uint8Array([1, 2, 0, 0, 3])],
    ['32 MB is the limit', () => new Uint8Array(34_000_000)],
    ['It unpacks to more than 128 MB.', () => Buffer.concat(new Array(130).fill(gzipSync(new Uint8Array(1 << 20))))],
    ['damaged or cut short', () => gzipSync(Buffer.from(table)).slice(0, 20)],
    ['It is a whole campaign.', () => JSON.stringify(bare)],
    ['newer Hexmarch', () => writePack(bare, [], []).replace('"formatVersion": 2', '"formatVersion": 3')],
    ['no table, map or stat block', () => 'It was a dark night, and nobody had thought to bring a lamp.'],
  ])('is refused: %s', (reason, content) => {
    expect(() => read(content())).toThrow(reason);
  });
});

describe('two tables and a monster in one paste', () => {
  const text = [
    'Fen by day\nd4 Encounter\n1-2 1d4 bog lurkers\n3 A heron\n4 Eel catchers',
    'Fen by night\nd4 Encounter\n1 Marsh lights\n2-3 A cold fog\n4 A drowned bell',
    'Bog lurker: AC 6, HD 2, MV 90 (30), #AT 1, D 1-8, ML 8',
  ].join('\n\n');

  it('are all read, and nothing is said to be skipped', () => {
    const { tables, creatures, notes } = read(text);
    expect(tables.map(({ name, rows }) => [name, rows.length])).toEqual([
      ['Fen by day', 3],
      ['Fen by night', 3],
    ]);
    expect(creatures.map(({ creature, printed }) => [creature.name, printed.armourClass])).toEqual([['Bog lurker', 6]]);
    expect(notes.filter(({ kind }) => kind === 'skipped')).toEqual([]);
  });

  it('are linked to each other', () => {
    const { tables, creatures } = imported(bare, text);
    expect(Object.values(tables)[0].rows[0].parts).toMatchObject([{ creatureId: Object.keys(creatures)[0] }]);
  });
});

describe('a row that points at a table in words', () => {
  const omens = 'Marsh Omens (d2)\n1 Crows\n2 Fog';
  const fen = (row: string): string => `Fen (d2)\n1 Eels\n2 ${row}`;
  const planned = (campaign: Campaign, text: string): unknown[] => {
    const { notes } = planImport(campaign, previewToAdditions(read(text)));
    const drafts = draftsOf(imported(campaign, text));
    return [drafts.find(({ name }) => name === 'Fen')?.rows[1]?.text, notes.map((note) => note.text)];
  };

  it.each([
    ['Roll on Marsh Omens', '[Marsh Omens]'],
    ['roll on the marsh omens table.', '[Marsh Omens].'],
    ['See Marsh Omens', '[Marsh Omens]'],
    ['A seer (see Marsh Omens), asleep', 'A seer ([Marsh Omens]), asleep'],
    ['Roll twice on Marsh Omens', '[Marsh Omens] and [Marsh Omens]'],
    ['Fog; roll three times on the Marsh Omens table', 'Fog; [Marsh Omens] and [Marsh Omens] and [Marsh Omens]'],
    ['Mist, and roll on Marsh Omens', 'Mist, and [Marsh Omens]'],
  ])('as %j is linked to one in the same text or the campaign', (row, linked) => {
    expect(planned(bare, `${fen(row)}\n\n${omens}`)).toEqual([linked, []]);
    expect(planned(imported(bare, omens), fen(row))).toEqual([linked, []]);
  });

  it.each([
    ['Roll on Marsh Omens', '[Marsh Omens]'],
    ['See the Marsh Omens table', '[Marsh Omens]'],
    ['See Marsh Omens', 'See Marsh Omens'],
  ])('as %j is flagged when there is none', (row, kept) => {
    expect(planned(bare, fen(row))).toEqual([kept, [expect.stringContaining('“Marsh Omens”')]]);
  });

  it.each([
    'Pigs roll on Marsh Omens',
    'Roll on the floor',
    'Roll again on this table',
    'Roll twice on this table',
    'See below',
  ])('is not found in %j', (row) => {
    expect(planned(bare, `${fen(row)}\n\n${omens}`)).toEqual([row, []]);
  });
});
