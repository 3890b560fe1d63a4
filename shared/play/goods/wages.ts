import { recordOf } from '../../base/refusal';
import { tidyGold } from '../../model/party/inventory';
import { hirelings } from '../../rules/goods/upkeep';
import { type CommandContext, upToDate } from '../command';
import { pay } from './move-goods';

/** It replaces the record, which is frozen if the same command has stored it already. */
export function setOwed(context: CommandContext, characterId: string, gold: number, daysUnpaid?: number): void {
  const { characters } = context.campaign;
  const character = recordOf(characters, characterId, 'character');
  if (!character.hire) return;
  const { daysUnpaid: daysSoFar, ...terms } = character.hire;
  const [goldOwed, days] = [tidyGold(gold), daysUnpaid ?? daysSoFar];
  characters[characterId] = {
    ...character,
    hire: { ...terms, goldOwed, ...(goldOwed > 0 && days && { daysUnpaid: days }) },
  };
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
