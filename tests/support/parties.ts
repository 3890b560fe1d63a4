import { type Campaign, type SavedCampaign, seenBy, withPartyAlone } from '@shared/model/campaign/campaign';
import type { Character } from '@shared/model/party/character';
import type { Party } from '@shared/model/travel/travel-state';

/** With some fields of its one party replaced. */
export function withPartyFields(campaign: SavedCampaign, fields: Partial<Party>): Campaign {
  return withPartyAlone(campaign, { ...seenBy(campaign).party, ...fields });
}

/** With these characters in its one party, and no others. */
export function withMembers(campaign: SavedCampaign, characters: Record<string, Character>): Campaign {
  return withPartyFields({ ...campaign, characters }, { memberIds: Object.keys(characters) });
}
