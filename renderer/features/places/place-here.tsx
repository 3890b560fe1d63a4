import './places.css';
import type { Campaign } from '@shared/model/campaign/campaign';
import { placeHere } from '@shared/views/story/people';
import { BookOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButton } from '../../components/action-button';
import { showPlace } from '../../store/view-store';

/** On the road: the way to the page of the place that the party is in. */
export function PlaceHere({ campaign }: { campaign: Campaign }): ReactElement | null {
  const here = placeHere(campaign);
  const open: UiAction | null = here && {
    id: 'open-place-here',
    label: `Open the page of ${here.name}`,
    icon: BookOpen,
    keys: ['o'],
    does: () => showPlace(here.key, 'notes'),
  };
  useActions('This place', open ? [open] : []);
  if (!open || !here?.needsRow) return null;
  return (
    <div className="row place-here">
      <small className="grows clipped">{here.folk}</small>
      <ActionButton look="quiet" action={{ ...open, label: 'This place' }} />
    </div>
  );
}
