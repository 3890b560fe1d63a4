import type { Campaign } from '@shared/model/campaign/campaign';
import { emptyPack } from '@shared/model/party/inventory';
import { holdsTheGround } from '@shared/play/chase/dropped-packs';
import { sharedPack } from '@shared/play/party/store-characters';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { character } from '../../support/sheets';
import { lastFight, run } from '../../support/tiny-campaign';
import { chaseOf, fightId, MOB, rolled } from './chases';

const item = (name: string, count: number, poundsEach: number) => ({ name, count, poundsEach });
const pack = {
  items: [item('Tent', 1, 10), item('Oil', 4, 1)],
  purse: { ...emptyPack().purse, copper: 50, gold: 100 },
};
const ada = character({ unlistedPounds: 5, items: [item('Rope', 1, 5), item('Torch', 6, 1)], pack });
const PICK_UP = { type: 'pick-up-packs', fightId } as const;
const END = { type: 'end-fight', fightId } as const;

function dropped(...pounds: number[]): Campaign {
  const drops = pounds.map((each) => ({ type: 'drop-load', fightId, poundsById: { ada: each } }) as const);
  return run(chaseOf({ party: [ada, character({ id: 'bran' })] }), ...drops);
}

function won(campaign: Campaign): Campaign {
  return run(
    rolled(campaign, 10, 10),
    { type: 'fight-from-chase', fightId },
    { type: 'apply-effect', fightId, effect: { targets: [{ combatantId: MOB }], damage: '99' } },
  );
}

it('whatever was dropped, in however many goes, is all back after winning and picking it up', () => {
  const holds = fc.property(fc.integer({ min: 1, max: 25 }), fc.integer({ min: 1, max: 19 }), (first, second) => {
    const after = run(won(dropped(first, second)), PICK_UP);
    expect(after.characters.ada).toEqual(ada);
  });
  fc.assert(holds, { seed: 1, numRuns: 30 });
});

it('packs are picked up once, and only when the fight is over', () => {
  expect(() => run(dropped(45), PICK_UP)).toThrow('The fight is not over yet.');
  expect(holdsTheGround(lastFight(won(dropped(45))))).toBe(true);
  expect(() => run(won(dropped(45)), PICK_UP, PICK_UP)).toThrow('Nothing is left on the ground.');
});

it('the goods of someone who has left the roster go in the shared pack', () => {
  const after = run(won(dropped(45)), { type: 'remove-character', characterId: 'ada' }, PICK_UP);
  expect(sharedPack(after)).toEqual({ ...pack, items: [...pack.items, ...ada.items, item('Ada’s gear', 1, 5)] });
});

it('packs that were picked up stay so when the fight is taken up and ended again', () => {
  const again = run(dropped(45), END, PICK_UP, { type: 'reopen-fight', fightId }, END);
  expect(again.characters.ada).toEqual(ada);
  expect(lastFight(again).dropped).toBeUndefined();
});

it('what was dropped in two chases of one fight is picked up together', () => {
  const twice = run(
    rolled(dropped(20), 10, 10),
    { type: 'fight-from-chase', fightId },
    { type: 'chase-from-fight', fightId, quarrySideId: 'party' },
    { type: 'drop-load', fightId, poundsById: { ada: 20 } },
  );
  expect(run(twice, END, PICK_UP).characters.ada).toEqual(ada);
});
