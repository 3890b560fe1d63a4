import type { ImportNote } from '../../../play/importing/import-note';
import { linesText } from '../reading';

const MOST_NOTES = 500;

/** Gathers notes. Those that say the same thing become one, which lists their lines. */
export class NoteBook {
  private readonly entries = new Map<string, { kind: ImportNote['kind']; lines: Set<number> }>();

  add(kind: ImportNote['kind'], line: number | null, text: string): void {
    const isOverflow = this.entries.size >= MOST_NOTES && !this.entries.has(text);
    const said = isOverflow ? 'There is more to report than can be listed, from this line on.' : text;
    const entry = this.entries.get(said) ?? { kind, lines: new Set() };
    this.entries.set(said, entry);
    if (line !== null) entry.lines.add(line);
  }

  /** As much of a name or note as a campaign can hold. */
  shortened(text: string, most: number, line: number): string {
    if (text.length > most) this.add('repaired', line, `Text of more than ${most} characters was cut short.`);
    return text.slice(0, most);
  }

  toNotes(): ImportNote[] {
    const notes = [...this.entries].map(([text, { kind, lines }]) => {
      const [line = null, ...others] = [...lines].sort((a, b) => a - b);
      const also = others.length > 0 ? ` Also ${linesText(others)}.` : '';
      return { kind, line, text: text + also };
    });
    return notes.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  }
}
