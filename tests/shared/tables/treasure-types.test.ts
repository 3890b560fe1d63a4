import { builtInContent } from '@node/campaigns/built-in-content';
import { tablesToFile } from '@shared/exchange/exporters/table-file';
import { previewToAdditions, readImport } from '@shared/exchange/importers/read-import';
import { type Campaign, seenBy } from '@shared/model/campaign/campaign';
import { treasureIn } from '@shared/model/campaign/format-1/treasure-types';
import { itemGold, type Pack, purseGold } from '@shared/model/party/inventory';
import { linkItem } from '@shared/model/party/link-names';
import type { Table } from '@shared/model/tables/table';
import { newCampaign } from '@shared/play/campaign/new-campaign';
import { answerPrompt, dispatch, openSession } from '@shared/play/campaign/session';
import { readLoot } from '@shared/rules/combat/aftermath/loot';
import { countedTreasure } from '@shared/rules/sites/hoard';
import { rollTable } from '@shared/rules/tables/roll-table';
import { holdingsIn } from '@shared/rules/tables/treasure/holdings';
import { readLine } from '@shared/rules/tables/treasure/line';
import { Means } from '@shared/rules/tables/treasure/mean';
import { tableToDraft } from '@shared/rules/tables/write-row';
import { treasureSources } from '@shared/views/combat/aftermath';
import { paperTables } from '@shared/views/print/tables-sheet';
import { shownType } from '@shared/views/tables/treasure';
import { usesOf } from '@shared/views/tables/uses';
import { describe, expect, it } from 'vitest';
import { scriptedDice, seededDice } from '../../support/scripted-dice';
import { creature } from '../../support/sheets';
import { refusalOf, run } from '../../support/tiny-campaign';
import { trackedFight } from '../../support/tracked-fight';

const content = builtInContent();
const full = newCampaign({ name: 'x', seed: 1 }, content);
const bare = newCampaign({ name: 'x', seed: 1, hasBuiltIns: false }, content);

const PAGE = `# Treasure Types

## Contents

- [1 Using these](#Using)
- [2 Hoards: A–B](#Hoards)
  - [2.1 Type A (9,000gp average)](#Type_A)

## Using these

1. Throw for every line.
2. Throw for the amount (e.g. 2d4 × 100sp).
3. Look up the ***[Gems](/gems "Gems")***.

- 1pp = 5gp

## Hoards: A–B

### Type A (9,000gp average)

- 20%: 1d8 × 1,000cp.
- 40%: 1d4 × 1,000sp.
- 10%: 1d2 × 10,000ep.
- 50%: 2d6 × 1,000gp.
- 30%: 1d3 × 100pp.
- 50%: 1d100 gems.
- 25%: 1d2 × 10 pieces of jewellery.
- 30%: 2 magic items (not weapons), plus 1 potion, plus 1 scroll.

### Type B (40gp average)

- 10%: 1d3 × 1,000sp.
- 15%: 1 magic sword, suit of armour, or weapon.

## Individual Treasure: P

**Thinking foes:** one throw a head.

### Type P (1gp average)

- 2d6sp.

## Group Treasure: U

### Type U (5gp average)

- 10%: 1d100gp.
`;
const GNOLL = 'Gnoll: AC 5, HD 2, Att 1 × axe (2d4), MV 90’ (30’), ML 8, XP 20, NA 1d6, TT P (A)';

const read = (text: string, fileName = 'page.md') => readImport({ fileName, content: text, terrains: [] });
const imported = (campaign: Campaign, text: string, fileName?: string): Campaign =>
  run(campaign, { type: 'import', ...previewToAdditions(read(text, fileName)) });
const doubtsIn = (text: string): string[] =>
  read(text).notes.flatMap((note) => (note.kind === 'flagged' ? `${note.line}: ${note.text}` : []));

function named({ tables }: Campaign, name: string): Table {
  const table = Object.values(tables).find((each) => each.name === name);
  if (!table) throw new Error(`No ${name}`);
  return table;
}

function withType(campaign: Campaign, lines: string): Campaign {
  const added = run(campaign, { type: 'add-treasure-type', name: 'Mine' });
  return run(added, { type: 'edit-treasure-type', tableId: named(added, 'Mine').id, lines });
}

