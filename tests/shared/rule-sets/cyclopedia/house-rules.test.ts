import { describe, expect, it } from 'vitest';
import { neededToHit, numbersFor, rulesOf } from '../../../support/plain-fight';
import { type CharacterDetails, character } from '../../../support/sheets';

const edits = {
  weapons: { longbow: { damage: '1d12', short: 75 } },
  armour: { 'chain-mail': { value: 4 } },
  shields: { kite: { value: -3 } },
  range: { short: { value: 4 } },
  abilities: { 'to-18': { value: 5 } },
  situations: { rear: { value: 6 } },
};

describe.each(['cyclopedia', 'odnd', 'solstice'])('edited tables under %s', (id) => {
  const rules = rulesOf(id, {}, edits);

  it('change the fight', () => {
    const archer = character({ levels: { fighter: 1 }, abilities: { dexterity: 18 }, weapons: ['longbow'] });
    // THAC0 19 or FC 1, against AC 1, with +4 for range and +5 for Dexterity.
    expect(neededToHit(archer, character({ armourId: 'scale-mail', shieldId: 'kite' }), { rules, yards: 75 })).toBe(9);
    expect(numbersFor(archer, rules).attacks[0]?.strikes[0]?.damage).toBe('1d12');
  });

  it('change the printed page', () => {
    const page = JSON.stringify(rules.set.summary(rules));
    for (const text of [
      '"1d12","75/140/210"',
      '"Chain mail","4"',
      '"Kite","−3"',
      '"Short range","+4"',
      '"18","+5"',
      '"From behind","+6"',
    ])
      expect(page).toContain(text);
  });
});

it.each<[CharacterDetails, string[]]>([
  [{ levels: { druid: 3 }, armourId: 'leather', weapons: ['club'] }, []],
  [{ levels: { paladin: 3 }, armourId: 'ring-mail' }, ['Paladin counts as fighter.', 'Ring mail counts as leather.']],
  [{ race: 'gnome', levels: { illusionist: 1 } }, ['Gnome counts as human.', 'Illusionist counts as magic-user.']],
  [
    { race: 'halfling', levels: { thief: 9 } },
    ['Halfling is a class of its own, so this one fights as a fighter and saves by race.'],
  ],
  [{ weapons: [{ weaponId: 'mace', isSpecialist: true }] }, ['Weapon specialisation has no effect.']],
])('the Cyclopedia states its fallbacks for %j', (details, fallbacks) => {
  expect(numbersFor(character(details), rulesOf('cyclopedia')).fallbacks).toEqual(fallbacks);
});
