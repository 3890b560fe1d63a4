import type { Hex } from '@shared/base/hex/axial';
import { Users } from 'lucide-react';
import type { ReactElement } from 'react';
import type { UiAction } from '../../actions/registry';
import type { ToolProps } from './editor';
import { OfferedButton } from './tool-controls';

export function PartyHereButton({ editor, hex }: ToolProps & { hex: Hex | null }): ReactElement {
  const action: UiAction = {
    id: 'party-here',
    label: 'Put the party here',
    icon: Users,
    keys: ['h'],
    blockedBy: hex ? null : 'Click a hex first.',
    does: hex ? { type: 'place-party', hex, scale: 'local', mapId: editor.map.id } : () => {},
  };
  return <OfferedButton {...action} />;
}
