import { quoted } from '../../reading';
import { addRolledTable, addWeightedTable, type Entry, type FoundTable } from '../add-table';
import { diceIn, isNumberingWord, isResultWord, isRollHeading, withoutDice } from '../headings';
import { isBlank } from '../roll-cells';
import type { TableImport } from '../table-import';
import {
  type Column,
  columnsOf,
  hasTablePerColumn,
  joinedText,
  type Pairing,
  pairingsOf,
  weightColumnOf,
} from './columns';
import { isAside, type Section } from './sections';

/** What the source says around a table. */
export interface Setting {
  /** Null when only the table's own header can name it. */
  title: string | null;
  /** Other tables have the same title. */
  isTitleShared?: boolean;
  nearbyDice: string | null;
}

export function nameOf(into: TableImport, title: string | null, ...labels: string[]): string {
  const parts = [...new Set([title ?? '', ...labels])].filter((part) => part !== '');
  return parts.join(': ') || into.source.name;
}

/** Without a title, a file's name says more than "Result" does. */
function labelOf(into: TableImport, setting: Setting, heading: string): string {
  const isNeeded = setting.isTitleShared || (setting.title === null && into.source.extension === '');
  return isNeeded && !/^results?$/i.test(heading) ? heading : '';
}

function entriesOf(into: TableImport, { body }: Section, rolls: Column, results: readonly Column[]): Entry[] {
  return body.flatMap(({ line }, row) => {
    const roll = rolls.cells[row] ?? '';
    return isBlank(roll) ? [] : [{ line, roll, text: joinedText(into, results, row, line) }];
  });
}

/** Halves of one table that were printed side by side have the same headings, and no roll in common. */
function carriesOn(pairing: Pairing, earlier: Pairing | undefined): boolean {
  const headings = ({ rolls, results }: Pairing): string =>
    [rolls, ...results].map(({ heading }) => heading).join('\n');
  if (!earlier || pairing.results[0] === earlier.results[0] || headings(pairing) !== headings(earlier)) return false;
  return (
    pairing.rolls.cells[0] !== earlier.rolls.cells[0] && (pairing.rolls.run?.min ?? 2) > (earlier.rolls.run?.min ?? 1)
  );
}

function noteRowsWithoutRolls(into: TableImport, { body }: Section, pairings: readonly Pairing[]): void {
  for (const first of new Set(pairings.map(({ results }) => results[0]))) {
    const sharing = pairings.filter(({ results }) => results[0] === first);
    for (const [row, { line }] of body.entries()) {
      if (!sharing.every(({ rolls }) => isBlank(rolls.cells[row] ?? ''))) continue;
      const lost = sharing[0]?.results.map(({ cells }) => cells[row] ?? '').find((cell) => !isBlank(cell));
      if (!lost) continue;
      const loss = `${quoted(lost)} was left out: it has no roll.`;
      // A dash for a roll says that the row is not on this table.
      if (isAside(lost) || sharing.every(({ rolls }) => /^[-‐-―−]+$/.test(rolls.cells[row] ?? '')))
        into.note('skipped', line, loss);
      else into.doubt(line, loss);
    }
  }
}

function readPairings(into: TableImport, section: Section, setting: Setting, pairings: readonly Pairing[]): void {
  const line = section.header?.line ?? section.body[0]?.line ?? 1;
  const wholes: Pairing[][] = [];
  for (const [order, pairing] of pairings.entries()) {
    if (carriesOn(pairing, pairings[order - 1])) wholes.at(-1)?.push(pairing);
    else wholes.push([pairing]);
  }
  noteRowsWithoutRolls(into, section, pairings);
  for (const parts of wholes) {
    const [{ rolls, results }] = parts as [Pairing];
    const heading = results[0]?.heading ?? '';
    const isShared = pairings.some((other) => other.rolls !== rolls && other.results[0] === results[0]);
    const ownTitle = wholes.length > 1 ? section.above.at(-1)?.cells[rolls.index] : undefined;
    const label = isShared
      ? withoutDice(rolls.heading) || rolls.heading
      : wholes.length > 1 && !ownTitle
        ? heading
        : '';
    const title = ownTitle || setting.title;
    const name = nameOf(into, title, label || labelOf(into, { ...setting, title }, heading));
    if (!isRollHeading(rolls.heading) && !isNumberingWord(rolls.heading))
      into.note('assumed', line, `The numbers under ${quoted(rolls.heading)} were taken for rolls.`);
    const table: FoundTable = {
      name,
      title,
      line,
      dice: diceIn(rolls.heading),
      nearbyDice: setting.nearbyDice,
      entries: [],
    };
    if (!hasTablePerColumn(into, nameOf(into, title, label), line, results)) {
      const entries = parts.flatMap((part) => entriesOf(into, section, part.rolls, part.results));
      addRolledTable(into, { ...table, entries });
      continue;
    }
    for (const [order, column] of results.entries()) {
      const all = parts.flatMap((part) => entriesOf(into, section, part.rolls, part.results.slice(order, order + 1)));
      const entries = all.filter(({ text }) => !isBlank(text));
      const columnName = nameOf(into, title, isShared ? label : '', column.heading || `Column ${column.index + 1}`);
      const blank = all.find(({ text }) => isBlank(text));
      const left = all.length - entries.length;
      if (blank) into.note('skipped', blank.line, `${columnName} has no entry in ${left} of its ${all.length} rows.`);
      addRolledTable(into, { ...table, name: columnName, entries });
    }
  }
}

/** False when it has neither rolls nor weights. */
export function readSection(into: TableImport, section: Section, setting: Setting): boolean {
  const columns = columnsOf(section);
  const pairings = pairingsOf(columns);
  if (pairings.length > 0) {
    readPairings(into, section, setting, pairings);
    return true;
  }
  const weights = weightColumnOf(columns);
  const results = columns.filter((column) => column !== weights && !(column.run && isNumberingWord(column.heading)));
  const main = results.find(({ heading }) => isResultWord(heading)) ?? results[0];
  if (!weights || !main || main.isNumeric) return false;
  const line = section.header?.line ?? section.body[0]?.line ?? 1;
  const name = nameOf(into, setting.title, labelOf(into, setting, main.heading));
  into.note('assumed', line, `The numbers in ${name} were taken for weights: 2 is twice as likely as 1.`);
  noteRowsWithoutRolls(into, section, [{ rolls: weights, results }]);
  addWeightedTable(into, { name, line, entries: entriesOf(into, section, weights, results) });
  return true;
}
