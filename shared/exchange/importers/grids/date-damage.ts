import type { DiceRange } from '../../../base/dice/expression';

/** As English, German, French, Spanish, Italian, Portuguese, Dutch and Polish spreadsheets write each month. */
const MONTHS = [
  'jan january januar janv jän ene gen sty',
  'feb february februar fév févr fev lut',
  'mar march mär märz mrz mars mrt',
  'apr april avr abr kwi',
  'may mai mag mei maj',
  'jun june juni juin giu cze',
  'jul july juli juil lug lip',
  'aug august aoû août ago sie',
  'sep sept september set wrz',
  'oct october okt oktober ott out paź',
  'nov november lis',
  'dec december dez dezember déc dic gru',
].map((spellings) => spellings.split(' '));
const LONGEST_DATE = 32;
const TIME_OF_DAY = /[ t](?:0?0|12):00(?::00)?(?: ?am|z)?$/;

function between(first: number, second: number): DiceRange {
  return { min: Math.min(first, second), max: Math.max(first, second) };
}

function monthNumber(word: string): number {
  return MONTHS.findIndex((spellings) => spellings.includes(word)) + 1;
}

/** "10-35" becomes the first of October 1935, so the first of a month has two readings. */
function fromParts(first: number, second: number, year: number): DiceRange[] {
  const asDays = between(first, second);
  if (asDays.min < 1 || asDays.min > 12 || asDays.max > 31) return [];
  if (asDays.min > 1 || asDays.max > 12) return [asDays];
  const asYear = between(asDays.max, year % 100 || 100);
  return asYear.max > 31 ? [asYear, asDays] : [asDays, asYear];
}

/** A serial counts days from 30 December 1899. Every fourth year is a leap year as far as these reach. */
function fromSerial(serial: number): DiceRange[] {
  const [firstOf1930, firstOf2060] = [10_959, 58_441];
  if (serial < firstOf1930 || serial >= firstOf2060) return [];
  let day = serial - firstOf1930 + 1;
  for (let year = 1930; ; year++) {
    for (const [index, length] of [31, year % 4 === 0 ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31].entries()) {
      if (day <= length) return fromParts(index + 1, day, year);
      day -= length;
    }
  }
}

/** Every range that a spreadsheet could have turned into this date, likeliest first. */
export function rangesOfDate(cell: string): DiceRange[] {
  if (cell.length > LONGEST_DATE) return [];
  const text = cell.trim().toLowerCase().replace(TIME_OF_DAY, '');
  if (/^\d{5}$/.test(text)) return fromSerial(Number(text));
  // "2, 4, 12", "1-2, 7" and "1/3/5" are lists of rolls.
  if (/^[\d -]+,[\d ,-]+$|^\d\/\d\/\d$/.test(text)) return [];
  const parts = text.split(/[-/., ]+/).filter((part) => part !== '');
  if (parts.length < 2 || parts.length > 3) return [];
  const words = parts.filter((part) => !/^\d{1,4}$/.test(part));
  const [word] = words;
  if (words.length > 1 || (word !== undefined && monthNumber(word) === 0)) return [];
  const [first = 0, second = 0, third = 0] = parts.map((part) => (part === word ? monthNumber(part) : Number(part)));
  if (parts.length === 3) return first > 999 ? fromParts(second, third, first) : fromParts(first, second, third);
  if (word === undefined) return /^\d\d?\.\d\d?\.$/.test(text) ? [between(first, second)] : [];
  return [between(first % 100 || 100, second % 100 || 100)];
}

/** The range that a spreadsheet turned into this date: 1-2 for "2-Jan", 3-4 for "04.03.2025" or 45720. */
export function rangeOfDate(cell: string): DiceRange | null {
  return rangesOfDate(cell)[0] ?? null;
}
