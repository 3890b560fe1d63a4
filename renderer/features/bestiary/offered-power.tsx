import type { ShownOffer } from '@shared/views/powers/offers';
import type { ReactElement } from 'react';

/** The power that a creature's words were read as, with whatever had to be guessed. */
export function OfferedPower({ offer }: Pick<ShownOffer, 'offer'>): ReactElement | null {
  return offer && <small>{['As a power:', offer.sentence, ...offer.caveats].join(' ')}</small>;
}
