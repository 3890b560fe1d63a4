import { type Hex, neighbours } from '@shared/base/hex/axial';
import { PlayersFeed } from '@shared/ipc/players-feed';
import { type Campaign, seenBy } from '@shared/model/campaign/campaign';
import { fogAt, liftFog, setFog } from '@shared/model/map/fog';
import { type HexMap, hexMapSchema, keyName } from '@shared/model/map/hex-map';
import { cellToHex, hexesOf, paintHexes, terrainIdAt } from '@shared/model/map/terrain';
import type { Lost } from '@shared/model/travel/travel-state';
import { partyMap } from '@shared/model/world/world';
import type { Command } from '@shared/play/campaign/commands';
import { playersView } from '@shared/views/players/players-view';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ONE_WATCH } from '../../support/journeys';
import { refusalOf, run, START, south, southward, tinyCampaign } from '../../support/tiny-campaign';

const NO_TABLES = { day: null, night: null };
const BLANK = tinyCampaign();

function changed(campaign: Campaign, change: (map: HexMap, copy: Campaign) => void): Campaign {
  const { maps, parties, terrains, today } = campaign;
  const copy = seenBy({ ...campaign, ...structuredClone({ maps, parties, terrains, today }) });
  change(partyMap(copy), copy);
  return copy;
}

function lostAt(hex: Hex, rest: Partial<Lost> = {}): Lost {
  return { believed: { hex, step: null }, veer: 1, sightings: [], believedTrail: [], trueTrail: [], ...rest };
}

function writeKey(map: HexMap, hex: Hex, notes: { publicNotes?: string; secretNotes?: string }): void {
  const before = map.keys[keyName(hex)] ?? { hex, publicNotes: '', secretNotes: '', tableIds: NO_TABLES };
  map.keys[keyName(hex)] = { ...before, ...notes };
}

const UNEXPLORED = changed(BLANK, (map) => map.fog.splice(0));
const AT_START = changed(UNEXPLORED, (map) => liftFog(map, START));
const viewText = (campaign: Campaign) => JSON.stringify(playersView(campaign));

describe('the known map', () => {
  test('is cropped to the seven hexes around the party, and is a valid map', () => {
    const { map, terrains } = playersView(changed(AT_START, (map) => paintHexes(map.grid, [south(1)], 'forest'))).known;
    expect(map.grid).toEqual({ left: 3, top: 5, legend: { A: 'plains', B: 'forest' }, rows: ['AAA', 'AAA', '.B.'] });
    expect(map.fog).toEqual(['sss', 'svs', '.s.']);
    expect(Object.keys(terrains)).toEqual(['plains', 'forest']);
    expect(hexMapSchema.parse(map)).toEqual(map);
  });

  test('is empty before anything has been seen', () => {
    expect(playersView(UNEXPLORED).known).toMatchObject({ map: { grid: { rows: [] }, fog: [] } });
  });

  test('holds only the stretches of a road that run between known hexes', () => {
    const campaign = changed(UNEXPLORED, (map) => {
      map.paths.road = { id: 'road', name: '', kind: 'road', hexes: southward(0, 9) };
      setFog(map, [...southward(0, 2), south(4), ...southward(6, 7)], 'seen');
    });
    const stretches = Object.values(playersView(campaign).known.map.paths).map(({ hexes }) => hexes);
    expect(stretches).toEqual([southward(0, 2), southward(6, 7)]);
  });

  test('names a path only once the party has been on it', () => {
    const nameOfPathFrom = (first: number) => {
      const campaign = changed(AT_START, (map) => {
        map.paths.way = { id: 'way', name: 'Smugglers’ way', kind: 'trail', hexes: southward(first, 4) };
        setFog(map, southward(1, 4), 'seen');
      });
      return Object.values(playersView(campaign).known.map.paths).map(({ name }) => name);
    };
    expect([nameOfPathFrom(1), nameOfPathFrom(0)]).toEqual([[''], ['Smugglers’ way']]);
  });

  test('holds known places and labels, and the public notes of visited hexes', () => {
    const campaign = changed(AT_START, (map) => {
      map.places.inn = { id: 'inn', name: 'The Eel', kind: 'inn', hex: south(1), notes: 'A cult', secrecy: 'known' };
      map.labels.fen = { id: 'fen', text: 'The Fen', hex: START, size: 'large', degrees: 5 };
      writeKey(map, START, { publicNotes: 'A well', secretNotes: 'Poisoned' });
      writeKey(map, south(1), { publicNotes: 'Only seen from afar' });
    });
    const { places, labels, keys } = playersView(campaign).known.map;
    expect(Object.values(places)).toMatchObject([{ name: 'The Eel', hex: south(1), notes: '' }]);
    expect(Object.values(labels)).toMatchObject([{ text: 'The Fen' }]);
    expect(Object.values(keys)).toMatchObject([{ hex: START, publicNotes: 'A well', secretNotes: '' }]);
  });
});

