import { builtInContent, builtInSample } from '@node/campaigns/built-in-content';
import { tablesToFile } from '@shared/exchange/exporters/table-file';
import { tablesToMarkdown, withNoteName } from '@shared/exchange/exporters/tables-markdown';
import type { TableDraft } from '@shared/model/tables/table';
import { plainParts } from '@shared/model/tables/table';
import { sampleCampaign } from '@shared/play/campaign/sample-campaign';
import { tableToDraft } from '@shared/rules/tables/write-row';
import { describe, expect, it } from 'vitest';
import { RolledNote } from '../../support/dice-roller';
import { imported } from '../importers/tables/imported';

const NAME = 'Fen (100% wet)';

function table(name: string, dice: string, ...rows: [min: number, max: number, text: string][]): TableDraft {
  return { name, dice, rows: rows.map(([min, max, text]) => ({ min, max, text })) };
}

/** It checks the round trip too. */
function inObsidian(...drafts: TableDraft[]): RolledNote {
  const note = withNoteName(tablesToMarkdown(drafts), NAME);
  expect(imported(note, `${NAME}.md`).tables).toEqual(drafts);
  return new RolledNote(NAME, note);
}

describe('in Obsidian’s Dice Roller', () => {
  it('d66 is two digits, and a die of 66 sides is not', () => {
    const note = inObsidian(table('A', 'd66', [11, 36, 'Eel'], [41, 66, 'Hag']), table('B', 'd66kh1', [1, 66, 'Elk']));
    expect(note.lookup('a').map(([, cell]) => cell)).toEqual([...Array(18).fill('Eel'), ...Array(18).fill('Hag')]);
    expect(note.lookup('b')).toHaveLength(66);
  });

  it('rolls below nought find their rows', () => {
    const note = inObsidian(table('A', 'd6-4', [-3, -2, 'Ice'], [-1, 1, 'Sleet'], [2, 2, 'Rain']));
    expect(note.lookup('a').map(([, cell]) => cell)).toEqual(['Ice', 'Ice', 'Sleet', 'Sleet', 'Sleet', 'Rain']);
  });

  it.each([
    ['2-5', [2, 3, 4, 5]],
    ['d3x10', [10, 20, 30]],
    ['(d2+1)×5', [10, 15]],
    ['5−d3', [2, 3, 4]],
    ['-d2', [-2, -1]],
    ['3D2k1', [1, 2]],
    ['d2 + d2', [2, 3, 4]],
  ])('[%s] is rolled in a cell', (dice, totals) => {
    expect(inObsidian(table('A', '1', [1, 1, `[${dice}] gp`])).outcomes('a')).toEqual(
      totals.map((total) => `${total} gp`),
    );
  });

  it('counts, choices and other tables are rolled', () => {
    const note = inObsidian(
      table('Fen', 'd3', [1, 1, 'd2 eels'], [2, 2, 'A [fat|[thin|[Odd: hue]]] hag'], [3, 3, 'With {1d2 otters}']),
      table('Odd: hue', 'd2', [1, 1, 'green'], [2, 2, 'grey']),
    );
    expect(note.outcomes('fen')).toEqual([
      ...['1 eels', '2 eels', 'A fat hag', 'A thin hag', 'A green hag', 'A grey hag'],
      ...['With 1 otters', 'With 2 otters'],
    ]);
  });

  it('an empty result does not give its weight, and words are never rolled', () => {
    const note = inObsidian({ ...table('A', 'd3', [1, 2, ''], [3, 3, '`dice: 9d9` a|b']), isWeighted: true });
    expect(note.outcomes('a')).toEqual(['&nbsp;', '&#96;dice: 9d9&#96; a\\|b']);
  });

  it('every table of the sample gives a row for each roll, rolls its dice and links, and comes back', () => {
    const campaign = sampleCampaign({ seed: 1 }, builtInContent(), builtInSample());
    const tables = Object.values(campaign.tables);
    const text = withNoteName(tablesToFile(campaign, 'markdown', tables, [], []).content, NAME);
    expect(imported(text, `${NAME}.md`).tables).toEqual(tables.map((each) => tableToDraft(campaign, each)));

    const note = new RolledNote(NAME, text);
    const rollsWithin = (cell = ''): number =>
      note.rollsIn(cell).reduce<number>((sum, roll) => {
        if (typeof roll !== 'string' || !roll.includes('--choice-')) return sum + 1;
        return note.lookup(roll).reduce((inner, [, option]) => inner + rollsWithin(option), sum);
      }, 0);
    const ids = [...note.blocks.keys()].filter((id) => !id.includes('--choice-'));
    expect(ids).toHaveLength(tables.length);
    for (const [order, { name, rows }] of tables.entries()) {
      for (const [total, cell] of note.lookup(ids[order] ?? '')) {
        const parts = plainParts(rows.find(({ min, max }) => total >= min && total <= max)?.parts ?? []);
        const rolled = parts.filter(
          (part) =>
            part.kind === 'dice' ||
            part.kind === 'table' ||
            (part.kind === 'creature' && /[d-]/.test(part.number ?? '')),
        );
        expect([name, total, typeof cell, rollsWithin(cell)]).toEqual([name, total, 'string', rolled.length]);
      }
    }
  });

  it('every table has a block of its own', () => {
    const note = inObsidian(...['Fen!', 'Fen?', '沼'].map((name) => table(name, '1', [1, 1, 'Eel'])));
    expect([...note.blocks.keys()]).toEqual(['fen', 'fen--2', 'table']);
  });
});
