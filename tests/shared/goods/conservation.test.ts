import { type Campaign, campaignSchema, seenBy } from '@shared/model/campaign/campaign';
import type { Character } from '@shared/model/party/character';
import { COINS, emptyPack, type Item, type Pack, type Purse } from '@shared/model/party/inventory';
import type { Command } from '@shared/play/campaign/commands';
import { dispatch, openSession, redo, type Session, undo } from '@shared/play/campaign/session';
import { goodsOf, type Holder, partyHolders } from '@shared/play/goods/move-goods';
import { pilesHere } from '@shared/rules/goods/piles';
import { expect, it } from 'vitest';
import { type Chooser, chooser } from '../../support/chooser';
import { character } from '../../support/sheets';
import { withSite } from '../../support/sites';
import { lastFight, run, START, tinyCampaign } from '../../support/tiny-campaign';

/** How many there are of each coin and thing, by name, and in copper pieces their worth and what is still treasure. */
type Books = Record<string, number>;

/** Read straight from the saved records, and not through the code that moves goods. */
function booksOf({ characters, parties, piles, fights }: Campaign): Books {
  const books: Books = {};
  const add = (name: string, count: number) => Object.assign(books, { [name]: (books[name] ?? 0) + Math.round(count) });
  const companies = Object.values(parties).map(({ company }) => company);
  const holdings: ({ items: Item[]; purse?: Purse | undefined; foundGold?: number | undefined } | null | undefined)[] =
    [
      ...Object.values(characters).flatMap((each) => [each, each.pack]),
      ...companies.flatMap(({ stowed, wagons }) => [stowed?.pack, ...wagons.map(({ goods }) => goods)]),
      ...Object.values(piles).map(({ goods }) => goods),
      ...Object.values(fights).flatMap(({ dropped = [] }) => dropped.flatMap(({ goods }) => [goods, goods.pack])),
    ];
  for (const { items, purse, foundGold = 0 } of holdings.flatMap((each) => each ?? [])) {
    for (const [coin, { coppers }] of Object.entries(COINS)) {
      const count = Object(purse)[coin] ?? 0;
      add(coin, count);
      add('coppers', count * coppers);
    }
    add('treasure', foundGold * 100);
    for (const { name, count, goldEach = 0, isFound } of items) {
      add(name, count);
      if (isFound) add('treasure', count * goldEach * 100);
    }
  }
  for (const { goldBroughtHome = 0 } of Object.values(parties)) add('treasure', goldBroughtHome * 100);
  return books;
}

function changeOf(was: Books, now: Books): Books {
  const changes = Object.keys({ ...was, ...now }).map((name) => [name, (now[name] ?? 0) - (was[name] ?? 0)] as const);
  return Object.fromEntries(changes.filter(([, change]) => change !== 0));
}

interface Move {
  command: Command;
  /** The rest of it, each made from the campaign as it then is. */
  next?: ((campaign: Campaign) => Command)[];
  /** What comes into the books or leaves them. Without it, nothing does. */
  check?(change: Books): void;
}

function anyShare({ purse, items }: Pack, { below }: Chooser) {
  const some = (count: number): number => (below(3) === 0 ? count : below(count + 1));
  const coins = Object.entries(purse).map(([coin, count]) => [coin, some(count)]);
  return { purse: Object.fromEntries(coins) as Purse, counts: items.map(({ count }) => some(count)) };
}

const anyHolder = (campaign: Campaign, { among }: Chooser): Holder => among(partyHolders(campaign));

/** Paying gives change, so only the coins' worth is kept. */
function butCoins({ copper: _c, silver: _s, electrum: _e, gold: _g, platinum: _p, ...rest }: Books): Books {
  return rest;
}

const PACK_ENDS = ['pick-up-packs', 'leave-packs'] as const;

