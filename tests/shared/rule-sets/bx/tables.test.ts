import { builtInContent } from '@node/campaigns/built-in-content';
import { finishedCreature } from '@shared/exchange/importers/creatures/drafted-powers';
import { readImport } from '@shared/exchange/importers/read-import';
import { type Creature, creatureSchema } from '@shared/model/bestiary/creature';
import { experienceWorth } from '@shared/rules/combat/aftermath/spoils';
import { matchup } from '@shared/rules/combat/attacks/comparison';
import { figureText, shownDefence } from '@shared/rules/combat/combatants/shown-defence';
import { shownExperience } from '@shared/views/bestiary/creatures';
import { describe, expect, it } from 'vitest';
import { damageDone, neededToHit, numbersFor, rulesOf } from '../../../support/plain-fight';
import { type CharacterDetails, character, creature, sheetOf } from '../../../support/sheets';
import { tinyCampaign } from '../../../support/tiny-campaign';

const rules = rulesOf('bx');
const ascending = rulesOf('bx', { 'ascending-ac': true });
const of = (classId: string, level: number, more: CharacterDetails = {}) => {
  const race = (['dwarf', 'elf', 'halfling'] as const).find((each) => each === classId) ?? 'human';
  return character({ race, levels: { [classId]: level }, ...more });
};
const monster = (count: number, bonus = 0, more: Partial<Creature> = {}) =>
  creature({ hitDice: { count, bonus }, ...more });
const wearing = (armourClass: number) => creature({ armourClass, armourBase: 9 });
const savesOf = (who: Parameters<typeof numbersFor>[0]) =>
  numbersFor(who, rules)
    .saves.map(({ value }) => value)
    .join(' ');
const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

describe('attacks', () => {
  it.each([
    ['fighter', '19 19 19 17 17 17 14 14 14 12 12 12 10 10'],
    ['dwarf', '19 19 19 17 17 17 14 14 14 12 12 12'],
    ['elf', '19 19 19 17 17 17 14 14 14 12'],
    ['halfling', '19 19 19 17 17 17 14 14'],
    ['cleric', '19 19 19 19 17 17 17 17 14 14 14 14 12 12'],
    ['thief', '19 19 19 19 17 17 17 17 14 14 14 14 12 12'],
    ['mage', '19 19 19 19 19 17 17 17 17 17 14 14 14 14'],
  ])('%s has THAC0 %s', (classId, row) => {
    const levels = upTo(row.split(' ').length);
    expect(levels.map((level) => numbersFor(of(classId, level), rules).thac0.value).join(' ')).toBe(row);
  });

  it('go by hit dice for a monster, and a plus is one more', () => {
    const thac0 = (count: number, bonus = 0) => numbersFor(monster(count, bonus), rules).thac0.value;
    expect(
      upTo(24)
        .map((count) => thac0(count))
        .join(' '),
    ).toBe('19 18 17 16 15 14 13 12 12 11 11 10 10 9 9 8 8 7 7 6 6 5 5 5');
    expect([thac0(0.5), thac0(1, -1), thac0(1, 1), thac0(6, 3), thac0(4, 1), thac0(9, 1)]).toEqual([
      19, 19, 18, 13, 15, 11,
    ]);
  });

  it('ask 11 of a seventh-level fighter against AC 3, where the Cyclopedia asks 12', () => {
    const needs = [rules, ascending, rulesOf('cyclopedia')].map((under) =>
      neededToHit(of('fighter', 7), wearing(3), { rules: under }),
    );
    expect(needs).toEqual([11, 11, 12]);
  });

  it('stop at 20 on the matrix, and not with ascending AC', () => {
    const strong = sheetOf(of('fighter', 1, { abilities: { strength: 13 }, weapons: ['mace'] }));
    expect([rules, ascending].map((under) => matchup(under, strong, sheetOf(wearing(-3)), null).chance)).toEqual([
      0.1, 0.05,
    ]);
  });

  it('are shown with a bonus, against 19 less AC, when AC ascends', () => {
    const { thac0, defence } = numbersFor(of('fighter', 7, { armourId: 'plated-mail' }), ascending);
    expect([figureText(thac0), shownDefence(ascending, defence).value]).toEqual(['14\u00a0[+5]', 16]);
    expect(figureText(numbersFor(character({ levels: {} }), ascending).thac0)).toBe('20\u00a0[−1]');
  });

  it('favour a halfling with missiles, and against large foes', () => {
    const shot = (classId: string) =>
      neededToHit(of(classId, 1, { weapons: ['sling'] }), wearing(9), { rules, yards: 60 });
    const against = (size: Creature['size']) => neededToHit(monster(1, 0, { size }), of('halfling', 1), { rules });
    expect([shot('fighter'), shot('halfling'), against('M'), against('L')]).toEqual([10, 9, 10, 12]);
  });
});

