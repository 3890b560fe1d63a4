import type { CommandContext } from '../campaign/command';
import { refreshFights } from '../combat/roster-link';
import { namedHex, partyMap } from '../map/ground';
import { mouthsToFeed, travellers } from '../party/roster';
import { dawnOf } from './calendar';
import { progressText } from './itinerary';
import { freshDay, type Stop } from './travel-state';
import { WEATHERS } from './weather';

/** Short rations are shared, so then only the animals, which graze, have fed well enough to heal. */
function healOvernight(context: CommandContext, isFoodShort: boolean): string[] {
  const healed = travellers(context.before)
    .filter(({ role }) => !isFoodShort || role === 'animal')
    .filter(({ hitPoints, maxHitPoints }) => hitPoints < maxHitPoints)
    .map((character) => ({ ...character, hitPoints: character.hitPoints + 1 }));
  for (const character of healed) context.campaign.characters[character.id] = character;
  refreshFights(context, healed);
  return healed.map(({ name }) => name);
}

/** Eats, heals, writes the day's entry and begins the next. A day with a fight heals nobody. */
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
    healed: today.hasFought ? [] : healOvernight(context, hungry > 0),
  });
  campaign.today = freshDay(today.day + 1, { ...party.position.hex }, today.weatherId);

  if (mouths === 0 || party.rations > 0) return null;
  return {
    reason: 'larder',
    text: hungry > 0 ? `The larder is empty, and ${hungry} went hungry.` : 'The last ration is eaten.',
  };
}
