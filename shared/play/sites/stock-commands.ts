/** Filling a site from the campaign's tables, and filling it again when the party has been away. */
import { z } from 'zod';
import { automaticDice } from '../../base/dice/dice';
import { stateToGenerator } from '../../base/dice/generator';
import { idSchema, notesSchema, wholeNumber } from '../../base/fields';
import { orRefusal, recordOf, refuse } from '../../base/refusal';
import { counted, listed } from '../../base/text/wording';
import { travelDayAt } from '../../model/calendar/clock';
import type { Campaign } from '../../model/campaign/campaign';
import { openEncounter } from '../../model/encounters/encounter';
import { delveOf } from '../../model/sites/delve';
import { type Level, levelsOf, MOST_ROOMS, type Room, roomSchema, roomsOn, type Site } from '../../model/sites/site';
import type { Table } from '../../model/tables/table';
import { readLoot } from '../../rules/combat/aftermath/loot';
import { tablesAt } from '../../rules/encounters/local-tables';
import { surroundingsWith } from '../../rules/encounters/surroundings';
import { type Contents, type Floor, occupants, thinks } from '../../rules/sites/stock/contents';
import { wanderersFor } from '../../rules/sites/stock/denizens';
import { restockingOf } from '../../rules/sites/stock/restock';
import { stockLevel } from '../../rules/sites/stock/stock-level';
import { Stocker } from '../../rules/sites/stock/stocker';
import { creatureOdds } from '../../rules/tables/creature-odds';
import { freeName } from '../../rules/tables/names';
import { type CommandContext, defineCommand, takeId } from '../command';
import { layHoard } from '../goods/piles';
import { noteRuling } from '../journal/record';
import { addLevel, addSite } from './prep-commands';

const ROOMS_ON_A_LEVEL = 'd4+6';
const CAVES: readonly string[] = ['cave', 'mine', 'lair'];

function placeOf({ maps }: Campaign, { place }: Site) {
  return place ? maps[place.mapId]?.places[place.placeId] : undefined;
}

/** The creature tables of the site's hex, by night and by day. An unplaced site borrows the party's. */
function countryOf(campaign: Campaign, site: Site): Table[] {
  const { party } = campaign;
  const place = placeOf(campaign, site);
  const world = place && site.place ? { ...campaign, party: { ...party, mapId: site.place.mapId } } : campaign;
  return (['night', 'day'] as const).flatMap(
    (time) => tablesAt(world, place?.hex ?? party.position.hex, time)?.local ?? [],
  );
}

/** Stocking takes hundreds of rolls, so the app makes them all, whoever rolls in play. */
function stocking(
  { campaign, before }: CommandContext,
  site: Site,
  work: (stocker: Stocker, country: Table[]) => void,
): void {
  const generator = stateToGenerator(before.generator);
  const country = countryOf(before, site);
  work(new Stocker(before, surroundingsWith(before, country[0]), automaticDice(generator)), country);
  campaign.generator = [...generator.getState()];
}

/** The level's own table says who lives there. Where it brings nobody, a new one is drawn up. */
function floorOf(stocker: Stocker, country: Table[], level: Level, depth: number): Floor {
  const own = stocker.world.tables[level.wanderingTableId ?? ''];
  if (own && creatureOdds(stocker.library, own).size > 0) return { depth, wanderers: own };
  const made = wanderersFor(stocker, country, depth);
  return { depth, wanderers: made && { ...made, id: 'new-wanderers' } };
}

function keepWanderers(campaign: Campaign, site: Site, level: Level, table: Table): void {
  const id = takeId(campaign, 'table');
  const taken = new Set(Object.values(campaign.tables).map(({ name }) => name));
  const name = freeName(`${site.name}, ${level.name}`.slice(0, 200), (each) => taken.has(each));
  campaign.tables[id] = { ...table, id, name, group: 'Wanderers' };
  level.wanderingTableId = id;
}

function whatWasLacking({ lacking }: Stocker, hasDwellers: boolean): string {
  const roles = [...lacking];
  const missing = [
    ...(hasDwellers ? [] : ['creatures that live under a roof']),
    ...(roles.some((role) => role.startsWith('site-')) ? ['tables for dressing rooms'] : []),
    ...(roles.some((role) => role.startsWith('treasure-')) ? ['treasure tables'] : []),
  ];
  if (missing.length === 0) return '';
  return ` It is plain, for want of ${listed(missing)}. For ours, undo and choose “Add missing built-ins” in Tables.`;
}

const howSchema = z.object({
  /** Of the first level that is stocked. Without it, that level's place among the site's. */
  depth: wholeNumber(1, 20).optional(),
  /** On each level. */
  rooms: wholeNumber(1, 100).optional(),
});

