import type { CreatureDraft } from '@shared/exchange/importers/reading';
import { describe, expect, it } from 'vitest';
import { readCase, readText } from '../../../support/import-cases';

const doubted = (draft?: CreatureDraft): string[] =>
  draft?.doubts.map(({ figure }) => figure).filter((figure) => figure !== 'attacks') ?? ['no creature'];
const dice = (count: number, bonus = 0) => ({ hitDice: { count, bonus } });
const fixed = (points: number) => ({ hitPoints: { points, isFixed: true } });
const rolled = (points: number) => ({ hitPoints: { points, isFixed: false } });
const savesAs = (kind: string, level: number) => ({ savesAs: { class: kind, level } });

it.each([
  ['hd-plus-span.txt', { ...dice(13, 2), morale: 14, overrides: {} }, []],
  ['bf-turning.txt', { armourClass: 6, movement: { walk: 15 }, morale: 15, ...savesAs('fighter', 3) }, []],
  // 2d10 comes to 16 or less 90 times in 100.
  ['percent-morale.txt', { morale: 16, armourClass: 6, movement: { walk: 12 } }, []],
  ['xp-by-hd.txt', { ...dice(4), experience: 400 }, []],
  ['xp-range-hd.txt', { ...dice(3), experience: 50 }, []],
  ['ac-words-first.txt', { armourClass: 1 }, []],
  ['hp-then-dice.txt', { ...dice(5), ...fixed(22), movement: { walk: 9 } }, ['hitDice']],
])('reads %s', (file, figures, doubts) => {
  const { creatures, questions } = readCase(file);
  expect(creatures[0]?.creature).toMatchObject(figures);
  expect(doubted(creatures[0])).toEqual(doubts);
  expect(questions).toEqual([]);
});

const OSE = { 'Armour Class': '6 [13]', 'Hit Dice': '3', Movement: "120' (40')", Morale: '8' };
const FANTASY = { 'Armor Class': '14', 'Hit Dice': '3', Movement: "40'", 'Save As': 'Fighter: 3', Morale: '8' };
const FIRST = { FREQUENCY: 'Rare', 'ARMOR CLASS': '6', MOVE: '12"', 'HIT DICE': '3' };
const OSRIC = { Frequency: 'Rare', Move: '120 ft', 'Armour Class': '6', 'Hit Dice': '3' };
const SECOND = { 'ARMOR CLASS': '6', MOVEMENT: '12', 'HIT DICE': '3', MORALE: 'Steady (11-12)' };
const WIZARDRY = { 'Hit Dice': '3', 'Armor Class': '6 [13]', 'Saving Throw': '14', Move: '12' };
const LORD = {
  'Armor Class': '6',
  'Hit Dice': '3',
  Movement: "120' (40')",
  Save: 'F3',
  Morale: '8',
  'Hoard Class': 'XX',
};

const block = (fields: object, name = 'Imp'): string =>
  [name, ...Object.entries(fields).map(([label, text]) => `${label}: ${text}`)].join('\n');

