import { diceProblem, parseDice } from '../../base/dice/parse-dice';
import {
  DEEPEST_CHOICE,
  type PlainPart,
  type RowPart,
  specialLinkSchema,
  type Table,
  type TableDraft,
} from '../../model/tables/table';
import type { Names } from './names';
import { bandLength, creatureAt, type Found, leadingDice } from './row-creatures';

const POINTER = /^(?:roll(?: once| again| (twice)| (thrice|three times))? on|see) /i;
const CLAUSE_END = /[.,;:!?)]| (?:[-–—(]|(?:and|or|then|for|instead|below|above)\b)|$/g;
/** "Roll on this table" and "Roll on the next table" name none. */
const NOT_A_NAME = /^(?:an?|any|another|this|that|same|next|other|following|previous|above|appropriate|table$)\b/i;

/** The names that "the Marsh Omens table" could mean, barest last. */
function namesMeant(words: string): string[] {
  return [words, words.replace(/^the /i, '')].flatMap((name) => [name, name.replace(/ (?:sub-?)?table$/i, '')]);
}

/**
 * "Roll on Marsh Omens", "roll twice on the omens table" or "see Omens", as far as the end of its clause. A name that no
 * table has must be plainly a table's, which "Roll on the floor" and "See Invisible" are not.
 */
export function tablePointedAt(text: string, names: Names): Found | null {
  const [pointer, twice, thrice] = POINTER.exec(text) ?? [];
  if (!pointer) return null;
  const times = twice ? 2 : thrice ? 3 : 1;
  const rest = text.slice(pointer.length);
  const clauses = [...rest.matchAll(CLAUSE_END)].map(({ index }) => rest.slice(0, index));
  for (const words of clauses.toReversed()) {
    const tableId = namesMeant(words).flatMap((name) => names.tableId(name) ?? [])[0];
    if (tableId) return { part: { kind: 'table', tableId }, length: pointer.length + words.length, times };
  }
  const [words = ''] = clauses;
  const name = namesMeant(words).at(-1) ?? '';
  const isTable = / (?:sub-?)?table$/i.test(words) || (/^roll/i.test(pointer) && /^\p{Lu}/u.test(name));
  if (!isTable || NOT_A_NAME.test(name) || !/^\p{L}[^[\]{}|\\]*$/u.test(name) || diceProblem(name) === null)
    return null;
  return { part: { kind: 'unlinked', to: 'table', name }, length: pointer.length + words.length, times };
}

/**
 * A row as the referee types it: `[2d6]` is dice, `[Ruins]` a roll on that table, `[a|b]` a choice and `{2d4 wolves}`
 * a creature. A backslash before a bracket makes it a plain one, and at the start it turns `plain-words.ts` off.
 */

const MARKUP = '[]{}|\\';
const AS_TYPED_MARK = /^\\(?![[\]{}|\\]) ?/;
/** Enough for any count, name and the word after them. */
export const LOOK_AHEAD = 120;
const CLAUSE_START = /(?:^|[([|]|[.,;:!?–—-] |\b(?:and|or|then) )$/;

export function escapeRowText(text: string): string {
  return text.replace(/[[\]{}|\\]/g, '\\$&');
}

export function unescaped(text: string): string {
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

/**
 * How much is recognised without brackets. `all` finds counts and bare names, and `sentences` adds "An ogre asleep".
 * `counted` leaves a creature's bare name, and "Roll on Ruins", as words. `no-creatures` finds only dice and tables.
 */
export type Guessing = 'sentences' | 'all' | 'counted' | 'no-creatures' | 'none';

/** Where a sentence brings someone on, and where it adds to those that it has. */
const ENTRANCE =
  /(?:: |\b(?:led|attacked|guarded|chased|pursued|ambushed) by |\b(?:meets?|encounters?|[Tt]here (?:is|are)) )$/;
const COMPANY = /\b(?:and(?: his| her| its| their)?|with|plus|riding|fighting|chasing) $/;

type Read = Omit<Found, 'part'> & { part: RowPart };

function repeated({ part, times = 1 }: Pick<Read, 'part' | 'times'>): RowPart[] {
  return times > 1 ? [part, { kind: 'text', text: ' and ' }, ...repeated({ part, times: times - 1 })] : [part];
}

class RowReader {
  private readonly brackets: Map<number, Bracket>;
  private readonly readsWords: boolean;

  constructor(
    private readonly text: string,
    private readonly names: Names,
    private readonly guessing: Guessing,
  ) {
    this.brackets = findBrackets(text);
    this.readsWords = guessing !== 'none' && guessing !== 'counted';
  }

  /** `isWholeRow` holds for the options of a choice that is all there is in its row. */
  read(start: number, end: number, depth: number, isWholeRow: boolean): RowPart[] {
    const parts: RowPart[] = [];
    let words = '';
    const afterBand =
      this.guessing === 'sentences' && isWholeRow ? start + bandLength(this.text.slice(start, end)) : start;
    for (let at = start; at < end; ) {
      const isFirst = isWholeRow && at === start;
      const found: Read | null =
        this.pointerAt(at, end) ??
        this.creatureAt(at, end, isWholeRow && (isFirst || at === afterBand), parts) ??
        (isFirst && this.readsWords ? leadingDice(this.text.slice(at, end)) : null) ??
        this.bracketedAt(at, depth, isFirst ? end : null);
      if (found) {
        parts.push(...(words ? [{ kind: 'text' as const, text: words }] : []), ...repeated(found));
        words = found.after ?? '';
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
    if (!this.readsWords || !'rRsS'.includes(this.text.charAt(at))) return null;
    if (!CLAUSE_START.test(this.text.slice(Math.max(0, at - 6), at))) return null;
    return tablePointedAt(this.text.slice(at, Math.min(end, at + LOOK_AHEAD)), this.names);
  }

  private creatureAt(at: number, end: number, isFirst: boolean, earlier: readonly RowPart[]): Found | null {
    if (this.guessing === 'none' || this.guessing === 'no-creatures') return null;
    if (!isFirst && !/[\s([|]/.test(this.text.charAt(at - 1) || ' ')) return null;
    const before = this.text.slice(Math.max(0, at - 20), at);
    const isSentence =
      this.guessing === 'sentences' &&
      (isFirst || ENTRANCE.test(before) || (COMPANY.test(before) && earlier.some(({ kind }) => kind === 'creature')));
    if (!(isFirst || isSentence || /[\d[dD]/.test(this.text.charAt(at)))) return null;
    const ahead = this.text.slice(at, Math.min(end, at + LOOK_AHEAD));
    return creatureAt(ahead, this.names, { before, isSentence, takesBareName: isFirst && this.readsWords });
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
  const reading = draft.treasure ? 'none' : guessing;
  return {
    ...draft,
    rows: draft.rows.map(({ text, ...row }) => ({ ...row, parts: textToParts(text, names, reading) })),
  };
}
