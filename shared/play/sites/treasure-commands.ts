import { z } from 'zod';
import type { Dice, RollRequest } from '../../base/dice/dice';
import type { Roll } from '../../base/dice/roll';
import { idSchema, notesSchema } from '../../base/fields';
import { recordOf, refuse } from '../../base/refusal';
import { openEncounter } from '../../model/encounters/encounter';
import { isEmptyPack } from '../../model/party/inventory';
import { delveOf, TURN_MINUTES } from '../../model/sites/delve';
import type { OutcomeLine } from '../../model/sites/tries';
import { partySurroundings } from '../../rules/encounters/surroundings';
import { shareSchema } from '../../rules/goods/divide';
import { pilesHere } from '../../rules/goods/piles';
import { countedTreasure, toldGoods } from '../../rules/sites/hoard';
import { haulsOf } from '../../rules/travel/haul';
import { fightInHand } from '../combat/paused-fights';
import { defineCommand } from '../command';
import { carrierSchema, checkLoads } from '../goods/commands';
import { giveUpGoods, receiveGoods } from '../goods/move-goods';
import { layHoard } from '../goods/piles';
import { spreadGoods } from '../goods/spread-goods';
import { record } from '../journal/record';
import { atLeisure, draftRoom, showOutcome, takeTime } from './outcome';
import { tripTraps } from './trip-traps';

const MOST_DICE_SHOWN = 20;

/** The same dice, which also list the rolls that they make. */
function noting(dice: Dice, rolls: OutcomeLine['rolls']): Dice {
  function note(request: RollRequest, roll: Roll): Roll {
    // A treasure type's chances are many, and a fixed amount is no roll.
    const isTold = request.kind !== 'treasure-chance' && !/^\d+$/.test(request.dice);
    if (isTold && rolls.length < MOST_DICE_SHOWN) {
      const words = request.kind === 'treasure-amount' ? request.purpose : (request.note ?? request.dice);
      rolls.push({ roll, isPassed: false, note: words.slice(0, 200) });
    }
    return roll;
  }
  return {
    roll: (request) => note(request, dice.roll(request)),
    rollEach: (items, request, diceOf) =>
      dice.rollEach(items, request, diceOf).map(([item, roll]) => [item, note(request(item), roll)]),
  };
}

export const treasureCommands = {
  'count-treasure': defineCommand({
    label: 'count a room’s treasure',
    /** `loot` stands in for the key's words, or once those are counted, is added to what lies here. */
    input: z.object({ loot: notesSchema.optional() }),
    run(context, { loot }) {
      const { before, dice } = context;
      const room = atLeisure(context).room ?? refuse('The party is not in a room.');
      if (room.isCounted && loot === undefined) refuse('This treasure has been counted already.');
      const rolls: OutcomeLine['rolls'] = [];
      const read = countedTreasure(partySurroundings(before), noting(dice, rolls), loot ?? room.treasure);
      layHoard(context, delveOf(before.party).siteId, room.id, read);
      draftRoom(context).isCounted = true;
      const risks = room.isCounted ? [] : tripTraps(context, room, ['treasure']);
      showOutcome(context, [{ text: 'The treasure is counted.', rolls }, ...risks]);
    },
  }),

  'take-treasure': defineCommand({
    label: 'take treasure',
    input: z.object({
      /** Without it, the first that lies where the party is. */
      pileId: idSchema.optional(),
      /** Without it, the best that can be carried at the party's present pace. */
      share: shareSchema.optional(),
      /** Without it, the goods are spread over all who can carry. */
      to: carrierSchema.optional(),
      isOverruled: z.boolean().optional(),
      takesTurn: z.boolean().optional(),
    }),
    run(context, { pileId, share, to, isOverruled, takesTurn }) {
      const { campaign, before } = context;
      if (openEncounter(before)) refuse('Settle the encounter first.');
      if (fightInHand(before)) refuse('Finish the fight first.');
      const here = pilesHere(before);
      const pile = pileId ? recordOf(before.piles, pileId, 'pile') : (here[0] ?? refuse('There is nothing to take.'));
      if (!here.includes(pile)) refuse(`“${pile.name}” does not lie where the party is.`);
      const taken = giveUpGoods(
        context,
        { kind: 'pile', pileId: pile.id },
        share ?? haulsOf(before, pile.goods)[0].share,
      );
      if (isEmptyPack(taken)) refuse(share ? 'Say how much is taken.' : 'Nobody has room for any of it at this pace.');
      if (to) receiveGoods(context, to, taken);
      else spreadGoods(context, taken);
      checkLoads(context, isOverruled);

      const loot = toldGoods(taken);
      if (pile.origin === 'party') record(campaign, { type: 'event', text: `Picked up: ${loot}.` });
      else record(campaign, { type: 'spoils', shares: [], loot });
      if (before.party.delve) {
        const risks = pile.origin ? [] : tripTraps(context, atLeisure(context).room, ['treasure']);
        showOutcome(context, [{ text: `Taken: ${loot}.`, rolls: [] }, ...risks]);
      }
      if (takesTurn) takeTime(context, TURN_MINUTES);
    },
  }),
};
