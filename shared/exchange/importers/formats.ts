import { charactersFormat } from './characters/format';
import { passingOverContents } from './contents-lists';
import { statBlockLines } from './creatures/finding/find-blocks';
import { creaturesFormat } from './creatures/format';
import { markdownLines } from './grids/markdown';
import { hexDescribeFormat } from './hex-describe/hex-describe-format';
import { findHexKey } from './hex-keys';
import { inspirationPadFormat } from './inspiration-pad/inspiration-pad-format';
import { textMapperFormat } from './maps/text-mapper/text-mapper';
import { worldographerFormat } from './maps/worldographer/worldographer';
import { packFormat } from './pack';
import { emptyReading, type Format, linesText, type Reading, type Source } from './reading';
import { jsonFormat } from './records/json-format';
import { statblockFormat } from './records/statblock-format';
import { siteKeyFormat } from './sites/format';
import { pastedTablesFormat, readLooseLines } from './tables/loose-text/pasted-tables';
import { csvTablesFormat } from './tables/sheets/csv-tables';
import { isExportedNote, markdownTablesFormat, readMarkdownNote } from './tables/sheets/markdown-tables';
import { TableImport } from './tables/table-import';
import { treasureFormat } from './treasure/format';
import { workbookFormat } from './workbook/workbook-format';

// A page of tables often has its monsters too.

function tablesBeside(source: Source, blockLines: ReadonlySet<number>): TableImport {
  const note = readMarkdownNote(source, blockLines);
  if (note) return note;
  const into = new TableImport(source, blockLines);
  readLooseLines(into, markdownLines(source.text), { isNote: false });
  return into;
}

/** The tables are read with the stat blocks set aside, and then the stat blocks with the tables blanked. */
function read(source: Source): Reading | null {
  const blockLines = statBlockLines(source);
  if (blockLines.size === 0) return null;
  const into = tablesBeside(source, blockLines);
  const tables = into.finish();
  const found = tables && creaturesFormat.read({ ...source, text: into.linesLeft.join('\n') });
  if (!tables || !found) return null;
  return {
    ...tables,
    creatures: found.creatures,
    questions: [...tables.questions, ...found.questions],
    notes: [...tables.notes, ...found.notes].sort((a, b) => (a.line ?? 0) - (b.line ?? 0)),
  };
}

const mixedTextFormat: Format = { name: 'tables and stat blocks', read };

const TEXT_FORMATS = [mixedTextFormat, creaturesFormat, markdownTablesFormat, csvTablesFormat, pastedTablesFormat].map(
  passingOverContents,
);

/** A gazetteer has chapters of tables and creatures beside its key. */
const hexKeyFormat: Format = {
  name: 'a hex key',
  read(source) {
    const found = findHexKey(source.text);
    if (!found) return null;
    const left = found.rest.split('\n').flatMap((line, index) => (/^[^#]*\w/.test(line) ? index + 1 : []));
    for (const format of left.length > 0 ? TEXT_FORMATS : []) {
      const beside = format.read({ ...source, text: found.rest });
      if (beside) return { ...beside, keys: found.keys };
    }
    const notes = left
      .slice(0, 1)
      .map((line) => ({ kind: 'skipped' as const, line, text: `Text in no hex: ${linesText(left)}.` }));
    return { ...emptyReading(), keys: found.keys, notes };
  },
};

/** The rows and notes of an export may look like stat blocks or keyed hexes, and are neither. */
const exportedNoteFormat: Format = {
  name: markdownTablesFormat.name,
  read(source) {
    const into = isExportedNote(source.text) ? readMarkdownNote(source) : null;
    const rest = { ...source, text: into?.linesLeft.join('\n') ?? '' };
    return into && statBlockLines(rest).size === 0 && !findHexKey(rest.text.replace(/^## .*/gm, ''))
      ? into.finish()
      : null;
  },
};

const WRITTEN_FORMATS = [
  hexKeyFormat,
  charactersFormat(TEXT_FORMATS),
  ...TEXT_FORMATS,
  charactersFormat([], 'nothing-else'),
];

/** Tried in this order: those that cannot be mistaken come first, and loose text last. */
export const FORMATS: readonly Format[] = [
  workbookFormat([treasureFormat(WRITTEN_FORMATS), ...WRITTEN_FORMATS]),
  packFormat,
  jsonFormat,
  worldographerFormat,
  textMapperFormat,
  inspirationPadFormat,
  hexDescribeFormat,
  statblockFormat(WRITTEN_FORMATS),
  exportedNoteFormat,
  treasureFormat([siteKeyFormat(WRITTEN_FORMATS), ...WRITTEN_FORMATS]),
  siteKeyFormat(WRITTEN_FORMATS),
  ...WRITTEN_FORMATS,
];
