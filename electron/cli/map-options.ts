import { refuse } from '@shared/campaign/refusal';
import type { Hex } from '@shared/hex/axial';
import { localToScale, type Scale, scaleSchema } from '@shared/hex/region';
import { type HexMap, hexAtLabel, labelAtScale, milesAtScale } from '@shared/map/hex-map';

const USUAL_SCALES: Record<string, Scale> = { 6: 'local', 24: 'region' };

/** 6 and 24 mean the local and the region hexes on any map, as do that map's own sizes. */
export function scaleOption(map: HexMap, miles: string | undefined): Scale {
  if (miles === undefined) return map.madeAt;
  const own = scaleSchema.options.find((scale) => String(milesAtScale(map, scale)) === miles);
  const usual = Object.hasOwn(USUAL_SCALES, miles) ? USUAL_SCALES[miles] : undefined;
  return (
    own ??
    usual ??
    refuse(`--scale is ${milesAtScale(map, 'local')} or ${milesAtScale(map, 'region')}, not "${miles}".`)
  );
}

/** A hex number at `scale`, or the name of a place. */
export function hexOption(map: HexMap, text: string, scale: Scale): Hex {
  const place = Object.values(map.places).find(({ name }) => name.toLowerCase() === text.trim().toLowerCase());
  const hex = place ? localToScale(place.hex, scale) : hexAtLabel(map, text, scale);
  return (
    hex ?? refuse(`"${text}" is neither a hex number, like ${labelAtScale(map, { q: 3, r: 2 }, scale)}, nor a place.`)
  );
}
