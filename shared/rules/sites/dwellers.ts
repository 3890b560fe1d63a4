/** Who lives in a room, and what a fight leaves of them. */

import type { Fight } from '../../model/combat/fight';
import type { Dwellers, Room } from '../../model/sites/site';
import type { World } from '../../model/world/world';
import { fateOf } from '../combat/combatants/fates';
import { foeRowsOf, survivorsOf } from '../story/bands';

/** Those that can still be met. */
export function livingDwellers({ creatures }: Pick<World, 'creatures'>, { dwellers }: Room): Dwellers[] {
  return dwellers.filter(({ creatureId, count }) => count !== 0 && creatures[creatureId]);
}

/** All of one kind as one, though a key may list its chief apart. Any that are not yet counted add nothing. */
export function kindAmong(dwellers: readonly Dwellers[], creatureId: string) {
  const kind = dwellers.filter((each) => each.creatureId === creatureId);
  return {
    count: kind.reduce((sum, { count = 0 }) => sum + count, 0),
    members: kind.flatMap(({ members = [], count }) => members.slice(0, count)),
    slain: kind.reduce((sum, { slain = 0 }) => sum + slain, 0),
    fled: kind.flatMap(({ fled = [] }) => fled),
  };
}

/** `others` are those of a kind who took no part. Whoever ran is gone from the room, and stone counts as slain. */
export function afterFight(others: Dwellers, fight: Fight): Required<Dwellers> {
  const rows = foeRowsOf(fight, others.creatureId).filter(({ isSummoned }) => !isSummoned);
  const living = (haveFled: boolean) =>
    survivorsOf(
      rows.map((row) => ({
        ...row,
        members: row.members.filter((member) => {
          const fate = fateOf(row, member);
          return fate !== 'petrified' && (fate === 'fled') === haveFled;
        }),
      })),
    );
  const [stayed, fled] = [living(false), living(true)];
  const fought = rows.reduce((sum, { members }) => sum + members.length, 0);
  return {
    ...others,
    count: stayed.length + (others.count ?? 0),
    members: [...stayed, ...(others.members ?? [])],
    slain: (others.slain ?? 0) + fought - stayed.length - fled.length,
    fled: [...(others.fled ?? []), ...fled],
  };
}
