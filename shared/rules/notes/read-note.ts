/** Finds the dice and links in a note, by name. The note itself stays plain text. */
import { diceProblem } from '../../base/dice/parse-dice';
import type { PlainPart } from '../../model/tables/table';
import type { Target } from '../../model/world/spot';
import { type Names, namesIn } from '../tables/names';
import { creatureAt, DICE } from '../tables/row-creatures';
import { creatureNamed, LOOK_AHEAD, tablePointedAt, unescaped } from '../tables/row-text';
import { BRACKETS, writtenLink } from './link-text';
import { isDice, type Linkable, targetOf } from './targets';

type LivePart = Extract<PlainPart, { kind: 'dice' | 'table' | 'creature' }>;

/** A `page` opens what it names. What a `dead` link named has been deleted. */
export type NoteLink = LivePart | { kind: 'page'; target: Target } | { kind: 'dead' };

/** A stretch of a note. End to end, their `typed` is the note. */
export interface NoteSpan {
  typed: string;
  /** Without brackets or backslashes. */
  words: string;
  link?: NoteLink;
}

/** An escaped mark, a pair of brackets, or the start of a word. */
const CANDIDATE = String.raw`${BRACKETS.source}|(?<![\p{L}\p{N}]|\d[.,/])[\p{L}\p{N}]`;
/** Books space out "2d6 + 1", and write "2d6 × 1,000". */
const PLAIN_DICE = new RegExp(
  String.raw`^(?:\d{0,4}[dD]\d{1,5} ?[x×*] ?\d{1,3}(?:,\d{3})+|${DICE})(?: [+−] \d{1,5}(?![\p{L}\p{N}]))?(?![\p{L}\p{N}])`,
  'u',
);
/** "They see Ruins" is no instruction. */
const CLAUSE_START = /(?:^|[(\n]|[.,;:!?–—-] )$/;

function isLive(part: PlainPart | null | undefined): part is LivePart {
  return part?.kind === 'dice' || part?.kind === 'table' || part?.kind === 'creature';
}

function bracketed(typed: string, world: Linkable, names: Names): NoteSpan | null {
  const written = writtenLink(typed);
  const { words, key, isInBraces } = written;
  const span = (link: NoteLink): NoteSpan => ({ typed, words, link });
  if (isInBraces) {
    const part = creatureNamed(words, names);
    return isLive(part) ? span(part) : null;
  }
  const target = targetOf(world, written);
  if (target?.kind === 'table') return span({ kind: 'table', tableId: target.id });
  if (target?.kind === 'creature') return span({ kind: 'creature', creatureId: target.id, number: null });
  if (target) return span({ kind: 'page', target });
  if (key) return span({ kind: 'dead' });
  return isDice(words) ? span({ kind: 'dice', dice: words.trim() }) : null;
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
export function readNote(text: string, world: Linkable, names = namesIn(world)): NoteSpan[] {
  const spans: NoteSpan[] = [];
  let end = 0;
  const takeWords = (until: number): void => {
    const typed = text.slice(end, until);
    if (typed) spans.push({ typed, words: unescaped(typed) });
  };
  const candidates = new RegExp(CANDIDATE, 'gu');
  for (let match = candidates.exec(text); match; match = candidates.exec(text)) {
    const { 0: typed, index } = match;
    if (typed.startsWith('\\')) continue;
    const span = /^[[{]/.test(typed) ? bracketed(typed, world, names) : inPlainWords(text, index, names);
    candidates.lastIndex = index + (span?.typed.length ?? 1);
    if (!span) continue;
    takeWords(index);
    spans.push(span);
    end = candidates.lastIndex;
  }
  takeWords(text.length);
  return spans;
}
