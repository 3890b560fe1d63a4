/**
 * A row as the referee types it: `[2d6]` is dice, `[Ruins]` a roll on that table, `[a|b]` a choice and `{2d4 wolves}`
 * a creature. A backslash before a bracket makes it a plain one, and at the start it turns `plain-words.ts` off.
 */

import { diceProblem, parseDice } from '../../base/dice/parse-dice';
import type { TableDraft } from '../../model/tables/table';
import { DEEPEST_CHOICE, type PlainPart, type RowPart, specialLinkSchema, type Table } from '../../model/tables/table';
import type { Names } from './names';
import { bareCreature, countedCreature, type Found, leadingDice, tablePointedAt } from './plain-words';

const MARKUP = '[]{}|\\';
const AS_TYPED_MARK = /^\\(?![[\]{}|\\]) ?/;
/** Enough for any count, name and the word after them. */
const LOOK_AHEAD = 120;
const CLAUSE_START = /(?:^|[([|]|[.,;:!?–—-] |\b(?:and|or|then) )$/;

export function escapeRowText(text: string): string {
  return text.replace(/[[\]{}|\\]/g, '\\$&');
}

function unescaped(text: string): string {
  return text.replace(/\\([[\]{}|\\])/g, '$1');
}

/** What is between square brackets, when it is not a choice. Null when it is only words, as "[12]" is. */
export function linkNamed(name: string, names: Names): PlainPart | null {
  const tableId = names.tableId(name);
  if (tableId) return { kind: 'table', tableId };
  const link = specialLinkSchema.safeParse(name.trim().toLowerCase()).data;
  if (link) return { kind: 'special', link };
  if (diceProblem(name) === null) return parseDice(name).groups.length > 0 ? { kind: 'dice', dice: name.trim() } : null;
  return /\p{L}/u.test(name) ? { kind: 'unlinked', to: 'table', name } : null;
}

/** What is between braces: a name, with or without dice before it. */
export function creatureNamed(text: string, names: Names): PlainPart | null {
  const words = text.trim().split(' ');
  for (let split = 0; split < Math.min(words.length, 8); split++) {
    const number = words.slice(0, split).join(' ') || null;
    const creature = names.creature(words.slice(split).join(' '));
    if (creature && (number === null || diceProblem(number) === null)) {
      return { kind: 'creature', creatureId: creature.id, number };
    }
  }
  return /\p{L}/u.test(text) ? { kind: 'unlinked', to: 'creature', name: text } : null;
}

interface Bracket {
  end: number;
  bars: number[];
}

/** Each opening bracket that is closed, by its position. */
function findBrackets(text: string): Map<number, Bracket> {
  const brackets = new Map<number, Bracket>();
  const open: { start: number; bars: number[] }[] = [];
  let braceStart: number | null = null;
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at);
    if (character === '{') braceStart = at;
    else if (character === '}' && braceStart !== null) brackets.set(braceStart, { end: at, bars: [] });
    if ('[]|}'.includes(character)) braceStart = null;

    if (character === '\\' && MARKUP.includes(text.charAt(at + 1))) at++;
    else if (character === '[') open.push({ start: at, bars: [] });
    else if (character === '|') open.at(-1)?.bars.push(at);
    else if (character === ']') {
      const closed = open.pop();
      if (closed) brackets.set(closed.start, { end: at, bars: closed.bars });
    }
  }
  return brackets;
}

/** How much is recognised without brackets. `counted` leaves a creature's bare name, and "Roll on Ruins", as words. */
export type Guessing = 'all' | 'counted' | 'none';

function repeated({ part, times = 1 }: { part: RowPart; times?: number }): RowPart[] {
  return times > 1 ? [part, { kind: 'text', text: ' and ' }, ...repeated({ part, times: times - 1 })] : [part];
}

class RowReader {
  private readonly brackets: Map<number, Bracket>;

  constructor(
    private readonly text: string,
    private readonly names: Names,
    private readonly guessing: Guessing,
  ) {
    this.brackets = findBrackets(text);
  }

  /** `isWholeRow` holds for the options of a choice that is all there is in its row. */
  read(start: number, end: number, depth: number, isWholeRow: boolean): RowPart[] {
    const parts: RowPart[] = [];
    let words = '';
    for (let at = start; at < end; ) {
      const isFirst = isWholeRow && at === start;
      const found =
        this.pointerAt(at, end) ??
        this.guessedAt(at, end, isFirst) ??
        this.bracketedAt(at, depth, isFirst ? end : null);
      if (found) {
        parts.push(...(words ? [{ kind: 'text' as const, text: words }] : []), ...repeated(found));
        words = '';
        at += found.length;
      } else {
        if (this.text[at] === '\\' && at + 1 < end && MARKUP.includes(this.text.charAt(at + 1))) at++;
        words += this.text.charAt(at++);
      }
    }
    return words ? [...parts, { kind: 'text', text: words }] : parts;
  }

  /** Only at the start of a clause, since "they see Ruins" is no instruction. */
  private pointerAt(at: number, end: number): Found | null {
    if (this.guessing !== 'all' || !'rRsS'.includes(this.text.charAt(at))) return null;
    if (!CLAUSE_START.test(this.text.slice(Math.max(0, at - 6), at))) return null;
    return tablePointedAt(this.text.slice(at, Math.min(end, at + LOOK_AHEAD)), this.names);
  }

  private guessedAt(at: number, end: number, isFirst: boolean): Found | null {
    const mayBeCount = /[\d[dD]/.test(this.text.charAt(at)) && (at === 0 || /[\s([|]/.test(this.text.charAt(at - 1)));
    if (this.guessing === 'none' || !(isFirst || mayBeCount)) return null;
    const ahead = this.text.slice(at, Math.min(end, at + LOOK_AHEAD));
    const counted = countedCreature(ahead, this.names);
    if (counted || !isFirst || this.guessing === 'counted') return counted;
    return bareCreature(ahead, this.names) ?? leadingDice(ahead);
  }

  private bracketedAt(at: number, depth: number, rowEnd: number | null): { part: RowPart; length: number } | null {
    const bracket = this.brackets.get(at);
    if (!bracket) return null;
    const { end, bars } = bracket;
    const length = end + 1 - at;
    if (bars.length > 0) {
      if (depth === DEEPEST_CHOICE) return null;
      const starts = [at, ...bars];
      const options = starts.map((before, index) =>
        this.read(before + 1, bars[index] ?? end, depth + 1, rowEnd === end + 1),
      );
      return { part: { kind: 'choice', options }, length };
    }
    // A name is short, which also keeps a row of nothing but brackets quick to read.
    if (length > 4 * LOOK_AHEAD) return null;
    const inside = unescaped(this.text.slice(at + 1, end));
    const part = (this.text[at] === '{' ? creatureNamed : linkNamed)(inside, this.names);
    return part && { part, length };
  }
}

/** It never refuses: whatever is not understood stays words. */
export function textToParts(typed: string, names: Names, guessing: Guessing = 'all'): RowPart[] {
  const text = typed.replace(AS_TYPED_MARK, '');
  return new RowReader(text, names, text === typed ? guessing : 'none').read(0, text.length, 0, true);
}

export function draftToTable(draft: TableDraft & { id: string }, names: Names, guessing?: Guessing): Table {
  return {
    ...draft,
    rows: draft.rows.map(({ text, ...row }) => ({ ...row, parts: textToParts(text, names, guessing) })),
  };
}
