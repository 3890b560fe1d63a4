import { current, isDraft } from 'immer';
import type { Hex } from '../../base/hex/axial';
import type { Campaign } from '../../model/campaign/campaign';
import type { JournalEntry } from '../../model/journal/entry';
import { groupName, isSplit } from '../../model/travel/groups';

type Unstamped<Entry> = Entry extends unknown ? Omit<Entry, 'id' | 'minute' | 'at'> & { minute?: number } : never;
export type NewEntry = Unstamped<JournalEntry>;

export function stampOf({ settings: { scale }, party }: Campaign, { q, r }: Hex): JournalEntry['at'] {
  return { mapId: party.mapId, hex: { q, r }, ...(scale === 'region' ? { scale } : {}) };
}

/**
 * Appends an entry, stamped with a hex (by default, where the party really is) and, unless it gives
 * them, the time and the delve that the party is on. Returns its id.
 */
export function record(campaign: Campaign, entry: NewEntry, hex: Hex = campaign.party.position.hex): number {
  const id = (campaign.journal.at(-1)?.id ?? -1) + 1;
  const delveId =
    entry.type === 'day' || entry.type === 'night' ? undefined : (entry.delveId ?? campaign.party.delve?.entryId);
  const stamps = { minute: entry.minute ?? campaign.minute, at: stampOf(campaign, hex) };
  const whose = entry.type !== 'night' && isSplit(campaign) && { groupName: groupName(campaign.party) };
  campaign.journal.push({ id, ...entry, ...stamps, ...whose, ...(delveId !== undefined && { delveId }) });
  return id;
}

/** Records that the referee overruled a number. */
export function noteRuling(campaign: Campaign, text: string): void {
  record(campaign, { type: 'ruling', text });
}

/** For searching, which would otherwise draft every entry. */
export function entriesIn({ journal }: Campaign): Campaign['journal'] {
  return isDraft(journal) ? current(journal) : journal;
}

/** The list is replaced, since a splice would draft every later entry. The runner makes one small patch of it. */
export function removeEntries(campaign: Campaign, isUnwanted: (entry: JournalEntry) => boolean): void {
  const journal = entriesIn(campaign);
  if (journal.some(isUnwanted)) campaign.journal = journal.filter((entry) => !isUnwanted(entry));
}
