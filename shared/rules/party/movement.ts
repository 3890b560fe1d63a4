import { nonZero } from '../../base/dice/roll';
import { type Bands, inBand, strengthFigures } from '../../model/party/abilities';
import { bodyOf, type Character } from '../../model/party/character';
import { carriedPounds } from '../../model/party/kit';
import { type Figure, figureOf, overridden } from '../figure';

export const LOADS = ['none', 'light', 'moderate', 'heavy', 'severe', 'overloaded'] as const;
export type Load = (typeof LOADS)[number];

export const LOAD_NAMES: Record<Load, string> = {
  none: 'Unencumbered',
  light: 'Light load',
  moderate: 'Moderate load',
  heavy: 'Heavy load',
  severe: 'Severe load',
  overloaded: 'Overloaded',
};

const MOVEMENT_UNDER_LOAD: Record<Load, (movement: number) => number> = {
  none: (movement) => movement,
  light: (movement) => Math.floor((movement * 2) / 3),
  moderate: (movement) => Math.floor(movement / 2),
  heavy: (movement) => Math.floor(movement / 3),
  severe: () => 1,
  overloaded: () => 0,
};

export const ANIMAL_LOADS: readonly Load[] = ['none', 'moderate', 'heavy'];

export function loadOf(character: Character): Load {
  const body = bodyOf(character);
  const isAnimal = 'limitsPounds' in body;
  const limits: readonly number[] = isAnimal ? body.limitsPounds : strengthFigures(character.abilities).limitsPounds;
  const carried = carriedPounds(character);
  const index = limits.findIndex((pounds) => carried <= pounds);
  return (isAnimal ? ANIMAL_LOADS : LOADS)[index] ?? 'overloaded';
}

/** The AD&D way: race sets the base, and Strength says how much a load takes off it. */
export function movementByStrength(character: Character): Figure {
  const { name, movement } = bodyOf(character);
  const load = loadOf(character);
  const parts = [
    { label: name, value: movement },
    ...nonZero(LOAD_NAMES[load], MOVEMENT_UNDER_LOAD[load](movement) - movement),
  ];
  return overridden(figureOf('movement', 'MV', parts), character.movementOverride);
}

/** Ten coins weigh a pound, and 120 feet a turn is MV 12. */
export const MOVEMENT_BY_POUNDS: Bands<number> = [
  [40, 12],
  [80, 9],
  [120, 6],
  [160, 3],
  [240, 1.5],
  [Infinity, 0],
];

/** The classic way: load alone, whatever the race. Animals keep their own figures. */
export function movementByLoad(character: Character): Figure {
  if ('limitsPounds' in bodyOf(character)) return movementByStrength(character);
  const carried = carriedPounds(character, 'basic');
  const parts = [
    { label: 'Unburdened', value: 12 },
    ...nonZero(`${carried} lb carried`, inBand(MOVEMENT_BY_POUNDS, carried) - 12),
  ];
  return overridden(figureOf('movement', 'MV', parts), character.movementOverride);
}
