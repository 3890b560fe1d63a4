/** A creature's treasure, as books print it: "C", "R (C)", "E + 5,000gp", "V × 3" or "Q, R each; B in lair". */
import { orRefusal } from '../../../base/refusal';
import { folded } from '../../../base/text/wording';
import type { Library, Table, TreasureKind } from '../../../model/tables/table';
import { escapeRowText, unescaped } from '../row-text';
import { type Line, linesOf, readLine } from './line';

export interface Holding {
  /** The name or sum as it is written, and where that begins. */
  written: string;
  index: number;
  kind: TreasureKind;
  times: number;
  type?: Table | undefined;
  /** Null when the words are neither a type nor a sum. */
  lines: Line[] | null;
}

const TOKEN = /(?:\[(?:\\.|[^\]\\])*\]|(?<=\d),(?=\d{3})|(?<=d\d+)\+|[^,;+()])+|[;()]/g;
const SAID = / (?:(each|per individual)|(in (?:the )?lair)|carried)$/i;
const TIMES = / ?[x×*] ?([1-9]\d?)$/i;
const NIL = /^(?:nil|none|nothing|[-–—]*)$/i;

/** "C" is "Type C", or "Treasure type C". */
export function typeKey(name: string): string {
  return folded(name)
    .replaceAll('’', "'")
    .trim()
    .replace(/^(?:treasure )?(?:type|class) /, '');
}

/** The name as it is written wins over one that is only like it. */
function typeNamed(types: readonly Table[], written: string): Table | undefined {
  const wanted = unescaped(written.replace(/^\[(.*)\]$/, '$1'));
  return types.find(({ name }) => name === wanted) ?? types.find(({ name }) => typeKey(name) === typeKey(wanted));
}

function sumWritten(written: string): Line[] | null {
  const line = /^\d/.test(written) && orRefusal(() => readLine(written));
  return line && typeof line !== 'string' ? [line] : null;
}

/** Types are found by name each time, so it does not matter whether they or the creature came first. */
export function holdingsIn(library: Library, text: string): Holding[] {
  const types = Object.values(library.tables).filter(({ treasure }) => treasure);
  const holdings: Holding[] = [];
  let [clause, isBracketed] = [0, false];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (/^[;()]$/.test(token)) {
      [clause, isBracketed] = [holdings.length, token === ';' ? isBracketed : token === '('];
      continue;
    }
    const words = token.trim().replace(/\.$/, '');
    const isName = typeNamed(types, words) !== undefined;
    const said = isName ? null : SAID.exec(words);
    const counted = words.slice(0, said?.index).replace(/ or special$/i, '');
    const times = typeNamed(types, counted) ? null : TIMES.exec(counted);
    const written = counted.slice(0, times?.index);
    if (NIL.test(written)) continue;
    const type = typeNamed(types, written);
    const lines = type ? linesOf(library, type).filter((line) => typeof line !== 'string') : sumWritten(written);
    const kind = isBracketed
      ? 'lair'
      : (type?.treasure ?? holdings.slice(clause).at(-1)?.kind ?? (lines ? 'group' : 'lair'));
    holdings.push({ written, index: index + token.search(/\S/), kind, times: Number(times?.[1] ?? 1), type, lines });
    if (!said) continue;
    for (const holding of holdings.slice(clause)) holding.kind = said[1] ? 'each' : said[2] ? 'lair' : 'group';
    clause = holdings.length;
  }
  return holdings;
}

const TYPE_IN_WORDS = /\[[^\]]*\]|(?:\b(?:[Tt]reasure [Tt]ype|TT)|(?<=^|[;,] |\band )[Tt]ype):? ([A-Z]{1,2})\b/gm;

/** A key's "Treasure type C" becomes a link, which is flagged like any other if there is no such type. */
export function withTypesLinked({ tables }: Library, text: string): string {
  const types = Object.values(tables).filter(({ treasure }) => treasure);
  return text.replace(TYPE_IN_WORDS, (whole, letter?: string) =>
    letter ? `[${escapeRowText(typeNamed(types, letter)?.name ?? `Type ${letter}`)}]` : whole,
  );
}

/** The same words, with a type called by its whole name wherever they would no longer find it. */
export function withTypesFollowed(text: string, was: Library, now: Library): string {
  const types = Object.values(now.tables).filter(({ treasure }) => treasure);
  return holdingsIn(was, text).reduceRight((words, { written, index, type }) => {
    const name = type && now.tables[type.id]?.name;
    if (!name || (name === type.name && typeNamed(types, written)?.id === type.id)) return words;
    const plain = /[,;+()[\]]|\.$/.test(name) ? `[${escapeRowText(name)}]` : name;
    return words.slice(0, index) + plain + words.slice(index + written.length);
  }, text);
}
