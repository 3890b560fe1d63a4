import { builtInContent } from '@node/storage/built-in-content';
import { newCampaign } from '@shared/campaign/new-campaign';
import { fogAt } from '@shared/map/fog';
import { partyMap } from '@shared/map/ground';
import { expect, test } from 'vitest';
import { run } from '../../support/tiny-campaign';

const empty = newCampaign({ name: 'Fens', seed: 1 }, builtInContent());
const start = empty.party.position.hex;
const PLACE = { type: 'place-party', hex: { q: 2, r: 2 }, scale: 'local' } as const;

test('the players of a new campaign know only the place where the referee puts them', () => {
  const placed = run(empty, PLACE);
  expect(partyMap(placed).fog.join('').replaceAll('.', '')).toHaveLength(7);
  expect(placed.party.trail).toEqual([PLACE.hex]);
});

test('they keep the first place once time has passed there, or the referee has lifted more fog', () => {
  const rested = run(empty, { type: 'switch-checks', areOn: false }, { type: 'travel', until: 'watch' }, PLACE);
  expect(fogAt(partyMap(rested), start)).toBe('visited');

  const shown = structuredClone(empty);
  partyMap(shown).fog[0] = 'sss';
  expect(fogAt(partyMap(run(shown, PLACE)), start)).toBe('visited');
});
