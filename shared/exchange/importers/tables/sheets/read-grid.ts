import { checkGridSize, filledCells, type GridRow } from '../../grids/grid';
import { quoted } from '../../reading';
import { addEvenTable } from '../add-table';
import { diceIn, diceOfTitle, isHighWord, isLowWord, isRollHeading, nameInTitle, withoutDice } from '../headings';
import { isBlank, REAL_DICE, roughRange, runOf } from '../roll-cells';
import type { TableImport } from '../table-import';
import { columnsOf, countTerrains } from './columns';
import { nameOf, readSection, type Setting } from './read-section';
import { keyColumnOf, type Section, sectionsOf, skipRow } from './sections';

/** Turns the less usual layouts into columns of rolls beside columns of results. */

function transposed(rows: readonly GridRow[]): GridRow[] {
  const line = rows[0]?.line ?? 1;
  return (rows[0]?.cells ?? []).map((_, column) => ({ line, cells: rows.map(({ cells }) => cells[column] ?? '') }));
}

/** A table printed sideways has its rolls along the top. */
function upright(rows: GridRow[]): GridRow[] {
  const [corner = '', ...rolls] = rows[0]?.cells ?? [];
  const hasRollsDown = rows.some(({ cells }) => roughRange(cells[0] ?? ''));
  return isRollHeading(corner) && runOf(rolls) && !hasRollsDown ? transposed(rows) : rows;
}

/** Each row holds the rolls of a whole die, and the results are along the top. */
function withRowsAsColumns(section: Section): Section {
  const { header, body } = section;
  const [corner = ''] = header?.cells ?? [];
  if (!header || header.cells.length < 3 || isRollHeading(corner)) return section;
  const runs = body.map(({ cells }) => runOf(cells.slice(1)));
  const isInverted = runs.every((run) => run && run.min <= 3 && REAL_DICE.includes(run.max));
  if (!isInverted || !runs.some((run) => run?.hasSpans)) return section;
  const named = body.map(({ line, cells: [label = '', ...rolls] }) => ({
    line,
    cells: [roughRange(label) ? `${corner} ${label}` : label, ...rolls],
  }));
  const [top, ...rest] = transposed([header, ...named]);
  return top ? { ...section, header: { line: top.line, cells: top.cells.with(0, 'Result') }, body: rest } : section;
}

/** "From" and "To" columns make one range. */
function withEndsJoined(section: Section): Section {
  const { header } = section;
  const low = header?.cells.findIndex((cell, at) => isLowWord(cell) && isHighWord(header.cells[at + 1] ?? '')) ?? -1;
  if (!header || low < 0 || header.cells.some(isRollHeading)) return section;
  const body = section.body.map(({ line, cells }) => {
    const ends = cells.slice(low, low + 2).filter((end) => !isBlank(end));
    return { line, cells: cells.toSpliced(low, 2, ends.join(' to ')) };
  });
  return { ...section, header: { ...header, cells: header.cells.toSpliced(low, 2, 'Roll') }, body };
}

/** A first column that names each row's table, with the rolls starting afresh at each new name. */
function groupsOf(section: Section, key: number): { label: string; section: Section }[] {
  const whole = [{ label: '', section }];
  if (key < 1) return whole;
  const groups: { label: string; body: GridRow[] }[] = [];
  for (const { line, cells } of section.body) {
    const [label = '', ...rest] = cells;
    if (groups.length === 0 || (label !== '' && label !== groups.at(-1)?.label)) groups.push({ label, body: [] });
    groups.at(-1)?.body.push({ line, cells: rest });
  }
  const isTable = ({ body }: { body: GridRow[] }): boolean =>
    body.length > 1 && (roughRange(body[0]?.cells[key - 1] ?? '')?.min ?? Infinity) <= 3;
  if (!groups.every(isTable)) return whole;
  const header = section.header && { ...section.header, cells: section.header.cells.slice(1) };
  return groups.map(({ label, body }) => ({ label, section: { above: [], header, body } }));
}

const LONGEST_TITLE = 80;

export interface GridSetting extends Setting {
  /** Puts back together a result that was split at its own punctuation. */
  joiner: string;
}

