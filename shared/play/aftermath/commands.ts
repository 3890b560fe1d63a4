import { z } from 'zod';
import { idSchema, notesSchema, wholeNumber } from '../../base/fields';
import { recordOf, refuse } from '../../base/refusal';
import { capitalised } from '../../base/text/wording';
import { MOST_EXPERIENCE } from '../../model/party/career';
import { isEmptyPack } from '../../model/party/inventory';
import { readLoot } from '../../rules/combat/aftermath/loot';
import { canBeTakenUp, stopFight } from '../../rules/combat/turns/rounds';
import { partySurroundings } from '../../rules/encounters/surroundings';
import { Expansion, rollTable } from '../../rules/tables/roll-table';
import { linesOwned, SEARCHES } from '../../rules/tables/treasure/foes-treasure';
import { haulsOf } from '../../rules/travel/haul';
import { inFight } from '../combat/commands/inputs';
import { playFight, reopenFight } from '../combat/roster-link';
import { type CommandContext, defineCommand, upToDate } from '../command';
import { asLoot, layPile } from '../goods/piles';
import { spreadGoods } from '../goods/spread-goods';
import { delveOfFight, tallyDelve } from '../journal/delve-tally';
import { record } from '../journal/record';
import { awardExperience } from '../party/experience';
import { ownersIn } from './treasure';

/** Loot that would slow the party is left as a pile, to choose from. Returns whether it was taken. */
function takeLoot(context: CommandContext, loot: string): boolean {
  const { before } = upToDate(context);
  const goods = asLoot(before, readLoot(loot));
  const isLight = isEmptyPack(haulsOf(before, goods)[0].left);
  if (isLight) spreadGoods(context, goods);
  else layPile(context, { name: 'Spoils', origin: 'fight' }, goods);
  return isLight;
}

export const aftermathCommands = {
  'roll-treasure': defineCommand({
    label: 'roll for treasure',
    /** Without a table, the foes' own treasure types are rolled. */
    input: inFight.extend({ tableId: idSchema.optional(), search: z.enum(SEARCHES).optional() }),
    run({ campaign, before, dice }, { fightId, tableId, search = 'carried' }) {
      const library = partySurroundings(before);
      const owners = ownersIn(before, recordOf(before.fights, fightId, 'fight'));
      const text = tableId
        ? rollTable(library, dice, recordOf(before.tables, tableId, 'table')).text
        : new Expansion(library, dice).ofTreasure(linesOwned(before, owners, search));
      const fight = recordOf(campaign.fights, fightId, 'fight');
      const loot = [fight.treasure?.trim(), capitalised(text)].filter(Boolean).join('; ');
      if (!z.validate(notesSchema, loot)) refuse('That would be more loot than can be written down.');
      fight.treasure = loot;
    },
  }),

  'note-loot': defineCommand({
    label: 'write down the loot',
    input: inFight.extend({ loot: notesSchema }),
    run({ campaign }, { fightId, loot }) {
      recordOf(campaign.fights, fightId, 'fight').treasure = loot;
    },
  }),

  'end-fight': defineCommand({
    label: 'end the fight',
    input: inFight,
    run(context, { fightId }) {
      if (recordOf(context.before.fights, fightId, 'fight').isPrepared) refuse('This fight has not begun.');
      playFight(context, fightId, stopFight);
    },
  }),

  'share-spoils': defineCommand({
    label: 'share out the spoils',
    input: inFight.extend({
      experience: wholeNumber(0, MOST_EXPERIENCE),
      characterIds: z.array(idSchema),
      loot: notesSchema.trim(),
      /** The loot is counted as goods, and not only written down. */
      isPacked: z.boolean().optional(),
      /** Spent binding wounds and searching. It comes off the march. */
      minutes: wholeNumber(0, 1440),
    }),
    run(context, { fightId, experience, characterIds, loot, isPacked, minutes }) {
      const { campaign, before } = context;
      const { state, spoils } = recordOf(before.fights, fightId, 'fight');
      if (!state.outcome) refuse('The fight is not over yet.');
      if (spoils) refuse('The spoils of this fight have been shared out already.');
      const sharers = [...new Set(characterIds)].map((id) => recordOf(before.characters, id, 'character'));
      if (experience > 0 && sharers.length === 0) refuse('Choose who shares the experience.');

      const shares = awardExperience(context, experience, sharers);
      // What is left lying goes in the journal when it is taken.
      const told = !isPacked || takeLoot(context, loot) ? loot : '';
      context.spendMinutes(minutes);
      recordOf(campaign.fights, fightId, 'fight').spoils = { experience, shares, loot };
      if (shares.length === 0 && !told) return;
      const delveId = delveOfFight(campaign, fightId);
      record(campaign, { type: 'spoils', shares, loot: told, ...(delveId !== undefined && { delveId }) });
      tallyDelve(campaign, delveId);
    },
  }),

  'reopen-fight': defineCommand({
    label: 'take the fight up again',
    input: inFight,
    run(context, { fightId }) {
      const { state, spoils } = recordOf(context.before.fights, fightId, 'fight');
      if (!canBeTakenUp(state)) refuse('Only a fight that was broken off can be taken up again.');
      if (spoils) refuse('Its spoils have been shared out. Undo that, or begin a new fight.');
      reopenFight(context, fightId);
    },
  }),
};
