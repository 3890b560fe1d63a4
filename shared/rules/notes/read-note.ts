/** Finds the dice, tables and creatures in a note, by name. The note itself stays plain text. */
import { diceProblem } from '../../base/dice/parse-dice';
import type { PlainPart } from '../../model/tables/table';
import type { Names } from '../tables/names';
import { creatureAt, DICE } from '../tables/row-creatures';
import { creatureNamed, LOOK_AHEAD, linkNamed, tablePointedAt, unescaped } from '../tables/row-text';

export type NoteLink = Extract<PlainPart, { kind: 'dice' | 'table' | 'creature' }>;

/** A stretch of a note. End to end, their `typed` is the note. */
export interface NoteSpan {
  typed: string;
  /** Without brackets or backslashes. */
  words: string;
  link?: NoteLink;
  isBracketed?: true;
}

/** An escaped mark, a pair of brackets, or the start of a word. */
const CANDIDATE = /\\[[\]{}|\\]|\[(?:\\.|[^[\]\\\n])+\]|\{(?:\\.|[^{}\\\n])+\}|(?<![\p{L}\p{N}]|\d[.,/])[\p{L}\p{N}]/gu;
/** Books space out "2d6 + 1", and write "2d6 × 1,000". */
const PLAIN_DICE = new RegExp(
  String.raw`^(?:\d{0,4}[dD]\d{1,5} ?[x×*] ?\d{1,3}(?:,\d{3})+|${DICE})(?: [+−] \d{1,5}(?![\p{L}\p{N}]))?(?![\p{L}\p{N}])`,
  'u',
);
/** "They see Ruins" is no instruction. */
const CLAUSE_START = /(?:^|[(\n]|[.,;:!?–—-] )$/;

function isLive(part: PlainPart | null | undefined): part is NoteLink {
  return part?.kind === 'dice' || part?.kind === 'table' || part?.kind === 'creature';
}

function bracketed(typed: string, names: Names): NoteSpan | null {
  if (typed.length > 4 * LOOK_AHEAD) return null;
  const words = unescaped(typed.slice(1, -1));
  const link = (typed.startsWith('{') ? creatureNamed : linkNamed)(words, names);
  return isLive(link) ? { typed, words, link, isBracketed: true } : null;
}

function plainDice(ahead: string): { part: PlainPart; length: number } | null {
  const typed = PLAIN_DICE.exec(ahead)?.[0] ?? '';
  const dice = typed.replaceAll(',', '');
  // "D12" is as likely to be a room or a hex.
  return typed && !/^D\d+$/.test(typed) && diceProblem(dice) === null
    ? { part: { kind: 'dice', dice }, length: typed.length }
    : null;
}

function inPlainWords(text: string, at: number, names: Names): NoteSpan | null {
  const [ahead = ''] = text.slice(at, at + LOOK_AHEAD).split('\n');
  const before = text.slice(Math.max(0, at - 20), at);
  const pointer = /^roll/i.test(ahead) || CLAUSE_START.test(before) ? tablePointedAt(ahead, names) : null;
  const found =
    pointer ?? creatureAt(ahead, names, { before, isSentence: true, takesBareName: false }) ?? plainDice(ahead);
  if (!found || !isLive(found.part)) return null;
  // A count in an aside, "ghouls (1d6, asleep)", is taken with the comma after it.
  const typed = ahead.slice(0, found.length).replace(/[,; ]+$/, '');
  return { typed, words: typed, link: found.part };
}

/** It never refuses: whatever names nothing stays as it was typed. */
export function readNote(text: string, names: Names): NoteSpan[] {
  const spans: NoteSpan[] = [];
  let end = 0;
  const takeWords = (until: number): void => {
    const typed = text.slice(end, until);
    if (typed) spans.push({ typed, words: unescaped(typed) });
  };
  const candidates = new RegExp(CANDIDATE);
  for (let match = candidates.exec(text); match; match = candidates.exec(text)) {
    const { 0: typed, index } = match;
    if (typed.startsWith('\\')) continue;
    const span = /^[[{]/.test(typed) ? bracketed(typed, names) : inPlainWords(text, index, names);
    candidates.lastIndex = index + (span?.typed.length ?? 1);
    if (!span) continue;
    takeWords(index);
    spans.push(span);
    end = candidates.lastIndex;
  }
  takeWords(text.length);
  return spans;
}
