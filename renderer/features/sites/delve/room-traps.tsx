import type { Campaign } from '@shared/model/campaign/campaign';
import type { Trap } from '@shared/model/sites/site';
import { shownSpringing, tripperOf } from '@shared/views/sites/deeds';
import { trapSentence } from '@shared/views/sites/traps';
import { speechOf } from '@shared/views/speech';
import { type ReactElement, useState } from 'react';
import { type UiAction, useActions } from '../../../actions/registry';
import { ActionButton } from '../../../components/action-button';
import { Checkbox, namesToOptions, Segmented, Select } from '../../../components/choice-controls';
import { FormDialog } from '../../../components/desk-dialog';
import { attempt } from '../../../store/campaign-store';

const STATES = namesToOptions({ hidden: 'Hidden', found: 'Found', disarmed: 'Disarmed', sprung: 'Sprung' });

function SpringDialog({ campaign, trap, onClose }: { campaign: Campaign; trap: Trap; onClose(): void }): ReactElement {
  const { everyone, likelyIds, odds } = shownSpringing(campaign, trap);
  const [characterIds, setCharacterIds] = useState(likelyIds);
  const [how, setHow] = useState('sure');
  return (
    <FormDialog
      label={trap.name}
      submitLabel={how === 'sure' ? 'Spring it' : 'Roll for it'}
      hasFocusOnSubmit
      onSubmit={() => attempt({ type: 'spring-trap', trapId: trap.id, characterIds, isSure: how === 'sure' })}
      onClose={onClose}
    >
      <p className="prose">{trapSentence(trap, speechOf(campaign))}</p>
      <fieldset className="trap-victims">
        <legend className="caption">Who is in its way</legend>
        {everyone.map(({ id, name }) => (
          <Checkbox
            key={id}
            label={name}
            isChecked={characterIds.includes(id)}
            onChange={(isIn) =>
              setCharacterIds(isIn ? [...characterIds, id] : characterIds.filter((each) => each !== id))
            }
          />
        ))}
      </fieldset>
      <Segmented
        label="Whether it goes off"
        value={how}
        options={[
          { id: 'sure', label: 'It goes off' },
          { id: 'roll', label: `Each sets it off on ${odds}` },
        ]}
        onChange={setHow}
      />
    </FormDialog>
  );
}

function Tripper({ campaign, trap }: { campaign: Campaign; trap: Trap }): ReactElement | null {
  const tripper = tripperOf(campaign, trap);
  return tripper ? <strong className="trap-tripped">{tripper.name} is about to set it off. </strong> : null;
}

interface Props {
  campaign: Campaign;
  traps: readonly Trap[];
  isCardUp: boolean;
}

export function RoomTraps({ campaign, traps, isCardUp }: Props): ReactElement {
  const [openId, setOpenId] = useState<string | null>(null);
  const open = traps.find(({ id }) => id === openId);
  const armed = isCardUp ? [] : traps.filter(({ state }) => state !== 'disarmed');
  const tripped = armed.find((trap) => tripperOf(campaign, trap));
  const next = tripped ?? armed.find(({ state }) => state !== 'sprung') ?? armed[0];
  const actionOf = (trap: Trap): UiAction => ({
    id: `spring-${trap.id}`,
    label: `Spring a trap: ${trap.name}`,
    keys: trap === next ? ['!'] : [],
    does: () => setOpenId(trap.id),
  });
  useActions('Traps', armed.map(actionOf));
  return (
    <>
      {traps.map((trap) => (
        <fieldset key={trap.id} className="room-feature" aria-label={`Trap: ${trap.name}`}>
          <h3 data-is-live={!trap.state || trap.state === 'found'}>Trap</h3>
          <p>
            <Tripper campaign={campaign} trap={trap} />
            {trapSentence(trap, speechOf(campaign))}
          </p>
          <div className="row">
            <Select
              label={`State of ${trap.name}`}
              value={trap.state ?? 'hidden'}
              options={STATES}
              onChange={(state) =>
                attempt({ type: 'set-trap', trapId: trap.id, state: state === 'hidden' ? undefined : state })
              }
            />
            {armed.includes(trap) && <ActionButton action={{ ...actionOf(trap), label: 'Spring…' }} />}
          </div>
        </fieldset>
      ))}
      {open && <SpringDialog campaign={campaign} trap={open} onClose={() => setOpenId(null)} />}
    </>
  );
}
