import { orRefusal } from '../../../base/refusal';
import { listed } from '../../../base/text/wording';
import type { TreasureKind } from '../../../model/tables/table';
import { freeName } from '../../../rules/tables/names';
import { type Line, linesToRows, readLine } from '../../../rules/tables/treasure/line';
import { markdownLines } from '../grids/markdown';
import { emptyReading, type Format, linesText, quoted, type Reading, readAs, type Source } from '../reading';
import { addSoundTable } from '../sound-table';
import type { FoundType } from './found-type';
import { typesInGrids } from './in-grids';
import { strayLines, typesInLists } from './in-lists';

const MAY_HAVE_TYPES = /\b(?:type|hoard class|treasure)/i;
/** Without these, a numbered list beside the types is their instructions. */
const HEADS_A_TABLE = /^[ *]*\d*[dD](?:\d+|%)[ *:]*(?:\t|\p{Lu}|$)|\(\d*d(?:\d+|%)\)$|^#.*\b\d*d\d+\b|^ *\|/mu;

/** A few coins that are always there are what one creature carries. */
function likelyKind(lines: readonly Line[]): TreasureKind {
  const isPocketful = ({ chance, terms }: Line): boolean =>
    chance === 100 && terms.every(({ kind, times }) => kind === 'coins' && times === 1);
  return lines.every(isPocketful) ? 'each' : 'lair';
}

function addType(reading: Reading, { name: wanted, line, kind, notes, entries }: FoundType): void {
  const name = freeName(wanted, (each) => reading.tables.some((table) => table.name === each));
  const doubt = (at: number, text: string) => reading.notes.push({ kind: 'flagged', line: at, text });
  if (name !== wanted) doubt(line, `${wanted} comes twice, so this one is called ${name}.`);
  const unread: string[] = [];
  const kept = entries.flatMap((entry) => {
    const text = entry.text.replace(/\.$/, '');
    const read = orRefusal(() => readLine(text));
    if (typeof read === 'string') {
      doubt(entry.line, `${quoted(text)} is only in the notes of ${name}. ${read}`);
      unread.push(`Not rolled: ${text}`);
      return [];
    }
    const words = read.terms.flatMap((term) =>
      term.kind === 'words' && !term.text.startsWith('[') ? quoted(term.text) : [],
    );
    if (words.length > 0)
      doubt(
        entry.line,
        `In ${name}, ${listed(words)} will be found as written: it is not coins, gems, jewellery or magic that can be rolled.`,
      );
    return { text, read };
  });
  const treasure = kind ?? likelyKind(kept.map(({ read }) => read));
  if (!kind) {
    const text = `${name} was taken for ${treasure === 'each' ? 'what each creature carries' : 'a lair’s treasure'}.`;
    reading.notes.push({ kind: 'assumed', line, text });
  }
  const said = [...notes, ...unread].join('\n');
  addSoundTable(reading, { name, line }, () => ({
    name,
    treasure,
    ...(said && { notes: said }),
    ...linesToRows(kept.map(({ text }) => text)),
  }));
}

function readBeside(others: readonly Format[], source: Source): Reading | null {
  const beside = orRefusal(() => readAs(others, source));
  if (typeof beside === 'string')
    return { ...emptyReading(), notes: [{ kind: 'flagged', line: null, text: `The rest was left out. ${beside}` }] };
  const hasMore =
    beside && [beside.creatures, beside.keys, beside.sites, beside.characters].some((each) => each?.length);
  return hasMore || HEADS_A_TABLE.test(source.text) ? beside : null;
}

/** `others` read whatever else the page holds. */
export function treasureFormat(others: readonly Format[]): Format {
  return {
    name: 'treasure types',
    read(source) {
      if (!MAY_HAVE_TYPES.test(`${source.name} ${source.text}`)) return null;
      const lines = markdownLines(source.text);
      const title = lines.find((line) => line.trim() !== '') ?? '';
      const isAllTreasure = /treasure[ _-]types/i.test(`${source.name} ${title}`);
      const types = [...typesInGrids(lines), ...typesInLists(lines, isAllTreasure)];
      if (types.length === 0) return null;

      const reading = emptyReading();
      for (const type of types.sort((a, b) => a.line - b.line)) addType(reading, type);
      const left = lines.flatMap((line, index) => (/\p{L}/u.test(line) ? index + 1 : []));
      const beside = left.length > 0 ? readBeside(others, { ...source, text: lines.join('\n') }) : null;
      for (const { line, text } of strayLines(lines))
        reading.notes.push({
          kind: 'flagged',
          line,
          text: `${quoted(text)} was not read as part of any treasure type.`,
        });
      if (!beside && left[0])
        reading.notes.push({ kind: 'skipped', line: left[0], text: `Text in no treasure type: ${linesText(left)}.` });
      return {
        ...reading,
        ...beside,
        format: beside ? 'treasure types and more' : 'treasure types',
        tables: [...reading.tables, ...(beside?.tables ?? [])],
        notes: [...reading.notes, ...(beside?.notes ?? [])].sort((a, b) => (a.line ?? 0) - (b.line ?? 0)),
      };
    },
  };
}
