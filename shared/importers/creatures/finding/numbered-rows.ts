import type { PlainLine } from './plain-lines';

const ROW = /^["(]?(\d{1,5})(?: ?(?:[-–—−]|to) ?(\d{1,5}))?(?:\+| or less)?(?:[\s.):,;|"]|$)/;

const LONGEST_ROW = 12;

/** The index of each line that begins a row of a random table: its number follows on from the row before. */
export function numberedRows(lines: readonly PlainLine[], isTaken: (line: number) => boolean): number[] {
  const tables: { from: number; next: number; rows: number[] }[] = [];
  const awaiting = new Map<number, (typeof tables)[number]>();
  for (const [index, { text, kind }] of lines.entries()) {
    const [, low, high = low] = (kind === 'heading' || isTaken(index) ? null : ROW.exec(text)) ?? [];
    if (low === undefined) continue;
    // One number may be missing or doubled, as misprints are.
    const near = [0, -1, 1]
      .map((slip) => awaiting.get(Number(low) + slip))
      .map((each) => (index - (each?.rows.at(-1) ?? 0) <= LONGEST_ROW ? each : undefined));
    const table = near.find((each, slip) => each && (slip === 0 || each.rows.length > 1)) ?? {
      from: Number(low),
      next: -9,
      rows: [],
    };
    if (table.rows.length === 0) tables.push(table);
    awaiting.delete(table.next);
    table.rows.push(index);
    table.next = Number(high) + 1;
    awaiting.set(table.next, table);
  }
  // "2 orcs" above "3 goblins" is a coincidence.
  return tables.flatMap(({ from, rows }) => (rows.length >= (from <= 1 ? 2 : 3) ? rows : [])).sort((a, b) => a - b);
}

/** Whether the text is first of all a random table, whose rows happen to give a figure or two. */
export function isRandomTable(
  lines: readonly PlainLine[],
  rows: readonly number[],
  blockLines: readonly number[],
): boolean {
  const starts = new Set(rows);
  const inRows = new Set<number>();
  let written = 0;
  for (const [index, { text, kind }] of lines.entries()) {
    if (text === '') continue;
    written += 1;
    if (starts.has(index) || (inRows.has(index - 1) && kind !== 'heading')) inRows.add(index);
  }
  const blocksInRows = blockLines.filter((line) => inRows.has(line)).length;
  return blocksInRows * 2 > blockLines.length || rows.length * 2 > written;
}
