import type { Campaign } from '../campaign/campaign';
import { recordOf, refuse } from '../campaign/refusal';
import { remembered } from '../campaign/remembered';
import { type Hex, sameHex } from '../hex/axial';
import { localToScale, type Scale, scaleToLocals } from '../hex/region';
import { type HexMap, labelAtScale, labelOfLocal, type Place } from './hex-map';
import type { Terrain } from './terrain';
import { terrainAtScale, terrainIdAt } from './terrain-grid';

export function partyMap({ maps, party }: Pick<Campaign, 'maps' | 'party'>): HexMap {
  return recordOf(maps, party.mapId, 'map');
}

/** The terrain of a local hex on the party's map. */
export function terrainAt(campaign: Campaign, hex: Hex): Terrain {
  return terrainAtScale(partyMap(campaign).grid, hex, 'local', campaign.terrains) ?? refuse('That hex is off the map.');
}

const listOfPlaces = remembered((places: HexMap['places']): readonly Place[] => Object.values(places));

/** The places in a hex that is given in the coordinates of `scale`. */
export function placesIn(map: HexMap, hex: Hex, scale: Scale = 'local'): Place[] {
  return listOfPlaces(map.places).filter((place) => sameHex(localToScale(place.hex, scale), hex));
}

/** "Ottersby (0412)", or the number alone, for a local hex told at `scale`. */
export function namedHex(map: HexMap, hex: Hex, scale: Scale): string {
  const [place] = placesIn(map, hex);
  const label = labelOfLocal(map, hex, scale);
  return place ? `${place.name} (${label})` : label;
}

/** Once a step has begun, the hex being entered governs checks and tables. */
export function governingHex({ hex, step }: Campaign['party']['position']): Hex {
  return step?.toward ?? hex;
}

/** The number of a local hex on the party's map, at the scale in use. Without one, the hex that governs now. */
export function partyHexLabel(campaign: Campaign, hex = governingHex(campaign.party.position)): string {
  return labelOfLocal(partyMap(campaign), hex, campaign.settings.scale);
}

/** The local hex that stands for a hex of either scale: its centre, or the nearest to it that is on the map. */
export function localOnMap(map: HexMap, hex: Hex, scale: Scale): Hex {
  const local = scaleToLocals(hex, scale).find((each) => terrainIdAt(map.grid, each));
  return local ?? refuse(`Hex ${labelAtScale(map, hex, scale)} is off the map.`);
}

/** "Forest, hex 0412", at the scale that is shown. */
export function groundText(campaign: Campaign, hex = governingHex(campaign.party.position)): string {
  return `${terrainAt(campaign, hex).name}, hex ${partyHexLabel(campaign, hex)}`;
}
