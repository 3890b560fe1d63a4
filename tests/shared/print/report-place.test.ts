import { defaultRequest, nameWithoutHex, sheetTitle } from '@shared/views/print/default-request';
import { expect, test } from 'vitest';
import { withPartyFields } from '../../support/parties';
import { trackedFight } from '../../support/tracked-fight';

test.each([
  ['20 goblins at 2516', '2516', '20 goblins'],
  ['20 goblins at 0704', '2516', '20 goblins'],
  ['Ogre at D12', 'D12', 'Ogre'],
  ['Ogre at 104.12, again', '104.12', 'Ogre, again'],
  ['Ambush (2516)', '2516', 'Ambush'],
  ['2516: the bridge', '2516', 'the bridge'],
  ['Raid near hex 2516 by night', '2516', 'Raid by night'],
  ['100 orcs at dawn', '2516', '100 orcs at dawn'],
  ['2516', '2516', 'A fight'],
])('"%s" in %s is handed out as "%s"', (name, hexLabel, expected) => {
  expect(nameWithoutHex({ name, hexLabel })).toBe(expected);
});

test('a lost party’s report leaves the place out unless it is asked for, in its file’s name too', () => {
  const { campaign } = trackedFight({ count: 2 }).send({ type: 'end-fight' });
  const lost = { believed: campaign.party.position, veer: 1 as const, sightings: [], believedTrail: [], trueTrail: [] };
  const astray = withPartyFields(campaign, { lost });
  expect(sheetTitle(campaign, defaultRequest(campaign, 'report', 'a4'))).toMatch(/^2 orcs at \d{4} report$/);
  expect(sheetTitle(astray, defaultRequest(astray, 'report', 'a4'))).toBe('2 orcs report');
});
