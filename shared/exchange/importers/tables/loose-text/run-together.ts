/** A copy from a PDF leaves one space between columns, as between words: "1 Wolf Giant Rat Wild Boar". */

import { diceIn, isCountWord, isNumberingWord, isResultWord, isRollHeading } from '../headings';
import { runOf } from '../roll-cells';

const anyOf = (words: string, ending = ''): RegExp => new RegExp(`^(?:${words.replaceAll(' ', '|')})${ending}$`, 'i');

/** Two headings of one family are two columns, where "Forest Encounter" is one. */
const FAMILIES = [
  'clear plain grassland grass steppe farmland field heath moor scrub brush wood woodland forest jungle hill rough ' +
    'mountain barren badland desert waste tundra arctic marsh swamp fen bog river lake sea ocean coast aquatic city ' +
    'urban rural settled inhabited civili[sz]ed borderland wilderness',
  'city town village dungeon wilderness',
  'spring summer autumn fall winter',
  'day daytime night nighttime dawn dusk morning noon afternoon evening',
  'cold temperate tropical subtropical',
  'men human humanoid animal flyer swimmer dragon undead insect unusual dwarf elf halfling',
  'male female surname',
  'lawful neutral chaotic law chaos',
  'common uncommon rare',
  'adjective noun prefix suffix',
  'name trade occupation job trait quirk appearance mood motive goal virtue vice',
  String.raw`(?:level|lvl|tier|zone|area)\s\S+`,
].map((words) => anyOf(words, 's?'));

/** "Forest Road" may be one place or two. */
const SITE = anyOf('road trail ruin cave cavern crypt tomb mine sewer dungeon town village castle', 's?');

/** These begin a name, and do not end one. */
const QUALIFIER = anyOf(
  'a an the giant wild dire great greater lesser large small huge young old deep high open dark light black white red ' +
    'green blue brown grey gray gold ochre yellow purple fire frost ice hill stone storm cloud cave rock killer ' +
    'grizzly polar gelatinous carrion rust pit salt',
);
const LINKING = anyOf('of the and or with in on &');
const COUNT = /^(?:\d*d\d+(?:[-+x×]\d+)?|\d+(?:[-–]\d+)?)$/;
const NO_ENTRY = /^[-–—]$/;
const LONGEST_ROW = 300;

function wordsOf(text: string): string[] {
  return text.match(/\([^()]*\)|\S+/g) ?? [];
}

/** `begins` says whether a word opens a cell, given the words of the cell before it. */
function grouped(words: readonly string[], begins: (word: string, cell: string[]) => boolean): string[] {
  const cells: string[][] = [];
  for (const word of words) {
    const cell = cells.at(-1);
    if (cell && !begins(word, cell)) cell.push(word);
    else cells.push([word]);
  }
  return cells.map((cell) => cell.join(' '));
}

/** Each cell begins with a capital or a count: "2d4 Giant Rats", "Beetle, Fire", "Hill Giant", "Lost pilgrim". */
function cellsByCapitals(text: string): string[] {
  return grouped(wordsOf(text), (word, cell) => {
    const [last = '', before = ''] = cell.toReversed();
    if (NO_ENTRY.test(word) || NO_ENTRY.test(last)) return true;
    const isNoun = before.endsWith(',') || (/^giant$/i.test(last) && QUALIFIER.test(before));
    const isOpen = last.endsWith(',') || COUNT.test(last) || LINKING.test(last) || (QUALIFIER.test(last) && !isNoun);
    return !isOpen && (/^\p{Lu}/u.test(word) || COUNT.test(word));
  });
}

