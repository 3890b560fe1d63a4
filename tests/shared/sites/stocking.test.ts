import { builtInContent } from '@node/campaigns/built-in-content';
import { seedToState } from '@shared/base/dice/generator';
import { type Campaign, seenBy } from '@shared/model/campaign/campaign';
import { uniformGrid } from '@shared/model/map/terrain';
import { emptyPack } from '@shared/model/party/inventory';
import { levelsOf, type Room, roomsOn, siteSchema } from '@shared/model/sites/site';
import { tableSchema } from '@shared/model/tables/table';
import { newCampaign } from '@shared/play/campaign/new-campaign';
import { runCommand } from '@shared/play/campaign/run-command';
import { readLoot } from '@shared/rules/combat/aftermath/loot';
import { hoardOf } from '@shared/rules/goods/piles';
import { hoardText } from '@shared/rules/sites/hoard';
import { readRoom } from '@shared/rules/sites/read-room';
import { namesIn } from '@shared/rules/tables/names';
import { draftToTable } from '@shared/rules/tables/row-text';
import { restockOffer } from '@shared/views/sites/restock';
import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { withSite } from '../../support/sites';
import { refusalOf, run } from '../../support/tiny-campaign';

const content = builtInContent();
const full = newCampaign({ name: 'x', seed: 1 }, content);
const STOCK = { type: 'stock-site', siteId: 'crypt' } as const;

const changed = (campaign: Campaign, change: (draft: Campaign) => void): Campaign =>
  seenBy(produce({ ...campaign }, (draft) => void change(draft)));
const seeded = (campaign: Campaign, seed: number): Campaign => seenBy({ ...campaign, generator: seedToState(seed) });
const roomsOf = ({ sites }: Campaign): Room[] => Object.values(sites.crypt.rooms);
const kindsIn = (rooms: Room[]): string[] => rooms.flatMap(({ dwellers }) => dwellers.map((each) => each.creatureId));

function emptyIn(terrainId: string): Campaign {
  const map = { ...full.maps['first-map'], grid: uniformGrid(40, 32, terrainId) };
  return withSite(seenBy({ ...full, maps: { [map.id]: map } }), []);
}

function manyRooms(campaign: Campaign, how: object = {}, sites = 20): Room[] {
  return Array.from({ length: sites }, (_, seed) => roomsOf(run(seeded(campaign, seed), { ...STOCK, ...how }))).flat();
}

function withTable(campaign: Campaign, id: string, ...texts: string[]): Campaign {
  const rows = texts.map((text, at) => ({ min: at + 1, max: at + 1, text }));
  const table = draftToTable(
    { id, name: id, dice: String(rows.length > 1 ? `d${rows.length}` : 1), rows },
    namesIn(campaign),
  );
  return seenBy({ ...campaign, tables: { ...campaign.tables, [id]: table } });
}

function said(campaign: Campaign): string {
  const result = runCommand(campaign, STOCK);
  return result.status === 'done' ? result.events.map((event) => Object(event).text).join() : result.status;
}

