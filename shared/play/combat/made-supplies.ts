import { counted } from '../../base/text/wording';
import { MOST_SUPPLY } from '../../model/travel/travel-state';
import type { FightContext } from '../../rules/combat/rule-set';
import { mouthsToFeed } from '../../rules/party/roster';
import type { CommandContext } from '../command';

/** Takes what a spell makes into the party's stores. Made food spoils, so what cannot be eaten today is not kept. */
export function storesOf({ campaign: { party }, before }: CommandContext): NonNullable<FightContext['store']> {
  return (supply, days) => {
    const isFood = supply === 'rations';
    const kept = Math.max(0, Math.min(days, isFood ? mouthsToFeed(before) : days, MOST_SUPPLY - party[supply]));
    party[supply] += kept;
    return `The party gained ${isFood ? `${counted(kept, 'ration')}, to be eaten today` : `${kept} water`}`;
  };
}
