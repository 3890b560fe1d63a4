import { MOST_EXPERIENCE } from '../../model/party/career';
import type { Character } from '../../model/party/character';
import { campaignRules } from '../../rule-sets/registry';
import { shareExperience } from '../../rules/party/share-experience';
import type { CommandContext } from '../command';
import { storeCharacters } from './store-characters';

/** Puts the shares on the roster, and returns those that came to anything. */
export function awardExperience(
  context: CommandContext,
  total: number,
  sharers: readonly Character[],
): { name: string; experience: number }[] {
  const awards = shareExperience(total, sharers, campaignRules(context.before)).filter(
    ({ experience }) => experience > 0,
  );
  const richer = awards.map(({ character, experience }) => ({
    ...character,
    experience: Math.min(MOST_EXPERIENCE, character.experience + experience),
  }));
  storeCharacters(context, richer);
  return awards.map(({ character, experience }) => ({ name: character.name, experience }));
}
