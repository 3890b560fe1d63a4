import { builtInContent } from '@node/campaigns/built-in-content';
import { capitalised } from '@shared/base/text/wording';
import { coinTexts, emptyPack, valuedText } from '@shared/model/party/inventory';
import type { RowPart } from '@shared/model/tables/table';
import { newCampaign } from '@shared/play/campaign/new-campaign';
import { sharedPack } from '@shared/play/party/store-characters';
import { readLoot } from '@shared/rules/combat/aftermath/loot';
import { describe, expect, it } from 'vitest';
import { fighter } from '../../support/skirmish';
import { run } from '../../support/tiny-campaign';
import { trackedFight } from '../../support/tracked-fight';

function reading(loot: string): string[] {
  const { purse, items } = readLoot(loot);
  return [...coinTexts(purse), ...items.map(valuedText)];
}

it.each([
  ...[
    '1200 gold',
    '1,200 gp',
    '1200GP',
    '1,200gp',
    '(1200 gp)',
    '1200 gp in belt pouches',
    'a thousand and two hundred gold!',
    '1 200 gp',
    '1.200 gp',
    '1.2k gp',
    '1200 g.p.',
    '1200g',
    'Gold: 1200',
    'GP 1,200',
  ],
  ...[
    '1200 gold pieces',
    '1200 Gold Coins',
    '1200 pieces of gold',
    'twelve hundred gold',
    'one thousand two hundred gp',
  ],
  ...[
    '2 x 600 gp',
    '2×600gp',
    '600 gp x 2',
    '1000 gp + 200 gp',
    '1000 gp,200 gp',
    '1000 gp\n200 gold',
    '1200 gp in coin.',
  ],
])('"%s" is 1,200 gold pieces', (loot) => {
  expect(reading(loot)).toEqual(['1,200 gp']);
});

it.each([
  ['120 gp, a garnet (50 gp), 40 gold', ['160 gp', 'Garnet (50 gp)']],
  ['2 gems (500 gp each)', ['Gems (500 gp each) × 2']],
  ['2 gems, 500 gp each', ['Gems (500 gp each) × 2']],
  ['A love letter, with corrections', ['Love letter, with corrections']],
  ['1 pp 2 gp 3 ep 4 sp 5 cp', ['1 pp', '2 gp', '3 ep', '4 sp', '5 cp']],
  ['9 platinum, 8 electrum, 7 silver & 6 coppers', ['9 pp', '8 ep', '7 sp', '6 cp']],
  ['a gold piece and twenty-five silver', ['1 gp', '25 sp']],
  ['3 gold rings, a silver dagger, 2 copper pots', ['Gold rings × 3', 'Silver dagger', 'Copper pots × 2']],
  ['a 50 gp gem, 500 gp ruby, 2 x 10 gp agates', ['Gem (50 gp)', 'Ruby (500 gp)', 'Agates (10 gp each) × 2']],
  ['200 gp in gems; 80 gp worth of silk', ['Gems (200 gp)', 'Silk (80 gp)']],
  ['garnet 50 gp, a bag of gems worth 90 gp', ['Garnet (50 gp)', 'Bag of gems (90 gp)']],
  ['3 bags of 100 gp', ['300 gp', 'Bags × 3']],
  ['2 purses with 10 sp each, a pouch (30 gp)', ['30 gp', '20 sp', 'Purses × 2', 'Pouch']],
  ['a chest containing 200 gp and a crown', ['200 gp', 'Chest', 'Crown']],
  ['a chest with a broken lock', ['Chest with a broken lock']],
  ['sword, rope, jewelled dagger, set of keys', ['Sword', 'Rope', 'Jewelled dagger', 'Set of keys']],
  [
    '50 ft of rope, two potions, a dozen arrows, torch x 6',
    ['50 ft of rope', 'Potions × 2', 'Arrows × 12', 'Torch × 6'],
  ],
  ['Rope, 50 ft, a wand (fire, 3 charges)', ['Rope, 50 ft', 'Wand (fire, 3 charges)']],
  ['a ring worth 1,050 gp, and 2 potions of healing', ['Ring (1,050 gp)', 'Potions of healing × 2']],
  ['40 sp and a bow and arrows; an urn', ['40 sp', 'Bow and arrows', 'Urn']],
  ['Nothing but 3 cp. In the chest: a crown', ['3 cp', 'Crown']],
  ['1. 40 gp\n2. a sword +1, +2 vs undead', ['40 gp', 'Sword +1, +2 vs undead']],
  ['Nothing but fleas.', []],
  ['10 gp - a ring', ['10 gp', 'Ring']],
  ['a ring - 50 gp', ['Ring (50 gp)']],
  ['120 gp / 40 sp / a ring', ['120 gp', '40 sp', 'Ring']],
  ['120 gp 2 gems', ['120 gp', 'Gems × 2']],
  ['60 gp in a chest with a ruby', ['60 gp', 'Ruby']],
  ['The chief carries 40 gp and a key', ['40 gp', 'Key']],
  ['chest (1,500 sp, 200 gp), a silver box (50 gp)', ['200 gp', '1,500 sp', 'Chest', 'Silver box (50 gp)']],
  ['bag (50 gp), ~20 sp', ['50 gp', '20 sp', 'Bag']],
])('the loot "%s" is %j', (loot, expected) => {
  expect(reading(loot)).toEqual(expected);
});

