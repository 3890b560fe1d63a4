/** A list of contents, or an index, is numbered like a random table but is none. */
import { linesOf } from './grids/grid';
import type { Format } from './reading';

const TITLE =
  /^[#*_ ]*(?:(?:table of )?contents|chapters|sections|index(?: of [\p{L} ]{1,30})?|\p{L}{1,15} index|in this \p{L}+)[*_: ]*$/iu;
const ANCHOR = /^\s*(?:[-*+]|\d[\d.]*\)?)? ?\[(?:[^\]]+\]\(#[^\s]*(?: "[^"]*")?\)|\[#[^\]]+\]\])\s*$/;
const NUMBERED_ANCHOR = /^\s*[-*+] \[\d[\d.]* [^\]]+\]\(#/;
const PAGE = /\p{L}.*[\s.…,|]\d{1,4}(?:[-–]\d{1,4})?[ |]*$/u;
const LEADER = /\p{L}.*(?:\.{4}|(?:\. ){3}|…{2}) ?\.?\d{1,4}$/u;
const PAGE_HEADER = /^[|:\s-]+$|\bpages?[ |]*$/i;
const DIE = /\b\d?d(?:\d+|%)/i;
const LONGEST_ENTRY = 300;

const wordsOf = (line: string): string => (line.toLowerCase().match(/\p{L}+/gu) ?? []).join(' ');

/** The index of each line of such a list. "Contents" also heads what a chest holds, so its rows must lead somewhere. */
function contentsLines(text: string): Set<number> {
  const lines = linesOf(text).map((line) => (line.length > LONGEST_ENTRY ? '?' : line.trimEnd()));
  const headings = new Set(lines.filter((line) => line.startsWith('#')).map(wordsOf));
  const leads = (line: string): boolean =>
    !line.startsWith('#') &&
    (ANCHOR.test(line) || PAGE.test(line) || PAGE_HEADER.test(line) || headings.has(wordsOf(line)));
  const found = new Set<number>();
  let above = '';
  for (let index = 0; index < lines.length; index += 1) {
    const line = lines[index] ?? '';
    const isTitled = TITLE.test(line);
    const belongs = isTitled ? leads : (row: string) => NUMBERED_ANCHOR.test(row) || LEADER.test(row);
    const rows: number[] = [];
    for (let next = isTitled ? index + 1 : index; line !== '' && next < lines.length; next += 1) {
      const row = lines[next] ?? '';
      if (row === '' && rows.length > 0 && !ANCHOR.test(lines[next + 1] ?? '') && !LEADER.test(lines[next + 1] ?? ''))
        break;
      if (row === '') continue;
      if (!belongs(row) || (DIE.test(row) && !ANCHOR.test(row) && !LEADER.test(row))) break;
      rows.push(next);
    }
    const last = rows.at(-1) ?? index;
    const runsOn = /^[\s|]*\d/.test(lines[last + 1] ?? '');
    if (rows.length >= 2 && !runsOn && (isTitled || !DIE.test(above)))
      for (const row of [index, ...rows]) found.add(row);
    index = last;
    above = lines[last] || above;
  }
  return found;
}

/** The format, reading its source with such lists blanked. */
export function passingOverContents(format: Format): Format {
  return {
    ...format,
    read(source) {
      const listed = contentsLines(source.text);
      if (listed.size === 0) return format.read(source);
      const lines = linesOf(source.text).map((line, index) => (listed.has(index) && !line.startsWith('#') ? '' : line));
      const reading = format.read({ ...source, text: lines.join('\n') });
      const [first = 0] = listed;
      reading?.notes.push({ kind: 'skipped', line: first + 1, text: 'Lists of contents were passed over.' });
      return reading;
    },
  };
}
