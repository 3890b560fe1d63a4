import { typedNumber } from '@shared/base/text/typed-number';
import type { Campaign } from '@shared/model/campaign/campaign';
import { type Fight, FOE_SIDE } from '@shared/model/combat/fight';
import { shownJoining } from '@shared/views/combat/forms';
import { type ReactElement, useState } from 'react';
import { PlainButton } from '../../../components/action-button';
import { CaptionedSelect, type Option, recordsToOptions } from '../../../components/choice-controls';
import { FormDialog } from '../../../components/desk-dialog';
import { FormField } from '../../../components/form';
import { CreatureSelect } from '../../../components/search-select';
import { attempt, run } from '../../../store/campaign-store';
import type { DialogProps } from '../tracked';

/** In place of a side's id. No id has capitals. */
export const NEW_SIDE = 'NEW';

export function sideOptions({ sides }: Fight): Option[] {
  return [...recordsToOptions(sides), { id: NEW_SIDE, label: 'A side of their own' }];
}

export function JoinDialog({
  tracked: { fightId, fight },
  campaign,
  onClose,
}: DialogProps & { campaign: Campaign }): ReactElement {
  const [creatureId, setCreatureId] = useState<string | null>(null);
  const [count, setCount] = useState('1');
  const [sideId, setSideId] = useState(FOE_SIDE);
  const { positionYards, bystanders } = shownJoining(campaign, fightId, fight);
  const [position, setPosition] = useState(String(positionYards));

  function join(): string | null {
    if (!creatureId) return 'Choose a creature first.';
    const numbers = { count: typedNumber(count), positionYards: typedNumber(position) };
    return attempt({
      type: 'add-creatures',
      fightId,
      creatureId,
      sideId: sideId === NEW_SIDE ? null : sideId,
      ...numbers,
    });
  }

  return (
    <FormDialog label="Join the fight" submitLabel="Add them" onSubmit={join} onClose={onClose}>
      <div className="row fields">
        <FormField label="How many" width={76} hasFocusAtFirst value={count} onChange={setCount} />
        <CreatureSelect creatures={campaign.creatures} value={creatureId} onChange={setCreatureId} />
        <FormField label="At yards" width={76} value={position} onChange={setPosition} />
        <CaptionedSelect caption="With" label="Side" value={sideId} options={sideOptions(fight)} onChange={setSideId} />
      </div>
      {bystanders.length > 0 && (
        <div className="row wraps">
          <span className="muted">Or from the roster:</span>
          {bystanders.map(({ id, name }) => (
            <PlainButton
              key={id}
              label={name}
              onClick={() => run({ type: 'add-character-to-fight', fightId, characterId: id }) && onClose()}
            />
          ))}
        </div>
      )}
    </FormDialog>
  );
}
