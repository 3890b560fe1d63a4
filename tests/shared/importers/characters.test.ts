import { builtInContent } from '@node/campaigns/built-in-content';
import { orRefusal } from '@shared/base/refusal';
import { corrected, itemKey } from '@shared/exchange/importers/amendments';
import { type Preview, previewToAdditions, readImport, unpackImport } from '@shared/exchange/importers/read-import';
import type { Campaign } from '@shared/model/campaign/campaign';
import { type Character, characterSchema } from '@shared/model/party/character';
import { newCampaign } from '@shared/play/campaign/new-campaign';
import { runUnattended } from '@shared/play/campaign/run-command';
import type { Additions } from '@shared/play/importing/plan-import';
import { ruleSetById } from '@shared/rule-sets/registry';
import { everyone } from '@shared/rules/party/roster';
import { describe, expect, it } from 'vitest';
import { doubtTexts } from '../../support/import-cases';

const content = builtInContent();
const { terrains, spells } = content;

function read(text: string, ruleSetId = 'cyclopedia'): Preview {
  return readImport({ fileName: null, content: text, terrains, spells, rules: { ruleSetId } });
}
const charactersOf = (preview: Preview): Character[] =>
  (preview.characters ?? []).map(({ character }) => characterSchema.parse(character));
const brief = ({ name, role, race, classes, hitPoints, maxHitPoints }: Character): string =>
  [
    name,
    role,
    race,
    ...classes.map(({ classId, level }) => `${classId} ${level}`),
    `${hitPoints}/${maxHitPoints}`,
  ].join(' ');
function typedOver(preview: Preview, phrases: Record<string, string>): Preview {
  return corrected(preview, { [itemKey(preview, 'characters', 0)]: { phrases } }, spells);
}

const ODO = 'Odo, cleric 5, hp 20, plate, shield, mace, STR 12 WIS 16';