const MOVES: Record<string, (campaign: Campaign, choose: Chooser) => Move | undefined> = {
  'go in or out': ({ party }) => ({
    command: party.delve ? { type: 'leave-site' } : { type: 'enter-site', siteId: 'crypt' },
  }),
  'go into the room': () => ({ command: { type: 'go-to-room', roomId: 'room-1' } }),
  find(_, { below }) {
    const [silver, rubies] = [1 + below(3000), 1 + below(4)];
    const worth = silver * 10;
    return {
      command: {
        type: 'count-treasure',
        loot: `${silver} sp, ${rubies} × ruby worth 50 gp each, an idol (7 gp, 30 lb)`,
      },
      check: (change) =>
        expect(change).toEqual({
          silver,
          Ruby: rubies,
          Idol: 1,
          coppers: worth,
          treasure: worth + rubies * 5000 + 700,
        }),
    };
  },
  'take what is proposed': () => ({ command: { type: 'take-treasure' } }),
  'take any part'(campaign, choose) {
    const pile = pilesHere(campaign).at(-1);
    const to = choose.below(2) === 0 ? { to: anyHolder(campaign, choose) } : {};
    const share = pile && anyShare(pile.goods, choose);
    return pile && { command: { type: 'take-treasure', pileId: pile.id, share, ...to, isOverruled: true } };
  },
  'put down'(campaign, choose) {
    const from = anyHolder(campaign, choose);
    return { command: { type: 'move-goods', from, share: anyShare(goodsOf(campaign, from), choose) } };
  },
  'hand over'(campaign, choose) {
    const [from, to] = [anyHolder(campaign, choose), anyHolder(campaign, choose)];
    const share = anyShare(goodsOf(campaign, from), choose);
    return { command: { type: 'move-goods', from, to, share, isOverruled: choose.below(2) === 0 } };
  },
  'pass the pack on': ({ party }, { among }) => ({
    command: {
      type: 'hand-over-pack',
      carrierId: among([null, ...party.memberIds, ...party.company.wagons.map(({ id }) => id)]),
    },
  }),
  'drop loads in a chase, and loot the pursuer'({ party }, { among, below }) {
    const gold = 1 + below(2000);
    const ofFight = (campaign: Campaign) => ({ fightId: lastFight(campaign).id });
    const [poundsById, type] = [{ [among(party.memberIds)]: 1 + below(40) }, among(PACK_ENDS)];
    const spoils = { experience: 0, characterIds: [], loot: `${gold} gp`, isPacked: true, minutes: 0 };
    return {
      command: { type: 'open-chase', creatureId: 'orc', count: 1, distanceYards: 50, quarry: 'party' },
      next: [
        (now) => ({ type: 'drop-load', ...ofFight(now), poundsById }),
        (now) => ({ type: 'end-fight', ...ofFight(now) }),
        (now) => ({ type, ...ofFight(now) }),
        (now) => ({ type: 'share-spoils', ...ofFight(now), ...spoils }),
      ],
      check: (change) => expect(change).toEqual({ gold, coppers: gold * 100, treasure: gold * 100 }),
    };
  },
  'take the gear of the dead': () => ({
    command: { type: 'edit-character', characterId: 'bran', changes: { isDead: true, hitPoints: 0 } },
    next: [
      () => ({ type: 'strip-body', characterId: 'bran' }),
      () => ({ type: 'edit-character', characterId: 'bran', changes: { isDead: false, hitPoints: 5 } }),
    ],
  }),
  'lose the cart': ({ party }) => ({
    command: { type: 'remove-vehicle', vehicleId: party.company.wagons[0]?.id ?? 'none' },
    next: [() => ({ type: 'add-vehicle', kind: 'cart' })],
  }),
  'lose the mule': (_, { below }) =>
    below(3) === 0 ? { command: { type: 'remove-character', characterId: 'mule' } } : undefined,
  buy: () => ({
    command: { type: 'buy', orders: [{ wareId: 'torch', count: 6 }] },
    check(change) {
      // Six torches are 1 gp in B/X.
      expect(butCoins(change)).toEqual({ Torch: 6, coppers: -100 });
    },
  }),
  sell(campaign, choose) {
    const from = anyHolder(campaign, choose);
    const { items } = goodsOf(campaign, from);
    const [line, goldEach] = [choose.below(items.length || 1), choose.below(8000) / 100];
    const item = items[line];
    return (
      item && {
        command: { type: 'sell', from, line, count: 1, goldEach },
        check: (change) => expect(butCoins(change)).toEqual({ [item.name]: -1, coppers: Math.round(goldEach * 100) }),
      }
    );
  },
  split: ({ party }, { among }) => ({ command: { type: 'split-party', memberIds: [among(party.memberIds)] } }),
  rejoin: ({ parties }, { among }) => ({
    command: { type: 'join-parties', otherId: among(Object.keys(parties)), isOverruled: true },
  }),
  share: () => ({
    command: { type: 'come-home' },
    check(change) {
      const { Ruby = 0, Idol = 0, coppers = 0, treasure = 0, ...rest } = butCoins(change);
      expect([coppers + Ruby * 5000 + Idol * 700, rest]).toEqual([0, {}]);
      expect(Math.max(treasure, Ruby, Idol)).toBeLessThanOrEqual(0);
    },
  }),
};

