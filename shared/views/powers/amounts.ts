/** Dice, ranges and durations in words: as they are at a level, or with none as they grow. */

import { counted } from '../../base/text/wording';
import { atLevel, type Duration, type Scaled } from '../../model/powers/scaled';
import { lengthIn, type Unit } from '../../rules/combat/speech';

/** "5d6 fire damage", or "1d6 fire damage a level, at most 10d6". */
export function amountText(scaled: Scaled, level: number | undefined, singular = '', plural = singular): string {
  const of = (amount: string): string => `${amount} ${amount === '1' ? singular : plural}`.trim();
  if (typeof scaled === 'string' || level !== undefined) return of(atLevel(scaled, level ?? 1).replace(/\bd/g, '1d'));
  const { base, each, everyLevels, aboveLevel, most } = scaled;
  const step = each.replace(/^d/, '1d');
  const pace = `${everyLevels ? `every ${everyLevels} levels` : 'a level'}${aboveLevel ? ` above ${aboveLevel}` : ''}`;
  const limit = most ? `, at most ${amountText(scaled, most * (everyLevels ?? 1) + (aboveLevel ?? 0))}` : '';
  return `${base ? `${of(amountText(base, 1))} plus ${step}` : of(step)} ${pace}${limit}`;
}

/** Each plain figure of an amount, converted. Null for one with dice, which has no exact form in another unit. */
export function convertedAmount(scaled: Scaled, convert: (figure: number) => number): Scaled | null {
  const parts = typeof scaled === 'string' ? [scaled] : [scaled.base ?? '0', scaled.each];
  if (!parts.every((part) => /^\d+$/.test(part))) return null;
  const of = (part: string): string => String(convert(Number(part)));
  if (typeof scaled === 'string') return of(scaled);
  return { ...scaled, ...(scaled.base && { base: of(scaled.base) }), each: of(scaled.each) };
}

/** "80 yards" or "240'". One that is rolled stays in yards. */
export function rangeText(unit: Unit, yards: Scaled, level: number | undefined): string {
  const amount = level === undefined ? yards : atLevel(yards, level);
  const feet = unit === 'feet' && convertedAmount(amount, (each) => lengthIn(unit, each));
  return feet ? amountText(feet, level, "'").replace(" '", "'") : amountText(yards, level, 'yard', 'yards');
}

export function durationText({ amount, unit }: Duration, level?: number): string {
  return amountText(amount, level, unit.slice(0, -1), unit);
}

export function timesADay(uses: number): string {
  return `${['once', 'twice'][uses - 1] ?? counted(uses, 'time')} a day`;
}
