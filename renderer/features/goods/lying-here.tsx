import './goods.css';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Holder } from '@shared/play/goods/move-goods';
import { deadWithTreasure, savingsText, shownPilesHere } from '@shared/views/goods/piles';
import { type ReactElement, useState } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButton, ActionMenu } from '../../components/action-button';
import { useView } from '../../store/view-store';
import { MoveDialog } from './move-dialog';
import { UnsettledPacks } from './unsettled-packs';

interface Props {
  campaign: Campaign;
  canAct?: boolean;
  /** The first pile's key, unless something else on the screen has it. */
  hasKey?: boolean;
}

export function stripAction({ id, name }: { id: string; name: string }): UiAction {
  return { id: `strip-${id}`, label: `Take the gear of ${name}`, does: { type: 'strip-body', characterId: id } };
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** The piles where the party stands, each with the way to take it. */
export function LyingHere({ campaign, canAct = true, hasKey = true }: Props): ReactElement {
  const [from, setFrom] = useState<Extract<Holder, { kind: 'pile' }> | null>(null);
  const isOnTravel = useView((view) => view.screen) === 'travel';
  // On the road, V is the map's.
  const key = isOnTravel && !campaign.party.delve ? 'i' : 'v';
  const here = shownPilesHere(campaign);
  const piles = here.map((pile) => {
    const action: UiAction = {
      id: `take-${pile.id}`,
      label: `Take what lies here: ${pile.name}…`,
      keys: hasKey && pile.id === here.find(({ ownerId }) => !ownerId)?.id ? [key] : [],
      does: () => setFrom({ kind: 'pile', pileId: pile.id }),
    };
    return { ...pile, action };
  });
  const [idsAtFirst] = useState(() => piles.map(({ id }) => id));
  const savings = piles.filter(({ ownerId }) => ownerId);
  const dead = deadWithTreasure(campaign);
  useActions('Lying here', canAct ? [...piles.map(({ action }) => action), ...dead.map(stripAction)] : []);
  return (
    <>
      {piles
        .filter(({ ownerId }) => !ownerId)
        .map(({ id, name, text, sum, action }) => (
          <section
            key={id}
            ref={idsAtFirst.includes(id) ? undefined : bringIntoView}
            className="row pile"
            aria-label={name}
          >
            <p className="grows">
              <strong>{name}</strong> <small>{sum}</small>
              <span className="pile-goods" title={text}>
                {text}
              </span>
            </p>
            {canAct && <ActionButton action={{ ...action, label: 'Take…' }} />}
          </section>
        ))}
      {savings.length > 0 && (
        <section className="row pile" aria-label="Savings">
          <p className="grows">
            <strong>Savings in town</strong> <small>{savingsText(savings)}</small>
          </p>
          {canAct && (
            <ActionMenu
              label="Take from savings"
              actions={savings.map(({ action, name, text }) => ({ ...action, label: `${name}: ${text}` }))}
            />
          )}
        </section>
      )}
      {isOnTravel && canAct && <UnsettledPacks campaign={campaign} />}
      {dead.map((each) => (
        <section key={each.id} className="row pile" aria-label={each.name}>
          <p className="grows">{each.name} died carrying the party’s goods.</p>
          {canAct && <ActionButton action={{ ...stripAction(each), label: 'Take the gear' }} />}
        </section>
      ))}
      {from && campaign.piles[from.pileId] && <MoveDialog from={from} onClose={() => setFrom(null)} />}
    </>
  );
}
