import type { Campaign } from '@shared/model/campaign/campaign';
import type { Site } from '@shared/model/sites/site';
import { placeKey } from '@shared/views/sites/places';
import { ClipboardPaste, DoorOpen, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { type UiAction, useActions } from '../../../actions/registry';
import { ActionButtons } from '../../../components/action-button';
import { EmptyState } from '../../../components/empty-state';
import { showPlace } from '../../../store/view-store';
import { offerKey, useTakesKeys } from '../../import-export/import-actions';
import { StockButton } from '../stock/stock-button';
import { makeSite } from './make-site';

export function NoSite({ campaign, place }: { campaign: Campaign; place: NonNullable<Site['place']> }): ReactElement {
  function begin(): void {
    // The list puts sites first, so this place is about to move in it.
    showPlace(placeKey(place), 'rooms');
    makeSite(campaign, place);
  }
  const actions: UiAction[] = [
    { id: 'paste-key', label: 'Paste a key…', icon: ClipboardPaste, keys: ['v'], does: () => offerKey({ place }) },
    { id: 'make-site', label: 'Write it room by room', icon: Plus, keys: ['n'], does: begin },
  ];
  useActions('Site', actions);
  useTakesKeys({ place });
  return (
    <EmptyState icon={DoorOpen} title="No rooms here">
      <p>Give it rooms, and the party can go in and play it by the turn.</p>
      <div className="row">
        <ActionButtons actions={actions} />
      </div>
      <StockButton target={place} onStock={() => showPlace(placeKey(place), 'rooms')} />
    </EmptyState>
  );
}
