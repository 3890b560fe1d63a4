/** Finds the page numbers, running heads and footers that a copy from a PDF drops among the rooms. */
import { isInCapitals, isSurelyPageLine, isWrittenAsTitle } from '../tables/page-lines';

const PAGED = /^\d{1,3} +(\D+)$|^(\D+?) +\d{1,3}$/;
/** These repeat, or end in a number, and are the key's own. */
const OF_THE_KEY =
  /^(?:#|[>|*-]|(?:room|area|(?:dungeon )?level|floor|wandering|read aloud|treasure|AC|HD|ML|MV|XP)\b)|:/i;

/** The indices of such lines. The first line with words is the title, though every page repeat it. */
export function furnitureIn(written: readonly string[]): Set<number> {
  const lines = written.map((line) => line.trim());
  const filled = lines.flatMap((line, index) => (line ? index : []));
  const isSure = (index = -1): boolean => {
    const line = lines[index] ?? '';
    return (
      !/^[#>|]/.test(line) && isSurelyPageLine(line) && (/©|copyright|reserved/i.test(line) || !/[.,]$/.test(line))
    );
  };
  const heads = new Map<string, { index: number; isByPageNumber: boolean }[]>();
  for (const [at, index] of filled.entries()) {
    const line = lines[index] ?? '';
    const [, first, last] = line.length > 80 ? [] : (PAGED.exec(line) ?? []);
    const words = first ?? last ?? line;
    if (OF_THE_KEY.test(line) || /^\d/.test(words) || !(isWrittenAsTitle(words) || isInCapitals(words))) continue;
    const isTitle = words.toLowerCase() === lines[filled[0] ?? 0]?.toLowerCase();
    // "3 Empty Cell" and "4 Empty Cell" are rooms.
    const isByPageNumber = isTitle || last !== undefined || isSure(filled[at - 1]) || isSure(filled[at + 1]);
    const seen = heads.get(words.toLowerCase()) ?? [];
    heads.set(words.toLowerCase(), seen);
    seen.push({ index, isByPageNumber });
  }
  const running = [...heads.values()].flatMap((seen) =>
    seen.filter(({ isByPageNumber }) => isByPageNumber).length > 1 ? seen.map(({ index }) => index) : [],
  );
  return new Set([...filled.filter(isSure), ...running.filter((index) => index !== filled[0])].sort((a, b) => a - b));
}
