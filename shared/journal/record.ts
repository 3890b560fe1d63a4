import type { Campaign } from '../campaign/campaign';
import type { JournalEntry } from './entry';

type Unstamped<Entry> = Entry extends unknown ? Omit<Entry, 'minute' | 'at'> & { minute?: number } : never;
export type NewEntry = Unstamped<JournalEntry>;

/** Appends an entry, stamped with the hex where the party really is and, unless it gives one, the time. */
export function record(campaign: Campaign, entry: NewEntry): void {
  const { mapId, position } = campaign.party;
  const at = { mapId, hex: { q: position.hex.q, r: position.hex.r } };
  campaign.journal.push({ ...entry, minute: entry.minute ?? campaign.minute, at });
}

/** Records that the referee overruled a number. */
export function noteRuling(campaign: Campaign, text: string): void {
  record(campaign, { type: 'ruling', text });
}
