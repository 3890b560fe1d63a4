import { onWatch } from '@shared/party/watches';
import { listed } from '@shared/text/wording';
import './encounter.css';
import type { Campaign } from '@shared/campaign/campaign';
import { creatureMet, whoIsMet } from '@shared/encounters/card';
import { type Encounter, lineNameSchema } from '@shared/encounters/encounter';
import { campaignRules } from '@shared/rule-sets/registry';
import { timeText } from '@shared/travel/calendar';
import { EyeOff, Footprints, MessageCircle, Rabbit, Swords, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButton } from '../../components/action-button';
import { NumberField } from '../../components/inline-field';
import { StatLine } from '../bestiary/stat-line';
import { EncounterLineRow } from './encounter-line';

export function EncounterCard({ campaign, encounter }: { campaign: Campaign; encounter: Encounter }): ReactElement {
  const encounterId = encounter.id;
  const creature = creatureMet(campaign, encounter);
  const watchers = onWatch(campaign, encounter.minute);
  const [minutes, setMinutes] = useState(10);
  const settle = { type: 'settle-encounter', encounterId, minutes } as const;

  const choices: UiAction[] = [
    { id: 'talk', label: 'Talk', icon: MessageCircle, keys: ['t'], does: { ...settle, outcome: 'talked' } },
    { id: 'avoid', label: 'Avoid', icon: EyeOff, keys: ['a'], does: { ...settle, outcome: 'avoided' } },
    {
      id: 'run',
      label: 'Run',
      icon: Rabbit,
      keys: ['r'],
      does: { type: 'chase-encounter', encounterId, quarry: 'party' },
    },
    {
      id: 'chase',
      label: 'Chase',
      icon: Footprints,
      keys: ['c'],
      does: { type: 'chase-encounter', encounterId, quarry: 'foes' },
    },
    { id: 'fight', label: 'Fight', icon: Swords, keys: ['f'], does: { type: 'fight-encounter', encounterId } },
    {
      id: 'dismiss-encounter',
      label: 'Dismiss',
      icon: X,
      keys: ['d'],
      does: { ...settle, outcome: 'dismissed', minutes: 0 },
    },
  ];
  useActions('Encounter', choices);

  function changeMinutes(typed: number): string | null {
    if (!Number.isInteger(typed) || typed < 0 || typed > 1440) return 'Use a whole number from 0 to 1440.';
    setMinutes(typed);
    return null;
  }

  return (
    <section className="stack encounter-card" aria-label="Encounter">
      <header>
        <h3>
          Encounter · {timeText(encounter.minute)} · {encounter.where}
        </h3>
        <h2>{whoIsMet(campaign, encounter)}</h2>
      </header>
      {creature && <p className="prose">{creature.description}</p>}
      {creature && <StatLine creature={creature} rules={campaignRules(campaign)} />}
      {watchers && (
        <small>
          On watch: {listed(watchers.map(({ name }) => name)) || 'nobody'}. The rest are asleep and unarmoured.
        </small>
      )}
      <ul>
        {lineNameSchema.options.map((name) => (
          <EncounterLineRow key={name} campaign={campaign} encounter={encounter} name={name} />
        ))}
      </ul>
      <footer className="stack encounter-foot">
        <div className="encounter-choices">
          {choices.map((action) => (
            <ActionButton key={action.id} action={action} />
          ))}
        </div>
        <small className="row">
          Talking or avoiding takes
          <NumberField label="Minutes taken" value={minutes} onCommit={changeMinutes} />
          minutes
        </small>
      </footer>
    </section>
  );
}
