import { type Campaign, seenBy } from '@shared/model/campaign/campaign';
import { type NewEntry, record } from '@shared/play/journal/record';
import { describeEntry } from '@shared/views/journal/describe-entry';
import { latelyOf } from '@shared/views/journal/lately';
import { journalToMarkdown } from '@shared/views/journal/markdown';
import { type JournalQuery, searchJournal } from '@shared/views/journal/search';
import { describe, expect, it } from 'vitest';
import { withSite } from '../../support/sites';
import { refusalOf, run, tinyCampaign } from '../../support/tiny-campaign';

const note = (text: string) => ({ type: 'write-note', text }) as const;
const goTo = (room: number) => ({ type: 'go-to-room', roomId: `room-${room}` }) as const;
const LEAVE = { type: 'leave-site' } as const;

/** Writes entries at a minute of its own choosing, whatever moving costs. */
function written(campaign: Campaign, minutesIn: number, ...entries: NewEntry[]): Campaign {
  const minute = (campaign.party.delve?.enteredAt ?? 0) + minutesIn;
  const copy = seenBy({ ...campaign, minute, journal: [...campaign.journal] });
  for (const entry of entries) record(copy, entry);
  return copy;
}

function fight(fightId: string, fates: { dead: number; fled?: number }, dead: string[]): NewEntry {
  const foes = [{ name: 'Ghouls', fates }];
  return { type: 'fight', fightId, name: 'Ambush', outcome: 'Won', rounds: 2, fallen: dead, dead, foes };
}

const site = withSite(tinyCampaign(), [{ name: 'Guardroom' }, {}], { odds: { chance: 0, sides: 6 }, lit: 'always' });
const entered = run(site, note('Before'), { type: 'enter-site', siteId: 'crypt' });
const inside = written(
  run(entered, goTo(1), goTo(2), goTo(1), note('A draught\n\nfrom below')),
  45,
  fight('a', { dead: 4, fled: 2 }, []),
  fight('b', { dead: 2 }, ['Wat']),
  { type: 'spoils', shares: [], loot: '300 sp.' },
  { type: 'spoils', shares: [], loot: 'a ring' },
);
const left = run(inside, LEAVE, note('After'));
const delveId = entered.journal.at(-1)?.id ?? -1;

function typesFound(query: Partial<JournalQuery>): string {
  const days = searchJournal(left, { text: '', kind: 'all', ...query });
  return days.flatMap(({ entries }) => entries.map(({ type }) => type)).join(' ');
}

describe('a delve in the journal', () => {
  it('is one entry, which is completed on leaving', () => {
    expect(latelyOf(inside, 2).map(describeEntry)).toEqual(['Went into The Crypt.', 'Before']);
    expect(latelyOf(left, 3).map(describeEntry)).toEqual([
      'After',
      'Explored The Crypt: 4 turns, 2 rooms, 2 fights. Ghouls: 6 dead. Wat died. Loot: 300 sp; a ring.',
      'Before',
    ]);
  });

  it('is found with its detail, and heads a detail that is found', () => {
    expect(typesFound({ kind: 'delve' })).toBe('delve room room note fight fight spoils spoils');
    expect(typesFound({ text: 'guardroom' })).toBe('delve room');
    expect(typesFound({ kind: 'note' })).toBe('note delve note note');
  });

  it('nests its detail in Markdown, and heads it again after dawn', () => {
    const markdown = journalToMarkdown(written(inside, 25 * 60, { type: 'note', text: 'Morning' }));
    expect(markdown).toMatch(/Went into The Crypt\.\n {2}- \*\*\d\d:\d\d\*\* Room 1: Guardroom\./);
    expect(markdown).toContain('A draught\n\n    from below');
    expect(markdown).toMatch(/## Day 2.*\n\n- \*\*Dawn.* Still in The Crypt\.\n {2}- \*\*08:00\*\* \*Note:\* Morning/);
  });

  it('is deleted with its detail, but not while the party is inside', () => {
    const deletion = { type: 'delete-entry', entryId: delveId } as const;
    expect(refusalOf(inside, deletion)).toMatch(/still inside/);
    expect(run(left, deletion).journal.map(describeEntry)).toEqual(['Before', 'After']);
  });

  it('begins afresh on coming back', () => {
    const again = run(left, { type: 'enter-site', siteId: 'crypt' }, goTo(1), LEAVE);
    expect(latelyOf(again, 1)).toMatchObject([{ tally: { rooms: 1, fights: 0, slain: [], loot: [] } }]);
  });
});
