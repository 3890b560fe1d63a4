import { typedNumber } from '@shared/base/text/typed-number';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Command } from '@shared/play/campaign/commands';
import { FEET_A_YARD } from '@shared/views/speech';
import { Swords } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { wantsRealDice } from '../../actions/keyboard';
import { PlainButton } from '../../components/action-button';
import { Form, FormField, Problem } from '../../components/form';
import { CreatureSelect } from '../../components/search-select';
import { attempt, withRealDice } from '../../store/campaign-store';

/** With a `creatureId` it is a form for that creature alone. */
export function NewFightForm({ campaign, creatureId }: { campaign: Campaign; creatureId?: string }): ReactElement {
  const isInside = Boolean(campaign.party.delve);
  const [chosenId, setChosenId] = useState<string | null>(null);
  const [count, setCount] = useState('1');
  const [distance, setDistance] = useState(isInside ? '30' : '20');
  const [problem, setProblem] = useState<string | null>(null);

  const meeting = {
    creatureId: creatureId ?? chosenId ?? '',
    count: typedNumber(count),
    distanceYards: typedNumber(distance) / (isInside ? FEET_A_YARD : 1),
  };
  const begin = (command: Command): void =>
    setProblem(meeting.creatureId ? attempt(command) : 'Choose a creature first.');
  const others: [string, Command][] = [
    [
      'Prepare for later',
      {
        type: 'prepare-fight',
        ...meeting,
        distanceYards: isInside ? Math.round(meeting.distanceYards) : meeting.distanceYards,
      },
    ],
    ['Chase them', { type: 'open-chase', ...meeting, quarry: 'foes' }],
    ['Run from them', { type: 'open-chase', ...meeting, quarry: 'party' }],
  ];

  return (
    <Form
      className="stack new-fight"
      aria-label="New fight"
      onSend={() => withRealDice(wantsRealDice(), () => begin({ type: 'open-fight', ...meeting }))}
    >
      <div className="row fields">
        <FormField label="How many" width={76} value={count} onChange={setCount} hasFocusAtFirst={!creatureId} />
        {!creatureId && <CreatureSelect creatures={campaign.creatures} value={chosenId} onChange={setChosenId} />}
        <FormField label={isInside ? 'Feet off' : 'Yards off'} width={76} value={distance} onChange={setDistance} />
      </div>
      <div className="row">
        <button type="submit" className={`button ${creatureId ? '' : 'button-primary'}`}>
          <Swords size={16} aria-hidden /> Fight
        </button>
        {others.map(([label, command]) => (
          <PlainButton key={label} label={label} onClick={() => begin(command)} />
        ))}
      </div>
      <Problem text={problem} />
    </Form>
  );
}
