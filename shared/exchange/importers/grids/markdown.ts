import { decodeHTMLStrict } from 'entities';
import { Lexer, type MarkedToken, type Token } from 'marked';
import { diceOfFormula } from './dice-roller';
import { type GridRow, linesOf } from './grid';

/** Gives the name of the table that an Obsidian link points at. */
export type TableNamer = (note: string, blockId: string, column: string | null) => string;

const MARKS = /[\\`*_[<&]/g;
/** The lexer's time grows faster than its input, so past these a cell keeps its emphasis and links as typed. */
const MOST_MARKS = 100;
const MOST_CHARACTERS = 4000;

const ESCAPE_OR_BREAK = /\\([!-/:-@[-`{-~])|<br>|&#?\w{1,32};/g;
const WIKI_LINK = /(`[^`]*`|\\.)|!?\[\[([^[\]]+)\]\]/g;
const HTML_TAG =
  /^<(?:!--|\/?(?:a|b|i|u|s|p|em|strong|span|div|font|sup|sub|small|big|mark|img|code|ul|ol|li|del|ins|center)\b)/i;

function unescaped(markdown: string): string {
  return markdown.replace(
    ESCAPE_OR_BREAK,
    (found, escaped?: string) => escaped ?? (found === '<br>' ? '\n' : decodeHTMLStrict(found)),
  );
}

/** Dice Roller's inline code, as row markup. Other code keeps its words. */
function codeText(code: string, nameTable: TableNamer): string {
  const formula = /^dice(?:[+-]|-mod)?:(.+)$/i.exec(code)?.[1]?.trim();
  if (formula === undefined) return code;
  const link = /^([^[]*)\[(?:\[([^\]]+)\]\]|[^\]]*\]\(([^)]+)\))(?:\|(.+))?/.exec(formula);
  if (!link) return `[${diceOfFormula(formula.split('|')[0]?.trim() ?? '')}]`;
  const [, times = '', wikiTarget, target = '', column] = link;
  const [note = '', blockId = ''] = (wikiTarget ?? target.replaceAll('%20', ' ')).split(/#?\^/);
  const noteName = note.replace(/\.md$/, '').split('/').at(-1) ?? '';
  const roll = `[${nameTable(noteName, blockId.toLowerCase(), column && column !== 'xy' ? column.trim() : null)}]`;
  const count = times.trim().replace(/d$/, '');
  if (count === '' || count === '1') return roll;
  return `${count.includes('d') ? `[${count}]` : count} × ${roll}`;
}

function tokenText(token: MarkedToken, nameTable: TableNamer): string {
  if (token.type === 'codespan') return codeText(token.text, nameTable);
  if (token.type === 'escape') return token.text;
  if (token.type === 'html') {
    if (/^<br\b/i.test(token.raw)) return '\n';
    // Referees write <name> as a blank to fill in.
    return HTML_TAG.test(token.raw) ? '' : token.raw;
  }
  if ('tokens' in token && token.tokens) return tokensText(token.tokens, nameTable);
  return decodeHTMLStrict(token.raw);
}

function tokensText(tokens: readonly Token[], nameTable: TableNamer): string {
  return tokens.map((token) => tokenText(token as MarkedToken, nameTable)).join('');
}

/** One line of Markdown, less its emphasis, link targets and tags. */
export function plainText(markdown: string, nameTable: TableNamer = (note, blockId) => blockId || note): string {
  const marks = markdown.match(MARKS)?.length ?? 0;
  if (marks === 0) return markdown.trim();
  const hasMarkup = /[`*_<]|\]\(|\[\[/.test(markdown.replace(ESCAPE_OR_BREAK, ' '));
  if (!hasMarkup || marks > MOST_MARKS || markdown.length > MOST_CHARACTERS) return unescaped(markdown).trim();
  const bold = /^\*\*([\p{L}\d][\p{L}\d –-]*)\*\*$/u.exec(markdown)?.[1];
  if (bold !== undefined) return bold.trim();
  const unlinked = markdown.replace(WIKI_LINK, (_, kept?: string, link = '') => kept ?? link.split('|').at(-1));
  return tokensText(Lexer.lexInline(unlinked, { gfm: false }), nameTable).trim();
}

export interface MarkdownGrid {
  /** The nearest heading above. */
  heading: string | null;
  /** Obsidian's `^name` below the table, in lower case. */
  blockId: string | null;
  /** The lines between the table and the heading or table before it, as written. */
  lead: string[];
  /** The header comes first, even when it is blank. */
  rows: GridRow[];
  lastLine: number;
}

/** With its cells as they are written. */
export function findMarkdownGrids(text: string): MarkdownGrid[] {
  return text.includes('|') ? findGrids(markdownLines(text)) : [];
}

const HEADING = /^#{1,6}[ \t]/;
const FENCE = /^(?:```|~~~)/;

/** A table may sit in a quotation or a callout. */
function unquoted(line: string): string {
  return line.replace(/^[> \t]+/, '').trimEnd();
}

/** Split here because the lexer drops, without a word, any cells beyond the header's. */
function splitCells(line: string): string[] {
  const cells = [''];
  for (const [piece] of line.matchAll(/\\.?|\||[^\\|]+/gs)) {
    if (piece === '|') cells.push('');
    else cells[cells.length - 1] += piece === '\\|' ? '|' : piece;
  }
  if (cells.at(-1) === '') cells.pop();
  return (line.startsWith('|') ? cells.slice(1) : cells).map((cell) => cell.trim());
}

function isRule(line: string): boolean {
  return /^[|:\s–—-]+$/.test(line) && line.includes('|') && /[–—-]/.test(line);
}

export function headingText(line: string): string | null {
  if (!HEADING.test(line)) return null;
  return plainText(line.replace(/^#+/, '').replace(/ #{1,6}$/, '')) || null;
}

export function blockIdOf(line: string): string | null {
  return /^\^([\w-]+)$/.exec(line)?.[1]?.toLowerCase() ?? null;
}

/** The lines of a note, with its front matter blanked so that they keep their numbers. */
export function markdownLines(text: string): string[] {
  const lines = linesOf(text);
  const start = lines.findIndex((line) => line.trim() !== '');
  const hasFrontMatter = lines[start]?.trim() === '---' && /^[\w -]+:/.test(lines[start + 1] ?? '');
  const end = hasFrontMatter ? lines.findIndex((line, index) => index > start && line.trim() === '---') : -1;
  return lines.fill('', 0, end + 1);
}

/** Blank lines inside a table are passed over, since copying from the web often puts them there. */
function tableFrom(lines: readonly string[], filled: readonly number[], start: number): number[] {
  const lineAt = (place: number): string => lines[filled[place] ?? -1] ?? '';
  if (!lineAt(start).includes('|') || HEADING.test(lineAt(start)) || !isRule(lineAt(start + 1))) return [];
  let end = start + 2;
  // A page's footer may fall between two rows.
  const resumesAt = (place: number): number | undefined =>
    [1, 2, 3].map((step) => place + step).find((next) => /^\|/.test(lineAt(next)) || /^[#^`]/.test(lineAt(next - 1)));
  for (; !HEADING.test(lineAt(end)); end++) {
    if (lineAt(start).startsWith('|') && !lineAt(end).startsWith('|')) {
      const next = resumesAt(end) ?? -1;
      if (/^\|[ *]*\d/.test(lineAt(next)) && !/^[#^`]/.test(lineAt(next - 1)) && !isRule(lineAt(next + 1))) end = next;
    }
    if (!lineAt(end).includes('|')) break;
    const isAfterBlank = (filled[end] ?? 0) - (filled[end - 1] ?? 0) > 1;
    const isNextHeader = isRule(lineAt(end + 1)) && (isAfterBlank || filled[end + 1] === (filled[end] ?? 0) + 1);
    if (isAfterBlank && (isNextHeader || !lineAt(end).startsWith('|'))) break;
  }
  return filled.slice(start, end);
}

function findGrids(written: readonly string[]): MarkdownGrid[] {
  const lines = written.map(unquoted);
  const filled = [...lines.keys()].filter((index) => written[index]?.trim() !== '');
  const grids: MarkdownGrid[] = [];
  let heading: string | null = null;
  let lead: string[] = [];
  for (let place = 0; place < filled.length; place++) {
    const index = filled[place] ?? 0;
    const line = written[index]?.trim() ?? '';
    const table = tableFrom(lines, filled, place);
    if (table.length > 0) {
      place += table.length - 1;
      const blockId = blockIdOf(lines[filled[place + 1] ?? -1] ?? '');
      if (blockId) place++;
      const rows = table
        .filter((at, order) => order !== 1 && !(isRule(lines[at] ?? '') && lines[at]?.includes('---')))
        .map((at) => ({ line: at + 1, cells: splitCells(lines[at] ?? '') }));
      grids.push({ heading, blockId, lead, rows, lastLine: (filled[place] ?? 0) + 1 });
      lead = [];
    } else if (HEADING.test(line)) {
      heading = headingText(line);
      lead = [];
    } else if (/^(?:={3,}|-{3,})$/.test(line) && filled[place - 1] === index - 1 && lead.length > 0) {
      heading = plainText(lead.at(-1) ?? '') || null;
      lead = [];
    } else if (!FENCE.test(line)) lead.push(line);
  }
  return grids;
}

/** Every pipe table, its cells as plain text with Dice Roller's rolls as row markup. */
export function readMarkdownGrids(text: string, nameTable?: TableNamer): MarkdownGrid[] {
  return findMarkdownGrids(text).map((grid) => ({
    ...grid,
    rows: grid.rows.map(({ line, cells }, index) => ({
      line,
      // In a header, `dice: 1d8` names the table's own dice.
      cells: cells.map((cell) => plainText(index === 0 ? cell.replace(/^`(dice:[^`]*)`$/, '$1') : cell, nameTable)),
    })),
  }));
}