it.each([
  ['2d6 gp', 'Roll “2d6 gp”'],
  ['12,34 gp', 'Say what there are 12 of'],
  ['2.5 gp', 'not a whole number of coins'],
  ['12 gp each', 'Say how many'],
  ['12 gp each (x6)', 'Say how many'],
  ['100000 arrows', '“100000 arrows” cannot be packed'],
  ['x'.repeat(201), 'at most 200 characters'],
])('the loot "%s" is refused, and not guessed at', (loot, reason) => {
  expect(() => readLoot(loot)).toThrow(reason);
});

describe('the built-in treasure tables', () => {
  const { tables } = newCampaign({ name: 'x', seed: 1 }, builtInContent());
  interface Result {
    text: string;
    /** What its nested tables gave, each of which is one thing. */
    things: string[];
  }
  const plain = (text: string): Result[] => [{ text, things: [] }];

  /** Every option of every part comes up, with each die as 7. */
  function resultsOf(parts: readonly RowPart[]): Result[] {
    const options = parts.map((part): Result[] => {
      if (part.kind === 'choice') return part.options.flatMap(resultsOf);
      if (part.kind !== 'table') return plain(part.kind === 'text' ? part.text : '7');
      const nested = tables[part.tableId]?.rows.flatMap((row) => resultsOf(row.parts)) ?? [];
      return nested.map(({ text }) => ({
        text,
        things: [
          capitalised(
            text.replace(/^an? | \((?:magic|[\d.]+ lb)\)$|magic; /g, '').replace(/,? worth (7 gp(?: each)?)$/, ' ($1)'),
          ),
        ],
      }));
    });
    return Array.from({ length: Math.max(...options.map(({ length }) => length)) }, (_, turn) => {
      const chosen = options.flatMap((each) => each[turn % each.length] ?? []);
      return { text: chosen.map(({ text }) => text).join(''), things: chosen.flatMap(({ things }) => things) };
    });
  }

  const HOLDERS: Record<string, string[]> = {
    'A rotted purse': ['Rotted purse'],
    'A boot': ['Boot'],
    'A torn pack': ['Torn pack'],
    'A burst saddlebag': ['Burst saddlebag'],
    'A scatter of harness': ['Scatter of harness'],
    "An adventurer's belt": ["Adventurer's belt"],
    'Crusts, string': ['Crusts', 'String'],
  };

  it.each(['remains', 'pockets', 'lair', 'hoard'])('read rightly, in every result of %s', (kind) => {
    const rows = tables[`treasure-${kind}`]?.rows ?? [];
    expect(rows.length).toBeGreaterThan(4);
    for (const { parts } of rows) {
      const own = parts.map((part) => (part.kind === 'text' ? part.text : '')).join('');
      const coins = ['gp', 'sp', 'cp'].flatMap((coin) => (own.includes(` ${coin}`) ? `7 ${coin}` : []));
      const holders = Object.entries(HOLDERS).flatMap(([start, names]) => (own.startsWith(start) ? names : []));
      for (const { text, things } of resultsOf(parts))
        expect(reading(text), text).toEqual([...coins, ...holders, ...things]);
    }
  });
});