describe('a line for each character', () => {
  it('reads all of one, with no doubts', () => {
    const preview = read(ODO);
    expect([preview.format, preview.creatures, doubtTexts(preview)]).toEqual(['characters', [], []]);
    expect(charactersOf(preview)).toMatchObject([
      {
        name: 'Odo',
        classes: [{ classId: 'cleric', level: 5 }],
        maxHitPoints: 20,
        experience: 12_000,
        armour: { armourId: 'plated-mail' },
        shield: { shieldId: 'heater' },
        weapons: [{ weaponId: 'mace' }],
        abilities: { strength: 12, wisdom: 16, dexterity: 10 },
        rank: 'front',
      },
    ]);
  });

  it.each([
    ['Mira (elf 3) hp 11', 'Mira character elf elf 3 11/11'],
    ['Brand, F4, hp 14/20', 'Brand character human fighter 4 14/20'],
    ['Brand F4 20hp', 'Brand character human fighter 4 20/20'],
    ['Pip, 3rd-level halfling thief, 9 hp', 'Pip character halfling thief 3 9/9'],
    ['Ael: elf fighter/mage 2/3; HP: 9', 'Ael character elf fighter 2 mage 3 9/9'],
    ['Ael, F2/MU3, hp 9', 'Ael character human fighter 2 mage 3 9/9'],
    ['- **Sister Wen** – level 2 Magic-User, hit points 5', 'Sister Wen character human mage 2 5/5'],
    ['Tor the Bold, dwarf, level 2, hp 12', 'Tor the Bold character dwarf dwarf 2 12/12'],
    ['Odo the cleric 5 hp 20 chain shield mace', 'Odo character human cleric 5 20/20'],
    ['Odo the Cleric, level 5, hp 20', 'Odo character human cleric 5 20/20'],
    ['Tor the Dwarf, thief 2, hp 7', 'Tor the Dwarf character human thief 2 7/7'],
    ['Odo, Cleric, 5, 20 hp', 'Odo character human cleric 5 20/20'],
    ['Odo - Level 5 Cleric - HP: 20/24', 'Odo character human cleric 5 20/24'],
    ['Odo cleric 5 hit points: 20', 'Odo character human cleric 5 20/20'],
    ['Al, thief 3, hp 9', 'Al character human thief 3 9/9'],
    ['Dex (thief 3) hp 9', 'Dex character human thief 3 9/9'],
    ['big bad john, fighter 2, hp 9', 'big bad john character human fighter 2 9/9'],
    ['Wat, retainer, hp 4, spear', 'Wat retainer human 4/4'],
    ['Retainer: Hob (F1, hp 5)', 'Hob retainer human fighter 1 5/5'],
    ['Odo\tcleric 5\thp 20', 'Odo character human cleric 5 20/20'],
    [
      'Kay, C3, hp 12, Saves: Death 11, Wands 12, Paralysis 14, Breath 16, Spells 15',
      'Kay character human cleric 3 12/12',
    ],
    ['Kay, C3, S9 I10 W15 D8 C14 Ch11, hp 12', 'Kay character human cleric 3 12/12'],
  ])('reads %s', (line, expected) => {
    const preview = read(line);
    expect([charactersOf(preview).map(brief), doubtTexts(preview)]).toEqual([[expected], []]);
  });

  it('puts coins in the purse, where they can be spent', () => {
    const [odo] = charactersOf(read('Odo, cleric 2, hp 9, 60 gp, 12 sp, 1,000 gold pieces', 'bx'));
    expect(odo?.purse).toEqual({ platinum: 0, gold: 1060, electrum: 0, silver: 12, copper: 0 });
    expect(odo?.items).toEqual([]);
  });

  it('reads magic, shots, coins, spells and great strength', () => {
    const preview = read(
      'Ael, fighter/mage 2/2, hp 9, 18/76, 20 arrows, sword +1, long bow, silver dagger, +2 chain mail, 6,100 xp, ' +
        "35 gp, 6 torches, 50' rope, potion of healing, spells: sleep x2, shield",
      'adnd2e',
    );
    expect(doubtTexts(preview)).toEqual([]);
    expect(charactersOf(preview)[0]).toMatchObject({
      abilities: { strength: 18, exceptionalStrength: 76 },
      experience: 6100,
      armour: { armourId: 'chain-mail', plus: 2 },
      shield: { shieldId: 'none' },
      weapons: [{ weaponId: 'long-sword', plus: 1 }, { weaponId: 'longbow', ammunition: 20 }, { material: 'silver' }],
      purse: { gold: 35 },
      items: [{ count: 6 }, { name: "50' rope", count: 1 }, { holds: { spellId: 'potion-of-healing' } }],
      spells: [{ spellId: 'sleep' }, { spellId: 'sleep' }, { spellId: 'shield' }],
    });
  });

  it('reads counts in words, and the weapons of an attack line', () => {
    const preview = read('Ann, F3, hp 12, STR 10 INT 9 WIS 9, Att 1 × two handed sword or 1 × sling, two daggers');
    expect(doubtTexts(preview)).toEqual([]);
    expect(charactersOf(preview)[0]?.weapons).toMatchObject([
      { weaponId: 'two-handed-sword' },
      { weaponId: 'sling' },
      { weaponId: 'dagger', ammunition: 2 },
    ]);
  });

  it.each([
    ['rope', 1, 5],
    ["100' rope", 1, 10],
    ['6 torches', 6, 1],
    ['torches (6)', 1, 6],
    ['12 iron spikes', 12, 0.5],
    ['7 rations', 7, 1],
    ['iron rations (2 weeks)', 14, 1],
    ['3 days of food', 3, 1],
    ['rope 2 lb', 1, 2],
    ['tent 0 lb', 1, 0],
    ['stuffed owl', 1, 0],
  ])('weighs %s', (words, count, poundsEach) => {
    expect(charactersOf(read(`${ODO}, ${words}`))[0]?.items).toMatchObject([{ count, poundsEach }]);
  });

  it('parts two who share a line, but not the classes of one', () => {
    const text = 'Hild, fighter 4, hp 26, sword; Odo, cleric 5, hp 20\nAel, fighter 2, hp 9, Lawful, mage 3';
    expect(charactersOf(read(text)).map(brief)).toEqual([
      'Hild character human fighter 4 26/26',
      'Odo character human cleric 5 20/20',
      'Ael character human fighter 2 mage 3 9/9',
    ]);
  });

  it('makes members of the retainers and animals that are listed', () => {
    const text = `${ODO}, a mule, retainer Wat (F1, hp 5, spear)\nBess, pony, hp 7\n\nHirelings:\n- Hob, hp 3, club`;
    expect(charactersOf(read(text)).map(brief)).toEqual([
      'Odo character human cleric 5 20/20',
      'Mule animal mule 9/9',
      'Wat retainer human fighter 1 5/5',
      'Bess animal pony 7/7',
      'Hob retainer human 3/3',
    ]);
  });
});

