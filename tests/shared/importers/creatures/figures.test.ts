import { describe, expect, it } from 'vitest';
import { attacksOf, creaturesIn, notesOn, readingOf } from './read-creatures';

const imp = (fields: string): ReturnType<typeof creaturesIn>[number] | undefined =>
  creaturesIn(`Imp: AC 7; HD 2; ${fields}`)[0];

it.each([
  ['1-1', 1, -1],
  ['6 + 1**', 6, 1],
  ['½', 0.5, 0],
  ['1/6', 1 / 6, 0],
  ['3-8', 3, 0],
  ['6 / 9 / 12*', 6, 0],
  ['4d8+2', 4, 2],
  ['1-4 hp', 0.5, 0],
  ['1hp', 0.125, 0],
])('reads hit dice of %s', (text, count, bonus) => {
  expect(creaturesIn(`Imp: AC 7, HD ${text}, ML 7`)[0]?.hitDice).toEqual({ count, bonus });
});

it.each([
  ["120' (40')", { walk: 12 }],
  ['30` (10`), Fly 180` (60`)', { walk: 3, fly: 18 }],
  ['60’ (20’) / 120’ (40’) swimming', { walk: 6, swim: 12 }],
  ['9"/18"//6"', { walk: 9, fly: 18, swim: 6 }],
  ['9, Fl 18 (C), Br 3', { walk: 9, fly: 18 }],
  ['Sw 12', { walk: 0, swim: 12 }],
  ["(30')", { walk: 9 }],
])('reads movement of %s', (text, movement) => {
  expect(imp(`MV ${text}`)?.movement).toEqual(movement);
});

it.each([
  ['Att [2 × claw (1d4), 1 × bite (1d8 + poison)] or 1 × tail (2d6 + 1)', '2 claw 1d4, 1 bite 1d8 or 1 tail 2d6+1'],
  ['#AT 2 claws/1 bite; D 1-3/1-3/2-8', '2 claw 1d3, 1 bite 2d4'],
  ['#AT 6 arms/1 beak; D 1d3x6/1d10', '6 arm 1d3, 1 beak 1d10'],
  ['#AT 3; Dmg 2-7', '3 attack 1d6+1'],
  ['#AT 1 touch; D 1d8 + 2 level drain', '1 touch 1d8'],
  ['#AT 2 hooves or weapon; D 1-6/1-6 or by weapon + 1', '2 hoof 1d6 or 1 weapon 1d6+1'],
  ['#AT gore or trample; D 2d6/3d8', '1 gore 2d6 or 1 trample 3d8'],
  ['Att 1 × sling (1d4) or 1 × club (1d6)', '1 club 1d6 or 1 sling 1d4'],
  ['#AT 4 feelers; D paralysis', '4 feeler 0'],
  ['Att None', ''],
])('reads %s', (text, attacks) => {
  expect(attacksOf(imp(text))).toBe(attacks);
});

it('keeps an effect that is not damage among the powers', () => {
  expect(imp('Att 1 × bite (1d4 + poison)')?.special).toContain('poison');
  expect(imp('Att 2 × claw (1d4)')?.special).toBe('');
});

it('moves morale from 2d6 to 2d10 within four chances in a hundred', () => {
  const chance = (sides: number, most: number): number =>
    Array.from({ length: sides ** 2 }, (_, ways) => (ways % sides) + Math.floor(ways / sides) + 2).filter(
      (total) => total <= most,
    ).length /
    sides ** 2;
  for (let rating = 2; rating <= 12; rating += 1) {
    expect(Math.abs(chance(10, imp(`Save F1; ML ${rating}`)?.morale ?? 0) - chance(6, rating))).toBeLessThan(0.04);
  }
  expect(imp('AL CE; ML 9')).toMatchObject({ morale: 9, armourBase: 10 });
});

it.each([
  ['XP 2,300', 2300],
  ['XP 20 + 2/hp', 38],
  ['CL/XP 3/60', 60],
  ['ML 7', 35],
])('takes experience from %s', (text, experience) => {
  expect(imp(text)?.experience).toBe(experience);
});

it('keeps a THAC0 only when the hit dice do not give it', () => {
  expect(imp('THAC0 18 [+1]')?.overrides).toEqual({});
  expect(imp('THACO 14')?.overrides).toMatchObject({ 'defence-class': { thac0: 14 }, cyclopedia: { thac0: 14 } });
});

