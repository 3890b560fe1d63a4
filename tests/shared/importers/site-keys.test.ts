import { readFileSync } from 'node:fs';
import { builtInContent } from '@node/campaigns/built-in-content';
import { Refusal } from '@shared/base/refusal';
import { previewToAdditions } from '@shared/exchange/importers/read-import';
import { AS_A_KEY } from '@shared/exchange/importers/sites/format';
import { type Campaign, seenBy } from '@shared/model/campaign/campaign';
import { levelsOf, roomsOn, siteSchema } from '@shared/model/sites/site';
import { newCampaign } from '@shared/play/campaign/new-campaign';
import { runUnattended } from '@shared/play/campaign/run-command';
import { planImport } from '@shared/play/importing/plan-import';
import { readLoot } from '@shared/rules/combat/aftermath/loot';
import { liveSpans } from '@shared/views/notes/live-text';
import { unlistedDwellers } from '@shared/views/sites/prep';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readCase, readText } from '../../support/import-cases';
import { mutationsOf } from '../../support/mutated-imports';
import { withSite } from '../../support/sites';

const fresh = newCampaign({ name: 'Keys', seed: 1 }, builtInContent());
const PDF = readFileSync(new URL('../../fixtures/import-cases/site-key-from-pdf.txt', import.meta.url), 'utf8');
const roomsOf = (text: string, answers = {}) =>
  readText(text, null, answers).sites?.[0]?.levels.flatMap(({ rooms }) => rooms);
const numbersOf = (text: string) =>
  roomsOf(text, AS_A_KEY)
    ?.map(({ number }) => number)
    .join(' ');
const additionsOf = (text: string, more = {}) => ({ ...previewToAdditions(readText(text, null, AS_A_KEY)), ...more });
const imported = (campaign: Campaign, text: string, more = {}) =>
  runUnattended(campaign, { type: 'import', ...additionsOf(text, more) });
const siteOf = (campaign: Campaign) => siteSchema.parse(Object.values(campaign.sites).at(-1));
const roomIn = (campaign: Campaign, number: string) =>
  Object.values(siteOf(campaign).rooms).find((room) => room.number === number);
const whoIn = (campaign: Campaign, number: string) =>
  roomIn(campaign, number)?.dwellers.map(
    (each) => `${each.number} ${campaign.creatures[each.creatureId]?.name.toLowerCase()}`,
  );

