/** An item of Inspiration Pad Pro, as row text. */
import { refuse } from '../../../base/refusal';
import { listed } from '../../../base/text/wording';
import { DEEPEST_CHOICE } from '../../../model/tables/table';
import type { ImportNote } from '../../../play/importing/import-note';
import { escapeRowText } from '../../../rules/tables/row-text';
import { formulaToDice } from '../foundry/formula';
import { htmlToText } from '../html-text';
import { IMPORT_LIMITS } from '../limits';
import { quoted } from '../reading';

interface ItemContext {
  /** The file's own, by their names in lower case. */
  tableNames: ReadonlyMap<string, string>;
  tell(kind: ImportNote['kind'], text: string): void;
  /** The forms that could only be kept as text. */
  kept: Set<string>;
}

const MOST_REPEATS = 20;
const ESCAPES: Record<string, string> = { n: '\n', t: ' ', _: ' ', z: '', a: 'a(n)' };
const CALL = /^([@!])\s*(?:(\d+|\{!?1?d\d\}) +)?([^[\]{}=]+?)$/;
const LOOKS_ONLY = /^(?:bold|italic|underline|upper|lower|proper|trim|sort|implode\b.*)$/i;

/** The text between the brackets, bars and escapes that are not themselves inside brackets. */
function piecesOf(text: string): string[] {
  const pieces: string[] = [];
  let depth = 0;
  for (const [token] of text.matchAll(/\\.?|[[\]{}|]|[^\\[\]{}|]+/gs)) {
    if (depth === 0) pieces.push(token);
    else pieces[pieces.length - 1] += token;
    if (token === '[' || token === '{') depth++;
    else if (depth > 0 && (token === ']' || token === '}')) depth--;
    if (depth > IMPORT_LIMITS.nesting) refuse(`Its brackets nest more than ${IMPORT_LIMITS.nesting} deep.`);
  }
  return pieces;
}

/** "[@3 Loot >> implode]". Null for one with parameters, variables or filters that change its words. */
function callText(form: string, { tableNames, tell }: ItemContext): string | null {
  const [call = '', ...filters] = form.split('>>').map((part) => part.trim());
  const whole = tableNames.has(call.slice(1).trim().toLowerCase()) && /^([@!])()(.+)$/.exec(call);
  const [, kind, times = '', written] = whole || CALL.exec(call) || [];
  const name = written && tableNames.get(written.trim().toLowerCase());
  if (!written || (!name && / with /i.test(written)) || !filters.every((filter) => LOOKS_ONLY.test(filter)))
    return null;
  if (Number(times) > MOST_REPEATS) return null;
  if (kind === '!') tell('assumed', `${quoted(`[${form}]`)} draws from a deck. Here a result can come up again.`);
  if (filters.length > 0) tell('assumed', `${quoted(`[${form}]`)} is rolled without its filters.`);
  const repeated = (count: number): string =>
    Array(count)
      .fill(`[${escapeRowText(name ?? written)}]`)
      .join(', ');
  const sides = /d(\d)/.exec(times)?.[1];
  if (!sides) return repeated(Number(times || 1));
  return `[${Array.from({ length: Number(sides) }, (_, face) => repeated(face + 1)).join('|')}]`;
}

function choiceText(form: string, context: ItemContext, depth: number): string | null {
  if (depth + 2 > DEEPEST_CHOICE) return null;
  const options: string[] = [];
  for (const piece of piecesOf(form)) {
    if (piece === '|') options.push('');
    else options[options.length - 1] += piece;
  }
  const texts = options.map((option) => rowText(option, context, depth + 1));
  return texts.length > 1 ? `[${texts.join('|')}]` : texts.join('');
}

function formText(piece: string, context: ItemContext, depth: number): string | null {
  const form = piece.slice(1, -1);
  if (/^\[.*\]$/s.test(piece)) return form.startsWith('|') ? choiceText(form, context, depth) : callText(form, context);
  const dice =
    piece.startsWith('{') && piece.endsWith('}') && !/[[#]/.test(form) ? formulaToDice(form.replace(/^!/, '')) : null;
  return dice?.includes('d') ? `[${dice}]` : dice;
}

function rowText(text: string, context: ItemContext, depth: number): string {
  return piecesOf(text)
    .map((piece) => {
      if (piece.startsWith('\\')) return ESCAPES[piece.slice(1)] ?? escapeRowText(piece.slice(1));
      if (!/^[[{]/.test(piece)) return escapeRowText(piece);
      const converted = formText(piece, context, depth);
      if (converted === null) context.kept.add(piece);
      return converted ?? escapeRowText(piece);
    })
    .join('');
}

export function itemText(item: string, tableNames: ItemContext['tableNames'], tell: ItemContext['tell']): string {
  const kept = new Set<string>();
  const text = rowText(/<[a-z/]|&#?\w+;/i.test(item) ? htmlToText(item) : item, { tableNames, tell, kept }, 0);
  const forms = `${kept.size > 1 ? 'Each of ' : ''}${listed([...kept].map(quoted))}`;
  if (kept.size > 0) tell('flagged', `${forms} has no match in Hexmarch, and is kept as text.`);
  return text.trim();
}
