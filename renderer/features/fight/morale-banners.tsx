import { chaseReminder, moraleReminder } from '@shared/views/combat/morale';
import { Flag } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButtons } from '../../components/action-button';
import type { Followed } from './chase/followed';
import type { Tracked } from './tracked';

function Banner({ actions, children }: { actions: UiAction[]; children: ReactNode }): ReactElement {
  useActions('Morale', actions);
  return (
    <div className="row morale-banner" data-testid="morale">
      <Flag size={16} aria-hidden />
      <p className="grows" role="status">
        {children}
      </p>
      <ActionButtons actions={actions} />
    </div>
  );
}

export function ChaseMoraleBanner({ followed }: { followed: Followed }): ReactElement | null {
  const reminder = chaseReminder(followed);
  if (!reminder) return null;
  const check = { type: 'check-chase-morale', fightId: followed.fightId } as const;
  const actions: UiAction[] = [
    { id: 'check-morale', label: 'Check morale', keys: ['Enter'], does: check },
    { id: 'waive-morale', label: 'Skip', keys: ['Backspace'], does: { ...check, isWaived: true } },
  ];
  return (
    <Banner actions={actions}>
      <strong>{reminder.question}</strong> {reminder.holds}
    </Banner>
  );
}

/** One reminder at a time. It never holds up the turns. */
export function MoraleBanners({ tracked }: { tracked: Tracked }): ReactElement | null {
  const { fightId, openDialog } = tracked;
  const reminder = moraleReminder(tracked);
  if (!reminder) return null;
  const text = <strong>{reminder.text}</strong>;
  if (reminder.kind === 'victory') {
    const end: UiAction = {
      id: 'claim-victory',
      label: `End it: ${reminder.winner} won`,
      keys: ['Enter'],
      does: { type: 'end-fight', fightId },
    };
    return <Banner actions={[end]}>{text}</Banner>;
  }

  if (reminder.kind === 'broken') {
    const giveWay = { type: 'give-way', fightId, combatantIds: reminder.combatantIds } as const;
    const actions: UiAction[] = [
      { id: 'rout', label: 'Rout', keys: ['Enter'], does: { ...giveWay, by: 'rout' } },
      { id: 'surrender', label: 'Surrender', does: { ...giveWay, by: 'surrender' } },
      { id: 'rally', label: 'Fight on', keys: ['Backspace'], does: { ...giveWay, by: 'rally' } },
    ];
    return <Banner actions={actions}>{text}</Banner>;
  }

  const { sideId, modifiers, holds } = reminder;
  const actions: UiAction[] = [
    {
      id: 'check-morale',
      label: 'Check morale',
      keys: ['Enter'],
      does: { type: 'check-morale', fightId, sideId, modifiers },
    },
    { id: 'morale-modifiers', label: 'Modifiers…', does: () => openDialog({ kind: 'morale', sideId }) },
    {
      id: 'waive-morale',
      label: 'Skip',
      keys: ['Backspace'],
      does: { type: 'waive-morale', fightId, sideId },
    },
  ];
  return (
    <Banner actions={actions}>
      {text} {holds}
    </Banner>
  );
}
