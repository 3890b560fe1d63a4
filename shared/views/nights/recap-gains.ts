/** What the party won, spent and learned on a game night. */

import { capitalised, withFullStop } from '../../base/text/wording';
import type { JournalEntry } from '../../model/journal/entry';
import { goldText, tidyGold } from '../../model/party/inventory';
import { isLoyal } from '../../rules/party/loyalty';
import { sharesText } from '../journal/describe-entry';
import { lootAsSeen } from './loot-as-seen';

type Entries = readonly JournalEntry[];

function goldLine(words: string, amounts: readonly number[]): string[] {
  const gold = tidyGold(amounts.reduce((sum, each) => sum + each, 0));
  return gold > 0 ? [`${words} ${goldText(gold)}.`] : [];
}

const homecomingsIn = (entries: Entries) => entries.filter((entry) => entry.type === 'homecoming');

export function wonLines(entries: Entries, showsLootAsWritten: boolean): string[] {
  const loot = entries.flatMap((entry) => (entry.type === 'spoils' && entry.loot.trim()) || []);
  return [
    ...(showsLootAsWritten ? loot.map((text) => withFullStop(capitalised(text))) : lootAsSeen(loot)),
    ...goldLine(
      'Sales at market fetched',
      entries.flatMap((entry) => (entry.type === 'trade' ? entry.earnedGold : [])),
    ),
    ...goldLine(
      'Brought safely home: treasure worth',
      homecomingsIn(entries).map(({ treasureGold }) => treasureGold),
    ),
  ];
}

/** A retainer's loyalty is a secret, but not their leaving. */
export function spentLines(entries: Entries): string[] {
  const days = entries.filter((entry) => entry.type === 'stay' || entry.type === 'day');
  const homecomings = homecomingsIn(entries);
  const paid = entries.flatMap((entry) => (entry.type === 'trade' ? entry.paidGold : []));
  return [
    ...homecomings.flatMap(({ loyalty }) => loyalty.flatMap((check) => (isLoyal(check) ? [] : `${check.name} left.`))),
    ...goldLine('Purchases cost', paid),
    ...goldLine(
      'Bed and board cost',
      days.map(({ upkeepGold = 0 }) => upkeepGold),
    ),
    ...goldLine(
      'Wages cost',
      [...days, ...homecomings].map(({ wagesGold = 0 }) => wagesGold),
    ),
  ];
}

export function experienceLines(entries: Entries): string[] {
  const totals = new Map<string, number>();
  for (const entry of entries) {
    if (entry.type !== 'spoils' && entry.type !== 'homecoming') continue;
    for (const { name, experience } of entry.shares)
      if (experience > 0) totals.set(name, (totals.get(name) ?? 0) + experience);
  }
  const shares = [...totals].map(([name, experience]) => ({ name, experience }));
  const levels = entries.flatMap((entry) =>
    entry.type === 'homecoming' ? entry.levels : (entry.type === 'event' && entry.reached) || [],
  );
  return [
    ...(shares.length > 0 ? [`${sharesText(shares)}.`] : []),
    ...new Set(levels.map(({ name, className, level }) => `${name} reached ${className.toLowerCase()} ${level}.`)),
  ];
}
