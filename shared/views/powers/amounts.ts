/** Dice, ranges and durations in words: as they are at a level, or with none as they grow. */
import { counted } from '../../base/text/wording';
import { atLevel, type Duration, type Scaled } from '../../model/powers/scaled';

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

export function durationText({ amount, unit }: Duration, level?: number): string {
  return amountText(amount, level, unit.slice(0, -1), unit);
}

export function timesADay(uses: number): string {
  return `${['once', 'twice'][uses - 1] ?? counted(uses, 'time')} a day`;
}
