import { type Modifier, nonZero } from '../../base/dice/modifier';
import { armourClassOnBase, type Creature } from '../../model/bestiary/creature';
import { dexterityArmourAdjustment } from '../../model/party/abilities';
import type { Character } from '../../model/party/character';
import { ARMOUR_NAMES, SHIELD_NAMES } from '../../model/party/equipment';
import { CLASSES, type ClassGroup } from '../../model/party/lineage';
import type { Numbers } from '../../rules/combat/combatants/derived-numbers';
import type { Rules } from '../../rules/combat/rule-set';
import type { Figure } from '../../rules/figure';
import { figureOf, overridden } from '../../rules/figure';
import { LOAD_NAMES, loadOf, movementByStrength } from '../../rules/party/movement';
import { advancedCreature } from '../common/advanced-numbers';
import { bestOfClasses } from '../common/figures';
import { loadEffects } from '../common/load-table';
import { characterSaves, characterThac0Figure, groupThac0, HIGHEST_LEVEL } from '../common/second-edition';
import { characterMorale } from '../common/second-edition-morale';
import { weaponAttacks } from './attacks';
import { DC_FROM_THAC0, SOAK_BY_TYPE } from './options';
import { armourRow, countsAs, LEVELS_A_POINT_OF_DC, LOADS, shieldRow } from './tables';

export function classDefence(rules: Rules, group: ClassGroup, level: number): number {
  if (rules.options[DC_FROM_THAC0.id]) return groupThac0(group, level) - 10;
  return 10 - Math.floor((Math.min(level, HIGHEST_LEVEL) - 1) / LEVELS_A_POINT_OF_DC[group]);
}

/** What the shield does for DC. Without the proficiency its melee bonus is halved, toward zero. */
export function shieldParts(
  rules: Rules,
  { shield, shieldProficiencies }: Character,
  against: 'melee' | 'missile',
): Modifier[] {
  const row = shieldRow(rules, shield.shieldId);
  if (!row.proficiency) return [];
  const name = SHIELD_NAMES[shield.shieldId];
  const isHalved = against === 'melee' && !shieldProficiencies.includes(row.proficiency);
  return [
    ...(isHalved ? nonZero(`${name}, unskilled`, Math.trunc(row.melee / 2)) : nonZero(name, row[against])),
    ...nonZero('Magic shield', -shield.plus),
  ];
}

function characterDefence(character: Character, rules: Rules): Figure {
  const { armour, abilities, protectionPlus } = character;
  const load = loadOf(character);
  return figureOf('defence', 'DC', [
    bestOfClasses(character, 10, ({ classId, level }) => classDefence(rules, CLASSES[classId].group, level)),
    ...nonZero(ARMOUR_NAMES[armour.armourId], armourRow(rules, armour.armourId).penalty),
    ...shieldParts(rules, character, 'melee'),
    ...nonZero(`Dexterity ${abilities.dexterity}`, dexterityArmourAdjustment(abilities.dexterity)),
    ...nonZero('Protection', -protectionPlus),
    ...nonZero(LOAD_NAMES[load], loadEffects(rules, LOADS, load).defence),
  ]);
}

function characterSoak({ armour: { armourId, plus } }: Character, rules: Rules): Figure {
  const { soak, slash, pierce, bludgeon } = armourRow(rules, armourId);
  const worn = { label: armourId === 'none' ? 'No armour' : ARMOUR_NAMES[armourId], value: soak };
  const figure = figureOf('soak', 'Soak', [worn, ...nonZero('Magic armour', plus)]);
  const byType = { slash: slash + plus, pierce: pierce + plus, bludgeon: bludgeon + plus };
  return rules.options[SOAK_BY_TYPE.id] ? { ...figure, byType } : figure;
}

export function characterNumbers(character: Character, rules: Rules): Numbers {
  const { armourId } = character.armour;
  return {
    thac0: characterThac0Figure(character),
    defence: characterDefence(character, rules),
    others: [characterSoak(character, rules)],
    saves: characterSaves(character),
    movement: movementByStrength(character),
    morale: characterMorale(character),
    attacks: weaponAttacks(rules, character),
    fallbacks:
      countsAs(armourId) === armourId
        ? []
        : [`${ARMOUR_NAMES[armourId]} counts as ${ARMOUR_NAMES[countsAs(armourId)].toLowerCase()}.`],
  };
}

export function creatureNumbers(creature: Creature, rules: Rules): Numbers {
  const numbers = advancedCreature(creature, rules);
  const inUse = overridden(numbers.thac0, creature.overrides[rules.set.id]?.thac0).value;
  const armourClass = armourClassOnBase(creature, 10);
  return {
    ...numbers,
    defence: figureOf('defence', 'DC', [{ label: `THAC0 ${inUse} less 10`, value: inUse - 10 }]),
    others: [figureOf('soak', 'Soak', [{ label: `Book AC ${armourClass}`, value: Math.max(0, 10 - armourClass) }])],
  };
}
