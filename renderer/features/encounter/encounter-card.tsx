import { forecastAction } from '../../actions/dialog-actions';
import { ActionButtons } from '../../components/action-button';
import './encounter.css';
import { timeText } from '@shared/model/calendar/clock';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { LineName } from '@shared/model/encounters/encounter';
import type { ShownCard } from '@shared/views/encounters/card';
import { type ReactElement, useState } from 'react';
import { useActions } from '../../actions/registry';
import { ActionMenu } from '../../components/action-menu';
import { NumberField } from '../../components/inline-field';
import { StatLine } from '../../components/stat-line';
import { AreaSketch } from './area-sketch';
import { cardChoices, keepingActions } from './card-actions';
import { EncounterLineRow } from './encounter-line';

interface Props {
  campaign: Campaign;
  card: ShownCard;
}

function Lines({ campaign, card: { encounter }, names }: Props & { names: LineName[] }): ReactElement {
  return (
    <ul>
      {names.map((name) => {
        const line = encounter.lines[name];
        return (
          line && <EncounterLineRow key={name} campaign={campaign} encounter={encounter} name={name} line={line} />
        );
      })}
    </ul>
  );
}

export function EncounterCard({ campaign, card }: Props): ReactElement {
  const { encounter, isMeeting, who, watchers } = card;
  const [minutes, setMinutes] = useState(10);
  const choices = cardChoices(card, minutes);
  const keeping = keepingActions(card);
  const forecast = isMeeting ? [forecastAction({ encounterId: encounter.id })] : [];
  useActions('Encounter', [...choices, ...keeping, ...forecast]);

  function changeMinutes(typed: number): string | null {
    if (!Number.isInteger(typed) || typed < 0 || typed > 1440) return 'Use a whole number from 0 to 1440.';
    setMinutes(typed);
    return null;
  }

  return (
    <section className="stack encounter-card" aria-label="Encounter">
      <header>
        <h3>
          {encounter.isTalking ? 'Talking' : 'Encounter'} · {timeText(encounter.minute)} · {encounter.where}
        </h3>
        <div className="row">
          <h2 className="grows">{card.title}</h2>
          <ActionButtons actions={forecast} />
          {keeping.length > 0 && <ActionMenu label="Keep these creatures" actions={keeping} />}
        </div>
      </header>
      {who && (
        <p className="prose" data-testid={who.isBand ? 'band' : undefined}>
          {who.text}
        </p>
      )}
      {who?.stats && <StatLine {...who.stats} />}
      {watchers && <small>On watch: {watchers}. The rest are asleep and unarmoured.</small>}
      <Lines campaign={campaign} card={card} names={card.lines} />
      {card.hasNewThread && <small>This thread is new. Unless you dismiss it, it joins the open threads.</small>}
      <footer className="stack encounter-foot">
        <div className="encounter-choices">
          <ActionButtons actions={choices} />
        </div>
        {encounter.isTalking ? (
          <small>They are talking. Part when it is over, unless it turns sour.</small>
        ) : (
          <small className="row">
            {isMeeting ? 'Talking or avoiding takes' : 'This takes'}
            <NumberField label="Minutes taken" value={minutes} onCommit={changeMinutes} />
            minutes
          </small>
        )}
      </footer>
      {isMeeting && (
        <div className="encounter-area">
          <AreaSketch campaign={campaign} encounter={encounter} />
          <Lines campaign={campaign} card={card} names={card.areaLines} />
        </div>
      )}
    </section>
  );
}
