import { describe, expect, it } from 'vitest';
import { doubtTexts, readCase, readText } from '../../../support/import-cases';
import { attacksOf } from '../creatures/read-creatures';

const creaturesOf = (file: string) => readCase(file).creatures.map(({ creature }) => creature);

it('finds a name above fields that it does not know', () => {
  expect(creaturesOf('name-from-line-above.txt')).toMatchObject([{ name: 'Fen Baboon', numberAppearing: '2d6' }]);
  expect(doubtTexts(readCase('name-from-line-above.txt'))).toEqual([]);
});

it.each([
  ['number-before-hd.txt', 4],
  ['hp-then-dice.txt', 5],
])('reads the loose figures of %s', (file, count) => {
  const [garrick] = creaturesOf(file);
  expect(garrick).toMatchObject({ name: 'Old Garrick', armourClass: 5, hitDice: { count }, movement: { walk: 9 } });
  expect(attacksOf(garrick)).toBe('1 long sword 1d8');
});

it('reads damage and a save that have no label', () => {
  const [mantis] = creaturesOf('unlabelled-damage.txt');
  const strikes = mantis?.routines[0]?.strikes.flatMap(({ count, damage }) => Array(count).fill(damage));
  expect(strikes).toEqual(['2d4', '2d4', '1d10']);
  expect(mantis?.movement).toEqual({ walk: 15 });
  expect(doubtTexts(readCase('unlabelled-damage.txt'))).toEqual([]);
});

it('parts columns that only spaces part', () => {
  const herons = creaturesOf('spaced-columns.txt');
  expect(herons).toMatchObject([
    { name: 'Heron, Giant, Lesser', hitDice: { count: 2 } },
    { name: 'Heron, Giant, Greater', hitDice: { count: 6 } },
  ]);
  expect(herons.map(attacksOf)).toEqual(['1 beak 1d6', '1 beak 2d8']);
});

describe('a list of contents', () => {
  it('is no table', () => {
    expect(readCase('contents-as-table.md')).toMatchObject({
      tables: [],
      creatures: [{ creature: { name: 'Barn Screecher' } }, { creature: { name: 'Horned Screecher' } }],
    });
  });

  const WEATHER = '\n\n## Weather\n\n| d4 | Sky |\n|-|-|\n| 1-2 | Rain |\n| 3-4 | Sun |\n\n## Owls';
  it.each([
    '## Table of Contents\n\n1. [Weather](#weather)\n2. [Owls](#owls)\n3. [Eels](#eels)',
    '**Contents**\n1. Weather\n2. Owls',
    'CONTENTS\n1 Weather 3\n2 Owls 7\n3 Eels 12',
    '1. Weather ........ 3\n2. Owls ........... 7\n3. Eels . . . . . 12',
    '## Index\n\n| No. | Name | Page |\n|-|-|-|\n| 1 | Eels | 12 |\n| 2 | Owls | 7 |',
    '- [1 Weather](#Weather)\n- [2 Owls](#Owls)',
  ])('is passed over in %j', (list) => {
    expect(readText(list + WEATHER).tables.map(({ name }) => name)).toEqual(['Weather']);
  });

  it.each([
    'Contents\n1 Empty\n2 Old rope\n3 Rats\n4 Gold',
    'Contents\nd4\n1 Arrows, 20\n2 Nails, 50\n3 Rats\n4 Gold',
    '## Met\n\n1. [Owls](#owls)\n2. [Eels](#eels)\n3. [Imps](#imps)\n4. [Rats](#rats)',
  ])('is not seen in %j', (table) => {
    expect(readText(table).tables).toMatchObject([{ rows: { length: 4 } }]);
  });
});
