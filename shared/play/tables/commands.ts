import { z } from 'zod';
import { idSchema, nameSchema, notesSchema } from '../../base/fields';
import { oldestFirst } from '../../base/oldest-first';
import { orRefusal, recordOf, refuse } from '../../base/refusal';
import type { Campaign } from '../../model/campaign/campaign';
import { tableJobSchema } from '../../model/tables/roles';
import { type Table, type TableRow, tableSchema, treasureKindSchema } from '../../model/tables/table';
import { partySurroundings } from '../../rules/encounters/surroundings';
import { reachOf } from '../../rules/tables/coverage';
import { buildCreatureTable } from '../../rules/tables/creature-table';
import { type DeadEnd, deadEndsOf, withDeadEndLeft, withDeadEndLinked } from '../../rules/tables/dead-ends';
import { withCells, withEvenRanges, withRowAdded, withRowMoved, withRows } from '../../rules/tables/edit-rows';
import { linkTables } from '../../rules/tables/link-tables';
import { freeName, namesIn } from '../../rules/tables/names';
import { rollTable } from '../../rules/tables/roll-table';
import { draftToTable } from '../../rules/tables/row-text';
import { linesToRows, readLine } from '../../rules/tables/treasure/line';
import { byWeight } from '../../rules/tables/weights';
import { type CommandContext, defineCommand, takeId } from '../command';
import { relink, unlinkTables } from './relink';

const onTable = z.object({ tableId: idSchema });
const rowIndex = z.int().nonnegative();
const timeSchema = z.enum(['day', 'night']);

function isNameTaken({ tables }: Campaign, name: string): boolean {
  return Object.values(tables).some((table) => table.name === name);
}

function addTable(context: CommandContext, table: Omit<Table, 'id'>): void {
  const id = takeId(context.campaign, 'table');
  const name = freeName(table.name.slice(0, 200), (each) => isNameTaken(context.before, each));
  context.campaign.tables[id] = { ...table, id, name };
  relink(context);
}

const MOST_ROWS_PATCHED = 100;

function isSameRow(a: TableRow, b: TableRow | undefined): boolean {
  return a.parts === b?.parts && a.min === b.min && a.max === b.max && a.tag === b.tag && a.isEvent === b.isEvent;
}

/** A typed "H - Beast" finds its sub-table, as an imported one does. */
function withSubTables({ before }: CommandContext, table: Table, typed: readonly number[]): Table {
  const part = { ...table, rows: typed.flatMap((index) => table.rows[index] ?? []) };
  const [linked = part] = linkTables([part], { library: before, earlier: namesIn(before), isNewWord: () => false });
  const rows = new Map(part.rows.map((row, index) => [row, linked.rows[index]]));
  return linked === part ? table : { ...table, rows: table.rows.map((row) => rows.get(row) ?? row) };
}

function deadEndAt({ tables }: Campaign, key: string): DeadEnd {
  return deadEndsOf(tables).find((each) => each.key === key) ?? refuse('No row says that now.');
}

function rewrite({ campaign, before }: CommandContext, tableId: string, change: (table: Table) => Table): void {
  const was = recordOf(before.tables, tableId, 'table');
  const now = change(was);
  const changed = now.rows.flatMap((row, index) => (isSameRow(row, was.rows[index]) ? [] : { row, index }));
  const isSameShape = now.rows.length >= was.rows.length && now.isWeighted === was.isWeighted;
  if (!isSameShape || changed.length > MOST_ROWS_PATCHED) {
    campaign.tables[tableId] = now;
    return;
  }
  // Whatever is assigned is sent to the file and kept for undo, which for a whole long table takes seconds.
  const table = recordOf(campaign.tables, tableId, 'table');
  table.dice = now.dice;
  for (const { row, index } of changed) table.rows[index] = row;
}

/** Weights that give the same odds, by counting the ways that the dice can fall in each row. */
function asWeighted(table: Table): Table {
  const chances = table.rows.map((row) => reachOf(table.dice, row)?.chance ?? 0);
  const isWhole = (ways: number): boolean =>
    chances.every((each) => Math.abs(each * ways - Math.round(each * ways)) < 1e-7);
  let ways = 1;
  while (ways < 10_000 && !isWhole(ways)) ways++;
  const weights = new Map(table.rows.map((row, index) => [row, Math.round((chances[index] ?? 0) * ways)]));
  return { ...table, ...byWeight(table.rows, (row) => Math.max(1, weights.get(row) ?? 1)) };
}

