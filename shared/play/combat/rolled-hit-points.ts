import { type Dice, REFEREE } from '../../base/dice/dice';
import { diceProblem } from '../../base/dice/parse-dice';
import { refuse } from '../../base/refusal';

/** "+1d8" heals, up to the maximum, "-2d6" wounds, and "3d8" is the new total. */
export function rolledHitPoints(
  dice: Dice,
  typed: string,
  { hitPoints, maxHitPoints }: Record<'hitPoints' | 'maxHitPoints', number>,
): number {
  const [, sign, notation = ''] = /^\s*(?:=|([+\-−]))?\s*(.*)$/s.exec(typed) ?? [];
  const problem = diceProblem(notation);
  if (problem) refuse(problem);
  const purpose = sign ? (sign === '+' ? 'Healing' : 'Damage') : 'Hit points';
  const total = Math.max(0, dice.roll({ kind: 'hit-point-field', purpose, roller: REFEREE, dice: notation }).total);
  if (!sign) return Math.min(9999, total);
  return sign === '+'
    ? Math.max(hitPoints, Math.min(maxHitPoints, hitPoints + total))
    : Math.max(-999, hitPoints - total);
}
