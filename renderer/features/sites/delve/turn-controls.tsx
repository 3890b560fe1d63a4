import type { Campaign } from '@shared/model/campaign/campaign';
import { Hourglass, LogOut } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { type UiAction, useActions } from '../../../actions/registry';
import { ActionButton, ActionButtons, ActionMenu } from '../../../components/action-button';
import { PassTimeDialog } from '../../travel/pass-time-dialog';

const TURN: UiAction = {
  id: 'pass-turn',
  label: 'A turn passes',
  icon: Hourglass,
  keys: ['Space'],
  does: { type: 'pass-turn' },
};

const BUTTONS: UiAction[] = [
  { id: 'pass-turns', label: 'Until something happens', keys: ['g'], does: { type: 'pass-turn', until: 'event' } },
  { id: 'leave-site', label: 'Leave', icon: LogOut, keys: ['q'], does: { type: 'leave-site' } },
];

export function TurnControls({ campaign }: { campaign: Campaign }): ReactElement {
  const [isPassingTime, setIsPassingTime] = useState(false);
  const more: UiAction[] = [
    { id: 'meet-wanderers', label: 'A wanderer now', keys: ['m'], does: { type: 'roll-encounter' } },
    { id: 'pass-time', label: 'Time passes…', keys: ['t'], does: () => setIsPassingTime(true) },
  ];
  useActions('The turn', [TURN, ...BUTTONS, ...more]);
  return (
    <section className="stack journey" aria-label="The turn">
      <ActionButton action={TURN} look="primary" />
      <div className="row journey-buttons">
        <ActionButtons actions={BUTTONS} />
        <ActionMenu label="More" actions={more} />
      </div>
      {isPassingTime && <PassTimeDialog campaign={campaign} onClose={() => setIsPassingTime(false)} />}
    </section>
  );
}
