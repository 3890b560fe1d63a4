import type { GameNight } from '@shared/model/journal/nights';
import { nightDateText, nightName } from '@shared/views/journal/by-night';
import type { ReactElement } from 'react';
import { ActionButton } from '../../components/action-button';
import { END_NIGHT, recapAction } from '../nights/night-actions';

export function NightHeading({ night }: { night: GameNight }): ReactElement {
  return (
    <header className="row journal-night">
      <h2>{nightName(night)}</h2>
      <small className="grows">{nightDateText(night)}</small>
      <ActionButton action={night.end ? recapAction(night.number) : END_NIGHT} />
    </header>
  );
}
