import { notesSchema } from '../../../base/fields';
import { refuse } from '../../../base/refusal';
import { singularOf } from '../../../model/bestiary/plurals';
import { MOST_LEVELS, MOST_ROOMS } from '../../../model/sites/site';
import type { ImportNote } from '../../../play/importing/import-note';
import type { LevelDraft, RoomDraft } from '../../../play/importing/plan-sites';
import { freeName } from '../../../rules/tables/names';
import { findBlocks, statBlockLines } from '../creatures/finding/find-blocks';
import { checkLimit } from '../limits';
import {
  ask,
  emptyReading,
  type Format,
  joinedReadings,
  linesText,
  type Reading,
  readAs,
  type Source,
} from '../reading';
import { pastedTablesFormat, readLooseLines } from '../tables/loose-text/pasted-tables';
import { markdownTablesFormat, readMarkdownNote } from '../tables/sheets/markdown-tables';
import { TableImport } from '../tables/table-import';
import { type FoundKey, findKey } from './find-key';
import { isKey } from './is-key';
import { blocksIn, keyCreatures } from './key-creatures';
import { pageWidth, proseOf, roomText } from './room-text';
import type { Wandering } from './wandering';

const QUESTION = {
  id: 'numbered',
  heading: 'Numbered entries',
  label: 'They are',
  options: [
    { id: 'rooms', label: 'The rooms of a site' },
    { id: 'other', label: 'Something else' },
  ],
};
/** The answers for a text that the referee has said is a key. */
export const AS_A_KEY = { [QUESTION.id]: 'rooms' };

/** Stat blocks after the last room, of creatures that only other rooms name, are not in it. */
function partAppendix(source: Source, { levels, lines, outside }: FoundKey): void {
  const last = levels.at(-1)?.rooms.at(-1);
  if (!last) return;
  const textOf = (indices: number[]): string => indices.map((index) => lines[index]).join('\n');
  const earlier = lines.slice(0, last.index).join(' ').toLowerCase();
  for (const [at, index] of last.body.slice(0, 200).entries()) {
    if (lines[index - 1] !== '' || lines[index] === '') continue;
    const own = `${last.name} ${last.text} ${textOf(last.body.slice(0, at))}`.toLowerCase();
    const [block] = blocksIn(source, textOf(last.body.slice(at, at + 30)), index + 1);
    const name = singularOf(block?.name.toLowerCase() ?? '').replace(/(?:y|fe?)$/, '');
    const opensWithIt = lines[index]?.toLowerCase().replace(/^\W+/, '').startsWith(name);
    if (!block || !opensWithIt || block.fields.appearing === '1' || own.includes(name) || !earlier.includes(name))
      continue;
    outside.push(...last.body.splice(at));
    outside.sort((a, b) => a - b);
    return;
  }
}

/** Read where it stands, so that its doubts have the right lines. */
function wanderingTable(
  source: Source,
  { written }: FoundKey,
  { start, rowsFrom, end, dice }: Wandering,
  name: string,
): Reading {
  const isPiped = written[rowsFrom]?.includes('|');
  const lead = written.slice(start + 1, rowsFrom).map((line) => (isPiped && line.includes('|') ? line : ''));
  const title = `# Wanderers${dice ? ` (${dice})` : ''}`;
  const text = '\n'.repeat(start) + [title, ...lead, ...written.slice(rowsFrom, end)].join('\n');
  const reading = readAs([markdownTablesFormat, pastedTablesFormat], { ...source, text }) ?? emptyReading();
  const [first, ...others] = reading.tables;
  if (!first)
    return {
      ...reading,
      notes: [...reading.notes, { kind: 'flagged', line: start + 1, text: 'This wandering table could not be read.' }],
    };
  const notes = reading.notes.map((note) => (note.table === first.name ? { ...note, table: name } : note));
  return { ...reading, tables: [{ ...first, name }, ...others], notes };
}

/** A list in a room is a table only where dice are named for it. */
function roomTables(source: Source, lines: readonly string[], line: number, name: string): Reading | null {
  const text = lines.join('\n');
  if (!/\b\d?d\d+\b/.test(text) || !/^[ |*]*[12]\b.*\n/m.test(text)) return null;
  const own = { ...source, name, text };
  const note = readMarkdownNote(own);
  const into = note ?? new TableImport(own);
  if (!note) readLooseLines(into, lines, { isNote: true });
  const { tables = [], notes = [] } = into.finish() ?? {};
  const names = new Map(tables.map((table, at) => [table.name, at > 0 ? `${name} (${at + 1})` : name]));
  return {
    ...emptyReading(),
    tables: tables.map((table) => ({ ...table, name: names.get(table.name) ?? name })),
    notes: notes.flatMap((each) =>
      each.kind === 'flagged'
        ? { ...each, line: line + (each.line ?? 1) - 1, table: names.get(each.table ?? '') ?? name }
        : [],
    ),
  };
}

/** The tables and stat blocks that stand in no room, and the words that are left. */
function readOutside(source: Source, { lines, outside }: FoundKey) {
  const kept = new Set(outside);
  const rest = { ...source, text: lines.map((line, index) => (kept.has(index) ? line : '')).join('\n') };
  const blockLines = statBlockLines(rest);
  const note = readMarkdownNote(rest, blockLines);
  const into = note ?? new TableImport(rest, blockLines);
  if (!note) readLooseLines(into, rest.text.split('\n'), { isNote: true });
  const tables = into.finish() ?? emptyReading();
  return {
    tables: { ...tables, notes: tables.notes.filter(({ kind }) => kind !== 'skipped') },
    blocks: findBlocks({ ...rest, text: into.linesLeft.join('\n') })?.blocks ?? [],
    left: outside.map((index) => into.linesLeft[index] ?? ''),
  };
}

