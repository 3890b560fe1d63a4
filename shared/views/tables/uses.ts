import { oldestFirst } from '../../base/oldest-first';
import type { Campaign } from '../../model/campaign/campaign';
import { type Terrain, terrainsInOrder } from '../../model/map/terrain';
import { levelsOf, roomsOn } from '../../model/sites/site';
import { roomsText } from '../../model/sites/uses';
import { TABLE_ROLES, type TableJob, tableRoleSchema } from '../../model/tables/roles';
import { linksOf, type Table } from '../../model/tables/table';
import { markedHex, type World } from '../../model/world/world';
import { spotTitle } from '../../play/notes/spot-title';
import { readNote } from '../../rules/notes/read-note';
import { roleTable } from '../../rules/tables/role-table';
import { backlinksTo } from '../notes/backlinks';
import { ownersOf } from './treasure';

const TIMES = ['day', 'night'] as const;

export interface JobHolder {
  job: TableJob;
  label: string;
  tableId: string | null;
}

/** All that "Use for…" offers. A terrain's two tables can be given at once, and an area's day table serves its night. */
export function offeredJobs(world: World): JobHolder[] {
  const areas = oldestFirst(world.maps).flatMap((map) =>
    oldestFirst(map.areas).flatMap(({ id, name, tableIds, isDayOnly }) =>
      TIMES.map((time) => {
        const servesBoth = time === 'day' && !isDayOnly && !world.tables[tableIds.night ?? ''];
        const label = `${name} (area) by ${servesBoth ? 'day and night' : time}`;
        return { job: { mapId: map.id, areaId: id, time }, label, tableId: tableIds[time] };
      }),
    ),
  );
  const terrains = terrainsInOrder(world).map(({ id, name }) => ({
    job: { terrainId: id, time: 'both' as const },
    label: `${name}, day and night`,
    tableId: null,
  }));
  return [...areas, ...terrains, ...tableJobs(world)];
}

function tableJobs(world: World): JobHolder[] {
  const terrains = terrainsInOrder(world);
  return [
    ...terrains.flatMap(({ id, name, tableIds }) =>
      TIMES.map((time) => ({ job: { terrainId: id, time }, label: `${name} by ${time}`, tableId: tableIds[time] })),
    ),
    ...tableRoleSchema.options.map((role) => ({
      job: { role },
      label: TABLE_ROLES[role],
      tableId: roleTable(world, role)?.id ?? null,
    })),
  ];
}

function usesInSites(world: World, ids: ReadonlySet<string | null>): string[] {
  const linksToOne = (text = ''): boolean =>
    readNote(text, world).some(({ link }) => link?.kind === 'table' && ids.has(link.tableId));
  return oldestFirst(world.sites).flatMap((site) => {
    const levels = levelsOf(site);
    const rooms = levels
      .flatMap(({ id }) => roomsOn(site, id))
      .filter(({ readAloud, secret, treasure, notes }) => [readAloud, secret, treasure, notes].some(linksToOne));
    return [
      ...levels.flatMap(({ name, wanderingTableId }) =>
        ids.has(wanderingTableId) ? `the wanderers of ${site.name}, ${name}` : [],
      ),
      ...(linksToOne(site.notes) ? [`the notes on ${site.name}`] : []),
      ...(rooms.length > 0 ? [roomsText(site, rooms)] : []),
    ];
  });
}

function usesInOtherNotes(campaign: Campaign, tableIds: readonly string[]): string[] {
  const backlinks = backlinksTo(
    campaign,
    tableIds.map((id) => ({ kind: 'table', id })),
  );
  const spots = backlinks.flatMap(({ spot }) => (spot.kind === 'site' || spot.kind === 'room' ? [] : spot));
  return [...new Set(spots.map((spot) => `a note: ${spotTitle(campaign, spot)}`))];
}

/** All else that would lose these tables, in words. */
export function usesOf(world: Campaign, ...tableIds: string[]): string[] {
  const ids = new Set<string | null>(tableIds);
  const namesOne = (owner: Pick<Terrain, 'tableIds'>): boolean => TIMES.some((time) => ids.has(owner.tableIds[time]));
  const linksToOne = (table: Table): boolean =>
    !ids.has(table.id) && linksOf(table).some((part) => part.kind === 'table' && ids.has(part.tableId));
  return [
    ...tableJobs(world).flatMap(({ tableId, label }) => (ids.has(tableId) ? label : [])),
    ...oldestFirst(world.maps).flatMap((map) => [
      ...oldestFirst(map.areas).flatMap((area) => (namesOne(area) ? `the area “${area.name}”` : [])),
      ...Object.values(map.keys).flatMap((key) =>
        namesOne(key) ? `${markedHex(map, key.hex, 'local')} of ${map.name}` : [],
      ),
    ]),
    ...usesInSites(world, ids),
    ...usesInOtherNotes(world, tableIds),
    ...ownersOf(world, tableIds).map(({ plural }) => `the treasure of ${plural}`),
    ...Object.values(world.tables).flatMap((table) => (linksToOne(table) ? `the table “${table.name}”` : [])),
  ];
}
