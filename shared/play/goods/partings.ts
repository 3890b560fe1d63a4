/** Whoever leaves the roster leaves the party's goods behind. */
import { z } from 'zod';
import { idSchema } from '../../base/fields';
import { recordOf } from '../../base/refusal';
import type { Character } from '../../model/party/character';
import { isEmptyPack, ownGoods } from '../../model/party/inventory';
import { memberOf } from '../../rules/party/roster';
import { type CommandContext, defineCommand, upToDate } from '../command';
import { record } from '../journal/record';
import { activeCharacter } from '../party/commands';
import { checkNotFighting, releaseFrom, storeCharacters } from '../party/store-characters';
import { handInTreasure } from './hand-in';
import { heldBy, moveGoods, THE_PACK } from './move-goods';

const ofCharacter = z.object({ characterId: idSchema });

/** Takes back any treasure that they carry, and all of an animal's load, and returns the context as it then is. */
export function readyToPart(context: CommandContext, leaver: Character): CommandContext {
  checkNotFighting(context.before, leaver);
  const holder = heldBy(leaver);
  if (leaver.role === 'animal' && !isEmptyPack(ownGoods(leaver))) moveGoods(context, holder, THE_PACK);
  else handInTreasure(context, holder);
  return upToDate(context);
}

function setPackDown({ campaign, before }: CommandContext, characterId: string): Character {
  const character = memberOf(before, characterId);
  if (character.pack) campaign.party.company.stowed = { pack: character.pack, wagonId: null };
  return { ...character, pack: null };
}

export function removeCharacter(context: CommandContext, characterId: string): void {
  const now = readyToPart(context, recordOf(context.before.characters, characterId, 'character'));
  const { campaign, before } = now;
  setPackDown(now, characterId);
  releaseFrom(now, characterId);
  campaign.party.memberIds = before.party.memberIds.filter((each) => each !== characterId);
  delete campaign.characters[characterId];
}

export const partingCommands = {
  'retire-character': defineCommand({
    label: 'retire a character',
    input: ofCharacter,
    run(context, { characterId }) {
      const now = readyToPart(context, activeCharacter(context.before, characterId));
      const character = setPackDown(now, characterId);
      storeCharacters(now, [{ ...character, isRetired: true }]);
      record(now.campaign, { type: 'event', text: `${character.name} retired.` });
    },
  }),

  'remove-character': defineCommand({
    label: 'remove from the party',
    input: ofCharacter,
    run: (context, { characterId }) => removeCharacter(context, characterId),
  }),
};