const rolled = (campaign: Campaign, name: string, dice = seededDice()): Pack =>
  readLoot(rollTable(campaign, dice, named(campaign, name)).text);
const own = imported(full, PAGE);

describe('a line', () => {
  it.each([
    '25%: 1d6 × 1,000 gp',
    '25% 1d6x1000gp.',
    '25 % chance of 1d6 * 1.000 gold pieces',
    '1d6 × 1 000 GP (25%)',
    '25% – [1d6x1000] gp',
  ])('may be written “%s”', (text) => {
    expect(readLine(text)).toEqual({ chance: 25, terms: [{ kind: 'coins', coin: 'gold', dice: '1d6', times: 1000 }] });
  });

  it.each([
    ['120%: 5 gp', 'at most 100%'],
    ['25%:', 'Say what is found'],
    ['25%: 1d6 × 1,000', 'Say what there are'],
    ['2.5%: 5 gp', 'Cannot read'],
    ['1d6 × 1,00 gp', 'Cannot read'],
    ['1d4-3 gems', 'less than nothing'],
    ['1d6 × 1,000 gems', 'more than 500'],
  ])('“%s” is refused, by its number', (line, reason) => {
    const command = { type: 'edit-treasure-type', tableId: 'type-warren', lines: `1 gp\n\n${line}` } as const;
    expect(refusalOf(full, command)).toMatch(new RegExp(`^Line 3: .*${reason}`));
  });

  it('is found on its chance or less, by a die of its own', () => {
    const dice = scriptedDice({ 'Mine: any': [25, 26], 'Mine: gold': 3 });
    const { purse } = rolled(withType(bare, '25%: 1d4+1 × 100 gp\n25%: 7 sp\n2 pp'), 'Mine', dice);
    expect(purse).toEqual({ copper: 0, silver: 0, electrum: 0, gold: 400, platinum: 2 });
  });
});

describe('the mean', () => {
  // 20% × 4.5 × 10 + 40% × 2.5 × 100 + 10% × 1.5 × 5,000 + 50% × 7 × 1,000 + 30% × 2 × 500
  const coins = 9 + 100 + 750 + 3500 + 300;
  // 50% × 50.5 gems of 194.5 gp, and 25% × 15 jewels of 1,050 gp
  const valuables = 4911.125 + 3937.5;

  it.each([
    ['with our tables', own],
    ['with none', imported(bare, PAGE)],
  ])('matches a hand calculation %s', (_, campaign) => {
    const shown = (name: string) => shownType(campaign, named(campaign, name));
    expect(shown('Type A')).toMatchObject({ coins: '4,659 gp', all: '13,507.63 gp' });
    expect(['B', 'P', 'U'].map((letter) => shown(`Type ${letter}`).coins)).toEqual(['20 gp', '0.7 gp', '5.05 gp']);
  });

  it('agrees with a long run', () => {
    const dice = seededDice(3);
    const packs = Array.from({ length: 3000 }, () => rolled(own, 'Type A', dice));
    const meanOf = (gold: (pack: Pack) => number) => packs.reduce((sum, pack) => sum + gold(pack), 0) / packs.length;
    // The standard errors are 2% of each.
    expect(meanOf(({ purse }) => purseGold(purse)) / coins).toBeCloseTo(1, 1);
    expect(meanOf(({ items }) => itemGold(items)) / valuables).toBeCloseTo(1, 1);
  });

  it('follows links, prices and the table that is given the job of gems', () => {
    const mine = withType(own, '50%: 2 [Type B]\n3 furs worth 10 gp\n1d4 × 100 sp worth of wine');
    expect(new Means(mine).ofTable(named(mine, 'Mine'))).toEqual({ coins: 20, valuables: 30 + 25 });
    expect(itemGold(rolled(mine, 'Mine', scriptedDice({ 'Mine: any': 99, 'Mine: wine': 2 })).items)).toBe(30 + 20);
    const gems = run(withType(full, '2 gems'), {
      type: 'assign-table',
      job: { role: 'treasure-gemstones' },
      tableId: 'treasure-finery',
    });
    expect(shownType(gems, named(gems, 'Mine')).all).toBe('2,100 gp');
  });

  it('and a roll both end, when a type leads back to itself', () => {
    const looped = withType(full, '1 gp\n2 [Mine]\n2 gems');
    const tableId = named(looped, 'Mine').id;
    const worse = run(looped, { type: 'assign-table', job: { role: 'treasure-gemstones' }, tableId });
    expect(shownType(worse, named(worse, 'Mine')).problems[0]).toContain('A cycle');
    expect(rollTable(worse, seededDice(), named(worse, 'Mine')).text).toContain('nests too deep');
  });
});

