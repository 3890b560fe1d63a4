import { mapToTextMapper } from '@shared/exchange/exporters/map-text-mapper';
import { type TableFormat, tablesToFile } from '@shared/exchange/exporters/table-file';
import { previewToAdditions } from '@shared/exchange/importers/read-import';
import type { Campaign } from '@shared/model/campaign/campaign';
import { keyName } from '@shared/model/map/hex-map';
import { journalToMarkdown } from '@shared/views/journal/markdown';
import { knownMap } from '@shared/views/players/known-map';
import { produce } from 'immer';
import { describe, expect, it } from 'vitest';
import { readText } from '../../support/import-cases';
import { creature } from '../../support/sheets';
import { run, START, south, tinyCampaign } from '../../support/tiny-campaign';

const NOTE = 'Ask at [the mill|place 1/7] about [Black Tomb], [Red Tomb] and {ghouls}.';
const FOR_THE_REFEREE = 'Ask at the mill about [Black Tomb], [Red Tomb] and {ghouls}.';
const FOR_THE_PLAYERS = 'Ask at the mill about Black Tomb, Red Tomb and ghouls.';

const plain = tinyCampaign({
  creatures: [creature({ id: 'ghoul', name: 'Ghoul', plural: 'ghouls', description: NOTE, special: NOTE })],
  places: [{ name: 'Black Tomb', kind: 'ruin', hex: south(2), secrecy: 'hidden', notes: NOTE }],
});
const { mapId } = plain.party;
const world = run(
  produce(plain, ({ maps, tables, spells }) => {
    const key = { hex: START, publicNotes: NOTE, secretNotes: NOTE, tableIds: { day: null, night: null } };
    Object.assign(maps[mapId]?.keys ?? {}, { [keyName(START)]: key });
    for (const table of Object.values(tables)) table.notes = NOTE;
    for (const spell of Object.values(spells)) spell.description = NOTE;
  }),
);
const map = world.maps[mapId] ?? expect.unreachable();
const [table = expect.unreachable()] = Object.values(world.tables);

function imported(campaign: Campaign, text: string): Campaign {
  return run(campaign, { type: 'import', ...previewToAdditions(readText(text)) });
}

describe('a map’s notes', () => {
  it('are only words without the secrets, whether or not a link leads anywhere', () => {
    const visited = run(world, { type: 'place-party', hex: START, scale: 'local' }).maps[mapId] ?? map;
    const known = knownMap(visited, world.terrains, null);
    for (const text of [mapToTextMapper(map, world.terrains), mapToTextMapper(known.map, known.terrains)]) {
      expect(text).toContain(FOR_THE_PLAYERS);
      expect(text.match(/Tomb/g)).toHaveLength(2);
    }
  });

  it('come back from the referee’s copy with the links that go by name', () => {
    const [read] = previewToAdditions(readText(mapToTextMapper(map, world.terrains, { hasSecrets: true }))).maps;
    expect(Object.values(read?.keys ?? {})).toMatchObject([
      { publicNotes: FOR_THE_REFEREE, secretNotes: FOR_THE_REFEREE },
    ]);
    expect(Object.values(read?.places ?? {})).toMatchObject([{ notes: FOR_THE_REFEREE }]);
  });
});

it.each<TableFormat>(['markdown', 'csv', 'foundry', 'pack'])(
  'a table’s notes in %s have no key, and come back',
  (format) => {
    const { content } = tablesToFile(world, format, [table], [], []);
    expect(content).not.toContain('place 1/7');
    expect(readText(content).tables.map(({ notes }) => notes)).toEqual([FOR_THE_REFEREE]);
    expect(imported(world, content).tables).toEqual(world.tables);
  },
);

it('a pack’s creatures and spells have no key, and are known again at home', () => {
  const spells = Object.values(world.spells).slice(0, 1);
  const { content } = tablesToFile(world, 'pack', [], Object.values(world.creatures), spells);
  expect(content).not.toContain('place 1/7');
  expect(JSON.parse(content)).toMatchObject({
    creatures: expect.arrayContaining([
      expect.objectContaining({ description: FOR_THE_REFEREE, special: FOR_THE_REFEREE }),
    ]),
    spells: [{ description: FOR_THE_REFEREE }],
  });
  const again = imported(world, content);
  expect([again.creatures, again.spells]).toEqual([world.creatures, world.spells]);
});

it('the journal’s Markdown has no key, from a note or a reminder', () => {
  const played = run(
    world,
    { type: 'write-note', text: NOTE },
    { type: 'add-reminder', text: NOTE, inDays: 1 },
    { type: 'pass-time', fromMinute: world.minute, minutes: 1440, note: '', wounds: [] },
  );
  const text = journalToMarkdown(played);
  expect(text.match(/Ask at the mill about/g)).toHaveLength(2);
  expect(text).not.toContain('place 1/7');
});