describe('saves', () => {
  it.each([
    ['cleric', 4, ['11 12 14 16 15', '9 10 12 14 12', '6 7 9 11 9', '3 5 7 8 7']],
    ['dwarf', 3, ['8 9 10 13 12', '6 7 8 10 10', '4 5 6 7 8', '2 3 4 4 6']],
    ['elf', 3, ['12 13 13 15 15', '10 11 11 13 12', '8 9 9 10 10', '6 7 8 8 8']],
    ['fighter', 3, ['12 13 14 15 16', '10 11 12 13 14', '8 9 10 10 12', '6 7 8 8 10', '4 5 6 5 8']],
    ['halfling', 3, ['8 9 10 13 12', '6 7 8 10 10', '4 5 6 7 8']],
    ['mage', 5, ['13 14 13 16 15', '11 12 11 14 12', '8 9 8 11 8']],
    ['thief', 4, ['13 14 13 16 15', '12 13 11 14 13', '10 11 9 12 10', '8 9 7 10 8']],
  ])('of a %s improve every %i levels', (classId, span, bands) => {
    expect(bands.map((_, band) => savesOf(of(classId, band * span + 1)))).toEqual(bands);
    expect(bands.map((_, band) => savesOf(of(classId, band * span + span)))).toEqual(bands);
  });

  it('run from the normal human to the greatest monsters', () => {
    expect([character({ levels: {} }), ...[15, 16, 19, 22].map((count) => monster(count))].map(savesOf)).toEqual([
      '14 15 16 17 18',
      '4 5 6 5 8',
      '2 3 4 3 6',
      '2 2 2 2 4',
      '2 2 2 2 2',
    ]);
  });

  it('count Wisdom against wands and spells', () => {
    expect(savesOf(of('fighter', 1, { abilities: { wisdom: 16 } }))).toBe('12 11 14 15 14');
  });
});

describe('weapons', () => {
  const all = rulesOf('bx', { 'variable-damage': true, reload: true });

  it.each([
    ['battle-axe', '1d8', true],
    ['club', '1d4', false],
    ['crossbow', '1d6', true],
    ['dagger', '1d4', false],
    ['hand-axe', '1d6', false],
    ['javelin', '1d4', false],
    ['lance', '1d6', false],
    ['longbow', '1d6', false],
    ['mace', '1d6', false],
    ['warhammer', '1d6', false],
    ['halberd', '1d10', true],
    ['regular-bow', '1d6', false],
    ['short-sword', '1d6', false],
    ['sling', '1d4', false],
    ['spear', '1d6', false],
    ['staff', '1d4', true],
    ['long-sword', '1d8', false],
    ['two-handed-sword', '1d10', true],
  ] as const)('%s does d6, or by the option %s (slow: %s)', (id, die, isSlow) => {
    const [plain, varied] = [rules, all].map((under) => numbersFor(character({ weapons: [id] }), under).attacks[0]);
    expect([plain?.strikes[0]?.damage, varied?.strikes[0]?.damage, plain?.traits.includes('slow')]).toEqual([
      '1d6',
      die,
      isSlow,
    ]);
  });

  it('leave fists at d2, and reload a crossbow only by the option', () => {
    const [shot, fists] = numbersFor(character({ weapons: ['crossbow'] }), rules).attacks;
    expect([shot?.reloadActions, shot?.rangeYards?.long, fists?.strikes[0]?.damage]).toEqual([0, 240, '1d2']);
    expect(numbersFor(character({ weapons: ['crossbow'] }), all).attacks[0]?.reloadActions).toBe(1);
  });

  it('add Strength to a blow, and not to a throw', () => {
    const strong = character({ abilities: { strength: 18 }, weapons: ['spear'] });
    expect([undefined, 15].map((yards) => damageDone(strong, creature(), 4, { rules, yards }))).toEqual([7, 4]);
  });
});