describe('what is rolled', () => {
  it.each([
    ['our tables', full],
    ['none', bare],
  ])('is valued and weighed with %s', (_, campaign) => {
    const { items } = rolled(withType(campaign, '60 gems\n7 pieces of jewellery\n90 magic items'), 'Mine');
    const count = (kind: string, pounds?: number): number =>
      items.reduce(
        (sum, item) => sum + (item.kind === kind && item.poundsEach === (pounds ?? item.poundsEach) ? item.count : 0),
        0,
      );
    expect([count('valuable', 0.1), count('valuable', 1), count('magic')]).toEqual([60, 7, 90]);
    expect(items.filter(({ kind, goldEach, poundsEach }) => !poundsEach || (kind === 'valuable' && !goldEach))).toEqual(
      [],
    );
  });

  it('holds its power, if it is a potion, a scroll or a wand', () => {
    const { items } = rolled(withType(full, '200 potions\n400 scrolls\n100 [Wands]'), 'Mine');
    const linked = items.map((item) => linkItem(item, full.spells));
    expect(linked.filter(({ holds }) => !holds)).toEqual([]);
    expect(linked.filter(({ holds }) => holds?.charges)).toHaveLength(100);
  });

  it('asks for real dice three times at most', () => {
    const promptsFor = (lines: string): number[] => {
      const campaign = withType(full, lines);
      const roll = { type: 'roll-table', tableId: named(campaign, 'Mine').id } as const;
      const sizes: number[] = [];
      let { session } = dispatch(openSession(campaign).session, roll, 'people');
      for (; session.prompt; { session } = answerPrompt(session, {})) sizes.push(session.prompt.rolls.length);
      return sizes;
    };
    expect(promptsFor('0%: 1 gp\n0%: 1 sp\n1d6 cp\n3 magic items')).toEqual([2, 1, 3]);
    expect(promptsFor('10d6+40 gems')).toEqual([1]);
  });

  it.each(['[Type P]', 'Treasure type P', '3 cp and TT P', 'Type P'])('in a room may be named as “%s”', (words) => {
    expect(countedTreasure(own, scriptedDice({ 'Type P: silver': 11 }), words)).toMatchObject({
      items: [],
      purse: { silver: 11 },
    });
    expect(() => countedTreasure(full, seededDice(), words)).toThrow('no table called “Type P”');
  });
});

