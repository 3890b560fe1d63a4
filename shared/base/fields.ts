import { z } from 'zod';
import { diceProblem } from './dice/parse-dice';

/** Ids are keys of plain objects, so none may be the name of something that every object has. */
export const idSchema = z
  .string()
  .regex(/^[a-z][a-z0-9-]{0,79}$/, 'An id is lower-case letters, digits and hyphens.')
  .refine((id) => id !== 'constructor', 'That id is reserved.');

export const nameSchema = z.string().min(1, 'Give it a name.').max(200, 'A name has at most 200 characters.');

export const notesSchema = z.string().max(100_000, 'Notes have at most 100,000 characters.');

export const colourSchema = z.string().regex(/^#[0-9a-f]{6}$/i, 'A colour is written like #a8c686.');

export const diceSchema = z.string().superRefine((text, context) => {
  const problem = diceProblem(text);
  if (problem) context.addIssue({ code: 'custom', message: problem });
});

export function wholeNumber(min: number, max: number): z.ZodNumber {
  const error = `Use a whole number from ${min} to ${max}.`;
  return z.number({ error }).int({ error }).min(min, { error }).max(max, { error });
}

export function amount(min: number, max: number): z.ZodNumber {
  const error = `Use a number from ${min} to ${max}.`;
  return z.number({ error }).min(min, { error }).max(max, { error });
}

/** Minutes since the midnight that began day 1. Arrivals fall between whole minutes, so it may be a fraction. */
export const minuteSchema = amount(0, 1e10);

const [OVERRIDDEN_FIGURE, OVERRIDDEN_EXPERIENCE] = [wholeNumber(-99, 999), wholeNumber(0, 1_000_000)];

const figuresSchema = z.record(idSchema, z.number()).superRefine((figures, context) => {
  for (const [id, value] of Object.entries(figures)) {
    const [issue] =
      (id === 'experience' ? OVERRIDDEN_EXPERIENCE : OVERRIDDEN_FIGURE).safeParse(value).error?.issues ?? [];
    if (issue) context.addIssue({ code: 'custom', message: issue.message, path: [id] });
  }
});

/** Numbers that the referee has set in place of derived ones, by rule set and then by figure. */
export const overridesSchema = z.record(idSchema, figuresSchema);
export type Overrides = z.infer<typeof overridesSchema>;

/** With one figure set, or for null derived again. */
export function withOverride(
  overrides: Overrides,
  ruleSetId: string,
  figureId: string,
  value: number | null,
): Overrides {
  const { [figureId]: _replaced, ...others } = overrides[ruleSetId] ?? {};
  return { ...overrides, [ruleSetId]: value === null ? others : { ...others, [figureId]: value } };
}

export function idsOf<Id extends string>(names: Record<Id, unknown>): Id[] {
  return Object.keys(names) as Id[];
}
