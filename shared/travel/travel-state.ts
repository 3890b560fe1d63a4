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

const lostSchema = z.strictObject({
  /** Where the players think that they stand. While it is set, the journey's hexes are the believed ones. */
  believed: positionSchema,
  /** Sixths of a turn, clockwise, from the believed heading to the true one. */
  veer: z.union([z.literal(1), z.literal(-1)]),
  /** The terrain that they saw, at the hexes where they think they saw it. */
  sightings: z.array(z.strictObject({ hex: hexSchema, terrainId: idSchema, isVisited: z.boolean() })),
  /** The believed hexes that they passed through, and the true ones, whose fog lifts when they find themselves. */
  believedTrail: z.array(hexSchema),
  trueTrail: z.array(hexSchema),
});
export type Lost = z.infer<typeof lostSchema>;

export const orderSchema = z.enum(['march', 'forced-march', 'forage', 'explore', 'rest', 'bed-rest']);
export type Order = z.infer<typeof orderSchema>;

export const navigationAidSchema = z.enum(['navigator', 'landmark', 'poor-trail', 'featureless', 'guide']);
export type NavigationAid = z.infer<typeof navigationAidSchema>;

const supply = wholeNumber(0, 99_999);

export const partySchema = z.strictObject({
  mapId: idSchema,
  position: positionSchema,
  journey: journeySchema.nullable(),
  lost: lostSchema.nullable(),
  /** The hexes last walked on this map while the party knew where it was, oldest first. */
  trail: z.array(hexSchema),
  /** It stands until it is changed. */
  order: orderSchema,
  /** Toward exploring the hex that the party stands in. */
  pointsExplored: z.number().nonnegative(),
  /** One feeds one person for a day. */
  rations: supply,
  /** A day's for one person or animal. It is used only on barren ground. */
  water: supply,
  /** A day's for one animal. It is used only on barren ground. */
  fodder: supply,
  /** Dice of damage from yesterday's hunger or thirst, until the referee applies or waives them. */
  starvation: z.strictObject({ dice: z.string(), characterIds: z.array(idSchema) }).nullable(),
  /** Days in a row: of forced march, on the road without a rest, and in bed. */
  streaks: z.strictObject({ forced: supply, travelled: supply, inBed: supply }),
  /** No more forced marching until the party has recovered. */
  isSpent: z.boolean(),
  aids: z.array(navigationAidSchema),
  checksEncounters: z.boolean(),
  checksNavigation: z.boolean(),
  rollsWeather: z.boolean(),
});
export type Party = z.infer<typeof partySchema>;

export function newParty(mapId: string, hex: Position['hex']): Party {
  return {
    mapId,
    position: { hex, step: null },
    journey: null,
    lost: null,
    trail: [],
    order: 'march',
    pointsExplored: 0,
    rations: 0,
    water: 0,
    fodder: 0,
    starvation: null,
    streaks: { forced: 0, travelled: 0, inBed: 0 },
    isSpent: false,
    aids: [],
    checksEncounters: true,
    checksNavigation: true,
    rollsWeather: true,
  };
}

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
