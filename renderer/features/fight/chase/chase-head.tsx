import type { Campaign } from '@shared/model/campaign/campaign';
import { shownMethods } from '@shared/views/chase/round';
import type { ReactElement } from 'react';
import { type UiAction, useActions } from '../../../actions/registry';
import { ActionButton, ActionMenu } from '../../../components/action-button';
import { InlineField } from '../../../components/inline-field';
import { attempt } from '../../../store/campaign-store';
import { FightPicker } from '../fight-picker';
import type { Followed } from './followed';

interface Props {
  campaign: Campaign;
  name: string;
  followed: Followed;
}

export function ChaseHead({ campaign, name, followed }: Props): ReactElement {
  const { fightId, fight, chase, openDialog } = followed;
  const options: UiAction = {
    id: 'chase-options',
    label: 'Method, stamina and map…',
    keys: ['m'],
    does: () => openDialog('options'),
  };
  const more: UiAction[] = [
    { id: 'turn-to-fight', label: 'Stop and fight from here', does: { type: 'fight-from-chase', fightId } },
    { id: 'end-chase', label: 'Break off the chase', does: { type: 'end-chase', fightId } },
    { id: 'delete-fight', label: 'Delete this chase', does: { type: 'delete-fight', fightId } },
  ];
  useActions('Chase', [options, ...more]);

  return (
    <header className="row tracker-head">
      <InlineField
        className="is-title is-quiet grows"
        label="Name of the chase"
        value={name}
        onCommit={(text) => attempt({ type: 'rename-fight', fightId, name: text.trim() })}
      />
      <strong data-testid="round">{chase.roundsRun === 0 ? 'The chase is on' : `Round ${fight.round}`}</strong>
      <ActionButton action={{ ...options, label: shownMethods(followed).name }} />
      <FightPicker campaign={campaign} placeholder="Fights" />
      <ActionMenu label="More" actions={more} />
    </header>
  );
}
