import { findBlocks } from '@shared/exchange/importers/creatures/finding/find-blocks';
import { describe, expect, it } from 'vitest';

const found = (text: string) =>
  findBlocks({ name: 'Pasted', extension: '', text, terrains: [], spells: [], answers: {} });

/** "Name | value | value", with the fields in the order of their names, and a question mark for each doubt. */
function outline(text: string): string[] {
  return (found(text)?.blocks ?? []).map(({ name, isNameGuessed, fields, doubts = [] }) =>
    [
      name + (isNameGuessed ? '?' : ''),
      ...Object.entries(fields)
        .filter(([field]) => field !== 'description')
        .sort()
        .map(([field, value]) => `${field} ${value}`),
      ...doubts.map(({ figure }) => `${figure}?`),
    ].join(' | '),
  );
}
const flagsOn = (text: string) => found(text)?.notes.flatMap((note) => (note.kind === 'flagged' ? note.text : []));

describe('a module’s stat line', () => {
  it.each([
    [
      'Hob: 3+1 HD, AC 6, 14 hp, spear (1d6), morale 8',
      'Hob | armourClass 6 | attacks spear (1d6) | hitDice 3+1 | hitPoints 14 | morale 8',
    ],
    ['Hob (2 HD, AC 7, 2 claws 1-3, bite 1-6)', 'Hob | armourClass 7 | attacks 2 claws 1-3, bite 1-6 | hitDice 2'],
    ['Hob: AC 5 4 HD 22 hp MV 12', 'Hob | armourClass 5 | hitDice 4 | hitPoints 22 | movement 12'],
    ['Hob: AC 5 HD 4 hp 22 XP 75', 'Hob | armourClass 5 | experience 75 | hitDice 4 | hitPoints 22'],
    ['Hob: AC 5, HD 4, 18 hp, 75 XP', 'Hob | armourClass 5 | experience 75 | hitDice 4 | hitPoints 18'],
    ['Hob: AC 5, HD 4 (18 hp), MV 9', 'Hob | armourClass 5 | hitDice 4 (18 hp) | movement 9'],
    [
      'moth AC 6 HD 1d4 hp MV 9 1d2 NM ML 6',
      'moth | armourClass 6 | damage 1d2 | hitDice 1d4 hp | morale 6 | movement 9 | saves NM',
    ],
    [
      'asp HD 2 AC 7 1d4 + poison F1 MV 9; climbs; bite kills in 1d6 turns',
      'asp | armourClass 7 | damage 1d4 + poison | hitDice 2 | movement 9 | saves F1 | special climbs\nbite kills in 1d6 turns',
    ],
    [
      "imp AC 2 HD 8 120' (40') 1d8 MU8 ML 10",
      "imp | armourClass 2 | damage 1d8 | hitDice 8 | morale 10 | movement 120' (40') | saves MU8",
    ],
    [
      'Hob: AC 4; HD 3; hp 12; axe +1 (1d8+1)',
      'Hob | armourClass 4 | attacks axe +1 (1d8+1) | hitDice 3 | hitPoints 12',
    ],
    [
      'Hob: AC 4, HD 3, #AT 2, MV 12 1-4/1-4',
      'Hob | armourClass 4 | attacks 2 | damage 1-4/1-4 | hitDice 3 | movement 12',
    ],
    [
      'Hob: AC 4; HD 3; ML Steady (11-12); MV 6; fly 18',
      'Hob | armourClass 4 | hitDice 3 | morale Steady (11-12) | movement 6; fly 18',
    ],
    [
      'Hob: 3rd-level fighter, A.C. 4, H.D. 3, Dam. 1-6, moves 9',
      'Hob | armourClass 4 | damage 1-6 | hitDice 3 | movement 9',
    ],
    ['Hob\nAC 4\nHD 3\nclaw 1d6\nMV 9', 'Hob | armourClass 4 | attacks claw 1d6 | hitDice 3 | movement 9'],
    ['Six men sit here (AC 7, HD 1)', 'man? | appearing 6 | armourClass 7 | hitDice 1'],
    [
      'Hob: HD 3 or 4; AC 6; CL/XP 3 HD (4/120), 4 HD (5/240)',
      'Hob | armourClass 6 | experience 3 HD (4/120), 4 HD (5/240) | hitDice 3 or 4',
    ],
    ['Hob\nAC: 6\nTHAC0: 19 HD: 1', 'Hob | armourClass 6 | hitDice 1 | thac0 19'],
    ['Hob: Str 16, Dex 9; AC 4; HD 3', 'Hob | armourClass 4 | hitDice 3'],
    [
      'Hob: AC 4; HD 3; SA slays any of 2 HD, or 6 hp',
      'Hob | armourClass 4 | hitDice 3 | specialAttacks slays any of 2 HD, or 6 hp',
    ],
  ])('%s', (text, expected) => expect(outline(text)).toEqual([expected]));

  it('gives the second block of a line the fields that come before its armour', () => {
    expect(outline('Hobs: MV 9; AC 6; HD 1. Imps: MV 6; AC 7; HD 2.')).toEqual([
      'Hobs | armourClass 6 | hitDice 1 | movement 9',
      'Imps | armourClass 7 | hitDice 2 | movement 6',
    ]);
  });

  it('doubts figures that fall in no field, and a creature with too few', () => {
    expect(flagsOn('Hob: AC 4, HD 3, D 1-6, AL C, spit 2d4, ML 7')).toEqual([expect.stringContaining('“spit 2d4”')]);
    expect(flagsOn('Hob: AC 4, HD 3\n\nImp: HD 1, Dmg 1d6')).toEqual([expect.stringContaining('Imp: HD 1')]);
  });
});