it('takes no Fighting Capability for a THAC0', () => {
  const { overrides } = imp('THAC0 2') ?? {};
  expect(overrides).toMatchObject({ cyclopedia: { thac0: 2 } });
  expect([overrides?.odnd, overrides?.solstice]).toEqual([undefined, undefined]);
});

it.each([
  ['Temperate marshes and lakes', ['swamp', 'lake']],
  ['Subarctic hills', ['hills', 'wooded-hills']],
  ['Heavy forest, Moor', ['heavy-forest', 'moor']],
  ['Any subterranean', []],
])('places a creature of %s', (text, terrainIds) => {
  expect(imp(`Climate/Terrain: ${text}`)?.terrainIds).toEqual(terrainIds);
});

describe('a bare armour class above 10', () => {
  const text = 'Imp: AC 14, HD 1\nEel: AC 11, HD 2\nCarp: AC 7 [12], HD 1';
  const classes = (answer: string): unknown =>
    readingOf(text, { 'armour-scale': answer })?.creatures.map(({ creature }) => creature.armourClass);

  it('is asked about once, and is reported as printed', () => {
    expect(readingOf(text)?.questions).toMatchObject([{ answer: '10' }]);
    expect(readingOf(text)?.creatures.map(({ printed }) => printed.armourClass)).toEqual([14, 11, 7]);
    expect(readingOf('Imp: AC 10, HD 1')?.questions).toEqual([]);
  });

  it('follows the answer', () => {
    expect(['10', '11', 'descending'].map(classes)).toEqual([
      [5, 8, 7],
      [6, 9, 7],
      [12, 11, 7],
    ]);
  });
});

it('says what it made of a value that it cannot read', () => {
  expect(readingOf('Ooze: AC varies, HD 2, MV slow')?.creatures[0]?.doubts).toEqual([
    { figure: 'armourClass', printed: 'varies', why: 'It is not a number, so it is unarmoured.' },
    { figure: 'movement', printed: 'slow', why: 'It gives no rate.' },
  ]);
});

it.each([
  ['rainbow spray', null, null],
  ['elbow', null, null],
  ['glance', null, null],
  ['longbow', [70, 140, 210], 'pierce'],
  ['shortsword', null, 'pierce'],
  ['boulders', [40, 80, 160], 'bludgeon'],
])('reads the ranges and damage type of %s from whole words', (name, rangeYards, type) => {
  expect(imp(`Att 1 × ${name} (1d6)`)?.routines).toMatchObject([{ rangeYards, strikes: [{ type }] }]);
});

it('gives the block’s own figures in its notes', () => {
  expect(notesOn("Imp: AC 7, HD 9, MV 80', XP 2,5")).toEqual(
    expect.arrayContaining([
      "1: Imp: movement was read as feet a round, so 80' is MV 24.",
      '1: Imp: experience had lost its last zeros, so “2,5” was read as 2,500.',
    ]),
  );
});

describe('the layout', () => {
  const read = (text: string, answers = {}): unknown[] => {
    const { creatures, questions } = readingOf(text, answers) ?? {};
    const { morale, armourBase } = creatures?.[0]?.creature ?? {};
    return [morale, armourBase, questions?.map(({ id }) => id)];
  };

  it('is AD&D’s for a swimming rate', () => {
    expect(read('Reed cats (3): AC 6; MV 15, Sw 6; HD 2; #AT 2; Dmg 1-3/1-3; ML 12')).toEqual([12, 10, []]);
  });

  it('is taken for AD&D’s from a bare MV, which the referee may correct', () => {
    expect(read('Imp: AC 6; MV 9; HD 2; ML 8')).toEqual([8, 10, ['dialect']]);
    expect(read('Imp: AC 6; MV 9; HD 2; ML 8', { dialect: 'basic' })).toEqual([13, 9, ['dialect']]);
  });

  it('is asked about only when nothing shows it and it changes something', () => {
    expect(read('Imp: AC 6, HD 2, ML 8')).toEqual([13, 9, ['dialect']]);
    expect(read("Imp: AC 6, HD 2, ML 8\nEel: AC 7, HD 1, MV 120' (40')")).toEqual([13, 9, []]);
    expect(read('Imp: AC 6, HD 2')[2]).toEqual([]);
  });
});
