import type { Campaign } from '@shared/model/campaign/campaign';
import type { Table } from '@shared/model/tables/table';
import { governingHex, terrainAt } from '@shared/model/world/ground';
import { useView } from '../../store/view-store';

/** The one that was chosen, or at first the day's table for where the party is. */
export function useShownTable(campaign: Campaign): Table | undefined {
  const here = terrainAt(campaign, governingHex(campaign.party.position)).tableIds.day;
  return campaign.tables[useView((view) => view.tableId) ?? here ?? ''];
}
