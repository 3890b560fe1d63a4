import type { Campaign } from '@shared/model/campaign/campaign';
import type { Delve } from '@shared/model/sites/delve';
import { restockOffer } from '@shared/views/sites/restock';
import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import { type UiAction, useActions } from '../../../actions/registry';
import { ActionButtons } from '../../../components/action-button';

const ACTIONS: UiAction[] = [
  { id: 'restock-site', label: 'Restock', icon: Dices, keys: ['y'], does: { type: 'restock-site' } },
  { id: 'decline-restocking', label: 'Leave it as it was', does: { type: 'restock-site', isDeclined: true } },
];

export function RestockOffer({ campaign, delve }: { campaign: Campaign; delve: Delve }): ReactElement | null {
  const offer = restockOffer(campaign, delve);
  useActions('Restocking', offer ? ACTIONS : []);
  if (!offer) return null;
  return (
    <section className="stack stop-note" aria-label="Restocking">
      <p>{offer}</p>
      <div className="row">
        <ActionButtons actions={ACTIONS} />
      </div>
    </section>
  );
}
