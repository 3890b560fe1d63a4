/** Outside a fight, spells and items are played on a scratch fight that holds only the party. */

import type { Combatant, Fight, RulesChoice } from '../../../model/combat/fight';
import type { Character } from '../../../model/party/character';
import { isDown, type Members, roster } from '../../party/roster';
import { changeCharacter, characterOf } from '../combatants/sheets';
import { hasCondition, losesTurns } from '../effects/conditions';
import { membersWithin, proposeReach, type Use } from '../powers/reach';
import { spellAsUse, stockLibrary, usablesOf } from '../powers/usables';
import type { FightView, Rules } from '../rule-set';
import { characterToCombatant, musterToFight } from './muster';

function rowInCamp(rules: Rules, character: Character, minute: number): Combatant {
  const row = { ...characterToCombatant(rules, character), positionYards: 0 };
  const { death, isDead } = character;
  for (const member of row.members) {
    if (isDead || isDown(character)) member.state = isDead ? 'dead' : 'stable';
    if (!isDead || !death) continue;
    const round = Math.floor(((death.minute - minute) * 60) / rules.set.roundSeconds);
    member.death = { round, ...(death.isPoison && { isPoison: true }) };
  }
  return row;
}

type Camp = Members & NonNullable<Fight['library']> & { minute: number };

export function campView(camp: Camp, choice: RulesChoice, rules: Rules): FightView {
  const combatants = roster(camp)
    .filter(({ isPresent }) => isPresent)
    .map((each) => rowInCamp(rules, each, camp.minute));
  const fight = musterToFight({ rules: choice, combatants, foesName: 'Nobody' });
  stockLibrary(fight, camp);
  return { rules, fight };
}

export interface CampUse {
  id: string;
  name: string;
  verb: 'cast' | 'used';
  /** Null for a spell that is only a name. */
  use: Use | null;
  /** Follows the user's name. */
  obstacle: string | null;
  spend(row: Combatant): void;
}

export function campUses(view: FightView, row: Combatant): CampUse[] {
  const unable = row.members[0]?.state !== 'up' || losesTurns(row) ? 'is in no state to act' : null;
  const spells = (characterOf(row)?.spells ?? []).map(
    ({ id, isSpent, ...spell }): CampUse => ({
      id,
      name: spell.name,
      verb: 'cast',
      use: spellAsUse(view, row, { ...spell, preparedId: id }),
      obstacle: unable ?? (isSpent ? 'has already cast it' : hasCondition(row, 'silenced') ? 'is silenced' : null),
      spend: (user) =>
        changeCharacter(user, (had) => ({
          spells: had.spells.map((each) => (each.id === id ? { ...each, isSpent: true } : each)),
        })),
    }),
  );
  const items = usablesOf(view, row).map(
    (use): CampUse => ({
      id: use.id,
      name: use.name,
      verb: 'used',
      use,
      obstacle: unable ?? use.obstacle,
      spend: use.spend,
    }),
  );
  return [...spells, ...items];
}

/** Whom it can be aimed at, and who is proposed. What is meant for foes is only spent. */
export function campTargets(
  view: FightView,
  row: Combatant,
  use: Use | null,
): Record<'open' | 'proposed', Combatant[]> {
  if (use?.deed.reach.who !== 'friends') return { open: [], proposed: [] };
  const open = view.fight.combatants.filter((each) => membersWithin(use.deed, each).length > 0);
  return { open, proposed: proposeReach(view, row, use) };
}
