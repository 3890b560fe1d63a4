import type { Campaign } from '../campaign/campaign';
import type { CommandContext } from '../campaign/command';
import { refuse } from '../campaign/refusal';
import { isInFight } from '../combat/combatants/combatants';
import { refreshFights } from '../combat/roster-link';
import type { Character } from './character';

/** Writes changed characters to the roster, and to any unfinished fight that they are in. */
export function storeCharacters(context: CommandContext, characters: readonly Character[]): void {
  for (const character of characters) context.campaign.characters[character.id] = character;
  refreshFights(context, characters);
}

/** Whoever rode or drew this now walks free. */
export function releaseFrom(context: CommandContext, conveyanceId: string): void {
  const users = Object.values(context.before.characters).filter((each) => each.conveyanceId === conveyanceId);
  storeCharacters(
    context,
    users.map((each) => ({ ...each, conveyanceId: null })),
  );
}

/** For whatever takes someone off the roster. */
export function checkNotFighting({ fights }: Campaign, { id, name }: Character): void {
  const fight = Object.values(fights).find(
    ({ state }) => !state.outcome && state.combatants.some((row) => row.id === id && isInFight(row)),
  );
  if (fight) refuse(`${name} is still in “${fight.name}”. End that fight first.`);
}
