import { z } from 'zod';
import { idSchema, nameSchema, wholeNumber } from '../../base/fields';
import { terrainSchema } from '../map/terrain';
import { STAGES } from './track';

export const stageSchema = z.enum(STAGES);

export const ROLES = ['pursuers', 'quarry'] as const;
export const roleSchema = z.enum(ROLES);
export type Role = z.infer<typeof roleSchema>;

export const chaseOptionsSchema = z.strictObject({
  method: z.enum(['track', 'faster-wins', 'evasion']),
  checksStamina: z.boolean(),
  /** Rounds that are run before the first stamina check. */
  freshRounds: wholeNumber(0, 99),
  obstacleCost: z.enum(['penalty', 'out']),
  obstaclePenalty: wholeNumber(-20, -1),
});
export type ChaseOptions = z.infer<typeof chaseOptionsSchema>;

export const DEFAULT_CHASE_OPTIONS: ChaseOptions = {
  method: 'track',
  checksStamina: true,
  freshRounds: 3,
  obstacleCost: 'penalty',
  obstaclePenalty: -2,
};

/** Among the house rules are a chase's options as they were last set, for the next to begin with. */
export const CHASE_BOOK_ID = 'chase';

export const ownModifierSchema = z.strictObject({ label: nameSchema, value: wholeNumber(-99, 99) });

const teamSchema = z.strictObject({
  runnerIds: z.array(idSchema),
  /** Factors switched on or off, in place of what is proposed. */
  switches: z.record(idSchema, z.boolean()),
  /** The referee's own. */
  modifiers: z.array(ownModifierSchema),
  /** Failed obstacles, which cost the next roll unless that runner is left behind. */
  stumbles: z.array(z.strictObject({ runnerId: idSchema, obstacle: z.string(), value: z.number() })),
});
/** Those who run together and make one roll. */
export type Team = z.infer<typeof teamSchema>;

const pursuitSchema = z.strictObject({
  number: z.number().int().positive(),
  stage: stageSchema,
  pursuers: teamSchema,
  quarry: teamSchema,
  /** The quarry was caught in a way that leaves it no running on. */
  isCornered: z.boolean(),
  /** How the last round went. */
  news: z.string(),
});
/** One group after another. A chase has several once it has split. */
export type Pursuit = z.infer<typeof pursuitSchema>;

const landSchema = z.strictObject({
  terrainId: idSchema,
  name: z.string(),
  kind: z.enum([...terrainSchema.shape.checksAs.options, 'underground']),
});
export type Land = z.infer<typeof landSchema>;

export const chaseSchema = z.strictObject({
  quarrySideId: idSchema,
  options: chaseOptionsSchema,
  land: landSchema,
  pursuits: z.array(pursuitSchema).min(1),
  /** Stamina counts these, and not the rounds of a fight that came before. */
  roundsRun: z.number().int().nonnegative(),
  /** The `roundsRun` at which the pursuers' morale was last checked or waved away. */
  moraleSeenAt: z.int().nonnegative().optional(),
  /** The `roundsRun` at which food or coins were last thrown to the pursuers. */
  baitedAt: z.int().nonnegative().optional(),
  /** Those who have shot, reloaded or tried to overbear since the last roll. */
  actedIds: z.array(idSchema),
  /** Porters and animals, who have a row in the fight only while they run. */
  followerIds: z.array(idSchema),
});
export type Chase = z.infer<typeof chaseSchema>;
