import { itemsIn } from '@shared/combat/aftermath/treasure';
import { sharedPack } from '@shared/party/shared-pack';
import { expect, it } from 'vitest';
import { trackedFight } from '../../support/tracked-fight';

it.each([
  ['1,200 gp and 40 sp', []],
  ['Nothing but fleas.', []],
  [
    '120 gp, a silver ring worth 1,050 gp, and 2 potions of healing',
    ['1 Silver ring worth 1,050 gp', '2 Potions of healing'],
  ],
  ['40 sp and a bow and arrows; an urn', ['1 Bow and arrows', '1 Urn']],
])('the loot "%s" holds the items %j', (loot, items) => {
  expect(itemsIn(loot).map(({ count, name }) => `${count} ${name}`)).toEqual(items);
});

it('shared loot goes in the pack and purse, and the fight then stays closed', () => {
  const spoils = { experience: 0, characterIds: [], loot: '30 gp, a rug 2.5 lb', isPacked: true, minutes: 0 };
  const tracked = trackedFight()
    .begin()
    .send({ type: 'end-fight' })
    .send({ type: 'share-spoils', ...spoils });
  expect(sharedPack(tracked.campaign)).toMatchObject({
    purse: { gold: 30 },
    items: [{ name: 'Rug', count: 1, poundsEach: 2.5 }],
  });
  expect(() => tracked.send({ type: 'reopen-fight' })).toThrow('Its spoils have been shared out');
});
