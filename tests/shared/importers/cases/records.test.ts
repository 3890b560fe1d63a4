import type { Preview } from '@shared/exchange/importers/read-import';
import { describe, expect, it } from 'vitest';
import { doubtTexts, readCase, readText } from '../../../support/import-cases';

function figuresOf({ creatures }: Preview): unknown[][] {
  return creatures.map(({ creature: { name, armourClass, hitDice, movement, routines } }) => [
    name,
    armourClass,
    `${hitDice.count}+${hitDice.bonus}`,
    movement,
    routines.map(({ strikes }) => strikes.map(({ count, damage }) => `${count}×${damage}`).join(' ')).join(' or '),
  ]);
}

const readJson = (json: unknown, fileName = 'fen.json'): Preview => readText(JSON.stringify(json, null, 1), fileName);

describe('a JSON bestiary', () => {
  const cat = { ac: 7, hd: '3+1', attacks: '2 claws, 1 bite', damage: '1d3/1d3/1d8', move: "150' (50')", morale: 8 };
  const CAT = ['Reed Cat', 7, '3+1', { walk: 15 }, '2×1d3 1×1d8'];

  it.each([
    ['one', { name: 'Reed Cat', ...cat }],
    ['an array', [{ name: 'Reed Cat', ...cat }]],
    ['keyed by name', { 'Reed Cat': cat }],
    ['wrapped', { title: 'Fen', meta: { version: 1 }, monsters: [{ name: 'Reed Cat', ...cat }] }],
    ['wrapped and keyed', { data: { 'Reed Cat': cat } }],
    ['as results', { name: 'Fen', results: [{ name: 'Reed Cat', ...cat }] }],
    ['grouped', [{ name: 'Reed Cat', stats: cat }]],
    ['in lists', [{ Name: 'Reed Cat', ...cat, attacks: ['2 claws', '1 bite'], damage: ['1d3', '1d3', '1d8'] }]],
    [
      'nested',
      [
        {
          name: 'Reed Cat',
          armorClass: { descending: 7, ascending: 12 },
          hit_dice: { count: 3, modifier: 1 },
          movement: { base: 150, encounter: 50 },
          attacks: [
            { name: 'claw', count: 2, damage: '1d3' },
            { name: 'bite', damage: '1d8' },
          ],
        },
      ],
    ],
  ])('is read: %s', (_, json) => {
    const preview = readJson(json);
    expect(figuresOf(preview)).toEqual([CAT]);
    expect(doubtTexts(preview)).toEqual([]);
  });

  it('reads pairs, dice in parts and a list of speeds', () => {
    const attacks = [{ name: 'claw', count: 2, damage: { count: 1, sides: 4, bonus: 1 } }];
    const speed = [
      { type: 'walk', rate: 6 },
      { type: 'fly', rate: 18 },
    ];
    const preview = readJson([
      { name: 'Owl', ac: [5, 14], hd: 2, speed, attacks },
      { name: 'Eel', ac: 7, hd: 1, move: [90, 30], damage: '1d4' },
    ]);
    expect(figuresOf(preview)).toEqual([
      ['Owl', 5, '2+0', { walk: 6, fly: 18 }, '2×1d4+1'],
      ['Eel', 7, '1+0', { walk: 9 }, '1×1d4'],
    ]);
  });

  it('counts experience by the hit point', () => {
    const { creatures } = readJson({ name: 'Eel', ac: 7, hd: 2, xp: { base: 20, perHp: 2 } });
    expect(creatures[0]?.creature.experience).toBe(38);
  });

  it('takes the dice from attacks that are told in sentences, with a doubt', () => {
    const actions = [{ name: 'Bite', desc: '+4 to hit, reach 5 ft. Hit: 5 (1d6 + 2) damage.' }];
    const preview = readJson({ name: 'Eel', ac: 7, hd: 2, move: 12, actions });
    expect(figuresOf(preview)).toEqual([['Eel', 7, '2+0', { walk: 12 }, '1×1d6+2']]);
    expect(doubtTexts(preview)).toContainEqual(expect.stringContaining('told in sentences'));
  });

  it('reads ways of moving, a choice of weapons and traits', () => {
    const attacks = [
      { name: 'spear', damage: '1d6' },
      { name: 'sword', damage: '1d8' },
    ];
    const traits = [{ name: 'Shy', desc: '<p>Hides.</p>' }];
    const preview = readJson([{ name: 'Nix', ac: 5, hd: 2, speed: { walk: 9, swim: 18 }, attacks, traits }]);
    expect(figuresOf(preview)).toEqual([['Nix', 5, '2+0', { walk: 9, swim: 18 }, '1×1d6 or 1×1d8']]);
    expect(preview.creatures[0]?.creature.special).toBe('Shy: Hides.');
  });

  it.each([
    [{ name: 'Eel', ac: 7, hd: 1, attacks: [{ name: 'bite', damage: '1d4', bonus: 2 }] }, 'bonus of +2 on its bite'],
    [{ name: 'Eel', ...cat, hd: [4, 1] }, 'Hit Dice are a list'],
    [{ name: 'Rumour', text: 'Eels' }, '“Rumour” was left out'],
    [{ name: 'Eel', ...cat, hd_bonus: 2 }, '“hd_bonus: 2” may change its figures'],
    [{ name: 'Eel', ...cat, hitDice: 5 }, '“hitDice: 5” may change its figures'],
    [{ name: 'Eel', ac: 13, hit_dice: '2d8', cr: 1 }, 'later edition'],
  ])('doubts %j', (record, doubt) => {
    expect(doubtTexts(readJson([{ name: 'Reed Cat', ...cat }, record]))).toContainEqual(expect.stringContaining(doubt));
  });
});

