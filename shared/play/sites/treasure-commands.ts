import { z } from 'zod';
import type { Dice, RollRequest } from '../../base/dice/dice';
import type { Roll } from '../../base/dice/roll';
import { notesSchema, wholeNumber } from '../../base/fields';
import { refuse } from '../../base/refusal';
import { emptyPack, joinPacks, MOST_ITEMS, packSchema } from '../../model/party/inventory';
import { linkItem } from '../../model/party/link-names';
import { TURN_MINUTES } from '../../model/sites/delve';
import type { OutcomeLine } from '../../model/sites/tries';
import { partySurroundings } from '../../rules/encounters/surroundings';
import { divideGoods } from '../../rules/goods/divide';
import { countedTreasure, hoardText } from '../../rules/sites/hoard';
import { defineCommand } from '../command';
import { record } from '../journal/record';
import { sharedPack, storePack } from '../party/store-characters';
import { atLeisure, draftRoom, showOutcome, takeTime } from './outcome';
import { tripTraps } from './trip-traps';

const MOST_DICE_SHOWN = 20;

/** The same dice, which also list each roll that they make singly. */
function noting(dice: Dice, rolls: OutcomeLine['rolls']): Dice {
  function roll(request: RollRequest): Roll {
    const rolled = dice.roll(request);
    if (rolls.length < MOST_DICE_SHOWN)
      rolls.push({ roll: rolled, isPassed: false, note: request.note ?? request.dice });
    return rolled;
  }
  return { ...dice, roll };
}

export const treasureCommands = {
  'count-treasure': defineCommand({
    label: 'count a room’s treasure',
    /** `loot` stands in for the key's words, or once those are counted, is added to what lies here. */
    input: z.object({ loot: notesSchema.optional() }),
    run(context, { loot }) {
      const { before, dice } = context;
      const room = atLeisure(context).room ?? refuse('The party is not in a room.');
      if (room.hoard && loot === undefined) refuse('This treasure has been counted already.');
      const rolls: OutcomeLine['rolls'] = [];
      const read = countedTreasure(partySurroundings(before), noting(dice, rolls), loot ?? room.treasure);
      const items = read.items.map((item) => linkItem(item, before.spells));
      draftRoom(context).hoard = joinPacks(room.hoard ?? emptyPack(), { ...read, items });
      const risks = room.hoard ? [] : tripTraps(context, room, ['treasure']);
      showOutcome(context, [{ text: 'The treasure is counted.', rolls }, ...risks]);
    },
  }),

  'take-treasure': defineCommand({
    label: 'take treasure',
    input: z.object({
      /** Without it, all of it. */
      share: z
        .object({ purse: packSchema.shape.purse, counts: z.array(wholeNumber(0, 99_999)).max(MOST_ITEMS) })
        .optional(),
      takesTurn: z.boolean().optional(),
    }),
    run(context, { share, takesTurn }) {
      const { room } = atLeisure(context);
      const hoard = room?.hoard ?? refuse('No treasure has been counted here.');
      const whole = { purse: hoard.purse, counts: hoard.items.map(({ count }) => count) };
      const { taken, left } = divideGoods(hoard, share ?? whole, 'found');
      const loot = hoardText(taken) || refuse('There is nothing to take.');
      if (!z.validate(notesSchema, loot)) refuse('That is more than can be written down at once. Take it in parts.');
      storePack(context, joinPacks(sharedPack(context.before), taken));
      draftRoom(context).hoard = left;
      showOutcome(context, [{ text: `Into the pack: ${loot}.`, rolls: [] }, ...tripTraps(context, room, ['treasure'])]);
      record(context.campaign, { type: 'spoils', shares: [], loot });
      if (takesTurn) takeTime(context, TURN_MINUTES);
    },
  }),
};