describe('sheets and spreadsheets', () => {
  const PAIR = ['Odo character human cleric 5 20/20', 'Mira character elf elf 3 8/11'];
  it.each([
    [
      'labelled sheets',
      'Name: Odo\nClass: Cleric   Level: 5\nAlignment: Lawful\nSTR 12\nWIS: 16 (+2)\nHit Points: 20\nArmor Class: 3\nEquipment: plate mail, mace\n\nName: Mira\nClass: Elf\nLevel: 3\nHP: 8/11',
    ],
    [
      'Markdown sheets',
      '# Our party\n\n## Odo\n\n*Level 5 cleric*\n\n**HP** 20\n\n### Equipment\n\n- Plate mail\n- Mace\n\n## Mira\nElf 3\nhp 8 of 11',
    ],
    [
      'plain sheets',
      'Odo\nHuman Cleric 5\nSTR INT WIS DEX CON CHA\n12 9 16 10 10 10\nhp 20\nplate, mace\n\nMira\nElf 3, hp 8/11',
    ],
    ['CSV', 'Name,Player,Class,Level,HP,Max HP,AC,Gear\nOdo,Sam,Cleric,5,20,20,3,"plate, mace"\nMira,Jo,Elf,3,8,11,9,'],
    ['TSV', 'Character\tClass\tHP\tArmour\tWeapons\nOdo\tC5\t20\tPlate\tMace\nMira\tElf 3\t8/11\tnone\t'],
    [
      'a Markdown table',
      '| Name | Class | Lvl | HP | Kit |\n|-|-|-|-|-|\n| Odo | Cleric | 5 | 20 | plate; mace |\n| Mira | Elf | 3 | 8/11 | |',
    ],
    ['CSV with hit dice', 'Name,Class,Level,HD,HP,Gear\nOdo,Cleric,5,5d6,20,"plate, mace"\nMira,Elf,3,3d6,8/11,'],
    ['a column for each', 'Name,Odo,Mira\nClass,Cleric,Elf\nLevel,5,3\nHP,20,8/11\nArmour,plate,\nWeapon,mace,'],
    [
      'a workbook’s sheet',
      '=== Sheet: Party ===\nName\tClass\tLevel\tHP\tGear\nOdo\tCleric\t5\t20\tplate, mace\nMira\tElf\t3\t8/11\t',
    ],
  ])('reads %s', async (_, text) => {
    const preview = read(String(await unpackImport(text)));
    expect([charactersOf(preview).map(brief), doubtTexts(preview), preview.tables]).toEqual([PAIR, [], []]);
    expect(charactersOf(preview)[0]).toMatchObject({
      armour: { armourId: 'plated-mail' },
      weapons: [{ weaponId: 'mace' }],
    });
  });
});

