import { describe, expect, it } from 'vitest';
import { attacksOf, creaturesIn, notesOn, readingOf } from './read-creatures';

const namesIn = (text: string): string[] => creaturesIn(text).map(({ name }) => name);

describe('one-line blocks', () => {
  it('reads Markdown, telling bold from the asterisks of hit dice', () => {
    const text = [
      '## Tarn Drake',
      'Sleeps under the ice.',
      '',
      '**AC** 2 [17], **HD** 6** (27hp), **Att** 1 × bite (2d8), **MV** 90’ (30’), **SV** D10 W11 P12 B13 S14 (6), **XP** 1,250',
      '',
      '- **Cold:** Hates [fire](/rules/Fire_(element) "Fire").',
    ].join('\n');
    expect(readingOf(text)?.creatures).toMatchObject([
      {
        printed: { armourClass: 2, hitDice: '6' },
        creature: {
          name: 'Tarn Drake',
          description: 'Sleeps under the ice.',
          special: 'Cold: Hates fire.',
          experience: 1250,
          sourceText: expect.stringContaining('HD 6** (27hp)'),
        },
      },
    ]);
  });

  it('finds several in one sentence, with their numbers', () => {
    const text =
      'By the well wait four reed men (AC 6, HD 1, D 1-6) and 2 wolves (AC 7, HD 2+2, D 2-5). They are bored.';
    expect(creaturesIn(text)).toMatchObject([
      { name: 'reed man', plural: 'reed men', numberAppearing: '4' },
      { name: 'wolf', hitDice: { count: 2, bonus: 2 }, description: 'They are bored.' },
    ]);
  });

  it('joins what a page has wrapped, and mends a scan', () => {
    const text =
      'Fen cats (6): Int Low; AC 7; MV\n15, Sw 6; HD\n1; #AT\n2; Dmg ld8/ld8; XP\n120\nEels (2): Int Animal;\nAC 8; HD 3';
    const [cat, eel] = creaturesIn(text);
    expect(cat).toMatchObject({
      name: 'Fen cat',
      movement: { walk: 15, swim: 6 },
      experience: 120,
      intelligence: 'low',
    });
    expect(attacksOf(cat)).toBe('2 attack 1d8');
    expect(eel).toMatchObject({ name: 'Eel', armourClass: 8, intelligence: 'animal' });
    expect(notesOn(text)).toContain('1: Fen cat: “ld8/ld8” was read as “1d8/1d8”.');
  });

  it('reads a block typed in lower case', () => {
    expect(creaturesIn('imp ac 7 hd 2 mv 9')).toMatchObject([{ name: 'imp', armourClass: 7, movement: { walk: 9 } }]);
  });

  it('does not take a figure in brackets for a second creature', () => {
    expect(creaturesIn('Reivers: AC 7 (chief AC 4), HD 1, ML 8')).toMatchObject([{ armourClass: 7, morale: 13 }]);
  });

  it('reports the lines that it passes over', () => {
    const notes = notesOn('Chapter one.\nIt rains.\n\nEel: AC 8, HD 3\n\nCarp: AC 9, MV 12, ML 4');
    expect(notes).toContain('1: “Chapter one.”, and on to line 2, is not part of a stat block.');
    expect(notes).toContain('6: “Carp: AC 9, MV 12, ML 4” has too few figures to make a creature.');
  });
});

describe('field lists', () => {
  const list = (name: string): string =>
    `${name}\nFREQUENCY: Very rare\nNO. APPEARING: 2-8\nARMOR CLASS: 4\nMOVE: 6"/18"\nHIT DICE: 3+1\n% IN LAIR: 20%\nNO. OF ATTACKS: 1\nDAMAGE/ATTACK: 2-7\nSPECIAL DEFENSES: Silver\nto hit\nSIZE: L\nIt nests in chimneys.\n`;

  it('reads one after another, each with its prose', () => {
    const expected = {
      frequency: 'very-rare',
      movement: { walk: 6, fly: 18 },
      special: 'Special defences: Silver to hit',
      description: 'It nests in chimneys.',
    };
    expect(creaturesIn(`${list('Soot Owl')}\n${list('Ash Owl')}`)).toMatchObject([
      { name: 'Soot Owl', ...expected },
      { name: 'Ash Owl', ...expected },
    ]);
  });

  it.each(['\t', ','])('reads a column each, parted by %j', (gap) => {
    const text =
      'Newt\n|Red|Black\nFrequency:|Rare\nArmor Class:|7|5\nHit Dice:|1|4\nDamage/Attack:|1-4|2-8'.replaceAll('|', gap);
    expect(creaturesIn(text)).toMatchObject([
      { name: 'Newt, Red', plural: 'red newts', armourClass: 7 },
      { name: 'Newt, Black', armourClass: 5, hitDice: { count: 4 } },
    ]);
  });

  it('does not start afresh at a label within a cell', () => {
    const text = 'Imp\nArmour Class\t8\nHit Dice\t2 to 4\nTHAC0\tSee HD (18 to 16)\nMovement\t60 (20)';
    expect(creaturesIn(text)).toMatchObject([{ movement: { walk: 6 } }]);
  });

  it('reads a two-column table whose first field is its header', () => {
    const text =
      '# Mud Imp\n\n| Armour Class | 8 [11] |\n| --- | --- |\n| Hit Dice | 1-1 (3hp) |\n| Number Appearing | 1d4 (3d6) |';
    expect(readingOf(text)?.creatures).toMatchObject([
      { printed: { armourClass: 8, hitDice: '1-1' }, creature: { name: 'Mud Imp', numberAppearing: '3d6' } },
    ]);
  });
});

