import { listed } from '../../../base/text/wording';
import type { CommandContext } from '../../command';

/** For a map or one of its places that is being deleted. Its sites stay in the campaign. */
export function unplaceSites({ campaign, events }: CommandContext, mapId: string, placeId?: string): void {
  const sites = Object.values(campaign.sites).filter(
    ({ place }) => place?.mapId === mapId && place.placeId === (placeId ?? place.placeId),
  );
  for (const site of sites) site.place = null;
  if (sites.length === 0) return;
  const names = listed(sites.map(({ name }) => name));
  events.push({ type: 'done', text: `The rooms of ${names} are kept under Places, on no map. Undo puts them back.` });
}
