/** Races, classes and kinds of animal: facts that every rule set starts from. */
import { idsOf } from '../../base/fields';

export const RACES = {
  human: { name: 'Human', movement: 12, size: 'M', bodyPounds: 150 },
  elf: { name: 'Elf', movement: 12, size: 'M', bodyPounds: 100 },
  'half-elf': { name: 'Half-elf', movement: 12, size: 'M', bodyPounds: 125 },
  dwarf: { name: 'Dwarf', movement: 6, size: 'M', bodyPounds: 130 },
  gnome: { name: 'Gnome', movement: 6, size: 'S', bodyPounds: 75 },
  halfling: { name: 'Halfling', movement: 6, size: 'S', bodyPounds: 60 },
} as const;

/** `limitsPounds` is the most carried at full, half and one-third speed. */
export const ANIMALS = {
  mule: { name: 'Mule', movement: 12, size: 'M', limitsPounds: [250, 375, 500] },
  pony: { name: 'Pony', movement: 12, size: 'M', limitsPounds: [160, 240, 320] },
  'riding-horse': { name: 'Riding horse', movement: 24, size: 'L', limitsPounds: [180, 270, 360] },
  'draft-horse': { name: 'Draft horse', movement: 12, size: 'L', limitsPounds: [260, 390, 520] },
  'light-warhorse': { name: 'Light warhorse', movement: 24, size: 'L', limitsPounds: [170, 255, 340] },
  'medium-warhorse': { name: 'Medium warhorse', movement: 18, size: 'L', limitsPounds: [220, 330, 440] },
  'heavy-warhorse': { name: 'Heavy warhorse', movement: 15, size: 'L', limitsPounds: [260, 390, 520] },
  dog: { name: 'Dog', movement: 15, size: 'S', limitsPounds: [20, 30, 40] },
  'war-dog': { name: 'War dog', movement: 12, size: 'M', limitsPounds: [20, 30, 40] },
} as const;
export type AnimalId = keyof typeof ANIMALS;

export function isAnimalId(id: string): id is AnimalId {
  return Object.hasOwn(ANIMALS, id);
}

export const CLASS_GROUPS = ['warrior', 'priest', 'rogue', 'wizard'] as const;
export type ClassGroup = (typeof CLASS_GROUPS)[number];

/** Every game has these four. */
export type CoreClassId = 'fighter' | 'cleric' | 'thief' | 'mage';

/** `kin` is what it plays as in a game that lacks it. */
export const CLASSES = {
  fighter: { name: 'Fighter', kin: ['fighter'] },
  paladin: { name: 'Paladin', kin: ['fighter'] },
  ranger: { name: 'Ranger', kin: ['fighter'] },
  cleric: { name: 'Cleric', kin: ['cleric'] },
  druid: { name: 'Druid', kin: ['cleric'] },
  thief: { name: 'Thief', kin: ['thief'] },
  bard: { name: 'Bard', kin: ['thief'] },
  mage: { name: 'Mage', kin: ['mage'] },
  illusionist: { name: 'Illusionist', kin: ['mage'] },
  dwarf: { name: 'Dwarf', kin: ['fighter'] },
  elf: { name: 'Elf', kin: ['fighter', 'mage'] },
  halfling: { name: 'Halfling', kin: ['fighter'] },
} as const satisfies Record<string, { name: string; kin: readonly CoreClassId[] }>;
export type ClassId = keyof typeof CLASSES;

export function kinOf(classId: ClassId): readonly CoreClassId[] {
  return CLASSES[classId].kin;
}

/** By its id or its name in any game, in either case. */
export function classIdNamed(text: string): ClassId | undefined {
  const name = text.toLowerCase();
  return /^magic[- ]?user$/.test(name) ? 'mage' : idsOf(CLASSES).find((id) => id === name);
}

/** Each is the id of a race and of a class. */
export const RACE_CLASSES = ['dwarf', 'elf', 'halfling'] as const;

export function isRaceClass(id: string): id is (typeof RACE_CLASSES)[number] {
  return RACE_CLASSES.some((each) => each === id);
}
