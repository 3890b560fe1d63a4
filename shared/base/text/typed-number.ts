/** What was typed, as a number. Anything else is NaN, which the command then refuses with its own range. */
export function typedNumber(text: string): number {
  const tidy = text.trim().replace('−', '-');
  return /^[+-]?\d+(\.\d+)?$/.test(tidy) ? Number(tidy) : Number.NaN;
}

/** For a field beside figures that are shown as "1,200". */
export function withoutThousands(text: string): string {
  return text.replace(/(?<=\d),(?=\d{3}(?!\d))/g, '');
}
