import type { Campaign } from '@shared/campaign/campaign';
import { capitalised } from '@shared/text/wording';
import { Swords } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { Captioned } from '../../components/choice-controls';
import { typedNumber } from '../../components/inline-field';
import { SearchSelect } from '../../components/search-select';
import { attempt } from '../../store/campaign-store';

/** With a `creatureId` it is a form for that creature alone. */
export function NewFightForm({ campaign, creatureId }: { campaign: Campaign; creatureId?: string }): ReactElement {
  const [chosenId, setChosenId] = useState<string | null>(null);
  const [count, setCount] = useState('1');
  const [distance, setDistance] = useState('20');
  const [problem, setProblem] = useState<string | null>(null);
  const { creatures } = campaign;
  const options = useMemo(
    () =>
      Object.values(creatures)
        .map(({ id, plural }) => ({ id, label: capitalised(plural) }))
        .sort((a, b) => a.label.localeCompare(b.label)),
    [creatures],
  );

  function begin(): string | null {
    const id = creatureId ?? chosenId;
    if (!id) return 'Choose a creature first.';
    return attempt({
      type: 'open-fight',
      creatureId: id,
      count: typedNumber(count),
      distanceYards: typedNumber(distance),
    });
  }

  return (
    <form
      className="stack new-fight"
      aria-label="New fight"
      onSubmit={(event) => {
        event.preventDefault();
        setProblem(begin());
      }}
    >
      <div className="row fields">
        <Captioned caption="How many">
          <input aria-label="How many" value={count} onChange={(event) => setCount(event.target.value)} />
        </Captioned>
        {!creatureId && (
          <Captioned caption="Of what">
            <SearchSelect
              label="Creature"
              placeholder="Type a name"
              value={chosenId}
              options={options}
              onChange={setChosenId}
            />
          </Captioned>
        )}
        <Captioned caption="Yards off">
          <input aria-label="Yards off" value={distance} onChange={(event) => setDistance(event.target.value)} />
        </Captioned>
        <button type="submit" className={`button ${creatureId ? '' : 'button-primary'}`}>
          <Swords size={16} aria-hidden /> Fight
        </button>
      </div>
      {problem && (
        <p className="problem-text" role="alert">
          {problem}
        </p>
      )}
    </form>
  );
}
