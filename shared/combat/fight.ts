import { z } from 'zod';
import { creatureSchema } from '../bestiary/creature';
import { idSchema, nameSchema } from '../campaign/fields';
import { characterSchema } from '../party/character';

export const PARTY_SIDE = 'party';
export const FOE_SIDE = 'foes';

/** A rule set, and the options that differ from its defaults. */
export const rulesChoiceSchema = z.strictObject({ ruleSetId: idSchema, options: z.record(idSchema, z.boolean()) });
export type RulesChoice = z.infer<typeof rulesChoiceSchema>;

const sheetSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('character'), character: characterSchema }),
  z.strictObject({ kind: z.literal('creature'), creature: creatureSchema }),
]);
/** The facts that a rule set derives numbers from. A sheet is replaced, never changed. */
export type Sheet = z.infer<typeof sheetSchema>;

const memberSchema = z.strictObject({
  /** "Goblin 7" keeps its number whatever happens to the others. */
  number: z.number().int(),
  hitPoints: z.number().int(),
  maxHitPoints: z.number().int().positive(),
  /** Lags behind `hitPoints` until the step settles, so that blows struck together can kill both sides. */
  state: z.enum(['up', 'dead']),
});
export type Member = z.infer<typeof memberSchema>;

export const choiceSchema = z.strictObject({
  actionId: idSchema,
  targetIds: z.array(idSchema),
  /** Which of a mob is struck; otherwise the most wounded. */
  memberNumber: z.number().int().optional(),
  /** Otherwise whatever is in hand. */
  attackId: idSchema.optional(),
  /** The referee allows it although the rules do not. */
  isOverruled: z.boolean().optional(),
});
/** What a combatant does with a turn. */
export type Choice = z.infer<typeof choiceSchema>;

const combatantSchema = z.strictObject({
  id: idSchema,
  name: z.string(),
  sideId: idSchema,
  sheet: sheetSchema,
  members: z.array(memberSchema).min(1),
  /** Everyone stands on one line. Foes at the same position are in a melee. */
  positionYards: z.number(),
  /** The attack in hand, which sets initiative and whether a shield can be used. */
  attackId: idSchema,
  /** Actions still to be spent on reloading, by attack. */
  reloading: z.record(idSchema, z.number().int()),
  declared: choiceSchema.nullable(),
});
/** One row of the tracker: a character, a lone monster or a mob. */
export type Combatant = z.infer<typeof combatantSchema>;

const sideSchema = z.strictObject({ id: idSchema, name: nameSchema, isSurprised: z.boolean() });
export type Side = z.infer<typeof sideSchema>;

const turnSchema = z.strictObject({ combatantId: idSchema, isExtraAttack: z.boolean() });
export type Turn = z.infer<typeof turnSchema>;

const turnStepSchema = z.strictObject({
  kind: z.enum(['declare', 'act']),
  label: z.string(),
  /** The initiative count, phase or segment; null when the step has none. */
  count: z.number().nullable(),
  /** Those still to go, in any order. */
  turns: z.array(turnSchema),
});
export type TurnStep = z.infer<typeof turnStepSchema>;

const stepSchema = z.discriminatedUnion('kind', [
  turnStepSchema,
  z.strictObject({ kind: z.enum(['round-start', 'order', 'settle', 'round-end']) }),
]);
export type Step = z.infer<typeof stepSchema>;

const outcomeSchema = z.strictObject({
  /** `called`: the referee stopped it. */
  reason: z.enum(['won', 'all-fell', 'called']),
  winnerSideId: idSchema.nullable(),
});
export type Outcome = z.infer<typeof outcomeSchema>;

/** The small, mutable state that rule functions work on. It knows nothing of the campaign. */
export const fightSchema = z.strictObject({
  rules: rulesChoiceSchema,
  sides: z.array(sideSchema),
  combatants: z.array(combatantSchema),
  /** 0 until the first round begins. */
  round: z.number().int().nonnegative(),
  /** What is left of this round. The first step is the one that waits. */
  steps: z.array(stepSchema),
  /** Turns that a schedule has put off to the next round. */
  carriedOver: z.array(turnStepSchema),
  outcome: outcomeSchema.nullable(),
});
export type Fight = z.infer<typeof fightSchema>;

/** Sheets are never changed, so the copy shares them, and with them their cached numbers. */
export function copyFight(fight: Fight): Fight {
  const copyTurns = (step: TurnStep): TurnStep => ({ ...step, turns: [...step.turns] });
  return {
    ...fight,
    sides: fight.sides.map((side) => ({ ...side })),
    combatants: fight.combatants.map((combatant) => ({
      ...combatant,
      members: combatant.members.map((member) => ({ ...member })),
      reloading: { ...combatant.reloading },
    })),
    steps: fight.steps.map((step) => ('turns' in step ? copyTurns(step) : step)),
    carriedOver: fight.carriedOver.map(copyTurns),
  };
}