export const tableCommands = {
  'add-table': defineCommand({
    label: 'add a table',
    input: z.object({ name: nameSchema }),
    run(context, { name }) {
      const rows = [1, 2, 3, 4, 5, 6].map((face) => ({ min: face, max: face, parts: [] }));
      addTable(context, { name, dice: 'd6', rows });
    },
  }),

  'add-treasure-type': defineCommand({
    label: 'add a treasure type',
    input: z.object({ name: nameSchema }),
    run: (context, { name }) =>
      addTable(context, { name, dice: '1', rows: [], treasure: 'lair', group: 'Treasure types' }),
  }),

  'edit-treasure-type': defineCommand({
    label: 'edit a treasure type',
    input: onTable.extend({ lines: notesSchema.optional(), treasure: treasureKindSchema.optional() }),
    run({ campaign, before }, { tableId, lines, treasure }) {
      const type = recordOf(campaign.tables, tableId, 'table');
      if (!type.treasure) refuse(`“${type.name}” is not a treasure type.`);
      if (treasure) type.treasure = treasure;
      if (lines === undefined) return;
      const typed = lines.split('\n').map((line) => line.trim().replace(/^[-*•] +/, ''));
      for (const [index, line] of typed.entries()) {
        const read = line === '' ? null : orRefusal(() => readLine(line));
        if (typeof read === 'string') refuse(`Line ${index + 1}: ${read}`);
      }
      const draft = { id: tableId, name: type.name, treasure: type.treasure, ...linesToRows(typed.filter(Boolean)) };
      type.rows = draftToTable(draft, namesIn(before)).rows;
    },
  }),

  'copy-table': defineCommand({
    label: 'copy a table',
    input: onTable,
    run(context, { tableId }) {
      const { importedFrom: _importedFrom, ...table } = recordOf(context.before.tables, tableId, 'table');
      addTable(context, table);
    },
  }),

  'build-table': defineCommand({
    label: 'build a creature table',
    input: z.object({ terrainId: idSchema, time: timeSchema, replaces: z.boolean() }),
    run(context, { terrainId, time, replaces }) {
      const { campaign, before } = context;
      const terrain = recordOf(before.terrains, terrainId, 'terrain');
      const built = buildCreatureTable('built', terrain, time, oldestFirst(before.creatures));
      const present = replaces ? before.tables[terrain.tableIds[time] ?? ''] : undefined;
      if (present) {
        const { isWeighted: _isWeighted, ...kept } = present;
        campaign.tables[present.id] = { ...kept, dice: built.dice, rows: built.rows };
        return;
      }
      addTable(context, built);
      if (replaces) recordOf(campaign.terrains, terrainId, 'terrain').tableIds[time] = `table-${before.nextId}`;
    },
  }),

  'edit-table': defineCommand({
    label: 'edit a table',
    input: onTable.extend({
      changes: tableSchema.pick({ name: true, dice: true, group: true, notes: true }).partial(),
    }),
    run(context, { tableId, changes: { name, dice, ...optional } }) {
      const table = recordOf(context.campaign.tables, tableId, 'table');
      if (name && name !== table.name) {
        if (isNameTaken(context.before, name)) refuse(`There is already a table called “${name}”.`);
        table.name = name;
        relink(context);
      }
      if (dice) {
        table.dice = dice.trim();
        delete table.isWeighted;
      }
      for (const key of ['group', 'notes'] as const) {
        if (optional[key]?.trim()) table[key] = optional[key].trim();
        else if (optional[key] !== undefined) delete table[key];
      }
    },
  }),

  'weight-table': defineCommand({
    label: 'switch between ranges and weights',
    input: onTable.extend({ isWeighted: z.boolean() }),
    run(context, { tableId, isWeighted }) {
      rewrite(context, tableId, ({ isWeighted: _was, ...table }) => (isWeighted ? asWeighted(table) : table));
    },
  }),

  'delete-tables': defineCommand({
    label: 'delete a table',
    input: z.object({ tableIds: z.array(idSchema) }),
    run(context, { tableIds }) {
      const { campaign, before } = context;
      const gone = tableIds.map((id) => recordOf(before.tables, id, 'table'));
      for (const { id } of gone) delete campaign.tables[id];
      unlinkTables(context, gone);
    },
  }),

  'assign-table': defineCommand({
    label: 'assign a table',
    input: z.object({ job: tableJobSchema, tableId: idSchema.nullable() }),
    run({ campaign, before }, { job, tableId }) {
      if (tableId) recordOf(before.tables, tableId, 'table');
      if ('role' in job) {
        campaign.settings.tableRoles = { ...before.settings.tableRoles, [job.role]: tableId };
        return;
      }
      const { tableIds } =
        'areaId' in job
          ? recordOf(recordOf(campaign.maps, job.mapId, 'map').areas, job.areaId, 'area')
          : recordOf(campaign.terrains, job.terrainId, 'terrain');
      for (const time of timeSchema.options) if (job.time === time || job.time === 'both') tableIds[time] = tableId;
    },
  }),

  'type-cells': defineCommand({
    label: 'edit a row',
    input: onTable.extend({
      row: rowIndex,
      cells: z.array(z.object({ range: z.string().optional(), text: notesSchema.optional() })),
    }),
    run(context, { tableId, row, cells }) {
      const typed = cells.flatMap(({ text }, offset) => (text && !text.trim().startsWith('\\') ? row + offset : []));
      rewrite(context, tableId, (table) =>
        withSubTables(context, withCells(table, namesIn(context.before), row, cells), typed),
      );
    },
  }),

  'link-rows': defineCommand({
    label: 'link rows',
    /** `key` is a dead end's. */
    input: z.object({ key: z.string(), target: z.union([onTable, z.object({ creatureId: idSchema })]) }),
    run({ campaign, before }, { key, target }) {
      const { name } =
        'tableId' in target
          ? recordOf(before.tables, target.tableId, 'table')
          : recordOf(before.creatures, target.creatureId, 'creature');
      for (const { tableId, row } of deadEndAt(before, key).rows) {
        const [was, now] = [before, campaign].map(({ tables }) => tables[tableId]?.rows[row]);
        if (was && now) now.parts = withDeadEndLinked(was.parts, key, target, name);
      }
    },
  }),

  'leave-rows': defineCommand({
    label: 'leave rows as words',
    input: z.object({ key: z.string() }),
    run({ campaign, before }, { key }) {
      for (const { tableId, row } of deadEndAt(before, key).rows) {
        const [was, now] = [before, campaign].map(({ tables }) => tables[tableId]?.rows[row]);
        if (was && now) Object.assign(now, withDeadEndLeft(was, key));
      }
    },
  }),

  'tag-row': defineCommand({
    label: 'change what a row means',
    input: onTable.extend({ row: rowIndex, tag: idSchema.nullable() }),
    run({ campaign }, { tableId, row, tag }) {
      const tagged = recordOf(campaign.tables, tableId, 'table').rows[row] ?? refuse('That row is gone.');
      if (tag) tagged.tag = tag;
      else delete tagged.tag;
    },
  }),

  'add-row': defineCommand({
    label: 'add a row',
    input: onTable.extend({ below: rowIndex, isCopy: z.boolean() }),
    run: (context, { tableId, below, isCopy }) =>
      rewrite(context, tableId, (table) => withRowAdded(table, below, isCopy)),
  }),

  'move-row': defineCommand({
    label: 'move a row',
    input: onTable.extend({ from: rowIndex, to: rowIndex }),
    run: (context, { tableId, from, to }) => rewrite(context, tableId, (table) => withRowMoved(table, from, to)),
  }),

  'delete-row': defineCommand({
    label: 'delete a row',
    input: onTable.extend({ row: rowIndex }),
    run: (context, { tableId, row }) =>
      rewrite(context, tableId, (table) => withRows(table, table.rows.toSpliced(row, 1))),
  }),

  'even-ranges': defineCommand({
    label: 'spread the rows evenly',
    input: onTable,
    run: (context, { tableId }) => rewrite(context, tableId, withEvenRanges),
  }),

  'roll-table': defineCommand({
    label: 'roll on a table',
    input: onTable.extend({ askedBy: z.string().optional() }),
    run({ before, dice, events }, { tableId, askedBy }) {
      const table = recordOf(before.tables, tableId, 'table');
      const { total, text } = rollTable(partySurroundings(before), dice, table);
      events.push({ type: 'rolled', source: table.name, askedBy, total: table.treasure ? null : total, text });
    },
  }),
};