describe('a name', () => {
  const LIST = 'Armor Class: 6\nHit Dice: 2';
  it.each([
    [`Fen Hob\nType: Fairy\nSource: Vol. 2\n${LIST}`, 'Fen Hob'],
    [`Fen Hob\nSmall folk that lurk in the\n${LIST}`, 'Fen Hob'],
    [`Fen Hob\nThey are small and sly\n${LIST}`, 'Fen Hob'],
    [`Fen Hob\n\nPage 12\n\n${LIST}`, 'Fen Hob'],
    [`FEN HOB\n41\n${LIST}`, 'FEN HOB'],
    [`## New Monsters\n\nFen Hob\nSmall and sly.\n\n${LIST}`, 'Fen Hob'],
    [`## Fen Hob\nSmall humanoid, chaotic\n${LIST}`, 'Fen Hob'],
    [`## Fen Hob\n\nSquat heaps of peat\n\n${LIST}`, 'Fen Hob'],
    [`Fen Hob\nPeat thing\n${LIST}`, 'Peat thing?'],
    ['## Fen Hob\nStats: AC 6, HD 2', 'Fen Hob'],
    [`Will-o’-the-Wisp\n${LIST}`, 'Will-o’-the-Wisp'],
    [`Keeper of the Drowned Bell\n${LIST}`, 'Keeper of the Drowned Bell'],
    [`## 12. Guard Room\n${LIST}`, '12. Guard Room?'],
    [`Type: Fairy\n${LIST}`, 'Pasted?'],
    ['They fight fiercely (AC 6, HD 2)', 'They fight fiercely?'],
  ])('of %j is %s', (text, name) => expect(outline(text)).toEqual([`${name} | armourClass 6 | hitDice 2`]));
});

