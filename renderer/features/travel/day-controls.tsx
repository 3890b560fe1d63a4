import type { Campaign } from '@shared/model/campaign/campaign';
import { shownLodging, stayCommand } from '@shared/views/towns/stay';
import { shownOrders } from '@shared/views/travel/today';
import { BedDouble, Footprints, Tent } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButton, ActionButtons, ActionMenu } from '../../components/action-button';
import { namesToOptions, Select } from '../../components/choice-controls';
import { run } from '../../store/campaign-store';
import { StayDialog } from '../towns/stay-dialog';
import { PassTimeDialog } from './pass-time-dialog';
import { TravelNumbersDialog, TravelOptionsDialog } from './travel-options-dialog';

const CHECKS = namesToOptions({
  on: 'Checks on',
  dawn: 'No checks today',
  arrival: 'None until arrival',
  off: 'No checks',
});

const AT_INN = { label: 'Stay until morning', icon: BedDouble };
const OUTSIDE = { label: 'Camp outside until morning', icon: Tent };

export function DayControls({ campaign }: { campaign: Campaign }): ReactElement {
  const { order, checksEncounters, checksResume, lost } = campaign.party;
  const [dialog, setDialog] = useState<'time' | 'stay' | 'options' | 'numbers' | null>(null);
  const { orders, isBusy, label, pace } = shownOrders(campaign);
  const lodging = shownLodging(campaign);
  const isInTown = lodging !== null;
  const isStaying = isInTown && !isBusy && order !== 'forage';

  const day: UiAction = {
    id: 'travel-day',
    keys: ['Space'],
    ...(isStaying
      ? { ...(lodging?.isAtInn ? AT_INN : OUTSIDE), does: stayCommand(campaign, 1) }
      : { label, icon: isBusy ? Footprints : Tent, does: { type: 'travel', until: 'dawn' } }),
  };
  const stay: UiAction = { id: 'stay', label: 'Stay…', keys: ['y'], does: () => setDialog('stay') };
  const buttons: UiAction[] = [
    { id: 'travel-watch', label: 'One watch', keys: ['w'], does: { type: 'travel', until: 'watch' } },
    {
      id: 'travel-on',
      label: 'Until something happens',
      keys: ['g'],
      blockedBy: isBusy ? null : 'Choose a destination, and an order that marches.',
      does: { type: 'travel', until: 'event' },
    },
  ];
  const passTime: UiAction = {
    id: 'pass-time',
    label: 'Time passes: whatever was played on paper…',
    keys: ['t'],
    does: () => setDialog('time'),
  };
  const more: UiAction[] = [
    { id: 'roll-encounter', label: 'An encounter now', keys: ['e'], does: { type: 'roll-encounter' } },
    passTime,
    ...(isInTown ? [stay] : []),
    { id: 'travel-options', label: 'Navigation, weather and supplies…', keys: ['n'], does: () => setDialog('options') },
    { id: 'travel-numbers', label: 'Change the travel rules…', does: () => setDialog('numbers') },
    ...(['left', 'right'] as const).map((side): UiAction => {
      return {
        id: `lose-${side}`,
        label: `${lost ? 'Veer' : 'Get lost, veering'} ${side}`,
        does: { type: 'lose-way', side },
      };
    }),
  ];
  useActions('Travel', [
    day,
    ...buttons,
    ...more,
    ...orders.map(
      ({ id, label }): UiAction => ({
        id: `order-${id}`,
        label: `Order: ${label.toLowerCase()}`,
        does: { type: 'give-order', order: id, isOverruled: true },
      }),
    ),
  ]);

  return (
    <section className="stack journey" aria-label="The day">
      <div className="row">
        <Select
          className="grows"
          label="Order"
          value={order}
          options={orders}
          onChange={(chosen) => run({ type: 'give-order', order: chosen, isOverruled: true })}
        />
        <Select
          className="grows"
          label="Encounter checks"
          value={checksEncounters ? 'on' : (checksResume ?? 'off')}
          options={CHECKS}
          onChange={(id) =>
            run({
              type: 'switch-checks',
              areOn: id === 'on',
              ...(id === 'dawn' || id === 'arrival' ? { until: id } : {}),
            })
          }
        />
        <ActionMenu label="More" actions={more} />
      </div>
      <ActionButton action={day} look="primary" />
      <div className="row journey-buttons">
        <ActionButtons actions={buttons} />
      </div>
      <div className="row journey-foot">
        <small className="grows" data-testid="pace">
          {pace}
        </small>
        <ActionButton action={isInTown ? stay : { ...passTime, label: 'Time passes' }} look="quiet" />
      </div>
      {dialog === 'time' && <PassTimeDialog campaign={campaign} onClose={() => setDialog(null)} />}
      {dialog === 'stay' && <StayDialog campaign={campaign} onClose={() => setDialog(null)} />}
      {dialog === 'numbers' && <TravelNumbersDialog campaign={campaign} onClose={() => setDialog(null)} />}
      {dialog === 'options' && <TravelOptionsDialog campaign={campaign} onClose={() => setDialog(null)} />}
    </section>
  );
}
