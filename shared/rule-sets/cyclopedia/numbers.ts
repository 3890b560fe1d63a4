import { armourClassOnBase, type Creature, hitDiceText } from '../../bestiary/creature';
import { figureOf } from '../../combat/numbers';
import type { Attack, Figure, Numbers, Rules } from '../../combat/rule-set';
import { type Modifier, nonZero } from '../../dice/modifier';
import { inBand } from '../../party/abilities';
import type { CarriedWeapon, Character } from '../../party/character';
import { ARMOUR_NAMES } from '../../party/equipment';
import { CLASSES } from '../../party/lineage';
import { movementByLoad } from '../../party/movement';
import {
  bestOfClasses,
  characterAttacks,
  creatureAttacks,
  creatureMovementFigure,
  rangesToYards,
  saveFigures,
  weaponName,
} from '../common/derivation';
import { MORALE_BY_ROLE } from '../common/second-edition-morale';
import { moraleFigure } from './morale';
import {
  ARMOUR_CLASS,
  ARMOUR_COUNTS_AS,
  abilityModifier,
  monsterThac0,
  NORMAL_MAN_SAVES,
  NORMAL_MAN_THAC0,
  SAVE_NAMES,
  SAVES,
  type SaveTable,
  thac0Bands,
  WEAPONS,
} from './tables';

export function shieldParts({ shield }: Character): Modifier[] {
  return shield.shieldId === 'none' ? [] : [{ label: 'Shield', value: -1 }, ...nonZero('Magic shield', -shield.plus)];
}

function characterArmourClass(character: Character): Figure {
  const { armourId, plus } = character.armour;
  const countsAs = ARMOUR_COUNTS_AS[armourId];
  const worn = armourId === 'none' ? 'No armour' : ARMOUR_NAMES[armourId];
  const label = countsAs === armourId ? worn : `${worn}, as ${ARMOUR_NAMES[countsAs].toLowerCase()}`;
  const { dexterity } = character.abilities;
  return figureOf('defence', 'AC', [
    { label, value: ARMOUR_CLASS[countsAs] },
    ...nonZero('Magic armour', -plus),
    ...shieldParts(character),
    ...nonZero(`Dexterity ${dexterity}`, -abilityModifier(dexterity)),
    ...nonZero('Protection', -character.protectionPlus),
  ]);
}

function weaponAttacks({ abilities }: Character, weapon: CarriedWeapon): Attack[] {
  const row = WEAPONS[weapon.weaponId];
  const magic = nonZero('Magic weapon', weapon.plus);
  const strength = nonZero(`Strength ${abilities.strength}`, abilityModifier(abilities.strength));
  const dexterity = nonZero(`Dexterity ${abilities.dexterity}`, abilityModifier(abilities.dexterity));
  const use = (id: string, name: string, toHit: Modifier[], toDamage: Modifier[]): Attack => ({
    id,
    name,
    strikes: [{ name, damage: weapon.damage ?? row.damage, type: null, toHit, toDamage }],
    hands: row.hands,
    speed: 0,
    rangeYards: id !== 'held' && row.ranges ? rangesToYards(row.ranges) : null,
    attacksInTwoRounds: 2,
    reloadActions: row.reloadActions ?? 0,
    traits: id === 'thrown' ? ['by-choice'] : [],
    weaponIndex: null,
  });
  const name = weaponName(weapon);
  if (!row.isMelee) return [use('shot', name, [...dexterity, ...magic], magic)];
  const held = use('held', name, [...strength, ...magic], [...strength, ...magic]);
  if (!row.ranges) return [held];
  return [held, use('thrown', `${name}, thrown`, [...dexterity, ...magic], [...strength, ...magic])];
}

function saveAt(table: SaveTable, level: number, index: number): number {
  return (level < 1 ? NORMAL_MAN_SAVES : inBand(SAVES[table], level))[index] ?? 20;
}

/** Here a dwarf, elf or halfling is a class of its own, which fights as a fighter and saves on its own table. */
function demihumanClass({ race }: Character): SaveTable | null {
  return race === 'dwarf' || race === 'elf' || race === 'halfling' ? race : null;
}

function characterSaves(character: Character): Figure[] {
  const racial = demihumanClass(character);
  return saveFigures(SAVE_NAMES, (index) => [
    bestOfClasses(character, saveAt('warrior', 0, index), ({ classId, level }) =>
      saveAt(racial ?? CLASSES[classId].group, level, index),
    ),
    ...nonZero('Protection', -character.protectionPlus),
  ]);
}

export function characterNumbers(character: Character): Numbers {
  const thac0 = bestOfClasses(character, NORMAL_MAN_THAC0, ({ classId, level }) =>
    inBand(thac0Bands(demihumanClass(character) ? 'warrior' : CLASSES[classId].group), level),
  );
  return {
    thac0: figureOf('thac0', 'THAC0', [thac0]),
    defence: characterArmourClass(character),
    others: [],
    saves: characterSaves(character),
    movement: movementByLoad(character),
    morale: character.role === 'character' ? null : moraleFigure(MORALE_BY_ROLE[character.role]),
    attacks: characterAttacks(character, (weapon) => weaponAttacks(character, weapon)),
  };
}

export function creatureNumbers(creature: Creature, rules: Rules): Numbers {
  const { hitDice, intelligence } = creature;
  const isBeast = intelligence === 'animal' || intelligence === 'mindless';
  const dice = Math.floor(hitDice.count);
  const level = isBeast ? Math.ceil(dice / 2) : dice;
  const savesAs = level < 1 ? 'As a normal man' : `As fighter ${level}`;
  return {
    thac0: figureOf('thac0', 'THAC0', [{ label: `${hitDiceText(hitDice)} HD`, value: monsterThac0(hitDice) }]),
    defence: figureOf('defence', 'AC', [{ label: 'Book AC', value: armourClassOnBase(creature, 9) }]),
    others: [],
    saves: saveFigures(SAVE_NAMES, (index) => [{ label: savesAs, value: saveAt('warrior', level, index) }]),
    movement: creatureMovementFigure(creature, rules),
    morale: moraleFigure(creature.morale),
    attacks: creatureAttacks(creature),
  };
}
