import rawRecruits from '@assets/content/recruits.json';
import type { Campaign } from '@shared/model/campaign/campaign';
import { recruitsSchema } from '@shared/model/party/recruits';
import { classesToRoll } from '@shared/views/party/roster';
import { ClipboardPaste, Dices } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButton, ActionButtons } from '../../components/action-button';
import { Select } from '../../components/choice-controls';
import { offerText } from '../import-export/import-actions';

const recruits = recruitsSchema.parse(rawRecruits);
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
  const rolls: UiAction[] = [
    {
      id: 'roll-character',
      label: 'Roll up',
      icon: Dices,
      keys: ['u'],
      does: { type: 'roll-up', role: 'character', careerId, recruits },
    },
    {
      id: 'roll-retainer',
      label: 'Roll a retainer',
      keys: ['h'],
      does: { type: 'roll-up', role: 'retainer', careerId, recruits },
    },
  ];
  useActions('Party', [...rolls, PASTE_CHARACTERS]);
  return (
    <div className="row recruit-bar">
      <ActionButtons actions={rolls} />
      <Select
        label="Class to roll up"
        value={careerId ?? ANY_CLASS}
        options={[{ id: ANY_CLASS, label: 'Any class' }, ...classes]}
        onChange={(id) => setWanted(id)}
      />
      <ActionButton action={PASTE_CHARACTERS} look="quiet" />
    </div>
  );
}
