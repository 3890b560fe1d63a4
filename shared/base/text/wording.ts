/** "+2", "−3" or "0", with a real minus sign. */
export function signed(value: number): string {
  return value > 0 ? `+${value}` : minus(value);
}

/** A number whose minus sign is as wide as a digit. */
export function minus(value: number): string {
  return value < 0 ? `−${-value}` : String(Math.abs(value));
}

/** At most one decimal place, and none for a whole number. */
export function tenths(value: number): string {
  return String(Math.round(value * 10) / 10);
}

export function counted(count: number, singular: string, plural = `${singular}s`): string {
  const shown = tenths(count);
  return `${shown} ${shown === '1' ? singular : plural}`;
}

/** The nudge rounds an exact half, such as 6 in 96, up whichever way its sum has drifted. */
export function percent(chance: number, decimals = 0): string {
  return `${(chance * 100 + 1e-9).toFixed(decimals)}%`;
}

/** In whole numbers, but never rounded to "never" or "always". */
export function roughPercent(chance: number): string {
  if (chance > 0 && chance < 0.01) return '<1%';
  return chance > 0.99 && chance < 1 ? '>99%' : percent(chance);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Without case or accents, so that "eowyn" finds "Éowyn". */
export function folded(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();
}

/** "a, b and c" */
export function listed(items: readonly string[], conjunction = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** "4" or "4–7" */
export function rangeText(min: number, max: number): string {
  return min === max ? minus(min) : `${minus(min)}–${minus(max)}`;
}

export function withFullStop(text: string): string {
  return /[.!?…]["”’)]?$/.test(text) ? text : `${text}.`;
}

/** "the orcs", for a name that begins a sentence as "The orcs". */
export function midSentence(name: string): string {
  return name.replace(/^The /, 'the ');
}