it.each<[object, object, object]>([
  [SECOND, { 'HIT DICE': '16 + 2-7 hit points' }, dice(16, 4)],
  [SECOND, { 'HIT DICE': '12+1d4 hp' }, dice(12, 2)],
  [FIRST, { 'HIT DICE': '8 + 1-2' }, dice(8, 1)],
  [FIRST, { 'HIT DICE': '2-5 hit points' }, dice(0.75)],
  [FIRST, { 'HIT DICE': '4+1 to 6+3' }, dice(4, 1)],
  [OSRIC, { 'Hit Dice': '1d8-1' }, dice(1, -1)],
  [WIZARDRY, { 'Hit Dice': '1d6 hp', 'Saving Throw': '18' }, { ...dice(0.75), ...savesAs('fighter', 0) }],
  [
    SECOND,
    { 'HIT DICE': '5, 7, or 9', THAC0: '5 HD: 15, 7 HD: 13', 'XP VALUE': '5 HD: 420, 7 HD: 975' },
    { ...dice(5), experience: 420, overrides: {} },
  ],
  [
    SECOND,
    { 'HIT DICE': '4-6', THAC0: '15 (5-6 HD) or 17 (4 HD)', 'XP VALUE': '650 (5-6 HD), 270 (4 HD)' },
    { experience: 270, overrides: {} },
  ],
  [SECOND, { 'HIT DICE': '8-10', 'XP VALUE': '1,400 to 3,000' }, { experience: 1400 }],
  [OSE, { 'Hit Dice': '1 to 2 (4/9hp)', THAC0: '19 [0]/18 [+1]', XP: '10/20' }, { experience: 10, ...rolled(4) }],
  [OSE, { 'Hit Dice': '5 to 8 (8hp per HD)', THAC0: 'By HD (15 [+4] to 12 [+7])' }, { ...fixed(40), overrides: {} }],
  [WIZARDRY, { 'Hit Dice': '3 or 4', 'Challenge Level/XP': '3 HD (4/120), 4 HD (5/240)' }, { experience: 120 }],
  [WIZARDRY, { 'Challenge Level/XP': '4/120' }, { experience: 120, armourBase: 9, ...savesAs('fighter', 3) }],
  [OSRIC, { 'Level/XP': '3/65 + 2/hp' }, { experience: 92 }],

  [SECOND, { 'ARMOR CLASS': 'Head 2, body 7' }, { armourClass: 7 }],
  [SECOND, { 'ARMOR CLASS': '4 (underside), -2 overall' }, { armourClass: -2 }],
  [SECOND, { 'ARMOR CLASS': '6 (10)' }, { armourClass: 6, armourBase: 10 }],
  [FIRST, { 'ARMOR CLASS': '2/4/6' }, { armourClass: 2 }],
  [FIRST, { 'ARMOR CLASS': '3 (chain mail +1, shield)' }, { armourClass: 3 }],
  [FANTASY, { 'Armor Class': '15 (11)' }, { armourClass: 5, armourBase: 9 }],
  [FANTASY, { 'Armor Class': '11' }, { armourClass: 9 }],

  [FANTASY, { Movement: "30' (10') Swim 60' (15')" }, { movement: { walk: 9, swim: 18 } }],
  [FANTASY, { Movement: "80' (10') Fly 160' (10')" }, { movement: { walk: 24, fly: 48 } }],
  [
    FANTASY,
    { Movement: "60' (20')", 'No. Appearing': '1d4, Wild 2d4, Lair 3d6' },
    { movement: { walk: 18 }, numberAppearing: '2d4' },
  ],
  [FANTASY, { Movement: "Leather armor 30' Unarmored 40'" }, { movement: { walk: 9 } }],
  [FANTASY, { 'Hit Dice': '12* (+10)' }, { ...dice(12), asterisks: 1, overrides: {} }],
  [OSRIC, { Move: '40 ft; 180 ft flying (AA:III)' }, { movement: { walk: 4, fly: 18 } }],
  [OSRIC, { Move: '60 ft, 240 ft flying (AA: level 3)' }, { movement: { walk: 6, fly: 24 } }],
  [FIRST, { MOVE: '3"*12"' }, { movement: { walk: 3 } }],
  [FIRST, { MOVE: '12"(6")' }, { movement: { walk: 12 } }],
  [FIRST, { MOVE: '//18"' }, { movement: { walk: 0, swim: 18 } }],
  [SECOND, { MOVEMENT: '9, Fl 30 (C), Jp 3, Sw 12' }, { movement: { walk: 9, fly: 30, swim: 12 } }],
  [SECOND, { MOVEMENT: '24, Fl 60 (B)' }, { movement: { walk: 24, fly: 60 } }],
  [WIZARDRY, { Move: '6/18 (flying)' }, { movement: { walk: 6, fly: 18 } }],
  [WIZARDRY, { Move: '9 (Swim 12)' }, { movement: { walk: 9, swim: 12 } }],
  [
    LORD,
    { Movement: "90' (30') Fly: 240' (80')", Alignment: 'Chaotic (evil)' },
    { movement: { walk: 9, fly: 24 }, morale: 13 },
  ],

  [OSRIC, { Morale: '55%' }, { morale: 11 }],
  [FIRST, { MORALE: '100%' }, { morale: 20 }],
  [SECOND, { MORALE: 'Champion (15-16)' }, { morale: 15 }],
  [LORD, { 'No. Enc.': '1d6 (2d6)' }, { numberAppearing: '2d6', ...savesAs('fighter', 3) }],
  [SECOND, { 'NO. APPEARING': '30-300 (3d10x10)' }, { numberAppearing: '3d10×10' }],

  [OSE, { 'Attack Bonus': '+4' }, { overrides: { adnd2e: { thac0: 15 } } }],
  [OSE, { 'Hit Dice': '3 (13hp)' }, rolled(13)],
  [OSE, { 'Hit Dice': '3 (20hp)' }, fixed(20)],
  [OSE, { 'Hit Dice': '1/2 (2 hp)' }, rolled(2)],
  [OSE, { 'Hit Dice': '1 hp' }, fixed(1)],
  [FIRST, { 'Hit Points': '14 each' }, fixed(14)],
  [FIRST, { 'Hit Points': '2x10, 16' }, rolled(12)],
  [OSE, { 'Saving Throws': 'D13 W14 P13 B16 S15 (Magic-user 3)' }, savesAs('magic-user', 3)],
  [OSE, { 'Hit Dice': '5', 'Saving Throws': 'D10 W11 P12 B13 S14' }, savesAs('fighter', 5)],
  [LORD, { Save: 'E2' }, savesAs('elf', 2)],
  [LORD, { Save: '0 level human' }, savesAs('fighter', 0)],
])('reads %j with %j, and neither doubts nor asks', (book, fields, figures) => {
  const { creatures, questions } = readText(block({ ...book, ...fields }));
  expect(creatures[0]?.creature).toMatchObject(figures);
  expect([...doubted(creatures[0]), ...questions]).toEqual([]);
});

