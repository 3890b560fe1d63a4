import { readFileSync } from 'node:fs';
import { ENGINE } from '@node/campaigns/engine';
import type { Scale } from '@shared/base/hex/region';
import type { Campaign } from '@shared/model/campaign/campaign';
import { readCampaign } from '@shared/model/campaign/read-campaign';
import type { DayEntry, JournalEntry } from '@shared/model/journal/entry';
import { fogAt } from '@shared/model/map/fog';
import { labelOfLocal } from '@shared/model/map/hex-map';
import { partyMap } from '@shared/model/world/world';
import { progressText } from '@shared/rules/travel/day/progress';
import { describeEntry } from '@shared/views/journal/describe-entry';
import { markedFightNames } from '@shared/views/journal/fight-names';
import { journalToMarkdown } from '@shared/views/journal/markdown';
import { entryHexLabel } from '@shared/views/journal/search';
import { nameWithoutHex } from '@shared/views/print/default-request';
import { describe, expect, it } from 'vitest';
import { fixturePath } from '../../support/format-fixtures';
import { boundFor, minuteAt, ONE_WATCH, TO_DAWN, TO_EVENT } from '../../support/journeys';
import { type CampaignSetting, run, south, tinyCampaign } from '../../support/tiny-campaign';

const atRegion = (setting: CampaignSetting = {}) => tinyCampaign({ settings: { scale: 'region' }, ...setting });
const shownAt = (campaign: Campaign, scale: Scale) => run(campaign, { type: 'change-settings', scale });
const FAR = { q: 1, r: 3 };

describe('progress at 24 miles, through swamp at 3 miles a day', () => {
  const swamp = atRegion({ terrainId: 'swamp' });
  const progress = (campaign: Campaign) => progressText(campaign, 'region');

  it('counts only the miles that were walked from an off-centre hex', () => {
    const setOut = boundFor(run(swamp, { type: 'place-party', hex: south(1), scale: 'local' }), FAR, 'region');
    expect(progress(setOut)).toBeNull();
    expect(progress(run(setOut, TO_DAWN))).toBe('3 of the route’s 18 miles into 0203');
  });

  it('is kept by a halt, overnight, and when the party goes on', () => {
    const halted = run(boundFor(swamp, FAR, 'region'), TO_DAWN, TO_DAWN, TO_DAWN, { type: 'halt' });
    expect([halted, run(halted, TO_DAWN)].map(progress)).toEqual(Array(2).fill('9 of 24 miles into 0203'));
    expect(progress(run(boundFor(halted, FAR, 'region'), TO_DAWN))).toBe('12 of 24 miles into 0203');
    expect(progress(run(halted, { type: 'place-party', hex: south(1), scale: 'local' }))).toBeNull();
  });

  it('does not count miles that have to be walked back', () => {
    const turned = boundFor(run(boundFor(swamp, FAR, 'region'), TO_DAWN), { q: 1, r: 0 }, 'region');
    expect(progress(turned)).toBe('3 of 6 miles into 6-mile hex 0508');
  });

  it('is told on a journey that stays in one region hex', () => {
    expect(progress(run(boundFor(swamp, south(1)), TO_DAWN))).toBe('3 of the route’s 6 miles within 0202');
  });
});

describe('exploring a region hex', () => {
  const places: CampaignSetting['places'] = [
    { name: 'Den', kind: 'lair', hex: south(1), secrecy: 'hidden' },
    { name: 'Mill', kind: 'village', hex: south(-2), secrecy: 'unknown' },
    { name: 'Next door', kind: 'lair', hex: south(3), secrecy: 'hidden' },
  ];
  const ordered = run(atRegion({ places }), { type: 'give-order', order: 'explore' });
  const secrecies = (campaign: Campaign) => Object.values(partyMap(campaign).places).map(({ secrecy }) => secrecy);

  it('finds what is anywhere in it, after 48 miles at 24 a day', () => {
    const explored = run(ordered, TO_EVENT);
    expect(explored.minute).toBeCloseTo(minuteAt(2, 17));
    expect(secrecies(explored)).toEqual(['known', 'known', 'hidden']);
    expect(fogAt(partyMap(explored), south(-2))).toBe('visited');
    expect(explored.party.today.stop?.text).toBe(
      'Explored 24-mile hex 0202, and found Den (6-mile hex 0508) and Mill (6-mile hex 0505).',
    );
  });

  it('goes on when the scale is switched half-way', () => {
    expect(secrecies(run(shownAt(run(ordered, TO_DAWN), 'local'), TO_EVENT))).toEqual(['known', 'known', 'hidden']);
  });

  it('is what a new order at 24 miles means, after a start at 6', () => {
    const begun = run(shownAt(ordered, 'local'), ONE_WATCH);
    const widened = run(shownAt(begun, 'region'), { type: 'give-order', order: 'explore' }, TO_EVENT);
    expect(secrecies(widened)).toEqual(['known', 'known', 'hidden']);
    expect(widened.minute).toBeCloseTo(minuteAt(2, 17));
  });

  it('is not what exploring at 6 miles does', () => {
    expect(secrecies(run(shownAt(ordered, 'local'), TO_EVENT))).toEqual(['hidden', 'unknown', 'hidden']);
  });
});

