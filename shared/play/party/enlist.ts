import type { Character } from '../../model/party/character';
import { withKitLinked } from '../../model/party/kit';
import { withWatches } from '../../rules/party/joining';
import { everyone } from '../../rules/party/roster';
import { type CommandContext, takeId } from '../command';
import { checkNotFighting, releaseFrom, storeCharacters, weightsShown } from './store-characters';

/**
 * Newcomers go at the end of the marching order, and take their turn on watch. One who has a member's id takes that
 * member's place, watches, mount and pack.
 */
export function enlist(context: CommandContext, characters: readonly Character[]): void {
  const { campaign, before } = context;
  const fitted = characters.map((character) => ({
    ...withKitLinked(character, weightsShown(before)),
    weapons: character.weapons.map((weapon) => ({ ...weapon, id: takeId(campaign, 'carried') })),
    spells: character.spells.map((spell) => ({ ...spell, id: takeId(campaign, 'prepared') })),
  }));
  const members = everyone(before);
  const last = members.at(-1)?.order ?? 0;
  const newcomers = fitted.filter(({ id }) => !before.characters[id]);
  for (const [index, newcomer] of withWatches(members, newcomers).entries()) {
    campaign.party.memberIds.push(newcomer.id);
    campaign.characters[newcomer.id] = { ...newcomer, order: last + index + 1 };
  }
  const successors = fitted.flatMap((successor) => {
    const old = before.characters[successor.id];
    if (!old) return [];
    checkNotFighting(before, old);
    const { order, watches, pack } = old;
    const isSameKind = (old.role === 'animal') === (successor.role === 'animal');
    if (!isSameKind) releaseFrom(context, old.id);
    return { ...successor, order, watches, pack, conveyanceId: isSameKind ? old.conveyanceId : null };
  });
  if (successors.length > 0) storeCharacters(context, successors);
}
