/** A delve has one entry in the journal. What the party writes while inside is its detail. */
import type { Campaign } from '../../model/campaign/campaign';
import type { DelveTally, JournalEntry } from '../../model/journal/entry';
import { delveOf, turnAt } from '../../model/sites/delve';
import type { Room, Site } from '../../model/sites/site';
import { entriesIn, record } from '../journal/record';

function detailOf(campaign: Campaign): JournalEntry[] {
  const { entryId } = delveOf(campaign.party);
  return entryId === undefined ? [] : entriesIn(campaign).filter(({ delveId }) => delveId === entryId);
}

/** As soon as the party has its `delve`. */
export function openDelveEntry(campaign: Campaign, { id, name }: Site): void {
  delveOf(campaign.party).entryId = record(campaign, { type: 'delve', siteId: id, name });
}

/** Once in each delve, however often the party passes through. */
export function noteRoomEntered(campaign: Campaign, { id, number, name }: Room): void {
  if (detailOf(campaign).some((entry) => entry.type === 'room' && entry.roomId === id)) return;
  record(campaign, { type: 'room', roomId: id, number, name });
}

function tallyOf(detail: readonly JournalEntry[], turns: number): DelveTally {
  const fights = detail.filter((entry) => entry.type === 'fight');
  const slain = new Map<string, number>();
  // Only the dead are added up: one that fled may have been met again.
  for (const { name, fates } of fights.flatMap(({ foes = [] }) => foes))
    if (fates.dead) slain.set(name, (slain.get(name) ?? 0) + fates.dead);
  return {
    turns,
    rooms: detail.filter(({ type }) => type === 'room').length,
    fights: fights.length,
    slain: [...slain].map(([name, count]) => ({ name, count })),
    dead: fights.flatMap(({ dead = [] }) => dead),
    loot: detail.flatMap((entry) => (entry.type === 'spoils' && entry.loot) || []),
  };
}

/** While the party still has its `delve`, and the clock is at the hour of leaving. */
export function closeDelveEntry(campaign: Campaign): void {
  const delve = delveOf(campaign.party);
  const entry = campaign.journal[entriesIn(campaign).findLastIndex(({ id }) => id === delve.entryId)];
  if (entry?.type === 'delve') entry.tally = tallyOf(detailOf(campaign), turnAt(delve, campaign.minute) - 1);
}
