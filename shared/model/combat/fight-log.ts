/** A fight's events as they are saved. The same few names and modifiers recur in all of them, so each is listed once. */
import { current, isDraft } from 'immer';
import { z } from 'zod';
import type { Roll } from '../../base/dice/roll';
import { modifierSchema } from '../../base/dice/roll';
import { eventSchemaWith, type FightEvent, whoSchema } from './fight-event';

/** In one of the log's lists, which are only ever added to. */
const place = z.int().nonnegative();
const shortRollSchema = z.tuple([z.string(), z.number(), z.literal('typed').optional()]);

export const fightLogSchema = z.strictObject({
  who: z.array(whoSchema),
  modifiers: z.array(modifierSchema),
  events: z.array(eventSchemaWith(place, place, shortRollSchema)),
});
export type FightLog = z.infer<typeof fightLogSchema>;

const WHO_FIELDS = ['actor', 'target'];
const MODIFIER_FIELDS = ['modifiers', 'needed', 'parts'];

export function emptyLog(): FightLog {
  return { who: [], modifiers: [], events: [] };
}

/** Gives an entry's place in the list, adding it if it is new. */
function placesIn(list: object[]): (entry: object) => number {
  const places = new Map((isDraft(list) ? current(list) : list).map((entry, at) => [JSON.stringify(entry), at]));
  return (entry) => {
    const key = JSON.stringify(entry);
    const at = places.get(key) ?? list.push(entry) - 1;
    places.set(key, at);
    return at;
  };
}

function shortRoll({ dice, total, isTyped }: Roll): z.infer<typeof shortRollSchema> {
  return isTyped ? [dice, total, 'typed'] : [dice, total];
}

export function addToLog(log: FightLog, events: readonly FightEvent[]): void {
  const [placeOfWho, placeOfModifier] = [placesIn(log.who), placesIn(log.modifiers)];
  const short = JSON.stringify(events, (field, value) => {
    if (value && WHO_FIELDS.includes(field)) return placeOfWho(value);
    if (Array.isArray(value) && MODIFIER_FIELDS.includes(field)) return value.map(placeOfModifier);
    return value && field === 'roll' ? shortRoll(value) : value;
  });
  for (const event of JSON.parse(short)) log.events.push(event);
}

// An event stays the same object from one command to the next, and so its line on screen is not drawn again.
const inFull = new WeakMap<object, FightEvent>();

/** A file that was edited by hand may refer to what its lists lack. */
export function eventsIn({ who, modifiers, events }: FightLog): FightEvent[] {
  return events.map((saved) => {
    const event: FightEvent =
      inFull.get(saved) ??
      JSON.parse(JSON.stringify(saved), (field, value) => {
        if (value === null) return null;
        if (WHO_FIELDS.includes(field)) return who[value] ?? { id: 'unknown', kinId: '', name: 'Someone' };
        if (MODIFIER_FIELDS.includes(field)) return value.flatMap((at: number) => modifiers[at] ?? []);
        return field === 'roll' ? { dice: value[0], total: value[1], isTyped: value[2] === 'typed' } : value;
      });
    inFull.set(saved, event);
    return event;
  });
}
