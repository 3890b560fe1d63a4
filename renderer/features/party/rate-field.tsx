import { orRefusal } from '@shared/base/refusal';
import { rateText, speechOf, typedMovement } from '@shared/views/speech';
import type { ReactElement } from 'react';
import { InlineField } from '../../components/inline-field';
import { useCampaign } from '../../store/campaign-store';

interface Props {
  label: string;
  movement: number;
  onCommit(movement: number): string | null;
}

/** A rate of movement, in the units of the game in use. */
export function RateField({ label, movement, onCommit }: Props): ReactElement {
  const speech = speechOf(useCampaign());
  function commit(text: string): string | null {
    const typed = orRefusal(() => typedMovement(speech, text));
    return typeof typed === 'string' ? typed : onCommit(typed);
  }
  return <InlineField className="is-number" label={label} value={rateText(speech, movement)} onCommit={commit} />;
}
