/** What a creature's own words would become, for the referee to accept. */

import { remembered } from '../../base/remembered';
import type { Creature } from '../../model/bestiary/creature';
import type { Campaign } from '../../model/campaign/campaign';
import { type PowerReading, withReadings } from '../../rules/bestiary/power-words/read-powers';
import { type Doubt, offersFor, unplayedReadings, unsettledOf } from '../../rules/bestiary/unsettled';
import { speechOf, type Voice } from '../speech';
import { creatureSentences } from './sentences';

export type ShownReading = PowerReading;

export function readingSentence({ powers, tag }: Pick<PowerReading, 'powers' | 'tag'>, voice: Voice): string {
  return creatureSentences({ powers, tags: tag ? [tag] : [] }, {}, voice).join(' ');
}

export interface ShownOffer extends Doubt {
  /** Null where its words do not give a power. */
  offer: { sentence: string; caveats: string[]; changes: ReturnType<typeof withReadings> } | null;
}

export function shownOffers(
  { spells, settings }: Pick<Campaign, 'spells' | 'settings'>,
  creature: Creature,
): ShownOffer[] {
  return offersFor(creature, Object.values(spells)).map(({ reading, ...doubt }) => ({
    ...doubt,
    offer: reading && {
      sentence: readingSentence(reading, speechOf({ settings })),
      caveats: reading.caveats,
      changes: withReadings(creature, [reading]),
    },
  }));
}

export interface ReadableCreature {
  creature: Creature;
  readings: ShownReading[];
}

const isUnsettled = remembered((creature: Creature) => unsettledOf(creature).length > 0);

/** Those with powers that are still only words, by name. */
export function readableCreatures({ creatures, spells }: Pick<Campaign, 'creatures' | 'spells'>): ReadableCreature[] {
  return Object.values(creatures)
    .filter(isUnsettled)
    .map((creature) => ({ creature, readings: unplayedReadings(creature, Object.values(spells)) }))
    .filter(({ readings }) => readings.length > 0)
    .sort((a, b) => a.creature.name.localeCompare(b.creature.name));
}

/** `leftOut` has the words of the readings that are unticked, by creature. */
export function acceptedReadings(
  readable: readonly ReadableCreature[],
  leftOut: Record<string, string[]>,
): { creatureId: string; changes: ReturnType<typeof withReadings> }[] {
  return readable.flatMap(({ creature, readings }) => {
    const ticked = readings.filter(({ words }) => !leftOut[creature.id]?.includes(words));
    return ticked.length > 0 ? { creatureId: creature.id, changes: withReadings(creature, ticked) } : [];
  });
}
