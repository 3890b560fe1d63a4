import { z } from 'zod';
import { diceSchema, idSchema, nameSchema, notesSchema, overridesSchema, wholeNumber } from '../../base/fields';
import { powersSchema } from '../powers/power';
import { damageTypeSchema, type HitDice, hitDiceSchema, sizeSchema, tagSchema } from '../powers/vocabulary';
import { savesAsSchema } from './saves-as';
import { surpriseSchema } from './surprise';

export const FREQUENCIES = ['common', 'uncommon', 'rare', 'very-rare'] as const;
export type Frequency = (typeof FREQUENCIES)[number];

export const MOST_TREASURE_LETTERS = 1000;

const yards = wholeNumber(1, 2000);

/** What a creature does with one action: all of its strikes land together. */
const routineSchema = z.strictObject({
  name: nameSchema,
  strikes: z
    .array(
      z.strictObject({
        name: nameSchema,
        count: wholeNumber(1, 20),
        damage: diceSchema,
        type: damageTypeSchema.nullable(),
      }),
    )
    .min(1),
  /** Short, medium and long range; null for melee. */
  rangeYards: z.tuple([yards, yards, yards]).nullable(),
});
export type Routine = z.infer<typeof routineSchema>;
export type Strike = Routine['strikes'][number];

export const creatureSchema = z.strictObject({
  id: idSchema,
  /** As written in mid-sentence: "goblin", "Barrow King". */
  name: nameSchema,
  plural: nameSchema,
  description: notesSchema,
  armourClass: wholeNumber(-20, 12),
  /** What unarmoured means in the book that the armour class came from. */
  armourBase: z.union([z.literal(9), z.literal(10)]),
  /** From A, like plate, to G, bare skin. */
  armourType: z.enum(['A', 'B', 'C', 'D', 'E', 'F', 'G']),
  hitDice: hitDiceSchema,
  /** As printed. Unless they are fixed, a fight rolls its hit dice all the same. */
  hitPoints: z.strictObject({ points: wholeNumber(1, 9999), isFixed: z.boolean() }).optional(),
  /** Without it, the rule set goes by its hit dice. */
  savesAs: savesAsSchema.optional(),
  movement: z.strictObject({
    walk: wholeNumber(0, 99),
    fly: wholeNumber(1, 99).optional(),
    swim: wholeNumber(1, 99).optional(),
  }),
  /** Alternatives, the usual one first. */
  routines: z.array(routineSchema),
  tags: z.array(tagSchema).optional(),
  powers: powersSchema.optional(),
  /** Lore, and whatever else needs the referee's judgement. */
  special: notesSchema,
  /** Printed after its Hit Dice, one for each special ability. */
  asterisks: wholeNumber(1, 20).optional(),
  /** Its book, a basic game's, printed no experience, so its figure was filled in on AD&D's scale. */
  hasUsualExperience: z.boolean().optional(),
  /** The doubts about its powers that the referee has said do not matter. */
  settled: z.array(idSchema).optional(),
  surprise: surpriseSchema.optional(),
  size: sizeSchema,
  intelligence: z.enum(['mindless', 'animal', 'low', 'average', 'high']),
  /** Holds on this or less on 2d10. */
  morale: wholeNumber(2, 20),
  experience: wholeNumber(0, 1_000_000),
  numberAppearing: diceSchema,
  /** Its treasure types by name, as a book prints them: "R (C)". */
  treasure: z.string().max(MOST_TREASURE_LETTERS, 'Write its treasure in at most 1,000 characters.').optional(),
  frequency: z.enum(FREQUENCIES),
  activity: z.enum(['day', 'night', 'any']),
  terrainIds: z.array(idSchema),
  overrides: overridesSchema,
  /** The stat block that it was imported from. */
  sourceText: notesSchema.optional(),
  /** A built-in whose name now means the referee's own creature. */
  isDisplaced: z.literal(true).optional(),
});
export type Creature = z.infer<typeof creatureSchema>;

/** With the names that tell it from every other, for lists and typed rows. In play, a goblin is only a goblin. */
export function asListed<Named extends Pick<Creature, 'name' | 'plural' | 'isDisplaced'>>(creature: Named): Named {
  const { name, plural, isDisplaced } = creature;
  return isDisplaced ? { ...creature, name: `${name} (built-in)`, plural: `${plural} (built-in)` } : creature;
}

export function hitDiceText({ count, bonus }: HitDice): string {
  const fractions: Record<number, string> = { 0.125: '⅛', 0.25: '¼', 0.5: '½', 0.75: '¾' };
  const dice = fractions[count] ?? (count < 1 && Number.isInteger(1 / count) ? `1/${1 / count}` : String(count));
  return bonus === 0 ? dice : `${dice}${bonus > 0 ? '+' : '−'}${Math.abs(bonus)}`;
}

/** Reads "3", "3+1", "1-1", "1/2" or "½". Null when it is none of those shapes. */
export function readHitDice(text: string): HitDice | null {
  // Normalising spells out "½" and its kin, with a fraction slash. The space keeps "1½" from becoming 11/2.
  const spelt = text
    .replace(/\s/g, '')
    .replace(/(?<=\d)(?=[¼-¾⅐-⅞])/, ' ')
    .normalize('NFKC');
  const tidy = spelt.replace('⁄', '/').replace(/[−–]/, '-');
  const match = /^(\d+(?:\.\d+)?)(?:\/(\d+))?([+-]\d+|\+)?$/.exec(tidy);
  if (!match) return null;
  const [, dice, divisor = '1', bonus = '0'] = match;
  const read = hitDiceSchema.safeParse({
    count: Number(dice) / Number(divisor),
    bonus: bonus === '+' ? 1 : Number(bonus),
  });
  return read.data ?? null;
}

export function hitPointDice({ count, bonus }: HitDice): string {
  const dice = count < 1 ? `d${Math.max(1, Math.round(count * 8))}` : `${Math.floor(count)}d8`;
  return bonus === 0 ? dice : `${dice}${bonus > 0 ? '+' : ''}${bonus}`;
}

/** The two scales agree from studded leather down, so only the unarmoured end needs moving. */
export function armourClassOnBase(creature: Pick<Creature, 'armourClass' | 'armourBase'>, base: 9 | 10): number {
  const fromUnarmoured = creature.armourClass - creature.armourBase;
  return fromUnarmoured >= 0 ? base + fromUnarmoured : creature.armourClass;
}

/** The quickest way that it has of getting about on land. */
export function creatureMovement({ movement }: Creature): number {
  return Math.max(movement.walk, movement.fly ?? 0) || (movement.swim ?? 0);
}

/** "1 goblin", "12 goblins" */
export function creatureCount(creature: Pick<Creature, 'name' | 'plural'>, count: number): string {
  return `${count} ${count === 1 ? creature.name : creature.plural}`;
}
