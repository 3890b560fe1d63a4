import { describe, expect, it } from 'vitest';
import { attacksOf, creaturesIn, readingOf } from './read-creatures';

const draftOf = (text: string) => readingOf(text)?.creatures[0];
const doubted = (text: string) => draftOf(text)?.doubts.map(({ figure }) => figure);

it.each([
  ['Att two claws (1d4 each) and one bite (1d8)', '2 claw 1d4, 1 bite 1d8'],
  ['Att pair of claws (1d6)', '2 claw 1d6'],
  ['Att bite 1d6 twice', '2 bite 1d6'],
  ['Att two handed sword (1d10)', '1 two handed sword 1d10'],
  ['mace +1 1d6+1', '1 mace 1d6+1'],
  ['Att +1 axe (1d8+1) or +2 bow x2 (with +1 arrows; 1d6+3)', '1 axe 1d8+1 or 2 bow 1d6+3'],
  ['Att 1 × tusk/bite (2d6)', '1 tusk 2d6'],
  ['claw/claw/bite 1d3/1d3/1d6', '2 claw 1d3, 1 bite 1d6'],
  ['2x1d4, 1d8', '2 attack 1d4, 1 attack 1d8'],
  ['#AT 1 bite; D (1d4+1)x10', '1 bite (1d4+1)x10'],
  ['#AT 1 bite + gulp on 19/20; D 1d8 + 1d8/round', '1 bite 1d8'],
  ['#AT 2 claws/1 bite+cold; D 1d3/1d3/1d6+1d6/round', '2 claw 1d3, 1 bite 1d6'],
  ['#AT 2 claws/1 bite or 4 quills; D 1d3/1d3/1d8 or 1d4 per quill', '2 claw 1d3, 1 bite 1d8 or 4 quill 1d4'],
  ['#AT 2 paws, 1 bite, 1 hug; D 1d4 paw, 1d8 bite, 2d8 hug', '2 paw 1d4, 1 bite 1d8'],
  ['Att 2 claws (1d3), 1 bite (1d6), rake (2d4 if both claws hit)', '2 claw 1d3, 1 bite 1d6'],
  ['Att 1 × tail (1d4 or 2d6), 1 × bite (1d8)', '1 tail 1d4, 1 bite 1d8 or 1 tail 2d6'],
  ['#AT 3 1-4/1-4/2-12', '2 attack 1d4, 1 attack 2d6'],
  ['#AT 2 claws + 2 flippers; D 1d3/1d4', '2 claw 1d3, 2 flipper 1d4'],
  ['#AT 2 claws + 1 wing; D 1d3/1d3/1d4', '2 claw 1d3, 1 wing 1d4'],
  ['#AT 2 paws/1 bite + maul; D 1d4 paw, 1d10 bite, 2d8 maul', '2 paw 1d4, 1 bite 1d10'],
  ['D 2d4 times 10', '1 attack 2d4x10'],
  ['Att bite (1d6 plus 2)', '1 bite 1d6+2'],
  ['Att bow (1d6, 50/100/150)', '1 bow 1d6'],
  ['Att breath or bite; D 40 x 20 cloud or 1d6', '1 bite 1d6'],
  ...['radius 20', '20m cone', 'line, 40', 'DC 15', 'stun 10 minutes'].map((area) => [
    `Att howl (${area}) or bite (1d8)`,
    '1 bite 1d8 or 1 howl 0',
  ]),
])('reads the attacks in "%s"', (words, attacks) => {
  const text = `Imp: AC 6; HD 4; ${words}; MV 12`;
  expect(attacksOf(draftOf(text)?.creature)).toBe(attacks);
  expect(doubted(text)).toEqual([]);
});

it('doubts a small multiplier, which may be a count', () => {
  const text = 'Imp: AC 6; HD 4; Att bite (1d4 × 5)';
  expect([attacksOf(draftOf(text)?.creature), doubted(text)]).toEqual(['1 bite 1d4x5', ['attacks']]);
});

it('doubts flat damage that is large enough to be a distance', () => {
  expect(doubted('Imp: AC 6; HD 4; Att howl (out to 40)')).toEqual(['attacks']);
  expect(doubted('Imp: AC 6; HD 4; Att bite (2)')).toEqual([]);
});

