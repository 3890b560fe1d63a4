import { z } from 'zod';
import { nameSchema } from '../../base/fields';
import { defineCommand } from '../command';
import { joinParties } from './join';
import { checkNamesDiffer, otherNames } from './names';
import { splitParty } from './split';

export const groupCommands = {
  'split-party': splitParty,
  'join-parties': joinParties,

  /** It is for the group that its `partyId` names. */
  'show-party': defineCommand({
    label: 'turn to another group',
    input: z.object({}),
    run({ campaign }) {
      campaign.shownPartyId = campaign.party.id;
    },
  }),

  'rename-party': defineCommand({
    label: 'rename a group',
    input: z.object({ name: nameSchema }),
    run({ campaign, before }, { name }) {
      checkNamesDiffer([name, ...otherNames(before)]);
      campaign.party.name = name;
    },
  }),
};