describe('stocking', () => {
  test.each(content.terrains.map(({ id }, seed) => [id, seed] as const))('makes a sound site in %s', (id, seed) => {
    const campaign = run(seeded(emptyIn(id), seed), STOCK);
    const site = siteSchema.parse(campaign.sites.crypt);
    const rooms = roomsOf(campaign);
    expect(rooms.map(({ number }) => number)).toEqual(rooms.map((_, at) => String(at + 1)));
    expect(levelsOf(site)).toHaveLength(2);
    for (const level of levelsOf(site)) {
      expect(tableSchema.parse(campaign.tables[level.wanderingTableId]).rows.length).toBeGreaterThan(3);
      const prize = roomsOn(site, level.id).at(-1);
      expect([prize.dwellers.length, prize.treasure]).toEqual([1, expect.stringMatching(/\d gp|\d sp/)]);
    }
    for (const room of rooms) {
      expect(room.name).not.toBe('');
      expect(room.readAloud).not.toMatch(/[[{]|Trap|treasure/);
      expect(readRoom(room, namesIn(campaign)).dwellers).toMatchObject(room.dwellers);
      expect(() => readLoot(room.treasure)).not.toThrow();
    }
  });

  test('joins the rooms so that they can be mapped, and tells the players of no secret door', () => {
    const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };
    let secrets = 0;
    for (let seed = 0; seed < 10; seed++) {
      const rooms = roomsOf(run(seeded(emptyIn('hills'), seed), { ...STOCK, levelId: 'level-1', rooms: 25 }));
      const cells = new Map([[1, [0, 0]]]);
      for (const [number, [x, y]] of cells) {
        const { secret, readAloud } = rooms[number - 1];
        for (const [, side, to] of secret.split('Ways:')[1].matchAll(/(\w+) to (\d+)/g)) {
          const there = [x + STEPS[side][0], y + STEPS[side][1]];
          expect(cells.get(+to) ?? there).toEqual(there);
          cells.set(+to, there);
          const isSecret = rooms[+to - 1].door === 'secret';
          secrets += Number(isSecret);
          expect(readAloud.split('It is about')[1].includes(side)).toBe(!isSecret);
        }
      }
      expect(new Set([...cells.values()].map(String)).size).toBe(25);
    }
    expect(secrets).toBeGreaterThan(0);
  });

  test('gives a third of the rooms dwellers and a sixth traps, each of which does harm', () => {
    const rooms = manyRooms(emptyIn('hills'), { rooms: 100 }, 6);
    const traps = rooms.flatMap((room) => room.traps);
    // Three standard errors in 1,200 rooms, and the last room of each level.
    expect(Math.abs(kindsIn(rooms).length / rooms.length - 0.34)).toBeLessThan(0.041);
    expect(Math.abs(traps.length / rooms.length - 0.165)).toBeLessThan(0.033);
    expect(new Set(traps.map(({ name }) => name)).size).toBe(8);
    expect(new Set(traps.map(({ effects }) => effects.map(({ kind }) => kind).join()))).toEqual(new Set(['harm']));
  });

  test('takes the creatures of the country that would live under a roof', () => {
    const [tundra, swamp] = ['tundra', 'swamp'].map((id) => new Set(kindsIn(manyRooms(emptyIn(id), { depth: 2 }))));
    expect([tundra.has('frozen-wanderer'), swamp.has('frozen-wanderer')]).toEqual([true, false]);
    expect([tundra.has('bog-mummy'), swamp.has('bog-mummy')]).toEqual([false, true]);
    const outdoors = ['reindeer', 'musk-ox', 'snow-fox', 'sledge-hunter', 'eel-catcher', 'crocodile', 'mammoth'];
    expect(outdoors.filter((id) => tundra.has(id) || swamp.has(id))).toEqual([]);
  });

  test('keeps the strong for the depths', () => {
    const hitDiceAt = (depth: number): number[] =>
      kindsIn(manyRooms(emptyIn('hills'), { levelId: 'level-1', depth })).map((id) => full.creatures[id].hitDice.count);
    expect(Math.max(...hitDiceAt(1))).toBeLessThanOrEqual(3);
    expect(Math.min(...hitDiceAt(6))).toBeGreaterThanOrEqual(3);
  });

  test('uses the level’s own wandering table, and the tables that the referee gives its jobs', () => {
    const own = withTable(withTable(full, 'table-7', '{3 red deer}', 'A draught'), 'table-8', 'Byre: It is warm.');
    const start = changed(withSite(own, [], { wanderingTableId: 'table-7' }), ({ settings }) => {
      settings.tableRoles = { 'site-rooms': 'table-8' };
    });
    const campaign = run(start, { ...STOCK, levelId: 'level-1' });
    expect(campaign.tables).toBe(start.tables);
    expect(new Set(kindsIn(roomsOf(campaign)))).toEqual(new Set(['red-deer']));
    for (const { name, readAloud } of roomsOf(campaign)) expect(`${name}/${readAloud}`).toMatch(/^Byre\/It is warm\. /);
  });

  test('makes the site of a place too, in one step and with no prompt, and a cave has no doors', () => {
    const start = changed(emptyIn('hills'), (draft) => {
      draft.sites = {};
      draft.settings.whoRolls = 'people';
      draft.maps['first-map'].places['crypt-door'].kind = 'cave';
    });
    const result = runCommand(start, { type: 'stock-site', mapId: 'first-map', placeId: 'crypt-door', rooms: 30 });
    expect(result).toMatchObject({ status: 'done', repeats: false });
    const { sites, generator } = Object(result).campaign as Campaign;
    const rooms = Object.values(Object.values(sites)[0].rooms);
    expect(rooms.filter(({ door }) => door === 'stuck' || door === 'locked')).toEqual([]);
    expect(rooms.map(({ name }) => name)).toContain('Bat roost');
    expect(generator).not.toEqual(start.generator);
  });

  test('leaves written rooms alone, and numbers on from them', () => {
    const written = withSite(full, [{ number: '14a' }]);
    expect(refusalOf(written, STOCK)).toBe('The Crypt has rooms already. Add a level, and stock that.');
    const [first, second] = roomsOf(run(written, { type: 'add-level', siteId: 'crypt' }, STOCK));
    expect(first).toBe(written.sites.crypt.rooms['room-1']);
    expect(second).toMatchObject({ number: '15', secret: expect.stringContaining('up to Level 1') });
  });

  test('makes do with nothing, and says what it lacked', () => {
    const bare = withSite(newCampaign({ name: 'x', seed: 1, hasBuiltIns: false }, content), []);
    const rooms = Object.values(siteSchema.parse(run(bare, STOCK).sites.crypt).rooms);
    for (const { readAloud } of rooms) expect(readAloud).toMatch(/^It is about \d0 feet by \d0, with /);
    for (const { name } of rooms) expect(['Passage', 'Chamber', 'Hall']).toContain(name);
    expect(rooms.at(-1)).toMatchObject({ traps: [{ id: 'trap-1' }], treasure: expect.stringMatching(/^\d+ gp$/) });
    expect(said(bare)).toContain('creatures that live under a roof, tables for dressing rooms and treasure tables');
    expect(said(emptyIn('hills'))).toMatch(/^Stocked The Crypt: \d+ rooms on 2 levels\.$/);
    const withOgres = seenBy({ ...bare, creatures: { ogre: full.creatures.ogre } });
    expect(new Set(kindsIn(roomsOf(run(withOgres, STOCK))))).toEqual(new Set(['ogre']));
  });
});

describe('restocking', () => {
  const RESTOCK = { type: 'restock-site' } as const;
  const slain = { creatureId: 'goblin', number: '4', count: 0, slain: 4 };
  const cleared: Partial<Room> = { seenAt: 0, dwellers: [slain], secret: 'Old words.', isCounted: true };

  function backAfter(days: number, rooms: Partial<Room>[]): Campaign {
    const site = withSite(withTable(full, 'table-7', '{2 orcs}'), rooms, { wanderingTableId: 'table-7' });
    const left = changed(site, (draft) => {
      draft.sites.crypt.leftAt = draft.minute;
      draft.minute += days * 1440;
    });
    return changed(left, ({ parties, minute }) => {
      parties['first-party'].delve = { siteId: 'crypt', levelId: 'level-1', roomId: null, enteredAt: minute };
    });
  }
  const offerIn = (campaign: Campaign) => restockOffer(campaign, campaign.party.delve);

  test('is offered after a week, once, and only for rooms that were seen and left empty', () => {
    const rooms = [cleared, { seenAt: 0 }, {}, { seenAt: 0, dwellers: [{ ...slain, count: 1 }] }];
    expect(offerIn(backAfter(6, rooms))).toBeNull();
    expect(refusalOf(backAfter(6, rooms), RESTOCK)).toBe('The Crypt is not due to be restocked.');
    const back = backAfter(7, rooms);
    expect(offerIn(back)).toBe('Left alone for 7 days: 1 in 6 that something has moved into each of 2 empty rooms.');
    const declined = run(back, { ...RESTOCK, isDeclined: true });
    expect(declined.sites.crypt.rooms).toBe(back.sites.crypt.rooms);
    expect([offerIn(declined), offerIn(run(back, RESTOCK))]).toEqual([null, null]);
  });

  test.each([
    [14, 1 / 3],
    [90, 1 / 2],
  ])('after %i days fills its share of the rooms, and forgets nothing', (days, share) => {
    const after = run(backAfter(days, new Array(600).fill(cleared)), RESTOCK);
    const rooms = roomsOf(after);
    const filled = rooms.filter(({ dwellers }) => dwellers.length > 1);
    expect(Math.abs(filled.length / 600 - share)).toBeLessThan(0.062);
    for (const room of filled) {
      expect(room.dwellers).toEqual([slain, { creatureId: 'orc', number: '2' }]);
      expect(room.secret).toMatch(new RegExp(`^Old words\\.\\nNew by day ${days + 1}: \\{2 orcs\\}`));
      const hoard = hoardOf(after, 'crypt', room.id)?.goods ?? emptyPack();
      expect(hoardText(hoard)).toBe(hoardText(readLoot(room.treasure)));
    }
  });
});
