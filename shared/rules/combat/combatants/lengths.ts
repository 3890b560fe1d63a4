/** The field of a fight is kept in yards. In a site it is measured to the foot, and told in feet. */

import { refuse } from '../../../base/refusal';
import { counted } from '../../../base/text/wording';
import type { Fight } from '../../../model/combat/fight';
import type { Unit } from '../speech';

type Field = Pick<Fight, 'inside'>;

export const FEET_A_YARD = 3;

/** Thirds do not add up exactly, and those in a melee have to be at the very same place. Adding 0 does away with −0. */
export function toTheFoot(yards: number): number {
  return Math.round(yards * FEET_A_YARD) / FEET_A_YARD + 0;
}

export function unitOf({ inside }: Field): Unit {
  return inside ? 'feet' : 'yards';
}

/** How many of its unit make a yard. */
export function unitsAYard({ inside }: Field): number {
  return inside ? FEET_A_YARD : 1;
}

export function fieldLength(fight: Field, yards: number): number {
  return Math.round(yards * unitsAYard(fight));
}

/** "20 yards" or "60 feet" */
export function fieldText(fight: Field, yards: number): string {
  return fight.inside ? counted(fieldLength(fight, yards), 'foot', 'feet') : counted(yards, 'yard');
}

/** "20 yd" or "60 ft" */
export function shortFieldText(fight: Field, yards: number): string {
  return `${fieldLength(fight, yards)} ${fight.inside ? 'ft' : 'yd'}`;
}

/** A position that the referee has given. */
export function placeOnField(fight: Field, yards: number): number {
  const length = yards * unitsAYard(fight);
  if (Math.abs(length - Math.round(length)) > 1e-9) refuse(`Use a whole number of ${unitOf(fight)}.`);
  return toTheFoot(yards);
}
