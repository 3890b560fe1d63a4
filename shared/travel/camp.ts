import type { CommandContext } from '../campaign/command';
import { refreshFights } from '../combat/roster-link';
import { namedHex, partyMap } from '../map/ground';
import { withSpellsRestored } from '../party/character';
import { mouthsToFeed, travellers } from '../party/roster';
import { dawnOf } from './calendar';
import { progressText } from './itinerary';
import { freshDay, type Stop } from './travel-state';
import { WEATHERS } from './weather';

/**
 * Restores spells, and returns the names of those who heal. A day with a fight heals nobody. Short rations are
 * shared, so then only the animals, which graze, have fed well enough.
 */
function sleep(context: CommandContext, isFoodShort: boolean): string[] {
  const healed: string[] = [];
  const changed = travellers(context.before).flatMap((character) => {
    const rested = withSpellsRestored(character);
    const mayHeal = !context.before.today.hasFought && (!isFoodShort || character.role === 'animal');
    if (!mayHeal || character.hitPoints >= character.maxHitPoints) return rested === character ? [] : rested;
    healed.push(character.name);
    return { ...rested, hitPoints: character.hitPoints + 1 };
  });
  for (const character of changed) context.campaign.characters[character.id] = character;
  refreshFights(context, changed);
  return healed;
}

/** Eats, heals, writes the day's entry and begins the next. */
export function endDay(context: CommandContext): Stop | null {
  const { campaign, before } = context;
  const { party, today } = campaign;
  const { scale } = before.settings;
  const map = partyMap(before);

  const mouths = mouthsToFeed(before);
  const rationsEaten = Math.min(mouths, party.rations);
  const hungry = mouths - rationsEaten;
  party.rations -= rationsEaten;

  campaign.journal.push({
    type: 'day',
    // The last minute before dawn keeps the entry under the day that it tells of.
    minute: dawnOf(today.day + 1) - 1,
    from: namedHex(map, today.startHex, scale),
    to: namedHex(map, party.position.hex, scale),
    miles: today.miles,
    progress: progressText(campaign, scale),
    weather: WEATHERS[today.weatherId].name,
    rationsEaten,
    rationsLeft: party.rations,
    hungry,
    remarks: sleep(context, hungry > 0).map((name) => `${name} healed 1 hit point.`),
  });
  campaign.today = freshDay(today.day + 1, { ...party.position.hex }, today.weatherId);

  if (mouths === 0 || party.rations > 0) return null;
  return {
    reason: 'larder',
    text: hungry > 0 ? `The larder is empty, and ${hungry} went hungry.` : 'The last ration is eaten.',
  };
}
