/** What a stocked room holds: dwellers, a trap, an oddity or nothing, and perhaps treasure. */
import { recordOf } from '../../../base/refusal';
import { capitalised, listed, withFullStop } from '../../../base/text/wording';
import { asListed, type Creature, creatureCount } from '../../../model/bestiary/creature';
import type { Room } from '../../../model/sites/site';
import type { TableRole } from '../../../model/tables/roles';
import type { Table } from '../../../model/tables/table';
import { sentencesIn } from '../room-words/sentences';
import { trapsIn } from '../room-words/traps';
import { TRAP_PATTERNS } from '../trap-patterns';
import { strengthOf } from './denizens';
import type { Stocker } from './stocker';

export type Contents = Pick<Room, 'secret' | 'dwellers' | 'traps' | 'treasure'>;

export interface Floor {
  depth: number;
  wanderers: Table | null;
}

const NOTHING: Contents = { secret: '', dwellers: [], traps: [], treasure: '' };
/** A wandering table may have rows that bring nobody. */
const TRIES_FOR_DWELLERS = 12;
const MOST_KINDS = 10;
const HOARD_DEPTH = 4;
/** None of them kills outright. */
const PLAIN_TRAPS = (['pit', 'dart', 'blade', 'block', 'gas'] as const).map((id) => TRAP_PATTERNS[id]);

export const thinks = ({ intelligence }: Creature): boolean => intelligence !== 'mindless' && intelligence !== 'animal';

/** The tables know nothing of depth, so gold is added for it. */
function treasureOf(stocker: Stocker, role: TableRole, depth: number): string {
  const found = stocker.words(role);
  const isRich = role === 'treasure-lair' || role === 'treasure-hoard';
  const gold = stocker.roll('2d6') * (isRich ? 30 : 5) * (found ? depth - 1 : depth);
  return [found, gold > 0 && `${gold} gp`].filter(Boolean).join('; ');
}

/** Those at home are the larger of two rolls for wanderers. Null when the table brings nobody. */
export function occupants(stocker: Stocker, { wanderers, depth }: Floor, wealth: TableRole): Contents | null {
  for (let tries = 0; wanderers && tries < TRIES_FOR_DWELLERS; tries++) {
    const met = stocker.fragments(wanderers).filter((each) => typeof each !== 'string');
    const counts = new Map<Creature, number>();
    for (const { creature, numberDice } of met.slice(0, MOST_KINDS)) {
      const count = Math.max(1, stocker.roll(numberDice), stocker.roll(numberDice));
      counts.set(creature, count + (counts.get(creature) ?? 0));
    }
    if (counts.size === 0) continue;
    const areThinking = [...counts.keys()].some(thinks);
    const named = listed([...counts].map(([creature, count]) => `{${creatureCount(asListed(creature), count)}}`));
    // Beasts carry nothing, though they may lie on what others left.
    const role = !areThinking && wealth === 'treasure-pockets' ? 'treasure-remains' : wealth;
    return {
      secret: `${named}. ${areThinking ? stocker.freshWords('site-doings') : ''}`.trim(),
      dwellers: [...counts].map(([{ id }, count]) => ({ creatureId: id, number: String(count) })),
      traps: [],
      treasure: treasureOf(stocker, role, depth),
    };
  }
  return null;
}

function trapped(stocker: Stocker): Contents {
  const words = stocker.freshWords('site-traps');
  const [read] = trapsIn(sentencesIn(`Trap: ${words}`), '');
  const trap = (words ? read : stocker.among(PLAIN_TRAPS)) ?? TRAP_PATTERNS.other;
  const secret = `Trap: ${withFullStop(words || trap.name.toLowerCase())}`;
  return { ...NOTHING, secret, traps: [{ ...trap, id: 'trap-1' }] };
}

function withCache(stocker: Stocker, contents: Contents, role: TableRole, depth: number): Contents {
  const where = withFullStop(`The treasure is ${stocker.freshWords('site-hiding') || 'hidden'}`);
  return { ...contents, secret: `${contents.secret} ${where}`.trim(), treasure: treasureOf(stocker, role, depth) };
}

/** Ruling: of six rooms, two have dwellers, one a trap, one an oddity, and two nothing. */
export function contentsOf(stocker: Stocker, floor: Floor): Contents {
  const die = stocker.roll('d6');
  const lived = die <= 2 && occupants(stocker, floor, stocker.inSix(2) ? 'treasure-lair' : 'treasure-pockets');
  if (lived) return lived;
  if (die === 4) return { ...NOTHING, secret: capitalised(stocker.freshWords('site-oddities')) };
  if (die !== 3) return stocker.inSix(1) ? withCache(stocker, NOTHING, 'treasure-pockets', floor.depth) : NOTHING;
  const trap = trapped(stocker);
  return stocker.inSix(2) ? withCache(stocker, trap, 'treasure-lair', floor.depth) : trap;
}

/** A level's last room is always worth the walk, and is held by the strongest of three rolls. */
export function prizeOf(stocker: Stocker, floor: Floor): Contents {
  const role = floor.depth >= HOARD_DEPTH ? 'treasure-hoard' : 'treasure-lair';
  const strength = ({ dwellers }: Contents): number =>
    dwellers.reduce(
      (sum, { creatureId, number }) =>
        sum + Number(number) * strengthOf(recordOf(stocker.world.creatures, creatureId, 'creature')),
      0,
    );
  const rivals = [1, 2, 3].flatMap(() => occupants(stocker, floor, role) ?? []);
  return rivals.sort((a, b) => strength(b) - strength(a))[0] ?? withCache(stocker, trapped(stocker), role, floor.depth);
}
