import { imageNamesIn } from '@node/storage/campaign-images';
import { type Campaign, seenBy } from '@shared/model/campaign/campaign';
import { brokenReference } from '@shared/model/campaign/references';
import { levelsOf, roomsOn, type Site } from '@shared/model/sites/site';
import { RULE_SETS } from '@shared/rule-sets/registry';
import { describe, expect, it } from 'vitest';
import { withSite } from '../../support/sites';
import { refusalOf, run, tinyCampaign } from '../../support/tiny-campaign';

const siteId = 'crypt';
const levelId = 'level-1';
const crypt = (campaign: Campaign): Site => campaign.sites.crypt as Site;
const numbered = (...numbers: string[]): Campaign =>
  withSite(
    tinyCampaign(),
    numbers.map((number) => ({ number })),
  );

function inside(campaign: Campaign, roomId: string | null): Campaign {
  const party = { ...campaign.party, delve: { siteId, levelId, roomId, enteredAt: campaign.minute } };
  return seenBy({ ...campaign, parties: { [party.id]: party } });
}

describe('making a site', () => {
  it('takes its place’s name, has one level, and is the only one there', () => {
    const start = numbered('1');
    const { place } = crypt(start);
    expect(refusalOf(start, { type: 'add-site', place })).toBe('The Crypt already has a site, “The Crypt”.');
    const [made] = Object.values(run(start, { type: 'delete-site', siteId }, { type: 'add-site', place }).sites);
    expect(made).toMatchObject({ name: 'The Crypt', place, rooms: {} });
    expect(levelsOf(made as Site).map(({ name }) => name)).toEqual(['Level 1']);
  });

  it('comes off its place and goes back', () => {
    const start = numbered('1');
    const loose = run(start, { type: 'edit-site', siteId, changes: { place: null } });
    expect(crypt(loose).place).toBeNull();
    expect(run(loose, { type: 'edit-site', siteId, changes: { place: crypt(start).place } }).sites).toEqual(
      start.sites,
    );
  });

  it.each([
    [[], '1'],
    [['2', '10', '9'], '11'],
    [['3', '3a'], '4'],
    [['B9', 'Well'], 'B10'],
    [['2-14'], '2-15'],
  ])('numbers the room after %j as %s', (numbers, next) => {
    const site = crypt(run(numbered(...numbers), { type: 'add-room', siteId, levelId }));
    expect(roomsOn(site, levelId).find(({ number }) => !numbers.includes(number as never))?.number).toBe(next);
  });

  it('sets a level’s own figures, and gives them back to the rule set', () => {
    const edit = { type: 'edit-level', siteId, levelId } as const;
    const start = numbered('1');
    const own = run(start, { ...edit, changes: { odds: { chance: 2, sides: 8 }, everyTurns: 3 } });
    expect(crypt(own).levels[levelId]).toMatchObject({ odds: { chance: 2, sides: 8 }, everyTurns: 3 });
    expect(run(own, { ...edit, changes: { odds: null, everyTurns: null } }).sites).toStrictEqual(start.sites);
    expect(refusalOf(start, { ...edit, changes: { odds: { chance: 7, sides: 6 } } })).toMatch(/more than 6 in 6/);
  });

  it('counts a level’s picture among the campaign’s images', () => {
    const picture = { imageName: 'scan-1.png', size: { width: 4, height: 3 } };
    expect(imageNamesIn(withSite(tinyCampaign(), [{}], { picture }))).toEqual(['scan-1.png']);
  });

  it('takes new words to read aloud back from the players', () => {
    const start = withSite(tinyCampaign(), [{ readAloud: 'A hall.', isRead: true }]);
    const edit = { type: 'edit-room', siteId, roomId: 'room-1' } as const;
    expect(crypt(run(start, { ...edit, changes: { name: 'Hall' } })).rooms['room-1']?.isRead).toBe(true);
    expect(crypt(run(start, { ...edit, changes: { readAloud: 'A pit.' } })).rooms['room-1']?.isRead).toBeUndefined();
  });
});

describe('with the party inside', () => {
  const start = run(inside(numbered('1', '2'), 'room-1'), { type: 'add-level', siteId });
  const lowerId = levelsOf(crypt(start)).find(({ id }) => id !== levelId)?.id ?? '';

  it('keeps its site and its level', () => {
    expect(refusalOf(start, { type: 'delete-site', siteId })).toMatch(/party is inside The Crypt/);
    expect(refusalOf(start, { type: 'delete-level', siteId, levelId })).toMatch(/party is on Level 1/);
  });

  it('puts it in the corridor when its room goes', () => {
    expect(run(start, { type: 'delete-room', siteId, roomId: 'room-1' }).party.delve?.roomId).toBeNull();
    expect(run(start, { type: 'delete-room', siteId, roomId: 'room-2' }).party.delve?.roomId).toBe('room-1');
  });

  it('moves it with its room, and deletes a level with only that level’s rooms', () => {
    const moved = run(start, { type: 'edit-room', siteId, roomId: 'room-1', changes: { levelId: lowerId } });
    expect(moved.party.delve?.levelId).toBe(lowerId);
    const after = run(moved, { type: 'delete-level', siteId, levelId });
    expect(Object.keys(crypt(after).rooms)).toEqual(['room-1']);
    expect(brokenReference(after, RULE_SETS)).toBeNull();
  });

  it('refuses a file whose party or room is nowhere', () => {
    expect(brokenReference(inside(start, 'room-9'), RULE_SETS)).toMatch(/Take out parties\..*\.delve/);
    const stray = withSite(tinyCampaign(), [{ levelId: 'attic' }]);
    expect(brokenReference(stray, RULE_SETS)).toMatch(/Room 1 of "The Crypt" is on the level "attic"/);
  });
});
