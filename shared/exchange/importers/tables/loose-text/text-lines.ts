/** The lines of loose text, without their bullets and markup. */

import { headingText, plainText, type TableNamer } from '../../grids/markdown';
import type { TableImport } from '../table-import';

/** "– 34 –" is a page's number. */
const BULLET = /^([-*+•◦▪●·–])[ \t]+(?!\d+ \1$)/;
const RULE = /^[-=_*`~\s]+$/;

export interface TextLine {
  line: number;
  text: string;
  /** No blank line lies between it and the line above. */
  isAdjacent: boolean;
  /** A stat block lies between it and the line above. */
  followsBlock: boolean;
  isHeading: boolean;
  isBulleted: boolean;
}

export interface Manner {
  /** In a note that has pipe tables, a list is rolled on only if it says so. */
  isNote: boolean;
  nameTable?: TableNamer | undefined;
}

export function textLinesOf(
  { source, blockLines }: TableImport,
  written: readonly string[],
  { isNote, nameTable }: Manner,
): TextLine[] {
  const isMarkdown = isNote || /^(md|markdown)$/.test(source.extension) || /\*\*|`dice:|^#+ /m.test(source.text);
  const isSheet = /^[ct]sv$/.test(source.extension);
  // Markdown numbers a list whose every item begins "1."
  const isAllOnes = !written.some((line) => /^\s{0,9}2[.)]? /.test(line)) && /^1\. .*\n1\. /m.test(source.text);
  const lines: TextLine[] = [];
  let lastBlockLine = 0;
  for (const [index, raw] of written.entries()) {
    if (blockLines.has(index + 1)) {
      lastBlockLine = index + 1;
      continue;
    }
    let bare = raw.trim();
    if (bare === '' || RULE.test(bare)) continue;
    if (isSheet) bare = /^"(.*)",*$/.exec(bare)?.[1]?.replaceAll('""', '"') ?? bare.replace(/(?<![,;])[,;]+$/, '');
    const heading = headingText(bare);
    const unbulleted = bare.replace(isAllOnes && bare.startsWith('1. ') ? '1. ' : BULLET, '');
    const text = heading ?? (isMarkdown ? plainText(unbulleted, nameTable) : unbulleted);
    const isAdjacent = lines.at(-1)?.line === index;
    const followsBlock = lastBlockLine > (lines.at(-1)?.line ?? 0);
    if (text !== '')
      lines.push({
        line: index + 1,
        text,
        isAdjacent,
        followsBlock,
        isHeading: heading !== null,
        isBulleted: unbulleted !== bare,
      });
  }
  return lines;
}
