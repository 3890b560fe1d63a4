/**
 * A link as it is written: `[Oswin]` or `{2d4 wolves}`. Where its words alone would not find what is meant, the key of
 * that follows a bar: `[Oswin|person 12]`. Nothing here looks anything up.
 */
import { escapeRowText, unescaped } from '../tables/row-text';

/** An escaped mark, or a pair of brackets. */
export const BRACKETS = /\\[[\]{}|\\]|\[(?:\\.|[^[\]\\\n]){1,500}\]|\{(?:\\.|[^{}\\\n]){1,500}\}/g;
const KEYED = /^((?:\\.|[^\\])*)\|((?:person|place|site|hex|thread|creature|table) [a-z0-9/,-]+)$/;

export interface WrittenLink {
  typed: string;
  words: string;
  key?: string;
  isInBraces: boolean;
}

export function writtenLink(typed: string): WrittenLink {
  const isInBraces = typed.startsWith('{');
  const inside = typed.slice(1, -1);
  const [, words = inside, key] = (!isInBraces && KEYED.exec(inside)) || [];
  return { typed, words: unescaped(words), isInBraces, ...(key && { key }) };
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

export function linkText(words: string, key?: string): string {
  return `[${escapeRowText(oneLine(words))}${key ? `|${key}` : ''}]`;
}

export function writtenLinks(text: string): WrittenLink[] {
  return (text.match(BRACKETS) ?? []).flatMap((typed) => (typed.startsWith('\\') ? [] : writtenLink(typed)));
}

export function withLinksRewritten(text: string, rewrite: (link: WrittenLink) => string): string {
  return text.replace(BRACKETS, (typed) => (typed.startsWith('\\') ? typed : rewrite(writtenLink(typed))));
}

const EDITORS_MARK = /^(?:sic|illegible|torn|smudged)$/;

/** "AC 7 [12]", "[sic]" and "[left|right]" are no links, whatever the campaign holds. */
function couldLink({ typed, words, key }: WrittenLink): boolean {
  if (key !== undefined) return true;
  return !/(?<!\\)\|/.test(typed) && !EDITORS_MARK.test(words) && /\p{L}|^\d+\.?\d{3}$|^\d+\.\d+$/u.test(words);
}

/** Without brackets or keys. It reads the same whether or not a link leads anywhere, so it tells the players nothing. */
export function linkWords(text: string): string {
  return unescaped(withLinksRewritten(text, (link) => (couldLink(link) ? escapeRowText(link.words) : link.typed)));
}