describe('a field list copied from a page', () => {
  const HOB = 'Hob | armourClass 6 | damage 1-8 | frequency Rare | hitDice 2 | movement 9';
  it.each([
    'Hob\nFrequency: Rare\nArmor Class: 6\n57\nHit Dice: 2\nMove: 9\nDamage: 1-8',
    'Hob\nFrequency: Rare\nArmor Class: 6\n\n57\n\fBOOK OF THE FENS\n\nHit Dice: 2\nMove: 9\nDamage: 1-8',
    'Hob\nFrequency: Rare\nArmor Class: 6\nHit Dice: 2\nMove: 9\nBook of the Fens 57\nDamage: 1-8',
    'Hob\nFrequency: Rare\nArmor Class: 6\nHit Dice: 2\n\nPage 5 of 9\n\nMove: 9\nDamage: 1-8',
    'Hob\nFrequency:\nRare\nArmor Class:\n6\nHit Dice:\n2\nMove:\n9\nDamage:\n1-8\nIt sulks.',
    'Hob\n\nFrequency\n\nRare\n\nArmor Class\n\n6\n\nHit Dice\n\n2\n\nMove\n\n9\n\nDamage\n\n1-8',
    'Hob\nFREQUENCY:\nARMOR CLASS:\nHIT DICE:\nMOVE:\nDAMAGE:\nRare\n6\n2\n9\n1-8\nIt sulks.',
    'Hob\nArmor Class:\nHit Dice:\nMove:\n6\n2\n9\nDamage:\n1-8\nFrequency:\nRare',
    'Hob\nFrequency: Rare Armor Class: 6\nHit Dice: 2 Move: 9\nDamage: 1-8',
    'Hob\nArmor Class:\t6\tHit Dice:\t2\nMove:\t9\tDamage:\t1-8\nFrequency:\tRare',
    '## Hob\n| AC | 6 | HD | 2 |\n|-|-|-|-|\n| Move | 9 | Damage | 1-8 |\n| Frequency | Rare | | |',
    'Hob\nFrequency: Rare\nArmor Class: 6\nColour: Grey\nHit Dice: 2\nMove: 9\nDamage: 1-8\nWhen it is hurt, Morale 4 is usual.',
    'Hob: AC 6; HD 2; MV\n\n12 The Sunken Keep\n\n9; Frequency: Rare; D 1-8',
  ])('%j', (text) => {
    expect(outline(text)).toEqual([HOB]);
    expect(flagsOn(text)).toEqual([]);
  });

  it('leaves the next creature its first field', () => {
    expect(outline('Hob\nArmor Class: 6\nHit Dice: 2\nIMP\nFrequency: Rare\nArmor Class: 7\nHit Dice: 1')).toEqual([
      'Hob | armourClass 6 | hitDice 2',
      'IMP | armourClass 7 | frequency Rare | hitDice 1',
    ]);
  });

  it('reads hit dice that share a line with THAC0, in one list after another', () => {
    expect(outline('Hob\nAC: 6\nTHAC0: 19 HD: 1\n\n'.repeat(2))).toEqual(
      Array(2).fill('Hob | armourClass 6 | hitDice 1 | thac0 19'),
    );
  });

  it('keeps figures for each number of dice in their field', () => {
    expect(
      outline('Hob\nAC: 6\nHD: 4-5\nTHAC0: 4 HD: 17\n5 HD: 15\nXP VALUE: 4 Hit Dice: 400\n5 Hit Dice: 600'),
    ).toEqual([
      'Hob | armourClass 6 | experience 4 Hit Dice: 400 5 Hit Dice: 600 | hitDice 4-5 | thac0 4 HD: 17 5 HD: 15',
    ]);
  });

  it('doubts an unknown field with figures once, and values that are out of step', () => {
    expect(flagsOn('Hob\nArmor Class: 6\nSpit: 2d4\nHit Dice: 2\n\n'.repeat(3))).toEqual([
      'Every creature: the figures of “Spit” fall in no field.',
    ]);
    expect(outline('Hob\nDIET:\nARMOR CLASS:\nHIT DICE:\nMOVE:\nEels\n6\n9\nIt sulks.')[0]).toContain('hitDice?');
  });
});

