import type { Campaign } from '@shared/campaign/campaign';
import { hasJustFled } from '@shared/chase/begin-chase';
import { fallenOfParty } from '@shared/combat/change-fight';
import type { FightRecord } from '@shared/combat/fight-record';
import { outcomeText } from '@shared/combat/rounds';
import { experienceEarned, shareExperience } from '@shared/combat/spoils';
import { sharesText } from '@shared/journal/describe-entry';
import { roster } from '@shared/party/roster';
import { counted, listed } from '@shared/text/wording';
import { Footprints, Printer, Rabbit } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButton } from '../../components/action-button';
import { Checkbox } from '../../components/choice-controls';
import { FormField } from '../../components/form-field';
import { typedNumber } from '../../components/inline-field';
import { Problem } from '../../components/problem';
import { attempt } from '../../store/campaign-store';
import { show } from '../../store/view-store';
import { EscapeMove } from '../chase/escape-move';

interface Props {
  campaign: Campaign;
  record: FightRecord;
}

function SpoilsForm({ campaign, record }: Props): ReactElement {
  const fought = roster(campaign).filter(
    ({ id, role }) => role !== 'animal' && record.state.combatants.some((each) => each.id === id),
  );
  const [experience, setExperience] = useState(String(experienceEarned(record.state)));
  const [loot, setLoot] = useState('');
  const [minutes, setMinutes] = useState('10');
  const [characterIds, setCharacterIds] = useState(fought.filter(({ isDead }) => !isDead).map(({ id }) => id));
  const [problem, setProblem] = useState<string | null>(null);
  const shares = shareExperience(
    typedNumber(experience) || 0,
    fought.filter(({ id }) => characterIds.includes(id)),
  );

  function share(): void {
    const numbers = { experience: typedNumber(experience), minutes: typedNumber(minutes) };
    setProblem(attempt({ type: 'share-spoils', fightId: record.id, characterIds, loot, ...numbers }));
  }
  const action: UiAction = { id: 'share-spoils', label: 'Share out', keys: ['s'], does: share };
  useActions('Spoils', [action]);

  return (
    <form
      className="stack"
      aria-label="Spoils"
      onSubmit={(event) => {
        event.preventDefault();
        share();
      }}
    >
      <div className="row fields">
        <FormField label="Experience" width={90} value={experience} onChange={setExperience} />
        <FormField label="Loot" placeholder="What they found" value={loot} onChange={setLoot} />
        <FormField label="Minutes taken" width={100} value={minutes} onChange={setMinutes} />
        <button type="submit" className="button">
          {action.label} <kbd aria-hidden>S</kbd>
        </button>
      </div>
      <div className="row fields">
        {fought.map(({ id, name }) => (
          <Checkbox
            key={id}
            label={`${name} ${shares.find(({ character }) => character.id === id)?.experience ?? ''}`}
            isChecked={characterIds.includes(id)}
            onChange={(isChecked) =>
              setCharacterIds(isChecked ? [...characterIds, id] : characterIds.filter((each) => each !== id))
            }
          />
        ))}
        <Problem text={problem} />
      </div>
    </form>
  );
}

function chaseOffered({ id: fightId, state }: FightRecord): UiAction[] {
  const runner = state.combatants.find((each) => hasJustFled(each) && each.sideId !== state.outcome?.winnerSideId);
  if (!runner || state.outcome?.reason !== 'won') return [];
  return [
    {
      id: 'give-chase',
      label: 'Give chase',
      icon: Rabbit,
      keys: ['c'],
      does: { type: 'chase-from-fight', fightId, quarrySideId: runner.sideId },
    },
  ];
}

export function AftermathPanel({ campaign, record }: Props): ReactElement {
  const { state, spoils } = record;
  const fallen = fallenOfParty(state);
  const goOn: UiAction = {
    id: 'go-on',
    label: 'Back to the road',
    icon: Footprints,
    keys: ['Enter'],
    does: () => show({ screen: 'travel' }),
  };
  const others: UiAction[] = [
    ...chaseOffered(record),
    {
      id: 'print-report',
      label: 'Report',
      icon: Printer,
      keys: ['p'],
      does: () => show({ screen: 'print', sheet: 'report', fightId: record.id }),
    },
  ];
  useActions('Aftermath', [goOn, ...others]);
  return (
    <div className="stack aftermath">
      <div className="row">
        <div className="grows">
          <h2>
            {outcomeText(state)}
            {state.round > 0 && ` after ${counted(state.round, 'round')}`}
          </h2>
          <small>
            {fallen.length > 0 && `${listed(fallen)} fell. `}Wounds are on the roster, and the journal has its entry.
          </small>
        </div>
        {state.outcome?.reason === 'escaped' && <EscapeMove campaign={campaign} />}
        {others.map((action) => (
          <ActionButton key={action.id} action={action} />
        ))}
        <ActionButton action={goOn} look="primary" />
      </div>
      {spoils ? (
        <p className="prose" data-testid="spoils">
          {spoils.shares.length > 0 ? `Experience: ${sharesText(spoils.shares)}.` : 'No experience was given.'}
          {spoils.loot && ` Loot: ${spoils.loot}`}
        </p>
      ) : (
        <SpoilsForm campaign={campaign} record={record} />
      )}
    </div>
  );
}
