import type { TableDraft } from '../../model/tables/table';
import { weightOf } from '../../rules/tables/weights';
import { hasTags, rollCell } from './table-cells';

/** A lone bracket is left alone, so that `[2d6]` reads as it was typed. */
const MARKUP = /[\\`*_|<~$#]|(?<=\[)\[|(?<=\])\(|&(?=#?\w{1,32};)/g;
const WIDEST_PADDING = 60;

function inline(text: string): string {
  return text
    .trim()
    .replace(MARKUP, '\\$&')
    .replace(/\r\n?|\n/g, '<br>');
}

function pipeTable(rows: readonly string[][]): string {
  const [header = [], ...body] = rows;
  const widths = header.map((_, column) =>
    rows.reduce((widest, cells) => Math.max(widest, Math.min(WIDEST_PADDING, cells[column]?.length ?? 0)), 3),
  );
  return [header, widths.map((width) => '-'.repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`)
    .join('\n');
}

function tableToMarkdown({ name, dice, isWeighted, notes, rows }: TableDraft, blockId: string): string {
  const isTagged = hasTags(rows);
  const header = [`dice: ${inline(dice)}`, 'Result', ...(isWeighted ? ['Weight'] : []), ...(isTagged ? ['Tag'] : [])];
  const body = rows.map((row) => [
    rollCell(row),
    inline(row.text),
    ...(isWeighted ? [String(weightOf(row))] : []),
    ...(isTagged ? [row.tag ?? ''] : []),
  ]);
  const callout = notes?.trim() ? [`> [!note]\n> ${inline(notes)}`] : [];
  return [`## ${inline(name)}`, ...callout, pipeTable([header, ...body]), `^${blockId}\n`].join('\n\n');
}

/** One note, in the form that Obsidian's Dice Roller rolls on. */
export function tablesToMarkdown(drafts: readonly TableDraft[]): string {
  const blockIds = new Set<string>();
  const sections = drafts.map((draft, order) => {
    const slug =
      draft.name
        .toLowerCase()
        .match(/[a-z\d]+/g)
        ?.join('-') ?? 'table';
    const blockId = blockIds.has(slug) ? `${slug}--${order + 1}` : slug;
    blockIds.add(blockId);
    return tableToMarkdown(draft, blockId);
  });
  return sections.join('\n');
}
