import type { HexMap } from './hex-map';

/** The whole land, fog or no fog, less what is for the referee alone: secret notes, hidden places, areas and the scan. */
export function withoutSecrets(map: HexMap): HexMap {
  const places = Object.values(map.places).filter(({ secrecy }) => secrecy !== 'hidden');
  const keys = Object.entries(map.keys).filter(([, { publicNotes }]) => publicNotes !== '');
  return {
    ...map,
    places: Object.fromEntries(places.map((place) => [place.id, { ...place, notes: '' }])),
    keys: Object.fromEntries(keys.map(([name, key]) => [name, { ...key, secretNotes: '' }])),
    areas: {},
    underlay: null,
  };
}
