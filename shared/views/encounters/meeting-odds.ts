import { oldestFirst } from '../../base/oldest-first';
import { Refusal } from '../../base/refusal';
import type { TimeOfDay } from '../../model/calendar/clock';
import type { Campaign } from '../../model/campaign/campaign';
import type { Area } from '../../model/map/hex-map';
import type { Table } from '../../model/tables/table';
import { governingHex } from '../../model/world/world';
import { dwellersAt, groundTables, tablesAt, tablesFrom } from '../../rules/encounters/local-tables';
import { partySurroundings, surroundingsWith, timeOfDay } from '../../rules/encounters/surroundings';
import { kindsOf } from '../../rules/story/bands';
import { creatureOdds, tableOfAll } from '../../rules/tables/creature-odds';
import type { Surroundings } from '../../rules/tables/roll-table';

export type Scope = 'table' | 'terrain' | 'encounter' | 'here';

export interface OddsSetting {
  terrainId: string;
  time: TimeOfDay;
  /** One that is painted over that terrain. */
  areaId?: string | undefined;
}

export function areasWithTables({ maps }: Campaign): Area[] {
  return oldestFirst(maps)
    .flatMap(({ areas }) => oldestFirst(areas))
    .filter(({ tableIds, settlement }) => tableIds.day || tableIds.night || settlement === 'settled');
}

function firstRoll(
  campaign: Campaign,
  scope: Exclude<Scope, 'table'>,
  { terrainId, time, areaId }: OddsSetting,
): [Surroundings, Table | null | undefined] {
  if (scope === 'here') {
    const [hex, now] = [governingHex(campaign.party.position), timeOfDay(campaign.minute)];
    const tables = tablesAt(campaign, hex, now);
    const dwellers = tables && dwellersAt(campaign, hex, now);
    const living = dwellers && kindsOf(dwellers).flatMap(({ creatureId, count }) => (count > 0 ? creatureId : []));
    const local = living ? tableOfAll(living) : tables?.local;
    return [surroundingsWith(campaign, local), tables?.general ?? local];
  }
  const terrain = campaign.terrains[terrainId];
  const areas = scope === 'encounter' ? areasWithTables(campaign).filter(({ id }) => id === areaId) : [];
  const offered = terrain ? groundTables(campaign, terrain, areas, time) : [];
  const tables = tablesFrom(campaign, offered, time, terrain?.isWater ? 'water' : null);
  const first = scope === 'terrain' ? tables?.given.table : (tables?.general ?? tables?.local);
  return [surroundingsWith(campaign, tables?.local), first];
}

/** Each creature's id with its chance of being met, the likeliest first. */
export function meetingOdds(
  campaign: Campaign,
  table: Table | undefined,
  scope: Scope,
  setting: OddsSetting,
): [string, number][] {
  const [library, first] =
    scope === 'table' ? [partySurroundings(campaign), table] : firstRoll(campaign, scope, setting);
  try {
    return first ? [...creatureOdds(library, first)].sort(([, a], [, b]) => b - a) : [];
  } catch (error) {
    // The editor flags dice whose odds cannot be worked out.
    if (error instanceof Refusal) return [];
    throw error;
  }
}
