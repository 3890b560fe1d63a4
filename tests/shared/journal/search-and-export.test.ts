import type { Campaign } from '@shared/model/campaign/campaign';
import type { JournalEntry } from '@shared/model/journal/entry';
import { journalToMarkdown } from '@shared/views/journal/markdown';
import { type JournalQuery, searchJournal } from '@shared/views/journal/search';
import { describe, expect, it } from 'vitest';
import { minuteAt } from '../../support/journeys';
import { withPartyFields } from '../../support/parties';
import { refusalOf, run, START, south, tinyCampaign } from '../../support/tiny-campaign';

const blank = tinyCampaign();
const { mapId } = blank.party;

/** The start is hex 0507, in region hex 0202. */
const journal: JournalEntry[] = [
  { id: 0, type: 'note', minute: minuteAt(1, 9), at: { mapId, hex: START }, text: 'Éowa owes the miller' },
  { id: 1, type: 'ruling', minute: minuteAt(2, 1), at: { mapId, hex: south(1) }, text: 'The miller lives.' },
  {
    id: 3,
    type: 'arrival',
    minute: minuteAt(2, 13),
    at: { mapId, hex: south(4) },
    where: 'Dunby',
    isDestination: true,
  },
  { id: 4, type: 'event', minute: minuteAt(2, 14), at: { mapId: 'burnt-map', hex: START }, text: 'Rain.' },
];
const written: Campaign = { ...blank, journal };

function found(text: string, kind: JournalQuery['kind'] = 'all', campaign = written): number[] {
  return searchJournal(campaign, { text, kind }).flatMap(({ entries }) => entries.map(({ id }) => id));
}

describe('searching the journal', () => {
  it('needs every word, in any order, case or accent', () => {
    expect(found('')).toEqual([0, 1, 3, 4]);
    expect(found('MILLER')).toEqual([0, 1]);
    expect(found(' miller  eowa ')).toEqual([0]);
    expect(found('.*')).toEqual([]);
  });

  it('finds a hex by its number in any style, at the scale shown', () => {
    expect([found('0507'), found('5.8'), found('E11'), found('0508 miller')]).toEqual([[0], [1], [3], [1]]);
    expect(found('0202', 'all', run(written, { type: 'change-settings', scale: 'region' }))).toEqual([0, 1]);
  });

  it('keeps to one kind', () => {
    expect(found('miller', 'ruling')).toEqual([1]);
  });
});

describe('a note', () => {
  it('carries the hex where the party really is, even when it is lost', () => {
    const believed = { hex: south(3), step: null };
    const lost = { believed, veer: 1 as const, sightings: [], believedTrail: [], trueTrail: [] };
    const noted = run(withPartyFields(blank, { lost }), { type: 'write-note', text: 'Crows' });
    expect(noted.journal).toEqual([
      { id: 0, type: 'note', minute: minuteAt(1, 7), at: { mapId, hex: START }, text: 'Crows' },
    ]);
  });

  it('keeps its time and hex when edited, and is found by its new words', () => {
    expect(found('owes')).toEqual([0]);
    const edited = run(written, { type: 'edit-note', entryId: 0, text: 'Paid' });
    expect(edited.journal[0]).toEqual({ ...journal[0], text: 'Paid' });
    expect([found('owes', 'all', edited), found('paid', 'all', edited)]).toEqual([[], [0]]);
  });

  it.each([
    [0, ' ', 'Write something'],
    [1, 'Dead', 'Only your own notes'],
    [2, 'Back', 'not in the journal'],
    [9, 'Far', 'not in the journal'],
  ])('refuses to make entry %i read "%s"', (entryId, text, reason) => {
    expect(refusalOf(written, { type: 'edit-note', entryId, text })).toContain(reason);
  });
});

describe('the journal as Markdown', () => {
  it('runs from the first day, with the small hours in the day before', () => {
    expect(journalToMarkdown(written).split('\n')).toEqual([
      '# Tiny: the referee’s journal',
      '',
      '*For the referee alone: it holds secrets and true positions. Give the players a recap.*',
      '',
      '## Game night 1: not ended yet',
      '',
      '### Day 1: 8 Blossom 612',
      '',
      '- **09:00, hex 0507** *Note:* Éowa owes the miller',
      '- **01:00, hex 0508** *Ruling:* The miller lives.',
      '',
      '### Day 2: 9 Blossom 612',
      '',
      '- **13:00, hex 0511** Arrived at Dunby.',
      '- **14:00** Rain.',
      '',
    ]);
  });

  it('holds only what a search found', () => {
    const text = journalToMarkdown(written, { text: 'dunby', kind: 'all' });
    expect(text).toContain('Dunby');
    expect(text).not.toContain('miller');
  });

  it.each([
    ['<b>Tom & Wat</b>', '&lt;b&gt;Tom &amp; Wat&lt;/b&gt;'],
    ['*a* _b_ `c` ~d~ \\', '\\*a\\* \\_b\\_ \\`c\\` \\~d\\~ \\\\'],
    ['![map](map.png)', '!\\[map\\](map.png)'],
    ['a\n# b\n- c\n1. d\n===', 'a  \n  \\# b  \n  \\- c  \n  1\\. d  \n  \\==='],
    ['a\r\n\r\n      b\r> c', 'a\n\n  b  \n  &gt; c'],
  ])('keeps %j as text', (text, escaped) => {
    const markdown = journalToMarkdown(run(blank, { type: 'write-note', text }));
    expect(markdown.split('*Note:* ')[1]).toBe(`${escaped}\n`);
  });

  it('keeps the names of the campaign and its months as text', () => {
    const named = run(written, { type: 'rename-campaign', name: '<i>' }, { type: 'edit-month', index: 4, name: '*' });
    expect(journalToMarkdown(named)).toMatch(/^# &lt;i&gt;: the referee’s journal\n.*### Day 1: 8 \\\* 612/s);
  });
});
