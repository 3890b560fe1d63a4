/** The list on the Places screen. */
import { sameHex } from '../../base/hex/axial';
import { oldestFirst } from '../../base/oldest-first';
import type { Campaign } from '../../model/campaign/campaign';
import { type HexMap, labelOfLocal, type Place } from '../../model/map/hex-map';
import type { Site } from '../../model/sites/site';
import { safePlaceOf } from '../../rules/goods/safety';

/** A place, with its site if it has one, or a site that is at no place. */
export interface PlaceEntry {
  id: string;
  name: string;
  at: { map: HexMap; place: Place; hexLabel: string } | null;
  site: Site | null;
}

/** A place's id is its own only on its map. */
export function placeKey({ mapId, placeId }: NonNullable<Site['place']>): string {
  return `${mapId}/${placeId}`;
}

/** Sites first, and then by name. */
export function placeEntries({ maps, sites }: Pick<Campaign, 'maps' | 'sites'>): PlaceEntry[] {
  const entries = new Map<string, PlaceEntry>();
  for (const map of oldestFirst(maps)) {
    for (const place of oldestFirst(map.places)) {
      const id = placeKey({ mapId: map.id, placeId: place.id });
      const at = { map, place, hexLabel: labelOfLocal(map, place.hex, map.madeAt) };
      entries.set(id, { id, name: place.name, at, site: null });
    }
  }
  for (const site of Object.values(sites)) {
    const entry = site.place && entries.get(placeKey(site.place));
    if (entry && !entry.site) entry.site = site;
    else entries.set(site.id, { id: site.id, name: site.name, at: null, site });
  }
  return [...entries.values()].sort((a, b) => Number(!a.site) - Number(!b.site) || a.name.localeCompare(b.name));
}

/** The one that is asked for by its id or its site's, or else where the party is (its town, of two), or else the first. */
export function chosenPlace(campaign: Campaign, entries: PlaceEntry[], wanted: string | null): PlaceEntry | undefined {
  const [{ party }, town] = [campaign, safePlaceOf(campaign)];
  return (
    entries.find(({ id, site }) => id === wanted || site?.id === wanted) ??
    entries.find(({ site }) => site && site.id === party.delve?.siteId) ??
    entries.find(({ at }) => at?.map.id === party.mapId && at.place.id === town?.id) ??
    entries.find(({ at }) => at?.map.id === party.mapId && sameHex(at.place.hex, party.position.hex)) ??
    entries[0]
  );
}
