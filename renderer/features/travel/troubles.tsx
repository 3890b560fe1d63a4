import { durationText } from '@shared/model/calendar/clock';
import type { Campaign } from '@shared/model/campaign/campaign';
import { shownLoss, shownTroubles } from '@shared/views/travel/today';
import type { ReactElement, ReactNode } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButtons } from '../../components/action-button';
import { show } from '../../store/view-store';
import { OtherGroups } from '../groups/other-groups';

export function Trouble({
  name,
  actions,
  children,
}: {
  name: string;
  actions: UiAction[];
  children: ReactNode;
}): ReactElement {
  useActions(name, actions);
  return (
    <section className="row stop-note" aria-label={name}>
      <p className="grows">{children}</p>
      <ActionButtons actions={actions} />
    </section>
  );
}

export function LostBanner({ campaign }: { campaign: Campaign }): ReactElement | null {
  const lost = shownLoss(campaign);
  return (
    lost && (
      <Trouble name="Lost" actions={[{ id: 'find-way', label: 'Find the way', does: { type: 'find-way' } }]}>
        <strong>Lost, veering {lost.side}.</strong> They think they are at {lost.believed}.
      </Trouble>
    )
  );
}

/** What is wrong until it is put right: being lost, going short, a stay cut short, a fight left unfinished. */
export function Troubles({ campaign }: { campaign: Campaign }): ReactElement {
  const { minutesLeft, sufferers, paused } = shownTroubles(campaign);
  // Inside a site, L listens.
  const goOnKey = campaign.party.delve ? 'u' : 'l';
  const goOn = { type: 'pass-time', fromMinute: campaign.minute, minutes: minutesLeft, note: '' } as const;
  return (
    <>
      <OtherGroups campaign={campaign} />
      {!campaign.party.delve && <LostBanner campaign={campaign} />}
      {minutesLeft >= 1 && (
        <Trouble
          name="Time stopped"
          actions={[{ id: 'stay-on', label: 'Let it pass', keys: [goOnKey], does: { ...goOn, wounds: [] } }]}
        >
          <strong>Still to pass:</strong> {durationText(minutesLeft)}.
        </Trouble>
      )}
      {sufferers.length > 0 && (
        <Trouble
          name="Going short"
          actions={[
            { id: 'starve', label: 'Apply', does: { type: 'settle-starvation', isApplied: true } },
            { id: 'waive-starvation', label: 'Waive', does: { type: 'settle-starvation', isApplied: false } },
          ]}
        >
          <strong>Going short:</strong> {sufferers.join('; ')}.
        </Trouble>
      )}
      {paused && (
        <Trouble
          name="Paused"
          actions={[
            { id: 'resume', label: 'Go back to it', does: () => show({ screen: 'fight', fightId: paused.id }) },
          ]}
        >
          <strong>A {paused.chase ? 'chase' : 'fight'} is paused:</strong> {paused.name}.
        </Trouble>
      )}
    </>
  );
}