describe('what is no character', () => {
  it.each([
    'Goblin: AC 6, HD 1-1, hp 3, #AT 1, D 1d6, MV 60, Save NM, ML 7',
    'Bandit chief, fighter 4: AC 4, HD 4, hp 22, Att 1 × sword (1d8), ML 9',
    'Captain Hask (F3): AC 5; hp 16; #AT 1; D 1-8; ML 10',
    'Ogre, AC 5, hp 19, club',
    'Mercenary Captain, AC 4, hp 9, #AT 1, ML 9',
    'Ogre,5,4+1,club,Fighter 4\nOrc,6,1,spear,Fighter 1',
    'Encounters (D4)\nWolves',
    'Here sits Captain Hask, fighter 3, hp 16, with his dog.',
    'd4 Travellers\n1 Odo, cleric 5, hp 20\n2 Mira (elf 3)\n3 Brand, F4, hp 9\n4 Pip, thief 2, hp 5',
    'Rivals (d3)\n1. Odo, cleric 5, hp 20\n2. Mira (elf 3)\n3. Brand, F4, hp 9',
    '1. Wolves\n2. Odo, cleric 5, hp 20\n3. An ogre',
    'Wolves\nBandit leader (F4)\nOgre\nPilgrims',
    'd6,Name,Class,Level\n1-3,Odo,Cleric,5\n4-6,Mira,Elf,3',
    'Goblin shaman 3, AC 6, hp 12',
    'Sleep, magic-user 1\nWeb, magic-user 2\nBless, cleric 2',
    'Name,Class,Level,Range\nDoze,Mage,1,240\nHallow,Cleric,2,60',
    'Name,Class,Level,HD,HP,Damage,Morale\nHask,Fighter,3,3,16,1d8,9',
    'Goblins, forest 4\nOrcs, hills 2\nTrolls, swamp 1',
    'Name,Armor Class,HD,HP,Damage\nOrc,6,1,4,1d6',
    'Name,Class,Level,Range\nSleep,Mage,1,240\nBless,Cleric,2,60',
  ])('%s', (text) => {
    const preview = orRefusal(() => read(text));
    expect(typeof preview === 'string' ? [] : charactersOf(preview)).toEqual([]);
  });

  it('parts characters from the monsters and tables beside them', () => {
    const preview = read(`${ODO}\n\nGoblin: AC 6, HD 1-1, #AT 1, D 1d6, ML 7\n\nd2 Weather\n1 Rain\n2 Sun`);
    expect([charactersOf(preview).length, preview.creatures.length, preview.tables.length]).toEqual([1, 1, 1]);
  });
});

describe('doubts', () => {
  it('reads back the figures that a spreadsheet made dates of, and doubts the order of levels', () => {
    const preview = read('Name,Class,Level,HP\nAel,F/MU,2025-02-02,2025-12-09\nBel,F/MU,2025-02-03,8');
    expect(charactersOf(preview).map(brief)).toEqual([
      'Ael character human fighter 2 mage 2 9/12',
      'Bel character human fighter 2 mage 3 8/8',
    ]);
    expect(doubtTexts(preview)).toEqual([expect.stringContaining('2025-02-03')]);
  });

  it.each([
    ['Zed, warlock 4', 'mage', 'warlock'],
    ['Zed warlock 4 hp 12', 'mage', 'warlock'],
    ['Zed the Warlock, level 4, hp 12', 'mage', 'Warlock'],
    ['Zed, gravedigger 4', 'fighter', 'gravedigger'],
    ['Name: Zed\nClass: Gravedigger\nLevel: 4', 'fighter', 'Gravedigger'],
    ['Name,Class,Level\nZed,Assassin,4', 'thief', 'Assassin'],
    ['Name,Class,HP\nZed,Gravedigger 4,11', 'fighter', 'Gravedigger'],
  ])('keeps %s, with nobody beside him', (text, classId, written) => {
    const preview = read(text, 'bx');
    expect(charactersOf(preview)).toMatchObject([{ name: 'Zed', classes: [{ classId, level: 4 }] }]);
    expect(doubtTexts(preview)[0]).toContain(`no class “${written}”`);
  });

  it('keeps an unknown class and item, and takes corrections', () => {
    const preview = read('Zed, warlock 4, hp 12, glaive of woe');
    expect(charactersOf(preview)[0]).toMatchObject({
      classes: [{ classId: 'mage', level: 4 }],
      notes: 'Class: warlock',
      items: [{ name: 'Glaive of woe' }],
    });
    expect(doubtTexts(preview)).toEqual([
      expect.stringContaining('no class “warlock”'),
      expect.stringContaining('“glaive of woe”'),
    ]);
    const fixed = typedOver(preview, { 'warlock 4': 'thief 4', 'glaive of woe': 'halberd +1' });
    expect(charactersOf(fixed)[0]).toMatchObject({
      classes: [{ classId: 'thief', level: 4 }],
      items: [],
      weapons: [{ weaponId: 'halberd', plus: 1 }],
    });
    expect(fixed.characters?.[0]?.doubts.map(({ isAnswered }) => isAnswered)).toEqual([true, true]);
  });

  it.each(['Zed, Warlock, hp 9, staff', `${ODO}\nZed, warlock 4`, 'Name,Class,Level,HP\nZed,Warlock (fey),2,9'])(
    'keeps the stranger in %s',
    (text) => {
      expect(charactersOf(read(text)).at(-1)).toMatchObject({
        name: 'Zed',
        notes: expect.stringMatching(/Class: warlock/i),
      });
    },
  );

  it('knows the referee’s own classes by name', () => {
    const classes = [
      { ...ruleSetById('bx').careers.classes.thief, id: 'class-1', kin: 'thief' as const, name: 'Night Warden' },
    ];
    const preview = readImport({
      fileName: null,
      content: 'Zed, night warden 4, hp 9',
      terrains,
      rules: { ruleSetId: 'bx', classes },
    });
    expect([charactersOf(preview)[0]?.classes, doubtTexts(preview)]).toEqual([
      [{ classId: 'thief', ownId: 'class-1', level: 4 }],
      [],
    ]);
  });

  it('holds a printed AC against the derived one, either way up', () => {
    for (const printed of ['AC 2', 'AC 2 [17]', 'AC 17']) expect(doubtTexts(read(`${ODO}, ${printed}`))).toEqual([]);
    const preview = read(`${ODO}, AC 0`);
    expect(doubtTexts(preview)).toEqual([expect.stringContaining('gives AC 2')]);
    const typed = preview.characters?.[0]?.doubts[0]?.offer?.typed ?? '';
    expect(Object.values(charactersOf(typedOver(preview, { 'AC 0': typed }))[0]?.overrides.cyclopedia ?? {})).toEqual([
      0,
    ]);
  });

  it('never takes an armour class for a Defence Class', () => {
    expect(doubtTexts(read(`${ODO}, AC 2`, 'defence-class'))).toEqual([]);
    const preview = read('Odo, cleric 5, hp 20, AC 2, shield', 'defence-class');
    expect(doubtTexts(preview)).toEqual([expect.stringContaining('gives AC 9')]);
    expect(charactersOf(preview)[0]).toMatchObject({ overrides: {}, notes: 'AC 2', shieldProficiencies: ['shield'] });
    expect(charactersOf(preview)[0]?.overrides).toEqual({});
  });

  it('averages hit points that are not given, until they are typed', () => {
    const preview = read('Brand, F4');
    expect([charactersOf(preview)[0]?.hitPoints, doubtTexts(preview).length]).toEqual([18, 1]);
    expect(charactersOf(typedOver(preview, { '(hit points)': '25' }))[0]?.hitPoints).toBe(25);
  });

  it.each([
    'DEX 77',
    'luck 77',
    'sword +77',
    'hp 77',
    'THAC0 77',
    'MV 77',
    'sword (1d77)',
    'sword +1 (+77 vs undead)',
    '77',
    'level 77',
    'xp 77',
    'Luck: 77',
  ])('doubts the figure in %s', (phrase) => expect(doubtTexts(read(`${ODO}, ${phrase}`)).join()).toContain('77'));
});

