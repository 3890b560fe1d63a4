import { Account } from '@shared/exchange/importers/creatures/account';
import { readRoutines } from '@shared/exchange/importers/creatures/figures/routines';
import { describe, expect, it } from 'vitest';
import { readCase, readText } from '../../../support/import-cases';
import { attacksOf } from '../creatures/read-creatures';

function read(attacks: string, damage: string, hitDice = '4') {
  const account = new Account({ attacks, damage, hitDice }, () => {});
  const routines = readRoutines(account) ?? [];
  return { attacks: attacksOf({ routines }), doubts: account.close().map(({ why }) => why) };
}

describe('the cases', () => {
  it.each([
    ['named-damage.txt', '2 paw 1d4, 1 bite 1d10'],
    ['lost-strike.txt', '2 claw 1d3, 1 bite 1d6'],
    ['lost-strike-2.txt', '2 claw 1d6, 1 bite 2d10, 1 tail 1d8'],
    ['damage-arithmetic.txt', '1 bite 1d4x10'],
    ['range-as-damage.txt', '2 claw 1d6'],
    ['html-times.csv', '6 attack 1d4, 1 attack 2d6'],
  ])('%s', (file, attacks) => {
    const [draft] = readCase(file).creatures;
    expect(attacksOf(draft?.creature)).toBe(attacks);
    expect(draft?.doubts.filter(({ figure }) => figure === 'attacks')).toEqual([]);
  });

  it('makes a power of a crush', () => {
    expect(readCase('named-damage.txt').creatures[0]?.powers.flatMap(({ powers }) => powers)).toMatchObject([
      { name: 'Crush', on: 'hit', strike: 'paw', hits: 2, effects: [{ kind: 'harm', dice: '2d8' }] },
    ]);
  });

  it('makes a power of a breath, which reaches 60 feet', () => {
    expect(readCase('range-as-damage.txt').creatures[0]?.powers.flatMap(({ powers }) => powers)).toMatchObject([
      { on: 'action', reach: { rangeYards: '20', shape: 'cone' }, effects: [{ kind: 'harm', type: 'fire' }] },
    ]);
  });
});

