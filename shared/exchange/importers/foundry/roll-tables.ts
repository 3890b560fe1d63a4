import { diceRange } from '../../../base/dice/expression';
import { diceProblem, dieOf, parseDice } from '../../../base/dice/parse-dice';
import { idSchema } from '../../../base/fields';
import { refuse } from '../../../base/refusal';
import { type RowDraft, rangeEndSchema, type TableDraft } from '../../../model/tables/table';
import type { ImportNote } from '../../../play/importing/import-note';
import { byWeight } from '../../../rules/tables/weights';
import { emptyReading, quoted, type Reading } from '../reading';
import { addSoundTable, checkRowCount } from '../sound-table';
import { coverageNotes } from '../tables/coverage';
import { flagsOf, originalOf } from './flags';
import { formulaToDice } from './formula';
import { type Json, JsonObject } from './json-with-lines';
import { htmlToNotes, htmlToRowText, isDocumentId, linkText, plainToRowText, type WordingContext } from './wording';

interface Result {
  line: number;
  range: { min: number; max: number } | null;
  weight: number;
  content: Pick<RowDraft, 'text' | 'tag'>;
}

interface FileContext {
  tableNames: WordingContext['tableNames'];
  notes: ImportNote[];
}

function contextAt({ tableNames, notes }: FileContext, line: number): WordingContext {
  return { tableNames, tell: (kind, text) => notes.push({ kind, line, text }) };
}

/** Null for plain text. A result that was once a link keeps its old address, so the type decides. */
function addressOf(result: JsonObject): string | null {
  const type = result.text('type');
  if (type === '0' || type === 'text') return null;
  const collection = result.text('documentCollection') || result.text('collection');
  const id = result.text('documentId') || result.text('resultId');
  const inWorldOrPack = collection && `${collection.includes('.') ? 'Compendium.' : ''}${collection}.${id}`;
  return result.text('documentUuid') || inWorldOrPack || null;
}

function wordingOf(result: JsonObject, context: WordingContext): string {
  const name = result.text('name').trim();
  const html = result.text('description') || result.text('text');
  const address = addressOf(result);
  const original = name || address ? undefined : originalOf(result, 'text', html);
  if (original !== undefined) return original;

  // Up to v12 a link's name is in `text`.
  const heading = address
    ? linkText(address, name || result.text('text').trim(), context)
    : plainToRowText(name, context);
  const body = htmlToRowText(address ? result.text('description') : html, context);
  if (!heading || !body || heading === body) return heading || body;
  return `${heading}${/[.:!?]$/.test(heading) ? '' : ':'} ${body}`;
}

function rangeEnd(value: Json | undefined): number | undefined {
  return rangeEndSchema.safeParse(typeof value === 'string' && value.trim() ? Number(value) : value).data;
}

function rangeOf(value: Json | undefined, { tell }: WordingContext): Result['range'] {
  const ends = Array.isArray(value) ? value : [value];
  const [low, high] = [rangeEnd(ends[0]), rangeEnd(ends.at(-1))];
  if (low === undefined || high === undefined || ends.length > 2) return null;
  if (low > high) tell('repaired', `The range ${low} to ${high} runs backwards, and was turned round.`);
  return { min: Math.min(low, high), max: Math.max(low, high) };
}

function readResults(results: Json[], tableLine: number, file: FileContext): Result[] {
  return results.flatMap((result, index): Result[] => {
    const line = result instanceof JsonObject ? result.line : tableLine;
    const context = contextAt(file, line);
    if (typeof result === 'string')
      return [{ line, range: null, weight: 1, content: { text: htmlToRowText(result, context) } }];
    if (!(result instanceof JsonObject)) {
      context.tell('skipped', `Result ${index + 1} has neither a range nor words.`);
      return [];
    }
    const text = wordingOf(result, context);
    if (text === '') context.tell('flagged', 'This result has no words.');
    if (result.get('drawn') === true)
      context.tell('assumed', 'This result was used up in Foundry, and is back in play.');
    const tag = idSchema.safeParse(flagsOf(result)?.get('tag')).data;
    const weight = Math.max(1, rangeEnd(result.get('weight')) ?? 1);
    return [{ line, range: rangeOf(result.get('range'), context), weight, content: { text, ...(tag ? { tag } : {}) } }];
  });
}

type Rolled = Pick<TableDraft, 'dice' | 'isWeighted' | 'rows'>;

const CHARACTER_DATA = /[+-]\s?@[\w.]+/g;

function dieCovering(rows: readonly RowDraft[]): string {
  const lowest = rows.reduce((least, { min }) => Math.min(least, min), 1);
  const highest = rows.reduce((most, { max }) => Math.max(most, max), 1);
  const dice = `${dieOf(highest - lowest + 1)}${lowest < 1 ? lowest - 1 : ''}`;
  return diceProblem(dice) === null ? dice : refuse(`No die covers ranges from ${lowest} to ${highest}.`);
}

function diceOf(table: JsonObject, rows: readonly RowDraft[], { tell }: WordingContext): string {
  const formula = table.text('formula').trim();
  const original = originalOf(table, 'dice', formula);
  if (original !== undefined && diceProblem(original) === null) return original;
  if (/^1?d66$/i.test(formula) && rows.length > 0 && rows.every(({ min }) => min >= 11)) {
    tell('assumed', 'Foundry’s d66 has 66 sides, but the rows start at 11, so it was read as two d6: tens and units.');
    return 'd66';
  }
  const exact = formulaToDice(formula);
  if (exact !== null) return exact;
  const dice = formulaToDice(formula.replace(CHARACTER_DATA, '')) ?? dieCovering(rows);
  const reason = formula ? `Hexmarch does not roll ${quoted(formula)}` : 'The table has no formula';
  tell('assumed', `${reason}, so it was given ${dice}.`);
  return dice;
}

