import { z } from 'zod';
import { amount, idSchema, wholeNumber } from '../../base/fields';
import { orientationSchema } from '../../base/hex/layout';
import { scaleSchema } from '../../base/hex/region';

export const paperSchema = z.enum(['a4', 'letter']);
export type Paper = z.infer<typeof paperSchema>;

function request<Name extends string, Shape extends z.ZodRawShape>(sheet: Name, shape: Shape) {
  return z.strictObject({ sheet: z.literal(sheet), paper: paperSchema, ...shape });
}

export const mapLayoutSchema = z.enum(['one-page', 'tiled']);
export type MapLayout = z.infer<typeof mapLayoutSchema>;

const day = wholeNumber(1, 9_999_999);

export const sheetRequestSchema = z.discriminatedUnion('sheet', [
  request('rules', { ruleSetId: idSchema }),
  /** With no fight, the foes' half is blank. */
  request('fight', { ruleSetId: idSchema, fightId: idSchema.nullable() }),
  request('report', { fightId: idSchema, showsPlace: z.boolean(), showsTrueNames: z.boolean().optional() }),
  /** A page for each, or one blank sheet for none. It goes to a player, so the referee's notes must be asked for. */
  request('character', { ruleSetId: idSchema, characterIds: z.array(idSchema), showsNotes: z.boolean().optional() }),
  request('overlay', {
    milesPerInch: amount(0.01, 10_000),
    milesPerHex: amount(0.01, 10_000),
    orientation: orientationSchema,
  }),
  request('tables', { ruleSetId: idSchema, tableIds: z.array(idSchema) }),
  request('map', { mapId: idSchema, scale: scaleSchema, layout: mapLayoutSchema }),
  request('player-map', { scale: scaleSchema, layout: mapLayoutSchema }),
  request('site', { ruleSetId: idSchema, siteId: idSchema }),
  request('journal', { fromDay: day, toDay: day }),
  /** Without `showsTrueNames`, as the referee left that night's recap. */
  request('recap', { night: wholeNumber(1, 999_999), showsTrueNames: z.boolean().optional() }),
]);
export type SheetRequest = z.infer<typeof sheetRequestSchema>;
export type SheetId = SheetRequest['sheet'];
export type RequestFor<Id extends SheetId> = Extract<SheetRequest, { sheet: Id }>;

export const SHEET_NAMES: Record<SheetId, string> = {
  rules: 'Rules summary',
  fight: 'Fight sheet',
  report: 'Fight report',
  character: 'Character sheet',
  overlay: 'Hex overlay',
  tables: 'Encounter tables',
  map: 'Referee’s map',
  'player-map': 'Players’ map',
  site: 'Site key',
  journal: 'Journal',
  recap: 'Players’ recap',
};
