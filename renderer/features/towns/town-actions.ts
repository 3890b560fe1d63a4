import { Coins, Handshake } from 'lucide-react';
import type { UiAction } from '../../actions/registry';
import { show } from '../../store/view-store';

export const SHARE_OUT: UiAction = {
  id: 'homecoming',
  label: 'Homecoming: share out the treasure…',
  icon: Coins,
  does: () => show({ dialog: 'homecoming' }),
};

export const HIRE: UiAction = {
  id: 'hire',
  label: 'Hire a retainer…',
  icon: Handshake,
  does: () => show({ dialog: 'hire' }),
};
