import { readFileSync } from 'node:fs';
import { ENGINE } from '@node/campaigns/engine';
import { tableNamed } from '@node/cli/commands/table';
import { seedToState } from '@shared/base/dice/generator';
import { localToScale, scaleToLocals } from '@shared/base/hex/region';
import { type Campaign, seenBy } from '@shared/model/campaign/campaign';
import { readCampaign } from '@shared/model/campaign/read-campaign';
import { openEncounter } from '@shared/model/encounters/encounter';
import type { Area, HexKey } from '@shared/model/map/hex-map';
import { partyMap } from '@shared/model/world/world';
import type { Command } from '@shared/play/campaign/commands';
import { isMeeting } from '@shared/rules/encounters/card';
import { tablesAt } from '@shared/rules/encounters/local-tables';
import { shownCard } from '@shared/views/encounters/card';
import { meetingOdds } from '@shared/views/encounters/meeting-odds';
import { paperTables } from '@shared/views/print/tables-sheet';
import { placesOf } from '@shared/views/tables/shares';
import { describe, expect, it } from 'vitest';
import { fixturePath } from '../../support/format-fixtures';
import { minuteAt } from '../../support/journeys';
import { creature } from '../../support/sheets';
import { run, START, south, tinyCampaign } from '../../support/tiny-campaign';

const list = (name: string, ...texts: string[]) => ({
  name,
  dice: `d${texts.length}`,
  rows: texts.map((text, index) => ({ min: index + 1, max: index + 1, text })),
});
const [GENERAL, ROAD, WOOD, CRYPT] = ['table-1', 'table-2', 'table-3', 'table-4'];
const tables = [
  list('General', 'Creatures: [local creatures]', 'Tracks: [local traces]', 'Rain', '2 orcs'),
  list('By road', 'Creatures: [local creatures]', 'A toll', 'A milestone'),
  list('Wood', '1 ogre', '1 ogre', '1 ogre', '2 trolls'),
  list('Crypt', '2 ghouls', '3 ghouls'),
];
const creatures = [
  creature({ terrainIds: ['plains'] }),
  ...['ogre', 'troll', 'ghoul'].map((id) => creature({ id, name: id, plural: `${id}s`, terrainIds: [] })),
];
const bare = run(
  { ...tinyCampaign({ creatures }), minute: minuteAt(1, 9) },
  { type: 'import', name: 'x', tables, creatures: [], maps: [], sameNames: 'keep-both', linksBareNames: true },
  { type: 'assign-table', job: { role: 'general-day' }, tableId: GENERAL },
  { type: 'assign-table', job: { role: 'general-road' }, tableId: ROAD },
);
const { mapId } = bare.party;
const areaId = `area-${bare.nextId}`;
const wooded = run(
  bare,
  { type: 'add-area', mapId, name: 'Mirkholt' },
  { type: 'paint-area', mapId, areaId, hexes: [START], scale: 'local', erases: false },
  { type: 'assign-table', job: { mapId, areaId, time: 'day' }, tableId: WOOD },
);
const editArea = (changes: Partial<Area>): Command => ({ type: 'edit-area', mapId, areaId, changes });
const editKey = (changes: Partial<HexKey>): Command => ({ type: 'edit-key', mapId, hex: START, changes });
const mixed = run(wooded, editArea({ mixesGeneral: true }));
const cryptByDay = { tableIds: { day: CRYPT, night: null } };
const ROLL: Command = { type: 'roll-encounter' };

function rolledOn(campaign: Campaign, time: 'day' | 'night' = 'day', hex = START) {
  const found = tablesAt(campaign, hex, time);
  return [found?.general?.id, found?.local?.id];
}
const oddsHere = (campaign: Campaign) =>
  Object.fromEntries(meetingOdds(campaign, undefined, 'here', { terrainId: 'plains', time: 'day' }));
const sharesOf = (campaign: Campaign, id: string) => placesOf(campaign, campaign.tables[id]).map(({ text }) => text);

