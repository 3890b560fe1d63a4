import { isEmptyPack } from '@shared/model/party/inventory';
import { goodsOf, type Holder, holderName } from '@shared/play/goods/move-goods';
import { ArrowRightLeft } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButton } from '../../components/action-button';
import { useCampaign } from '../../store/campaign-store';
import { MoveDialog } from './move-dialog';

/** Nothing, for a holder who has nothing. */
export function MoveButton({ from, hasKey = true }: { from: Holder; hasKey?: boolean }): ReactElement | null {
  const campaign = useCampaign();
  const [isOpen, setIsOpen] = useState(false);
  const action: UiAction = {
    id: `move-goods-${Object.values(from).join('-')}`,
    label: `Hand over or put down: ${holderName(campaign, from)}…`,
    icon: ArrowRightLeft,
    keys: hasKey ? ['v'] : [],
    does: () => setIsOpen(true),
  };
  const hasAny = !isEmptyPack(goodsOf(campaign, from));
  useActions('Goods', hasAny ? [action] : []);
  return (
    <>
      {hasAny && <ActionButton action={{ ...action, label: 'Move goods…' }} />}
      {isOpen && <MoveDialog from={from} onClose={() => setIsOpen(false)} />}
    </>
  );
}