describe('a creature’s treasure', () => {
  const held = (campaign: Campaign, text = ''): string[] =>
    holdingsIn(campaign, text).map(
      ({ type, written, kind, times }) => `${times} ${type?.name ?? `?${written}`} ${kind}`,
    );

  it.each([
    ['P (A)', ['1 Type P each', '1 Type A lair']],
    ['U (P)', ['1 Type U group', '1 Type P lair']],
    ['B + 5,000gp', ['1 Type B lair', '1 ?5,000gp lair']],
    ['Ux3', ['3 Type U group']],
    ['U, B each; P in lair', ['1 Type U each', '1 Type B each', '1 Type P lair']],
    ['Nil', []],
  ])('“%s” is read', (text, expected) => {
    expect(held(own, text)).toEqual(expected);
  });

  it('finds its types whichever is imported first, and follows a renaming', () => {
    for (const campaign of [imported(imported(bare, GNOLL), PAGE), imported(imported(bare, PAGE), GNOLL)]) {
      const treasureIn = ({ creatures }: Campaign) => Object.values(creatures)[0]?.treasure;
      expect(held(campaign, treasureIn(campaign))).toEqual(['1 Type P each', '1 Type A lair']);
      const tableId = named(campaign, 'Type A').id;
      const renamed = run(campaign, { type: 'edit-table', tableId, changes: { name: 'Heap (big), old' } });
      expect(held(renamed, treasureIn(renamed))).toEqual(['1 Type P each', '1 Heap (big), old lair']);
    }
  });

  it('is one of ours for every built-in that has any, and every line of ours can be counted', () => {
    const holdings = content.creatures.flatMap(({ treasure = '' }) => holdingsIn(full, treasure));
    expect(holdings.filter(({ type }) => !type)).toEqual([]);
    const types = Object.values(full.tables).filter(({ treasure }) => treasure);
    expect(new Set(holdings.map(({ type }) => type))).toEqual(new Set(types));
    expect(types.flatMap((type) => shownType(full, type).problems)).toEqual([]);
    const dice = seededDice();
    for (const { name } of types) for (let times = 0; times < 30; times++) rolled(full, name, dice);
  });

  it('is listed before its type is deleted', () => {
    expect(usesOf(full, 'type-dragon-bed')).toEqual(['the treasure of fire drakes', 'the treasure of ice drakes']);
  });

  it('comes with the missing built-ins, unless it was struck out', () => {
    const { treasure: _treasure, ...goblin } = full.creatures.goblin;
    const old = seenBy({ ...bare, creatures: { goblin, orc: { ...full.creatures.orc, treasure: '' } } });
    const added = run(old, { type: 'add-built-ins', content });
    expect(held(added, added.creatures.goblin.treasure)).toEqual(['1 Silver each', '1 Warren lair']);
    expect(added.creatures.orc.treasure).toBe('');
  });

  it('is what a fight leaves: a roll for each who fell, and the lair’s only if it is searched', () => {
    const tracked = trackedFight({ count: 5 });
    const changes = { treasure: 'P, 3 gp each (B)' };
    tracked.campaign = run(imported(tracked.campaign, PAGE), { type: 'edit-creature', creatureId: 'orc', changes });
    tracked.hurt(tracked.orcId, 20, 2).send({ type: 'end-fight' });
    const { sources, likelyId } = treasureSources(tracked.campaign, tracked.record);
    expect(sources.find(({ id }) => id === likelyId)?.input).toEqual({ search: 'carried' });
    tracked.send({ type: 'roll-treasure', search: 'carried' }, { 'Type P': [4, 9] });
    tracked.send({ type: 'roll-treasure', search: 'lair' }, { 'Type B: any': [10, 16], 'Type B: silver': 2 });
    expect(tracked.record.treasure).toBe('6 gp; 13 sp; 2,000 sp');
  });
});

