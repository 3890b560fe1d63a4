import { z } from 'zod';
import { modifierSchema, rollSchema } from '../../base/dice/roll';
import { diceSchema, idSchema, idsOf, minuteSchema, nameSchema, wholeNumber } from '../../base/fields';
import { type Hex, hexSchema } from '../../base/hex/axial';
import { scaleSchema } from '../../base/hex/region';
import { refuse } from '../../base/refusal';
import { WATCHES_A_DAY } from '../calendar/clock';
import { companySchema } from '../party/company';
import { goldSchema } from '../party/inventory';
import { delveSchema } from '../sites/delve';
import { lightSchema, MOST_LIGHTS } from '../sites/upkeep';
import { WEATHERS } from './weather';

export const travelRulesIdSchema = z.enum(['handbook', 'realms', 'classic', 'expert']);
export type TravelRulesId = z.infer<typeof travelRulesIdSchema>;

export const weatherIdSchema = z.enum(idsOf(WEATHERS));

const positionSchema = z.strictObject({
  hex: hexSchema,
  /** The miles made toward a neighbour; null in the middle of `hex`. */
  step: z.strictObject({ toward: hexSchema, miles: z.number().positive() }).nullable(),
});
/** Always in local hexes, whichever scale is shown. */
export type Position = z.infer<typeof positionSchema>;

export const journeySchema = z.strictObject({
  /** In the coordinates of `scale`. */
  destination: hexSchema,
  scale: scaleSchema,
  /** Local hexes, from the one where the order was given. */
  hexes: z.array(hexSchema).min(1),
  /** The index of the hex where the party stands. */
  reached: z.number().int().nonnegative(),
  /** Each in the coordinates of its own scale, with the index in `hexes` at which it is reached. */
  waypoints: z.array(z.strictObject({ hex: hexSchema, scale: scaleSchema, index: z.number().int() })),
  preference: z.enum(['quickest', 'safest', 'shortest']),
  orderedAt: minuteSchema,
  /** Local hexes already walked toward the next region hex, under the order that this one replaced. */
  stepsBefore: z.int().positive().optional(),
});
export type Journey = z.infer<typeof journeySchema>;

/** The local hexes that a party believed that it had walked on one game night. */
export const nightsWaySchema = z.strictObject({
  partyId: idSchema,
  /** While the party was split. */
  groupName: z.string().optional(),
  mapId: idSchema,
  hexes: z.array(hexSchema),
});
export type NightsWay = z.infer<typeof nightsWaySchema>;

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

/** Following an order, or staying put for something that is played on paper. */
const activitySchema = z.enum([...orderSchema.options, 'stay']);
export type Activity = z.infer<typeof activitySchema>;

export const navigationAidSchema = z.enum(['navigator', 'landmark', 'poor-trail', 'featureless', 'guide']);
export type NavigationAid = z.infer<typeof navigationAidSchema>;

const watchCheckSchema = z.strictObject({
  terrainName: z.string(),
  /** An encounter comes on this or less. */
  chance: z.number(),
  /** Null when this watch has no check. */
  roll: rollSchema.nullable(),
  /** Where it was rolled, and the card that it brought, for when its die is corrected. */
  hex: hexSchema.optional(),
  encounterId: idSchema.optional(),
});

const stopSchema = z.strictObject({
  reason: z.enum([
    'encounter',
    'place',
    'arrival',
    'larder',
    'purse',
    'blocked',
    'found',
    'spent',
    'reminder',
    'harm',
    'light',
    'rest',
    'dawn',
  ]),
  text: z.string(),
  /** Those who fell or died, whom `text` does not name. */
  fallenIds: z.array(idSchema).optional(),
});
export type Stop = z.infer<typeof stopSchema>;

/** The date and the sky, which every party shares. */
export const todaySchema = z.strictObject({
  day: z.number().int().positive(),
  /** The watch being played, from 0. */
  watch: wholeNumber(0, WATCHES_A_DAY - 1),
  weatherId: weatherIdSchema,
  /** Null when the referee chose the weather. */
  weatherRoll: rollSchema.nullable(),
});
export type Today = z.infer<typeof todaySchema>;