describe('hex numbers', () => {
  const firstDay = run(boundFor(tinyCampaign(), south(12)), TO_DAWN);
  const labels = (campaign: Campaign) => campaign.journal.map((entry) => entryHexLabel(campaign, entry));

  it('are bare while one numbering is used', () => {
    expect(labels(firstDay)).toEqual(['0511']);
  });

  it('say their numbering in a journal that has both', () => {
    const both = run(shownAt(firstDay, 'region'), TO_DAWN);
    for (const campaign of [both, shownAt(both, 'local')]) {
      expect(labels(campaign)).toEqual(['6-mile hex 0511', '24-mile hex 0204']);
      expect(journalToMarkdown(campaign)).toContain('**Camp, 6-mile hex 0511** Marched 24 miles from 0507 to 0511.');
    }
    expect(describeEntry(both.journal[1])).toContain('from 24-mile hex 0203 to 24-mile hex 0204');
  });

  it('are marked at 6 miles on a map that was made at 24', () => {
    const day = run(boundFor(tinyCampaign({ madeAt: 'region' }), south(12)), TO_DAWN);
    expect(describeEntry(day.journal[0])).toContain('from 6-mile hex 0507 to 6-mile hex 0511');
  });

  it('are marked in a journal of format 1', () => {
    const { campaign } = readCampaign(readFileSync(fixturePath(1), 'utf8'), 'old', ENGINE);
    const day = campaign.journal.find((entry) => entry.type === 'day' && entry.to === '0705');
    expect(entryHexLabel(campaign, day)).toBe('24-mile hex 0705');
  });

  it('are marked as an old entry’s own words have them, and in the list of fights', () => {
    const saved = JSON.parse(readFileSync(fixturePath(1), 'utf8'));
    const day = saved.journal.find((entry: DayEntry) => entry.to === '0705');
    const { minute, at } = day;
    const local = labelOfLocal(saved.maps[at.mapId], at.hex, 'local');
    const fight = saved.journal.find(({ type }: JournalEntry) => type === 'fight');
    saved.fights[fight.fightId].name = '5 orcs at 0705';
    saved.journal = [
      day,
      { type: 'event', minute, at, text: `Explored ${local}, and found nothing new.` },
      { ...fight, minute, at, name: '5 orcs at 0705' },
    ];
    const { campaign } = readCampaign(JSON.stringify(saved), 'old', ENGINE);
    expect(labels(campaign)).toEqual(['24-mile hex 0705', `6-mile hex ${local}`, '24-mile hex 0705']);
    expect(markedFightNames(campaign).get(fight.fightId)).toBe('5 orcs at 24-mile hex 0705');
  });

  it('are marked in the names that format 1 gave to bands', () => {
    const saved = JSON.parse(readFileSync(fixturePath(1), 'utf8'));
    saved.bands['band-22'].name = 'The goblins of hex 0604';
    const { bands } = readCampaign(JSON.stringify(saved), 'old', ENGINE).campaign;
    expect(bands['band-22'].name).toBe('The goblins of 24-mile hex 0604');
  });

  it('are left off a report that hides the place, mark and all', () => {
    expect(nameWithoutHex({ name: '5 orcs at 24-mile hex 0202', hexLabel: '0202' })).toBe('5 orcs');
  });
});
