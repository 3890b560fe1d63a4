import type { Campaign } from '@shared/model/campaign/campaign';
import type { FightRecord } from '@shared/model/combat/fight-record';
import { shownAftermath } from '@shared/views/combat/aftermath';
import { sharesText, tollText } from '@shared/views/journal/describe-entry';
import { Backpack, Bookmark, Footprints, Printer, Rabbit } from 'lucide-react';
import type { ReactElement } from 'react';
import { type UiAction, useActions } from '../../../actions/registry';
import { ActionButton, ActionButtons } from '../../../components/action-button';
import { attempt } from '../../../store/campaign-store';
import { show } from '../../../store/view-store';
import { EscapeMove } from '../chase/escape-move';
import { SpoilsForm, shareOut, useSpoilsDraft } from './spoils-form';

interface Props {
  campaign: Campaign;
  record: FightRecord;
}

function chaseOffered(fightId: string, quarrySideId: string | undefined): UiAction[] {
  if (!quarrySideId) return [];
  return [
    {
      id: 'give-chase',
      label: 'Give chase',
      icon: Rabbit,
      keys: ['c'],
      does: { type: 'chase-from-fight', fightId, quarrySideId },
    },
  ];
}

export function AftermathPanel({ campaign, record }: Props): ReactElement {
  const { state, spoils } = record;
  const { heading, toll, sideToChaseId, canBeRemembered, packs } = shownAftermath(record);
  const draft = useSpoilsDraft(campaign, record);
  // Spoils that are on the screen would otherwise be left behind unnoticed.
  const sharesFirst = !spoils && draft.hasSpoils;
  const pickUp = { type: 'pick-up-packs', fightId: record.id } as const;
  const picksUp = packs?.arePickedUp;
  const fetchPacks: UiAction = {
    id: 'pick-up-packs',
    label: picksUp ? 'Pick them up' : 'Go back for them',
    icon: Backpack,
    keys: ['d'],
    does: pickUp,
  };
  const goOn: UiAction = {
    id: 'go-on',
    label: sharesFirst ? 'Share out and go on' : 'Back to the road',
    icon: Footprints,
    keys: ['Enter'],
    does: () => (picksUp && attempt(pickUp)) || (sharesFirst && shareOut(record, draft)) || show({ screen: 'travel' }),
  };
  const remember: UiAction = {
    id: 'remember-survivors',
    label: 'Remember them',
    icon: Bookmark,
    does: { type: 'remember-survivors', fightId: record.id },
  };
  const others: UiAction[] = [
    ...chaseOffered(record.id, sideToChaseId),
    ...(canBeRemembered ? [remember] : []),
    {
      id: 'print-report',
      label: 'Report',
      icon: Printer,
      keys: ['p'],
      does: () => show({ screen: 'print', sheet: 'report', fightId: record.id }),
    },
  ];
  useActions('Aftermath', [goOn, ...others, ...(packs ? [fetchPacks] : [])]);
  return (
    <div className="stack aftermath">
      <div className="row">
        <div className="grows">
          <h2>{heading}</h2>
          <small>{tollText(toll)} Wounds are on the roster, and the journal has its entry.</small>
        </div>
        {state.outcome?.reason === 'escaped' && <EscapeMove campaign={campaign} />}
        <ActionButtons actions={others} />
        <ActionButton action={goOn} look="primary" />
      </div>
      {packs && (
        <div className="row dropped-packs">
          <div className="grows">
            <strong>Packs were dropped in the chase.</strong>{' '}
            {picksUp ? 'Going on picks them up.' : 'Going on leaves them behind.'}
            <small className="clipped" title={packs.text}>
              {packs.text}.
            </small>
          </div>
          <ActionButton action={fetchPacks} />
        </div>
      )}
      {spoils ? (
        <p className="prose" data-testid="spoils">
          {spoils.shares.length > 0 ? `Experience: ${sharesText(spoils.shares)}.` : 'No experience was given.'}
          {spoils.loot && ` Loot: ${spoils.loot}`}
        </p>
      ) : (
        <SpoilsForm campaign={campaign} record={record} draft={draft} />
      )}
    </div>
  );
}
