/** Who lives on a level: those of the country that would go under a roof, and are a match for its depth. */
import { diceRange } from '../../../base/dice/expression';
import { dieOf, parseDice } from '../../../base/dice/parse-dice';
import { oldestFirst } from '../../../base/oldest-first';
import type { Creature } from '../../../model/bestiary/creature';
import type { Table } from '../../../model/tables/table';
import { creatureOdds } from '../../tables/creature-odds';
import { roleTable } from '../../tables/role-table';
import { isBuiltIn } from '../../tables/table-kinds';
import type { Stocker } from './stocker';

const KINDS_ON_A_LEVEL = 6;
/** The country's creatures are so many times as likely as those that are found anywhere. */
const LOCAL_WEIGHT = 2;
/** Faster than this on foot, it is a horse or is riding one. */
const FASTEST_INDOORS = 18;
const GROUP_DICE = ['1', '1d2', '1d3', '1d4', '1d6', '2d4', '2d6', '3d6'];

const rangeOf = (dice: string) => diceRange(parseDice(dice));

/** Ruling: its Hit Dice, and half as much again for each power that hurts or is hard to hurt. */
export function strengthOf({ hitDice, powers = [], asterisks = 0 }: Creature): number {
  const telling = powers.filter(
    (power) => power.on !== 'always' || power.traits.some(({ kind }) => kind === 'defence'),
  );
  return Math.max(0.5, hitDice.count + hitDice.bonus / 4) * (1 + Math.max(telling.length, asterisks) / 2);
}

function livesIndoors(creature: Creature): boolean {
  const { movement, size, tags, activity, intelligence, numberAppearing } = creature;
  const cannotGetIn = size === 'H' || size === 'G' || movement.walk > FASTEST_INDOORS || tags?.includes('plant');
  const isOfTheWater = (movement.swim ?? 0) > movement.walk || movement.walk + (movement.fly ?? 0) === 0;
  const isHerd = intelligence === 'animal' && size !== 'S' && size !== 'T' && rangeOf(numberAppearing).min > 1;
  // Built-in people are fishers and traders, bar those that “Site dwellers” lists. The referee's may be anyone.
  const isCountryFolk = isBuiltIn(creature) && tags?.includes('person') && size === 'M';
  const isSmallGame = intelligence === 'animal' && size === 'T';
  return !(cannotGetIn || isOfTheWater || isHerd || isCountryFolk || isSmallGame || activity === 'day');
}

type Weighed = [Creature, number];

function onTables({ library }: Stocker, tables: readonly Table[]): Weighed[] {
  return tables.flatMap((table) =>
    [...creatureOdds(library, table)].flatMap(([id, chance]): Weighed[] => {
      const creature = library.creatures[id];
      return creature ? [[creature, chance]] : [];
    }),
  );
}

function sharing(weight: number, some: readonly Weighed[]): Weighed[] {
  const total = some.reduce((sum, [, chance]) => sum + chance, 0);
  return some.map(([creature, chance]) => [creature, (weight * chance) / total]);
}

/** Where the tables offer nobody fit, the whole bestiary is asked, and at last its weakest will do. */
function candidates(stocker: Stocker, country: readonly Table[], depth: number): Weighed[] {
  const isNotTooStrong = ([creature]: Weighed): boolean => strengthOf(creature) <= 3 * depth + 0.5;
  const suits = (each: Weighed): boolean => isNotTooStrong(each) && strengthOf(each[0]) >= Math.min(depth - 1, 6);
  const anywhere = roleTable(stocker.world, 'site-dwellers');
  const locals = onTables(stocker, country).filter(([creature]) => livesIndoors(creature));
  const others = onTables(stocker, anywhere ? [anywhere] : []);
  const tabled = [...sharing(LOCAL_WEIGHT, locals.filter(suits)), ...sharing(1, others.filter(suits))];
  const bestiary = oldestFirst(stocker.world.creatures)
    .filter((creature) => !creature.isDisplaced && livesIndoors(creature))
    .sort((a, b) => strengthOf(a) - strengthOf(b))
    .map((creature): Weighed => [creature, 1]);
  const choices = [tabled, bestiary.filter(suits), bestiary.filter(isNotTooStrong), bestiary.slice(0, 1)];
  return choices.find((some) => some.length > 0) ?? [];
}

/** The most that stay within the depth's strength, and within their own number appearing. */
function groupDice(creature: Creature, depth: number): string {
  const most = Math.min((8 * depth) / strengthOf(creature), rangeOf(creature.numberAppearing).max);
  return GROUP_DICE.findLast((dice) => rangeOf(dice).max <= most) ?? '1';
}

/** A level's wandering table, the weakest first. Null when the campaign has no creature to put on it. */
export function wanderersFor(stocker: Stocker, country: readonly Table[], depth: number): Omit<Table, 'id'> | null {
  let left = candidates(stocker, country, depth);
  const kinds: Creature[] = [];
  while (kinds.length < KINDS_ON_A_LEVEL && left.length > 0) {
    const kind = stocker.weighed(left);
    kinds.push(kind);
    left = left.filter(([creature]) => creature !== kind);
  }
  if (kinds.length === 0) return null;
  const rows = kinds
    .sort((a, b) => strengthOf(a) - strengthOf(b))
    .map((creature, index) => ({
      min: index + 1,
      max: index + 1,
      parts: [{ kind: 'creature' as const, creatureId: creature.id, number: groupDice(creature, depth) }],
    }));
  return { name: 'Wanderers', dice: dieOf(rows.length), holds: 'meetings', rows };
}