describe('joining the party', () => {
  const PARTY = `${ODO}, 2 mules\nMira, mage 3, hp 7, dagger, sleep\nBrand, F4, hp 20, chain, sword\nPip, T2, hp 5, leather`;
  const into = (campaign: Campaign, text: string, sameNames: Additions['sameNames'] = 'keep-both'): Campaign =>
    runUnattended(campaign, { type: 'import', ...previewToAdditions(read(text)), sameNames });
  const joined = into(newCampaign({ name: 'Test', seed: 1 }, content), PARTY);

  it('gives each a rank and a watch', () => {
    expect(everyone(joined).map(({ name, rank, watches }) => `${name} ${rank} ${watches}`.trim())).toEqual([
      'Odo front 0',
      'Mule rear',
      'Mule 2 rear',
      'Mira rear 1',
      'Brand front 2',
      'Pip rear 0',
    ]);
  });

  it('adds nothing the second time', () => {
    expect(into(joined, PARTY).characters).toEqual(joined.characters);
  });

  it.each([
    ['keep-both', ['Brand 20 2', 'Brand 2 26 1']],
    ['replace', ['Brand 26 2']],
    ['skip', ['Brand 20 2']],
  ] as const)('follows %s for a name that is taken', (choice, expected) => {
    const brands = everyone(into(joined, 'Brand, F5, hp 26', choice)).filter(({ name }) => name.startsWith('Brand'));
    expect(brands.map(({ name, hitPoints, watches }) => `${name} ${hitPoints} ${watches}`)).toEqual(expected);
  });
});
