/** A fight's events as they are saved. The same few names and modifiers recur in all of them, so each is listed once. */

import { current, isDraft } from 'immer';
import { z } from 'zod';
import { modifierSchema, type Roll, rollSchema } from '../../base/dice/roll';
import { idSchema } from '../../base/fields';

const whoSchema = z.strictObject({ id: idSchema, kinId: z.string(), name: z.string() });
/** A combatant as it was named at the time. */
export type Who = z.infer<typeof whoSchema>;

/** Rules and views have the three parts in full, and a saved log has them in short. */
function eventSchemaWith<W extends z.ZodType, M extends z.ZodType, R extends z.ZodType>(who: W, modifier: M, roll: R) {
  const modifiers = z.array(modifier);
  /** Every change to anyone's hit points is one event with these fields. */
  const hitPointChange = {
    target: who,
    /** It stays the same when a mob splits, merges or changes sides. */
    memberId: z.string(),
    hitPointsBefore: z.number(),
    hitPointsLeft: z.number(),
  };
  return z.discriminatedUnion('type', [
    z.strictObject({ type: z.literal('round-began'), round: z.number(), isSurprise: z.boolean() }),
    z.strictObject({
      type: z.literal('initiative-rolled'),
      rolls: z.array(z.strictObject({ name: z.string(), roll, modifiers })),
    }),
    z.strictObject({
      type: z.literal('attacked'),
      actor: who,
      target: who,
      weapon: z.string(),
      /** Sums to the number needed. */
      needed: modifiers,
      /** The dice had to show that number or less. */
      isRollUnder: z.literal(true).optional(),
      /** A blow has no roll when it was called out, or could not miss. */
      blows: z.array(z.strictObject({ roll: roll.nullable(), isHit: z.boolean(), note: z.string().optional() })),
    }),
    /** Any other test: a save, morale, an opposed roll. */
    z.strictObject({
      type: z.literal('checked'),
      text: z.string(),
      rolls: z.array(z.strictObject({ roll, isPassed: z.boolean() })),
      workings: z.array(z.strictObject({ label: z.string(), parts: modifiers })),
    }),
    z.strictObject({
      type: z.literal('healed'),
      ...hitPointChange,
      amount: z.number(),
      roll: roll.optional(),
      /** The name of the spell or other effect. */
      source: z.string().optional(),
    }),
    z.strictObject({
      type: z.literal('hit-points-set'),
      ...hitPointChange,
      /** One that is `untold` has no line of its own in the log. */
      cause: z.enum(['ruling', 'roster', 'untold']),
    }),
    /** A turn of events, which the report may tell. */
    z.strictObject({ type: z.literal('happened'), text: z.string() }),
    z.strictObject({
      type: z.literal('wounded'),
      /** The names of the target's defences and weaknesses that changed it. */
      defences: z.array(z.string()).optional(),
      ...hitPointChange,
      actor: who.nullable(),
      roll: roll.nullable(),
      /** Sums to `damage`. */
      modifiers,
      damage: z.number(),
      source: z.string().optional(),
    }),
    z.strictObject({ type: z.literal('fell'), target: who, isDead: z.literal(true).optional() }),
    /** Anything else that a combatant did: `text` follows its name. */
    z.strictObject({ type: z.literal('acted'), actor: who, text: z.string() }),
    z.strictObject({ type: z.literal('ruled'), text: z.string() }),
    z.strictObject({ type: z.literal('fight-ended'), text: z.string() }),
  ]);
}

const fightEventSchema = eventSchemaWith(whoSchema, modifierSchema, rollSchema);
export type FightEvent = z.infer<typeof fightEventSchema>;
export type HitPointEvent = Extract<FightEvent, { memberId: string }>;

/** In one of the log's lists, which are only ever added to. */
const place = z.int().nonnegative();
const shortRollSchema = z.tuple([z.string(), z.number(), z.enum(['typed', 'made', 'failed']).optional()]);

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

function shortRoll({ dice, total, isTyped, verdict }: Roll): z.infer<typeof shortRollSchema> {
  return isTyped ? [dice, total, verdict ?? 'typed'] : [dice, total];
}

function fullRoll([dice, total, source]: z.infer<typeof shortRollSchema>): Roll {
  return { dice, total, isTyped: source !== undefined, ...(source && source !== 'typed' && { verdict: source }) };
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
        return field === 'roll' ? fullRoll(value) : value;
      });
    inFull.set(saved, event);
    return event;
  });
}
