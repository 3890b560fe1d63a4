import { orientationSchema } from '../../base/hex/layout';
import { oldestFirst } from '../../base/oldest-first';
import { counted } from '../../base/text/wording';
import { dawnOf } from '../../model/calendar/clock';
import type { Campaign } from '../../model/campaign/campaign';
import type { ToDoId } from '../../model/campaign/to-do';
import type { HexMap } from '../../model/map/hex-map';
import { type Terrain, terrainsInOrder, usesTerrain } from '../../model/map/terrain';
import { fitOverMap } from '../../model/map/underlay';
import { linksOf, type Table } from '../../model/tables/table';
import { partyMap } from '../../model/world/world';
import { isBuiltInCreature } from '../../play/bestiary/make-way';
import { larderOf } from '../../play/goods/larder';
import { isPlaced } from '../../play/travel/place-party';
import { encounterTables, isBuiltIn } from '../../rules/tables/table-kinds';

function ownTables({ tables }: Campaign): Table[] {
  return oldestFirst(tables).filter((table) => !isBuiltIn(table));
}

function terrainsOnMap(campaign: Campaign): Terrain[] {
  const { grid } = partyMap(campaign);
  return terrainsInOrder(campaign).filter(({ id }) => usesTerrain(grid, id));
}

/** It no longer lies as it was laid, whichever way up the hexes were then. */
function isLinedUp(map: HexMap): boolean {
  const { underlay } = map;
  const size = underlay?.size;
  if (!size) return false;
  return orientationSchema.options.every((orientation) => {
    const { x, y } = fitOverMap({ ...map, orientation }, size);
    return x !== underlay.x || y !== underlay.y;
  });
}

function hasOwnTableOnLand(campaign: Campaign): boolean {
  const { areas, keys } = partyMap(campaign);
  const own = new Set<string | null>(ownTables(campaign).map(({ id }) => id));
  const owners = [...terrainsOnMap(campaign), ...Object.values(areas), ...Object.values(keys)];
  return owners.some(({ tableIds }) => own.has(tableIds.day) || own.has(tableIds.night));
}

const some = (count: number, one: string, many?: string): string | false => count > 0 && counted(count, one, many);

/** `done` may say how much has been. */
const STEPS: Record<ToDoId, { label: string; done(campaign: Campaign): string | boolean }> = {
  scan: { label: 'Line up the scan', done: (campaign) => isLinedUp(partyMap(campaign)) },
  paint: { label: 'Paint the land', done: (campaign) => terrainsOnMap(campaign).length > 1 },
  place: { label: 'Place the party', done: isPlaced },
  party: { label: 'Add the characters', done: ({ party }) => some(party.memberIds.length, 'member') },
  rations: {
    label: 'Give them rations',
    // Food that has been eaten is not asked for again.
    done: (campaign) => larderOf(campaign).rations > 0 || campaign.minute >= dawnOf(2),
  },
  key: {
    label: 'Import your hex key',
    done: (campaign) => some(Object.keys(partyMap(campaign).keys).length, 'hex', 'hexes'),
  },
  creatures: {
    label: 'Import your creatures',
    done: ({ creatures }) =>
      some(Object.values(creatures).filter((each) => !isBuiltInCreature(each)).length, 'creature'),
  },
  tables: { label: 'Import your tables', done: (campaign) => some(ownTables(campaign).length, 'table') },
  'land-table': { label: 'Give a table to the land', done: hasOwnTableOnLand },
};

export interface ShownStep {
  id: ToDoId;
  label: string;
  isDone: boolean;
  tally: string | null;
}

/** Empty once nothing is left. */
export function shownToDo(campaign: Campaign): ShownStep[] {
  const steps = (campaign.toDo ?? []).map((id) => {
    const done = STEPS[id].done(campaign);
    return { id, label: STEPS[id].label, isDone: done !== false, tally: typeof done === 'string' ? done : null };
  });
  return steps.every(({ isDone }) => isDone) ? [] : steps;
}

/** The referee's tables and the map's terrains. It proposes the newest table of meetings that no other rolls on. */
export function shownGiving(campaign: Campaign) {
  const tables = ownTables(campaign);
  const meetings = encounterTables(campaign.tables);
  const rolledOn = new Set(tables.flatMap(linksOf).flatMap((link) => (link.kind === 'table' ? link.tableId : [])));
  const proposed = tables.findLast(({ id }) => meetings.has(id) && !rolledOn.has(id)) ?? tables.at(-1);
  const terrains = terrainsOnMap(campaign).map(({ id, name, isWater, tableIds }) => {
    const given = [...new Set([tableIds.day, tableIds.night])].flatMap((each) => campaign.tables[each ?? ''] ?? []);
    const own = given.filter((table) => !isBuiltIn(table)).map((table) => table.name);
    return { id, name, ownTableNames: own, isProposed: !isWater && own.length === 0 };
  });
  return { tables, proposedId: proposed?.id ?? null, terrains };
}