it.each<[object, object, string]>([
  [OSE, { 'Armour Class': '6 [15]' }, 'armourClass'],
  [OSE, { 'Armour Class': 'Varies' }, 'armourClass'],
  [FIRST, { 'ARMOR CLASS': '3 to 7' }, 'armourClass'],
  [FIRST, { 'ARMOR CLASS': 'Head 2, tail 6' }, 'armourClass'],
  [OSE, { 'Hit Dice': '3 (31hp)' }, 'hitDice'],
  [OSE, { 'Hit Dice': 'Varies' }, 'hitDice'],
  [OSE, { 'Hit Dice': '1½' }, 'hitDice'],
  [FIRST, { 'HIT DICE': '45-75 hit points' }, 'hitDice'],
  [FIRST, { 'HIT DICE': '3 per head, 7 in all' }, 'hitDice'],
  [SECOND, { THAC0: '7' }, 'hitDice'],
  [OSE, { THAC0: '17 [+5]' }, 'hitDice'],
  [OSE, { 'Attack Bonus': '+11' }, 'hitDice'],
  [FANTASY, { 'Hit Dice': '1 (+9)' }, 'hitDice'],
  [OSE, { XP: '5,000' }, 'experience'],
  [OSE, { 'Hit Dice': '13', XP: '35' }, 'experience'],
  [SECOND, { 'XP VALUE': '5 HD: 420, 7 HD: 975' }, 'experience'],
  [OSE, { Movement: "120' (60')" }, 'movement'],
  [SECOND, { MOVEMENT: '9/18' }, 'movement'],
  [SECOND, { MOVEMENT: '36 m' }, 'movement'],
  [FIRST, { 'ARMOR CLASS': '10 (4 in mail)' }, 'armourClass'],
  [SECOND, { MOVEMENT: '9, 18' }, 'movement'],
  [SECOND, { MORALE: 'Special' }, 'morale'],
  [SECOND, { MORALE: 'Elite (4)' }, 'morale'],
  [SECOND, { 'NO. APPEARING': '1 or 2-12' }, 'appearing'],
  [LORD, { Save: 'F63' }, 'saves'],
])('doubts %j with %j', (book, fields, figure) => {
  expect(doubted(readText(block({ ...book, ...fields })).creatures[0])).toEqual([figure]);
});

it.each([
  ['AC 0; MV 15; HD 14 + 1-4 hit points; THAC0 7; ML 14', dice(14, 2)],
  ['AC 0; MV 15; HD 12 + 1 - 2 hit points; THAC0 9; ML 14', dice(12, 1)],
  ['AC 0; MV 15; HD 12 plus 2-8 hp; THAC0 9; ML 14', dice(12, 5)],
  ['AC 0; MV 15; HD 15 (+2-5 hp); THAC0 5; ML 14', dice(15, 3)],
  ['AC 7; MV 9"; HD 1; hp 8, 5 (x2), 2', rolled(5)],
  ['AC 7; MV 9"; HD 1; hp 3 @ 6, 1 @ 2', rolled(5)],
  ['AC 7; MV 1/2"; HD 0', { ...dice(0.5), movement: { walk: 1 } }],
  ['HD 1d4hp; AC 7[12]; Move 12; Save 18; CL/XP A/5', { experience: 5 }],
  ["AC 14, HD 1-1, Mv 20', Sv F1, Ml 7, XP 10 ea.", { armourClass: 6, movement: { walk: 6 }, experience: 10 }],
])('reads the line %s', (line, figures) => {
  const [draft] = readText(`Imp: ${line}`).creatures;
  expect(draft?.creature).toMatchObject(figures);
  expect(doubted(draft)).toEqual([]);
});

