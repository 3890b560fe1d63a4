import { builtInContent } from '@node/campaigns/built-in-content';
import { blankRoom, roomSchema } from '@shared/model/sites/site';
import { readLoot } from '@shared/rules/combat/aftermath/loot';
import { readRoom, withWords } from '@shared/rules/sites/read-room';
import { namesOf } from '@shared/rules/tables/names';
import { describe, expect, it } from 'vitest';

const { creatures } = builtInContent();
const names = namesOf([], creatures);
const read = (secret: string, name = '') => readRoom({ name, readAloud: '', secret }, names);
const nameOf = (id: string) => creatures.find((each) => each.id === id)?.name.toLowerCase();
const who = (text: string) => read(text).dwellers.map(({ creatureId, number }) => `${number} ${nameOf(creatureId)}`);

describe('who is in a room', () => {
  it.each([
    ['6 ghouls gnaw bones.', ['6 ghoul']],
    ['Behind the screen wait 2d4 goblins and an ogre.', ['2d4 goblin', '1 ogre']],
    ['Three pale ghouls crouch here. One ghoul wears a hat.', ['3 ghoul']],
    ['Orcs (4): AC 6, HD 1.', ['4 orc']],
    ['The ogre sleeps here.', ['1 ogre']],
    ['4 orcs dice. 2 more orcs sleep.', ['6 orc']],
    ['Something like {2 trolls}.', ['2 troll']],
    ['Four skeletons lie on biers. They rise if touched.', ['4 skeleton']],
    ['A skeleton lies in the corner.', []],
    ['A statue of an ogre. A mural shows 3 trolls at a feast.', []],
    ['Noise brings the 6 ghouls from room 4.', []],
    ['The monks were killed by 3 trolls.', []],
    ['Goblins never come this way.', []],
    ['2 dead orcs and a wolf pelt.', []],
  ])('%s', (text, expected) => expect(who(text)).toEqual(expected));

  it('takes hit points only where each has them', () => {
    const points = (text: string) => read(text).dwellers[0]?.members?.map(({ hitPoints }) => hitPoints);
    expect(points('3 orcs (AC 6, HD 1, hp 7, 5, 4, ML 8).')).toEqual([7, 5, 4]);
    expect(points('2 orcs (hp 5 each).')).toEqual([5, 5]);
    expect(points('3 orcs (hp 7, 5).')).toBeUndefined();
    expect(points('1d4 orcs (hp 5 each).')).toBeUndefined();
  });
});

describe('a room’s treasure', () => {
  it.each([
    ['A chest holds 1,200 sp and 2d6 x 10 gp.', '1,200 sp; 2d6 x 10 gp'],
    ['Under the bed is a silver chalice worth 150 gp.', 'a silver chalice worth 150 gp'],
    [
      'In the ash lie 3 garnets (50 gp each) and a potion of healing.',
      '3 garnets worth 50 gp each; a potion of healing',
    ],
    ['He wields a sword +1.', 'a sword +1'],
    ['4 orcs. Each carries 5 sp.', '4 x 5 sp'],
    ['4 orcs. Each has 2-12 sp.', '4 x 2d6 sp'],
    ['4 orcs.\nTreasure: 3 gp each, a key.', '4 x 3 gp, a key'],
    ['Treasure: 40 gp, a glass eye.', '40 gp, a glass eye'],
    ['The troll demands 10 gp to pass.', ''],
    ['3 silver candlesticks were here once. A ring of keys hangs on a nail.', ''],
  ])('%s', (text, expected) => expect(read(text).treasure).toBe(expected));

  it('is loot that can be counted', () => {
    const { purse, items } = readLoot(read('3 sacks of 100 gp lie by a jade cat (75 gp).').treasure);
    expect([purse.gold, items.length]).toEqual([300, 1]);
  });
});

describe('traps and ways', () => {
  it('reads what a trap does', () => {
    expect(read('The chest is trapped. A poison needle: save vs. poison or die.').traps).toMatchObject([
      { name: 'Poison needle', save: { threat: 'poison' }, effects: [{ kind: 'death' }] },
    ]);
    const [pit] = read("A covered pit, 20' deep, opens on 1-2 on 1d6. The fall does 2d6 damage.").traps;
    expect(pit).toMatchObject({ name: 'Pit', effects: [{ kind: 'harm', dice: '2d6' }] });
    expect(pit?.save).toBeUndefined();
    expect(read('Trap: a block falls for 3d6 damage. Save vs petrification for half.').traps).toMatchObject([
      { save: { threat: 'petrification', halves: true }, effects: [{ dice: '3d6' }] },
    ]);
  });

  it.each([
    'A trapdoor in the floor.',
    'The chest is not trapped.',
    'A fire pit, long cold.',
    'A bat is trapped in here.',
  ])('finds none in “%s”', (text) => expect(read(text).traps).toEqual([]));

  it.each([
    ['The door is locked.', 'locked'],
    ['A stuck oak door.', 'stuck'],
    ['Reached only by a secret door.', 'secret'],
    ['A secret door leads to 7.', undefined],
    ['A locked door leads to room 7.', undefined],
    ['The door is not locked. A locked chest.', undefined],
  ])('%s', (text, door) => expect(read(text).door).toBe(door));

  it('takes the width of a way, and not of a pit', () => {
    expect(read("The passage is only 5' wide.").widthFeet).toBe(5);
    expect(read("A pool 10' wide.").widthFeet).toBeUndefined();
  });
});

describe('new words for a room', () => {
  const secret = '6 ghouls. The door is locked. 50 gp. A pit trap: 1d6 damage.';
  const room = withWords(blankRoom('room-1', 'level-1', '1'), { secret }, names);

  it('keep the referee’s corrections where they say nothing new', () => {
    const { door: _, ...corrected } = { ...room, dwellers: [], treasure: '5 gp', traps: [] };
    expect(withWords(corrected, { secret: `${secret} It is cold.` }, names)).toEqual({
      ...corrected,
      secret: `${secret} It is cold.`,
    });
  });

  it('keep the slain slain and a sprung trap sprung', () => {
    const played = {
      ...room,
      dwellers: room.dwellers.map((each) => ({ ...each, count: 0 })),
      traps: room.traps.map((each) => ({ ...each, state: 'sprung' as const })),
    };
    const after = withWords(
      played,
      { secret: '8 ghouls and an ogre. A dart trap: 1d4 damage. A pit trap: 2d6 damage.' },
      names,
    );
    expect(after.dwellers).toMatchObject([{ number: '8', count: 0 }, { number: '1' }]);
    expect(after.traps).toMatchObject([
      { id: 'trap-1', state: 'sprung', effects: [{ dice: '2d6' }] },
      { id: 'trap-2', name: 'Dart' },
    ]);
    expect([after.door, after.treasure]).toEqual([undefined, '']);
    expect(roomSchema.parse(after)).toEqual(after);
  });
});
