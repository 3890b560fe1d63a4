import { Refusal } from '../../base/refusal';
import type { TimeOfDay } from '../../model/calendar/clock';
import type { Campaign } from '../../model/campaign/campaign';
import type { Table } from '../../model/tables/table';
import { generalTableFor, partySurroundings, surroundingsWith } from '../../rules/encounters/surroundings';
import { creatureOdds } from '../../rules/tables/creature-odds';

export type Scope = 'table' | 'terrain' | 'encounter';

/** Each creature's id with its chance of being met, the likeliest first. */
export function meetingOdds(
  campaign: Campaign,
  table: Table | undefined,
  scope: Scope,
  { terrainId, time }: { terrainId: string; time: TimeOfDay },
): [string, number][] {
  const terrain = campaign.terrains[terrainId];
  const local = campaign.tables[terrain?.tableIds[time] ?? ''];
  const general = local && generalTableFor(campaign, time, terrain?.isWater ? 'water' : null);
  const first = { table, terrain: local, encounter: general ?? local }[scope];
  const library = scope === 'table' ? partySurroundings(campaign) : surroundingsWith(campaign, local?.id ?? null);
  try {
    return first ? [...creatureOdds(library, first)].sort(([, a], [, b]) => b - a) : [];
  } catch (error) {
    // The editor flags dice whose odds cannot be worked out.
    if (error instanceof Refusal) return [];
    throw error;
  }
}
