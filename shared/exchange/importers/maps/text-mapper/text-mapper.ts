import { refuse } from '../../../../base/refusal';
import { checkLimit } from '../../limits';
import type { Format } from '../../reading';
import { draftMaps } from '../draft-maps';
import { pathKindFor } from '../keywords';
import { MAP_LIMITS, pathAllowance } from '../map-limits';
import { NoteBook } from '../note-book';
import { firstWord, readHexLine, type Statement, statementsOf } from './statements';
import { surveyBlock } from './survey-block';
import { type Dictionary, newDictionary } from './words';

/** Finds the maps in a text: each code fence of the Obsidian port, or else the whole of it. */

interface Block {
  statements: Statement[];
  isFenced: boolean;
}

const OPENING_FENCE = /^ {0,8}(?:`{3,9}|~{3,9}) ?text-mapper\b/;
const CLOSING_FENCE = /^ {0,8}(?:```|~~~)/;
/** Spares a long table from being parsed as a map at all. */
const SIGN_OF_A_MAP = /^[ \t]{0,40}-?\d\d[-.\d]\d|^\S{1,60} (?:path )?attributes |^include |text-mapper/m;
const MOST_LINES_JUDGED = 300;

/** Text Mapper ignores an indented line. When all are indented, the map was copied from a page that did it. */
function blockStatements(lines: readonly string[], firstLine: number, notes: NoteBook): Statement[] {
  const statements = statementsOf(lines, firstLine);
  if (statements.some(({ kind }) => kind === 'hex')) return statements;
  const trimmed = lines.map((line) => line.trimStart());
  const unindented = statementsOf(trimmed, firstLine);
  const hex = unindented.find(({ kind }) => kind === 'hex');
  if (hex) notes.add('repaired', hex.line, 'Every hex was indented, and was read as if it were not.');
  return unindented;
}

function fencedBlocks(lines: readonly string[], notes: NoteBook): Block[] {
  const blocks: Block[] = [];
  if (!lines.some((line) => OPENING_FENCE.test(line))) return blocks;
  for (let index = 0; index < lines.length; index++) {
    const text = lines[index] ?? '';
    if (!OPENING_FENCE.test(text)) {
      if (text.trim() !== '') notes.add('skipped', index + 1, 'Text outside the map’s code fence was not read.');
      continue;
    }
    const first = ++index;
    while (index < lines.length && !CLOSING_FENCE.test(lines[index] ?? '')) index++;
    blocks.push({ statements: blockStatements(lines.slice(first, index), first + 1, notes), isFenced: true });
    checkLimit(blocks.length, MAP_LIMITS.maps, 'maps');
  }
  return blocks;
}

/** A row of a d10000 table also starts with four digits, but it goes on as a sentence. */
function readsAsHex(rest: string, senseOf: Dictionary): boolean {
  const { words } = readHexLine(rest);
  const areTypeWords = words.length === 1 || words.every((word) => /^[a-z][\w-]*$/.test(word));
  return areTypeWords && words.filter((word) => senseOf(word).kind !== 'unknown').length * 2 >= words.length;
}

function isDirective(statement: Statement): boolean {
  if (statement.kind === 'include') return statement.rest === '' && /\.txt$|^https?:/.test(statement.name);
  if (statement.kind === 'own') return statement.name === 'map';
  if (statement.kind === 'option') return /^(horizontal|swap-even-odd|coordinates-format)$/.test(statement.name);
  return statement.kind === 'style' && /^\S+ (?:path )?attributes [\w-]+=["']/.test(statement.text);
}

function isMap(statements: readonly Statement[], senseOf: Dictionary): boolean {
  const hexes = statements.filter((statement) => statement.kind === 'hex');
  if (hexes.length === 0) return false;
  if (statements.some(isDirective)) return true;
  const paths = statements.filter((statement) => statement.kind === 'path');
  const courses = paths.filter(({ rest }) => /^[a-z-]+(?:$| ["“])/.test(rest) && pathKindFor(firstWord(rest)[0]));
  const strays = statements.filter(({ kind }) => kind === 'unknown').length + paths.length - courses.length;
  if (strays > hexes.length + courses.length) return false;
  const judged = hexes.slice(0, MOST_LINES_JUDGED);
  const likely = judged.filter(({ rest }) => rest !== '' && readsAsHex(rest, senseOf)).length;
  return (likely + courses.length) * 2 > judged.length;
}

/** Empty when the text is not Text Mapper's. */
function findBlocks(text: string, senseOf: Dictionary, notes: NoteBook): Block[] {
  if (!SIGN_OF_A_MAP.test(text)) return [];
  const lines = text.split('\n');
  const fenced = fencedBlocks(lines, notes);
  if (fenced.length > 0) return fenced;
  const statements = blockStatements(lines, 1, notes);
  if (isMap(statements, senseOf)) return [{ statements, isFenced: false }];
  const isAllKnown = statements.filter(({ kind }) => kind === 'unknown').length * 2 < statements.length;
  if (!isAllKnown || !statements.some(isDirective)) return [];
  if (statements.some(({ kind }) => kind === 'path')) return [{ statements, isFenced: false }];
  if (statements.some(({ kind }) => kind === 'style'))
    refuse('It is a Text Mapper style library, not a map: it has no hexes. Import the map that includes it.');
  return [];
}

/** In Obsidian, a block with `option global` lends its options to the others. */
function globalOptions(blocks: readonly Block[]): Statement[] {
  const options = blocks.map(({ statements }) => statements.filter((statement) => statement.kind === 'option'));
  const lent = options.filter((each) => each.some((option) => 'name' in option && option.name === 'global')).flat();
  return [...new Map(lent.map((option) => [option.text, option])).values()].slice(0, 20);
}

export const textMapperFormat: Format = {
  name: 'a Text Mapper map',
  read(source) {
    const notes = new NoteBook();
    const senseOf = newDictionary();
    const blocks = findBlocks(source.text, senseOf, notes);
    if (blocks.length === 0) return null;

    const spend = pathAllowance();
    const lent = globalOptions(blocks);
    const surveys = blocks.flatMap(({ statements, isFenced }, index) => {
      // The Obsidian port has no `include`, and only that port has links.
      const hasLinks = isFenced || !statements.some(({ kind }) => kind === 'include');
      const name = blocks.length > 1 ? `${source.name} ${index + 1}` : source.name;
      return surveyBlock(name, lent.concat(statements), { senseOf, notes, hasLinks, spend });
    });
    if (surveys.length === 0) refuse('It is a Text Mapper map with no hexes.');
    checkLimit(surveys.length, MAP_LIMITS.maps, 'maps');
    return draftMaps(source, surveys, notes);
  },
};