/** What one party has done since dawn. */
const partyDaySchema = z.strictObject({
  startHex: hexSchema,
  miles: z.number().nonnegative(),
  /** Of the ten hours from dawn. Foraging and bed rest go by these, whatever the order has since become. */
  minutesSpent: z.partialRecord(activitySchema, z.number().nonnegative()),
  /** One for each watch whose middle has passed. */
  checks: z.array(watchCheckSchema),
  yesterdaysChecks: z.array(watchCheckSchema),
  /** The day's one roll against getting lost, with the lines that sum to its chance. */
  navigation: z.strictObject({ roll: rollSchema, parts: z.array(modifierSchema) }).nullable(),
  /** That roll has been made, or the referee has ruled in its place. */
  hasNavigated: z.boolean(),
  hasFought: z.boolean(),
  /** The fight that was last begun or played, and when. */
  inHand: z.strictObject({ fightId: idSchema, minute: minuteSchema }).optional(),
  /** It has marched or explored, and so not rested. */
  hasLaboured: z.boolean(),
  wasForced: z.boolean(),
  /** Why the party last stopped, until it goes on. */
  stop: stopSchema.nullable(),
  /** When Time passes would have ended, had it not been stopped this morning. */
  stayEndsAt: minuteSchema.optional(),
});
export type PartyDay = z.infer<typeof partyDaySchema>;

export function freshDay(startHex: Hex): PartyDay {
  return {
    startHex,
    miles: 0,
    minutesSpent: {},
    checks: [],
    yesterdaysChecks: [],
    navigation: null,
    hasNavigated: false,
    hasFought: false,
    hasLaboured: false,
    wasForced: false,
    stop: null,
  };
}

export const MOST_SUPPLY = 99_999;
const supply = wholeNumber(0, MOST_SUPPLY);

export const partySchema = z.strictObject({
  id: idSchema,
  /** While there are several. */
  name: nameSchema.optional(),
  /** Every character is in exactly one party, the dead and the retired too. */
  memberIds: z.array(idSchema),
  company: companySchema,
  /** The worth of treasure that was spent in a safe place before it was shared out, and has yet to earn experience. */
  goldBroughtHome: goldSchema.optional(),
  /** Those who waited in a town while the treasure in hand was won, until it is shared out or they all set out again. */
  stayedHomeIds: z.array(idSchema).optional(),
  today: partyDaySchema,
  mapId: idSchema,
  position: positionSchema,
  journey: journeySchema.nullable(),
  /** The journey that was broken off where the party stands, which says how far it had come. */
  halted: journeySchema.optional(),
  lost: lostSchema.nullable(),
  /** While it is in a site. */
  delve: delveSchema.optional(),
  /** Those that burn, and the part-used, which are kept from one site to the next. */
  lights: z.array(lightSchema).max(MOST_LIGHTS).optional(),
  /** The hexes last walked on this map while the party knew where it was, oldest first. */
  trail: z.array(hexSchema),
  /** How much of the way that it believes it has come was walked on earlier game nights. */
  stepsRecapped: z.int().nonnegative().optional(),
  /** The ways of the groups that have rejoined it on this game night. */
  joinedWays: z.array(nightsWaySchema).optional(),
  /** The places that it found by being put in its first hex, which are a secret again if that was a mistake. */
  foundAtStart: z.array(idSchema).optional(),
  /** It stands until it is changed. */
  order: orderSchema,
  /** Toward exploring the hex that the party stands in. */
  pointsExplored: z.number().nonnegative(),
  /** Those points went toward the whole region hex. */
  isExploringRegion: z.literal(true).optional(),
  /** One feeds one person for a day. */
  rations: supply,
  /** A day's for one person or animal. It is used only on barren ground. */
  water: supply,
  /** A day's for one animal. It is used only on barren ground. */
  fodder: supply,
  /** Dice of damage from hunger or thirst, until the referee applies or waives them. */
  starvation: z.array(z.strictObject({ dice: diceSchema, characterIds: z.array(idSchema) })),
  /** Days in a row: of forced march, on the road without a rest, and in bed. */
  streaks: z.strictObject({ forced: supply, travelled: supply, inBed: supply }),
  /** No more forced marching until the party has recovered. */
  isSpent: z.boolean(),
  aids: z.array(navigationAidSchema),
  checksEncounters: z.boolean(),
  /** When checks that are off come back on by themselves. */
  checksResume: z.enum(['dawn', 'arrival']).nullable(),
  checksNavigation: z.boolean(),
  /** It keeps to its rations in a town, and pays for no inn. */
  campsOut: z.boolean().optional(),
});
export type Party = z.infer<typeof partySchema>;

export function checkOnTheRoad({ delve }: Party): void {
  if (delve) refuse('The party is inside a site. Leave it first.');
}

export function newParty(id: string, mapId: string, hex: Hex): Party {
  return {
    id,
    memberIds: [],
    company: { stowed: null, wagons: [], boats: [] },
    today: freshDay(hex),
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
    starvation: [],
    streaks: { forced: 0, travelled: 0, inBed: 0 },
    isSpent: false,
    aids: [],
    checksEncounters: true,
    checksResume: null,
    checksNavigation: true,
  };
}
