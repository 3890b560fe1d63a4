import type { Campaign } from '@shared/model/campaign/campaign';
import { classesToRoll } from '@shared/views/party/roster';
import { ClipboardPaste, Dices } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButton } from '../../components/action-button';
import { Select } from '../../components/choice-controls';
import { offerText } from '../import-export/import-actions';
import { HireButton } from '../towns/hire-button';
import { recruits } from './recruits';

const ANY_CLASS = '';

export const PASTE_CHARACTERS: UiAction = {
  id: 'paste-characters',
  label: 'Paste characters…',
  icon: ClipboardPaste,
  does: () => offerText(''),
};

export function RecruitBar({ campaign }: { campaign: Campaign }): ReactElement {
  const [wanted, setWanted] = useState(ANY_CLASS);
  const classes = classesToRoll(campaign);
  const careerId = classes.find(({ id }) => id === wanted)?.id;
  const rollUp: UiAction = {
    id: 'roll-character',
    label: 'Roll up',
    icon: Dices,
    keys: ['u'],
    does: { type: 'roll-up', role: 'character', careerId, recruits },
  };
  const rollRetainer: UiAction = {
    id: 'roll-retainer',
    label: 'Roll up a retainer, with no terms',
    does: { type: 'roll-up', role: 'retainer', careerId, recruits },
  };
  useActions('Party', [rollUp, rollRetainer, PASTE_CHARACTERS]);
  return (
    <div className="row recruit-bar">
      <ActionButton action={rollUp} />
      <Select
        label="Class to roll up"
        value={careerId ?? ANY_CLASS}
        options={[{ id: ANY_CLASS, label: 'Any class' }, ...classes]}
        onChange={(id) => setWanted(id)}
      />
      <HireButton group="Party" />
      <ActionButton action={PASTE_CHARACTERS} look="quiet" />
    </div>
  );
}
