import type { Campaign } from '@shared/model/campaign/campaign';
import { unsettledPacks } from '@shared/views/goods/piles';
import type { ReactElement } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButtons } from '../../components/action-button';

/** For a referee who has left a chase without saying what became of the packs. */
export function UnsettledPacks({ campaign }: { campaign: Campaign }): ReactElement {
  const packs = unsettledPacks(campaign).map(({ fightId, text }) => {
    const actions: UiAction[] = [
      { id: `pick-up-${fightId}`, label: 'Pick up the packs', does: { type: 'pick-up-packs', fightId } },
      { id: `leave-${fightId}`, label: 'Leave the packs', does: { type: 'leave-packs', fightId } },
    ];
    return { fightId, text, actions };
  });
  useActions(
    'Dropped packs',
    packs.flatMap(({ actions }) => actions),
  );
  return (
    <>
      {packs.map(({ fightId, text, actions }) => (
        <section key={fightId} className="row wraps pile" aria-label="Dropped packs">
          <p>
            <strong>Packs were dropped in a chase</strong>
            <span className="pile-goods" title={text}>
              {text}
            </span>
          </p>
          <ActionButtons actions={actions} />
        </section>
      ))}
    </>
  );
}