describe('the forms of a numbered key', () => {
  it.each([
    '1. Guardroom. 6 ghouls.\n2. Well. Dry.',
    '1) Guardroom: 6 ghouls.\n\n2) Well: Dry.',
    'Room 1: Guardroom\n6 ghouls.\nRoom 2: Well\nDry.',
    'AREA 1 - Guardroom. 6 ghouls.\nAREA 2 - Well. Dry.',
    '## 1. Guardroom\n\n6 ghouls.\n\n## 2. Well\n\nDry.',
    '### Room 1 — Guardroom\n6 ghouls.\n### Room 2 — Well\nDry.',
    '**1. Guardroom.** 6 ghouls.\n\n**2. Well.** Dry.',
    '1. **Guardroom**: 6 ghouls.\n2. **Well**: Dry.',
    '### 1 | Guardroom\n6 ghouls.\n### 2 | Well\nDry.',
    '1 Guardroom\n6 ghouls.\n2 Well\nDry.',
    '1. Guardroom. 6 ghouls.\nRoom 2: Well. Dry.',
  ])('%j', (text) => {
    expect(roomsOf(text)).toMatchObject([
      { number: '1', name: 'Guardroom', secret: '6 ghouls.' },
      { number: '2', name: 'Well', secret: 'Dry.' },
    ]);
  });

  it.each([
    ['1. Hall. Bare.\nRoom 12: A cell.\n3a Closet. Brooms.\n13. Crypt. Cold.', '1 12 3a 13'],
    ['3. Hall. Bare.\n3a. Closet.\n3b Privy.\n4-6. Cells. Straw.\n7. Well.', '3 3a 3b 4-6 7'],
    ['A1. Hall. Bare.\nA2. Cell. Straw.\nB1. Crypt. Cold.', 'A1 A2 B1'],
    [
      '1. Hall. Three levers:\n1. Opens the gate\n2. Shuts it\n3. Rings a bell\n2. Cell. Straw.\n3. Well. Dry.',
      '1 2 3',
    ],
    ['1. Hall. Bare.\n2. Pool. Roll d4:\n1. Sleep\n2. Hiccups\n3. Warts\n4. Nothing\n3. Well. Dry.', '1 2 3'],
    ['1. Hall. Bare.\n2. Cell. On the shelf:\n1. A jar\n2. A key\n3. Well. Dry.\n4. Crypt. Cold.', '1 2 3 4'],
    ['## 1. Hall\n1. A jar. Empty.\n2. A key. Bent.\n## 2. Cell\n3. A third thing', '1 2'],
    ['1. Hall. A stair goes down to room\n7. Nobody has used it.\n2. Cell. It holds\n6 Ghouls (AC 6, HD 2).', '1 2'],
    ['1. Hall. Bare.\n1. Porch. Wet.\n2. Cell. Straw.\n3. Den. Fur.\n3. Well. Dry.\n6. Crypt. Cold.', '1 1 2 3 3 6'],
    ['### 1 | Hall\n#### 2 Ghouls\nThey lurk.\n#### 1a Niche\n### 2 | Cell', '1 1a 2'],
    ['Room 1: Hall.\nRoom 4 is beyond it.\nRoom 2: Cell.', '1 2'],
  ])('%j has the rooms %s', (text, numbers) => expect(numbersOf(text)).toBe(numbers));

  it('takes levels from headings', () => {
    const [site] =
      readText('# Barrow\n## Mound\n### 1. Porch\nWet.\n## Deeps\n### 1. Tomb\nDry.\n## Rumours\nNone.').sites ?? [];
    expect(site).toMatchObject({
      name: 'Barrow',
      notes: 'Rumours\nNone.',
      levels: [{ name: 'Mound' }, { name: 'Deeps', rooms: [{ secret: 'Dry.' }] }],
    });
  });

  it.each([
    'Dungeon rooms (d4)\n1. Guardroom. Two bunks.\n2. Crypt. Cold.\n3. Well. Dry.\n4. Hall. Bare.',
    '1. Guardroom\n2. Crypt\n3. Well\n4. Hall',
    '1. Bandits. They want a toll.\n2. Pedlar. He sells pins.\n3. Storm. Take cover.',
    '1-2 Empty room. Dust.\n3-4 Trapped door. A needle.\n5-6 Lair. Rats.',
    '0304 Drowned mill\n1. Hall. A door.\n2. Cellar. A chest.\n0405 Cairn',
  ])('leaves %j to the other importers', (text) => expect(readText(text).sites).toBeUndefined());

  it('lets the referee say which it is', () => {
    expect(numbersOf('1. Guardroom\n2. Crypt')).toBe('1 2');
    const other = readText('1. Hall. Bare.\n2. Cell. Straw.', null, { numbered: 'other' });
    expect([other.sites, other.tables.length, other.questions[0]?.answer]).toEqual([undefined, 1, 'other']);
    expect(() => numbersOf('Just some words.')).toThrow('no numbered rooms');
  });
});

describe('what is read aloud', () => {
  it.each([
    ['> Dust lies\n> thick.\nThe idol is hollow.', 'Dust lies thick.', 'The idol is hollow.'],
    ['“Dust lies thick.” The idol is hollow.', 'Dust lies thick.', 'The idol is hollow.'],
    ['*Dust lies thick.*\n\nThe idol is hollow.', 'Dust lies thick.', 'The idol is hollow.'],
    ['Read aloud: Dust lies thick.\nThe idol is hollow.', 'Dust lies thick.', 'The idol is hollow.'],
    ['The idol is hollow.\n**Read aloud:**\n\nDust lies thick.', 'Dust lies thick.', 'The idol is hollow.'],
    ['Read aloud: Dust lies thick. GM: it is ash.', 'Dust lies thick.', 'GM: it is ash.'],
    ['Read aloud: Dust lies thick. A secret door is north.', 'Dust lies thick.', 'A secret door is north.'],
    ['┌────┐\n│ Dust lies thick. │\n└────┘\nAsh.', 'Dust lies thick.', 'Ash.'],
    ['The password is:\n"Salt and iron."', '', 'The password is:\n"Salt and iron."'],
    ['> Referee: the idol is hollow.', '', 'Referee: the idol is hollow.'],
    ['*The lid has a trap.*', '', 'The lid has a trap.'],
    ['The letter says:\n\n> The key is in the idol.', '', 'The letter says:\nThe key is in the idol.'],
  ])('%j', (text, readAloud, secret) => {
    expect(roomsOf(`Room 1: Hall\n${text}`)).toMatchObject([{ name: 'Hall', readAloud, secret }]);
  });
});

