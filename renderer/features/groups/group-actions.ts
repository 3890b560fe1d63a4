import type { ShownGroup } from '@shared/views/groups/groups';
import { Merge, Split } from 'lucide-react';
import type { UiAction } from '../../actions/registry';
import { show } from '../../store/view-store';

export const SPLIT_PARTY: UiAction = {
  id: 'split-party',
  label: 'Split the party…',
  icon: Split,
  keys: ['Mod+Shift+g'],
  does: () => show({ dialog: 'split' }),
};

export const NEXT_GROUP_KEY = 'Mod+g';

export function turnTo({ id, name }: ShownGroup, next?: ShownGroup): UiAction {
  const keys = id === next?.id ? [NEXT_GROUP_KEY] : [];
  return { id: `show-${id}`, label: `Turn to ${name}`, keys, does: { type: 'show-party', partyId: id } };
}

export function rejoin({ id, name, hasMet }: ShownGroup): UiAction {
  return {
    id: `join-${id}`,
    label: hasMet ? `Rejoin ${name}` : `Rejoin ${name} here, without the journey`,
    icon: Merge,
    does: { type: 'join-parties', otherId: id, isOverruled: !hasMet },
  };
}
