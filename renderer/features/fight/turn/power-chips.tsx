import type { ReactElement } from 'react';
import { perform, type UiAction, useActions } from '../../../actions/registry';
import { InlineField, NumberField } from '../../../components/inline-field';
import type { TurnProps } from '../tracked';

interface ChipProps {
  action: UiAction;
  isPressed: boolean;
  isBlocked?: boolean;
  isWarned?: boolean;
  title: string;
}

export function Chip({ action, isPressed, isBlocked, isWarned, title }: ChipProps): ReactElement {
  return (
    <button
      type="button"
      className="button"
      aria-pressed={isPressed}
      data-is-blocked={isBlocked}
      data-is-warned={isWarned}
      title={title}
      onClick={() => perform(action)}
    >
      <span>{action.label}</span>{' '}
      {action.keys?.[0] && (
        <kbd aria-hidden data-is-sign={/\W/.test(action.keys[0])}>
          {action.keys[0].toUpperCase()}
        </kbd>
      )}
    </button>
  );
}

export const digitFor = (index: number): string[] => (index < 9 ? [String(index + 1)] : []);

/** The spells, or the powers and items. They have the digits until one is chosen, and then the targets do. */
export function PowerChips({
  shown,
  choice,
  onChange,
  hasDigits,
}: TurnProps & { hasDigits: boolean }): ReactElement | null {
  const chips = (shown.options ?? []).map((option, index) => ({
    ...option,
    id: `power-${option.id}`,
    keys: hasDigits ? digitFor(index) : [],
    does: () => onChange(option.changes),
  }));
  const caption = shown.castsSpell ? 'Spell' : 'Use';
  useActions(caption, chips);
  if (chips.length === 0 && !shown.castsSpell) return null;

  function rename(name: string): null {
    onChange({ spell: { name: name.trim().slice(0, 200) || 'a spell', castingTime: 0, preparedId: null } });
    return null;
  }
  return (
    <fieldset className="row wraps chips is-numbered" aria-label={caption}>
      <span className="caption">{caption}</span>
      {chips.map((chip) => (
        <Chip key={chip.id} action={chip} isPressed={chip.isChosen} isBlocked={chip.isBlocked} title={chip.sentence} />
      ))}
      {shown.castsSpell && (
        <InlineField
          className="another-spell"
          label="Another spell"
          placeholder="Or name one"
          value={choice.spell?.preparedId === null ? choice.spell.name : ''}
          onCommit={rename}
        />
      )}
    </fieldset>
  );
}

/** Whom a known spell or power takes. Those whom it cannot affect are dimmed. */
export function AimChips({
  shown: { aim },
  choice,
  onChange,
  hasDigits,
}: TurnProps & { hasDigits: boolean }): ReactElement | null {
  const chips = (aim?.targets ?? []).map((target, index) => ({
    target,
    id: `aim-${target.id}`,
    label: target.label,
    keys: hasDigits ? digitFor(index) : [],
    does: () => onChange({ targetIds: target.targetIdsIfNamed }),
  }));
  useActions('Targets', chips);
  if (chips.length === 0) return null;

  function changeCount(id: string, most: number, count: number): string | null {
    if (!Number.isInteger(count) || count < 1 || count > most) return `Use a whole number from 1 to ${most}.`;
    onChange({ targetCounts: { ...choice.targetCounts, [id]: count } });
    return null;
  }
  return (
    <fieldset className="row wraps chips is-numbered" aria-label="Target">
      <span className="caption">Target</span>
      {chips.map(({ target: { id, name, isAimed, isFriendCaught, unaffected, part }, ...action }) => (
        <span key={id} className="row aim">
          <Chip
            action={action}
            isPressed={isAimed}
            isBlocked={unaffected !== null}
            isWarned={isFriendCaught}
            title={unaffected ? `Unaffected: ${unaffected}` : isFriendCaught ? 'A friend' : ''}
          />
          {part && (
            <>
              <NumberField
                label={`How many of ${name}`}
                value={part.count}
                onCommit={(count) => changeCount(id, part.most, count)}
              />
              <small>of {part.most}</small>
            </>
          )}
        </span>
      ))}
    </fieldset>
  );
}
