import { type Modifier, nonZero, sumOf } from '../base/dice/roll';
import type { DamageType } from '../model/powers/vocabulary';

/** A derived number with its working. */
export interface Figure {
  /** The key under which it is overridden. */
  id: string;
  label: string;
  /** The sum of `parts`. */
  value: number;
  parts: Modifier[];
  isOverridden: boolean;
  /** Written after the value, as the C of AC 4C. */
  suffix?: string;
  /** In place of `value` against a blow of each type. */
  byType?: Record<DamageType, number>;
}

export function figureOf(id: string, label: string, parts: Modifier[]): Figure {
  return { id, label, value: sumOf(parts), parts, isOverridden: false };
}

/** The override is one more line of the working, so that the list still sums to the value. */
export function overridden(figure: Figure, value: number | null | undefined): Figure {
  if (value === null || value === undefined) return figure;
  const parts = [...figure.parts, ...nonZero('Set by the referee', value - figure.value)];
  const { byType: _replaced, ...whole } = figure;
  return { ...whole, value, parts, isOverridden: true };
}
