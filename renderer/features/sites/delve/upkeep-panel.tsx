import type { Campaign } from '@shared/model/campaign/campaign';
import type { Delve } from '@shared/model/sites/delve';
import { shownLightSpells, shownUpkeep } from '@shared/views/sites/turns';
import { AlarmClock, Flame, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { type UiAction, useActions } from '../../../actions/registry';
import { ActionButton, ActionMenu, IconButton } from '../../../components/action-button';
import { FormDialog } from '../../../components/desk-dialog';
import { FormField } from '../../../components/form';
import { NumberField } from '../../../components/inline-field';
import { attempt } from '../../../store/campaign-store';
import { flameActions } from './turn-strip';

function TimerDialog({ onClose }: { onClose(): void }): ReactElement {
  const [name, setName] = useState('');
  const [turns, setTurns] = useState('6');
  const start = (): string | null => attempt({ type: 'start-timer', name, turns });
  return (
    <FormDialog label="Start a timer" submitLabel="Start it" onSubmit={start} onClose={onClose}>
      <div className="row fields">
        <FormField
          label="What happens"
          placeholder="The guard changes"
          hasFocusAtFirst
          value={name}
          onChange={setName}
        />
        <FormField label="Turns, or dice" width={110} value={turns} onChange={setTurns} />
      </div>
    </FormDialog>
  );
}

const REST: UiAction = { id: 'rest-inside', label: 'Rest', keys: ['z'], does: { type: 'rest-inside' } };

export function UpkeepPanel({ campaign, delve }: { campaign: Campaign; delve: Delve }): ReactElement {
  const [isTiming, setIsTiming] = useState(false);
  const { lights, timers, rest, slowed, makesChecks } = shownUpkeep(campaign, delve);
  const timer: UiAction = { id: 'start-timer', label: 'Timer…', keys: ['w'], does: () => setIsTiming(true) };
  const checks: UiAction = {
    id: 'switch-wandering',
    label: makesChecks ? 'Stop wandering checks' : 'Resume checks',
    does: { type: 'switch-checks', areOn: !makesChecks },
  };
  const others: UiAction[] = [
    ...flameActions(campaign, delve),
    ...shownLightSpells(campaign).map(
      ({ label, characterId, useId }): UiAction => ({
        id: `light-${characterId}-${useId}`,
        label,
        does: { type: 'cast-on-party', characterId, useId },
      }),
    ),
    checks,
  ];
  useActions('Light and time', [...(rest ? [REST] : []), timer, ...others]);
  return (
    <section className="upkeep" aria-label="Light and time">
      <header className="row">
        <h3 className="grows">Light and time</h3>
        <ActionButton action={timer} look="quiet" />
        <ActionMenu label="Other lights" actions={others} />
      </header>
      {lights.map(({ id: lightId, name, isOut, turns, ending }) => (
        <div key={lightId} className="row" data-is-out={isOut}>
          <Flame size={14} aria-hidden />
          <span className="grows clipped">{name}</span>
          {turns !== null && (
            <NumberField
              label={`Turns left: ${name}`}
              value={turns}
              onCommit={(typed) => attempt({ type: 'set-light-turns', lightId, turns: typed })}
            />
          )}
          <small>{turns === null ? 'for ever' : turns === 1 ? 'turn' : 'turns'}</small>
          <IconButton label={`${ending}: ${name}`} icon={X} does={{ type: 'put-out-light', lightId }} />
        </div>
      ))}
      {timers.map(({ id: timerId, name, left }) => (
        <div key={timerId} className="row">
          <AlarmClock size={14} aria-hidden />
          <span className="grows clipped">{name}</span>
          <small>{left}</small>
          <IconButton label={`Stop: ${name}`} icon={X} does={{ type: 'stop-timer', timerId }} />
        </div>
      ))}
      {rest && (
        <div className="row" data-is-due={rest.isDue}>
          <span className="grows">{rest.text}</span>
          <ActionButton action={REST} look={rest.isDue ? 'plain' : 'quiet'} />
        </div>
      )}
      {slowed && (
        <div className="row">
          <span className="grows">{slowed}</span>
        </div>
      )}
      {!makesChecks && (
        <div className="row" data-is-due>
          <span className="grows">No wandering checks</span>
          <ActionButton action={checks} look="quiet" />
        </div>
      )}
      {isTiming && <TimerDialog onClose={() => setIsTiming(false)} />}
    </section>
  );
}
