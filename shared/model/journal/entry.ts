import { z } from 'zod';
import { idSchema, minuteSchema, notesSchema } from '../../base/fields';
import { fateSchema } from '../combat/fight';
import { encounterOutcomeSchema } from '../encounters/encounter';
import { stampSchema } from '../map/stamp';
import { nightFactsSchema, recapEditsSchema } from './recap';

const common = {
  /** One more than that of the entry before it, when it was written. */
  id: z.int().nonnegative(),
  minute: minuteSchema,
  at: stampSchema.optional(),
  /** The id of the `delve` entry that this is a detail of. */
  delveId: z.int().nonnegative().optional(),
  /** Whose it is, if the party was split when it was written. */
  groupName: z.string().optional(),
};

const tallySchema = z.strictObject({
  turns: z.number(),
  rooms: z.number(),
  fights: z.number(),
  slain: z.array(z.strictObject({ name: z.string(), count: z.number() })),
  /** Of the party. */
  dead: z.array(z.string()),
  loot: z.array(notesSchema),
});
export type DelveTally = z.infer<typeof tallySchema>;

const tradedSchema = z.array(z.strictObject({ name: z.string(), count: z.number() }));

/** Each entry holds the names that it needs, so that it still reads after the things it names are gone. */
export const journalEntrySchema = z.discriminatedUnion('type', [
  z.strictObject({
    ...common,
    type: z.literal('day'),
    from: z.string(),
    to: z.string(),
    miles: z.number(),
    /** What else the day went on. Without it or any miles, the party rested. */
    spent: z.strictObject({ activity: z.enum(['explore', 'forage', 'stay']), minutes: z.number() }).optional(),
    /** "9 of 24 miles into 0403" */
    progress: z.string().nullable(),
    weather: z.string(),
    rationsEaten: z.number(),
    rationsLeft: z.number(),
    hungry: z.number(),
    /** Only for a night at an inn. */
    upkeepGold: z.number().optional(),
    wagesGold: z.number().optional(),
    /** Sentences about foraging, thirst, healing and fatigue. */
    remarks: z.array(z.string()),
  }),
  /** Quiet days in a safe place, in place of an entry for each. Its minute is the end of the first. */
  z.strictObject({
    ...common,
    type: z.literal('stay'),
    /** The party. */
    stayerId: idSchema,
    where: z.string(),
    days: z.int().positive(),
    upkeepGold: z.number(),
    wagesGold: z.number(),
    healed: z.array(z.strictObject({ name: z.string(), hitPoints: z.number() })),
    /** How a party that took no rooms was fed. */
    camp: z
      .strictObject({
        rationsEaten: z.number(),
        rationsLeft: z.number(),
        mealsBought: z.number(),
        mealsMissed: z.number(),
      })
      .optional(),
  }),
  /** A run of buying and selling at one market. */
  z.strictObject({
    ...common,
    type: z.literal('trade'),
    /** The party. */
    traderId: idSchema,
    where: z.string(),
    bought: tradedSchema,
    sold: tradedSchema,
    paidGold: z.number(),
    /** What the referee let the party off. */
    unpaidGold: z.number(),
    earnedGold: z.number(),
  }),
  z.strictObject({ ...common, type: z.literal('arrival'), where: z.string(), isDestination: z.boolean() }),
  z.strictObject({
    ...common,
    type: z.literal('encounter'),
    where: z.string(),
    who: z.string(),
    details: z.array(z.string()).optional(),
    /** The person or faction that they were. */
    personId: idSchema.optional(),
    /** Empty when nobody was met. */
    reaction: z.string(),
    outcome: encounterOutcomeSchema,
  }),
  z.strictObject({
    ...common,
    type: z.literal('fight'),
    fightId: idSchema,
    name: z.string(),
    outcome: z.string(),
    rounds: z.number(),
    fallen: z.array(z.string()),
    /** Those of the fallen who died. */
    dead: z.array(z.string()).optional(),
    /** Those of the party who were left as stone, or charmed. */
    petrified: z.array(z.string()).optional(),
    charmed: z.array(z.string()).optional(),
    /** The remembered bands that were in it. */
    bands: z.array(z.string()).optional(),
    /** How many of each kind met each fate. */
    foes: z.array(z.strictObject({ name: z.string(), fates: z.partialRecord(fateSchema, z.number()) })).optional(),
  }),
  z.strictObject({
    ...common,
    type: z.literal('spoils'),
    shares: z.array(z.strictObject({ name: z.string(), experience: z.number() })),
    loot: notesSchema,
  }),
  /** The sharing out at the end of an expedition. */
  z.strictObject({
    ...common,
    type: z.literal('homecoming'),
    where: z.string(),
    /** The worth of all that was brought home, magic aside. */
    treasureGold: z.number(),
    sold: z.array(z.strictObject({ name: z.string(), count: z.number(), gold: z.number() })),
    wagesGold: z.number(),
    shares: z.array(z.strictObject({ name: z.string(), gold: z.number(), experience: z.number() })),
    levels: z.array(
      z.strictObject({ name: z.string(), className: z.string(), level: z.number(), hitPoints: z.number() }),
    ),
    /** The retainers who checked. One who rolled over their loyalty left. */
    loyalty: z.array(z.strictObject({ name: z.string(), loyalty: z.number(), rolled: z.number() })),
  }),
  /** A stay in a site. It has no `tally` until the party has come out. */
  z.strictObject({
    ...common,
    type: z.literal('delve'),
    siteId: idSchema,
    name: z.string(),
    tally: tallySchema.optional(),
  }),
  z.strictObject({ ...common, type: z.literal('room'), roomId: idSchema, number: z.string(), name: z.string() }),
  /** Something else on the road: getting lost, exploring, a reminder, time spent. */
  z.strictObject({
    ...common,
    type: z.literal('event'),
    text: z.string(),
    /** What the players' recap may take from it, since its text may hold secrets. */
    dead: z.array(z.string()).optional(),
    reached: z.strictObject({ name: z.string(), className: z.string(), level: z.number() }).optional(),
  }),
  /** The end of a game night, on a real date. */
  nightFactsSchema.extend({ ...common, type: z.literal('night'), date: z.iso.date(), edits: recapEditsSchema }),
  z.strictObject({ ...common, type: z.literal('note'), text: notesSchema }),
  z.strictObject({ ...common, type: z.literal('ruling'), text: z.string() }),
]);
export type JournalEntry = z.infer<typeof journalEntrySchema>;
export type HomecomingEntry = Extract<JournalEntry, { type: 'homecoming' }>;
export type NightEntry = Extract<JournalEntry, { type: 'night' }>;
export type StayEntry = Extract<JournalEntry, { type: 'stay' }>;
export type TradeEntry = Extract<JournalEntry, { type: 'trade' }>;
export type DayEntry = Extract<JournalEntry, { type: 'day' }>;
