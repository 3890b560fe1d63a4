import { orRefusal } from '../../../base/refusal';
import type { TreasureKind } from '../../../model/tables/table';
import { readLine } from '../../../rules/tables/treasure/line';

export interface FoundType {
  name: string;
  line: number;
  /** By the heading that it stands under, if that says. */
  kind: TreasureKind | null;
  notes: string[];
  entries: { line: number; text: string }[];
}

/** It names coins, gems, jewellery or magic, and could be nothing but treasure. */
export function isTreasure(text: string): boolean {
  const line = orRefusal(() => readLine(text));
  return typeof line !== 'string' && line.terms.some(({ kind }) => kind !== 'words');
}

export function kindSaid(heading: string): TreasureKind | null {
  if (/\b(?:individuals?|personal|per (?:head|creature|monster))\b/i.test(heading)) return 'each';
  if (/\bgroups?\b/i.test(heading)) return 'group';
  return /\b(?:hoards?|lairs?)\b/i.test(heading) ? 'lair' : null;
}
