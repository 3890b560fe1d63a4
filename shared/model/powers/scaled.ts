/** Dice, ranges and durations that grow with the level of whoever uses a power. */
import { z } from 'zod';
import { diceRange } from '../../base/dice/expression';
import { diceProblem, parseDice } from '../../base/dice/parse-dice';
import { diceSchema, wholeNumber } from '../../base/fields';

/** Even so many days fit on the campaign's clock. */
const GREATEST_AMOUNT = 99_999;

function checkAmount(dice: string, context: z.RefinementCtx): void {
  if (diceProblem(dice)) return;
  const { max } = diceRange(parseDice(dice));
  if (max < 1) context.addIssue({ code: 'custom', message: 'That never comes to 1 or more.' });
  if (max > GREATEST_AMOUNT)
    context.addIssue({
      code: 'custom',
      message: `That can come to more than ${GREATEST_AMOUNT.toLocaleString('en')}.`,
    });
}

/** Dice for how much, how many, how far or how long. */
export const amountDiceSchema = diceSchema.superRefine(checkAmount);

const STEP = /^(\d{0,2})(d\d{1,3})?$/;

/**
 * Plain dice, or `base` and so many of `each`: one for every `everyLevels` above `aboveLevel`, up to `most`.
 * A fireball's `{ each: 'd6', most: 10 }` is 5d6 at level 5.
 */
const growingSchema = z.strictObject({
  base: diceSchema.optional(),
  each: z.string().min(1).regex(STEP, 'What each level adds is a small number or one kind of die, such as 1d6.'),
  everyLevels: wholeNumber(2, 36).optional(),
  aboveLevel: wholeNumber(1, 36).optional(),
  most: wholeNumber(1, 99).optional(),
});
export type Scaled = string | z.infer<typeof growingSchema>;

/** A creature's powers work at the level of its Hit Dice, which go up to this. */
const HIGHEST_LEVEL = 100;

export const scaledSchema = z.union([
  amountDiceSchema,
  growingSchema
    .refine(({ each }) => !diceProblem(each), 'What each level adds has to be dice that can be rolled.')
    .refine(
      (scaled) => !diceProblem(atLevel(scaled, HIGHEST_LEVEL)),
      'At a high level that is too many dice. Add fewer, or give the most.',
    )
    .superRefine((scaled, context) => checkAmount(atLevel(scaled, HIGHEST_LEVEL), context)),
]);

/** As dice that can be rolled. */
export function atLevel(scaled: Scaled, level: number): string {
  if (typeof scaled === 'string') return scaled;
  const { base, each, everyLevels = 1, aboveLevel = 0, most = Infinity } = scaled;
  const steps = Math.min(most, Math.floor((level - aboveLevel) / everyLevels));
  const [, count, die = ''] = STEP.exec(each) ?? [];
  const added = steps * Number(count || 1);
  if (added <= 0) return base ?? '0';
  if (!die && /^\d*$/.test(base ?? '')) return String(Number(base ?? 0) + added);
  return base ? `${base}+${added}${die}` : `${added}${die}`;
}

/** A round is as long as the rule set says. */
export const SECONDS_IN = { turns: 600, hours: 3600, days: 86_400 } as const;

export const durationSchema = z.strictObject({
  amount: scaledSchema,
  unit: z.enum(['rounds', 'turns', 'hours', 'days']),
});
export type Duration = z.infer<typeof durationSchema>;

export function roundsIn(count: number, unit: Duration['unit'], roundSeconds: number): number {
  return unit === 'rounds' ? count : Math.ceil((count * SECONDS_IN[unit]) / roundSeconds);
}
