import { imageNamesIn } from '@node/storage/campaign-images';
import type { Creature } from '@shared/model/bestiary/creature';
import { type Campaign, seenBy } from '@shared/model/campaign/campaign';
import { brokenReference } from '@shared/model/campaign/references';
import { levelsOf, roomsOn, type Site } from '@shared/model/sites/site';
import type { Command } from '@shared/play/campaign/commands';
import { runCommand } from '@shared/play/campaign/run-command';
import type { RoomChanges } from '@shared/play/sites/prep-commands';
import { RULE_SETS } from '@shared/rule-sets/registry';
import { deletionNotice } from '@shared/views/bestiary/creatures';
import { chosenPlace, placeEntries } from '@shared/views/sites/places';
import { numberFlags, unlistedDwellers } from '@shared/views/sites/prep';
import { usesOf } from '@shared/views/tables/uses';
import { applyPatches } from 'immer';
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

  it('shuts a door that is changed, and forgets a counted treasure when asked', () => {
    const start = withSite(tinyCampaign(), [{ door: 'stuck', isOpen: true, isCounted: true }]);
    const edited = (changes: RoomChanges) =>
      crypt(run(start, { type: 'edit-room', siteId, roomId: 'room-1', changes })).rooms['room-1'];
    expect(edited({ name: 'Hall' })).toMatchObject({ isOpen: true, isCounted: true });
    expect(edited({ door: 'locked' })).not.toHaveProperty('isOpen');
    expect(edited({ isCounted: null })).not.toHaveProperty('isCounted');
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

const orcOf = (campaign: Campaign): Creature => Object.values(campaign.creatures)[0] as Creature;
const orcId = orcOf(tinyCampaign()).id;

describe('a room’s words', () => {
  const edit = { type: 'edit-room', siteId, roomId: 'room-1' } as const;
  const written = run(numbered('1'), { ...edit, changes: { secret: 'The door is locked. 6 orcs sleep here.' } });

  it('propose its creatures and its door, and a correction outlasts the next edit', () => {
    expect(crypt(written).rooms['room-1']).toMatchObject({
      door: 'locked',
      dwellers: [{ creatureId: orcId, number: '6' }],
    });
    const corrected = run(
      written,
      { ...edit, changes: { door: null, dwellers: [{ creatureId: orcId, number: '2d4' }] } },
      { ...edit, changes: { secret: 'The door is locked. 6 orcs sleep here. It smells.' } },
    );
    expect(crypt(corrected).rooms['room-1']?.door).toBeUndefined();
    expect(crypt(corrected).rooms['room-1']?.dwellers).toEqual([{ creatureId: orcId, number: '2d4' }]);
  });

  it('offer a creature that they name and the room lacks', () => {
    const offered = (campaign: Campaign) =>
      roomsOn(crypt(campaign), levelId).flatMap((room) => unlistedDwellers(campaign, room).map(({ words }) => words));
    expect(offered(written)).toEqual([]);
    expect(offered(run(written, { ...edit, changes: { dwellers: [] } }))).toEqual(['6 orcs']);
  });
});

describe('flags on room numbers', () => {
  it.each([
    ['1 2 3 3a 3b 4', []],
    ['1 2 2 5 7', ['Repeated: 2.', 'Missing: 3–4 and 6.']],
    ['3a 3A Well', ['Repeated: 3a.']],
    ['A1 A3 B7 B8', ['Missing: A2.']],
    ['1 999999999', ['Missing: 2–999999998.']],
    ['1 3 5 7 9 11 13 15 17', ['Missing: 2, 4, 6, 8, 10, 12 and 2 others.']],
  ])('%s', (numbers, flags) => {
    expect(numberFlags(crypt(numbered(...numbers.split(' '))), levelId).flags).toEqual(flags);
  });

  it('finds a number on another level only where the levels share one run of numbers', () => {
    const flagsWith = (...below: string[]): string[] => {
      const rooms = [{ number: '1' }, { number: '3' }, ...below.map((number) => ({ number, levelId: 'below' }))];
      return numberFlags(crypt(withSite(tinyCampaign(), rooms)), levelId).flags;
    };
    expect(flagsWith('2', '4')).toEqual([]);
    expect(flagsWith('1', '2')).toEqual(['Missing: 2.']);
  });
});

describe('deleting what a site uses', () => {
  /** The campaign afterwards and what was said, having checked that it is sound and that undo restores the start. */
  function deleted(start: Campaign, command: Command): { after: Campaign; said: unknown } {
    const result = runCommand(start, command);
    if (result.status !== 'done') throw new Error(JSON.stringify(result));
    expect(brokenReference(result.campaign, RULE_SETS)).toBeNull();
    expect(applyPatches({ ...result.campaign }, result.inversePatches)).toEqual({ ...start });
    return { after: result.campaign, said: result.events.find((event) => event.type === 'done')?.text };
  }

  it('leaves a note in place of a creature', () => {
    const dwellers = [{ creatureId: orcId, number: '2d4', count: 3 }];
    const start = withSite(tinyCampaign(), [{}, { dwellers, notes: 'Door spiked.' }]);
    expect(deletionNotice(start, orcOf(start))).toContain('It was in room 2 of The Crypt');
    const { after } = deleted(start, { type: 'delete-creature', creatureId: orcId });
    expect(crypt(after).rooms['room-2']).toMatchObject({
      dwellers: [],
      notes: 'Door spiked.\nNo longer in the bestiary: 2d4 orcs (3 left).',
    });
  });

  it('lists the levels and rooms that roll on a table', () => {
    const tabled = run(tinyCampaign(), { type: 'add-table', name: 'Omens' });
    const tableId = Object.values(tabled.tables).find(({ name }) => name === 'Omens')?.id ?? '';
    const rooms = [{ secret: 'Roll on Omens.' }, { secret: 'Bad omens.' }, { treasure: '[Omens]' }];
    const start = withSite(tabled, rooms, { wanderingTableId: tableId });
    expect(usesOf(start, tableId)).toEqual(['the wanderers of The Crypt, Level 1', 'rooms 1 and 3 of The Crypt']);
    const { after } = deleted(start, { type: 'delete-tables', tableIds: [tableId] });
    expect(crypt(after).levels[levelId]?.wanderingTableId).toBeNull();
    const deadLink = { ...crypt(start).rooms['room-3'], treasure: '[Omens|table 1]' };
    expect(crypt(after).rooms).toEqual({ ...crypt(start).rooms, 'room-3': deadLink });
  });

  it('keeps a site whose place goes, and the party in it', () => {
    const start = inside(numbered('1'), 'room-1');
    const { after, said } = deleted(start, { type: 'delete-place', mapId: start.party.mapId, placeId: 'crypt-door' });
    expect(said).toMatch(/The Crypt are kept under Places/);
    expect(crypt(after)).toEqual({ ...crypt(start), place: null });
    expect(chosenPlace(after, placeEntries(after), null)).toMatchObject({ name: 'The Crypt', at: null });
  });

  it('keeps a site whose map goes', () => {
    const here = numbered('1');
    const far = { ...here.maps[here.party.mapId], id: 'far' } as Campaign['maps'][string];
    const sites = { crypt: { ...crypt(here), place: { mapId: 'far', placeId: 'crypt-door' } } };
    const { after, said } = deleted(seenBy({ ...here, maps: { ...here.maps, far }, sites }), {
      type: 'delete-map',
      mapId: 'far',
    });
    expect(said).toMatch(/The Crypt are kept/);
    expect(crypt(after)).toEqual({ ...crypt(here), place: null });
  });

  it('renames a site with its place', () => {
    const start = numbered('1');
    const place = { mapId: start.party.mapId, placeId: 'crypt-door' };
    expect(crypt(run(start, { type: 'edit-place', ...place, changes: { name: 'The Vault' } })).name).toBe('The Vault');
  });
});
