import type { Roll } from '../../../base/dice/roll';
import type { Combatant } from '../../../model/combat/fight';
import type { Scaled } from '../../../model/powers/scaled';
import type { FightContext } from '../rule-set';
import type { Use } from './reach';

/** A power as it goes off. */
export interface Working {
  context: FightContext;
  user: Combatant | null;
  use: Use;
  /** The user's own dice, at the power's level. */
  roll(scaled: Scaled, kind: string, purpose: string): Roll;
}
