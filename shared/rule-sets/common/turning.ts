/** The three tables for turning undead. */
import type { Creature } from '../../model/bestiary/creature';
import type { Turning, TurningResult } from '../../rules/combat/rule-set';

/** Each step of a table is the last moved along by one, so a single line holds it. Past its end, the last stands. */
function along(line: readonly TurningResult[], index: number): TurningResult {
  return index < 0 ? null : (line[Math.min(index, line.length - 1)] ?? null);
}

/** A power makes a creature of 2 Hit Dice the table's "2*". */
export const basicTurning: Turning = {
  dice: '2d6',
  ranks: ['1 HD', '2', '2*', '3', '4', '5', '6', '7–9'],
  rankOf({ hitDice, tags, powers = [], asterisks }) {
    const count = Math.floor(hitDice.count);
    if (!tags?.includes('undead') || count > 9) return null;
    if (count === 2) return asterisks || powers.length > 0 ? 2 : 1;
    return count < 2 ? 0 : Math.min(7, count);
  },
  result: (level, rank) => along([11, 9, 7, 'T', 'T', 'D'], level - rank + 1),
  counts: 'Hit Dice',
};

const KINDS = 'Skeleton Zombie Ghoul Shadow Wight Ghast Wraith Mummy Spectre Vampire Ghost Lich Fiend'.split(' ');
const RANK_BY_HIT_DICE = [0, 0, 2, 3, 3, 4, 6, 7, 8, 9, 10, 11];

/** The books list undead by kind, and any other by its Hit Dice. */
function advancedRank({ name, hitDice, tags }: Creature): number | null {
  if (!tags?.includes('undead')) return tags?.includes('fiend') ? KINDS.length - 1 : null;
  const words = name
    .toLowerCase()
    .replace('specter', 'spectre')
    .split(/\P{L}+/u);
  const named = KINDS.findLastIndex((kind) => words.includes(kind.toLowerCase()));
  return named >= 0 ? named : (RANK_BY_HIT_DICE[Math.floor(hitDice.count)] ?? 11);
}

const SECOND_EDITION: TurningResult[] = [20, 19, 16, 13, 10, 7, 4, 'T', 'T', 'D', 'D', 'D*'];

export const secondEditionTurning: Turning = {
  dice: 'd20',
  ranks: KINDS,
  rankOf: advancedRank,
  result(level, rank) {
    const column = level < 10 ? level - 1 : Math.min(11, Math.floor(level / 2) + 4);
    return along(SECOND_EDITION, column - rank + 4);
  },
  counts: 'creatures',
  starred: { alsoTurns: '2d4' },
  isOnceAFight: true,
};

/** Levels 1 to 8, 9–13, and 14 and up. */
const FIRST_EDITION = [
  '10 13 16 19 20',
  '7 10 13 16 19 20',
  '4 7 10 13 16 19 20',
  'T T 4 7 10 13 16 19 20',
  'T T T 4 7 10 13 16 19 20',
  'D D T T 4 7 10 13 16 19 20',
  'D D D T T 4 7 10 13 16 19 20',
  'D* D D D T T 4 7 10 13 16 19 20',
  'D* D* D D D T T 4 7 10 13 16 19',
  'D* D* D* D D D T T T 7 10 13 16',
].map((row) =>
  row.split(' ').map((cell): TurningResult => (cell === 'T' || cell === 'D' || cell === 'D*' ? cell : Number(cell))),
);

export const firstEditionTurning: Turning = {
  dice: 'd20',
  ranks: KINDS,
  rankOf: advancedRank,
  result: (level, rank) => FIRST_EDITION[level < 14 ? Math.min(8, level - 1) : 9]?.[rank] ?? null,
  counts: 'creatures',
  starred: { destroys: 'd6+6' },
  fiends: 'd2',
  fleeRounds: '3d4',
};
