import { travelDayAt } from '../../model/calendar/clock';
import type { TradeEntry } from '../../model/journal/entry';
import { tidyGold } from '../../model/party/inventory';
import { namedHex, partyMap } from '../../model/world/world';
import type { CommandContext } from '../command';
import { record } from '../journal/record';

const [LISTS, SUMS] = [
  ['bought', 'sold'],
  ['paidGold', 'unpaidGold', 'earnedGold'],
] as const;

type Deal = Partial<Pick<TradeEntry, (typeof LISTS)[number] | (typeof SUMS)[number]>>;

/** It adds to the last entry, if that tells of the same day's trading. */
export function journalTrade({ campaign, before }: CommandContext, deal: Deal): void {
  const { party, settings, today } = before;
  const where = namedHex(partyMap(before), party.position.hex, settings.scale);
  const last = campaign.journal.at(-1);
  const goesOn =
    last?.type === 'trade' &&
    last.traderId === party.id &&
    last.where === where &&
    travelDayAt(last.minute) === today.day;
  if (!goesOn) {
    const nothing = { bought: [], sold: [], paidGold: 0, unpaidGold: 0, earnedGold: 0 };
    record(campaign, { type: 'trade', traderId: party.id, where, ...nothing });
  }
  const entry = campaign.journal.at(-1);
  if (entry?.type !== 'trade') return;
  for (const sum of SUMS) entry[sum] = tidyGold(entry[sum] + (deal[sum] ?? 0));
  for (const list of LISTS) {
    for (const { name, count } of deal[list] ?? []) {
      const same = entry[list].find((each) => each.name === name);
      if (same) same.count += count;
      else entry[list].push({ name, count });
    }
  }
}
