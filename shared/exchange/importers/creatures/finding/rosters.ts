/** A roster copied from a page has a creature to a line, under a line of labels, with only spaces between its cells. */
import { quoted } from '../../reading';
import { fieldCalled } from '../labels';
import type { PlainLine } from './plain-lines';
import { readSheet, type Sheet } from './sheet-blocks';

const LONGEST_LINE = 200;
const CELL = /\S+(?: ?(?:\([^()]*\)|\[[^[\]]*\]))*/g;

/** The labels after the column of names, or null for any other line. */
function labelsOf(text: string): string[] | null {
  if (text.length > LONGEST_LINE || text.includes('\t') || !/\bAC\b/.test(text) || !/\bHD\b/.test(text)) return null;
  const labels = text.split(/ +/).filter((word) => fieldCalled(word) !== 'name');
  return labels.every((word) => /^[#\w.]+$/.test(word) && fieldCalled(word)) ? labels : null;
}

/** Each line that they take is added to `used`. */
export function rosters(lines: readonly PlainLine[], title: string, used: Set<number>): Sheet[] {
  return lines.flatMap(({ text: header }, top) => {
    const labels = used.has(top) ? null : labelsOf(header);
    if (!labels) return [];
    const rows = [{ line: top + 1, cells: ['Name', ...labels] }];
    const notes: Sheet['notes'] = [];
    let next = top + 1;
    for (; (lines[next]?.text.match(/\d+/g)?.length ?? 0) >= 2; next += 1) {
      const text = lines[next]?.text ?? '';
      const cells = text.match(CELL) ?? [];
      const first = cells.findIndex((cell) => /^[-−–]?[\d½]/.test(cell));
      const name = cells.slice(0, first).join(' ') || title;
      if (cells.length - first === labels.length) rows.push({ line: next + 1, cells: [name, ...cells.slice(first)] });
      else
        notes.push({
          kind: 'flagged',
          line: next + 1,
          text: `${quoted(text)} does not fit the columns above it, and was left out.`,
        });
    }
    const sheet = readSheet(rows, title);
    for (let line = top; sheet && line < next; line += 1) used.add(line);
    return sheet ? { ...sheet, notes: [...sheet.notes, ...notes] } : [];
  });
}