it.each([
  ['AC plate and shield (2)', 2],
  ['AC as chain (5)', 5],
  ['Armor Class: +1 plate (2)', 2],
  ['AC minus 2', -2],
])('reads "%s"', (words, armourClass) => {
  expect(creaturesIn(`Imp: ${words}; HD 4; D 1d6; MV 12`)).toMatchObject([{ name: 'Imp', armourClass }]);
});

describe('a field list', () => {
  it('has further rates on lines of their own', () => {
    const rates = "Movement: 60' (20')\n  Fly: 180' (60')\n  Swim: 90' (30')";
    for (const text of [`Newt\n${rates}\nAC: 5\nHD: 3`, `Newt\nAC: 5\nHD: 3\n${rates}`])
      expect(creaturesIn(text)).toMatchObject([{ movement: { walk: 6, fly: 18, swim: 9 } }]);
  });

  it('has experience after each number of Hit Dice', () => {
    expect(creaturesIn('Newt\nAC: 7\nHD: 5-6\nXP: HD 5 (240), HD 6 (400)')).toMatchObject([{ experience: 240 }]);
    expect(creaturesIn('Newt\nAC: 7\nHD: 8 to 9\nXP Value: 8 Hit Dice 2,000\n9 Hit Dice 3,000')).toMatchObject([
      { experience: 2000 },
    ]);
  });

  it('is Basic Fantasy by its saves, though its turning circle is a third of its rate', () => {
    expect(creaturesIn("Elk\nArmor Class: 13\nHit Dice: 2\nMovement: 60' (20')\nSave As: Fighter: 2")).toMatchObject([
      { armourClass: 7, movement: { walk: 18 } },
    ]);
  });
});

describe('Hit Dice', () => {
  it('are rolled when half a die is printed with its average', () => {
    expect(['½ (2hp)', '½ (1hp)'].map((dice) => creaturesIn(`Imp: AC 7, HD ${dice}`)[0]?.hitPoints)).toEqual([
      { points: 2, isFixed: false },
      { points: 1, isFixed: true },
    ]);
  });

  it('are the level in a name', () => {
    const text = 'Reeve (Ftr4): HP 30; AC 4[15]; Atk spear (1d6)';
    expect(creaturesIn(text)).toMatchObject([{ hitDice: { count: 4 }, hitPoints: { points: 30, isFixed: true } }]);
    expect(doubted(text)).toEqual([]);
  });

  it.each(['1-', '10+2 to 5'])('are doubted as "%s"', (dice) => {
    expect(doubted(`Name,AC,HD\nImp,5,${dice}`)).toEqual(['hitDice']);
  });
});

it.each([
  ['Reeve', 'long sword (1d8+2)', 'M'],
  ['Bandit Captain', '1 (1d8)', 'M'],
  ['Fen Ogre', 'club (1d10)', 'L'],
  ['Brute', 'club (3d6)', 'L'],
  ['Elk', 'butt (1d8)', 'L'],
])('sizes a %s of 5 HD', (name, attack, size) => {
  expect(creaturesIn(`${name}: AC 5, HD 5, Att ${attack}`)[0]?.size).toBe(size);
});

it('reads the words of a cell that holds HTML, and keeps a footnote from its figure', () => {
  const text = 'Name,<b>AC</b>,HD,Move\n<i>Salt</i> &amp; Pepper,5,2,9<sup>1</sup>';
  expect(creaturesIn(text)).toMatchObject([{ name: 'Salt & Pepper', armourClass: 5, movement: { walk: 9 } }]);
  expect(doubted(text)).toEqual(['movement']);
  expect(creaturesIn('Name,AC,HD\n**Imp**,5,2')[0]?.name).toBe('Imp');
});

it('asks one question where both the armour scale and the rules are unclear', () => {
  const text = 'Imp: AC 5, HD 2, MV 9, ML 8\nEel: AC 6, HD 2, MV 9, ML 8\nOrc: AC 11, HD 2, MV 9, ML 8';
  expect(readingOf(text)?.questions.map(({ id }) => id)).toEqual(['armour-scale']);
  const moraleAs = (answer: string) => readingOf(text, { 'armour-scale': answer })?.creatures[0]?.creature.morale;
  expect(['basic', 'advanced'].map(moraleAs)).toEqual([13, 8]);
});