describe('a lost party', () => {
  test('is shown just what a party would be that had truly walked where it believes', () => {
    const walked = changed(AT_START, (map, { party }) => {
      paintHexes(map.grid, [south(2)], 'hills');
      liftFog(map, south(1));
      party.position = { hex: south(1), step: { toward: south(2), miles: 3 } };
      party.trail = [START, south(1)];
    });
    const sightings = [south(1), ...neighbours(south(1))].map((hex, index) => {
      return { hex, terrainId: terrainIdAt(partyMap(walked).grid, hex) ?? '', isVisited: index === 0 };
    });
    const astray = changed(AT_START, (_map, { party }) => {
      party.position = { hex: { q: 5, r: 4 }, step: null };
      party.trail = [START];
      party.lost = lostAt(south(1), { believed: walked.party.position, sightings, believedTrail: [START, south(1)] });
    });
    expect(viewText(astray)).toBe(viewText(walked));
    expect(playersView(astray).situation.party).toEqual({ hex: south(1), toward: south(2), fraction: 0.5 });
  });

  test('draws a place and its public notes where it believes that it found them', () => {
    const truly = { q: 5, r: 4 };
    const ruin = { id: 'ruin', name: 'Old keep', kind: 'ruin', notes: 'Ghouls', secrecy: 'unknown' } as const;
    const walkedTo = (hex: Hex, ...before: Command[]) => {
      const campaign = changed(AT_START, (map) => {
        map.places.ruin = { ...ruin, hex };
        writeKey(map, hex, { publicNotes: 'Fallen towers' });
      });
      return run(campaign, ...before, { type: 'set-destination', hex: south(5), scale: 'local' }, ONE_WATCH);
    };
    const astray = walkedTo(truly, { type: 'lose-way', side: 'left' });
    expect(astray.party.lost?.trueTrail).toEqual([truly]);
    expect(Object.values(playersView(astray).known.map.places)).toMatchObject([{ name: 'Old keep', hex: south(1) }]);
    expect(viewText(astray)).toBe(viewText(walkedTo(south(1))));
  });

  test('never redraws a hex that is on the players’ map, however it wanders', () => {
    const anyHex = fc
      .tuple(fc.integer({ min: 3, max: 12 }), fc.integer({ min: 3, max: 16 }))
      .map(([column, row]) => cellToHex(column, row));
    const anyLand = fc.array(fc.constantFrom('plains', 'forest', 'hills', 'farmland'), { minLength: 7, maxLength: 23 });
    const anyLeg = fc.record({ hex: anyHex, side: fc.constantFrom('left', 'right') });
    const property = fc.property(
      anyLand,
      fc.array(anyHex),
      fc.array(anyLeg, { minLength: 3, maxLength: 5 }),
      (land, visited, legs) => {
        let campaign = changed(AT_START, (map) => {
          for (const [index, hex] of [...hexesOf(map.grid)].entries())
            paintHexes(map.grid, [hex], land[index % land.length]);
          for (const hex of visited) liftFog(map, hex);
        });
        for (const { hex, side } of legs) {
          const drawn = playersView(campaign).known.map.grid;
          campaign = run(campaign, { type: 'lose-way', side });
          const order = { type: 'set-destination', hex, scale: 'local' } as const;
          if (refusalOf(campaign, order)) continue;
          campaign = run(campaign, order, ONE_WATCH);
          if (!campaign.party.lost) continue;
          const { grid } = playersView(campaign).known.map;
          expect([...hexesOf(drawn)].filter((each) => terrainIdAt(grid, each) !== terrainIdAt(drawn, each))).toEqual(
            [],
          );
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 25 });
  });

  test('maps what it saw even off the edge of the true map, but not absurdly far off', () => {
    const [outside, absurd] = [
      { q: -3, r: 0 },
      { q: 90_000, r: 90_000 },
    ];
    const sightings = [outside, absurd].map((hex) => ({ hex, terrainId: 'swamp', isVisited: true }));
    const campaign = changed(AT_START, (_map, { party }) =>
      Object.assign(party, { lost: lostAt(outside, { sightings }) }),
    );
    const { map } = playersView(campaign).known;
    expect([terrainIdAt(map.grid, outside), fogAt(map, outside)]).toEqual(['swamp', 'visited']);
    expect([terrainIdAt(map.grid, START), terrainIdAt(map.grid, absurd)]).toEqual(['plains', null]);
  });
});

describe('secrets', () => {
  const anyHex = fc.tuple(fc.nat(9), fc.nat(9)).map(([column, row]) => cellToHex(column, row));
  const someHexes = fc.array(anyHex, { minLength: 1, maxLength: 12 });
  const anyTerrain = fc.constantFrom(...Object.keys(BLANK.terrains));
  const sighting = fc.record({ hex: anyHex, terrainId: anyTerrain, isVisited: fc.boolean() });
  const anyKnowledge = fc.record({ visited: someHexes, sightings: fc.option(fc.array(sighting), { freq: 2 }) });
  const anySecrets = fc.record({ hexes: someHexes, terrainId: anyTerrain, truly: anyHex, extraRows: fc.nat(5) });
  type ValueOf<Each> = Each extends fc.Arbitrary<infer Value> ? Value : never;

  function learn({ visited, sightings }: ValueOf<typeof anyKnowledge>, map: HexMap, { party }: Campaign): void {
    for (const [index, hex] of visited.entries()) {
      liftFog(map, hex);
      writeKey(map, hex, { publicNotes: `Note ${index}` });
      map.places[`inn-${index}`] = { id: `inn-${index}`, name: 'Inn', kind: 'inn', hex, notes: '', secrecy: 'known' };
    }
    party.lost = sightings && lostAt(START, { sightings });
  }

  function hide(secrets: ValueOf<typeof anySecrets>, map: HexMap, campaign: Campaign): void {
    const { hexes, terrainId, truly, extraRows } = secrets;
    const unseen = hexes.filter((hex) => fogAt(map, hex) === 'unknown');
    const tableIds = { day: 'secret', night: 'secret' };
    paintHexes(map.grid, unseen, terrainId);
    map.grid.rows.push(...map.grid.rows.slice(0, extraRows));
    map.areas.secret = { id: 'secret', name: 'secret', colour: '#112233', hexes, settlement: 'wild', tableIds };
    map.underlay = { imageName: 'secret.png', x: 0, y: 0, unitsPerPixel: 1, radians: 0, opacity: 1 };
    for (const place of Object.values(map.places)) place.notes = 'secret';
    for (const terrain of Object.values(campaign.terrains)) Object.assign(terrain, { tableIds, lostPercent: 99 });
    for (const [index, hex] of hexes.entries()) {
      const id = `secret-${index}`;
      const secrecy = unseen.includes(hex) ? 'known' : index % 2 ? 'hidden' : 'unknown';
      map.places = { [id]: { id, name: id, kind: 'lair', hex, notes: id, secrecy }, ...map.places };
      writeKey(map, hex, fogAt(map, hex) === 'visited' ? { secretNotes: id } : { secretNotes: id, publicNotes: id });
      if (!unseen.includes(hex)) continue;
      map.labels[id] = { id, text: id, hex, size: 'small', degrees: 0 };
      map.paths[id] = { id, name: id, kind: 'road', hexes: [hex, { q: hex.q, r: hex.r + 1 }] };
    }
    const { party } = campaign;
    if (!party.lost) return;
    party.position = { hex: truly, step: { toward: { q: truly.q, r: truly.r + 1 }, miles: 1 } };
    party.lost = { ...party.lost, veer: -1, trueTrail: hexes };
    campaign.party.today.startHex = truly;
  }

  test('no secret note, unseen hex or true position makes any difference to the view', () => {
    const property = fc.property(anyKnowledge, anySecrets, (knowledge, secrets) => {
      const plain = changed(UNEXPLORED, (map, copy) => learn(knowledge, map, copy));
      expect(viewText(changed(plain, (map, copy) => hide(secrets, map, copy)))).toBe(viewText(plain));
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  test('nothing on a map makes any difference to the view while the party is yet to be placed', () => {
    const property = fc.property(anySecrets, anyHex, (secrets, waitingAt) => {
      const campaign = changed(UNEXPLORED, (map, copy) => {
        hide(secrets, map, copy);
        map.name = 'secret';
        copy.party.position.hex = waitingAt;
      });
      expect(viewText(campaign)).toBe(viewText(UNEXPLORED));
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  });

  test('every hex is shown as it is if it is known, and as void if it is not', () => {
    const property = fc.property(someHexes, someHexes, anyTerrain, (visited, painted, terrainId) => {
      const campaign = changed(UNEXPLORED, (map) => {
        paintHexes(map.grid, painted, terrainId);
        for (const hex of visited) liftFog(map, hex);
      });
      const [truth, shown] = [partyMap(campaign), playersView(campaign).known.map];
      const hexes = Array.from({ length: 144 }, (_, cell) => cellToHex(cell % 12, Math.floor(cell / 12)));
      expect(hexes.map((hex) => fogAt(shown, hex))).toEqual(hexes.map((hex) => fogAt(truth, hex)));
      expect(hexes.map((hex) => terrainIdAt(shown.grid, hex))).toEqual(
        hexes.map((hex) => (fogAt(truth, hex) === 'unknown' ? null : terrainIdAt(truth.grid, hex))),
      );
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

describe('the feed', () => {
  test('sends everything at first, and then only the part that changed', () => {
    const feed = new PlayersFeed();
    const sent = (campaign: Campaign) => Object.keys(feed.changesIn(campaign));
    expect(sent(AT_START)).toEqual(['knownText', 'situationText']);
    expect(sent(changed(AT_START, (map) => writeKey(map, START, { secretNotes: 'Gold' })))).toEqual([]);
    const explored = changed(AT_START, (map) => liftFog(map, south(1)));
    expect(sent(explored)).toEqual(['knownText']);
    expect(sent(seenBy({ ...explored, minute: explored.minute + 60 }))).toEqual(['situationText']);
  });

  test('does not read the hexes again while the map is the same object', () => {
    let reads = 0;
    const campaign = changed(AT_START, (map, { party }) => {
      party.trail = [START];
      const { grid } = map;
      Object.defineProperty(map, 'grid', { get: () => ++reads && grid });
    });
    const feed = new PlayersFeed();
    feed.changesIn(campaign);
    const readsAtFirst = reads;
    feed.changesIn(seenBy({ ...campaign, minute: campaign.minute + 60 }));
    expect(readsAtFirst).toBeGreaterThan(0);
    expect(reads).toBe(readsAtFirst);
  });
});
