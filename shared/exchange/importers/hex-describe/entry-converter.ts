import { refuse } from '../../../base/refusal';
import { listed } from '../../../base/text/wording';
import { DEEPEST_CHOICE } from '../../../model/tables/table';
import type { ImportNote } from '../../../play/importing/import-note';
import { escapeRowText } from '../../../rules/tables/row-text';
import { htmlToText } from '../html-text';
import { IMPORT_LIMITS } from '../limits';
import { quoted } from '../reading';
import type { Entry, SourceTables } from './read-lines';
import { arithmeticText, type Converted, convertSimpleForm, MOST_OUTCOMES, readDiceForm } from './simple-form';

interface Bracket {
  /** As written, without the outer pair. */
  source: string;
  /** What is between its own bars. There is one when it has none. */
  options: Piece[][];
}

type Piece = string | Bracket;

/** The pieces of an entry. A bracket that has no partner stays in the words. */
function readBrackets(text: string, line: number): Piece[] {
  const row: Piece[] = [];
  const open: { start: number; options: Piece[][] }[] = [];
  const add = (piece: Piece): void => {
    (open.at(-1)?.options.at(-1) ?? row).push(piece);
  };
  for (const { 0: token, index } of text.matchAll(/[[\]|]|[^[\]|]+/g)) {
    const inner = open.at(-1);
    if (token === '[') {
      if (open.length === IMPORT_LIMITS.nesting) refuse(`Line ${line} nests more than ${IMPORT_LIMITS.nesting} deep.`);
      open.push({ start: index, options: [[]] });
    } else if (token === ']' && inner) {
      open.pop();
      add({ source: text.slice(inner.start + 1, index), options: inner.options });
    } else if (token === '|' && inner) inner.options.push([]);
    else add(token);
  }
  const unclosed = open.flatMap(({ options }) => options.flatMap((option, index) => [index ? '|' : '[', ...option]));
  return [...row, ...unclosed];
}

function isChoice({ options }: Bracket): boolean {
  return options.length > 1;
}

/** "[a||b]" takes the first part that is not blank. */
function isFallback({ options }: Bracket): boolean {
  return options.slice(1, -1).some((option) => option.length === 0);
}

/** Not after a figure or a bracket, where a star multiplies or marks hit dice. */
const EMPHASIS = /(?<![\w)\]*])(\*{1,3})(?=[^\s*])([^*]+)(?<=\S)\1/g;
/** A private-use character, which holds the spaces at each end while the HTML is read. */
const END_MARK = '\ue000';

/** Entries are joined to one another, so a space at either end matters and is kept. */
function withoutHtml(text: string): string {
  const marked = htmlToText(END_MARK + text + END_MARK);
  return marked.replaceAll(END_MARK, '').replace(/^\n{1,2}|\n{1,2}$/g, ' ');
}

/** An entry without its HTML, bold and italics. */
function withoutStyling(text: string): string {
  const words = /<[a-z/!]|&#?\w{2,30};/i.test(text) ? withoutHtml(text) : text;
  // Twice, for italics inside bold.
  return words.replace(EMPHASIS, '$2').replace(EMPHASIS, '$2');
}

/** "[lair [1d3]]" builds a table's name from a roll. When the names are few, it is a choice among them. */

const LONGEST_NAME = 200;

function isWords(piece: Piece): piece is string {
  return typeof piece === 'string';
}

