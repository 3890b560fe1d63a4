import { listed } from '../../base/text/wording';
import { travelDayAt } from '../../model/calendar/clock';
import type { SavedCampaign } from '../../model/campaign/campaign';
import { type Spot, spotKey } from '../../model/world/spot';
import { nameOf, openingWords } from '../../rules/notes/targets';

/** What it is called in a list, or in the middle of a sentence. */
export function spotTitle(campaign: SavedCampaign, spot: Spot): string {
  switch (spot.kind) {
    case 'hex': {
      const map = Object.keys(campaign.maps).length > 1 && campaign.maps[spot.mapId];
      return `${nameOf(campaign, spot)}${map ? ` of ${map.name}` : ''}`;
    }
    case 'room': {
      const site = campaign.sites[spot.siteId];
      return `room ${site?.rooms[spot.id]?.number} of ${site?.name}`;
    }
    case 'market':
      return campaign.maps[spot.mapId]?.places[spot.id]?.name ?? '';
    case 'entry':
      return `the journal, day ${travelDayAt(campaign.journal.findLast(({ id }) => id === spot.id)?.minute ?? 0)}`;
    case 'rumour':
      return `“${openingWords(campaign.rumours[spot.id]?.text ?? '')}”`;
    case 'reminder':
      return `“${openingWords(campaign.reminders[spot.id]?.text ?? '')}”`;
    case 'thread':
      return `“${nameOf(campaign, spot)}”`;
    case 'character':
      return campaign.characters[spot.id]?.name ?? '';
    case 'spell':
      return campaign.spells[spot.id]?.name ?? '';
    case 'pile':
      return campaign.piles[spot.id]?.name ?? '';
    case 'band':
      return campaign.bands[spot.id]?.name ?? '';
    default:
      return nameOf(campaign, spot) ?? '';
  }
}

const MOST_NAMED = 4;

/** "Maddern Cross, room 4 of Hollin Abbey and 2 more" */
export function spotsText(campaign: SavedCampaign, spots: readonly Spot[]): string {
  const distinct = [...new Map(spots.map((spot) => [spotKey(spot), spot])).values()];
  const titles = new Set(distinct.slice(0, MOST_NAMED).map((spot) => spotTitle(campaign, spot)));
  return listed([...titles, ...(distinct.length > MOST_NAMED ? [`${distinct.length - MOST_NAMED} more`] : [])]);
}
