import { forecastAction } from '../../actions/shared-actions';
import { ActionButtons, ActionMenu } from '../../components/action-button';
import './encounter.css';
import { timeText } from '@shared/model/calendar/clock';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { LineName } from '@shared/model/encounters/encounter';
import type { ShownCard } from '@shared/views/encounters/card';
import { EyeOff, Feather, Footprints, Handshake, MessageCircle, PawPrint, Rabbit, Swords, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { StatLine } from '../../components/figures';
import { NumberField } from '../../components/inline-field';
import { AreaSketch } from './area-sketch';
import { EncounterLineRow } from './encounter-line';

/** The ways of settling a card. */
function cardChoices({ encounter, isMeeting }: ShownCard, minutes: number): UiAction[] {
  const encounterId = encounter.id;
  const settle = { type: 'settle-encounter', encounterId, minutes } as const;
  const chase = { type: 'chase-encounter', encounterId } as const;
  const dismiss: UiAction = {
    id: 'dismiss-encounter',
    label: 'Dismiss',
    icon: X,
    keys: ['d'],
    does: { ...settle, outcome: 'dismissed', minutes: 0 },
  };
  if (!isMeeting) {
    return [
      { id: 'note-encounter', label: 'Go on', icon: Feather, keys: ['o'], does: { ...settle, outcome: 'noted' } },
      { id: 'make-meeting', label: 'Meet', icon: PawPrint, keys: ['e'], does: { type: 'make-meeting', encounterId } },
      dismiss,
    ];
  }
  const talk = { id: 'talk', keys: ['t'] };
  return [
    encounter.isTalking
      ? { ...talk, label: 'Part', icon: Handshake, does: { ...settle, outcome: 'talked', minutes: 0 } }
      : { ...talk, label: 'Talk', icon: MessageCircle, does: { type: 'begin-talking', encounterId, minutes } },
    { id: 'avoid', label: 'Avoid', icon: EyeOff, keys: ['a'], does: { ...settle, outcome: 'avoided' } },
    { id: 'run', label: 'Run', icon: Rabbit, keys: ['r'], does: { ...chase, quarry: 'party' } },
    { id: 'chase', label: 'Chase', icon: Footprints, keys: ['c'], does: { ...chase, quarry: 'foes' } },
    { id: 'fight', label: 'Fight', icon: Swords, keys: ['f'], does: { type: 'fight-encounter', encounterId } },
    dismiss,
  ];
}

function keepingActions({ encounter, who }: ShownCard): UiAction[] {
  if (!who) return [];
  const keep = { type: 'keep-encounter', encounterId: encounter.id } as const;
  return [
    ...(who.hasLair ? [] : [{ id: 'keep-lair', label: 'Keep as a lair', does: { ...keep, asLair: true } }]),
    ...(who.isBand ? [] : [{ id: 'keep-band', label: 'Remember them', does: { ...keep, asLair: false } }]),
  ];
}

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
        <div className="floats encounter-area">
          <AreaSketch campaign={campaign} encounter={encounter} />
          <Lines campaign={campaign} card={card} names={card.areaLines} />
        </div>
      )}
    </section>
  );
}