describe.each<[string, [attacks: string, damage: string, read: string][]]>([
  [
    'Old-School Essentials',
    [
      ['[2 × claw (1d4 + 1), 1 × bite (1d6 × 10)] or breath', '', '2 claw 1d4+1, 1 bite 1d6x10'],
      ['1 × weapon (2d4 or by weapon + 1)', '', '1 weapon 2d4'],
      ['2 or 4 × weapon (1d6 or by weapon)', '', '2 weapon 1d6 or 4 weapon 1d6'],
      ['1 × talons or beak (1d2)', '', '1 talon 1d2 or 1 beak 1d2'],
      ['6 × feeler (paralysis), 1 × bite (1)', '', '6 feeler 0, 1 bite 1'],
      ['ram: 1 × butt (2d4), asp: 1 × bite (1d4 + 1d6 fire), 1 × gaze (fear)', '', '1 butt 2d4, 1 bite 1d4'],
      [
        '[2 × claw (1d4), 1 × bite (1d8)] or [1 × kick (1d6), 1 × tail (1d3)]',
        '',
        '2 claw 1d4, 1 bite 1d8 or 1 kick 1d6, 1 tail 1d3',
      ],
      ["1 × spear (1d6) or 1 × rock (2d6, range 200')", '', '1 spear 1d6 or 1 rock 2d6'],
      ['2 claws (+3, 1d4) and bite (+3, 1d8)', '', '2 claw 1d4, 1 bite 1d8'],
    ],
  ],
  [
    'Basic Fantasy',
    [
      ['2 claws/1 bite + hug', '1d4/1d4/1d6 + 2d8 hug', '2 claw 1d4, 1 bite 1d6'],
      ['2 claws/1 bite or breath/1 tail', '1d6/1d6/3d8 or breath/1d8', '2 claw 1d6, 1 bite 3d8, 1 tail 1d8'],
      ['1 bite, 2 claws', '1d4 claw, 1d8 + poison bite', '1 bite 1d8, 2 claw 1d4'],
      ['1 bite or 1 weapon', '1d3 bite, 1d8 or by weapon', '1 bite 1d3 or 1 weapon 1d8'],
      ['1 horn/head butt or 1 trample', '1d8 butt, 2d6 trample', '1 head butt 1d8 or 1 trample 2d6'],
      ['1 wolf bite, 1 asp bite', '1d4 bite (asp), 2d4 bite (wolf)', '1 wolf bite 2d4, 1 asp bite 1d4'],
      ['1 bite + swallow on natural 18 or 20', '2d6 bite + 1d6/round if swallowed', '1 bite 2d6'],
      ['1 bite', '1d4 + 1d4/round blood drain', '1 bite 1d4'],
      ['1 bite + 1 sting', '2d6 + 1d4 + poison', '1 bite 2d6, 1 sting 1d4'],
      ['2 claws, 1 bite', '1d4 + 1 claw, 1 point bite', '2 claw 1d4+1, 1 bite 1'],
      ['2 to 4 vines', '1d4 vine', '3 vine 1d4'],
      ['1 touch', 'Energy drain (1 level)', '1 touch 0'],
    ],
  ],
  [
    'the advanced books',
    [
      ['3', '1-3/1-3/2-8', '2 attack 1d3, 1 attack 2d4'],
      ['3 + special', '1-8/1-8/3-30', '2 attack 1d8, 1 attack 3d10'],
      ['3 or 1', '1-4/1-4/1-8 or by weapon', '2 attack 1d4, 1 attack 1d8 or 1 weapon 1d6'],
      ['3', '1-4/1-4/1-8 or 2-12', '2 attack 1d4, 1 attack 1d8 or 1 attack 2d6'],
      ['1', '1-10 (or by weapon +6)', '1 attack 1d10'],
      ['1', '2-8 or by weapon type', '1 attack 2d4'],
      ['1', 'By weapon +2', '1 weapon 1d6+2'],
      ['2', '1-8 (sword) or 1-6 (bow)', '2 sword 1d8 or 2 bow 1d6'],
      ['1', '3-12 (1d10+2)', '1 attack 1d10+2'],
      ['1', '1-8+7', '1 attack 1d8+7'],
      ['1', '2-12 + 1-6', '1 attack 2d6+1d6'],
      ['10', '1d4 x 10', '10 attack 1d4'],
      ['9', '1-6 (x8)/3-12', '8 attack 1d6, 1 attack 3d4'],
      ['8', 'Paralysis', '8 attack 0'],
      ['1', 'Nil', '1 attack 0'],
      ['1', '1-4 per round', '1 attack 1d4'],
      ['mace +1 1d6+1', '', '1 mace 1d6+1'],
      ['+1 mace 1d6+1', '', '1 mace 1d6+1'],
      ['claws 1d6/1d6', '', '2 claw 1d6'],
      ['2 claws 1d6/1d6, bite 1d8', '', '2 claw 1d6, 1 bite 1d8'],
      ['1 sword, 1d8', '', '1 sword 1d8'],
      ['1 (spear, 1d8)', '', '1 spear 1d8'],
      ['2', '1-6 each', '2 attack 1d6'],
    ],
  ],
  [
    'Swords & Wizardry',
    [
      ['2 claws (1d3), bite (1d6)', '', '2 claw 1d3, 1 bite 1d6'],
      ['Bite (1hp + poison)', '', '1 bite 1'],
      ['Bite (1d6) and 2 claws (1d3 plus 1 point of strength)', '', '1 bite 1d6, 2 claw 1d3'],
      ['Sword (1d8) or longbow x2 (1d6)', '', '1 sword 1d8 or 2 longbow 1d6'],
      ['+1 mace (1d6+1)', '', '1 mace 1d6+1'],
      ['Claw/claw/bite (1d3/1d3/1d8)', '', '2 claw 1d3, 1 bite 1d8'],
      ['Gore (2d6), kick (1d8), or trample (3d6)', '', '1 gore 2d6 or 1 kick 1d8 or 1 trample 3d6'],
      ['Touch (1d8 + 2 levels)', '', '1 touch 1d8'],
      ['Sting (1d4, save or die)', '', '1 sting 1d4'],
      ['bite 1d6 + 2 claws 1d4', '', '1 bite 1d6, 2 claw 1d4'],
    ],
  ],
  [
    'Labyrinth Lord',
    [
      ['3 (2 claws, bite)', '1d3/1d3/1d6, paralysis', '2 claw 1d3, 1 bite 1d6'],
      ['3 (claws, bite)', '1d4/1d4/1d8', '2 claw 1d4, 1 bite 1d8'],
      ['3 or 1 (2 claws, 1 bite, or breath)', '1d6/1d6/3d8 or see below', '2 claw 1d6, 1 bite 3d8'],
      ['2 or 1 (2 tusks or trample)', '2d4/2d4 or 4d8', '2 tusk 2d4 or 1 trample 4d8'],
      ['1 (bite or weapon)', '1d4, weapon', '1 bite 1d4 or 1 weapon 1d6'],
      ['2 (bite, gaze)', '1d10/petrify', '1 bite 1d10'],
      ['8 (tentacles)', '1d3', '8 tentacle 1d3'],
    ],
  ],
  [
    'spreadsheets',
    [
      ['4 claws/1 bite', '1d6x4/2d6', '4 claw 1d6, 1 bite 2d6'],
      ['claws/bite', '1d2/1d2/1d4', '2 claw 1d2, 1 bite 1d4'],
      ['claws (2), bite', '1d2, 1d4', '2 claw 1d2, 1 bite 1d4'],
      ['1 bite x 2', '1d4/1d4 + poison', '2 bite 1d4'],
      ['1 nip, 1 shove, or 1 spit', '1d2 or 1d4 or special', '1 nip 1d2 or 1 shove 1d4 or 1 spit 0'],
      ['1 dagger or spell', '1d4 or spell', '1 dagger 1d4'],
      ['', '2d4/2d4/1d10', '2 attack 2d4, 1 attack 1d10'],
      ['', '2 x 1d6', '2 attack 1d6'],
      ['2 paws/1 bite or quills', '1d3/1d3/1d8 or special', '2 paw 1d3, 1 bite 1d8 or 1 quill 0'],
      ['2 paws/1 club + special', '1d3/1d3/1d8 + special', '2 paw 1d3, 1 club 1d8'],
      ['2 paws or weapon', '1d2/1d2 or weapon', '2 paw 1d2 or 1 weapon 1d6'],
      ['2 paws, 1 bite, 1 gaze', '1d4/1d8/petrify', '2 paw 1d4, 1 bite 1d8'],
      ['3 heads', '1d4/1d6/1d8', '1 head 1d4, 1 head 1d6, 1 head 1d8'],
      ['Special', '2d8', '1 attack 2d8'],
    ],
  ],
])('attacks as printed in %s', (_, rows) => {
  it.each(rows)('%s · %s', (attacks, damage, expected) => {
    expect(read(attacks, damage)).toEqual({ attacks: expected, doubts: [] });
  });
});

