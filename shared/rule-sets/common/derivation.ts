import { type Creature, creatureMovement } from '../../bestiary/creature';
import { figureOf, overridden } from '../../combat/combatants/numbers';
import { wholeColumn } from '../../combat/house-rules/rule-table';
import type { Attack, AttackTrait, Figure, RangeYards, Rules } from '../../combat/rule-set';
import type { Modifier } from '../../dice/modifier';
import { type CarriedWeapon, type Character, type ClassLevel, carriedWeapon } from '../../party/character';
import { WEAPON_NAMES } from '../../party/equipment';
import { CLASSES } from '../../party/lineage';
import { signed } from '../../text/wording';

/** The lowest, and so the best, of what a character's classes give. Classless, it is the normal human's. */
export function bestOfClasses(character: Character, normal: number, valueAt: (entry: ClassLevel) => number): Modifier {
  const [best] = character.classes
    .map((entry) => ({ label: `${CLASSES[entry.classId].name} ${entry.level}`, value: valueAt(entry) }))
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

export type Ranges = readonly [short: number, medium: number, long: number];

export function rangesToYards([short, medium, long]: Ranges, pointBlank: number | null = null): RangeYards {
  return { pointBlank, short, medium, long };
}

/** Ranges as the cells of an editable table. */
export type RangeCells = Record<'short' | 'medium' | 'long', number>;

export const RANGE_COLUMNS = {
  short: wholeColumn('Short', 1, 2000),
  medium: wholeColumn('Medium', 1, 2000),
  long: wholeColumn('Long', 1, 2000),
};

export function cellsToYards(
  { short, medium, long }: Partial<RangeCells>,
  pointBlank: number | null = null,
): RangeYards | null {
  return short && medium && long ? { pointBlank, short, medium, long } : null;
}

export function rangeProblem({ short = 0, medium = 0, long = 0 }: Partial<RangeCells>): string | null {
  return short <= medium && medium <= long
    ? null
    : 'The ranges run from short to long, each at least as far as the last.';
}

const ONE_A_ROUND = { hands: 0, speed: 0, attacksInTwoRounds: 2, reloadActions: 0, traits: [], weaponIndex: null };

/** A bestiary entry says what it fights with only in the routine's name. */
function traitsNamedIn(name: string): AttackTrait[] {
  if (/lance/i.test(name)) return ['polearm', 'lance'];
  return /spear|pike|halberd|pole|trident|glaive|pitchfork/i.test(name) ? ['polearm'] : [];
}

/** Monsters keep their book damage under every rule set. */
export function creatureAttacks(creature: Creature): Attack[] {
  const attacks = creature.routines.map(
    (routine, index): Attack => ({
      ...ONE_A_ROUND,
      id: `routine-${index + 1}`,
      name: routine.name,
      traits: routine.rangeYards ? [] : traitsNamedIn(routine.name),
      rangeYards: routine.rangeYards && rangesToYards(routine.rangeYards),
      strikes: routine.strikes.flatMap(({ name, count, damage, type }) =>
        Array.from({ length: count }, () => ({ name, damage, type, toHit: [], toDamage: [] })),
      ),
    }),
  );
  return attacks.length > 0
    ? attacks
    : [{ ...ONE_A_ROUND, id: 'none', name: 'No attack', rangeYards: null, strikes: [] }];
}

/** Every way of using every weapon carried, and bare hands for someone with nothing for a melee. */
export function characterAttacks(character: Character, usesOf: (weapon: CarriedWeapon) => Attack[]): Attack[] {
  const attacks = character.weapons.flatMap((weapon, index) =>
    usesOf(weapon).map((attack) => ({ ...attack, id: `weapon-${index + 1}-${attack.id}`, weaponIndex: index })),
  );
  return attacks.some((attack) => !attack.rangeYards) ? attacks : [...attacks, ...usesOf(carriedWeapon('unarmed'))];
}

export function hitsOnTwentyMissesOnOne(natural: number, needed: number): boolean {
  return natural === 20 || (natural !== 1 && natural >= needed);
}

/** Its own name, or "Long sword +1". */
export function weaponName({ name, weaponId, plus }: CarriedWeapon): string {
  return name ?? `${WEAPON_NAMES[weaponId]}${plus === 0 ? '' : ` ${signed(plus)}`}`;
}
