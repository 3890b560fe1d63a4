import { builtInContent } from '@node/campaigns/built-in-content';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Command } from '@shared/play/campaign/commands';
import { newCampaign } from '@shared/play/campaign/new-campaign';
import { withRowMoved } from '@shared/rules/tables/edit-rows';
import { tableToDraft } from '@shared/rules/tables/write-row';
import { completed, pastedCells, suggestionsFor } from '@shared/views/tables/typing';
import { usesOf } from '@shared/views/tables/uses';
import { describe, expect, it } from 'vitest';
import { refusalOf, run, tinyCampaign } from '../../support/tiny-campaign';

const [tableId, otherId] = ['table-1', 'table-2'];
const blank = run(tinyCampaign(), { type: 'add-table', name: 'Fen' }, { type: 'add-table', name: 'Ruins' });
const typed = (row: number, ...cells: object[]): Command => ({ type: 'type-cells', tableId, row, cells });
const fen = run(blank, typed(0, ...['2d4 orcs', '[Ruins]', 'c', 'd', 'e', 'f'].map((text) => ({ text }))));

function rowsOf(campaign: Campaign, id = tableId): string[] {
  return tableToDraft(campaign, campaign.tables[id]).rows.map(({ min, max, text }) => `${min}-${max} ${text}`);
}

describe('editing rows', () => {
  it.each([
    ['3–5', '3-5'],
    ['5+', '5-6'],
    ['2 or less', '1-2'],
  ])('reads the range %s', (range, expected) => {
    expect(rowsOf(run(fen, typed(2, { range })))[2]).toBe(`${expected} c`);
  });

  it('refuses a range that is none', () => {
    expect(refusalOf(fen, typed(0, { range: 'often' }))).toContain('Write a number or a range');
  });

  it('gives a full list a bigger die as it grows, and leaves other dice alone', () => {
    expect(run(fen, typed(6, { text: 'g' }, { text: 'h' })).tables[tableId]?.dice).toBe('d8');
    const wide = run(fen, { type: 'edit-table', tableId, changes: { dice: 'd20' } }, typed(6, { text: 'g' }));
    expect([wide.tables[tableId]?.dice, rowsOf(wide)[6]]).toEqual(['d20', '7-7 g']);
  });

  it('moves results under fixed ranges, but weights with their results', () => {
    const move: Command = { type: 'move-row', tableId, from: 0, to: 1 };
    expect(rowsOf(run(fen, move)).slice(0, 2)).toEqual(['1-1 [Ruins]', '2-2 2d4 orcs']);
    const weighted = run(fen, { type: 'weight-table', tableId, isWeighted: true }, typed(0, { range: '5' }), move);
    expect([weighted.tables[tableId]?.dice, ...rowsOf(weighted).slice(0, 2)]).toEqual([
      'd10',
      '1-1 [Ruins]',
      '2-6 2d4 orcs',
    ]);
  });

  it('keeps the odds when 2d6 ranges become weights', () => {
    const weighted = run(fen, { type: 'weight-table', tableId: 'encounter-reaction', isWeighted: true });
    expect(weighted.tables['encounter-reaction']?.rows.map(({ min, max }) => max - min + 1)).toEqual([1, 9, 16, 9, 1]);
  });

  it('duplicates and deletes rows, and spreads them over the dice', () => {
    const edited = run(
      fen,
      { type: 'add-row', tableId, below: 0, isCopy: true },
      ...[3, 3, 3, 3].map((row): Command => ({ type: 'delete-row', tableId, row })),
      { type: 'even-ranges', tableId },
    );
    expect(rowsOf(edited)).toEqual(['1-2 2d4 orcs', '3-4 2d4 orcs', '5-6 [Ruins]']);
  });

  it.each([
    [
      '1-2\tOrcs\tangry\r\n3\t"A\nbat"\r\n',
      [
        { range: '1-2', text: 'Orcs, angry' },
        { range: '3', text: 'A\nbat' },
      ],
    ],
    [
      '1. Orcs\n2–3 "Bats"',
      [
        { range: '1', text: 'Orcs' },
        { range: '2–3', text: '"Bats"' },
      ],
    ],
    ['2 wolves\n1 bear', [{ text: '2 wolves' }, { text: '1 bear' }]],
  ])('splits the paste %j into cells', (text, cells) => {
    expect(pastedCells(text, 'text')).toEqual(cells);
  });

  it('suggests names for a link that is being typed', () => {
    expect(suggestionsFor(fen, 'See [rui')).toEqual(['Ruins']);
    expect([completed('See [rui', 'Ruins'), completed('A {2d4 or', 'orcs')]).toEqual(['See [Ruins]', 'A {2d4 orcs}']);
  });
});

