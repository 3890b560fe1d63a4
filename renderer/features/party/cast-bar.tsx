import type { Campaign } from '@shared/model/campaign/campaign';
import { shownCasts } from '@shared/views/party/casting';
import { type ReactElement, useState } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButtons } from '../../components/action-button';
import { Select } from '../../components/choice-controls';

/** Casts a spell or uses an item outside a fight. */
export function CastBar({ campaign }: { campaign: Campaign }): ReactElement | null {
  const [choice, setChoice] = useState({ id: '', targetId: '' });
  const casts = shownCasts(campaign);
  const cast = casts.find(({ id }) => id === choice.id) ?? casts[0];
  const targetId = (cast?.id === choice.id && cast.targets.find(({ id }) => id === choice.targetId)?.id) || '';
  const actions: UiAction[] = cast
    ? [
        {
          id: 'cast-on-party',
          label: cast.obstacle ? 'Cast anyway' : 'Cast or use',
          keys: cast.obstacle ? [] : ['c'],
          does: {
            type: 'cast-on-party',
            characterId: cast.characterId,
            useId: cast.useId,
            overrules: Boolean(cast.obstacle),
            ...(targetId && { targetId }),
          },
        },
      ]
    : [];
  useActions('Party', actions);
  if (!cast) return null;
  return (
    <div className="row">
      <Select
        label="Spell or item"
        value={cast.id}
        options={casts}
        onChange={(id) => setChoice({ id, targetId: '' })}
      />
      {cast.targets.length > 0 && (
        <Select
          label="On whom"
          value={targetId}
          options={[{ id: '', label: `on ${cast.proposed}` }, ...cast.targets]}
          onChange={(id) => setChoice({ id: cast.id, targetId: id })}
        />
      )}
      <ActionButtons actions={actions} />
      {cast.obstacle && <small>{cast.obstacle}</small>}
    </div>
  );
}

/** Offers whatever is ready, on its proposed target, to a screen that has no room for the bar. */
export function useCastActions(campaign: Campaign): void {
  const ready = shownCasts(campaign).filter(({ obstacle }) => !obstacle);
  useActions(
    'Cast or use',
    ready.map(({ id, label, proposed, characterId, useId }) => ({
      id: `cast-${id}`,
      label: proposed ? `${label} on ${proposed}` : label,
      does: { type: 'cast-on-party', characterId, useId },
    })),
  );
}
