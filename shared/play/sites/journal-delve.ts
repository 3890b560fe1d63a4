/** A delve has one entry in the journal. What the party writes while inside is its detail. */
import type { Campaign } from '../../model/campaign/campaign';
import { delveOf, turnAt } from '../../model/sites/delve';
import type { Room, Site } from '../../model/sites/site';
import { otherGroups } from '../../model/travel/groups';
import { detailOf, tallyDelve } from '../journal/delve-tally';
import { record } from '../journal/record';

/** As soon as the party has its `delve`. */
export function openDelveEntry(campaign: Campaign, { id, name }: Site): void {
  delveOf(campaign.party).entryId = record(campaign, { type: 'delve', siteId: id, name });
}

/** Once in each delve, however often the party passes through. */
export function noteRoomEntered(campaign: Campaign, { id, number, name }: Room): void {
  const detail = detailOf(campaign, delveOf(campaign.party).entryId);
  if (detail.some((entry) => entry.type === 'room' && entry.roomId === id)) return;
  record(campaign, { type: 'room', roomId: id, number, name });
}

/** While the party still has its `delve`, and the clock is at the hour of leaving. */
export function closeDelveEntry(campaign: Campaign): void {
  const delve = delveOf(campaign.party);
  // Groups that parted inside share an entry, which the last one out closes.
  if (otherGroups(campaign).some((other) => other.delve?.entryId === delve.entryId)) return;
  tallyDelve(campaign, delve.entryId, turnAt(delve, campaign.minute) - 1);
}
