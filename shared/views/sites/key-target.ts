import type { SiteTarget } from '../../play/importing/plan-sites';
import type { PlaceEntry } from './places';

/** Where a key goes when this entry of the Places list is chosen for it. With none, to a new site. */
export function targetOf({ site, at }: Partial<PlaceEntry> = {}): SiteTarget {
  if (site) return { siteId: site.id };
  return at ? { place: { mapId: at.map.id, placeId: at.place.id } } : {};
}
