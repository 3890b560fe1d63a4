import { readNote } from '@shared/rules/notes/read-note';
import { liveSpans } from '@shared/views/notes/live-text';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { creature } from '../../support/sheets';
import { withSite } from '../../support/sites';
import { refusalOf, run, tinyCampaign } from '../../support/tiny-campaign';

const ghoul = creature({ id: 'ghoul', name: 'Ghoul', plural: 'ghouls' });
const plain = tinyCampaign({ creatures: [ghoul] });
const omensId = `table-${plain.nextId}`;
const campaign = run(plain, { type: 'add-table', name: 'Portents' });

function marked(text: string): string {
  return liveSpans(campaign, text)
    .map(({ words, link }) => (link ? `<${link.kind === 'dice' ? link.dice : link.kind}: ${words}>` : words))
    .join('');
}

describe('live text', () => {
  it.each([
    ['A fall does 2d6+1 damage.', 'A fall does <2d6+1: 2d6+1> damage.'],
    ['Holds 2d6 × 1,000 sp (or d4 + 1 gems)', 'Holds <2d6 × 1000: 2d6 × 1,000> sp (or <d4 + 1: d4 + 1> gems)'],
    ['If touched roll on Portents.\nThen rest', 'If touched <table: roll on Portents>.\nThen rest'],
    ['It shows [portents], for [1d4] turns', 'It shows <table: portents>, for <1d4: 1d4> turns'],
    ['Here 6 ghouls feed.', 'Here <creature: 6 ghouls> feed.'],
    ['Two hungry ghouls wait', '<creature: Two hungry ghouls> wait'],
    ['Then 2d4 ghouls come', 'Then <2d4: 2d4> <creature: ghouls> come'],
    ['The {ghoul} king', 'The <creature: ghoul> king'],
    ['[a fall of 1d6]', '[a fall of <1d6: 1d6>]'],
    [String.raw`\[Portents\]`, '[Portents]'],
  ])('reads %j', (text, expected) => expect(marked(text)).toBe(expected));

  it.each([
    'Rooms 3-6 and D12 are dry, and 3d is odd6.',
    'They see Portents everywhere.',
    'The bones of 6 ghouls.',
    '[sic] {grue} [a|b] roll on Nothing <b>bold</b> 1d0',
  ])('leaves %j as words', (text) => expect(marked(text)).toBe(text));

  it('loses no character of any note', () => {
    const piece = fc.constantFrom(...'[ ] { } \\ | ( , Portents ghouls 2d4 6 😀 \n'.split(' '), ' ', 'roll on ');
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
        const spans = readNote(pieces.join(''), campaign);
        expect(spans.map(({ typed }) => typed).join('')).toBe(pieces.join(''));
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe('renaming', () => {
  const secret = '[portents], {2d4 ghouls}, {ghoul}, [1d6] and 6 ghouls.';
  const noted = withSite(campaign, [{ secret, readAloud: '[Portents]', treasure: '[Portents]', notes: '[Portents]' }]);
  const renameTable = { type: 'edit-table', tableId: omensId, changes: { name: 'Signs [old]' } } as const;

  it('rewrites a table’s links in every note, so that they still lead to it', () => {
    const renamed = run(noted, renameTable);
    const link = String.raw`[Signs \[old\]]`;
    expect(renamed.sites.crypt?.rooms['room-1']).toMatchObject({
      secret: `${link}, {2d4 ghouls}, {ghoul}, [1d6] and 6 ghouls.`,
      readAloud: link,
      treasure: link,
      notes: link,
    });
    expect(liveSpans(renamed, link)).toEqual([{ words: 'Signs [old]', link: { kind: 'table', tableId: omensId } }]);
  });

  it('rewrites a creature’s links, and leaves prose alone', () => {
    const renamed = run(noted, { type: 'edit-creature', creatureId: 'ghoul', changes: { name: 'wight' } });
    expect(renamed.sites.crypt?.rooms['room-1']?.secret).toBe('[portents], {2d4 wights}, {wight}, [1d6] and 6 ghouls.');
  });

  it('is refused when a note would outgrow its limit', () => {
    const full = withSite(campaign, [{ secret: '[Portents]'.padEnd(100_000, '.') }]);
    expect(refusalOf(full, renameTable)).toMatch(/too long/);
  });
});
