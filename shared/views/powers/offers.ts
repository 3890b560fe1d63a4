/** What a creature's own words would become, for the referee to accept. */
import type { Creature } from '../../model/bestiary/creature';
import type { Campaign } from '../../model/campaign/campaign';
import { type PowerReading, withReadings } from '../../rules/bestiary/power-words/read-powers';
import { type Doubt, offersFor } from '../../rules/bestiary/unsettled';
import { creatureSentences } from './sentences';

export type ShownReading = PowerReading;

export function readingSentence({ powers, tag }: Pick<PowerReading, 'powers' | 'tag'>): string {
  return creatureSentences({ powers, tags: tag ? [tag] : [] }).join(' ');
}

export interface ShownOffer extends Doubt {
  /** Null where its words do not give a power. */
  offer: { sentence: string; caveats: string[]; changes: ReturnType<typeof withReadings> } | null;
}

export function shownOffers({ spells }: Pick<Campaign, 'spells'>, creature: Creature): ShownOffer[] {
  return offersFor(creature, Object.values(spells)).map(({ reading, ...doubt }) => ({
    ...doubt,
    offer: reading && {
      sentence: readingSentence(reading),
      caveats: reading.caveats,
      changes: withReadings(creature, [reading]),
    },
  }));
}