function withRoad(campaign: Campaign): Campaign {
  const paths = { road: { id: 'road', kind: 'road' as const, name: '', hexes: [START, south(1)] } };
  return seenBy({ ...campaign, maps: { [mapId]: { ...partyMap(campaign), paths } } });
}

describe('a table that is given to a place', () => {
  it('is rolled outright in an area, by day and night and on a road, and nowhere else', () => {
    expect(rolledOn(wooded)).toEqual([undefined, WOOD]);
    expect(rolledOn(wooded, 'night')).toEqual([undefined, WOOD]);
    expect(rolledOn(withRoad(wooded))).toEqual([undefined, WOOD]);
    expect(rolledOn(wooded, 'day', south(1))).toEqual([GENERAL, 'plains-day']);
  });

  it('leaves the night to a night table, or to the terrain when told to', () => {
    expect(rolledOn(run(wooded, editArea({ tableIds: { day: WOOD, night: CRYPT } })), 'night')[1]).toBe(CRYPT);
    expect(rolledOn(run(wooded, editArea({ isDayOnly: true })), 'night')[1]).toBe('plains-night');
  });

  it('gives way to the terrain’s once it is deleted', () => {
    expect(rolledOn(run(wooded, { type: 'delete-tables', tableIds: [WOOD] }))).toEqual([GENERAL, 'plains-day']);
  });

  it('rules in a hex whatever its area chose, and in all of a region hex when given to that', () => {
    const region = scaleToLocals(localToScale(START, 'region'), 'region');
    const served = (campaign: Campaign) => region.filter((hex) => rolledOn(campaign, 'day', hex)[1] === CRYPT);
    expect(rolledOn(run(mixed, editKey(cryptByDay)))).toEqual([undefined, CRYPT]);
    expect(served(run(mixed, editKey(cryptByDay)))).toEqual([START]);
    expect(served(run(mixed, editKey({ ...cryptByDay, coversRegion: true })))).toEqual(region);
  });

  it('is rolled outright in a terrain if it is the referee’s, until that is mixed', () => {
    const byDay = run(bare, { type: 'assign-table', job: { terrainId: 'plains', time: 'day' }, tableId: WOOD });
    expect(rolledOn(byDay)).toEqual([undefined, WOOD]);
    expect(tablesAt(byDay, START, 'night')?.given).toMatchObject({ isMixed: true, table: { id: 'plains-night' } });
    const always = run(bare, { type: 'assign-table', job: { terrainId: 'plains', time: 'both' }, tableId: WOOD });
    expect(rolledOn(always, 'night')).toEqual([undefined, WOOD]);
    const mix: Command = { type: 'edit-terrain', terrainId: 'plains', changes: { mixesGeneral: true } };
    expect(rolledOn(run(byDay, mix))).toEqual([GENERAL, WOOD]);
  });

  it('is the general table there if it asks for the local creatures', () => {
    expect(rolledOn(run(wooded, editKey({ tableIds: { day: ROAD, night: null } })))).toEqual([ROAD, WOOD]);
  });

  it('gives way to a lair, unless it is the table of the lair’s own hex', () => {
    const met = run(wooded, { type: 'meet-from-table', tableId: CRYPT });
    const encounterId = openEncounter(met)?.id ?? '';
    const laired = run(
      met,
      { type: 'keep-encounter', encounterId, asLair: true },
      { type: 'settle-encounter', encounterId, outcome: 'avoided', minutes: 0 },
    );
    expect(oddsHere(laired)).toEqual({ ghoul: 1 });
    expect(shownCard(run(laired, ROLL))?.source).toBe('No table was rolled. Their lair is here.');
    const keyed = run(laired, editKey({ tableIds: { day: WOOD, night: null } }));
    expect(oddsHere(keyed)).toEqual({ ogre: 0.75, troll: 0.25 });
    expect(shownCard(run(keyed, ROLL))?.source).toBe('Rolled on “Wood”, for this hex.');
  });
});

