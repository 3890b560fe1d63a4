import type { Campaign } from '../../model/campaign/campaign';
import type { DelveTally, JournalEntry } from '../../model/journal/entry';
import { entriesIn } from './record';

export function detailOf(campaign: Campaign, entryId: number | undefined): JournalEntry[] {
  return entryId === undefined ? [] : entriesIn(campaign).filter(({ delveId }) => delveId === entryId);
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

/** Sums up a delve from its detail. Without `turns`, only one that has been summed up before, whose detail has changed. */
export function tallyDelve(campaign: Campaign, entryId: number | undefined, turns?: number): void {
  if (entryId === undefined) return;
  const entries = entriesIn(campaign);
  const at = entries.findLastIndex(({ id }) => id === entryId);
  const entry = entries[at];
  if (entry?.type !== 'delve') return;
  const taken = turns ?? entry.tally?.turns;
  // Replaced, since a journal that has just lost an entry holds frozen ones.
  if (taken !== undefined) campaign.journal[at] = { ...entry, tally: tallyOf(detailOf(campaign, entryId), taken) };
}

/** The delve that holds a fight's entry. */
export function delveOfFight(campaign: Campaign, fightId: string): number | undefined {
  return entriesIn(campaign).findLast((entry) => entry.type === 'fight' && entry.fightId === fightId)?.delveId;
}
