import type { Table } from '@shared/model/tables/table';
import { paperTables } from '@shared/views/print/tables-sheet';
import { rowCells, rowChances, shownGrid } from '@shared/views/tables/rows';
import { whileTyping } from '@shared/views/tables/typing';
import { expect, test } from 'vitest';
import { tinyCampaign } from '../../support/tiny-campaign';

const orcs = [{ kind: 'creature' as const, creatureId: 'orc', number: null }];
const table: Table = {
  id: 'fen',
  name: 'Fen',
  dice: '2d6',
  rows: [
    { min: 2, max: 6, parts: orcs },
    { min: 7, max: 12, parts: orcs },
    { min: 13, max: 13, parts: [{ kind: 'text', text: 'Rain' }] },
  ],
};
const campaign = { ...tinyCampaign(), tables: { fen: table } };

test('the grid gives each row its chance, and flags one that the dice never show', () => {
  const { chances, likeliest, flagged } = shownGrid(campaign, table);
  expect(chances.map((chance) => Math.round(chance * 36))).toEqual([15, 21, 0]);
  expect(likeliest).toBeCloseTo(21 / 36);
  expect([...flagged]).toEqual([2]);
});

test('dice that cannot be read give no chances', () => {
  expect(rowChances({ ...table, dice: '2d' })).toBeNull();
});

test('a weighted row shows its width in place of its range, and the row past the end is blank', () => {
  expect(
    rowCells(campaign, { id: 'table-1', name: 'Moor', dice: 'd6', rows: [], isWeighted: true }, table.rows[0]).range,
  ).toBe('5');
  expect(rowCells(campaign, table)).toEqual({ range: '', text: '' });
});

test('a range counts as it is typed, but not while it is half typed', () => {
  expect(whileTyping(campaign, table, 0, { range: '2-4' }).rows[0]).toMatchObject({ min: 2, max: 4 });
  expect(whileTyping(campaign, table, 0, { range: '2 or' })).toBe(table);
});

test('on paper each table and creature comes once, and a table that is gone is left out', () => {
  const { tables, creatures } = paperTables(campaign, { ruleSetId: 'adnd2e', tableIds: ['fen', 'gone', 'fen'] });
  expect(tables.map(({ rows }) => rows.map(({ odds }) => odds))).toEqual([['41.7%', '58.3%', 'never']]);
  expect(creatures.map(({ creature }) => creature.id)).toEqual(['orc']);
});
