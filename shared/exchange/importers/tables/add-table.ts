import { type DiceRange, diceRange } from '../../../base/dice/expression';
import { DICE_LIMITS, dieOf, parseDice } from '../../../base/dice/parse-dice';
import { rangeText } from '../../../base/text/wording';
import { closeRange, readOpenRange } from '../../../rules/tables/range';
import { byWeight } from '../../../rules/tables/weights';
import { rangesOfDate } from '../grids/date-damage';
import { quoted } from '../reading';
import { doubtfulDiceIn, withoutDice } from './headings';
import { isPageLine } from './page-lines';
import { digitRanges, listedRanges, REAL_DICE, readPair, readWeight, roughRange } from './roll-cells';
import type { TableImport } from './table-import';

function digitDiceFor(ranges: readonly DiceRange[], { min, max }: DiceRange): string[] {
  if (!/^1{2,3}$/.test(String(min)) || ![4, 6, 8].includes(max / min)) return [];
  const faces = new RegExp(`^[1-${max / min}]+$`);
  return ranges.every((range) => faces.test(`${range.min}${range.max}`)) ? [`d${max}`] : [];
}

/** The dice that could be meant by rows that reach this far, likeliest first. */
function diceThatFit(ranges: readonly DiceRange[], reach: DiceRange): string[] {
  const { min, max } = reach;
  const sides = max - min + 1;
  if (sides > DICE_LIMITS.sides) return [];
  if (sides === 1) return [String(min)];
  if (min === 1) return [dieOf(sides)];
  const handful = min > 1 && min <= 4 && REAL_DICE.includes(max / min) ? [`${min}d${max / min}`] : [];
  // AD&D's encounter tables run from 2 to 20 on a d8 and a d12.
  const mixed = min === 2 && max === 20 ? ['d8+d12'] : [];
  const flat = `${dieOf(sides)}${min > 1 ? '+' : ''}${min - 1}`;
  return [...digitDiceFor(ranges, reach), ...mixed, ...handful, flat];
}

/** A row as the source has it. */
export interface Entry {
  line: number;
  roll: string;
  text: string;
}

/** Its range may still be open at one end. */
interface RolledEntry extends Entry, DiceRange {}

/** Five digits are a date's serial number, unless the table really counts that high. */
function countsPastSerials(entries: readonly Entry[]): boolean {
  return entries.some(({ roll }) => /\d{4}/.test(roll) && rangesOfDate(roll).length === 0 && readOpenRange(roll));
}

/** A spreadsheet makes 0 of 00, and a d10 shows 10 as 0. A table that begins with either starts at nought. */
function placeZeros(into: TableImport, rows: RolledEntry[]): void {
  const zero = rows.find(({ roll }) => /^0+[.):]?$/.test(roll));
  const others = rows.filter((row) => row !== zero);
  if (!zero || others.length === 0) return;
  const top = others.reduce((highest, { max }) => Math.max(highest, max), 0) + 1;
  const isFirst = zero === rows[0] && others[0]?.min === 1;
  if (isFirst) Object.assign(zero, { min: 0, max: 0 });
  else if (zero.max === 0 && [10, 100, 1000].includes(top)) {
    Object.assign(zero, { min: top, max: top });
    into.note('repaired', zero.line, `0 was read as ${top}, the only roll left at the top.`);
  }
}

/** Pairs are spans only where no other row has a roll between the two. */
function hasPairsAsSpans(entries: readonly Entry[]): boolean {
  if (!entries.some(({ roll }) => readPair(roll))) return false;
  const ranges = entries
    .flatMap(
      ({ roll }) => readPair(roll) ?? (listedRanges(roll).length > 1 ? listedRanges(roll) : (roughRange(roll) ?? [])),
    )
    .sort((first, second) => first.min - second.min);
  return ranges.every(({ min }, at) => min > (ranges[at - 1]?.max ?? -Infinity));
}

/** A page's number with its footer looks like a row, but the rows around it run on without it. */
function withoutPageLines(into: TableImport, entries: readonly Entry[]): Entry[] {
  return entries.filter(({ line, roll, text }, at) => {
    const [above, below] = [entries[at - 1], entries[at + 1]];
    if (!above?.text || !isPageLine(`${roll} ${text}`.trim(), above.text)) return true;
    const [due, own] = [(roughRange(above.roll)?.max ?? 0) + 1, roughRange(roll)];
    const isNeedless = below ? roughRange(below.roll)?.min === due : !own || own.min > due + 1;
    if (!isNeedless || (own && !/^\d+$/.test(roll))) return true;
    into.note('skipped', line, `${quoted(`${roll} ${text}`.trim())} belongs to the page, and was left out.`);
    return false;
  });
}

