import { shownMending } from '@shared/views/combat/powers-in-play';
import { Flame } from 'lucide-react';
import type { ReactElement } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButton } from '../../components/action-button';
import type { Tracked } from './tracked';

/** Says why the fight is not over, for as long as a felled troll may get up. */
export function MendingBanners({ tracked: { fight, fightId } }: { tracked: Tracked }): ReactElement[] {
  const banners = shownMending(fight).map(({ id, ...words }, index) => {
    const action: UiAction = {
      id: `rule-dead-${id}`,
      label: 'Rule it dead',
      keys: index === 0 ? ['Delete'] : [],
      does: { type: 'rule-dead', fightId, combatantId: id },
    };
    return { ...words, action };
  });
  useActions(
    'The fallen',
    banners.map(({ action }) => action),
  );
  return banners.map(({ text, remedy, action }) => (
    <div key={action.id} className="row morale-banner" data-testid="mending">
      <Flame size={16} aria-hidden />
      <p className="grows" role="status">
        <strong>{text}</strong> {remedy}
      </p>
      <ActionButton action={action} />
    </div>
  ));
}
