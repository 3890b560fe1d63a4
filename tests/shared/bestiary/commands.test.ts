import { type Creature, hitDiceText, readHitDice } from '@shared/model/bestiary/creature';
import { pluralOf, singularOf } from '@shared/model/bestiary/plurals';
import { tablesUsing } from '@shared/model/tables/table';
import { usualExperience } from '@shared/rules/bestiary/usual-figures';
import { NO_FILTER, passesFilter } from '@shared/views/bestiary/creatures';
import { describe, expect, it } from 'vitest';
import { creature } from '../../support/sheets';
import { refusalOf, run, tinyCampaign } from '../../support/tiny-campaign';

const start = tinyCampaign();
const creatureId = creature().id;
const namesIn = ({ creatures }: typeof start): string[] => Object.values(creatures).map(({ name }) => name);

describe('editing the bestiary', () => {
  it('makes a creature from a name, and refuses a name that is blank or taken', () => {
    const added = Object.values(run(start, { type: 'add-creature', name: ' fen wolf ' }).creatures).at(-1);
    expect(added).toMatchObject({ name: 'fen wolf', plural: 'fen wolves' });
    expect(refusalOf(start, { type: 'add-creature', name: ' ' })).toBe('Give it a name.');
    expect(refusalOf(start, { type: 'add-creature', name: 'ORC' })).toBe('The bestiary already has "orc".');
  });

  it('gives each copy a name of its own', () => {
    const copy = { type: 'copy-creature', creatureId } as const;
    expect(namesIn(run(start, copy, copy))).toEqual(['orc', 'orc (copy)', 'orc (copy 2)']);
  });

  it('changes only what is named, and the plural with the name', () => {
    const edited = run(start, { type: 'edit-creature', creatureId, changes: { name: 'harpy', morale: 5 } });
    expect(edited.creatures[creatureId]).toEqual({
      ...start.creatures[creatureId],
      name: 'harpy',
      plural: 'harpies',
      morale: 5,
    });
  });

  it.each<[Partial<Creature>, string]>([
    [{ morale: 21 }, 'from 2 to 20'],
    [{ numberAppearing: 'lots' }, 'Cannot read "lots"'],
    [{ terrainIds: ['moon'] }, 'That terrain is no longer'],
  ])('refuses %j', (changes, reason) => {
    expect(refusalOf(start, { type: 'edit-creature', creatureId, changes })).toContain(reason);
  });

  it('unlinks a deleted creature’s rows, and links them again when the name returns', () => {
    const using = tablesUsing(start.tables, { creatureId }).length;
    expect(using).toBeGreaterThan(0);
    const without = run(start, { type: 'delete-creature', creatureId });
    expect(namesIn(without)).toEqual([]);
    expect(tablesUsing(without.tables, { creatureId })).toEqual([]);
    const again = run(without, { type: 'add-creature', name: 'orc' });
    expect(tablesUsing(again.tables, { creatureId: Object.keys(again.creatures)[0] ?? '' })).toHaveLength(using);
  });
});

it('filters by every choice at once, counting a creature of any hour as abroad by night', () => {
  const owl = creature({ terrainIds: ['moor'], frequency: 'rare', activity: 'any', hitDice: { count: 2, bonus: 3 } });
  const filter = { terrainId: 'moor', frequency: 'rare', time: 'night', band: '1-2' } as const;
  expect([filter, NO_FILTER].map((each) => passesFilter(owl, each))).toEqual([true, true]);
  const unlike: Partial<Creature>[] = [
    { terrainIds: [] },
    { frequency: 'common' },
    { activity: 'day' },
    { hitDice: { count: 3, bonus: 0 } },
  ];
  expect(unlike.filter((change) => passesFilter({ ...owl, ...change }, filter))).toEqual([]);
});

it.each([
  ['Elf', 'Elves'],
  ['lizard man', 'lizard men'],
  ['shaman', 'shamans'],
  ['zombie', 'zombies'],
  ['harpy', 'harpies'],
  ['leech', 'leeches'],
  ['horse', 'horses'],
  ['merfolk', 'merfolk'],
  ['hound of the fens', 'hounds of the fens'],
])('knows one %s from several %s', (one, many) => {
  expect([pluralOf(one), singularOf(many), pluralOf(many)]).toEqual([many, one, many]);
});

it.each(['⅛', '1/6', '½', '¾', '1−1', '12+3'])('reads hit dice of %s as it writes them', (text) => {
  expect(hitDiceText(readHitDice(text) ?? { count: 0, bonus: 0 })).toBe(text);
});

it.each([
  [0.5, 0, 0, 7],
  [1, -1, 0, 15],
  [1, 1, 0, 35],
  [4, 0, 2, 270],
  [9, 1, 0, 1400],
  [10, 2, 0, 1400],
  [12, 1, 0, 2000],
  [15, 0, 0, 5000],
])('values %d dice, a bonus of %d and %d abilities at %d experience', (count, bonus, extra, experience) => {
  expect(usualExperience({ count, bonus }, extra)).toBe(experience);
});
