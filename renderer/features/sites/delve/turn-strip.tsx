import './turns.css';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Delve } from '@shared/model/sites/delve';
import { type ShownTurn, shownFlames, shownLight, shownStrip } from '@shared/views/sites/turns';
import { AlarmClock, Armchair, Flame, FlameKindling, Moon, Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { type UiAction, useActions } from '../../../actions/registry';
import { ActionButton } from '../../../components/action-button';
import { CheckDie } from '../../travel/check-die';

const ICONS = { light: FlameKindling, rest: Armchair, timer: AlarmClock, condition: Sparkles };

function Turn({ turn, time, when, check, odds, endings }: ShownTurn): ReactElement {
  const told = endings.map(({ kind, name }) => (kind === 'rest' ? 'Rest' : `${name} runs out`)).join('; ');
  return (
    <li data-when={when} aria-current={when === 'now' ? 'step' : undefined} title={`Turn ${turn}, from ${time}`}>
      <span className="turn-head">
        <strong>{turn}</strong>
        {check ? (
          <CheckDie
            label={`Wandering check, turn ${turn}`}
            subject="Wanderers"
            check={check}
            correction={(shown) => ({ type: 'override-wandering', minute: check.minute, shown })}
          />
        ) : (
          odds && <small title="The chance of wanderers as this turn ends">{odds}</small>
        )}
      </span>
      {told && (
        <span className="turn-endings" role="img" aria-label={told} title={told}>
          {endings.slice(0, 4).map(({ kind, name }) => {
            const Icon = ICONS[kind];
            return <Icon key={name} size={13} aria-hidden />;
          })}
          {endings.length === 1 && <span className="clipped">{endings[0]?.name}</span>}
        </span>
      )}
    </li>
  );
}

/** One for each kind of flame, with the likeliest first. */
export function flameActions(campaign: Campaign, delve: Delve): UiAction[] {
  return shownFlames(campaign, delve).map(({ flame, label, isReady }) => ({
    id: `light-${flame}`,
    label,
    does: { type: 'light-flame', flame, isUnlisted: !isReady },
  }));
}

/** It stays in view under a card, and so holds the key that makes a light. */
export function TurnStrip({ campaign, delve }: { campaign: Campaign; delve: Delve }): ReactElement {
  const { isDark, text } = shownLight(campaign);
  const [first] = shownFlames(campaign, delve);
  const light: UiAction = {
    id: 'light',
    label: first?.isReady ? first.label : 'Nothing to light',
    keys: ['i'],
    blockedBy: first?.isReady ? null : 'Nobody lists a torch, a candle, or a lantern and oil. See Other lights.',
    does: { type: 'light-flame', flame: first?.flame ?? 'torch' },
  };
  useActions('Light', [light]);
  return (
    <div className="turn-strip">
      <div className="turn-light" data-is-dark={isDark}>
        <strong role="status">
          {isDark ? <Moon size={15} aria-hidden /> : <Flame size={15} aria-hidden />}
          {text}
        </strong>
        <ActionButton action={light} look={isDark && first?.isReady ? 'primary' : 'plain'} />
      </div>
      <ol aria-label="Turns">
        {shownStrip(campaign, delve).map((turn) => (
          <Turn key={turn.turn} {...turn} />
        ))}
      </ol>
    </div>
  );
}
