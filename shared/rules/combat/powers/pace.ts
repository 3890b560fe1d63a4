/** Haste and slowness, which cancel out. What they do to initiative is each rule set's own. */

import type { Combatant, Fight } from '../../../model/combat/fight';
import type { Attack } from '../combatants/derived-numbers';
import { hasCondition } from '../effects/conditions';

/** What attacks are multiplied by. */
function paceOf(row: Combatant): number {
  if (row.conditions.length === 0) return 1;
  return (hasCondition(row, 'hasted') ? 2 : 1) / (hasCondition(row, 'slowed') ? 2 : 1);
}

export function slownessObstacle({ round }: Fight, row: Combatant): string | null {
  return round % 2 === 0 && round > 0 && paceOf(row) < 1 ? 'is slowed, and strikes only in odd rounds' : null;
}

/** One shot has to be reloaded after, however quick the hands. */
export function strikesTwice(row: Combatant, { reloadActions }: Attack): boolean {
  return paceOf(row) > 1 && reloadActions === 0;
}
