import type { ImportNote } from '../../../play/importing/import-note';
import { readBlocks } from '../creatures/format';
import { checkLimit, IMPORT_LIMITS } from '../limits';
import { emptyReading, type Reading, type Source } from '../reading';
import type { WordedRecord } from './record-fields';

export interface FoundRecord extends WordedRecord {
  line: number;
  /** What the file calls it, should it have no name of its own. */
  title: string | null;
}

/** Hands records to the reader of stat blocks. */
export function readRecords(source: Source, records: readonly FoundRecord[], leftOut: readonly ImportNote[]): Reading {
  checkLimit(records.length, IMPORT_LIMITS.creatures, 'creatures');
  const notes = [...leftOut];
  const blocks = records.map(({ line, title, fields, sourceText, doubts }) => {
    const name = fields.name ?? title ?? source.name;
    for (const doubt of doubts) notes.push({ kind: 'flagged', line, text: `${name}: ${doubt}` });
    return { line, name, isNameGuessed: !fields.name && title === null, fields, sourceText };
  });
  return blocks.length > 0 ? readBlocks(source, { blocks, notes }) : { ...emptyReading(), notes };
}
