/** Which tables an encounter rolls on, and whose they are. */

import type { Hex } from '../../base/hex/axial';
import { localToScale, scaleToLocals } from '../../base/hex/region';
import type { TimeOfDay } from '../../model/calendar/clock';
import { type Area, type HexKey, keyName } from '../../model/map/hex-map';
import type { Terrain } from '../../model/map/terrain';
import type { Band } from '../../model/story/story';
import { linksOf, type Table } from '../../model/tables/table';
import { partyMap, terrainAt, type World } from '../../model/world/world';
import { bandAtHome } from '../story/bands';
import { roleTable } from '../tables/role-table';
import { isBuiltIn } from '../tables/table-kinds';
import { areasOver } from '../travel/day/encounter-check';
import { pathThrough, waysOf } from '../travel/route/step-cost';

export type TableOwner = Terrain | Area | HexKey;
export type Way = 'water' | 'road' | null;

export interface GivenTable {
  table: Table;
  /** Null for settled land's built-in table. */
  owner: TableOwner | null;
  /** The general table is rolled first, and only sometimes leads to this one. */
  isMixed: boolean;
}

export interface EncounterTables {
  given: GivenTable;
  /** What the card's first line rolls on. Null when it goes straight to creatures. */
  general: Table | null;
  /** What `[local creatures]` means. */
  local: Table | null;
}

export function isTerrain(owner: TableOwner): owner is Terrain {
  return 'glyph' in owner;
}

export function givenTable({ tables }: World, owner: TableOwner, time: TimeOfDay): GivenTable | null {
  const table = tables[owner.tableIds[time] ?? ''];
  if (isTerrain(owner)) return table ? { table, owner, isMixed: owner.mixesGeneral ?? isBuiltIn(table) } : null;
  const serving = table ?? (owner.isDayOnly ? undefined : tables[owner.tableIds.day ?? '']);
  return serving ? { table: serving, owner, isMixed: owner.mixesGeneral ?? false } : null;
}

/** Where the special table has been taken away, the day's stands in. */
function generalTableFor(world: World, time: TimeOfDay, way: Way): Table | null {
  const role = way === 'water' ? way : time === 'night' ? time : (way ?? time);
  return roleTable(world, `general-${role}`) ?? roleTable(world, 'general-day');
}

/** One that hands on to the local creatures is a general table, whoever it is given to. */
export function isGeneral(table: Table): boolean {
  return linksOf(table).some((part) => part.kind === 'special' && part.link !== 'plot thread');
}

/** The first of them governs. */
export function tablesFrom(
  world: World,
  offered: readonly (GivenTable | null)[],
  time: TimeOfDay,
  way: Way,
): EncounterTables | null {
  const [given, ...beneath] = offered.flatMap((each) => each ?? []);
  if (!given) return null;
  if (given.isMixed) return { given, general: generalTableFor(world, time, way), local: given.table };
  if (!isGeneral(given.table)) return { given, general: null, local: given.table };
  return { given, general: given.table, local: beneath.find(({ table }) => !isGeneral(table))?.table ?? null };
}

/** The referee's own table for settled land is rolled as if the area had been given it. */
export function settledTable(world: World, area: Area, time: TimeOfDay, isWater: boolean): GivenTable | null {
  const table = area.settlement === 'settled' && !isWater ? roleTable(world, `settled-${time}`) : null;
  if (!table) return null;
  if (isBuiltIn(table)) return { table, owner: null, isMixed: true };
  return { table, owner: area, isMixed: area.mixesGeneral ?? false };
}

/** What some areas, the latest first, and the terrain under them offer, in order. */
export function groundTables(world: World, terrain: Terrain, areas: readonly Area[], time: TimeOfDay) {
  const hiding = areas.findIndex((area) => area.hidesEarlierTables);
  const [latest, ...earlier] = hiding < 0 ? areas : areas.slice(0, hiding + 1);
  return [
    ...(latest ? [givenTable(world, latest, time), settledTable(world, latest, time, terrain.isWater)] : []),
    ...earlier.map((area) => givenTable(world, area, time)),
    givenTable(world, terrain, time),
  ];
}

/** The hex's own table comes first, then its region hex's, its area's, settled land's, an earlier area's, its terrain's. */
export function tablesAt(world: World, hex: Hex, time: TimeOfDay): EncounterTables | null {
  const map = partyMap(world);
  const [areas, terrain] = [areasOver(map, hex), terrainAt(world, hex)];
  const regionKeys = scaleToLocals(localToScale(hex, 'region'), 'region')
    .map((each) => map.keys[keyName(each)])
    .filter((key) => key?.coversRegion);
  const offered = [
    ...[map.keys[keyName(hex)], ...regionKeys].map((owner) => (owner ? givenTable(world, owner, time) : null)),
    ...groundTables(world, terrain, areas, time),
  ];
  return tablesFrom(world, offered, time, terrain.isWater ? 'water' : pathThrough(waysOf(map.paths), hex, ['road']));
}

/** A lair's dwellers stand in for the local table, unless that was given to their very hex to be rolled outright. */
export function dwellersAt(world: World, hex: Hex, time: TimeOfDay): Band | undefined {
  const tables = tablesAt(world, hex, time);
  const isOverruled = tables && !tables.given.isMixed && tables.given.owner === partyMap(world).keys[keyName(hex)];
  return isOverruled && tables.local === tables.given.table ? undefined : bandAtHome(world, hex);
}
