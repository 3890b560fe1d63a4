import { namedHex, partyMap, shownHex } from '@shared/model/world/world';
import { findDestination } from '@shared/rules/map/find-destination';
import { expect, it } from 'vitest';
import { south, tinyCampaign } from '../../support/tiny-campaign';

const names = ['Ashford Mill', 'Ashford', 'The Tor', 'Torvald’s Howe', 'Épine (ruined)', 'Ford', 'Ford'];
const places = names.map((name, index) => ({ name, kind: 'village' as const, hex: south(index + 1) }));
const map = partyMap(tinyCampaign({ places }));

it.each([
  ['Ashford', 2],
  ['  ashford  MILL', 1],
  ['mill', 1],
  ['Ashford (0509)', 2],
  ['tor', 3],
  ["torvald's", 4],
  ['epine (ruined)', 5],
  ['Ford (0514)', 7],
  ['0510', 3],
])('"%s" is %i hexes south', (text, steps) => {
  expect(findDestination(map, text, 'local')).toEqual({ hex: south(steps), scale: 'local' });
});

it.each(['local', 'region'] as const)('a place is found by what is shown for it at the %s scale', (scale) => {
  for (const { hex } of places.slice(0, 5))
    for (const text of [shownHex(map, hex, scale), namedHex(map, hex, scale)])
      expect(findDestination(map, text, scale).hex).toEqual(hex);
});

it.each([
  ['ash', 'Is that Ashford Mill (0508) or Ashford (0509)?'],
  ['Ford', 'Is that Ford (0513) or Ford (0514)?'],
  ['Ashford (0510)', 'That place is not in 0510.'],
  ['Nowhere', 'neither a hex number'],
  ['', 'neither a hex number'],
])('"%s" is refused: %s', (text, reason) => {
  expect(() => findDestination(map, text, 'local')).toThrow(reason);
});
