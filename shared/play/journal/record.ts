import { current, isDraft } from 'immer';
import type { Hex } from '../../base/hex/axial';
import type { Campaign } from '../../model/campaign/campaign';
import type { JournalEntry } from '../../model/journal/entry';

type Unstamped<Entry> = Entry extends unknown ? Omit<Entry, 'id' | 'minute' | 'at'> & { minute?: number } : never;
export type NewEntry = Unstamped<JournalEntry>;

export function stampOf({ settings: { scale }, party }: Campaign, { q, r }: Hex): JournalEntry['at'] {
  return { mapId: party.mapId, hex: { q, r }, ...(scale === 'region' ? { scale } : {}) };
}

/** Appends an entry, stamped with a hex (by default, where the party really is) and, unless it gives one, the time. */
export function record(campaign: Campaign, entry: NewEntry, hex: Hex = campaign.party.position.hex): void {
  const id = (campaign.journal.at(-1)?.id ?? -1) + 1;
  campaign.journal.push({ id, ...entry, minute: entry.minute ?? campaign.minute, at: stampOf(campaign, hex) });
}

/** Records that the referee overruled a number. */
export function noteRuling(campaign: Campaign, text: string): void {
  record(campaign, { type: 'ruling', text });
}

/** The list is replaced, since a splice would draft every later entry. The runner makes one small patch of it. */
export function removeEntries(campaign: Campaign, isUnwanted: (entry: JournalEntry) => boolean): void {
  const journal = isDraft(campaign.journal) ? current(campaign.journal) : campaign.journal;
  if (journal.some(isUnwanted)) campaign.journal = journal.filter((entry) => !isUnwanted(entry));
}
