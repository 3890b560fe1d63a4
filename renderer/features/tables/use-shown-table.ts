import type { Campaign } from '@shared/campaign/campaign';
import { governingHex, terrainAt } from '@shared/map/ground';
import type { Table } from '@shared/tables/table';
import { useView } from '../../store/view-store';

/** The one that was chosen, or at first the day's table for where the party is. */
export function useShownTable(campaign: Campaign): Table | undefined {
  const here = terrainAt(campaign, governingHex(campaign.party.position)).tableIds.day;
  return campaign.tables[useView((view) => view.tableId) ?? here ?? ''];
}
