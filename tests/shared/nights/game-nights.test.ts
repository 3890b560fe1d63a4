import { type Campaign, campaignSchema } from '@shared/model/campaign/campaign';
import { gameNights, nightEnds } from '@shared/model/journal/nights';
import { emptyPack } from '@shared/model/party/inventory';
import { daysByNight, quietRuns, quietText } from '@shared/views/journal/by-night';
import { EVERYTHING, searchJournal } from '@shared/views/journal/search';
import { opensWithStanding, shownStanding } from '@shared/views/nights/standing';
import { stayCommand } from '@shared/views/towns/stay';
import { describe, expect, it } from 'vitest';
import { boundFor, TO_DAWN } from '../../support/journeys';
import { character } from '../../support/sheets';
import { withSite } from '../../support/sites';
import { refusalOf, run, START, south, southward, tinyCampaign } from '../../support/tiny-campaign';
import { trackedFight } from '../../support/tracked-fight';

const END = { type: 'end-night', date: '2026-03-07' } as const;
const note = (text: string) => ({ type: 'write-note', text }) as const;
const nightsOf = (campaign: Campaign) => daysByNight(campaign.journal, searchJournal(campaign, EVERYTHING));
const typesByNight = (campaign: Campaign) =>
  nightsOf(campaign).map(({ days }) => days.flatMap(({ entries }) => entries.map(({ type }) => type)).join(' '));

function inTown(gold: number): Campaign {
  const pack = { ...emptyPack(), purse: { ...emptyPack().purse, gold } };
  const party = [character({ pack, hitPoints: 3, maxHitPoints: 30 })];
  return tinyCampaign({ party, places: [{ name: 'Ottersby', kind: 'town', hex: START }], rations: 3 });
}

describe('game nights', () => {
  it('make the first of a journal that has none', () => {
    const { journal } = run(tinyCampaign(), note('a'), note('b'));
    expect(gameNights(journal)).toEqual([{ number: 1, from: 0, to: 2, end: null }]);
  });

  it('divide a day, and can be saved', () => {
    const campaign = run(tinyCampaign(), note('a'), END, note('b'));
    expect(typesByNight(campaign)).toEqual(['note night', 'note']);
    expect(campaignSchema.shape.journal.parse(campaign.journal)).toEqual(campaign.journal);
  });

  it('refuse an empty night, and a date that is none', () => {
    const begun = run(tinyCampaign(), note('a'));
    expect(refusalOf(tinyCampaign(), END)).toBe('Nothing has happened yet on this game night.');
    expect(refusalOf(run(begun, END), END)).toBe('Nothing has happened yet on this game night.');
    expect(refusalOf(begun, { ...END, date: '2026-02-30' })).toContain('year, month and day');
    expect(refusalOf(begun, { type: 'edit-recap', entryId: 0, title: 'x' })).toBe(
      'That game night is not in the journal.',
    );
  });

  it('break a stay in two', () => {
    const stay = (campaign: Campaign, days: number) => run(campaign, stayCommand(campaign, days));
    const { journal } = stay(run(stay(inTown(100), 3), END), 4);
    expect(journal.map((entry) => (entry.type === 'stay' ? entry.days : entry.type))).toEqual([3, 'night', 4]);
  });

  it('head a delve again on the night that it goes on', () => {
    const site = withSite(tinyCampaign(), [{}, {}], { odds: { chance: 0, sides: 6 }, lit: 'always' });
    const go = (room: number) => ({ type: 'go-to-room', roomId: `room-${room}` }) as const;
    const campaign = run(site, { type: 'enter-site', siteId: 'crypt' }, go(1), END, go(2));
    expect(typesByNight(campaign)).toEqual(['delve room night', 'delve room']);
  });

  it('each keep their own way, and are joined when an end is deleted', () => {
    const first = run(boundFor(tinyCampaign(), south(16)), TO_DAWN, END);
    const both = run(first, TO_DAWN, END);
    const ways = (campaign: Campaign) => nightEnds(campaign.journal).map((end) => end.ways[0]?.hexes);
    const unend = (campaign: Campaign) =>
      run(campaign, { type: 'delete-entry', entryId: first.journal.at(-1)?.id ?? -1 });
    // 24 miles a day, in 6-mile hexes.
    expect(ways(both)).toEqual([southward(0, 4), southward(4, 8)]);
    expect(ways(unend(both))).toEqual([southward(0, 8)]);
    expect(ways(run(unend(first), TO_DAWN, END))).toEqual([southward(0, 8)]);
  });
});

describe('quiet days', () => {
  it('fold while they follow one another, and nothing else is written', () => {
    const campaign = run(boundFor(tinyCampaign(), south(17)), TO_DAWN, TO_DAWN, note('a'), TO_DAWN, TO_DAWN);
    const runs = quietRuns(nightsOf(campaign)[0]?.days ?? []);
    expect(runs.map((days) => days.map(({ day }) => day))).toEqual([[1, 2], [3], [4]]);
    expect(quietText(runs[0] ?? [])).toBe('2 quiet days. Marched 48 miles from 0507 to 0515.');
  });

  it('are not those of hunger', () => {
    const campaign = run(tinyCampaign({ rations: 0 }), TO_DAWN, TO_DAWN);
    expect(quietRuns(nightsOf(campaign)[0]?.days ?? [])).toHaveLength(2);
  });
});

describe('where things stand', () => {
  it('opens after a night has ended or a long time away, but not on a new campaign or in a fight', () => {
    const played = run(tinyCampaign(), TO_DAWN);
    expect(opensWithStanding(run(played, END), 0)).toBe(true);
    expect(opensWithStanding(run(played, END, note('Prepare the ogre')), 0)).toBe(true);
    expect(opensWithStanding(played, 160)).toBe(true);
    expect(opensWithStanding(played, 1)).toBe(false);
    expect(opensWithStanding(run(played, END, TO_DAWN), 1)).toBe(false);
    expect(opensWithStanding(tinyCampaign(), 160)).toBe(false);
    expect(opensWithStanding(trackedFight().begin().campaign, 160)).toBe(false);
  });

  it('tells the place, the party’s state and what will run out or fall due', () => {
    const threaded = run(inTown(5), { type: 'add-thread', text: 'The miller’s debt' });
    const threadId = Object.keys(threaded.threads)[0] ?? '';
    const campaign = run(
      threaded,
      { type: 'set-clock', threadId, inDays: 2, outcome: 'The mill burns.' },
      note('a'),
      END,
    );
    expect(shownStanding(campaign)).toMatchObject({
      date: '8 Blossom 612, 07:00',
      groups: [
        {
          place: 'At Ottersby (0507)',
          state: '1 person, with 3 rations and 5 gp. Hurt: Ada 3/30.',
          needs: ['Rations last 3 more days.', 'The money pays for 5 more nights at the inn.'],
        },
      ],
      night: { heading: 'Game night 1, 7 March 2026' },
      due: ['In 2 days: The mill burns.'],
      threads: ['The miller’s debt'],
    });
  });
});