describe('an area that is painted over another', () => {
  const baronyId = `area-${wooded.nextId}`;
  const barony = (changes: Partial<Area>, start = wooded) =>
    run(
      start,
      { type: 'add-area', mapId, name: 'Barony' },
      { type: 'paint-area', mapId, areaId: baronyId, hexes: [START], scale: 'local', erases: false },
      { type: 'edit-area', mapId, areaId: baronyId, changes },
    );

  it('leaves the earlier one’s table to rule, unless it has its own or hides it', () => {
    expect(rolledOn(barony({ settlement: 'patrolled' }))).toEqual([undefined, WOOD]);
    expect(rolledOn(barony(cryptByDay))).toEqual([undefined, CRYPT]);
    expect(rolledOn(barony({ hidesEarlierTables: true }))).toEqual([GENERAL, 'plains-day']);
  });

  it('rolls the referee’s table for settled land outright, until that is mixed', () => {
    const own = run(wooded, { type: 'assign-table', job: { role: 'settled-day' }, tableId: CRYPT });
    expect(rolledOn(barony({ settlement: 'settled' }, own))).toEqual([undefined, CRYPT]);
    const mixedIn = barony({ settlement: 'settled', mixesGeneral: true }, own);
    expect(rolledOn(mixedIn)).toEqual([GENERAL, CRYPT]);
    expect(sharesOf(mixedIn, CRYPT)).toEqual(['25% of encounters by day and 33.33% on a road by day']);
  });
});

describe.each([
  ['outright', wooded, []],
  ['mixed', mixed, ['event']],
])('a row with no creature, %s', (_, campaign, first) => {
  const moor = list('Moor', 'Thick fog', '3 bog lurkers', '2 trolls');
  const met = run(
    campaign,
    {
      type: 'import',
      name: 'y',
      tables: [moor],
      creatures: [],
      maps: [],
      sameNames: 'keep-both',
      linksBareNames: true,
    },
    editArea({ tableIds: { day: `table-${campaign.nextId}`, night: null } }),
    ROLL,
  );
  const encounterId = openEncounter(met)?.id ?? '';
  const type = (line: 'event' | 'creature', shown: number): Command => ({
    type: 'type-line',
    encounterId,
    line,
    shown,
  });
  const fog = run(met, ...first.map(() => type('event', 1)), type('creature', 1));

  it('is an event', () => {
    const lines = [...first, 'creature'];
    expect(shownCard(fog)).toMatchObject({ title: 'Thick fog', isMeeting: false, lines, areaLines: [] });
    const { journal } = run(fog, { type: 'settle-encounter', encounterId, outcome: 'noted', minutes: 0 });
    expect(journal.at(-1)).toMatchObject({ who: 'Thick fog', reaction: '' });
  });

  it('becomes a meeting on request, or when its dice give somebody', () => {
    const meeting = run(fog, { type: 'make-meeting', encounterId });
    expect(shownCard(meeting)).toMatchObject({ title: 'Thick fog', isMeeting: true });
    expect(shownCard(run(fog, type('creature', 2)))).toMatchObject({ title: '3 bog lurkers', isMeeting: true });
    expect(shownCard(run(meeting, type('creature', 3)))).toMatchObject({ title: '2 trolls', isMeeting: true });
  });
});

