import { z } from 'zod';
import { mapPacked } from './map-packed';

export const modifierSchema = z.strictObject({ label: z.string(), value: z.number() });

/** One line of a calculation. A total is always the sum of a list that the screen can show. */
export type Modifier = z.infer<typeof modifierSchema>;

export function sumOf(modifiers: readonly Modifier[]): number {
  let sum = 0;
  for (const modifier of modifiers) sum += modifier.value;
  return sum;
}

/** A list holding this modifier, or an empty one when it changes nothing. */
export function nonZero(label: string, value: number): Modifier[] {
  return value === 0 ? [] : [{ label, value }];
}

/** Adds a line to a list that is being built, unless it changes nothing. */
export function addLine(modifiers: Modifier[], label: string, value: number): void {
  if (value !== 0) modifiers.push({ label, value });
}

/** One list after the other. Most are empty, and then nothing is copied: never change the result. */
export function joined(first: Modifier[], second: Modifier[]): Modifier[] {
  if (second.length === 0) return first;
  return first.length === 0 ? second : [...first, ...second];
}

/** Turns bonuses to a roll into changes to the number needed. */
export function negated(modifiers: readonly Modifier[]): Modifier[] {
  return mapPacked(modifiers, ({ label, value }) => ({ label, value: 0 - value }));
}

export const rollSchema = z.strictObject({
  dice: z.string(),
  total: z.number(),
  isTyped: z.boolean(),
  /** For a save whose result was given in place of its die. The total is then the nearest that fits. */
  verdict: z.enum(['made', 'failed']).optional(),
});

export type Roll = z.infer<typeof rollSchema>;
