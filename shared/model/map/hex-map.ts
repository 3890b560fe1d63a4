import { z } from 'zod';
import { amount, colourSchema, idSchema, nameSchema, notesSchema, wholeNumber } from '../../base/fields';
import { type Hex, hexDistance, hexSchema } from '../../base/hex/axial';
import { orientationSchema } from '../../base/hex/layout';
import { hexToLabel, labelToHex, numberingSchema } from '../../base/hex/numbering';
import { LOCAL_HEXES_ACROSS_REGION, localToScale, type Scale, scaleSchema } from '../../base/hex/region';
import { marketSchema } from '../towns/market';
import { fogSchema } from './fog';
import { tableIdsSchema, terrainGridSchema } from './terrain';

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
  /** For the referee alone. */
  notes: notesSchema,
  /** `known` to the players; `unknown` until they enter its hex; or `hidden` until they explore it. */
  secrecy: z.enum(['known', 'unknown', 'hidden']),
  /** Whether a party can lodge, trade and count its treasure here. Without it, that goes by its kind. */
  isSafe: z.boolean().optional(),
  /** From insulting offers. It comes off every reaction to being hired here. */
  illWill: wholeNumber(0, 9).optional(),
  /** For a day's bed and board, where it is not the usual. */
  upkeep: z.strictObject({ goldAPerson: amount(0, 9999), goldAnAnimal: amount(0, 9999) }).optional(),
  market: marketSchema.optional(),
});
export type Place = z.infer<typeof placeSchema>;

const SAFE_KINDS: readonly PlaceKind[] = ['city', 'town', 'village', 'inn'];

export function isSafePlace({ isSafe, kind }: Place): boolean {
  return isSafe ?? SAFE_KINDS.includes(kind);
}

/** A place, from anywhere in the campaign. */
export const placeLinkSchema = z.strictObject({ mapId: idSchema, placeId: idSchema });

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
  /** It names what is in its hex, so the players read it on entering, and not from next door. */
  awaitsEntry: z.boolean().optional(),
});
export type MapLabel = z.infer<typeof mapLabelSchema>;

const ownTables = {
  tableIds: tableIdsSchema,
  /** The general table is rolled first, and only sometimes leads to these. */
  mixesGeneral: z.boolean().optional(),
  /** The day table does not stand in for a missing night table. */
  isDayOnly: z.boolean().optional(),
};

/** Painted over local hexes. Where two overlap, the later one governs, but for a table that it lacks. */
export const areaSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  colour: colourSchema,
  hexes: z.array(hexSchema),
  /** Patrolled land adds 1 to the chance of an encounter, and settled land 2. */
  settlement: z.enum(['wild', 'patrolled', 'settled']),
  /** In place of the terrain's. */
  ...ownTables,
  /** Earlier areas' tables are not rolled in it, even where it has none. */
  hidesEarlierTables: z.boolean().optional(),
});
export type Area = z.infer<typeof areaSchema>;

/** What the referee has written about one local hex. */
export const hexKeySchema = z.strictObject({
  hex: hexSchema,
  secretNotes: notesSchema,
  /** The players can read these once they have been there. */
  publicNotes: notesSchema,
  /** In place of the area's and the terrain's. */
  ...ownTables,
  /** Its tables serve all of the region hex that it is in. */
  coversRegion: z.boolean().optional(),
});
export type HexKey = z.infer<typeof hexKeySchema>;

/** Where a hex's key is filed in `keys`. */
export function keyName({ q, r }: Hex): string {
  return `${q},${r}`;
}

export const imageSizeSchema = z.strictObject({ width: z.int().positive(), height: z.int().positive() });

/** A scanned map beneath the hexes. Its pixel (0, 0) lies at (x, y), on the plane of `hexToPoint`. */
export const underlaySchema = z.strictObject({
  /** A file in the campaign's own folder. */
  imageName: z.string().regex(/^[a-z0-9-]{1,80}\.(png|jpg|webp)$/, 'That is not the name of a stored image.'),
  /** In pixels, so that a copy of another size can take its place even when it is missing. */
  size: imageSizeSchema.optional(),
  x: z.number(),
  y: z.number(),
  unitsPerPixel: z.number().positive(),
  /** Clockwise, about that same corner. */
  radians: z.number(),
  /** 1 shows the scan alone, and 0 the painted terrain alone. */
  opacity: amount(0, 1),
});
export type Underlay = z.infer<typeof underlaySchema>;

export const climateSchema = z.enum(['temperate', 'cold', 'arid', 'tropical']);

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
  areas: z.record(idSchema, areaSchema),
  keys: z.record(z.string().regex(/^-?\d+,-?\d+$/), hexKeySchema),
  climate: climateSchema,
  fog: fogSchema,
  underlay: underlaySchema.nullable(),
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

/** The key of a local hex, which is blank until something is written in it. */
export function keyAt(map: HexMap, hex: Hex): HexKey {
  return map.keys[keyName(hex)] ?? { hex, secretNotes: '', publicNotes: '', tableIds: { day: null, night: null } };
}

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