function isEndToEnd(dice: string, rows: readonly RowDraft[]): boolean {
  const { min, max } = diceRange(parseDice(dice));
  const isUnbroken = rows.every((row, index) => row.min === (rows[index - 1]?.max ?? 0) + 1);
  return isUnbroken && min === 1 && max === (rows.at(-1)?.max ?? 1);
}

/** Foundry rolls by range. Its weights only feed a button that rewrites the ranges. */
function byRange(table: JsonObject, results: Result[], name: string, file: FileContext): Rolled {
  const placed = results.flatMap(({ line, range, content }) => {
    if (range) return { line, row: { ...range, ...content } };
    contextAt(file, line).tell('skipped', `${quoted(content.text)} has no range of whole numbers.`);
    return [];
  });
  const flags = flagsOf(table);
  if (flags?.get('isUnsorted') !== true) placed.sort((a, b) => a.row.min - b.row.min || a.row.max - b.row.max);
  const rows = placed.map(({ row }) => row);
  const dice = diceOf(table, rows, contextAt(file, table.line));
  for (const { row, text } of coverageNotes({ name, dice, rows }))
    file.notes.push({ kind: 'flagged', line: placed[row]?.line ?? table.line, text });
  return { dice, ...(flags?.get('isWeighted') === true && isEndToEnd(dice, rows) ? { isWeighted: true } : {}), rows };
}

function withoutRanges(results: Result[], { tell }: WordingContext): Rolled {
  const { dice, isWeighted, rows } = byWeight(results, ({ weight }) => weight);
  tell('assumed', `No result has a range, so they were laid out by weight on ${dice}.`);
  return { dice, isWeighted, rows: rows.map(({ min, max, content }) => ({ min, max, ...content })) };
}

function tableNameOf(table: JsonObject, fileName: string): string {
  return originalOf(table, 'name', table.text('name')) || table.text('name').trim() || fileName;
}

function readTable(table: JsonObject, listed: Json[], fileName: string, file: FileContext): TableDraft {
  const context = contextAt(file, table.line);
  const name = tableNameOf(table, fileName);
  if (listed.length > 0 && listed.every((result) => typeof result === 'string' && isDocumentId(result)))
    refuse('It lists only the ids of its results. In Foundry, right-click the table and choose Export Data.');
  checkRowCount(listed.length);
  if (table.text('name').trim() === '') context.tell('assumed', `The table has no name, so it is called “${name}”.`);
  if (table.get('replacement') === false)
    context.tell('assumed', `In Foundry “${name}” uses up each result. Here a result can come up again.`);

  const results = readResults(listed, table.line, file);
  const hasRanges = results.length === 0 || results.some(({ range }) => range);
  const rolled = hasRanges ? byRange(table, results, name, file) : withoutRanges(results, context);
  const description = table.text('description');
  const notes = originalOf(table, 'notes', description) ?? (htmlToNotes(description, context) || undefined);
  const group = flagsOf(table)?.get('group');
  const extras = { ...(notes === undefined ? {} : { notes }), ...(typeof group === 'string' ? { group } : {}) };
  return { name, ...rolled, ...extras };
}

/** Where an adventure and the compendium exporters keep their tables. */
const LISTS_OF_TABLES = ['tables', 'items', 'entries'];

function documentsIn(json: Json): Json[] {
  if (Array.isArray(json)) return json;
  if (!(json instanceof JsonObject) || json.has('results')) return [json];
  const lists = LISTS_OF_TABLES.map((key) => json.get(key)).filter((list) => Array.isArray(list));
  return lists.find((list) => list.length > 0) ?? [json];
}

export function resultsOf(document: Json): Json[] | null {
  const results = document instanceof JsonObject && document.get('results');
  if (!(document instanceof JsonObject) || !Array.isArray(results)) return null;
  // Plenty of other JSON has a list of "results".
  const hasRange = results.some((result) => result instanceof JsonObject && result.has('range'));
  return hasRange || document.has('formula') || document.has('name') ? results : null;
}

/** Null when it holds none. Beside creatures, whatever is not a table goes unremarked. */
export function readRollTables(json: Json, fileName: string, hasCreatures: boolean): Reading | null {
  const documents = documentsIn(json);
  if (!documents.some(resultsOf)) return null;
  const tableNames = new Map<string, string>();
  for (const document of documents) {
    if (document instanceof JsonObject && resultsOf(document) && document.text('_id'))
      tableNames.set(document.text('_id'), tableNameOf(document, fileName));
  }
  const reading = emptyReading();
  documents.forEach((document, index) => {
    const results = resultsOf(document);
    const line = document instanceof JsonObject ? document.line : null;
    if (!results || !(document instanceof JsonObject)) {
      if (!hasCreatures)
        reading.notes.push({ kind: 'skipped', line, text: `Item ${index + 1} of the list is not a roll table.` });
      return;
    }
    addSoundTable(reading, { name: tableNameOf(document, fileName), line }, () =>
      readTable(document, results, fileName, { tableNames, notes: reading.notes }),
    );
  });
  return reading;
}
