import { counted, listed } from '../../../base/text/wording';
import type { StayEntry } from '../../../model/journal/entry';
import { goldText } from '../../../model/party/inventory';

/** "Ada and Wat healed 3 hit points." */
export function healedSentences(healed: StayEntry['healed']): string[] {
  return [...new Set(healed.map(({ hitPoints }) => hitPoints))].map((amount) => {
    const names = healed.flatMap(({ name, hitPoints }) => (hitPoints === amount ? name : []));
    return `${listed(names)} healed ${counted(amount, 'hit point')}.`;
  });
}

/** "Paid 7 gp upkeep and 2 gp wages.", or nothing. */
export function paidSentences(upkeepGold: number, wagesGold: number): string[] {
  const sums = Object.entries({ upkeep: upkeepGold, wages: wagesGold }).filter(([, gold]) => gold > 0);
  return sums.length > 0 ? [`Paid ${listed(sums.map(([what, gold]) => `${goldText(gold)} ${what}`))}.`] : [];
}
