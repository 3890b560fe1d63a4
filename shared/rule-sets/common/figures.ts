import type { Modifier } from '../../base/dice/roll';
import { type Creature, creatureMovement } from '../../model/bestiary/creature';
import type { Character } from '../../model/party/character';
import type { Rules } from '../../rules/combat/rule-set';
import { type Figure, figureOf, overridden } from '../../rules/figure';
import { careersOf, type Played } from '../../rules/party/careers';

/** The lowest, and so the best, of what a character's classes give. Classless, it is the normal human's. */
export function bestOfClasses(
  character: Character,
  rules: Rules,
  normal: number,
  valueAt: (played: Played) => number,
): Modifier {
  const [best] = careersOf(character, rules)
    .map((played) => ({ label: `${played.name} ${played.level}`, value: valueAt(played) }))
    .sort((a, b) => a.value - b.value);
  return best ?? { label: 'Level 0', value: normal };
}

export interface SaveName {
  id: string;
  label: string;
}

export function saveFigures(names: readonly SaveName[], partsAt: (index: number) => Modifier[]): Figure[] {
  return names.map(({ id, label }, index) => figureOf(id, label, partsAt(index)));
}

export function creatureMovementFigure(creature: Creature, { set }: Rules): Figure {
  const figure = figureOf('movement', 'MV', [{ label: 'Bestiary', value: creatureMovement(creature) }]);
  return overridden(figure, creature.overrides[set.id]?.movement);
}
