/** What the players' window calls those in a fight. */

import { capitalised } from '../../../base/text/wording';
import { type Combatant, type Fight, PARTY_SIDE } from '../../../model/combat/fight';
import { hasCondition } from '../effects/conditions';
import { traitsOf } from '../powers/traits';
import { isStanding } from './combatants';
import { creatureOf, isOnRoster } from './sheets';

/** What is unseen by nature shows itself once the referee gives it a label. */
export function isUnseen(row: Combatant): boolean {
  return hasCondition(row, 'invisible') || (row.shownAs === undefined && traitsOf(row, 'unseen').length > 0);
}

export function isInSight(row: Combatant): boolean {
  return row.sideId === PARTY_SIDE || (isStanding(row) && !isUnseen(row));
}

/** A creature is neutral even on the party's side, where it may be charmed or in disguise. */
export function labelOf(row: Combatant): string {
  if (isOnRoster(row)) return row.shownAs ?? row.name;
  return row.shownAs ?? (row.sideId === PARTY_SIDE ? 'Allies' : 'Foes');
}

/** Rows of one kind of creature that go by one label, and so are revealed and renamed together. */
export interface Guise {
  rows: Combatant[];
  label: string;
  /** The kind's own name, with no row's number or letter. */
  trueName: string;
  isNeutral: boolean;
}

export function guisesIn({ combatants }: Fight): Guise[] {
  return combatants.flatMap((first) => {
    const rows = combatants.filter(({ kinId, shownAs }) => kinId === first.kinId && shownAs === first.shownAs);
    const creature = creatureOf(first);
    if (first !== rows[0] || !creature) return [];
    const trueName = capitalised(rows.flatMap(({ members }) => members).length === 1 ? creature.name : creature.plural);
    return { rows, label: labelOf(first), trueName, isNeutral: first.shownAs === undefined };
  });
}

/** What one key reveals: whoever is acting, or else the first in sight. A disguise that the referee chose is left alone. */
export function nextToReveal(fight: Fight, actorId?: string): Guise | undefined {
  const neutral = guisesIn(fight).filter(({ rows, isNeutral }) => isNeutral && rows.some(isInSight));
  return neutral.find(({ rows }) => rows.some(({ id }) => id === actorId)) ?? neutral[0];
}

/** Newcomers go by the label of their kin who are in sight, so that they add no row to the players' list. */
export function labelNewcomers({ combatants }: Fight, newcomers: Combatant): void {
  const kin = combatants.find((row) => row.kinId === newcomers.kinId && isStanding(row) && isInSight(row));
  if (kin?.shownAs) newcomers.shownAs = kin.shownAs;
}
