import { linesOf } from '../../grids/grid';

/** A line without its Markdown. The cells of a table's row are parted by tabs. */
export interface PlainLine {
  text: string;
  /** A `moved` line's words are now beside their label. */
  kind: 'blank' | 'moved' | 'rule' | 'heading' | 'bullet' | 'aside' | 'text';
  /** A heading's level, or a bullet's indent. */
  depth?: number;
  /** The value may have been put beside the wrong label. */
  isUnsure?: boolean;
}

/** Far longer than any paragraph. A longer line is not searched for stat blocks. */
const LONGEST_LINE = 20_000;

const LINK = /!?\[([^[\]]{0,200})\]\((?:[/#.]|https?:)(?:[^()]|\([^()]{0,100}\)){0,300}\)/g;
const WIKI_LINK = /\[\[(?:[^[\]|]{0,200}\|)?([^[\]|]{1,200})\]\]/g;
const TAG = /<\/?(?:b|i|em|strong|p|br|span|div|li|ul|u)\b[^<>]{0,200}>/gi;
// The asterisks of "HD 9**" follow a figure, so they never open emphasis.
const EMPHASIS = /(?<![\p{L}\p{N}*\\])(\*{1,3}|_{1,3})(?=[\p{L}\p{N}#%])([^*_]{1,300})\1/gu;

const DOTTED_LABEL = /\b(?:A\.C|H\.[DP]|Dam|Dmg|Mv|Att|Atk)\.(?=:? ?-?\d)/g;

function withoutMarkup(text: string): string {
  return text
    .replace(TAG, ' ')
    .replace(WIKI_LINK, '$1')
    .replace(LINK, '$1')
    .replace(EMPHASIS, '$2')
    .replace(/\\([*_#[\]+.|-])/g, '$1');
}

function plainText(text: string): string {
  const spaced = text.replace(/[\u00ad\u200b\u200e\u200f\ufeff]/g, '').replace(/&nbsp;|[^\S\t\n]/g, ' ');
  return withoutMarkup(spaced).replace(DOTTED_LABEL, (label) => label.replaceAll('.', ''));
}

function plainLine(raw: string): PlainLine {
  if (raw.length > LONGEST_LINE) return { text: raw.slice(0, 100), kind: 'rule' };
  const line = raw.replace(/^(?: {0,3}>){1,9}/, '').trimEnd();
  const trimmed = line.trimStart();
  if (/^(?:[-*_=]{3,}|```.*)$/.test(trimmed)) return { text: '', kind: 'rule' };
  if (/^[\s|:-]*$/.test(trimmed)) return { text: '', kind: 'blank' };
  if (trimmed.startsWith('|')) {
    const cells = plainText(trimmed).slice(1).replace(/\|$/, '').split('|');
    return { text: cells.map((cell) => cell.trim()).join('\t'), kind: 'text' };
  }
  const mark = /^(?:#{1,6}(?! (?:of |app|at))|[-*+•▶►▷◦]) +/i.exec(trimmed)?.[0];
  if (mark) {
    const text = plainText(trimmed.slice(mark.length));
    if (mark.startsWith('#')) return { text, kind: 'heading', depth: mark.trim().length };
    return { text, kind: 'bullet', depth: line.length - trimmed.length + (/[▷◦]/.test(mark) ? 2 : 0) };
  }
  const text = plainText(trimmed).trim();
  if (/^\*\*[^*]{1,60}\*\*$/.test(trimmed) && !/\d/.test(text)) return { text, kind: 'heading' };
  return { text, kind: /^[*_][^*_]+[*_]$/.test(trimmed) ? 'aside' : 'text' };
}

export function plainLines(text: string): PlainLine[] {
  return linesOf(text).map(plainLine);
}