describe('sheets', () => {
  it.each([',', ';', '\t', '|'])('reads rows parted by %j, under a title', (gap) => {
    const text =
      'My beasts\n\nMonster~Armor Class~HD~Dmg~Page\n"Moth, Grave"~7~1/2~1-3~12\nUndead~~~~\nHusk~8~2~1d8~14'.replaceAll(
        '~',
        gap,
      );
    expect(creaturesIn(text)).toMatchObject([
      { name: 'Moth, Grave', plural: 'grave moths', hitDice: { count: 0.5 } },
      { name: 'Husk' },
    ]);
    expect(notesOn(text)).toEqual(
      expect.arrayContaining([
        '1: “My beasts” is above the header.',
        '5: “Undead” has no figures.',
        expect.stringMatching(/^3: Columns .*“Page”/),
      ]),
    );
  });

  it('takes the closest and fullest of like columns, and passes over totals', () => {
    const text = 'name,ac,hd#,hd,mvround,mvturn\nRat,７,0.2,1/6,,90\nTotal,7,0.2,,,90';
    expect(creaturesIn(text)).toMatchObject([{ armourClass: 7, hitDice: { count: 1 / 6 }, movement: { walk: 9 } }]);
  });

  it('says why a sheet gives nothing', () => {
    expect(() => readingOf('Name,AC,HD')).toThrow('no rows under it');
    expect(() => readingOf('Name,AC,HD\n,7,1')).toThrow('no row has a name');
  });

  it('reads a Markdown table', () => {
    expect(namesIn('| Name | AC | HD |\n|---|---|---|\n| **Husk** | 8 | 2 |\n| Eel | 7 | 1 |')).toEqual([
      'Husk',
      'Eel',
    ]);
  });

  it('undoes dates, but leaves damage that looks like one', () => {
    const [imp, moth] = creaturesIn('Name,AC,HD,Number,Damage\nImp,7,1-Jan,8-Feb,6-Jan\nMoth,7,1/2/2025,1,1-6/1');
    expect(imp).toMatchObject({ hitDice: { count: 1, bonus: -1 }, numberAppearing: '2d4' });
    expect(moth?.hitDice.count).toBe(0.5);
    expect([imp, moth].map(attacksOf)).toEqual(['1 attack 1d6', '1 attack 1d6, 1 attack 1']);
  });

  it('says once what holds for every row', () => {
    const rows = Array.from({ length: 50 }, (_, index) => `Imp ${index},7,1`);
    expect(notesOn(['Name,AC,HD', ...rows].join('\n'))).toEqual([
      expect.stringMatching(/^null: Every creature: read as/),
      expect.stringMatching(/^null: Every creature: not given.*morale 11/),
    ]);
  });

  it('refuses more creatures than the limit', () => {
    expect(() => readingOf('Imp: AC 7, HD 1\n'.repeat(10_001))).toThrow('more than 10,000 creatures');
  });
});

it.each([
  '1. Imps (AC 7, HD 1)\n2. A cart\n3. Eels (AC 8, HD 2)',
  'd6 Marsh\n1-3 Imps, who are hungry\n(AC 7, HD 1)\n4-6 Nothing',
  '| d2 | Met |\n|---|---|\n| 1 | Imps: AC 7, HD 1 |\n| 2 | Rain |',
  'd4,Monster,AC,HD\n1-2,Imp,7,1\n3-4,Eel,8,2',
  '1,"Imps (AC 7, HD 1)"\n2,Rain',
  'Each has a name, AC, HD, and damage.\nThe rest, as ever, is yours, friend.',
])('leaves %j to the other formats', (text) => {
  expect(readingOf(text)).toBeNull();
});