/** Arms that no line lists would come into the books when their owner is stripped. */
const UNARMED: Partial<Character> = {
  armour: { armourId: 'none', plus: 0 },
  shield: { shieldId: 'none', plus: 0 },
  weapons: [],
};

function outfitted(): Campaign {
  const purse = { ...emptyPack().purse, gold: 200, copper: 35 };
  const rope = { name: 'Rope', count: 3, poundsEach: 5 };
  const town = tinyCampaign({
    settings: { ruleSetId: 'bx' },
    party: [
      character({ pack: { items: [rope], purse } }),
      character({ id: 'bran', name: 'Bran', purse, items: [rope], ...UNARMED }),
      character({ id: 'wat', name: 'Wat', role: 'retainer' }),
      character({ id: 'mule', name: 'Mule', role: 'animal', race: 'mule', classes: [] }),
    ],
    places: [{ name: 'Ottersby', kind: 'town', hex: START }],
  });
  const carted = run(withSite(town), { type: 'add-vehicle', kind: 'cart' });
  const conveyanceId = carted.party.company.wagons[0]?.id ?? null;
  return run(carted, { type: 'set-conveyance', characterId: 'mule', conveyanceId });
}

it('coins and things are conserved through any mix of moves, and undo puts them back', () => {
  const start = outfitted();
  const made = new Set<string>();
  for (let seed = 1; seed <= 12; seed++) {
    const choose = chooser(seed);
    let session: Session = openSession(start).session;
    for (let step = 0; step < 90; step++) {
      const before = session.campaign;
      const [name, propose] = choose.among(Object.entries(MOVES));
      const partyId = choose.among(Object.values(before.parties).filter(({ memberIds }) => memberIds.length > 0)).id;
      const move = propose(seenBy(before, partyId), choose);
      if (!move) continue;
      const stages = [session];
      for (const commandFor of [() => move.command, ...(move.next ?? [])]) {
        const { session: after } = dispatch(session, { ...commandFor(session.campaign), partyId }, 'app');
        if (after.campaign === session.campaign) break;
        session = after;
        stages.push(session);
      }
      if (stages.length < 2 + (move.next?.length ?? 0)) {
        session = stages[0] ?? session;
        continue;
      }
      made.add(name);
      const change = changeOf(booksOf(before), booksOf(session.campaign));
      if (move.check) move.check(change);
      else expect(change, `${name}, at step ${step} of seed ${seed}`).toEqual({});
      if (choose.below(5) > 0) continue;
      session = undo(session).session;
      expect(session.campaign).toEqual(stages.at(-2)?.campaign);
      if (move.next || choose.below(2) === 0) session = redo(session).session;
    }
    campaignSchema.parse(JSON.parse(JSON.stringify(session.campaign)));
  }
  expect([...made].sort()).toEqual(Object.keys(MOVES).sort());
});