/** Reads each entry's roll, mending what a spreadsheet did to it where the neighbouring rows bear that out. */
function readRolls(into: TableImport, entries: readonly Entry[], dice: string | null): RolledEntry[] {
  const rows: RolledEntry[] = [];
  const hasSerials = !countsPastSerials(entries);
  const hasSpans = hasPairsAsSpans(entries);
  // Otherwise "2;4" is two rolls, and not 24.
  const hasDigitDice = entries.some(({ roll }) => digitRanges(roll).length > 0 && listedRanges(roll).length === 0);
  const isDigits = hasDigitDice || (dice !== null && diceRange(parseDice(dice)).min > 10);
  let hasLists = false;
  for (const [index, entry] of entries.entries()) {
    const { line, roll } = entry;
    const dates = roll.length < 5 || (!hasSerials && /^\d+$/.test(roll)) ? [] : rangesOfDate(roll);
    const plain = dates.length === 0 ? readOpenRange(roll) : null;
    const pair = hasSpans && !plain ? readPair(roll) : null;
    const list = plain || pair || dates.length > 0 ? [] : listedRanges(roll);
    const digits = isDigits ? digitRanges(roll) : [];
    const single = plain ?? pair;
    const ranges = single ? [single] : digits.length > 0 ? digits : list;
    hasLists ||= list.length > 1;
    if (pair) {
      const reading = `${quoted(roll)} was read as ${rangeText(pair.min, pair.max)}`;
      if (into.source.text.includes('dice:')) into.note('repaired', line, `${reading}.`);
      else into.doubt(line, `${reading}, since no other row has the rolls between.`);
    }
    for (const range of ranges) rows.push({ ...entry, ...range });
    if (ranges.length > 0) continue;

    const above = rows.at(-1)?.max ?? 0;
    const next = roughRange(entries[index + 1]?.roll ?? '')?.min ?? Infinity;
    // A row that is itself out of place says nothing of this one.
    const below = next > above ? next : Infinity;
    const fitting = dates.filter(({ min, max }) => min > above && max < below);
    const mended = fitting.find(({ max }) => max + 1 === below) ?? fitting[0];
    if (mended) {
      rows.push({ ...entry, ...mended });
      const cause = ', which a spreadsheet had turned into a date';
      into.note('repaired', line, `${quoted(roll)} was read as ${rangeText(mended.min, mended.max)}${cause}.`);
    } else {
      const fault = dates.length > 0 ? 'is a date, and no range that it could have been fits there' : 'is not a roll';
      into.doubt(line, `${quoted(entry.text)} was left out: ${quoted(roll)} ${fault}.`);
    }
  }
  placeZeros(into, rows);
  return hasLists ? rows.sort((first, second) => first.min - second.min) : rows;
}

export interface FoundTable {
  name: string;
  /** The part of the name that was written above the table, and may hold its dice. */
  title?: string | null;
  line: number;
  /** From the head of the column. */
  dice: string | null;
  /** From the words above the table, which may be about something else. */
  nearbyDice: string | null;
  entries: Entry[];
}

function reachOf(rows: readonly DiceRange[]): DiceRange {
  const closed = rows.map((row) => closeRange(row));
  return { min: Math.min(...closed.map(({ min }) => min)), max: Math.max(...closed.map(({ max }) => max)) };
}

/** Stated dice are kept, but for those whose faces the rows plainly number in another way. */
function asNumbered(into: TableImport, { name, line }: FoundTable, dice: string, reach: DiceRange): string {
  const { min, max } = diceRange(parseDice(dice));
  const rows = `${name} is numbered ${rangeText(reach.min, reach.max)}`;
  if (min === 1 && reach.min === 0 && reach.max === max - 1) {
    into.note('assumed', line, `${rows}, so it is rolled with ${dice}-1.`);
    return `${dice}-1`;
  }
  if (dice === `d${max}` && min > 1 && reach.min === 1 && reach.max === max) {
    into.note('assumed', line, `${rows}, so ${dice} is one die of ${max} sides.`);
    return dieOf(max);
  }
  return dice;
}

function suits(dice: string, rows: DiceRange): boolean {
  const { min, max } = diceRange(parseDice(dice));
  return Math.abs(rows.min - min) <= 1 && Math.abs(rows.max - max) <= Math.ceil(max / 10);
}

