import type { PaperCharacter } from '@shared/views/print/character-sheet';
import { shortened } from '../layout/one-page';

/** What goes in the lists of a character's sheet. */

const ATTACKS_ALWAYS_SHOWN = 8;

/** Every weapon keeps a row, however full the page is. */
export function attacksShown(attacks: PaperCharacter['attacks'], { hasEveryAttack }: Level) {
  if (hasEveryAttack || attacks.length <= ATTACKS_ALWAYS_SHOWN) return attacks;
  return attacks.filter((attack) => attack === attacks.find(({ carriedId }) => carriedId === attack.carriedId));
}

export interface Level {
  /** The room in each of the panels at the foot of the page, in letters of running text. */
  letters: number;
  /** Every way of using each weapon is shown, and not only the usual one. */
  hasEveryAttack: boolean;
  nameLetters: number;
}

/** The steps are small, so that a panel that is too full loses little more than it must. */
export const LEVELS: Level[] = Array.from({ length: 30 }, (_, step) => ({
  letters: Math.round(2400 * 0.9 ** step),
  hasEveryAttack: step < 8,
  nameLetters: step < 4 ? 200 : 44,
}));

/** An entry on a ruled line of its own takes the room of about this much running text. */
const LETTERS_A_LINE = 95;
const LETTERS_BETWEEN_ENTRIES = 6;

export interface Entry {
  name: string;
  /** At the end of its line: a weight or a casting time. */
  figure?: string;
  box?: 'empty' | 'crossed';
  /** What it does, in small type under its name. */
  note?: string;
}

export interface FittedList {
  shown: Entry[];
  isRunOn: boolean;
  lacksNotes: boolean;
  leftOut: number;
}

/** A line each with their notes if there is room, or without, or else as many as fit in a paragraph. */
export function fitList(entries: readonly Entry[], { letters, nameLetters }: Level): FittedList {
  const noted = entries.map((entry) => ({ ...entry, name: shortened(entry.name, nameLetters) }));
  const all = noted.map(({ note: _note, ...entry }) => entry);
  const inLines = all.reduce((sum, { name }) => sum + Math.max(LETTERS_A_LINE, name.length), 0);
  const inNotes = noted.reduce((sum, { note = '' }) => sum + note.length, 0);
  if (inLines + inNotes <= letters) return { shown: noted, isRunOn: false, lacksNotes: false, leftOut: 0 };
  const lacksNotes = inNotes > 0;
  if (inLines <= letters) return { shown: all, isRunOn: false, lacksNotes, leftOut: 0 };
  let left = letters;
  const shown = all.filter(({ name }) => {
    left -= name.length + LETTERS_BETWEEN_ENTRIES;
    return left >= 0;
  });
  return { shown, isRunOn: true, lacksNotes, leftOut: all.length - shown.length };
}

export function fitNotes(notes: string, { letters }: Level): { text: string; isCut: boolean } {
  const typed = notes.trim();
  if (typed.length + (typed.split('\n').length * LETTERS_A_LINE) / 3 <= letters) return { text: typed, isCut: false };
  const runOn = typed.replace(/\s+/g, ' ');
  // Only the start is cut into letters, as the whole may be 100,000 long.
  const text = shortened(runOn.slice(0, letters * 8), letters);
  return { text, isCut: text !== runOn };
}
