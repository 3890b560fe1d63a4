/** The party's animals are kept on the roster, but fight as monsters of their kind. */

import type { Creature, HitDice, Routine } from '../../../model/bestiary/creature';
import type { Sheet } from '../../../model/combat/fight';
import type { Character } from '../../../model/party/character';
import { ANIMALS, type AnimalId, isAnimalId } from '../../../model/party/lineage';
import { PLAIN_CREATURE, usualArmourType } from '../../bestiary/usual-figures';
import { ARMOUR_CLASSES } from '../../party/armour-classes';
import type { Rules } from '../rule-set';
import { asWorn } from './sheets';

function bite(damage: string): Routine {
  return { name: 'Bite', strikes: [{ name: 'bite', count: 1, damage, type: 'pierce' }], rangeYards: null };
}

function hooves(damage: string): Routine {
  return { name: 'Hooves', strikes: [{ name: 'hoof', count: 2, damage, type: 'bludgeon' }], rangeYards: null };
}

const KICK: Routine = {
  name: 'Kick',
  strikes: [{ name: 'kick', count: 1, damage: '1d6', type: 'bludgeon' }],
  rangeYards: null,
};

/** AD&D 2e's figures. */
const FIGURES: Record<AnimalId, { hitDice: HitDice; armourClass: number; routines: Routine[] }> = {
  mule: { hitDice: { count: 3, bonus: 0 }, armourClass: 7, routines: [KICK, bite('1d2')] },
  pony: { hitDice: { count: 1, bonus: 1 }, armourClass: 7, routines: [bite('1d2')] },
  'riding-horse': { hitDice: { count: 3, bonus: 0 }, armourClass: 7, routines: [hooves('1d2')] },
  'draft-horse': { hitDice: { count: 3, bonus: 0 }, armourClass: 7, routines: [bite('1d3')] },
  'light-warhorse': { hitDice: { count: 2, bonus: 0 }, armourClass: 7, routines: [hooves('1d4')] },
  'medium-warhorse': { hitDice: { count: 2, bonus: 2 }, armourClass: 7, routines: [hooves('1d6')] },
  'heavy-warhorse': { hitDice: { count: 3, bonus: 3 }, armourClass: 7, routines: [hooves('1d8')] },
  dog: { hitDice: { count: 1, bonus: 1 }, armourClass: 7, routines: [bite('1d4')] },
  'war-dog': { hitDice: { count: 2, bonus: 2 }, armourClass: 6, routines: [bite('2d4')] },
};

function animalToCreature(
  { name, armour, protectionPlus, overrides }: Character,
  kind: AnimalId,
  houseBonus = 0,
): Creature {
  const { hitDice, armourClass: hide, routines } = FIGURES[kind];
  const barding = ARMOUR_CLASSES[armour.armourId];
  return {
    ...PLAIN_CREATURE,
    id: kind,
    name,
    plural: name,
    hitDice,
    armourClass: Math.min(hide, barding - houseBonus) - armour.plus - protectionPlus,
    armourType: barding < hide ? usualArmourType(barding) : 'G',
    size: ANIMALS[kind].size,
    intelligence: 'animal',
    routines,
    overrides,
  };
}

const sheetsOfAnimals = new WeakMap<Character, Sheet>();

/** The sheet that blows are worked out from: a monster's for an animal, and otherwise the same one. */
export function asFought(sheet: Sheet): Sheet {
  if (sheet.kind === 'creature' || sheet.character.role !== 'animal') return sheet;
  const animal = asWorn(sheet);
  if (!isAnimalId(animal.race)) return sheet;
  const fought = sheetsOfAnimals.get(animal) ?? { kind: 'creature', creature: animalToCreature(animal, animal.race) };
  sheetsOfAnimals.set(animal, fought);
  return fought;
}

/** For its figures: a house rule for an armour moves barding of that kind by as much. */
export function animalUnder(rules: Rules, animal: Character): Creature | null {
  if (animal.role !== 'animal' || !isAnimalId(animal.race)) return null;
  const { set, options } = rules;
  const { armourId } = animal.armour;
  const houseBonus =
    armourId === 'none'
      ? 0
      : set.defence.armourWorth(rules, armourId) - set.defence.armourWorth({ set, options }, armourId);
  return animalToCreature(animal, animal.race, houseBonus);
}
