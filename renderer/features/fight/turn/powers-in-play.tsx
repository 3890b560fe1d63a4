import { Shield, Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { type UiAction, useActions } from '../../../actions/registry';
import type { TurnProps } from '../tracked';
import { Chip } from './power-chips';

/** A ruling for this turn alone, beside what it sets aside. */
function Waiver({ action, isOn }: { action: UiAction; isOn: boolean }): ReactElement {
  useActions('Rulings', [action]);
  return (
    <span className="row chips">
      <Chip action={action} isPressed={isOn} title="For this turn only, and logged as a ruling" />
    </span>
  );
}

/** What the turn would fail to do, what the spell in hand does, and the powers on both sides of it. */
export function PowersInPlay({ shown, choice, onChange }: TurnProps): ReactElement | null {
  const { futile, aim, powers, hasRiders, obstacle } = shown;
  const { ignoresDefences = false, omitsRiders = false } = choice;
  if (futile.length + powers.length === 0 && !aim?.sentence) return null;
  const letWork: UiAction = {
    id: 'ignore-defences',
    label: 'Let it work',
    keys: obstacle ? [] : ['!'],
    does: () => onChange({ ignoresDefences: !ignoresDefences }),
  };
  const damageOnly: UiAction = {
    id: 'omit-riders',
    label: 'Damage only',
    keys: ['-'],
    does: () => onChange({ omitsRiders: !omitsRiders }),
  };
  return (
    <ul className="powers-in-play" aria-label="Powers in play">
      {futile.length > 0 && (
        <li className="row">
          <p className="grows problem-text" data-testid="futile" data-is-waived={ignoresDefences}>
            {futile.join(' ')}
          </p>
          <Waiver action={letWork} isOn={ignoresDefences} />
        </li>
      )}
      {aim?.sentence && (
        <li>
          <b>{aim.name}</b> {aim.sentence}
        </li>
      )}
      {powers.map(({ id, name, isActor, text }) => {
        const Icon = isActor ? Sparkles : Shield;
        return (
          <li key={id} className="row">
            <p className="grows">
              <Icon size={12} aria-hidden /> <b>{name}</b> {text}
            </p>
            {isActor && hasRiders && <Waiver action={damageOnly} isOn={omitsRiders} />}
          </li>
        );
      })}
    </ul>
  );
}
