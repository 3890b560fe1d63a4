import { typedNumber } from '@shared/base/text/typed-number';
import type { ChaseOptions } from '@shared/model/chase/chase';
import { shownObstacles } from '@shared/views/chase/round';
import { type ReactElement, useState } from 'react';
import { Captioned, CaptionedSelect, Segmented } from '../../../../components/choice-controls';
import { FormDialog } from '../../../../components/desk-dialog';
import { FormField } from '../../../../components/form';
import { attempt } from '../../../../store/campaign-store';
import { type DialogProps, inPursuit } from '../followed';

const COSTS = [
  { id: 'penalty', label: 'Costs the next roll' },
  { id: 'out', label: 'Out of the chase' },
] as const;

export function ObstacleDialog({ followed, onClose }: DialogProps): ReactElement {
  const { fightId, chase } = followed;
  const { method, obstacleCost, obstaclePenalty } = chase.options;
  const [name, setName] = useState('');
  const [penalty, setPenalty] = useState(String(obstaclePenalty));
  const [groupId, setGroupId] = useState('everyone');
  const { obstacles, groups } = shownObstacles(followed);
  const change = (changes: Partial<ChaseOptions>) => attempt({ type: 'set-chase-options', fightId, changes });
  function meet(): string | null {
    const runnerIds = groups.find(({ id }) => id === groupId)?.runnerIds;
    return attempt({
      type: 'meet-obstacle',
      ...inPursuit(followed),
      name: name.trim() || undefined,
      runnerIds,
      penalty: obstacleCost === 'penalty' ? typedNumber(penalty) : undefined,
    });
  }

  return (
    <FormDialog label="An obstacle" submitLabel="Check Dexterity" onSubmit={meet} onClose={onClose}>
      <div className="row fields">
        <FormField
          label="What"
          placeholder="Leave empty to roll a d6"
          hasFocusAtFirst
          value={name}
          onChange={setName}
        />
        <CaptionedSelect label="In the way of" value={groupId} options={groups} onChange={setGroupId} />
      </div>
      <ol className="obstacle-table" aria-label={`Obstacles for ${chase.land.name}`}>
        {obstacles.map((obstacle) => (
          <li key={obstacle}>{obstacle}</li>
        ))}
      </ol>
      {method === 'track' ? (
        <Captioned caption="Failing">
          <div className="row">
            <Segmented
              label="Failing"
              value={obstacleCost}
              options={COSTS}
              onChange={(id) => change({ obstacleCost: id })}
            />
            {obstacleCost === 'penalty' && (
              <input
                className="chase-number"
                aria-label="Penalty"
                value={penalty}
                onChange={(event) => setPenalty(event.target.value)}
              />
            )}
          </div>
        </Captioned>
      ) : (
        <p className="muted">Whoever fails is out of the chase.</p>
      )}
    </FormDialog>
  );
}