function diceFor(into: TableImport, table: FoundTable, rows: readonly RolledEntry[]): string | null {
  const { name, line, nearbyDice } = table;
  const reach = reachOf(rows);
  const stated = table.dice ?? (nearbyDice && suits(nearbyDice, reach) ? nearbyDice : null);
  if (stated) return asNumbered(into, table, stated, reach);
  // A first row that could not be read was most likely the 1.
  const lacksOne = reach.min === 2 && rows[0]?.line !== table.entries[0]?.line;
  const fitting = [...(lacksOne ? diceThatFit(rows, { ...reach, min: 1 }) : []), ...diceThatFit(rows, reach)];
  const [guess] = fitting;
  if (guess === undefined || rows.length < 2) return null;
  const span = rangeText(reach.min, reach.max);
  const options = fitting.map((dice) => ({ id: dice, label: dice }));
  const question = { id: `dice-${line}-${reach.min}-${reach.max}`, heading: 'Dice', label: name, options };
  const dice = options.length > 1 ? into.ask(question, guess) : guess;
  const assumption = `${name} names no dice for its rows of ${span}, so it is rolled with ${dice}.`;
  if (fitting.length === 1 && reach.min > 1) into.doubt(line, `${assumption} Its first rows may be missing.`);
  else into.note('assumed', line, assumption);
  return dice;
}

/** Dice in the midst of a title leave the name only if the rows run as far as they do, and no further. */
function withTitleDice(table: FoundTable, rows: readonly RolledEntry[]): FoundTable {
  const { name, title } = table;
  const dice = title && !table.dice ? doubtfulDiceIn(title) : null;
  if (!title || !dice) return table;
  const faces = diceRange(parseDice(dice));
  const { min, max } = reachOf(rows.map((row) => closeRange(row, faces)));
  const isSuited = Math.abs(min - faces.min) <= 1 && max <= faces.max && max >= faces.max * 0.9;
  return isSuited ? { ...table, dice, name: name.replace(title, () => withoutDice(title)) } : table;
}

export function addRolledTable(into: TableImport, written: FoundTable): void {
  if (into.isTooLong(written.name, written.line, written.entries.length)) return;
  const rolled = readRolls(into, withoutPageLines(into, written.entries), written.dice);
  if (into.isTooLong(written.name, written.line, rolled.length)) return;
  const found = withTitleDice(written, rolled);
  const name = into.freshName(found.name);
  const dice = rolled.length > 0 ? diceFor(into, { ...found, name }, rolled) : null;
  if (dice === null) {
    into.note('flagged', found.line, `${name} was left out: no dice fit its rows.`);
    return;
  }
  const reach = diceRange(parseDice(dice));
  const rows = rolled.map((row) => ({ ...closeRange(row, reach), text: row.text }));
  for (const { line, roll, text } of rolled) {
    if (text === '') into.doubt(line, `${name} has no result beside ${roll}.`);
  }
  const lines = rolled.map(({ line }) => line);
  into.add({ name, dice, rows }, found.line, lines);
}

/** Each entry's `roll` is its weight. */
export function addWeightedTable(into: TableImport, found: Pick<FoundTable, 'name' | 'line' | 'entries'>): void {
  if (into.isTooLong(found.name, found.line, found.entries.length)) return;
  const entries = found.entries.flatMap(({ line, roll, text }) => {
    const weight = readWeight(roll);
    const isTotal = line === found.entries.at(-1)?.line && /^(?:grand )?(?:totals?|sum)\b:?(?: —|$)/i.test(text);
    if (weight && !isTotal) return [{ line, weight, text }];
    const reason = isTotal ? 'it adds up the others' : `its weight is ${quoted(roll)}`;
    const loss = `${quoted(text)} was left out: ${reason}.`;
    if (isTotal || weight === 0) into.note('skipped', line, loss);
    else into.doubt(line, loss);
    return [];
  });
  if (entries.length === 0) return;
  const name = into.freshName(found.name);
  const weights = entries.map(({ weight }) => weight);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const scales = [1, 10, 100, 1000].filter((scale) => total * scale <= DICE_LIMITS.sides);
  const isWhole = (weight: number): boolean => Math.abs(weight - Math.round(weight)) < 1e-6;
  const exact = scales.find((scale) => weights.every((weight) => isWhole(weight * scale)));
  const scale = exact ?? scales.at(-1) ?? 1;
  if (scale > 1 || exact === undefined)
    into.note('repaired', found.line, `The weights of ${name} were multiplied by ${scale} and made whole numbers.`);
  const laid = into.unlessRefused(name, found.line, () =>
    byWeight(entries, ({ weight }) => Math.max(1, Math.round(weight * scale))),
  );
  if (!laid) return;
  const rows = laid.rows.map(({ min, max, text }) => ({ min, max, text }));
  const lines = entries.map(({ line }) => line);
  into.add({ name, ...laid, rows }, found.line, lines);
}

export function addEvenTable(into: TableImport, name: string, entries: readonly Omit<Entry, 'roll'>[]): void {
  const line = entries[0]?.line ?? 1;
  into.note('assumed', line, `${name} has no rolls, so each of its ${entries.length} rows is equally likely.`);
  addWeightedTable(into, { name, line, entries: entries.map((entry) => ({ ...entry, roll: '1' })) });
}
