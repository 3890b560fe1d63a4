/** Outside a fight, spells and items are played on a scratch fight that holds only the party. */

import type { Combatant, Fight, RulesChoice } from '../../../model/combat/fight';
import type { Character } from '../../../model/party/character';
import type { PowerEffect } from '../../../model/powers/effect';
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
  /** It is in the party's pack. */
  isShared?: boolean;
  /** Follows the user's name. */
  obstacle: string | null;
  spend(row: Combatant): void;
}

const RELIEFS: readonly PowerEffect['kind'][] = ['healing', 'cure', 'dispel', 'raise'];

/** With no foe about, what brings relief to all in an area is meant for the party, as Dispel magic is. */
function amongFriends(use: Use): Use {
  const { reach, effects } = use.deed;
  const isRelief = reach.who === 'area' && effects.length > 0 && effects.every(({ kind }) => RELIEFS.includes(kind));
  return isRelief ? { ...use, deed: { ...use.deed, reach: { ...reach, who: 'friends' } } } : use;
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
  const isAnimal = characterOf(row)?.role === 'animal';
  const items = usablesOf(view, row)
    .filter(({ place }) => !isAnimal || place === 'item')
    .map(
      (use): CampUse => ({
        id: use.id,
        name: use.name,
        verb: 'used',
        use,
        isShared: use.place !== 'item',
        obstacle: unable ?? use.obstacle,
        spend: use.spend,
      }),
    );
  return [...spells, ...items].map((each) => ({ ...each, use: each.use && amongFriends(each.use) }));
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
