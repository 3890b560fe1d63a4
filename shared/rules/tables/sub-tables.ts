/** Finds the table that a whole row names: "B - Animal" for "Sub-Table B: Barren: Animal", or "Undead" for "Undead". */
import { singularOf } from '../../model/bestiary/plurals';
import type { Table } from '../../model/tables/table';
import { plainName } from './name-keys';

type Titled = Pick<Table, 'id' | 'name' | 'group'>;

const SAYS_TABLE = /\b(?:sub[- ]?)?table\b/i;
const FILLER = /\b(?:(?:sub ?)?tables?|see|roll|use|consult|go|to|on|the|column|encounters?|below)\b/g;
const LONGEST_POINTER = 120;

function wordsOf(text: string): string[] {
  return (
    plainName(text)
      .replace(FILLER, '')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  ).map((word) => (word.length > 2 ? singularOf(word) : word));
}

const keyOf = (text: string): string => [...new Set(wordsOf(text))].sort().join(' ');

interface Alias {
  table: Titled;
  /** The words of its name that the alias leaves out. */
  unsaid: string[];
  /** One piece of a name of several, which is too little unless the row's own table supplies another. */
  needsContext: boolean;
  isOnePiece: boolean;
}

function aliasesOf(table: Titled): [string, Alias][] {
  const pieces = table.name.split(/: | [-–—] /);
  // "Human, City" answers to "Human", and "Barren, Hills" to "Hills".
  const forms = pieces.map((piece) => [...new Set([piece, ...piece.split(', ')])]);
  const columns = forms.at(-1) ?? [];
  const pairs = forms.slice(0, -1).flatMap((titles) => titles.flatMap((title) => columns.map((c) => `${title} ${c}`)));
  const isCoded = pieces.length === 2 && SAYS_TABLE.test(pieces[0] ?? '');
  const alias = (text: string, isOnePiece: boolean, needsContext: boolean): [string, Alias] => {
    const said = wordsOf(text);
    const unsaid = wordsOf(table.name).filter((word) => !said.includes(word));
    return [keyOf(text), { table, unsaid, isOnePiece, needsContext }];
  };
  return [
    alias(table.name, pieces.length === 1, false),
    ...pairs.map((pair) => alias(pair, false, false)),
    ...(pieces.length > 1 ? pieces.map((piece) => alias(piece, true, !isCoded)) : []),
  ];
}

export type SubTables = (text: string, from: Titled, isLikely: (table: Titled) => boolean) => string | undefined;

/** `isLikely` says whether one bare word, such as "Animal", may be taken to mean that table. */
export function subTablesAmong(tables: readonly Titled[]): SubTables {
  const aliases = new Map<string, Alias[]>();
  for (const [key, alias] of tables.flatMap(aliasesOf)) {
    if (key) aliases.get(key)?.push(alias) ?? aliases.set(key, [alias]);
  }
  const vocabulary = new Set(tables.flatMap(({ name }) => wordsOf(name)));
  const known = new Map<string, boolean>();
  const isKnown = (word: string): boolean => {
    const answer = known.get(word) ?? wordsOf(word).every((each) => each === 'sub' || vocabulary.has(each));
    known.set(word, answer);
    return answer;
  };
  return (text, from, isLikely) => {
    const mayName = text.length <= LONGEST_POINTER && /\p{L}/u.test(text) && text.split(' ').every(isKnown);
    const candidates = mayName && aliases.get(keyOf(text));
    if (!candidates || candidates.some(({ table }) => table.id === from.id)) return undefined;
    const context = wordsOf(from.name);
    const scored = candidates.flatMap(({ table, unsaid, needsContext, isOnePiece }) => {
      const shared = unsaid.filter((word) => context.includes(word)).length;
      const isSaid = !isOnePiece || SAYS_TABLE.test(text) || SAYS_TABLE.test(table.name) || isLikely(table);
      // Columns of one grid share its title, which says nothing of where a row leads.
      const isSibling = table.name.split(': ')[0] === from.name.split(': ')[0];
      if (!isSaid || (needsContext && (shared === 0 || isSibling))) return [];
      return { id: table.id, score: (table.group === from.group ? 100 : 0) + (unsaid.length === 0 ? 50 : shared) };
    });
    const [best, ...others] = scored.sort((a, b) => b.score - a.score);
    return others.some(({ id, score }) => id !== best?.id && score === best?.score) ? undefined : best?.id;
  };
}