describe('a key copied from a PDF', () => {
  const campaign = imported(fresh, PDF);
  const site = siteOf(campaign);

  it('has its levels and rooms, without the page’s furniture', () => {
    expect(readCase('site-key-from-pdf.txt').format).toBe('a numbered key');
    expect([site.name, site.notes]).toEqual([
      'THE SALT CELLARS',
      expect.stringContaining('Smugglers dug these cellars'),
    ]);
    expect(levelsOf(site).map(({ id, name }) => `${name}: ${roomsOn(site, id).map(({ number }) => number)}`)).toEqual([
      'Level 1: The Stores: 1,2,3,3a',
      'Level 2: The Brine: 4,5',
    ]);
    expect(roomIn(campaign, '2')?.secret).toBe(
      'Barrels stand in rows, most of them stove in long ago. A covered pit lies before the door to room 3. Anyone who falls in takes 1d6 damage. One barrel hides 300 sp and a silver ladle worth 40 gp.',
    );
    expect(roomIn(campaign, '1')).toMatchObject({
      readAloud: 'Salt crusts the walls, and something has been licking it away in long stripes.',
      door: 'stuck',
    });
    expect(roomIn(campaign, '2')).toMatchObject({
      treasure: '300 sp; a silver ladle worth 40 gp',
      traps: [{ name: 'Pit' }],
    });
  });

  it('has its wandering table, with the odds', () => {
    const [upper] = levelsOf(site);
    expect(upper).toMatchObject({ odds: { chance: 2, sides: 6 }, everyTurns: 3 });
    const table = campaign.tables[upper?.wanderingTableId ?? ''];
    expect(table?.rows.map(({ parts }) => parts.some(({ kind }) => kind === 'creature'))).toEqual([
      true,
      true,
      true,
      false,
    ]);
  });

  it('makes creatures of its stat blocks, inline and apart', () => {
    expect(['1', '3', '4', '5'].map((number) => whoIn(campaign, number))).toEqual([
      ['6 ghoul'],
      ['3 brine imp'],
      ['2 salt wight'],
      [],
    ]);
    expect(roomIn(campaign, '3')?.dwellers[0]?.members?.map(({ hitPoints }) => hitPoints)).toEqual([7, 5, 4]);
    expect(Object.values(campaign.creatures).filter(({ id }) => !fresh.creatures[id])).toMatchObject([
      { armourClass: 4, hitDice: { count: 3 } },
      { armourClass: 7, hitDice: { count: 1, bonus: 1 } },
    ]);
  });

  it('adds nothing the second time', () => expect(imported(campaign, PDF, {})).toEqual(campaign));

  it('is read or refused, however it is damaged', () => {
    const property = fc.property(mutationsOf(PDF), (text) => {
      try {
        for (const each of planImport(fresh, additionsOf(text)).sites) siteSchema.parse(each);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    });
    fc.assert(property, { seed: 3, numRuns: 40 });
  });
});

describe('a key in a campaign', () => {
  it('keeps the campaign’s ghoul for a line that only repeats its figures', () => {
    const ghoul = Object.values(fresh.creatures).find(({ name }) => /^ghoul$/i.test(name));
    const campaign = imported(fresh, '1. Crypt. 6 ghouls (AC 7, HD 2+1, hp 9 each).');
    expect(campaign.creatures).toEqual(fresh.creatures);
    expect(roomIn(campaign, '1')?.dwellers).toMatchObject([{ creatureId: ghoul?.id, number: '6' }]);
  });

  it('fills a short line of other figures from the creature of that name', () => {
    const text = '1. Crypt. 6 ghouls (AC 3, HD 4).';
    const campaign = imported(fresh, text);
    const { routines, powers, tags } = fresh.creatures.ghoul ?? {};
    const made = campaign.creatures[roomIn(campaign, '1')?.dwellers[0]?.creatureId ?? ''];
    expect(made).toMatchObject({ armourClass: 3, hitDice: { count: 4 }, routines, powers, tags });
    expect(imported(campaign, text)).toEqual(campaign);
  });

  describe('with other figures for a creature that the campaign has', () => {
    const text = '1. Crypt. 6 ghouls (AC 3, HD 4).';
    const campaign = imported(fresh, text);
    const [site, room] = [siteOf(campaign), roomIn(campaign, '1')];
    const edited = (changes: object) =>
      runUnattended(campaign, { type: 'edit-room', siteId: site.id, roomId: room?.id ?? '', changes });

    it('leaves the campaign’s own as it was, and makes a variant for each set of figures', () => {
      expect(campaign.creatures.ghoul).toEqual(fresh.creatures.ghoul);
      expect(whoIn(campaign, '1')).toEqual(['6 ghoul (variant)']);
      expect(whoIn(imported(campaign, '1. Den. 2 ghouls.'), '1')).toEqual(['2 ghoul']);
      expect(whoIn(imported(campaign, '1. Den. 2 ghouls (AC 1, HD 5).'), '1')).toEqual(['2 ghoul (variant 2)']);
      expect(whoIn(imported(campaign, '1. Crypt. 6 ghouls (AC 1, HD 5).'), '1')).toEqual(['6 ghoul (variant 2)']);
    });

    it('previews the variant as it will be, worth a die more for its paralysis', () => {
      const [shown] = planImport(fresh, additionsOf(text)).keyCreatures.values();
      expect(shown).toEqual(campaign.creatures[room?.dwellers[0]?.creatureId ?? '']);
      expect(shown).toMatchObject({ name: 'ghoul (variant)', experience: 175 });
    });

    it.each([
      ['4 stirges (AC 5, HD 2)', { movement: { walk: 2, fly: 16 }, morale: 9 }],
      ['3 zombies (AC 8, HD 3)', { movement: { walk: 5 }, morale: 20 }],
      ['3 zombies (AC 8, HD 3, MV 12, XP 65)', { movement: { walk: 12 }, morale: 20, experience: 65 }],
    ])('takes what %s leaves out from its namesake', (line, figures) => {
      expect(planImport(fresh, additionsOf(`1. Den. ${line}.`)).creatures).toMatchObject([figures]);
    });

    it('means the variant in that room’s words', () => {
      expect(liveSpans(campaign, '6 ghouls', room?.dwellers)[0]?.link).toMatchObject({
        creatureId: room?.dwellers[0]?.creatureId,
      });
      expect(room && unlistedDwellers(campaign, room)).toEqual([]);
      expect(whoIn(edited({ secret: '7 ghouls.' }), '1')).toEqual(['7 ghoul (variant)']);
    });

    it('does not bring back those that the referee took out', () => {
      expect(whoIn(imported(edited({ dwellers: [] }), text), '1')).toEqual([]);
    });
  });

  it('reads a module’s ligatures, coins with stops, and zombies and stirges', () => {
    const campaign = imported(
      fresh,
      '1. Pit. 2 \ufb01re drakes, 3 zombies and 4 stirges. A sack has 1,200 c.p. and 2 gems worth 50 g.p. each.',
    );
    expect(whoIn(campaign, '1')).toEqual(['2 fire drake', '3 zombie', '4 stirge']);
    expect(readLoot(roomIn(campaign, '1')?.treasure ?? '')).toEqual(readLoot('1200 cp; 2 gems worth 50 gp each'));
  });

  it('names a stat block for the heading that counts them', () => {
    const campaign = imported(
      fresh,
      '### 1 | Nave\nWet.\n#### 3 Ghouls\nLurk beneath the pews.\n\n**AC** 6 [13], **HD** 2* (9hp), **ML** 9',
    );
    expect(whoIn(campaign, '1')).toEqual(['3 ghoul (variant)']);
  });

  it('goes to what is on screen, unless that has other rooms', () => {
    const crypt = withSite(seenBy({ ...fresh, nextId: 100 }), [{ name: 'Hall' }]);
    const goesTo = (campaign: Campaign, text: string, siteInView: object) =>
      planImport(campaign, additionsOf(text, { siteInView })).sites[0];
    const [level, { place }] = [{ siteId: 'crypt', levelId: 'level-1' }, siteOf(crypt)];
    expect(goesTo(seenBy({ ...crypt, sites: {} }), '1. Cave. Wet.', { place })?.place).toEqual(place);
    expect(goesTo(withSite(fresh, []), '1. Cave. Wet.', level)?.id).toBe('crypt');
    expect(goesTo(crypt, '1. Hall. Wet.', level)?.id).toBe('crypt');
    expect(goesTo(crypt, '1. Cave. Wet.', level)?.id).toBe('site-100');
  });

  it('reads only the rooms that a preview shows, and still doubts the rest', () => {
    const { sites, notes } = planImport(
      fresh,
      additionsOf('2. Loft. 20 gp. 2 gloomwings roost here.\n1. Hall. 10 gp.'),
      1,
    );
    expect(Object.values(sites[0]?.rooms ?? {}).map(({ treasure }) => treasure)).toEqual(['', '10 gp']);
    expect(notes).toMatchObject([{ text: expect.stringContaining('gloomwings') }]);
  });

  it('gives each room the figures that it prints', () => {
    const campaign = imported(
      fresh,
      '1. Hall. 2 mudmen (AC 7, HD 1).\n2. Den. 3 mudmen (AC 5, HD 4).\n3. Cell. 4 mudmen (AC 7, HD 1).\n4. Pit. 5 bog imps nest in the rafters. AC 8, HD 2, ML 7.',
    );
    const dice = ['1', '2', '3', '4'].map(
      (number) => campaign.creatures[roomIn(campaign, number)?.dwellers[0]?.creatureId ?? '']?.hitDice.count,
    );
    expect(dice).toEqual([1, 4, 1, 2]);
    expect(Object.keys(campaign.creatures).length - Object.keys(fresh.creatures).length).toBe(3);
  });

  it('flags repeated and missing numbers, and keeps every room', () => {
    const { notes, sites } = planImport(
      fresh,
      additionsOf('1. Hall. Bare.\n2. Cell. Straw.\n2. Well. Dry.\n5. Crypt. Cold.'),
    );
    expect(notes).toMatchObject([
      { kind: 'flagged', line: 3, text: expect.stringContaining('Repeated: 2. Missing: 3–4.') },
    ]);
    expect(Object.keys(sites[0]?.rooms ?? {})).toHaveLength(4);
  });

  it('doubts a creature that the bestiary lacks', () => {
    const text = '1. Loft. 2d6 gloomwings roost here.\n2. Cell. 3 bunks.';
    expect(planImport(fresh, additionsOf(text)).notes).toMatchObject([
      { line: 1, text: expect.stringContaining('no “gloomwings” (room 1).') },
    ]);
  });

  it.each([
    'Roll d4:\n1. Sleep\n2. Hiccups\n3-4. Warts',
    '| d4 | Effect |\n|---|---|\n| 1 | Sleep |\n| 2 | Hiccups |\n| 3-4 | Warts |',
  ])('makes a table of %j in a room, and links that room to it', (rows) => {
    const other = imported(fresh, '1. Den. Roll d2:\n1. Fur\n2. Fleas');
    const campaign = imported(other, `1. Pool. It is sweet.\n${rows}\n\n2. Cell. Straw.`);
    const [, name] = /\[(.*)\]/.exec(roomIn(campaign, '1')?.secret ?? '') ?? [];
    expect(
      Object.values(campaign.tables)
        .find((table) => table.name === name)
        ?.rows.map(({ max }) => max),
    ).toEqual([1, 2, 4]);
  });

  it('goes to the place of its name, and never over another key', () => {
    const place = seenBy({ ...withSite(fresh), sites: {} });
    expect(siteOf(imported(place, 'The Crypt\n1. Hall. Bare.')).place?.placeId).toBe('crypt-door');
    expect(Object.keys(imported(imported(fresh, '1. Hall. Bare.'), '1. Cave. Wet.').sites)).toHaveLength(2);
  });

  it('keeps what the site remembers when it is pasted again', () => {
    const [ghouls] = roomIn(imported(fresh, '1. Hall. 6 ghouls.'), '1')?.dwellers ?? [];
    const memory = { seenAt: 5, notes: 'Spiked shut.', pin: { x: 0.5, y: 0.5 }, dwellers: [{ ...ghouls, count: 0 }] };
    const played = withSite(seenBy({ ...fresh, nextId: 100 }), [
      { name: 'Hall', secret: '6 ghouls.', readAloud: 'Dust.', isRead: true, ...memory },
      { name: 'Cell' },
    ]);
    const after = imported(played, '1. Hall. "Ash." 6 ghouls and 20 gp.\n3. Well. Dry.', {
      siteTarget: { siteId: 'crypt' },
    });
    expect(roomIn(after, '1')).toMatchObject({ id: 'room-1', readAloud: 'Ash.', treasure: '20 gp', ...memory });
    expect(roomIn(after, '1')?.isRead).toBeUndefined();
    expect(roomsOn(siteOf(after), 'level-1').map(({ name }) => name)).toEqual(['Hall', 'Cell', 'Well']);
  });

  it('reads 2,000 rooms, and refuses more than a site holds', () => {
    const key = (count: number) => Array.from({ length: count }, (_, at) => `${at + 1}. Cell. Straw.`).join('\n');
    expect(roomsOf(key(2000))).toHaveLength(2000);
    expect(() => numbersOf(key(20_001))).toThrow('more than 20,000 rooms');
  });
});
