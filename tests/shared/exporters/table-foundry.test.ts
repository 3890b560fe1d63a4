import { tableToFoundry } from '@shared/exchange/exporters/table-foundry';
import { readImport } from '@shared/exchange/importers/read-import';
import type { TableDraft } from '@shared/model/tables/table';
import { byWeight } from '@shared/rules/tables/weights';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';

function imported(content: string): TableDraft[] {
  return readImport({ fileName: 'table.json', content, terrains: [] }).tables;
}

function fen(text: string, dice = 'd6'): TableDraft {
  return { name: 'Fen', dice, rows: [{ min: 1, max: 6, text }] };
}

const MARKUP = ['[2d6]', '[Ruins]', '[a|b]', '{2d4 wolves}', '[[1d4]]', '@UUID[a]{b}', '<b>', '&amp;', '\\', '\n', ' '];
const words = fc.string({ unit: fc.oneof(fc.constantFrom(...MARKUP), fc.string({ unit: 'binary', maxLength: 2 })) });
const row = fc.record({ text: words, tag: fc.constant('hard-cover') }, { requiredKeys: ['text'] });
const ranged = fc.record({
  dice: fc.constantFrom('d20', '2D6', 'd8 + d12', 'd%', 'd66', 'd66kh1', '2-8', '4d6kl3', '2d6x10-5', '1'),
  rows: fc.array(
    fc
      .tuple(row, fc.integer({ min: -5, max: 99 }), fc.nat(9))
      .map(([each, min, span]) => ({ ...each, min, max: min + span })),
  ),
});
const weighted = fc.array(row).map((rows) => byWeight(rows, ({ text }) => text.length + 1));
const heading = fc.record(
  { name: words.filter((name) => name !== '' && name.length <= 200), notes: words, group: fc.string() },
  { requiredKeys: ['name'] },
);

describe('a table for Foundry', () => {
  it('has its wording where v12 and v13 each look for it', () => {
    const html = '[[2d4]] wolves &amp; @RollTable[Ruins], (&lt;3 / [[1d6*10]])';
    expect(JSON.parse(tableToFoundry(fen('{2d4 wolves} & [Ruins], [<3|[d6x10]]')))).toMatchObject({
      name: 'Fen',
      formula: '1d6',
      results: [{ type: 'text', text: html, name: '', description: html, range: [1, 6], weight: 6 }],
    });
  });

  it.each([
    ['d66', '1d6*10+1d6'],
    ['d%', '1d100'],
    ['2-7', '1d6+1'],
    ['4d6k3-d4', '4d6kh3-1d4'],
  ])('writes %s as Foundry rolls it', (dice, formula) => {
    expect(JSON.parse(tableToFoundry(fen('Eel', dice))).formula).toBe(formula);
  });

  it('comes back with the edits that were made in Foundry', () => {
    const table = JSON.parse(tableToFoundry(fen('[eel|pike]', 'd66')));
    table.formula = '1d6';
    table.results[0].description = '<p>Heron</p>';
    expect(imported(JSON.stringify(table))).toEqual([fen('Heron', '1d6')]);
  });

  it('comes back exactly as it was', () => {
    const property = fc.property(heading, fc.oneof(ranged, weighted), (head, body) => {
      const table = { ...head, ...body };
      expect(imported(tableToFoundry(table))).toEqual([table]);
    });
    fc.assert(property, { seed: 5, numRuns: 200 });
  });
});
