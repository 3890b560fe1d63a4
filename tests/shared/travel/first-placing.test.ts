import { builtInContent } from '@node/campaigns/built-in-content';
import type { Hex } from '@shared/base/hex/axial';
import { previewToAdditions, readImport } from '@shared/exchange/importers/read-import';
import { seenBy } from '@shared/model/campaign/campaign';
import { fogAt } from '@shared/model/map/fog';
import { partyMap } from '@shared/model/world/world';
import type { Command } from '@shared/play/campaign/commands';
import { newCampaign } from '@shared/play/campaign/new-campaign';
import { playersView } from '@shared/views/players/players-view';
import { expect, test } from 'vitest';
import { withMembers } from '../../support/parties';
import { character } from '../../support/sheets';
import { run } from '../../support/tiny-campaign';

const empty = withMembers(newCampaign({ name: 'Fens', seed: 1 }, builtInContent()), { ada: character() });
const start = empty.party.position.hex;
const placeAt = (hex: Hex) => ({ type: 'place-party', hex, scale: 'local' }) as const;
const PLACE = placeAt({ q: 2, r: 2 });
const A_WATCH: Command[] = [
  { type: 'switch-checks', areOn: false },
  { type: 'travel', until: 'watch' },
];

const content =
  '0101 grass\n0102 grass\n0103 grass "Vampire crypt"\n0104 grass tower "Black tower"\n0105 grass\n0106 grass\n0107 grass\ninclude gnomeyland.txt';
const preview = readImport({
  fileName: 'Vampire lands.txt',
  content,
  terrains: Object.values(empty.terrains),
  answers: {},
});
const IMPORT: Command = { type: 'import', ...previewToAdditions(preview) };
const BLANK = {
  type: 'add-map',
  name: 'Vampire lands',
  scale: 'local',
  columns: 16,
  rows: 12,
  milesPerHex: 6,
  orientation: 'flat',
  climate: 'temperate',
} as const;

test.each<[string, Command[], string]>([
  ['a new campaign’s map', [], 'The wilds'],
  ['an imported map', [IMPORT], 'Vampire lands'],
  ['a blank map', [BLANK], 'Vampire lands'],
  ['a generated map', [{ ...BLANK, seed: 7 }], 'Vampire lands'],
  ['a map that the party is moved to in play', [PLACE, ...A_WATCH, { ...IMPORT, movesParty: true }], 'Vampire lands'],
])('the players see nothing of %s until the party is placed', (_name, commands, mapName) => {
  const campaign = run(empty, ...commands);
  expect(partyMap(campaign).name).toBe(mapName);
  expect(Object.values(partyMap(campaign).places).filter(({ name }) => name === 'Black tower')).not.toContainEqual(
    expect.objectContaining({ secrecy: 'known' }),
  );
  const { known, situation } = playersView(campaign);
  expect(known.map).toMatchObject({ name: '', grid: { rows: [] } });
  expect([known.map.places, known.map.labels, situation.party, situation.trail]).toEqual([{}, {}, null, []]);

  const placed = playersView(run(campaign, placeAt(campaign.party.position.hex)));
  expect([placed.known.map.name, placed.situation.party?.hex]).toEqual([mapName, campaign.party.position.hex]);
});

test.each<[string, Command[]]>([
  ['time has passed', A_WATCH],
  ['a journey is ordered', [{ type: 'set-destination', hex: PLACE.hex, scale: 'local' }]],
  ['a fight has begun', [{ type: 'open-fight', creatureId: 'goblin', count: 1, distanceYards: 9 }]],
])('a new or imported map leaves the party alone once %s', (_name, play) => {
  const played = run(empty, ...play);
  expect(run(played, IMPORT, BLANK).party).toEqual(played.party);
});

test('a party that was placed stays put when another map is made, and so it does if an import is told to leave it', () => {
  expect(run(empty, PLACE, BLANK).party.mapId).toBe('first-map');
  expect(run(empty, { ...IMPORT, movesParty: false }).party.mapId).toBe('first-map');
});

test('a map that the party was never placed on can be deleted from under it', () => {
  const made = run(empty, BLANK);
  expect(run(made, { type: 'delete-map', mapId: made.party.mapId }).party.mapId).toBe('first-map');
});

test('a party that sets out from where it waited knows what it would have known had it been placed there', () => {
  const walk: Command[] = [{ type: 'set-destination', hex: PLACE.hex, scale: 'local' }, ...A_WATCH];
  const walked = run(empty, ...walk);
  expect([fogAt(partyMap(walked), start), walked.party.trail[0]]).toEqual(['visited', start]);
  expect(playersView(walked)).toEqual(playersView(run(empty, placeAt(start), ...walk)));
});

test('time that passes with no orders reveals nothing', () => {
  expect(playersView(run(empty, IMPORT, ...A_WATCH, { type: 'travel', until: 'dawn' })).known.map.grid.rows).toEqual(
    [],
  );
});

test('an imported hex’s own label is read on entering it, and not from next door', () => {
  const labelsFrom = (r: number) =>
    Object.values(playersView(run(empty, IMPORT, placeAt({ q: 0, r }))).known.map.labels);
  expect(labelsFrom(1)).toEqual([]);
  expect(labelsFrom(2)).toMatchObject([{ text: 'Vampire crypt' }]);
});

test('a place where the party was put by mistake is a secret again', () => {
  const imported = run(empty, IMPORT);
  const corrected = run(imported, placeAt({ q: 0, r: 3 }), placeAt({ q: 0, r: 4 }));
  expect(Object.values(playersView(run(imported, placeAt({ q: 0, r: 3 }))).known.map.places)).toHaveLength(1);
  expect(playersView(corrected).known.map.places).toEqual({});
});

test('a place that the players knew of before stays known when the party is moved on from it', () => {
  const imported = seenBy(structuredClone(run(empty, IMPORT)));
  for (const place of Object.values(partyMap(imported).places)) place.secrecy = 'known';
  const moved = run(imported, placeAt({ q: 0, r: 3 }), placeAt({ q: 0, r: 4 }));
  expect(Object.values(playersView(moved).known.map.places)).toMatchObject([{ name: 'Black tower' }]);
});

test('the mistake is forgotten even if it was made twice over', () => {
  const [tower, next] = [placeAt({ q: 0, r: 3 }), placeAt({ q: 0, r: 4 })];
  expect(playersView(run(empty, IMPORT, tower, tower, next)).known.map.places).toEqual({});
});

test('the players of a new campaign know only the place where the referee puts them', () => {
  const placed = run(empty, placeAt(start), PLACE);
  expect(partyMap(placed).fog.join('').replaceAll('.', '')).toHaveLength(7);
  expect(placed.party.trail).toEqual([PLACE.hex]);
});

test('they keep the first place once time has passed there, or the referee has lifted more fog', () => {
  const rested = run(empty, placeAt(start), ...A_WATCH, PLACE);
  expect(fogAt(partyMap(rested), start)).toBe('visited');

  const shown = seenBy(structuredClone(run(empty, placeAt(start))));
  partyMap(shown).fog[0] = 'sss';
  expect(fogAt(partyMap(run(shown, PLACE)), start)).toBe('visited');
});