describe('importing', () => {
  const outline = (text: string, fileName?: string) =>
    read(text, fileName).tables.map(({ name, treasure, rows }) => [
      name,
      treasure,
      rows.map((row) => readLine(row.text)),
    ]);

  it('reads a page whole, with no doubt and no stray table', () => {
    expect(read(PAGE).tables.map(({ name, treasure, rows }) => `${name} ${treasure} ${rows.length}`)).toEqual([
      'Type A lair 8',
      'Type B lair 2',
      'Type P each 1',
      'Type U group 1',
    ]);
    expect(doubtsIn(PAGE)).toEqual([]);
    expect(Object.keys(imported(own, PAGE).tables)).toEqual(Object.keys(own.tables));
  });

  it.each<[string, string]>([
    ['copied from a browser', PAGE.replace(/^#+ |^ *- |\*/gm, '').replace(/\n+/g, '\r\n')],
    ['in bold', PAGE.replace(/^#+ (.*)/gm, '**$1**').replace(/^- (\d+%:)/gm, '* **$1**')],
    ['typed', PAGE.replaceAll(' × ', 'x').replace(/^- /gm, '• ')],
    ['with lines broken', PAGE.replace(', plus 1 potion', ',\nplus 1 potion')],
    ['a type to a line', PAGE.replace(/^### (.*)\n\n- /gm, '$1: ').replaceAll('.\n- ', '. ')],
  ])('reads it %s', (_, text) => {
    expect(outline(text, 'page.txt')).toEqual(outline(PAGE));
  });

  it.each([
    [
      'grid.md',
      '| Type | 1,000s of copper | 100s of gold | Gems and jewelry | Magic items |\n|-|-|-|-|-|\n| A | 25% 1d6 | Nil | 50% 2d6 40% 1d4 | 30% Any 3 + 1 potion |',
    ],
    ['grid.csv', 'Type;Copper (1000s);Gold;Gems;Jewellery;Magic\nA;1d6: 25%;-;50%: 2d6;40%: 1d4;30%: 3 plus 1 potion'],
    [
      'list.csv',
      'Type,Chance,Treasure\nA,25,"1d6 × 1,000 cp"\n,50%,2d6 gems\nA,40%,1d4 jewellery\nA,30%,3 magic items and 1 potion',
    ],
  ])('reads %s', (fileName, text) => {
    const list = 'Type A\n25%: 1d6 × 1000 cp\n50%: 2d6 gems\n40%: 1d4 jewels\n30%: 3 magic items plus 1 potion';
    expect(outline(text, fileName)).toEqual(outline(list));
  });

  it('doubts whatever it cannot roll, and keeps the words', () => {
    const text = '## Type A\n- 25%: 1d6 gp\n- 140%: 2 gems\n- 5%: 1 treasure map\n\n## Type B\n\nSee the appendix.';
    expect(doubtsIn(text)).toEqual([
      expect.stringMatching(/^3: .*at most 100%/),
      expect.stringMatching(/^4: .*“treasure map” will be found as written/),
      expect.stringMatching(/^6: “Type B” was not read/),
    ]);
    expect(read(text).tables[0]?.notes).toBe('Not rolled: 140%: 2 gems');
  });

  it('reads the tables and stat blocks beside the types', () => {
    const { tables, creatures } = read(
      `${PAGE}\n## Omens\n\n| d2 | Omen |\n|-|-|\n| 1 | Crows |\n| 2 | Fog |\n\n## Foes\n\n${GNOLL}`,
    );
    expect(tables.map(({ name }) => name)).toEqual(expect.arrayContaining(['Type U', 'Omens']));
    expect(creatures).toMatchObject([{ creature: { treasure: 'P (A)' } }]);
  });

  it.each(['pack', 'markdown', 'csv', 'foundry'] as const)('brings a type back from %s', (format) => {
    for (const type of [named(own, 'Type A'), named(own, 'Type P')]) {
      const { kind, content: text } = tablesToFile(own, format, [type], [], []);
      const { tables, notes } = read(text, `out.${kind === 'markdown' ? 'md' : kind}`);
      expect(tables).toMatchObject([tableToDraft(own, type)]);
      expect(notes.filter((note) => note.kind === 'flagged')).toEqual([]);
    }
  });
});

it('a pack of creatures has their types, and the tables that those name', () => {
  const thief = creature({ treasure: 'Takings (B)' });
  const { content: text } = tablesToFile({ ...own, creatures: { [thief.id]: thief } }, 'pack', [], [thief], []);
  expect(JSON.parse(text).tables.map(({ name }: Table) => name)).toEqual(['Takings', 'Type B', 'Goods']);
  expect(Object.keys(imported(own, text, 'out.json').tables)).toEqual(Object.keys(own.tables));
});

it.each([
  ['AC 6, HD 1, NA 2d4 (6d10), TT R (C)', 'R (C)'],
  ['ML 8; TT D, AL Chaotic', 'D'],
  ['| Treasure Type | E + 5,000gp |\n| XP | 5 |', 'E + 5,000gp'],
  ['**TREASURE TYPE:** Q × 5, S\nNO. OF ATTACKS: 1', 'Q × 5, S'],
  ['Treasure Type: U or special', 'U'],
  ['Treasure Type: Q, R each; B, L in lair\nXP: 5', 'Q, R each; B, L in lair'],
  ['Treasure: Nil', 'None'],
  ['Treasure: A few bones.', undefined],
])('a creature of format 1 imported from %j has its treasure', (sourceText, treasure) => {
  expect(treasureIn(sourceText).treasure).toBe(treasure);
});

it('a printed type has its lines and their means', () => {
  const [paper] = paperTables(own, { ruleSetId: 'bx', tableIds: [named(own, 'Type U').id] }).tables;
  expect(paper).toMatchObject({
    where: 'Carried by the group. Mean 5.05 gp.',
    rows: [{ range: '', text: '10%: 1d100gp', odds: '5.05 gp' }],
  });
});