describe('a Foundry actor', () => {
  const weapon = (name: string, damage: string, max: number, pattern: string) => ({
    name,
    type: 'weapon',
    data: { damage, pattern, counter: { value: 0, max } },
  });
  const drake = {
    _id: 'a',
    name: 'Fen Drake',
    type: 'monster',
    data: {
      hp: { hd: '6d8+1', value: 3, max: 28 },
      ac: { value: 0 },
      aac: { value: 16 },
      thac0: { value: 13 },
      movement: { base: 90, value: "240' (80') flying" },
      details: {
        morale: 9,
        xp: '650',
        specialAbilities: 1,
        appearing: { d: '0', w: '1d4' },
        biography: '<p>Lurks.</p>',
      },
    },
    items: [
      weapon('Claw', '1d4', 2, 'red'),
      weapon('Tail', '2d6', 1, 'green'),
      weapon('Bite', '2d8', 1, 'red'),
      { name: 'Musk', type: 'ability', data: { description: '<p>Smells of peat.</p>' } },
    ],
  };
  const DRAKE = ['Fen Drake', 3, '6+1', { walk: 9, fly: 24 }, '2×1d4 1×2d8 or 1×2d6'];

  it('of v10 is one creature', () => {
    const preview = readCase('foundry-actor.json');
    expect(figuresOf(preview)).toEqual([['Sluice Imp', 6, '2+0', { walk: 12 }, '1×1d6']]);
    expect(preview.creatures[0]?.creature).toMatchObject({
      experience: 20,
      numberAppearing: '2d4',
      morale: 13,
      routines: [{ strikes: [{ name: 'bite' }] }],
    });
    expect(doubtTexts(preview)).toEqual([]);
  });

  it('of v9 has its counters, patterns and abilities', () => {
    const preview = readJson([drake]);
    expect(figuresOf(preview)).toEqual([DRAKE]);
    expect(preview.creatures[0]?.creature).toMatchObject({
      special: 'Musk: Smells of peat.',
      description: 'Lurks.',
      experience: 650,
      asterisks: 1,
    });
  });

  it('is read from the last of its lines in a compendium', () => {
    const lines = [{ ...drake, name: 'Old' }, { ...drake, _id: 'b' }, drake, { _id: 'b', $$deleted: true }];
    expect(figuresOf(readText(lines.map((line) => JSON.stringify(line)).join('\n'), 'beasts.db'))).toEqual([DRAKE]);
  });

  it('comes in beside tables, without characters or other systems’ actors', () => {
    const troll = {
      name: 'Troll',
      type: 'npc',
      system: { attributes: { ac: { value: 15 }, hp: { value: 84 } } },
      items: [],
    };
    const tables = [{ name: 'Fen', formula: '1d1', results: [{ range: [1, 1], text: 'Eel' }] }];
    const preview = readJson({
      name: 'Adventure',
      actors: [drake, { ...drake, name: 'Ada', type: 'character' }, troll],
      tables,
    });
    expect([figuresOf(preview), preview.tables.length]).toEqual([[DRAKE], 1]);
    expect(doubtTexts(preview).filter((doubt) => doubt.includes('left out'))).toEqual([
      expect.stringContaining('is a character'),
      expect.stringContaining('not of the Old-School Essentials'),
    ]);
  });
});

