/** What the Markdown export and its importer agree on, beyond what Obsidian's Dice Roller reads. */

import { z } from 'zod';

/** As the note reads back, and as it was typed. The second is used only while the first is unedited. */
const spellingSchema = z.tuple([z.string(), z.string()]);

const asTypedSchema = z.object({
  dice: spellingSchema.optional(),
  /** Added to the dice and to every roll, since Dice Roller reads no minus sign in a range. */
  shift: z.int().min(0).max(1e9).optional(),
  rows: z.record(z.string(), spellingSchema).optional(),
});
export type AsTyped = z.infer<typeof asTypedSchema>;

const AS_TYPED = /^<!-- hexmarch (\{.*\}) -->$/;
const ROLLER = /^`dice: \[\[[^`]*\]\]`$/;
const CHOICE_ID = /--choice-\d+$/;

export const choiceId = (tableId: string, number: number): string => `${tableId}--choice-${number}`;
export const isChoiceId = (blockId: string | null): blockId is string => CHOICE_ID.test(blockId ?? '');

/** The lines of an export that are for Dice Roller or the importer, and not for a reader. */
export const isMachinery = (line: string): boolean => AS_TYPED.test(line) || ROLLER.test(line);

/** A comment that no Markdown reader shows, with nothing in it that could end it or be taken for markup. */
export function asTypedComment(asTyped: AsTyped): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `<!-- hexmarch ${JSON.stringify(asTyped).replace(/[<>|`%\u00ad\u0085\u200b\u2060]|[^\S ]/g, escaped)} -->`;
}

/** A damaged comment costs only the spellings, for the table itself is whole. */
export function readAsTyped(lines: readonly string[]): AsTyped {
  const json = lines.map((line) => AS_TYPED.exec(line)?.[1]).findLast(Boolean);
  try {
    return asTypedSchema.parse(JSON.parse(json ?? '{}'));
  } catch {
    return {};
  }
}

/** Dice Roller's `1d66%` is a die for each digit. */
export function diceOfFormula(formula: string): string {
  return formula.replace(/(?<!\d)1?d(4{2,3}|6{2,3}|8{2,3})%/gi, 'd$1');
}