it('reads a spreadsheet’s whole numbers, and doubts its errors and its ways with a minus', () => {
  const rows = ['Imp,7.0,2.0,9.0,8.0,35.00', 'Eel,#DIV/0!,2,9,8,35', 'Owl,(1),2,9,8,35', 'Elk,1-,2,9,8,35'];
  const { creatures } = readText(['Name,AC,HD,Move,Morale,XP', ...rows].join('\n'), 'beasts.csv');
  expect(creatures[0]?.creature).toMatchObject({ armourClass: 7, ...dice(2), movement: { walk: 9 }, experience: 35 });
  expect(creatures.map(doubted)).toEqual([[], ['armourClass'], ['armourClass'], ['armourClass']]);
});

it('doubts a gap that the other blocks do not have', () => {
  const lines = [...'ABCDEFGHI'].map((letter) => `Imp ${letter}: AC 7, HD 1, MV 9"`);
  expect(readText([...lines, 'Eel: AC 7, HD 1'].join('\n')).creatures.flatMap(doubted)).toEqual(['movement']);
});

describe('a file’s layout', () => {
  const read = (blocks: object[], answers = {}) => {
    const { creatures, questions } = readText(
      blocks.map((each, at) => block(each, `Imp ${'ABC'[at]}`)).join('\n\n'),
      null,
      answers,
    );
    const figures = creatures.map(({ creature }) => [creature.armourClass, creature.movement.walk, creature.morale]);
    return { figures, asked: questions.map(({ id, answer }) => `${id}=${answer}`) };
  };
  const plain = (armour: number, movement: string) => ({
    'Armor Class': armour,
    'Hit Dice': 2,
    Movement: movement,
    Morale: 8,
  });

  it('holds for a block that shows none', () => {
    expect(read([FANTASY, plain(13, "30'")])).toEqual({
      figures: [
        [6, 12, 13],
        [7, 9, 13],
      ],
      asked: [],
    });
    expect(read([LORD, { ...plain(5, '9'), Size: 'L' }]).figures[1]).toEqual([5, 9, 13]);
    expect(read([SECOND, plain(5, '9')])).toEqual({
      figures: [
        [6, 12, 11],
        [5, 9, 8],
      ],
      asked: [],
    });
    expect(read([{ ...LORD, Movement: "40'", 'Hoard Class': 'A' }, plain(5, "30'")]).figures[1]).toEqual([5, 9, 13]);
  });

  it('gives way to a block’s own signs', () => {
    expect(read([SECOND, SECOND, LORD]).figures[2]).toEqual([6, 12, 13]);
    expect(read([SECOND, LORD, { ...FANTASY, Movement: "50' (10')" }])).toEqual({
      figures: [
        [6, 12, 11],
        [6, 12, 13],
        [6, 15, 13],
      ],
      asked: [],
    });
  });

  it('is asked once when it is unclear', () => {
    const blocks = [plain(14, "30'"), plain(12, "60'")];
    expect(read(blocks)).toEqual({
      figures: [
        [5, 9, 13],
        [7, 18, 13],
      ],
      asked: ['armour-scale=10'],
    });
    expect(read(blocks, { 'armour-scale': '11' }).figures).toEqual([
      [6, 9, 13],
      [8, 18, 13],
    ]);
    expect(read([plain(5, "60'")])).toEqual({ figures: [[5, 6, 13]], asked: ['dialect=basic'] });
    expect(read([plain(5, "60'")], { dialect: 'basic-by-round' }).figures).toEqual([[5, 18, 13]]);
  });

  it('follows an answer that it did not need', () => {
    expect(read([FANTASY], { 'armour-scale': '10' })).toEqual({ figures: [[5, 12, 13]], asked: ['armour-scale=10'] });
    expect(read([LORD], { dialect: 'advanced' })).toEqual({ figures: [[6, 12, 8]], asked: ['dialect=advanced'] });
  });
});
