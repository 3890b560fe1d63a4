/** The attacks that a character or creature has, in so far as rule sets agree on them. */

import { nonZero } from '../../base/dice/roll';
import { capitalised, signed } from '../../base/text/wording';
import type { Creature } from '../../model/bestiary/creature';
import { type CarriedWeapon, type Character, carriedWeapon } from '../../model/party/character';
import { POLEARMS } from '../../model/party/equipment';
import { MATERIALS } from '../../model/powers/vocabulary';
import type { Attack, AttackTrait, RangeYards, Strike } from '../../rules/combat/combatants/derived-numbers';
import { wholeColumn } from '../../rules/combat/house-rules/rule-table';
import type { Rules } from '../../rules/combat/rule-set';
import { kitName } from '../../rules/combat/speech';
import { weaponsNamed } from './weapon-words';

export type Ranges = readonly [short: number, medium: number, long: number];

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

/** Every way of using every weapon carried, and bare hands for someone with nothing for a melee. */
export function characterAttacks(character: Character, usesOf: (weapon: CarriedWeapon) => Attack[]): Attack[] {
  const attacks = character.weapons.flatMap((weapon) =>
    usesOf(weapon).map((attack) => ({
      ...attack,
      id: `${weapon.id}-${attack.id}`,
      carriedId: weapon.id,
      strikes: attack.strikes.map((strike) => ({ ...strike, carried: weapon })),
    })),
  );
  return attacks.some((attack) => !attack.rangeYards) ? attacks : [...attacks, ...usesOf(carriedWeapon('unarmed'))];
}

/** Its own name, or "Long sword +1". */
export function weaponName({ name, weaponId, plus, material }: CarriedWeapon, { set }: Rules): string {
  const plain = kitName(set.speech, weaponId);
  // A plus already says that it is magic.
  const told = material && !(material === 'magic' && plus > 0) && MATERIALS[material];
  const kind = told ? `${capitalised(told)} ${plain.toLowerCase()}` : plain;
  return name ?? `${kind}${plus === 0 ? '' : ` ${signed(plus)}`}`;
}

export function weaponTraits(
  { weaponId, isSpecialist }: CarriedWeapon,
  isMelee: boolean,
  isUsual: boolean,
): AttackTrait[] {
  const traits: [AttackTrait, boolean][] = [
    ['by-choice', !isUsual],
    ['specialist', isSpecialist],
    ['polearm', isMelee && POLEARMS.includes(weaponId)],
    ['lance', weaponId === 'lance'],
  ];
  return traits.flatMap(([trait, isHad]) => (isHad ? trait : []));
}

/** Two one-handed weapons used together. `penaltyFor` gives what each hand suffers to hit. */
export function twoWeaponAttack(
  first: Attack,
  second: Attack,
  penaltyFor: (hand: 'first-weapon' | 'second-weapon') => number,
): Attack {
  const hampered = ({ strikes }: Attack, penalty: number): Strike[] =>
    strikes.map((strike) => ({ ...strike, toHit: [...strike.toHit, ...nonZero('Two weapons', penalty)] }));
  return {
    ...first,
    id: 'two-weapons',
    name: `${first.name} and ${second.name.toLowerCase()}`,
    strikes: [...hampered(first, penaltyFor('first-weapon')), ...hampered(second, penaltyFor('second-weapon'))],
    hands: 2,
    traits: ['by-choice', 'two-weapons'],
  };
}

const ONE_A_ROUND = { hands: 0, speed: 0, attacksInTwoRounds: 2, reloadActions: 0, traits: [], carriedId: null };

function traitsNamedIn(name: string): AttackTrait[] {
  const weaponIds = weaponsNamed(name);
  if (weaponIds.includes('lance')) return ['polearm', 'lance'];
  return weaponIds.some((id) => POLEARMS.includes(id)) ? ['polearm'] : [];
}

function rangesToYards([short, medium, long]: Ranges): RangeYards {
  return { pointBlank: null, short, medium, long };
}

/** Monsters keep their book damage under every rule set. A fight's copy of the routines never changes, so nor do these ids. */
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
