/** What is simply true of a creature, always or for as long as a condition lasts. */
import { z } from 'zod';
import { idsOf, nameSchema, wholeNumber } from '../../base/fields';
import { CONDITIONS } from './condition-kinds';
import { amountDiceSchema, durationSchema } from './scaled';
import { ABILITY_NAMES, circumstanceSchema, harmFactSchema, sizeSchema, tagSchema, threatSchema } from './vocabulary';

export const conditionIdSchema = z.enum(idsOf(CONDITIONS));
const facts = z.array(harmFactSchema).min(1, 'Choose at least one kind of harm.');
const when = circumstanceSchema.optional();

export const traitSchema = z.discriminatedUnion('kind', [
  /** A weapon gate, an immunity to a type of harm, or a weakness. */
  z.strictObject({
    kind: z.literal('defence'),
    /** Harm with any of these facts. Without it, all harm that an attacker or a power deals. */
    against: facts.optional(),
    /** Harm with any of these gets past. */
    unless: facts.optional(),
    /** The plus that a weapon needs to count as magic here. */
    plus: wholeNumber(1, 5).optional(),
    takes: z.enum(['none', 'one', 'half', 'double', 'less-a-die', 'more-a-die', 'always-saves']),
  }),
  z.strictObject({
    kind: z.literal('immunity'),
    conditions: z.array(conditionIdSchema).optional(),
    /** A power whose save is against one of these does nothing. */
    threats: z.array(threatSchema).optional(),
  }),
  z.strictObject({
    kind: z.literal('modifier'),
    /** `attacks-on` is to the rolls of those who attack it. More is always a better roll, or an earlier turn. */
    to: z.enum(['attacks', 'attacks-on', 'damage', 'saves', 'morale', 'initiative']),
    value: wholeNumber(-20, 20),
    when,
    /** Only against such a foe, such a threat or such harm. */
    foes: z.array(tagSchema).optional(),
    threats: z.array(threatSchema).optional(),
    harm: facts.optional(),
    /** Only with the strike or power of this name, or against a foe of this size or less, as in trampling. */
    strike: nameSchema.optional(),
    mostSize: sizeSchema.optional(),
    /** Only on a save against what would give one of these. */
    conditions: z.array(conditionIdSchema).optional(),
  }),
  z.strictObject({
    kind: z.literal('regeneration'),
    hitPoints: wholeNumber(1, 99),
    /** Such wounds do not mend, and one of them finishes it when it is down. */
    except: facts.optional(),
    /** It mends even when felled, and gets up once it is above 0, or after this long if that is given. */
    rises: z.literal(true).optional(),
    risesAfter: durationSchema.optional(),
    /** Rounds from its first wound until it begins. */
    delayRounds: wholeNumber(1, 99).optional(),
    when,
  }),
  z.strictObject({ kind: z.literal('magic-resistance'), percent: wholeNumber(1, 100) }),
  /** Its descending armour class is at least this good. */
  z.strictObject({
    kind: z.literal('armour'),
    armourClass: wholeNumber(-10, 9),
    againstMissiles: wholeNumber(-10, 9).optional(),
  }),
  z.strictObject({ kind: z.literal('ability'), ability: z.enum(ABILITY_NAMES), value: wholeNumber(-25, 25) }),
  /** Its blows deal double, or add dice, or count as made of something. */
  z.strictObject({
    kind: z.literal('blows'),
    /** Only the strike of this name. */
    strike: nameSchema.optional(),
    isDoubled: z.literal(true).optional(),
    extraDice: amountDiceSchema.optional(),
    countAs: harmFactSchema.optional(),
    foes: z.array(tagSchema).optional(),
    when,
  }),
  z.strictObject({ kind: z.literal('initiative'), goes: z.enum(['first', 'last']) }),
  z.strictObject({ kind: z.literal('fearless'), when }),
  z.strictObject({ kind: z.literal('unseen') }),
  z.strictObject({ kind: z.literal('finds-the-unseen') }),
  /** A creature's missiles run out after so many. */
  z.strictObject({ kind: z.literal('volleys'), volleys: wholeNumber(1, 99) }),
  /** Such foes cannot strike it in melee until it strikes at them. */
  z.strictObject({ kind: z.literal('ward'), foes: z.array(tagSchema).min(1) }),
  z.strictObject({
    kind: z.literal('movement'),
    movement: wholeNumber(0, 99).optional(),
    isHalved: z.literal(true).optional(),
    isDoubled: z.literal(true).optional(),
  }),
  /** No cure works, and rest heals at this share of its rate. */
  z.strictObject({ kind: z.literal('slow-healing'), percent: wholeNumber(0, 100) }),
]);
export type Trait = z.infer<typeof traitSchema>;
export type TraitOf<Kind extends Trait['kind']> = Extract<Trait, { kind: Kind }>;
