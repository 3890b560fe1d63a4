import { typedNumber } from '@shared/base/text/typed-number';
import type { Character } from '@shared/model/party/character';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButtons } from '../../components/action-button';
import { InlineField } from '../../components/inline-field';
import { attempt } from '../../store/campaign-store';
import { notify } from '../../store/notices';

function awardExperience(text: string): string | null {
  const refusal = attempt({ type: 'award-experience', experience: typedNumber(text) });
  if (!refusal) notify({ tone: 'done', text: `${text.trim()} experience was shared out.` });
  return refusal;
}

/** Moves whoever is chosen, and shares out experience that came from no fight. */
export function OrderBar({ chosen, isActive }: { chosen: Character; isActive: boolean }): ReactElement {
  const { id: characterId, name, rank } = chosen;
  const blockedBy = isActive ? null : `${name} is not on the march.`;
  const moves: UiAction[] = [
    {
      id: 'move-up',
      label: 'Move up',
      icon: ArrowUp,
      keys: ['['],
      blockedBy,
      does: { type: 'move-in-order', characterId, toward: 'front' },
    },
    {
      id: 'move-down',
      label: 'Move down',
      icon: ArrowDown,
      keys: [']'],
      blockedBy,
      does: { type: 'move-in-order', characterId, toward: 'back' },
    },
  ];
  const changeRank: UiAction = {
    id: 'change-rank',
    label: 'Change rank, front or rear',
    keys: ['r'],
    blockedBy,
    does: { type: 'edit-character', characterId, changes: { rank: rank === 'front' ? 'rear' : 'front' } },
  };
  useActions('Party', [...moves, changeRank]);
  return (
    <div className="row order-bar">
      <ActionButtons actions={moves} look="quiet" />
      <span className="grows" />
      <InlineField label="Share out experience" placeholder="Share out XP" value="" onCommit={awardExperience} />
    </div>
  );
}
