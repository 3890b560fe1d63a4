import { diceRange } from '../../../base/dice/expression';
import { dieOf, parseDice } from '../../../base/dice/parse-dice';
import { refuse } from '../../../base/refusal';
import type { RowDraft, TableDraft } from '../../../model/tables/table';
import { rangeProblems } from '../../../rules/tables/table-problems';
import { byWeight } from '../../../rules/tables/weights';
import { formulaToDice } from '../foundry/formula';
import { linesOf } from '../grids/grid';
import { findHexKey } from '../hex-keys';
import { type Format, quoted, type Source } from '../reading';
import { TableImport } from '../tables/table-import';
import { itemText } from './item-text';

interface Line {
  line: number;
  text: string;
}

interface PadTable {
  name: string;
  line: number;
  /** `type`, `roll` and `default`. */
  settings: Map<string, Line>;
  items: Line[];
}

const COMMAND =
  /^(table|endtable|type|roll|default|shuffle|set|define|prompt|use|header|footer|maxreps|formatting|title)\s*:\s*(.*)$/is;
const NUMBERED = /^(\d+(?:\.\d+)?)(?:\s*-\s*(\d+))?\s*:(.*)$/s;

/** Without comments, and with a line that ends in "&" joined to the next. */
function statementsIn(text: string): Line[] {
  const statements: Line[] = [];
  let isOpen = false;
  for (const [index, written] of linesOf(text).entries()) {
    const words = written.trim();
    if (!isOpen && /^(?:$|[#;]|\/\/)/.test(words)) continue;
    const statement = (isOpen && statements.pop()) || { line: index + 1, text: '' };
    isOpen = words.endsWith('&');
    statements.push({ ...statement, text: statement.text + (isOpen ? words.slice(0, -1) : words) });
  }
  return statements;
}

/** A book heads its tables "Table: Weather" too, so a paste needs some of the program's own marks. */
function isPad({ text, extension }: Source): boolean {
  if (!/^[ \t]*table[ \t]*:/im.test(text)) return false;
  if (extension === 'ipt' || /\[@|\[\||^type: *(?:lookup|weighted)/im.test(text)) return true;
  if (findHexKey(text)) return false;
  const [preamble = '', ...bodies] = text.split(/^[ \t]*table[ \t]*:.*$/im);
  const areBareLists = preamble.trim() === '' && bodies.every((body) => !/[\d:|\t]|^\s*[-*•]/m.test(body));
  return areBareLists || /\{!?\d+d\d+/i.test(text) || bodies.some(hasWeights);
}

/** Weights do not count up as rolls do. A book puts a space after the colon, and the program seldom does. */
function hasWeights(body: string): boolean {
  const numbered = [...body.matchAll(/^([1-9]\d*):(?!\d\d\b)( ?)\S/gm)];
  const numbers = numbered.map(([, number]) => Number(number));
  const countsUp = numbers.every((number, at) => number === (numbers[0] ?? 0) + at);
  if (numbered.some(([, , space]) => space === '')) return !countsUp || numbers[0] !== 1;
  // Rolls fall only where the next table begins.
  return (
    numbers.some((number, at) => at > 0 && number <= (numbers[at - 1] ?? 0)) &&
    numbers[0] !== 1 &&
    !/^\d+ ?[-–] ?\d/m.test(body)
  );
}

function tablesIn(into: TableImport): PadTable[] {
  const tables: PadTable[] = [];
  let table: PadTable | null = null;
  for (const { line, text } of statementsIn(into.source.text)) {
    const [, word = '', value = ''] = COMMAND.exec(text) ?? [];
    const command = /^endtable$/i.test(text) ? 'endtable' : word.toLowerCase();
    if (command === 'table') {
      table = { name: into.freshName(value), line, settings: new Map(), items: [] };
      tables.push(table);
    } else if (command === 'endtable') table = null;
    else if (table && command === '') table.items.push({ line, text });
    else if (table && ['type', 'roll', 'default'].includes(command)) table.settings.set(command, { line, text: value });
    else if (command === 'use')
      into.note('flagged', line, `It uses the tables of ${quoted(value)}. Import that file too.`);
    else into.note('skipped', line, `${quoted(text)} has no match in Hexmarch.`);
  }
  return tables;
}

type Rolled = Omit<TableDraft, 'name' | 'rows'> & { rows: (RowDraft & { line: number })[] };
type Convert = (item: Line) => string;

function weighted({ items }: PadTable, convert: Convert): Rolled {
  const entries = items.map(({ line, text }) => {
    const [, weight = '1', , words = text] = NUMBERED.exec(text) ?? [];
    return { line, weight: Number(weight), text: convert({ line, text: words }) };
  });
  const scale =
    [1, 10, 100].find((each) => entries.every(({ weight }) => Number.isInteger(Number((weight * each).toFixed(6))))) ??
    1000;
  const possible = entries.filter(({ weight }) => weight > 0);
  return byWeight(possible, ({ weight }) => Math.max(1, Math.round(weight * scale)));
}

function lookedUp({ name, line, items, settings }: PadTable, convert: Convert, into: TableImport): Rolled {
  const rows = items.flatMap((item) => {
    const [, low, high = low, words = ''] = NUMBERED.exec(item.text) ?? [];
    const end = (digits?: string): number => (digits === '00' && item !== items[0] ? 100 : Number(digits));
    if (low) return { line: item.line, min: end(low), max: end(high), text: convert({ ...item, text: words }) };
    into.note('flagged', item.line, `${quoted(item.text)} was left out of ${name}, as it has no roll.`);
    return [];
  });
  const roll = settings.get('roll')?.text;
  const dice = roll
    ? (formulaToDice(roll.replace(/^\{!?([^{}]*)\}$/, '$1')) ?? refuse(`Hexmarch cannot roll ${quoted(roll)}.`))
    : dieOf(rows.reduce((highest, { max }) => Math.max(highest, max), 1));
  if (!roll) into.note('assumed', line, `${name} names no dice, so it is rolled with ${dice}.`);
  const otherwise = settings.get('default');
  if (!otherwise) return { dice, rows };
  const text = convert(otherwise);
  const gaps =
    rows.length === 0
      ? [diceRange(parseDice(dice))]
      : rangeProblems(dice, rows).flatMap(({ kind, totals }) => (kind === 'gap' && totals) || []);
  const defaults = gaps.map(({ min, max }) => ({ line: otherwise.line, min, max, text }));
  return { dice, rows: [...rows, ...defaults].sort((a, b) => a.min - b.min) };
}

function readTable(table: PadTable, convert: Convert, into: TableImport): Rolled {
  const type = table.settings.get('type')?.text.toLowerCase();
  if (type === 'dictionary') refuse('It is a dictionary, which is looked up by a word and never rolled.');
  if (table.items.length === 0 && !table.settings.has('default')) refuse('It has no items.');
  const hasRanges = table.items.some(({ text }) => NUMBERED.exec(text)?.[2]);
  const isLookup = type === 'lookup' || hasRanges || (!type && table.settings.has('roll'));
  return isLookup ? lookedUp(table, convert, into) : weighted(table, convert);
}

export const inspirationPadFormat: Format = {
  name: 'Inspiration Pad tables',
  hasFragments: true,
  read(source) {
    if (!isPad(source)) return null;
    const into = new TableImport(source);
    const tables = tablesIn(into);
    const tableNames = new Map(tables.map(({ name }) => [name.toLowerCase(), name]));
    const convert: Convert = ({ line, text }) =>
      itemText(text, tableNames, (kind, words) => into.note(kind, line, words));
    for (const table of tables) {
      const { name, line, items } = table;
      if (into.isTooLong(name, line, items.length)) continue;
      const rolled = into.unlessRefused(name, line, () => readTable(table, convert, into));
      if (!rolled) continue;
      const rows = rolled.rows.map(({ min, max, text }) => ({ min, max, text }));
      into.add(
        { name, ...rolled, rows },
        line,
        rolled.rows.map((row) => row.line),
      );
    }
    return into.finish();
  },
};