/** Takes the title and dice from the rows above the header, and reports the rest of them. */
function settingOf(into: TableImport, { above }: Section, outer: Setting, isFirst: boolean): Setting {
  const textOf = (row: GridRow): string => filledCells(row)[0] ?? '';
  const lone = above.filter((row) => filledCells(row).length === 1 && textOf(row).length <= LONGEST_TITLE);
  const titles = lone.filter((row) => withoutDice(textOf(row)) !== '' && !textOf(row).startsWith('#'));
  const titleRow = isFirst ? titles[0] : titles.at(-1);
  const diceRow = lone.findLast((row) => (row === titleRow ? diceOfTitle : diceIn)(textOf(row)));
  for (const row of above) if (row !== titleRow && row !== diceRow) skipRow(into, row);
  const nearbyDice = diceRow ? diceIn(textOf(diceRow)) : outer.nearbyDice;
  if (!titleRow) return { ...outer, nearbyDice };
  into.note('assumed', titleRow.line, `${quoted(textOf(titleRow))} was taken for a title.`);
  return { title: nameInTitle(textOf(titleRow)), nearbyDice };
}

function foldOverflow(into: TableImport, { header, body }: Section, joiner: string): void {
  const width = header?.cells.length ?? 0;
  if (width < 2) return;
  for (const { line, cells } of body) {
    const overflow = cells.splice(width).filter((cell) => cell !== '');
    if (overflow.length === 0) continue;
    cells[width - 1] = [cells[width - 1], ...overflow].filter(Boolean).join(joiner);
    into.note('repaired', line, 'It has more cells than the header, so the last ones were joined.');
  }
}

function skipTable(into: TableImport, [first]: readonly GridRow[]): void {
  if (!first) return;
  const start = quoted(filledCells(first).join(', '));
  const kind = diceIn(first.cells[0] ?? '') ? 'flagged' : 'skipped';
  into.note(kind, first.line, `The table that begins ${start} has no column of rolls or weights.`);
}

/** Reads every table in a grid that has rolls or weights, and reports the rest. */
export function readGrid(into: TableImport, grid: readonly GridRow[], outer: GridSetting): void {
  checkGridSize(grid);
  const rows = upright(grid.filter(({ cells }) => cells.some((cell) => cell !== '')));
  const key = keyColumnOf(rows);
  const sections = key < 0 ? [] : sectionsOf(into, rows, key);
  if (sections.length === 0) skipTable(into, rows);
  for (const [order, found] of sections.entries()) {
    foldOverflow(into, found, outer.joiner);
    const isTitleShared = outer.isTitleShared || sections.length > 1;
    const setting = settingOf(into, found, { ...outer, isTitleShared }, order === 0);
    for (const { label, section } of groupsOf(withEndsJoined(withRowsAsColumns(found)), key)) {
      const isRead = readSection(into, section, label ? { title: label, nearbyDice: setting.nearbyDice } : setting);
      if (!isRead) skipTable(into, section.header ? [section.header] : section.body);
    }
  }
}

/**
 * Columns of words with no rolls. They are lists to pick from when they differ in length or are headed by terrains.
 * Otherwise each row is as likely to be one record, and false is returned unless they are known to be rolled on.
 */
export function readWordColumns(into: TableImport, rows: GridRow[], title: string | null, isRolled: boolean): boolean {
  const [header, ...body] = rows;
  if (!header || body.length < 2) return false;
  const columns = columnsOf({ above: [], header, body });
  if (columns.length === 0 || columns.some(({ heading, isNumeric }) => isNumeric || heading === '')) return false;
  const lists = columns.map(({ cells }) =>
    body.map(({ line }, row) => ({ line, text: cells[row] ?? '' })).filter(({ text }) => !isBlank(text)),
  );
  const isUnbroken = lists.every((list) => list.length > 1 && list.at(-1)?.line === body[list.length - 1]?.line);
  const isRagged = isUnbroken && lists.some((list) => list.length < body.length - 1);
  if (!isRolled && !isRagged && countTerrains(into, columns) < 2) return false;
  for (const [order, list] of lists.entries()) {
    const label = lists.length > 1 || title === null ? (columns[order]?.heading ?? '') : '';
    if (list.length > 0) addEvenTable(into, nameOf(into, title, label), list);
  }
  return true;
}