it.each([
  ['3', '1-4/2-8', 'It has 3 attacks, but damage for 2.'],
  ['1', '1-6/1-8', 'It has 1 attack, but damage for 2.'],
  ['3', '1d4x2', 'It has 3 attacks, but damage for 2.'],
  ['3 bites', '1d4 asp bite, 1d8 wolf bite', 'It has 3 attacks, but damage for 2.'],
  ['4 (2 claws, bite)', '1d3/1d3/1d6', 'It counts 4 attacks, but names 3.'],
  ['2 claws, 1 bite', '1d4 claw', 'No damage is given for “bite”, so it is 1d6.'],
  ['1 bite', '1d4 bite, 2d6 tail', 'Not used: “2d6”.'],
  ['1', '1-8 (2-16)', 'Not used: “2d8”.'],
  ['1-4', '1-6', '“1-4” attacks were taken as 2 a round.'],
  ['1', '400d999 x 9999990', 'The total could pass a thousand million. Its damage was taken as 1d6.'],
  ['3/2', '1-8', '“3/2” attacks were taken as 1 a round.'],
  ['1 × slam (1d8 / 2d8 / 3d8)', '', 'It has 1 attack, but damage for 3.'],
  ['1 × slam (1d6 per HD)', '', 'Damage “per hd” was taken as for one.'],
  ['2 claws (1d4), bite (1d6) or horn (1d8), tail (1d3)', '', 'It is not clear what “horn” is in place of.'],
])('doubts %s · %s', (attacks, damage, why) => {
  expect(read(attacks, damage).doubts).toEqual([why]);
});

it('takes the least attacks with the least Hit Dice', () => {
  expect(read('4 to 9 × bite (1d8)', '', '4 to 9')).toEqual({ attacks: '4 bite 1d8', doubts: [] });
  expect(read('1 × slam (1d8 / 2d8 / 3d8)', '', '6 / 9 / 12*')).toEqual({ attacks: '1 slam 1d8', doubts: [] });
});

it('parts a caster’s spells from its attacks', () => {
  const [draft] = readText(
    'Hedge witch: AC 9; HD 3; Att 1 staff (1d6) or spells; Spells: magic missile (x2), web',
  ).creatures;
  expect(attacksOf(draft?.creature)).toBe('1 staff 1d6');
  expect(draft?.powers.flatMap(({ powers }) => powers)).toMatchObject([
    { spellId: 'magic-missile', uses: 2 },
    { spellId: 'web', uses: 1 },
  ]);
});

it('does not pass over a doubling in silence', () => {
  expect(read('1 × bite (1d6 doubled)', '').doubts).toHaveLength(1);
});