/** A table of nothing but words, with each entry as often as its weight. */
function tableOutcomes(name: string, tables: SourceTables): string[] | null {
  const entries = tables.get(name)?.entries ?? [];
  if (entries.length === 0 || entries.length > MOST_OUTCOMES) return null;
  if (entries.some(({ weight, text }) => weight === 0 || text.length > LONGEST_NAME || /[[|]/.test(text))) return null;
  if (entries.reduce((sum, { weight }) => sum + weight, 0) > MOST_OUTCOMES) return null;
  return entries.flatMap(({ weight, text }) => Array.from({ length: weight }, () => text));
}

function outcomesOf(piece: Piece, tables: SourceTables): string[] | null {
  if (isWords(piece)) return [piece];
  if (isFallback(piece) || !piece.options.flat().every(isWords)) return null;
  if (isChoice(piece)) return piece.options.map((option) => option.join(''));
  return readDiceForm(piece.source)?.outcomes() ?? tableOutcomes(piece.source, tables);
}

/** Everything that the bracket could come to hold, each as likely as the rest. Null when that cannot be listed. */
function possibleForms({ source, options }: Bracket, tables: SourceTables): string[] | null {
  if (source.length > LONGEST_NAME) return null;
  let forms = [''];
  for (const piece of options.flat()) {
    const endings = outcomesOf(piece, tables);
    if (!endings || forms.length * endings.length > MOST_OUTCOMES) return null;
    forms = forms.flatMap((start) => endings.map((ending) => start + ending));
  }
  return forms;
}

/** "[[2d6]*10]" as one roll. */
function sumOfDice({ options }: Bracket): string | null {
  const terms = options.flat().map((piece) => {
    if (isWords(piece)) return /^[\d+*() -]+$/.test(piece) ? piece : null;
    const dice = readDiceForm(piece.source)?.dice;
    return dice ? `(${dice})` : null;
  });
  return terms.includes(null) ? null : arithmeticText(terms.join(''));
}

const REDIRECT = /\[\[redirect [^[\]]*\]\]/g;
const KEPT_AS_TEXT = { kind: 'flagged', words: 'has no match in Hexmarch, and is kept as text' } as const;
/** A few letters can stand for a hundred options, so there is an end to how much a file may grow. */
const MOST_GROWTH = 4_000_000;
/** Trying a name takes time even when nothing comes of it. */
const COST_OF_A_NAME = 40;

/** Turns one file's entries into row text. */
export class EntryConverter {
  readonly styledLines: number[] = [];
  private growth = 0;
  /** For the entry in hand: the forms that each caveat applies to. */
  private caveats = new Map<string, { kind: ImportNote['kind']; forms: Set<string> }>();

  constructor(
    private readonly tables: SourceTables,
    private readonly notes: ImportNote[],
  ) {}

  convert({ line, weight, text }: Entry): string {
    const tell = (kind: ImportNote['kind'], words: string): number => this.notes.push({ kind, line, text: words });
    if (weight === 0) tell('assumed', 'Weight 0 means once only. Here it has weight 1, and can come up again.');
    if (text.includes('[[redirect ')) tell('skipped', 'A picture from the web was left out, and not fetched.');
    const local = text.replace(REDIRECT, '');
    const plain = withoutStyling(local);
    if (plain !== local) this.styledLines.push(line);

    const pieces = readBrackets(plain, line);
    if (pieces.includes('[') || pieces.includes(']')) tell('flagged', 'A bracket has no partner, and is kept as text.');
    this.caveats.clear();
    const rowText = this.write(pieces, 0);
    for (const [words, { kind, forms }] of this.caveats)
      tell(kind, `${forms.size > 1 ? 'Each of ' : ''}${listed([...forms])} ${words}.`);
    return rowText;
  }

  private write(pieces: readonly Piece[], depth: number): string {
    return pieces
      .map((piece) => (typeof piece === 'string' ? escapeRowText(piece) : this.bracket(piece, depth)))
      .join('');
  }

  private bracket(bracket: Bracket, depth: number): string {
    const kept = (): Converted => ({ text: escapeRowText(`[${bracket.source}]`), caveat: KEPT_AS_TEXT });
    const { text, caveat } = this.converted(bracket, depth) ?? kept();
    if (caveat) {
      const forms = this.caveats.get(caveat.words)?.forms ?? new Set();
      this.caveats.set(caveat.words, { kind: caveat.kind, forms: forms.add(quoted(`[${bracket.source}]`)) });
    }
    return text;
  }

  private converted(bracket: Bracket, depth: number): Converted | null {
    if (isFallback(bracket)) return null;
    if (isChoice(bracket)) {
      if (depth >= DEEPEST_CHOICE) return null;
      return { text: `[${bracket.options.map((option) => this.write(option, depth + 1)).join('|')}]` };
    }
    if (this.growth > MOST_GROWTH) return null;
    const isComputed = bracket.source.includes('[');
    const converted = isComputed ? this.computed(bracket) : convertSimpleForm(bracket.source, this.tables);
    this.growth += Math.max(0, (converted?.text.length ?? 0) - bracket.source.length - 2);
    // A computed name may be a choice of choices, which needs two more levels.
    return converted?.text.includes('|') && depth + 2 > DEEPEST_CHOICE ? null : converted;
  }

  private computed(bracket: Bracket): Converted | null {
    const sum = sumOfDice(bracket);
    if (sum !== null) return { text: sum };
    const forms = possibleForms(bracket, this.tables) ?? [];
    this.growth += forms.length * COST_OF_A_NAME;
    const options = forms.flatMap((form) => convertSimpleForm(form, this.tables) ?? []);
    const missing = options.filter(({ caveat }) => caveat?.kind === 'flagged').length;
    if (options.length < forms.length || missing === forms.length) return null;
    const text = options.map((option) => option.text).join('|');
    const caveat: Converted['caveat'] =
      missing > 0
        ? { kind: 'flagged', words: 'can name a table that is not in this file' }
        : options.find((option) => option.caveat)?.caveat;
    return { text: options.length > 1 ? `[${text}]` : text, caveat };
  }
}
