/** The die for a hidden trap is rolled unasked. Springing it waits for the referee, who knows what care was taken. */
import { listed } from '../../base/text/wording';
import type { Character } from '../../model/party/character';
import type { Room, Trigger } from '../../model/sites/site';
import type { OutcomeLine } from '../../model/sites/tries';
import { campaignRules } from '../../rule-sets/registry';
import { undergroundOf } from '../../rules/combat/house-rules/underground-tables';
import { ableToTry } from '../../rules/sites/tasks';
import type { CommandContext } from '../command';
import { rollOdds } from './outcome';

/** Everyone walks in. A door or treasure is handled by one: by default, the foremost. */
export function tripTraps(
  context: CommandContext,
  room: Room | null,
  triggers: readonly Trigger[],
  handler?: Character,
): OutcomeLine[] {
  const risked = room?.traps.filter(({ state, trigger = 'entry' }) => !state && triggers.includes(trigger)) ?? [];
  const able = ableToTry(context.before);
  if (able.length === 0) return [];
  return risked.map(({ id, name, trigger = 'entry' }) => {
    const odds = undergroundOf(campaignRules(context.before)).springTrap;
    const people = trigger === 'entry' ? able : handler ? [handler] : able.slice(0, 1);
    const chances = people.map((character) => ({ character, odds }));
    const { rolls, passed } = rollOdds(context, 'Set off a trap', chances, true);
    const [first] = passed;
    if (!first) {
      const who = trigger === 'entry' ? 'Nobody sets' : `${listed(people.map((each) => each.name))} does not set`;
      return { text: `${who} off a trap: ${name}.`, rolls };
    }
    const text = `${first.name} is about to set off a trap: ${name}.`;
    context.events.push({ type: 'announced', text });
    return { text, rolls, tripped: { trapId: id, characterId: first.id } };
  });
}

/** What walking up to a room risks. Behind a shut door, nothing yet; and a plain door is opened on the way. */
export function triggersOnArrival({ door, isOpen }: Room): Trigger[] {
  return !door ? ['door', 'entry'] : isOpen ? ['entry'] : [];
}
