/** Reads amounts back as amounts.ts writes them, so that a field holds the same words as the sentence. */
import { parseDice } from '../../base/dice/parse-dice';
import { refuse } from '../../base/refusal';
import { atLevel, type Duration, durationSchema, type Scaled } from '../../model/powers/scaled';
import { amountText } from './amounts';

const GROWING =
  /^(?:(?<base>.+?) ?(?:plus |\+ ?))?(?<each>[^\s+]+?) ?(?:(?:a|per|each|\/) ?level|every (?<every>\d+) levels)(?: above (?<above>\d+))?(?:,? (?:at most|up to) (?<most>.+))?$/;
const HIGHEST_LEVEL = 36;

function dice(text: string): string {
  parseDice(text);
  return text;
}

/** "2d6", "1d6 a level, at most 10d6" or "1 plus 1 every 2 levels above 1". */
export function readScaled(typed: string): Scaled {
  const text = typed.trim().toLowerCase().replace(/\s+/g, ' ');
  if (!text.includes('level')) return dice(text);
  const { base, each, every, above, most } = GROWING.exec(text)?.groups ?? {};
  if (!each) refuse('Write it like 1d6 a level, at most 10d6, or like 1 plus 1 every 2 levels above 1.');
  if (!/^\d{0,2}(d\d{1,3})?$/.test(dice(each)))
    refuse('What each level adds is a small number or one kind of die, such as 1d6.');
  const scaled = {
    ...(base && { base: dice(base) }),
    each,
    ...(every && every !== '1' && { everyLevels: Number(every) }),
    ...(above && { aboveLevel: Number(above) }),
  };
  const result = most ? { ...scaled, most: stepsTo(scaled, most) } : scaled;
  dice(atLevel(result, HIGHEST_LEVEL));
  return result;
}

function stepsTo(scaled: Exclude<Scaled, string>, most: string): number {
  const after = (steps: number): string =>
    amountText(scaled, steps * (scaled.everyLevels ?? 1) + (scaled.aboveLevel ?? 0));
  const steps = Array.from({ length: 99 }, (_, index) => index + 1);
  return (
    steps.find((count) => after(count) === amountText(most.replaceAll(' ', ''), 1)) ??
    refuse(`It goes ${after(1)}, ${after(2)}, ${after(3)} and so on, and never comes to ${most}.`)
  );
}

/** "2d4 turns" or "5 rounds a level". With no unit, it keeps the one that it had. */
export function readDuration(typed: string, usualUnit: Duration['unit']): Duration {
  const unit = durationSchema.shape.unit.options.find((each) => typed.toLowerCase().includes(each.slice(0, -1)));
  if (/second|minute|week|month|year/i.test(typed)) refuse('Give the time in rounds, turns, hours or days.');
  return { amount: readScaled(typed.replace(/(round|turn|hour|day)s?/gi, '')), unit: unit ?? usualUnit };
}