function checkLength(text: string, what: string): void {
  if (!notesSchema.safeParse(text).success) refuse(`${what} has more than 100,000 characters, which is the limit.`);
}

function readKey(source: Source, key: FoundKey): Reading {
  checkLimit(key.levels.length, MOST_LEVELS, 'levels');
  checkLimit(key.levels.flatMap(({ rooms }) => rooms).length, MOST_ROOMS, 'rooms');
  partAppendix(source, key);
  const name = key.title ?? source.name;
  const width = pageWidth(key.lines);
  const inRooms = emptyReading();
  const levels = key.levels.map(
    (level): LevelDraft => ({
      name: level.name,
      rooms: level.rooms.map(({ number, name: title, text, index, body }): RoomDraft => {
        const lines = [text, ...body.map((at) => key.lines[at] ?? '')];
        const words = roomText(lines, width, key.lines[index]?.length);
        const wanted = `${name.slice(0, 80).replace(/[[\]{}|]/g, '')}, room ${number}`;
        const free = freeName(wanted, (each) => inRooms.tables.some((table) => table.name === each));
        const { tables = [], notes = [] } = roomTables(source, lines, index + 1, free) ?? {};
        inRooms.tables.push(...tables);
        inRooms.notes.push(...notes);
        for (const table of tables) words.secret += `\nRoll on [${table.name}].`;
        checkLength(words.secret + words.readAloud, `Room ${number}`);
        return { number, name: title, ...words, line: index + 1 };
      }),
    }),
  );

  const outside = readOutside(source, key);
  let reading = joinedReadings(outside.tables, inRooms);
  const leads: string[] = [];
  for (const [order, table] of key.wandering.entries()) {
    const said = /\b(?:level|floor) \w+/i.exec(table.heading)?.[0].toLowerCase();
    const byName = key.levels.findIndex(
      (level) => said && `${level.name} `.toLowerCase().replace(/\W+/g, ' ').includes(`${said} `),
    );
    const at = byName >= 0 ? byName : key.levels.findLastIndex(({ start }) => start <= table.start);
    // One that stands above every level, or alone below them all, serves them all.
    const isLast =
      key.wandering.length === 1 && byName < 0 && table.start > (key.levels.at(-1)?.rooms.at(-1)?.index ?? 0);
    const own = isLast ? undefined : levels[at];
    const title = [name.slice(0, 80), levels.length > 1 && own?.name?.slice(0, 80)].filter(Boolean).join(', ');
    const wanted = `${title}: wandering monsters`;
    const tableName = reading.tables.some((each) => each.name === wanted) ? `${wanted} ${order + 1}` : wanted;
    const read = wanderingTable(source, key, table, tableName);
    reading = joinedReadings(reading, read);
    const rows = read.tables[0]?.rows ?? [];
    outside.blocks.push(...rows.flatMap(({ text }) => blocksIn(source, text, table.start + 1)));
    const lead = key.written.slice(table.start, rows.length > 0 ? table.rowsFrom : table.end);
    leads.push(
      '',
      ...lead.filter((line, index) => rows.length === 0 || (!line.includes('|') && (index > 0 || line.length > 60))),
    );
    for (const level of rows.length > 0 && tableName === wanted
      ? own
        ? [own]
        : levels.filter((each) => !each.table)
      : [])
      Object.assign(level, { table: tableName }, table.check);
  }

  const notes = proseOf([...outside.left, ...leads], width);
  checkLength(notes, 'The text outside the rooms');
  const creatures = keyCreatures(
    source,
    levels.flatMap(({ rooms }) => rooms),
    outside.blocks,
  );
  const pages = key.furniture.map((index) => index + 1);
  const dropped = pages
    .slice(0, 1)
    .map(
      (line): ImportNote => ({ kind: 'skipped', line, text: `Page numbers, heads and footers: ${linesText(pages)}.` }),
    );
  return {
    ...joinedReadings(reading, { ...creatures, notes: [...creatures.notes, ...dropped] }),
    sites: [{ name, notes, levels }],
  };
}

/** `others` read the text if the referee says that it is no key. */
export function siteKeyFormat(others: readonly Format[]): Format {
  return {
    name: 'a numbered key',
    read(source) {
      const isSaidToBe = source.answers[QUESTION.id] === 'rooms';
      if (!isSaidToBe && /^[ct]sv$/.test(source.extension)) return null;
      const key = findKey(source.text);
      if (!key && isSaidToBe)
        refuse('It has no numbered rooms. Begin each on a new line, as “1. Guardroom” or “Room 1:”.');
      if (!key || !(isSaidToBe || isKey(key, source.text))) return null;
      const asked = emptyReading();
      const isRooms = ask(source, asked, QUESTION, 'rooms') === 'rooms';
      const format = isRooms ? undefined : others.find((each) => each.read(source));
      const reading = format?.read(source) ?? readKey(source, key);
      if (!isRooms && !format) asked.notes.push({ kind: 'flagged', line: null, text: 'It can be read only as rooms.' });
      return {
        ...reading,
        ...(format && { format: reading.format ?? format.name }),
        notes: [...asked.notes, ...reading.notes],
        questions: [...asked.questions, ...reading.questions],
      };
    },
  };
}
