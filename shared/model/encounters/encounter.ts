import { z } from 'zod';
import { diceSchema, idSchema, minuteSchema, wholeNumber } from '../../base/fields';
import { hexSchema } from '../../base/hex/axial';
import { scaleSchema } from '../../base/hex/region';
import { spotSchema } from '../sites/delve';

const lineSchema = z.strictObject({
  dice: z.string(),
  /** What the dice came to. Null when a result was picked from a list. */
  total: z.number().nullable(),
  source: z.enum(['app', 'typed', 'picked']),
  text: z.string(),
  /** What the result means to the rules: a creature's id, `surprised`, or a table row's tag. */
  tag: idSchema.nullable(),
  /** On their lines: the number met, and the distance in its unit. */
  amount: z.int().nonnegative().optional(),
  /** On the event's line: the tables of the lines that follow from it. */
  whoTableId: idSchema.optional(),
  promptTableIds: z.array(idSchema).optional(),
  /** On the creature's line: the dice for how many, who else is with them, and the band that they are. */
  numberDice: diceSchema.optional(),
  companions: z.array(z.strictObject({ creatureId: idSchema, count: z.int().positive() })).optional(),
  bandId: idSchema.optional(),
  /** On the creature's line: its row has nobody in it, as "Thick fog" has not. */
  isEvent: z.literal(true).optional(),
});
export type EncounterLine = z.infer<typeof lineSchema>;

export const PROMPT_LINES = ['prompt1', 'prompt2', 'prompt3', 'prompt4'] as const;

export const lineNameSchema = z.enum([
  'event',
  'creature',
  'number',
  ...PROMPT_LINES,
  'partySurprise',
  'foeSurprise',
  'distance',
  'cover',
  'elevation',
  'visibility',
  'reaction',
  'motivation',
]);
export type LineName = z.infer<typeof lineNameSchema>;

/** The card's own table, the 2e dice by terrain, the Cyclopedia's by light, or B/X's by surprise alone. */
export const distanceMethodSchema = z.enum(['table', 'terrain', 'light', 'surprise']);

export const encounterOutcomeSchema = z.enum(['talked', 'avoided', 'fought', 'chased', 'noted', 'dismissed']);
export type EncounterOutcome = z.infer<typeof encounterOutcomeSchema>;

/** How things stood in a site as the card was drawn. */
const insideSchema = spotSchema.extend({
  /** They are those who live in the room, and not wanderers. */
  isAtHome: z.literal(true).optional(),
  /** Why the party cannot surprise them. */
  givenAwayBy: z.enum(['light', 'door']).optional(),
  sightFeet: wholeNumber(1, 999),
});

/** Each line has its own dice and result, so that changing one leaves the others alone. */
export const encounterSchema = z.strictObject({
  id: idSchema,
  partyId: idSchema,
  minute: minuteSchema,
  hex: hexSchema,
  /** "Forest, hex 0412" */
  where: z.string(),
  inside: insideSchema.optional(),
  /** Null for a card that went straight to its creatures. */
  generalTableId: idSchema.nullable(),
  /** The creatures of this place and hour. */
  tableId: idSchema.nullable(),
  /** A line is rolled when the event first calls for it, and kept in case the event is changed back. */
  lines: z
    .partialRecord(lineNameSchema, lineSchema)
    .refine(
      ({ number, distance }) => [number, distance].every((line) => !line || line.text === String(line.amount ?? 0)),
      'The number met and the distance have to be whole numbers.',
    ),
  /** The band and the lair that were made from this card, while it has creatures for them. `scale` numbers their name. */
  kept: z
    .strictObject({
      asLair: z.boolean(),
      scale: scaleSchema,
      bandId: idSchema.nullable(),
      placeId: idSchema.nullable(),
    })
    .optional(),
  /** Who it is, by name. One who `isNew` was kept from this card, and follows it while it is on the table. */
  person: z.strictObject({ id: idSchema, isNew: z.boolean() }).optional(),
  /** The party is talking to them, and so nobody is surprised any more. */
  isTalking: z.literal(true).optional(),
});
export type Encounter = z.infer<typeof encounterSchema>;

/** The party's card on the table. Its travel waits for it, so there is never more than one. A settled card is not kept. */
export function openEncounter({
  encounters,
  party,
}: {
  encounters: Record<string, Encounter>;
  party: { id: string };
}): Encounter | null {
  return Object.values(encounters).find(({ partyId }) => partyId === party.id) ?? null;
}
