import { z } from 'zod';
import { idSchema, minuteSchema, nameSchema, notesSchema } from '../../base/fields';
import { hexSchema } from '../../base/hex/axial';
import { chaseSchema } from '../chase/chase';
import { stampSchema } from '../map/stamp';
import { burdenSchema } from '../party/inventory';
import { dwellersSchema } from '../sites/site';
import { bandSchema } from '../story/story';
import { fightSchema } from './fight';
import { fightLogSchema } from './fight-log';

const spoilsSchema = z.strictObject({
  experience: z.number(),
  shares: z.array(z.strictObject({ name: z.string(), experience: z.number() })),
  loot: notesSchema,
});

/** A fight as the campaign keeps it: the state that the rules work on, and its history. */
export const fightRecordSchema = z.strictObject({
  id: idSchema,
  /** Null while it is only prepared, for whichever party comes to it. */
  partyId: idSchema.nullable(),
  name: nameSchema,
  beganAt: minuteSchema,
  /** "Forest, hex 0412" */
  where: z.string(),
  /** The number in `where`, which a report for lost players leaves out of the name too. */
  hexLabel: z.string().optional(),
  /** Only when it is not the party's own. */
  hex: hexSchema.optional(),
  /** Where it last ended. Its journal entry says so too, but may be deleted. */
  at: stampSchema.optional(),
  /** The ground, as the encounter card told it. */
  area: z.array(z.string()),
  /** Made ahead of time: the party is not in it yet. */
  isPrepared: z.boolean(),
  state: fightSchema,
  /** While this is set, the same combatants are running and not fighting. */
  chase: chaseSchema.nullable(),
  /** Rounds already taken off the travel clock, since a fight can end and be taken up again. */
  roundsClocked: z.number().int().nonnegative(),
  /** The campaign's clock after its last command. Time that has passed since comes off its conditions. */
  playedAt: minuteSchema.optional(),
  spoils: spoilsSchema.nullable(),
  /** Rolled or written down after the fight, for the spoils. */
  treasure: notesSchema.optional(),
  /** What runners threw down in a chase, until it is picked up. */
  dropped: z.array(z.strictObject({ characterId: idSchema, name: nameSchema, goods: burdenSchema })).optional(),
  /** The bands that are in it, with how many of each stayed away, and the hit points known of those. */
  bands: z
    .array(
      z.strictObject({
        bandId: idSchema,
        absent: z.int().nonnegative(),
        absentMembers: bandSchema.shape.members.optional(),
        /** What this fight has added to the band's grudge, which a later ending replaces. */
        grudge: z.string().optional(),
      }),
    )
    .optional(),
  /** Someone among the foes who has a record. */
  personId: idSchema.optional(),
  /** The room whose dwellers it is with. Each kind is as it would be without those who are in the fight. */
  home: z.strictObject({ siteId: idSchema, roomId: idSchema, others: z.array(dwellersSchema) }).optional(),
  log: fightLogSchema,
});
export type FightRecord = z.infer<typeof fightRecordSchema>;
