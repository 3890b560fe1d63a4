import type { Campaign } from '../../model/campaign/campaign';
import type { JournalEntry } from '../../model/journal/entry';

/** The newest entries first, with a delve as one. */
export function latelyOf({ journal }: Campaign, count: number): JournalEntry[] {
  const recent: JournalEntry[] = [];
  for (let at = journal.length - 1; at >= 0 && recent.length < count; at--) {
    const entry = journal[at];
    if (entry && entry.delveId === undefined) recent.push(entry);
  }
  return recent;
}
