import { z } from 'zod';
import { amount, idSchema, nameSchema, notesSchema, wholeNumber } from '../campaign/fields';
import { type Hex, hexDistance, hexSchema } from '../hex/axial';
import { orientationSchema } from '../hex/layout';
import { hexToLabel, labelToHex, numberingSchema } from '../hex/numbering';
import { LOCAL_HEXES_ACROSS_REGION, localToScale, type Scale, scaleSchema } from '../hex/region';
import { terrainGridSchema } from './terrain-grid';

export const PLACE_KINDS = [
  'city',
  'town',
  'village',
  'inn',
  'castle',
  'tower',
  'temple',
  'ruin',
  'cave',
  'mine',
  'stones',
  'lair',
  'bridge',
  'ford',
] as const;
export type PlaceKind = (typeof PLACE_KINDS)[number];

export const placeSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  kind: z.enum(PLACE_KINDS),
  hex: hexSchema,
  notes: notesSchema,
});
export type Place = z.infer<typeof placeSchema>;

function isUnbroken(hexes: Hex[]): boolean {
  return hexes.every((hex, index) => index === 0 || hexDistance(hex, hexes[index - 1] ?? hex) === 1);
}

export const pathSchema = z.strictObject({
  id: idSchema,
  name: z.string().max(200),
  kind: z.enum(['road', 'trail', 'river', 'stream']),
  /** Rivers and streams are listed from source to mouth. */
  hexes: z.array(hexSchema).min(2).refine(isUnbroken, 'Each hex of a path must be next to the one before.'),
});
export type MapPath = z.infer<typeof pathSchema>;

export const mapLabelSchema = z.strictObject({
  id: idSchema,
  text: nameSchema,
  hex: hexSchema,
  size: z.enum(['small', 'large']),
  degrees: wholeNumber(-90, 90),
});
export type MapLabel = z.infer<typeof mapLabelSchema>;

/** A map is stored once, in local hexes. Its region hexes are always derived. */
export const hexMapSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  milesPerHex: amount(1, 100),
  madeAt: scaleSchema,
  orientation: orientationSchema,
  numbering: z.strictObject({ local: numberingSchema, region: numberingSchema }),
  grid: terrainGridSchema,
  paths: z.record(idSchema, pathSchema),
  places: z.record(idSchema, placeSchema),
  labels: z.record(idSchema, mapLabelSchema),
});
export type HexMap = z.infer<typeof hexMapSchema>;

export function milesAtScale(map: HexMap, scale: Scale): number {
  return map.milesPerHex * (scale === 'region' ? LOCAL_HEXES_ACROSS_REGION : 1);
}

/** The number of a hex that is given in the coordinates of `scale`. */
export function labelAtScale(map: HexMap, hex: Hex, scale: Scale): string {
  return hexToLabel(hex, map.numbering[scale], map.orientation);
}

/** The number, at `scale`, of the hex that holds this local hex. */
export function labelOfLocal(map: HexMap, hex: Hex, scale: Scale): string {
  return labelAtScale(map, localToScale(hex, scale), scale);
}

export function hexAtLabel(map: HexMap, label: string, scale: Scale): Hex | null {
  return labelToHex(label, map.numbering[scale], map.orientation);
}
