/** How many can come to blows where the way is narrow. */

import type { Combatant } from '../../../model/combat/fight';
import type { Size } from '../../../model/powers/vocabulary';
import { losesTurns } from '../effects/conditions';
import { undergroundOf } from '../house-rules/underground-tables';
import type { FightView, Rules } from '../rule-set';
import { belongsBehind } from '../tactics/ranks';
import { actingCount, isInFight } from './combatants';
import { sizeOf } from './sheets';

/** Ruling: the room that each size takes, in men. */
const BREADTHS: Record<Size, number> = { T: 0.5, S: 1, M: 1, L: 1.5, H: 3, G: 3 };

export function abreastIn(rules: Rules, widthFeet: number): number {
  return Math.max(1, Math.floor((widthFeet * undergroundOf(rules).abreast) / 10));
}

/** Those who held their ground have the front, the rear rank last among them, and then newcomers as they act. */
function isAhead({ fight, rules }: FightView, other: Combatant, row: Combatant): boolean {
  if (row.positionYards !== other.positionYards) return true;
  if (row.hasMoved) return !other.hasMoved || other.hasActed;
  if (other.hasMoved) return false;
  const isBehind = belongsBehind(rules, row);
  if (isBehind !== belongsBehind(rules, other)) return isBehind;
  return fight.combatants.indexOf(other) < fight.combatants.indexOf(row);
}

/** How many of a row have a place in its side's front, in the melee at this position. */
export function inFront(view: FightView, row: Combatant, positionYards: number): number {
  const widthFeet = view.fight.inside?.widthFeet;
  if (!widthFeet) return actingCount(row);
  let taken = 0;
  for (const other of view.fight.combatants) {
    if (other === row || other.sideId !== row.sideId || other.positionYards !== positionYards) continue;
    if (isInFight(other) && !losesTurns(other) && isAhead(view, other, row))
      taken += actingCount(other) * BREADTHS[sizeOf(other)];
  }
  const fitting = Math.floor((abreastIn(view.rules, widthFeet) - taken) / BREADTHS[sizeOf(row)]);
  // However big it is, it has come this far.
  return Math.min(actingCount(row), Math.max(taken === 0 ? 1 : 0, fitting));
}

export function widthObstacle(view: FightView, row: Combatant, target: Combatant | undefined): string | null {
  const widthFeet = view.fight.inside?.widthFeet;
  if (!widthFeet || !target || inFront(view, row, target.positionYards) > 0) return null;
  return `no room (${abreastIn(view.rules, widthFeet)} abreast in ${widthFeet} feet)`;
}
