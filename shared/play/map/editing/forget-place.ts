import { counted, listed } from '../../../base/text/wording';
import type { PlaceLink } from '../../../model/story/people';
import type { CommandContext } from '../../command';

const MOST_NAMED = 4;

/** For a map or one of its places that is being deleted. Its sites, people and rumours stay in the campaign. */
export function forgetPlace({ campaign, events }: CommandContext, mapId: string, placeId?: string): void {
  function unplaced<Item extends { place: PlaceLink | null }>(records: Record<string, Item>): Item[] {
    const there = Object.values(records).filter(
      ({ place }) => place?.mapId === mapId && place.placeId === (placeId ?? place.placeId),
    );
    for (const each of there) each.place = null;
    return there;
  }
  const [sites, people, rumours] = [unplaced(campaign.sites), unplaced(campaign.people), unplaced(campaign.rumours)];
  const others = [
    ...(people.length > MOST_NAMED ? [counted(people.length, 'person', 'people')] : people.map(({ name }) => name)),
    ...(rumours.length > 0 ? [counted(rumours.length, 'rumour')] : []),
  ];
  const kept = [
    ...(sites.length > 0
      ? [`The rooms of ${listed(sites.map(({ name }) => name))} are kept under Places, on no map.`]
      : []),
    ...(others.length > 0 ? [`Under Places, “Nowhere in particular” now has ${listed(others)}.`] : []),
  ];
  if (kept.length > 0) events.push({ type: 'done', text: `${kept.join(' ')} Undo puts them back.` });
}
