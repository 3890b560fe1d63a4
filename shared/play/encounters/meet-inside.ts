/** Cards for those who live in a site's rooms. */

import { z } from 'zod';
import { idSchema } from '../../base/fields';
import { recordOf, refuse } from '../../base/refusal';
import { capitalised } from '../../base/text/wording';
import { openEncounter } from '../../model/encounters/encounter';
import { delveOf, spotIn } from '../../model/sites/delve';
import { pickedLine } from '../../rules/encounters/fill-card';
import { insideNow } from '../../rules/encounters/inside';
import { kindAmong, livingDwellers } from '../../rules/sites/dwellers';
import { rollNumberAppearing } from '../../rules/tables/roll-table';
import { unfinishedFightIn, unlinkFights } from '../combat/room-link';
import { type CommandContext, defineCommand } from '../command';
import { blankCard, layCard } from './begin-encounter';
import { lineSetting } from './line-setting';

function meetDwellers(context: CommandContext): void {
  const { campaign, before, dice } = context;
  const delve = delveOf(before.party);
  if (openEncounter(before)) refuse('Settle the encounter first.');
  const room = spotIn(campaign, delve).room ?? refuse('The party is in no room.');
  if (unfinishedFightIn(before, delve.siteId, room.id)) refuse('The fight with them is not over.');
  const living = livingDwellers(before, room);
  const [first = refuse('Nobody is here.')] = living;
  const [creatureId, ...otherIds] = new Set(living.map((each) => each.creatureId));
  // The card's own line counts the first kind, so that its dice can be seen and changed.
  const isCountedOnCard =
    first.count === undefined && living.every((each) => each === first || each.creatureId !== creatureId);
  for (const each of living.slice(Number(isCountedOnCard))) {
    const creature = recordOf(before.creatures, each.creatureId, 'creature');
    each.count ??= rollNumberAppearing(dice, { creature, numberDice: each.number }).total;
  }
  const companions = otherIds.map((id) => ({ creatureId: id, count: kindAmong(living, id).count }));
  const card = { ...blankCard(context), tableId: null, inside: insideNow(before, delve, true) };
  const creature = pickedLine(lineSetting(before, card), 'creature', {
    text: capitalised(recordOf(before.creatures, first.creatureId, 'creature').plural),
    tag: first.creatureId,
    numberDice: isCountedOnCard ? first.number : String(kindAmong(living, first.creatureId).count),
    ...(companions.length > 0 && { companions }),
  });
  layCard(context, { ...card, lines: { creature } });
}

export const insideCommands = {
  'meet-dwellers': defineCommand({ label: 'meet those in the room', input: z.object({}), run: meetDwellers }),

  'bring-back-fled': defineCommand({
    label: 'bring back those who fled',
    input: z.object({ siteId: idSchema, roomId: idSchema }),
    run({ campaign, before }, { siteId, roomId }) {
      const { dwellers } = recordOf(recordOf(campaign.sites, siteId, 'site').rooms, roomId, 'room');
      if (!dwellers.some(({ fled }) => fled?.length)) refuse('Nobody has fled from this room.');
      if (unfinishedFightIn(before, siteId, roomId)) refuse('The fight with them is not over.');
      for (const each of dwellers) {
        const { fled = [], members = [], count = 0 } = each;
        if (fled.length > 0)
          Object.assign(each, { count: count + fled.length, members: [...fled, ...members], fled: [] });
      }
      unlinkFights(campaign, before, siteId, roomId);
    },
  }),
};
