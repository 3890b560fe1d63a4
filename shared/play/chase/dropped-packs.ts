/** What was dropped in a chase lies with its fight until it is picked up. */

import { recordOf, refuse } from '../../base/refusal';
import { PARTY_SIDE } from '../../model/combat/fight';
import type { FightRecord } from '../../model/combat/fight-record';
import { type Burden, emptyPack, joinItems, joinPacks, tidyPounds } from '../../model/party/inventory';
import { burdenText } from '../../rules/party/shed-load';
import { type CommandContext, upToDate } from '../command';
import { noteRuling } from '../journal/record';
import { sharedPack, storeCharacters, storePack } from '../party/store-characters';

/** The party won, or its quarry got away. Otherwise going back for the packs is the referee's call. */
export function holdsTheGround({ state: { outcome } }: FightRecord): boolean {
  if (outcome?.reason === 'escaped') return outcome.winnerSideId !== PARTY_SIDE;
  return outcome?.reason === 'won' && outcome.winnerSideId === PARTY_SIDE;
}

export function droppedText({ dropped = [] }: FightRecord): string {
  return dropped.map(({ name, goods }) => `${name}: ${burdenText(goods)}`).join('; ');
}

/** The goods of someone who has left the roster go in the shared pack. */
function giveBack(context: CommandContext, characterId: string, name: string, goods: Burden): void {
  const owner = upToDate(context).before.characters[characterId];
  const shared = goods.pack ?? emptyPack();
  const gear =
    goods.unlistedPounds > 0
      ? [{ name: `${name.slice(0, 190)}’s gear`, count: 1, poundsEach: goods.unlistedPounds }]
      : [];
  if (owner) {
    const unlistedPounds = tidyPounds(owner.unlistedPounds + goods.unlistedPounds);
    storeCharacters(upToDate(context), [{ ...owner, unlistedPounds, items: joinItems(owner.items, goods.items) }]);
  }
  const items = owner ? shared.items : [...shared.items, ...goods.items, ...gear];
  const now = upToDate(context);
  if (goods.pack || !owner) storePack(now, joinPacks(sharedPack(now.before), { ...shared, items }));
}

export function pickUpPacks(context: CommandContext, fightId: string): void {
  const record = recordOf(context.before.fights, fightId, 'fight');
  if (!record.dropped) refuse('Nothing is left on the ground.');
  if (!record.state.outcome) refuse('The fight is not over yet.');
  // The last to be dropped came from highest in its list.
  for (const { characterId, name, goods } of record.dropped.toReversed()) giveBack(context, characterId, name, goods);
  delete recordOf(context.campaign.fights, fightId, 'fight').dropped;
  noteRuling(context.campaign, `Picked up what was dropped in the chase. ${droppedText(record)}.`);
}
