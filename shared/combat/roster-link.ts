/** The roster owns a character's hit points. These functions keep it and the unfinished fights in step. */
import type { CommandContext } from '../campaign/command';
import type { Character } from '../party/character';
import { changeFight } from './change-fight';
import type { Fight } from './fight';
import { settleMember } from './harm';
import { advance } from './rounds';
import type { FightContext } from './rule-set';

function copyIn(context: FightContext, characters: readonly Character[]): void {
  for (const character of characters) {
    const combatant = context.fight.combatants.find(({ id }) => id === character.id);
    const member = combatant?.members[0];
    if (!combatant || !member) continue;
    combatant.name = character.name;
    combatant.sheet = { kind: 'character', character };
    member.maxHitPoints = character.maxHitPoints;
    if (member.hitPoints === character.hitPoints) continue;
    member.hitPoints = character.hitPoints;
    settleMember(context, combatant, member);
  }
  advance(context);
}

/** Carries changes on the roster into every unfinished fight that those characters are in. */
export function refreshFights(context: CommandContext, characters: readonly Character[], exceptFightId?: string): void {
  for (const { id, state } of Object.values(context.before.fights)) {
    if (state.outcome || id === exceptFightId) continue;
    const involved = characters.filter((character) => state.combatants.some((each) => each.id === character.id));
    if (involved.length > 0) changeFight(context, id, (fight) => copyIn(fight, involved));
  }
}

/** Changes a fight, and copies the wounds out to the roster. */
export function playFight(context: CommandContext, fightId: string, change: (context: FightContext) => void): Fight {
  const fight = changeFight(context, fightId, change);
  const wounded = fight.combatants.flatMap(({ id, members: [member] }) => {
    const character = context.before.characters[id];
    if (!character || !member || member.hitPoints === character.hitPoints) return [];
    return { ...character, hitPoints: member.hitPoints };
  });
  for (const character of wounded) context.campaign.characters[character.id] = character;
  refreshFights(context, wounded, fightId);
  return fight;
}