describe('an Obsidian statblock', () => {
  const CAT = ['Reed Cat', 7, '1+-1', { walk: 12 }, '1×1d6'];
  const figures = "ac: 7 [12]\nhit_dice: 1-1\nspeed: 120' (40')\nattack: 1 bite\ndamage: 1d6";
  const fence = (yaml: string): string => `\`\`\`statblock\n${yaml}\n\`\`\`\n`;

  it('is the Hedge Troll', () => {
    const preview = readCase('yaml-statblock.md');
    expect(figuresOf(preview)).toEqual([['Hedge Troll', 4, '5+2', { walk: 12 }, '2×1d6']]);
    expect(doubtTexts(preview)).toEqual([]);
  });

  it.each([
    ['Reed Cat.md', `---\nstatblock: inline\ntags: [fen]\n${figures}\n---\nIt hunts.\n${fence('monster: Reed Cat')}`],
    ['fen.md', `---\ntags: [fen]\n---\n## Reed Cat\n\n${fence(`image: [[cat.png]]\n${figures}`)}`],
    ['fen.md', `> [!infobox]\n${fence(`name: "[[Cats|Reed Cat]]"\n${figures}`).replace(/^(?=.)/gm, '> ')}`],
    ['fen.md', fence(`name: Reed Cat\n${figures}\nstats: [12, 13, 14, 15, 16]\nmoral: 8\ntraits:\n  - [Shy, Hides.]`)],
    ['fen.yaml', `- name: Reed Cat\n${figures.replace(/^/gm, '  ')}`],
  ])('is read: %#', (fileName, text) => {
    const preview = readText(text, fileName);
    expect(figuresOf(preview)).toEqual([CAT]);
    expect(doubtTexts(preview)).toEqual([]);
  });

  it('comes in beside a table, and a bad one blocks neither', () => {
    const table = '## Fen\n\n| d2 | Result |\n|-|-|\n| 1 | Eel |\n| 2 | Pike |\n';
    const bad = [fence('name: Eel\nac: [7\nhd: 1'), fence('monster: Goblin\nhp: 3'), fence('a: &a [*a]')];
    const preview = readText([fence(`name: Reed Cat\n${figures}`), ...bad, table].join('\n'), 'fen.md');
    expect([figuresOf(preview), preview.tables.map(({ name }) => name)]).toEqual([[CAT], ['Fen']]);
    expect(doubtTexts(preview)).toEqual([
      expect.stringContaining('Its YAML has a mistake on line'),
      expect.stringContaining('from “Goblin”'),
      expect.stringContaining('levels of nesting'),
    ]);
  });
});

describe('records as people keep them', () => {
  it.each(['2 x Claw', 'Claws (2)', 'Claw (x2)', 'Claw'])('counts two strikes for the weapon %j', (name) => {
    const system = { hp: { hd: '2d8' }, ac: { value: 6 }, movement: { base: 90 } };
    const items = [{ name, type: 'weapon', system: { damage: '1d4', counter: { max: 2 } } }];
    expect(figuresOf(readJson({ name: 'Imp', type: 'monster', system, items }))).toEqual([
      ['Imp', 6, '2+0', { walk: 9 }, '2×1d4'],
    ]);
  });

  it('keeps the name that stands beside a group of figures', () => {
    expect(figuresOf(readJson([{ name: 'Imp', figures: { ac: 6, hd: 2 } }]))[0]?.[0]).toBe('Imp');
  });

  it('reads the powers in the prose of a note about one creature', () => {
    const note = '---\nname: Hag\nac: 4\nhd: 6\n---\n# Hag\nShe can only be hit by silver or magic weapons.';
    expect(readText(note, 'Hag.md').creatures[0]?.powers).toMatchObject([{ words: expect.stringContaining('silver') }]);
  });
});