describe('links', () => {
  it('follow a table that is renamed, which cannot take a name in use', () => {
    const rename = (name: string): Command => ({ type: 'edit-table', tableId: otherId, changes: { name } });
    expect(rowsOf(run(fen, rename('Old stones')))[1]).toBe('2-2 [Old stones]');
    expect(refusalOf(fen, rename('Fen'))).toBe('There is already a table called “Fen”.');
  });

  it('keep the name of a deleted table, and join the next to have it', () => {
    const deleted = run(fen, { type: 'delete-tables', tableIds: [otherId] });
    expect(deleted.tables[tableId]?.rows[1]?.parts).toEqual([{ kind: 'unlinked', to: 'table', name: 'Ruins' }]);
    const again = run(deleted, { type: 'add-table', name: 'Ruins' });
    expect(again.tables[tableId]?.rows[1]?.parts).toEqual([{ kind: 'table', tableId: 'table-3' }]);
  });

  it('are listed with everything else that uses a table', () => {
    const used = run(
      fen,
      { type: 'assign-table', job: { terrainId: 'swamp', time: 'night' }, tableId: otherId },
      { type: 'assign-table', job: { role: 'general-road' }, tableId: otherId },
    );
    expect(usesOf(used, otherId)).toEqual(['Swamp by night', 'The general table on roads', 'the table “Fen”']);
  });
});

describe('built tables', () => {
  it('are added beside the terrain’s own, or put in its place', () => {
    const spoiled = run(fen, { type: 'type-cells', tableId: 'moor-day', row: 0, cells: [{ text: 'Rain' }] });
    const build = { type: 'build-table', terrainId: 'moor', time: 'day' } as const;
    const beside = run(spoiled, { ...build, replaces: false });
    expect([beside.tables['table-3']?.name, rowsOf(beside, 'moor-day')[0]]).toEqual(['Moor by day 2', '2-2 Rain']);
    expect(rowsOf(run(spoiled, { ...build, replaces: true }), 'moor-day')[0]).toBe('2-2 Orcs');
  });

  it('come back with "add missing built-ins", which leaves edits alone', () => {
    const content = builtInContent();
    const fresh = newCampaign({ name: 'x', seed: 1 }, content);
    const edited = run(fresh, { type: 'edit-table', tableId: 'sea-day', changes: { name: 'Brine' } });
    const thinned = run(edited, { type: 'delete-tables', tableIds: ['prompt-twist'] });
    expect(run(thinned, { type: 'add-built-ins', content }).tables).toEqual(edited.tables);
    expect(refusalOf(fresh, { type: 'add-built-ins', content })).toContain('every built-in');
  });
});

it('a row that is moved takes its meaning with it, and lends it to no other', () => {
  const rows = [
    { min: 1, max: 1, parts: [], tag: 'obscured' },
    { min: 2, max: 6, parts: [] },
  ];
  expect(withRowMoved({ id: 'sight', name: 'Sight', dice: 'd6', rows }, 0, 1).rows).toEqual([
    { min: 1, max: 1, parts: [] },
    { min: 2, max: 6, parts: [], tag: 'obscured' },
  ]);
});