function stock(context: CommandContext, site: Site, levels: Level[], how: z.infer<typeof howSchema>): void {
  const { campaign, before, events } = context;
  const all = levelsOf(site);
  const indexOf = (level?: Level): number => all.findIndex(({ id }) => id === level?.id);
  const firstDepth = how.depth === undefined ? 1 : how.depth - indexOf(levels[0]);
  const isCave = CAVES.includes(placeOf(before, site)?.kind ?? '');
  const old = Object.values(before.sites[site.id]?.rooms ?? {});
  const highest = old.reduce((most, { number }) => Math.max(most, Number(/^\d{1,9}/.exec(number)?.[0] ?? 0)), 0);
  stocking(context, site, (stocker, country) => {
    let [added, hasDwellers] = [0, true];
    for (const level of levels) {
      const index = indexOf(level);
      const floor = floorOf(stocker, country, level, firstDepth + index);
      if (!floor.wanderers) hasDwellers = false;
      else if (!before.tables[level.wanderingTableId ?? '']) keepWanderers(campaign, site, level, floor.wanderers);
      const count = how.rooms ?? stocker.roll(ROOMS_ON_A_LEVEL);
      if (old.length + added + count > MOST_ROOMS) refuse('A site has at most 20,000 rooms.');
      const [above, below] = [all[index - 1]?.name, all[index + 1]?.name];
      const plan = { ...floor, count, firstNumber: highest + added + 1, isCave, above, below };
      for (const room of stockLevel(stocker, plan)) {
        const id = takeId(campaign, 'room');
        site.rooms[id] = { id, levelId: level.id, ...room };
      }
      added += count;
    }
    const made = `${counted(added, 'room')} on ${counted(levels.length, 'level')}`;
    events.push({ type: 'done', text: `Stocked ${site.name}: ${made}.${whatWasLacking(stocker, hasDwellers)}` });
  });
}

/** Returns false, and changes nothing, where the room has no space left to say so. */
function moveIn(
  context: CommandContext,
  siteId: string,
  room: Room,
  { secret, dwellers, treasure }: Contents,
): boolean {
  const { before } = context;
  const brought = room.isCounted && orRefusal(() => readLoot(treasure));
  // What cannot be counted into the room's hoard is left for the referee to read.
  const uncounted = typeof brought === 'string' ? ` They have: ${treasure}` : '';
  const words = {
    secret: `${room.secret}\nNew by day ${travelDayAt(before.minute)}: ${secret}${uncounted}`.trim(),
    treasure: [room.treasure, treasure].filter(Boolean).join('\n'),
  };
  const all = [...room.dwellers, ...dwellers];
  const fits = Object.values(words).every((text) => z.validate(notesSchema, text));
  if (!fits || !z.validate(roomSchema.shape.dwellers, all)) return false;
  Object.assign(room, words, { dwellers: all });
  if (typeof brought === 'object') layHoard(context, siteId, room.id, brought);
  // There is something new to hear and to find.
  delete room.tries;
  const creatures = dwellers.flatMap(({ creatureId }) => before.creatures[creatureId] ?? []);
  if (creatures.some(thinks)) for (const trap of room.traps) delete trap.state;
  return true;
}

export const stockCommands = {
  'stock-site': defineCommand({
    label: 'stock a site',
    input: z.union([
      howSchema.extend({ siteId: idSchema, levelId: idSchema.optional() }),
      howSchema.extend({ mapId: idSchema, placeId: idSchema }),
    ]),
    run(context, input) {
      const { campaign, before } = context;
      const siteId =
        'siteId' in input ? input.siteId : addSite(context, { mapId: input.mapId, placeId: input.placeId }).id;
      const site = recordOf(campaign.sites, siteId, 'site');
      const was = before.sites[siteId];
      const isEmpty = ({ id }: Level): boolean => !was || roomsOn(was, id).length === 0;
      const chosen = 'levelId' in input && input.levelId ? recordOf(site.levels, input.levelId, 'level') : null;
      // One level is less than an evening.
      if (!chosen && levelsOf(site).length === 1 && levelsOf(site).every(isEmpty)) addLevel(campaign, site);
      const levels = (chosen ? [chosen] : levelsOf(site)).filter(isEmpty);
      if (levels.length === 0) refuse(`${(chosen ?? site).name} has rooms already. Add a level, and stock that.`);
      stock(context, site, levels, input);
    },
  }),

  'restock-site': defineCommand({
    label: 'settle restocking',
    input: z.object({ isDeclined: z.boolean().optional() }),
    run(context, { isDeclined }) {
      const { campaign, before, events } = context;
      const delve = delveOf(before.party);
      const [was, site] = [
        recordOf(before.sites, delve.siteId, 'site'),
        recordOf(campaign.sites, delve.siteId, 'site'),
      ];
      const { rooms, chance } = restockingOf(was, delve) ?? refuse(`${was.name} is not due to be restocked.`);
      if (openEncounter(before)) refuse('Settle the encounter first.');
      site.restockedAt = before.minute;
      if (isDeclined) return;
      const held = new Set(Object.values(before.parties).map((party) => party.delve?.roomId));
      stocking(context, was, (stocker, country) => {
        const filled = levelsOf(was).flatMap((level, index) => {
          const vacant = rooms.filter(({ id, levelId }) => levelId === level.id && !held.has(id));
          if (vacant.length === 0) return [];
          const floor = floorOf(stocker, country, level, index + 1);
          return vacant.flatMap(({ id, number }) => {
            const die = stocker.roll('d6');
            const come = die <= chance && occupants(stocker, floor, 'treasure-pockets');
            return come && moveIn(context, site.id, recordOf(site.rooms, id, 'room'), come)
              ? `${number} (rolled ${die})`
              : [];
          });
        });
        const shown = filled.length > 12 ? [...filled.slice(0, 10), `${filled.length - 10} more`] : filled;
        const result = filled.length > 0 ? `New dwellers in ${listed(shown)}` : 'Nothing has moved in';
        const text = `${result}, at ${chance} in 6 for each of ${counted(rooms.length, 'empty room')}.`;
        noteRuling(campaign, `Restocked ${was.name}. ${text}`);
        events.push({ type: 'done', text });
      });
    },
  }),
};
