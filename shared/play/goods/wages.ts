import { recordOf } from '../../base/refusal';
import { tidyGold } from '../../model/party/inventory';
import { hirelings } from '../../rules/goods/upkeep';
import { type CommandContext, upToDate } from '../command';
import { pay } from './move-goods';

export function setOwed({ campaign }: CommandContext, characterId: string, gold: number): void {
  const { hire } = recordOf(campaign.characters, characterId, 'character');
  if (!hire) return;
  hire.goldOwed = tidyGold(gold);
  if (hire.goldOwed === 0) delete hire.daysUnpaid;
}

export function earnDaysWages(context: CommandContext): void {
  for (const { id, hire } of hirelings(context.before)) setOwed(context, id, hire.goldOwed + hire.goldADay);
}

/** As far as the party's money goes. Wages are spent or sent home, and so weigh nothing. Returns what was paid. */
export function payWages(context: CommandContext): number {
  let paid = 0;
  for (const { id, hire } of hirelings(upToDate(context).before)) {
    const unpaid = pay(context, hire.goldOwed);
    setOwed(context, id, unpaid);
    paid += hire.goldOwed - unpaid;
  }
  return tidyGold(paid);
}