/** Those after the rolls' own. */
function headingsOf(header: string): string[] {
  const words = wordsOf(header);
  const isOverRolls = (word: string): boolean => isRollHeading(word) || isNumberingWord(word);
  const first = words.findIndex((word) => !isOverRolls(word));
  const isKnown = (word: string): boolean => FAMILIES.some((family) => family.test(word));
  return grouped(first < 0 ? [] : words.slice(first), (word, cell) => {
    const last = cell.at(-1) ?? '';
    if (/^[\d(]/.test(word) || isCountWord(`${last} ${word}`) || last.endsWith(',')) return false;
    return isKnown(last) || !(QUALIFIER.test(last) || LINKING.test(last) || LINKING.test(word));
  });
}

/** "Strange Tavern Names" is a title, and "Hat Cloak Weapon" may be three columns. */
function mayBeColumns(headings: readonly string[]): boolean {
  const last = headings.at(-1) ?? '';
  const isTitle = isResultWord(last) || /^(?:table|type|effect|chart)s?$/i.test(last);
  return (
    headings.length > 2 &&
    !isTitle &&
    headings.every((heading) => /^\p{Lu}\S*(?: \p{Lu}\S*)?$/u.test(heading) && !diceIn(heading))
  );
}

/** These make one heading with the word beside them: "Strange Smell", "Gate Trouble". */
const TITLE_WORD = anyOf(
  'random strange weird odd minor major magic magical special wandering mundane table type effect chart trouble ' +
    'omen rumou?r feature detail title sign',
  's?',
);

/** "Hat Cloak" over "Cap Wool". It may as well be a title over names of two words, so it is never parted. */
function mayBeTwoColumns(headings: readonly string[], texts: readonly string[]): boolean {
  const [first = '', last = ''] = headings;
  const isTitle =
    isResultWord(last) ||
    headings.some((each) => TITLE_WORD.test(each)) ||
    /[^s]s$/i.test(last) !== /[^s]s$/i.test(first);
  if (headings.length !== 2 || isTitle || !headings.every((each) => /^\p{Lu}/u.test(each) && !diceIn(each)))
    return false;
  const isPair = (text: string): boolean => (/^\p{Ll}/u.test(text) ? wordsOf : cellsByCapitals)(text).length > 1;
  const areShort = texts.every((text) => !/^\p{Ll}/u.test(text) || wordsOf(text).length < 4);
  return areShort && texts.filter(isPair).length >= texts.length * 0.75;
}

/** "North Road South Road" */
function inPairs(headings: string[]): string[] {
  const isRepeated = (offset: number): boolean =>
    headings.every((each, at) => at % 2 !== offset || each === headings[offset]);
  if (headings.length < 4 || headings.length % 2 > 0 || isRepeated(0) === isRepeated(1)) return headings;
  return grouped(headings, (_, cell) => cell.length === 2);
}

function areOneFamily(headings: readonly string[]): boolean {
  const isOf = (family: RegExp, heading: string): boolean =>
    family.test(heading) || family.test(heading.split(/[ /]/).at(-1) ?? '');
  const least = Math.max(2, headings.length * 0.6);
  const isTitle = /^(?:encounter|event|table|monster)s?$/i.test(headings.at(-1) ?? '');
  return !isTitle && FAMILIES.some((family) => headings.filter((heading) => isOf(family, heading)).length >= least);
}

/** With no header to go by: a second column of ranges, or rows of bare names that keep coming back. */
function looksRunTogether(texts: readonly string[]): boolean {
  const words = texts.map(wordsOf);
  if ([0, -1].some((end) => runOf(words.map((row) => row.at(end) ?? ''))?.hasSpans)) return true;
  const rows = texts.map(cellsByCapitals);
  const areNames = rows.every((cells) => cells.length > 2) && !/ \p{Ll}|[.:;]/u.test(texts.join('\n'));
  return areNames && new Set(rows.flat()).size < rows.flat().length * 0.9;
}

export type Parting =
  | { kind: 'parted'; headings: string[]; rows: string[][] }
  /** `row` is the first that does not divide. */
  | { kind: 'unsure'; headings: string[]; row: number };

/** Null when the rows seem to be one column. A title serves as a header only if its words are plainly columns'. */
export function partColumns(header: string, title: string, texts: readonly string[]): Parting | null {
  if (texts.some((text) => text.length > LONGEST_ROW)) return null;
  const own = inPairs(headingsOf(header));
  const headings = own.length === 0 && areOneFamily(headingsOf(title)) ? headingsOf(title) : own;
  if (headings.length === 2 && isResultWord(headings[0] ?? '') && isCountWord(headings[1] ?? '')) {
    const rows = texts.map(wordsOf).map((words) => [words.slice(0, -1).join(' '), words.at(-1) ?? '']);
    return rows.every(([name, count = '']) => name && COUNT.test(count)) ? { kind: 'parted', headings, rows } : null;
  }
  const isFamily = areOneFamily(headings);
  const hasCapitals = texts.some((text) => /\s(?:\p{Lu}|\d)/u.test(text));
  const rows = texts.map(isFamily && !hasCapitals ? wordsOf : cellsByCapitals);
  const row = rows.findIndex((cells) => cells.length !== headings.length);
  // Small letters say nothing of where a cell ends, and "giant rat" is one.
  const isSure = hasCapitals || (headings.length > 2 && !rows.flat().some((word) => QUALIFIER.test(word)));
  const isPlural = (heading = ''): boolean => heading.endsWith('s');
  const isListed = mayBeColumns(headings) && (!isPlural(headings.at(-1)) || isPlural(headings[0]));
  if (row < 0 && isSure && (isFamily || isListed)) return { kind: 'parted', headings, rows };

  const shareWith = (least: number): number => rows.filter((cells) => cells.length >= least).length / rows.length;
  const arePlaces =
    headings.length > 1 && headings.every((heading) => FAMILIES[0]?.test(heading) || SITE.test(heading));
  const isLikely =
    (isFamily && shareWith(Math.max(2, headings.length - 1)) >= 0.5) ||
    mayBeTwoColumns(headings, texts) ||
    (arePlaces && shareWith(2) === 1) ||
    (mayBeColumns(headings) && shareWith(3) >= 0.75);
  if (isLikely) return { kind: 'unsure', headings, row: Math.max(0, row) };
  return texts.length > 2 && looksRunTogether(texts) ? { kind: 'unsure', headings: [], row: 0 } : null;
}
