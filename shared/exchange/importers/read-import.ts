import { refuse } from '../../base/refusal';
import { withPlainSpaces } from '../../base/text/plain-spaces';
import type { Terrain } from '../../model/map/terrain';
import type { Additions } from '../../play/importing/plan-import';
import { DEFAULT_RULE_SET_ID } from '../../rule-sets/registry';
import { finishedCreature } from './creatures/drafted-powers';
import { checkImportSize, decodeImport, isZip } from './decode';
import { FORMATS } from './formats';
import { checkLimit, IMPORT_LIMITS } from './limits';
import type { Reading, Source } from './reading';
import { isExportedCsv } from './tables/sheets/csv-tables';
import { withKindRead } from './treasure/kind-tags';
import { workbookToText } from './workbook/unpack-workbook';

export interface ImportRequest {
  /** Null for pasted text. */
  fileName: string | null;
  content: Uint8Array | string;
  terrains: readonly Terrain[];
  spells?: Source['spells'];
  rules?: Source['rules'];
  answers?: Source['answers'];
}

export interface Preview extends Reading {
  name: string;
  format: string;
  hasFragments: boolean;
  rules: Source['rules'];
  /** What was read, for showing a line beside its doubt. */
  text: string;
}

/** A step before `readImport`, because workbooks cannot be read synchronously. Anything else is left as it is. */
export async function unpackImport(content: ImportRequest['content']): Promise<ImportRequest['content']> {
  checkImportSize(content.length);
  return isZip(content) ? workbookToText(content) : content;
}

/** Where everything was left out, the first doubt says why. */
function checkHoldsAnything({
  tables,
  creatures,
  maps,
  spells = [],
  keys = [],
  characters = [],
  sites = [],
  notes,
}: Reading): void {
  const doubt = notes.find(({ kind }) => kind === 'flagged');
  if (doubt && [tables, creatures, maps, spells, keys, characters, sites].every(({ length }) => length === 0))
    refuse(doubt.line === null ? doubt.text : `Line ${doubt.line}: ${doubt.text}`);
}

/** JSON and XML, where an odd space is meant. */
const MACHINE_WRITTEN = /^\s*(?:[{[]\s*["{]|<\?xml|<map\b)/;

/** Finds the format and reads it, or refuses with the reason. Nothing is changed. */
export function readImport(request: ImportRequest): Preview {
  const {
    fileName,
    content,
    terrains,
    spells = [],
    rules = { ruleSetId: DEFAULT_RULE_SET_ID },
    answers = {},
  } = request;
  checkImportSize(content.length);
  const decoded = typeof content === 'string' ? { text: content, assumedEncoding: null } : decodeImport(content);
  const written = decoded.text.replace(/^\uFEFF+/, '').replace(/\r+\n|\r/g, '\n');
  const text = MACHINE_WRITTEN.test(written) || isExportedCsv(written) ? written : withPlainSpaces(written);
  if (text.trim() === '') refuse('It is empty.');
  if (text.slice(0, 4096).includes('\0')) refuse('It is not text, nor a Worldographer map.');

  const [, stem = '', extension = ''] = /^(.*?)(?:\.([a-z0-9]{1,8}))?$/is.exec(fileName ?? '') ?? [];
  const name = stem.trim().slice(0, 100) || 'Pasted';
  const source: Source = { name, extension: extension.toLowerCase(), text, terrains, spells, rules, answers };
  for (const format of FORMATS) {
    const reading = format.read(source);
    if (!reading) continue;
    checkHoldsAnything(reading);
    const rowCount = reading.tables.reduce((sum, { rows }) => sum + rows.length, 0);
    checkLimit(reading.tables.length, IMPORT_LIMITS.tables, 'tables');
    checkLimit(rowCount, IMPORT_LIMITS.rows, 'rows');
    checkLimit(reading.creatures.length, IMPORT_LIMITS.creatures, 'creatures');
    checkLimit(reading.spells?.length ?? 0, IMPORT_LIMITS.creatures, 'spells');
    if (decoded.assumedEncoding) {
      const assumption = `It is not UTF-8, so it was read as ${decoded.assumedEncoding}. Check any accented letters.`;
      reading.notes.unshift({ kind: 'assumed', line: null, text: assumption });
    }
    return {
      ...reading,
      tables: reading.tables.map(withKindRead),
      name,
      text,
      rules,
      format: reading.format ?? format.name,
      hasFragments: format.hasFragments ?? false,
    };
  }
  refuse('It holds no table, map or stat block in a form that Hexmarch reads.');
}

export function previewToAdditions(preview: Preview): Additions {
  const { name, tables, creatures, spells, maps, keys, sites, hasFragments, resultHeadings } = preview;
  return {
    name,
    tables,
    creatures: creatures.map(finishedCreature),
    spells,
    characters: preview.characters?.map(({ character }) => character),
    keys,
    sites,
    resultHeadings,
    maps: maps.map(({ map }) => map),
    sameNames: 'keep-both',
    linksBareNames: !hasFragments,
  };
}