describe('related creatures', () => {
  it('are parted by spaces', () => {
    const text = `Eel\nMud Glass King\nArmor Class: 13 15 (11) 17\nHit Dice: 1 Hit Point 3* 9 (+8)\nNo. of Attacks: – 1 bite –\nDamage: 1d2 1d6 + poison 2d6 or 1d8\nMovement: 5' Swim 40' 10' Swim 50' 20' (10')\nSave As: Normal Man Fighter: 3 Fighter: 9\nMorale: 7`;
    expect(outline(text)).toEqual([
      "Eel, Mud | armourClass 13 | attacks 1 bite | damage 1d2 | hitDice 1 Hit Point | morale 7 | movement 5' Swim 40' | saves Normal Man",
      "Eel, Glass | armourClass 15 (11) | attacks 1 bite | damage 1d6 + poison | hitDice 3* | morale 7 | movement 10' Swim 50' | saves Fighter: 3",
      "Eel, King | armourClass 17 | attacks 1 bite | damage 2d6 or 1d8 | hitDice 9 (+8) | morale 7 | movement 20' (10') | saves Fighter: 9",
    ]);
  });

  it('are parted in a list of the second edition', () => {
    const text =
      'Newt\nRed Black\nFREQUENCY: Very rare Rare\nARMOR CLASS: 7 -1\nMOVEMENT: 6, Sw 12 9\nHIT DICE: 1 + 1 4\nSPECIAL ATTACKS: Nil Poison\nMORALE: Average (8-10) Elite (13-14)';
    expect(outline(text)).toEqual([
      'Newt, Red | armourClass 7 | frequency Very rare | hitDice 1 + 1 | morale Average (8-10) | movement 6, Sw 12 | specialAttacks Nil',
      'Newt, Black | armourClass -1 | frequency Rare | hitDice 4 | morale Elite (13-14) | movement 9 | specialAttacks Poison',
    ]);
  });

  it('are doubted where a row cannot be parted', () => {
    expect(outline('Newt\nRed Black Grey\nArmor Class: 7 5 3\nHit Dice: 1 4 6\nDamage: 1d4 1d8')[2]).toBe(
      'Newt, Grey | armourClass 3 | damage 1d4 1d8 | hitDice 6 | attacks?',
    );
  });

  it('may share their armour and their noun, and are doubted where a cell wraps', () => {
    expect(outline('Eel Giant Eel\nArmor Class: 12\nHit Dice: 1 4\nMorale: 6 8\nDamage: 1d4 1d6\n1d8')).toEqual([
      'Eel | armourClass 12 | damage 1d4 1d6 1d8 | hitDice 1 | morale 6 | attacks?',
      'Giant Eel | armourClass 12 | damage 1d4 1d6 1d8 | hitDice 4 | morale 8 | attacks?',
    ]);
  });

  it('have cells that wrap', () => {
    const text =
      'Eel Giant Eel\nAC: 7 5\nHD: 1 4\nDamage: 1d4/ 1d6\n1d8\nNo. Appearing: 1d6, 1d2,\nWild 2d6 Wild 1d4\nMorale: 7';
    expect(outline(text)).toEqual([
      'Eel | appearing 1d6, Wild 2d6 | armourClass 7 | damage 1d4/1d8 | hitDice 1 | morale 7',
      'Giant Eel | appearing 1d2, Wild 1d4 | armourClass 5 | damage 1d6 | hitDice 4 | morale 7',
    ]);
  });

  it('may be a roster with a line each', () => {
    const text = "Name AC HD MV Dmg\nHob 6 1 90' (30') 1d6\nMud Rat 7 1/2 120' 1d3\nImp 5 2 60' 1d4 or 1d6";
    expect(outline(text)).toEqual([
      "Hob | armourClass 6 | damage 1d6 | hitDice 1 | movement 90' (30') | name Hob",
      "Mud Rat | armourClass 7 | damage 1d3 | hitDice 1/2 | movement 120' | name Mud Rat",
    ]);
    expect(flagsOn(text)).toEqual([expect.stringMatching(/Imp 5.*left out/)]);
  });

  it('may be grades, named by the entry above', () => {
    const text =
      '# Spirit\n- Lesser: AC 4, HD 6*, SV F6\n- Greater: AC 1, HD 9*, SV F9\n## Fog Spirit\nAC 4 [15] / 1 [18], HD 6 / 9* (27 / 40hp), Att 1 × blow (1d8 / 2d8), SV See main entry, XP 500 / 1,600';
    expect(outline(text)).toEqual([
      'Fog Spirit, Lesser | armourClass 4 [15] | attacks 1 × blow (1d8) | experience 500 | hitDice 6* (27hp) | saves F6',
      'Fog Spirit, Greater | armourClass 1 [18] | attacks 1 × blow (2d8) | experience 1,600 | hitDice 9* (40hp) | saves F9',
    ]);
  });

  it('are not graded by the slashes of attacks, movement or a fraction', () => {
    expect(outline('Cat: AC 6/4, HD 3/5, #AT 2, D 1-3/1-6, MV 12/18')).toEqual([
      'Cat (3 HD) | armourClass 6 | attacks 2 | damage 1-3/1-6 | hitDice 3 | movement 12/18',
      'Cat (5 HD) | armourClass 4 | attacks 2 | damage 1-3/1-6 | hitDice 5 | movement 12/18',
    ]);
    expect(outline('Moth: AC 7/5, HD 1/2')).toEqual(['Moth | armourClass 7/5 | hitDice 1/2']);
  });
});
