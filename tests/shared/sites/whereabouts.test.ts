import { neighbours, sameHex } from '@shared/base/hex/axial';
import { localToScale } from '@shared/base/hex/region';
import { type Campaign, seenBy } from '@shared/model/campaign/campaign';
import { delveOf } from '@shared/model/sites/delve';
import type { Site } from '@shared/model/sites/site';
import {
  isWithinReach,
  latelyInside,
  roomsMatching,
  seenText,
  shownEntrances,
  sitesNearby,
  whereInside,
} from '@shared/views/sites/whereabouts';
import { describe, expect, it } from 'vitest';
import { withSite } from '../../support/sites';
import { refusalOf, run, tinyCampaign } from '../../support/tiny-campaign';

const siteId = 'crypt';
const crypt = (campaign: Campaign): Site => campaign.sites.crypt as Site;

describe('finding a room', () => {
  const site = crypt(
    withSite(tinyCampaign(), [
      { number: '12', name: 'Well' },
      { number: '1', name: 'Porch' },
      { number: '3A', name: 'Cell 1' },
      { number: '1', name: 'Stair foot', levelId: 'level-2' },
      { number: '20', name: 'Stairwell', levelId: 'level-2' },
    ]),
  );
  const levels = { ...site.levels, 'level-2': { id: 'level-2', name: 'Level 2', wanderingTableId: null } };

  it.each([
    ['level-1', '', ['Porch', 'Cell 1', 'Well']],
    ['level-1', '1', ['Porch', 'Stair foot', 'Well', 'Cell 1']],
    ['level-2', '1', ['Stair foot', 'Porch', 'Well', 'Cell 1']],
    ['level-1', ' 3a ', ['Cell 1']],
    ['level-1', '20', ['Stairwell']],
    ['level-2', 'well', ['Well', 'Stairwell']],
    ['level-1', '99', []],
  ])('on %s, “%s”', (levelId, typed, names) => {
    expect(roomsMatching({ ...site, levels }, levelId, typed).map(({ name }) => name)).toEqual(names);
  });
});

it('says where the party is, what it has seen, and what has happened since it came in', () => {
  const outside = run(withSite(tinyCampaign(), [{}, {}], { odds: { chance: 0, sides: 6 }, lit: 'always' }), {
    type: 'write-note',
    text: 'On the road',
  });
  expect(whereInside(outside)).toBeNull();
  const entered = run(outside, { type: 'enter-site', siteId });
  expect(whereInside(entered)).toBe('The Crypt');
  const later = run(entered, { type: 'pass-turn' }, { type: 'pass-turn' }, { type: 'write-note', text: 'A draught' });
  expect(latelyInside(later, delveOf(later.party))).toMatchObject([{ turn: 3, entry: { text: 'A draught' } }]);
  const inRoom = run(later, { type: 'go-to-room', roomId: 'room-2' });
  expect(whereInside(inRoom)).toBe('The Crypt, room 2');
  expect(seenText(Object.values(crypt(inRoom).rooms))).toBe('1 of 2 rooms seen');
});

it('offers a way into a site or a ruin, but not into a village or a place that is still hidden', () => {
  const start = withSite(tinyCampaign());
  const { mapId, position } = start.party;
  const map = start.maps[mapId];
  const place = { hex: position.hex, notes: '', secrecy: 'known' } as const;
  const places = {
    a: { ...place, id: 'a', name: 'Village', kind: 'village' },
    b: { ...place, id: 'b', name: 'Cave', kind: 'cave' },
    c: { ...place, id: 'c', name: 'Hidden', kind: 'ruin', secrecy: 'hidden' },
    ...map.places,
  } as const;
  const here = shownEntrances(seenBy({ ...start, maps: { [mapId]: { ...map, places } } }));
  expect(here).toHaveLength(4);
  const away = run(start, { type: 'place-party', hex: { q: position.hex.q + 1, r: position.hex.r }, scale: 'local' });
  expect([start, away].map((campaign) => isWithinReach(campaign, crypt(start)))).toEqual([true, false]);
  expect(isWithinReach(away, { ...crypt(start), place: null })).toBe(true);
  expect(here.filter(({ isOffered }) => isOffered).map((each) => each.place.name)).toEqual(['The Crypt', 'Cave']);
});

it('marks a room’s text as read and takes that back', () => {
  const start = withSite(tinyCampaign(), [{ readAloud: 'Dust.' }, { secret: 'A pit.' }]);
  const room = { siteId, roomId: 'room-1' };
  const marked = run(start, { type: 'mark-read', ...room, isRead: true });
  expect(crypt(marked).rooms['room-1']).toMatchObject({ isRead: true });
  const cleared = run(marked, { type: 'mark-read', ...room, isRead: false });
  expect(crypt(cleared)).toEqual(crypt(start));
  expect(refusalOf(start, { type: 'mark-read', siteId, roomId: 'room-2', isRead: true })).toBe(
    'This room has nothing to read aloud.',
  );
});

it('points to a site elsewhere in the party’s 24-mile hex', () => {
  const atDoor = withSite(tinyCampaign());
  const door = atDoor.party.position.hex;
  const hex = neighbours(door).find((each) => sameHex(localToScale(each, 'region'), localToScale(door, 'region')));
  const beside = run(atDoor, { type: 'place-party', hex: hex ?? door, scale: 'local' });
  const atRegion = (campaign: Campaign) => seenBy({ ...campaign, settings: { ...campaign.settings, scale: 'region' } });
  expect(sitesNearby(atRegion(beside)).map(({ name }) => name)).toEqual(['The Crypt']);
  expect([sitesNearby(beside), sitesNearby(atRegion(atDoor))]).toEqual([[], []]);
});
