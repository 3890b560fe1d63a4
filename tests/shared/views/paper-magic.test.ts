import { builtInContent } from '@node/campaigns/built-in-content';
import { paperCharacter } from '@shared/views/print/character-sheet';
import { castersAmong, paperFight, powersOnPaper } from '@shared/views/print/fight-sheet';
import { expect, it } from 'vitest';
import { character } from '../../support/sheets';
import { lastFight, run, tinyCampaign } from '../../support/tiny-campaign';

const missile = { name: 'Magic missile', spellId: 'magic-missile', castingTime: 1, isSpent: false };
const spells = [
  missile,
  missile,
  { ...missile, isSpent: true },
  { name: 'Tasha’s joke', castingTime: 2, isSpent: false },
];
const wand = { name: 'Wand', count: 1, poundsEach: 1, holds: { spellId: 'fireball', level: 6, charges: 9 } };
const ada = character({ levels: { mage: 7 }, spells, items: [wand] });
const creatures = builtInContent().creatures.filter(({ id }) => id === 'ghoul');
const start = tinyCampaign({ party: [ada], creatures });

it.each([
  ['cyclopedia', /3 .*d6\+1/],
  ['adnd2e', /4 .*d4\+1/],
])('a fight sheet under %s has the spells that are left, with their own dice', (ruleSetId, darts) => {
  const paper = paperFight(start, undefined, ruleSetId);
  expect(castersAmong(paper, paper.party)[0].magic).toEqual([
    { name: 'Magic missile', left: 2, text: expect.stringMatching(darts) },
    { name: 'Tasha’s joke', left: 1, text: '' },
    { name: 'Wand', left: 9, text: expect.stringContaining('6d6') },
  ]);
});

it('a fight sheet has the foes’ powers', () => {
  const met = run(start, { type: 'open-fight', creatureId: 'ghoul', count: 2, distanceYards: 0 });
  const paper = paperFight(met, lastFight(met), 'defence-class');
  expect(powersOnPaper(paper, paper.foes[0])).toMatch(/save against paralysation.*2d4 rounds/);
});

it('a character’s sheet says once what each spell does, and counts a wand’s charges', () => {
  const { spells: listed, equipment } = paperCharacter(start, 'adnd2e', ada);
  expect(listed.map(({ note, box }) => [note !== '', box])).toEqual([
    [true, 'empty'],
    [false, 'empty'],
    [false, 'crossed'],
    [false, 'empty'],
  ]);
  expect(equipment).toMatchObject([{ name: 'Wand (9 charges)', note: expect.stringContaining('6d6') }]);
});