describe('after a fight', () => {
  const spoils = {
    type: 'share-spoils',
    experience: 0,
    characterIds: [] as string[],
    isPacked: true,
    minutes: 0,
  } as const;
  const ended = (pack = emptyPack()) =>
    trackedFight({ party: [fighter({ pack })] })
      .begin()
      .send({ type: 'end-fight' });

  it('shared loot goes in the pack and purse, and the fight then stays closed', () => {
    const tracked = ended().send({ ...spoils, loot: '30 gp, a rug 2.5 lb, 40 gold' });
    expect(sharedPack(tracked.campaign)).toMatchObject({
      purse: { gold: 70 },
      items: [{ name: 'Rug', count: 1, poundsEach: 2.5 }],
    });
    expect(() => tracked.send({ type: 'reopen-fight' })).toThrow('Its spoils have been shared out');
  });

  it('loot that the pack or purse cannot hold is refused, and not cut short', () => {
    const items = Array.from({ length: 500 }, (_, index) => ({ name: `Bead ${index}`, count: 1, poundsEach: 0 }));
    const tracked = ended({ items, purse: { ...emptyPack().purse, gold: 5 } });
    expect(() => tracked.send({ ...spoils, loot: 'a crown' })).toThrow('no room for “Crown”');
    expect(() => tracked.send({ ...spoils, loot: '100,000,000 gp' })).toThrow('The purse holds at most');
  });

  it('loot that would slow the party lies there, and is in the journal only as it is taken', () => {
    const tracked = ended().send({ ...spoils, loot: '9,000 gp' });
    const told = () => tracked.campaign.journal.flatMap((entry) => (entry.type === 'spoils' ? entry.loot : []));
    expect(Object.values(tracked.campaign.piles)).toMatchObject([
      { goods: { purse: { gold: 9000 }, foundGold: 9000 } },
    ]);
    expect(told()).toEqual([]);
    tracked.campaign = run(tracked.campaign, {
      type: 'take-treasure',
      share: { purse: { ...emptyPack().purse, gold: 5 }, counts: [] },
    });
    expect(told()).toEqual(['5 gp']);
  });

  it('a roll for treasure adds to what was written', () => {
    const tracked = ended().send({ type: 'note-loot', loot: 'A tin crown' });
    const table = {
      id: 'purses',
      name: 'Purses',
      group: '',
      notes: '',
      dice: 'd2',
      rows: [{ min: 1, max: 2, parts: [{ kind: 'text' as const, text: '9 gp' }] }],
    };
    tracked.campaign = { ...tracked.campaign, tables: { purses: table } };
    tracked.send({ type: 'roll-treasure', tableId: 'purses' }).send({ type: 'roll-treasure', tableId: 'purses' });
    expect(tracked.record.treasure).toBe('A tin crown; 9 gp; 9 gp');
  });
});

it.each([
  ['1 million gp', 1_000_000],
  ['1.2 thousand gold', 1200],
  ['12 hundred gp', 1200],
  ['two million five thousand gp', 2_005_000],
])('"%s" is coin', (loot, gold) => {
  expect(readLoot(loot)).toMatchObject({ items: [], purse: { gold } });
});
