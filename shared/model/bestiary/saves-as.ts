/** The class and level that a creature's book says it saves as. */
import { z } from 'zod';
import { wholeNumber } from '../../base/fields';

export const SAVE_CLASSES = ['fighter', 'cleric', 'magic-user', 'thief', 'dwarf', 'elf', 'halfling'] as const;
export type SaveClass = (typeof SAVE_CLASSES)[number];

/** Level 0 is a normal man. */
export const savesAsSchema = z.strictObject({ class: z.enum(SAVE_CLASSES), level: wholeNumber(0, 36) });
export type SavesAs = z.infer<typeof savesAsSchema>;

export const NORMAL_MAN: SavesAs = { class: 'fighter', level: 0 };

const WORDS: Record<SaveClass, string> = {
  fighter: 'fighter|warrior|ftr|f',
  cleric: 'cleric|priest|cl?',
  'magic-user': 'magic[- ]?user|mage|wizard|m-?u|m',
  thief: 'thief|rogue|th?',
  dwarf: 'dwarf|dw?',
  elf: 'elf|e',
  halfling: 'halfling|h',
};
const CLASS_WORD = Object.values(WORDS).join('|');

/** "F3", "Fighter: 3", "3rd level fighter" or "Normal Man". Its groups are for `savesAsOf`. */
export const SAVES_AS = new RegExp(
  String.raw`\b(?:(normal (?:man|human)|N[MH]|0[- ]level(?: human| man)?)|(${CLASS_WORD})[:. -]{0,2}(?:level )?(\d{1,2})|(\d{1,2})(?:st|nd|rd|th)?[- ]level (${CLASS_WORD}))\b`,
  'i',
);

export function savesAsOf([normalMan, word, level, levelFirst, wordLast]: (string | undefined)[]): SavesAs | null {
  if (normalMan) return NORMAL_MAN;
  const named = SAVE_CLASSES.find((each) => new RegExp(`^(?:${WORDS[each]})$`, 'i').test(word ?? wordLast ?? ''));
  const { data } = savesAsSchema.safeParse({ class: named, level: Number(level ?? levelFirst) });
  return data?.level === 0 ? NORMAL_MAN : (data ?? null);
}

export const HOW_TO_WRITE_SAVES = 'Write it as “F3”, “cleric 5” or “normal man”, up to level 36.';

/** Null unless the whole text is one. */
export function readSavesAs(text: string): SavesAs | null {
  const match = SAVES_AS.exec(text);
  return match?.[0] === text.trim() ? savesAsOf(match.slice(1)) : null;
}

export function savesAsText(savesAs: SavesAs): string {
  return savesAs.level === 0 ? 'normal man' : `${savesAs.class} ${savesAs.level}`;
}
