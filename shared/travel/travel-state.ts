import { z } from 'zod';
import { idSchema, wholeNumber } from '../campaign/fields';
import { rollSchema } from '../dice/dice';
import { hexSchema } from '../hex/axial';
import { scaleSchema } from '../hex/region';
import { idsOf } from '../party/equipment';
import { WATCHES_A_DAY } from './calendar';
import { WEATHERS } from './weather';

export const travelRulesIdSchema = z.enum(['handbook', 'realms', 'classic']);
export type TravelRulesId = z.infer<typeof travelRulesIdSchema>;

export const weatherIdSchema = z.enum(idsOf(WEATHERS));

const positionSchema = z.strictObject({
  hex: hexSchema,
  /** The miles made toward a neighbour; null in the middle of `hex`. */
  step: z.strictObject({ toward: hexSchema, miles: z.number().positive() }).nullable(),
});
/** Always in local hexes, whichever scale is shown. */
export type Position = z.infer<typeof positionSchema>;

const journeySchema = z.strictObject({
  /** In the coordinates of `scale`. */
  destination: hexSchema,
  scale: scaleSchema,
  /** Local hexes, from the one where the order was given. */
  hexes: z.array(hexSchema).min(1),
  /** The index of the hex where the party stands. */
  reached: z.number().int().nonnegative(),
});
export type Journey = z.infer<typeof journeySchema>;

export const partySchema = z.strictObject({
  mapId: idSchema,
  position: positionSchema,
  journey: journeySchema.nullable(),
  /** One feeds one person for a day. */
  rations: wholeNumber(0, 99_999),
  checksEncounters: z.boolean(),
});
export type Party = z.infer<typeof partySchema>;

const watchCheckSchema = z.strictObject({
  terrainName: z.string(),
  /** An encounter comes on this or less. */
  chance: z.number(),
  /** Null when this watch has no check. */
  roll: rollSchema.nullable(),
});
export type WatchCheck = z.infer<typeof watchCheckSchema>;

const stopSchema = z.strictObject({
  reason: z.enum(['encounter', 'place', 'arrival', 'larder', 'blocked']),
  text: z.string(),
});
export type Stop = z.infer<typeof stopSchema>;

export const todaySchema = z.strictObject({
  day: z.number().int().positive(),
  /** The watch being played, from 0. A long fight can leave it behind the clock. */
  watch: wholeNumber(0, WATCHES_A_DAY - 1),
  weatherId: weatherIdSchema,
  startHex: hexSchema,
  miles: z.number().nonnegative(),
  /** One for each watch whose middle has passed. */
  checks: z.array(watchCheckSchema),
  hasFought: z.boolean(),
  /** Why the party last stopped, until it goes on. */
  stop: stopSchema.nullable(),
});
export type Today = z.infer<typeof todaySchema>;

export function freshDay(day: number, startHex: Today['startHex'], weatherId: Today['weatherId']): Today {
  return { day, watch: 0, weatherId, startHex, miles: 0, checks: [], hasFought: false, stop: null };
}