describe('load', () => {
  it.each([
    [40, 12],
    [40.1, 9],
    [60, 9],
    [60.1, 6],
    [80, 6],
    [80.1, 3],
    [160, 3],
    [160.1, 0],
  ])('of %d lb gives MV %i', (unlistedPounds, movement) => {
    expect(numbersFor(character({ weapons: [], unlistedPounds }), rules).movement.value).toBe(movement);
  });

  it('counts light gear as 80 coins in all, and a heavy line in full', () => {
    const line = (poundsEach: number) => ({ name: 'Thing', count: 1, poundsEach });
    const rates = [[10, 10, 10, 10, 10], [32], [33]].map(
      (weights) => numbersFor({ ...character({ weapons: [] }), items: weights.map(line) }, rules).movement.value,
    );
    expect(rates).toEqual([12, 12, 9]);
  });

  it('is 740 coins for plate, shield, sword and sundries', () => {
    const knight = {
      ...character({ armourId: 'plated-mail', shieldId: 'heater', weapons: ['long-sword'] }),
      items: [],
    };
    expect(numbersFor(knight, rules).movement.parts.at(-1)?.label).toBe('740 coins, with 80 for sundries');
    expect([rules, rulesOf('cyclopedia')].map((under) => numbersFor(knight, under).movement.value)).toEqual([6, 9]);
  });

  it.each([
    ['none', 12, 9],
    ['leather', 9, 6],
    ['chain-mail', 6, 3],
    ['plated-mail', 6, 3],
  ] as const)('by armour is, in %s, MV %i, and %i with much treasure', (armourId, free, laden) => {
    const under = rulesOf('bx', { 'load-by-armour': true });
    const rates = [40, 41, 161].map(
      (unlistedPounds) => numbersFor(character({ armourId, unlistedPounds }), under).movement.value,
    );
    expect(rates).toEqual([free, laden, 0]);
  });
});

describe('a monster’s experience', () => {
  const worth = (count: number, bonus = 0, asterisks?: number) =>
    experienceWorth(rules, monster(count, bonus, { asterisks }));

  it.each([
    [0.5, 0, 5, 1],
    [1, -1, 5, 1],
    [1, 0, 10, 3],
    [1, 1, 15, 4],
    [2, 0, 20, 5],
    [2, 2, 25, 10],
    [3, 0, 35, 15],
    [3, 1, 50, 25],
    [4, 0, 75, 50],
    [4, 1, 125, 75],
    [5, 0, 175, 125],
    [5, 1, 225, 175],
    [6, 0, 275, 225],
    [6, 3, 350, 300],
    [7, 2, 450, 400],
    [8, 0, 650, 550],
    [9, 0, 900, 700],
    [10, 1, 900, 700],
    [11, 0, 1100, 800],
    [13, 0, 1350, 950],
    [17, 0, 2000, 1150],
    [21, 0, 2500, 2000],
    [23, 0, 3000, 2500],
  ])('at %d HD and %i is %i, and %i an asterisk', (count, bonus, base, each) => {
    expect([worth(count, bonus), worth(count, bonus, 2)]).toEqual([base, base + 2 * each]);
  });

  it('is the book’s for a troll, an ogre, a ghoul and a red dragon', () => {
    expect([worth(6, 3, 1), worth(4, 1), worth(2, 0, 1), worth(10, 0, 2)]).toEqual([650, 125, 25, 2300]);
  });

  it('counts powers where no asterisks are printed, but not a goblin’s weakness', () => {
    const kinds = builtInContent().creatures.filter(({ id }) => id === 'goblin' || id === 'troll');
    expect(kinds.map((kind) => experienceWorth(rules, kind))).toEqual([5, 650]);
  });

  it('can be typed for B/X alone, and cleared', () => {
    const ogre = monster(4, 1, { experience: 270 });
    const campaign = tinyCampaign({ settings: { ruleSetId: 'bx' } });
    const typed = creatureSchema.parse({ ...ogre, ...shownExperience(campaign, ogre).changesFor('1,500') });
    const cleared = { ...typed, ...shownExperience(campaign, typed).changesFor('') };
    expect([
      experienceWorth(rules, typed),
      experienceWorth(rulesOf('adnd2e'), typed),
      experienceWorth(rules, cleared),
    ]).toEqual([1500, 270, 125]);
    expect(creatureSchema.safeParse({ ...ogre, overrides: { bx: { thac0: 1500 } } }).success).toBe(false);
  });

  it.each([
    ['HD 3, Att 1 × bite (1d6), XP 65', 65],
    ['HD 3, Att 1 × bite (1d6)', 35],
    ['HD 2, Att 1 × bite (1d6 + poison)', 25],
  ])('of an imported “%s” is %i', (figures, expected) => {
    const content = `Fen Adder: AC 6 [13], ${figures}, MV 90' (30'), ML 7`;
    const [adder] = readImport({ fileName: null, terrains: [], content }).creatures.map(finishedCreature);
    expect(experienceWorth(rules, adder)).toBe(expected);
  });
});
