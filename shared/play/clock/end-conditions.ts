import type { Character } from '../../model/party/character';
import { CONDITIONS } from '../../model/powers/condition-kinds';
import type { Stop } from '../../model/travel/travel-state';
import { withConditions } from '../../rules/party/with-conditions';
import { withDeath } from '../../rules/party/with-death';
import { type CommandContext, everyParty, upToDate } from '../command';
import { record } from '../journal/record';
import { storeCharacters } from '../party/store-characters';
import { afterCharmSave } from './charm-saves';
import { announce } from './stops';

export function nextConditionEnd({ campaign }: CommandContext): number {
  const conditions = Object.values(campaign.characters).flatMap((character) => character.conditions ?? []);
  return Math.min(...conditions.flatMap(({ endsAt, savesAt }) => [endsAt ?? Infinity, savesAt ?? Infinity]));
}

function endDue(context: CommandContext, character: Character): Stop[] {
  const { campaign } = context;
  const { conditions = [] } = character;
  const due = conditions.filter(({ endsAt }) => endsAt !== null && endsAt <= campaign.minute);
  if (due.length === 0 && conditions.every(({ savesAt = Infinity }) => savesAt > campaign.minute)) return [];
  const left = conditions
    .filter((each) => !due.includes(each))
    .flatMap((each) => afterCharmSave(context, character, each));
  const stops: Stop[] = [];
  let { isDead, hitPoints } = character;
  for (const { name, endsIn } of due) {
    if (isDead) break;
    const sequel = endsIn && endsIn !== 'death' ? { kind: endsIn, name: CONDITIONS[endsIn].name, endsAt: null } : null;
    const text = endsIn
      ? `${name} ran its course for ${character.name}${sequel ? `: ${sequel.name}` : ''}.`
      : `${name} wore off for ${character.name}.`;
    record(campaign, { type: 'event', text });
    if (sequel && !left.some((each) => each.name === sequel.name)) left.push(sequel);
    if (endsIn === 'death') {
      isDead = true;
      hitPoints = Math.min(0, hitPoints);
    }
    if (endsIn) stops.push({ reason: 'harm', text, ...(isDead && { fallenIds: [character.id] }) });
    else if (campaign.party.delve) stops.push({ reason: 'reminder', text });
  }
  const isPoison = due.some(({ kind, endsIn }) => kind === 'poisoned' && endsIn === 'death');
  storeCharacters(context, [
    withDeath({ ...withConditions(character, left), isDead, hitPoints }, campaign.minute, isPoison),
  ]);
  return stops;
}

/** Returns what stops the acting party; the others keep their own news. */
export function endConditionsDue(context: CommandContext): Stop[] {
  return Object.keys(context.campaign.characters).flatMap((id) => {
    if (!context.campaign.characters[id]?.conditions) return [];
    const now = upToDate(context);
    const own = everyParty(now).find(({ before }) => before.party.memberIds.includes(id)) ?? now;
    const character = now.before.characters[id];
    const stops = character ? endDue(own, character) : [];
    if (own.before.party.id === now.before.party.id) return stops;
    announce(own, stops);
    return [];
  });
}