describe('what is shown', () => {
  it('has the share, on screen and on paper', () => {
    expect(sharesOf(wooded, WOOD)).toEqual(['every encounter, by day and night']);
    const sheet = paperTables(run(mixed, editArea({ isDayOnly: true })), { ruleSetId: 'adnd2e', tableIds: [WOOD] });
    expect(sheet.tables[0]?.where).toBe(
      'In the area “Mirkholt”: 25% of encounters by day and 33.33% on a road by day.',
    );
  });

  it('lets the command line name an area', () => {
    expect(tableNamed(wooded, 'mirkholt').id).toBe(WOOD);
  });

  it('names the card’s tables, which can be changed', () => {
    const met = run(wooded, ROLL);
    expect(shownCard(met)?.source).toBe('Rolled on “Wood”, for Mirkholt.');
    const encounterId = openEncounter(met)?.id ?? '';
    const changed = run(met, { type: 'change-card-table', encounterId, tableId: CRYPT });
    expect(shownCard(changed)).toMatchObject({ source: 'Rolled on “Crypt”.', title: expect.stringMatching(/ghouls/) });
    expect(openEncounter(changed)?.lines.reaction).toEqual(openEncounter(met)?.lines.reaction);
    const general = run(
      met,
      { type: 'change-card-table', encounterId, tableId: GENERAL },
      { type: 'type-line', encounterId, line: 'event', shown: 1 },
    );
    expect(shownCard(general)?.source).toBe('Rolled on “General”, then “Wood”, for Mirkholt.');
  });

  it.each([
    ['outright', wooded, { ogre: 3 / 4, troll: 1 / 4 }],
    ['mixed', mixed, { orc: 1 / 4, ogre: 3 / 16, troll: 1 / 16 }],
    ['mixed, on a road', withRoad(mixed), { ogre: 1 / 4, troll: 1 / 12 }],
  ])('has the odds of a long run: %s', (name, campaign, expected) => {
    const RUNS = 1200;
    const counts: Record<string, number> = {};
    for (let seed = 1; seed <= RUNS; seed++) {
      const card = openEncounter(run({ ...campaign, generator: seedToState(seed) }, ROLL));
      const id = card && isMeeting(card) && card.lines.creature?.tag;
      if (id) counts[id] = (counts[id] ?? 0) + 1;
    }
    expect(Object.keys(counts).sort()).toEqual(Object.keys(expected).sort());
    const inArea = meetingOdds(campaign, undefined, 'encounter', { terrainId: 'plains', time: 'day', areaId });
    for (const [id, chance] of Object.entries(expected)) {
      expect(oddsHere(campaign)[id]).toBeCloseTo(chance, 10);
      if (!name.includes('road')) expect(Object.fromEntries(inArea)[id]).toBeCloseTo(chance, 10);
      expect(Math.abs(counts[id] / RUNS - chance)).toBeLessThan(3.5 * Math.sqrt((chance * (1 - chance)) / RUNS));
    }
  });
});

it('a campaign of format 1 keeps its odds', () => {
  const saved = JSON.parse(readFileSync(fixturePath(1), 'utf8'));
  const [hex, next] = [
    { q: 19, r: 5 },
    { q: 19, r: 6 },
  ];
  const { areas } = saved.maps['sample-map'];
  Object.assign(areas['area-12'], { hexes: [hex, next], tableIds: { day: 'table-6', night: null } });
  const [hidden, village] = [
    { q: 19, r: 7 },
    { q: 19, r: 8 },
  ];
  const plain = { ...areas['area-12'], tableIds: { day: null, night: null } };
  areas['area-12'].hexes.push(hidden);
  areas['area-13'] = { ...plain, id: 'area-13', hexes: [hidden], settlement: 'wild' };
  areas['area-14'] = { ...plain, id: 'area-14', hexes: [village], settlement: 'settled' };
  saved.settings.tableRoles = { 'settled-day': 'table-6' };
  saved.terrains.moor.tableIds.day = 'table-6';
  const { campaign } = readCampaign(JSON.stringify(saved), 'fixture', ENGINE);
  const onMap = { ...campaign, party: { ...campaign.party, mapId: 'sample-map' } };
  expect(tablesAt(onMap, hex, 'night')?.given).toMatchObject({ isMixed: true, owner: { hex } });
  expect(tablesAt(onMap, next, 'day')?.given).toMatchObject({ isMixed: true, owner: { id: 'area-12' } });
  expect(tablesAt(onMap, next, 'night')?.given).toMatchObject({ isMixed: true, owner: { glyph: expect.any(String) } });
  expect(tablesAt(onMap, hidden, 'day')?.given).toMatchObject({ isMixed: true, owner: { glyph: expect.any(String) } });
  expect(tablesAt(onMap, village, 'day')?.given).toMatchObject({ isMixed: true, table: { id: 'table-6' } });
  expect([campaign.terrains.moor?.mixesGeneral, campaign.terrains.plains?.mixesGeneral]).toEqual([true, undefined]);
});
