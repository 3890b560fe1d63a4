import { capitalised } from '@shared/base/text/wording';
import type { ReactElement } from 'react';
import { perform, type UiAction, useActions } from '../../../actions/registry';
import { ActionButton } from '../../../components/action-button';
import { Select } from '../../../components/choice-controls';
import type { TurnProps } from '../tracked';

/** An action that the rules forbid is dimmed, with its reason, but can still be chosen and overruled. */
export function ActionChips({ shown, choice, onChange }: TurnProps): ReactElement {
  const chips = shown.actions.map((action) => ({ ...action, does: () => onChange({ actionId: action.id }) }));
  useActions('Actions', chips);
  return (
    <fieldset className="row wraps chips" aria-label="Action">
      {chips.map((chip) => (
        <button
          key={chip.id}
          type="button"
          className="button"
          aria-pressed={chip.id === choice.actionId}
          data-is-blocked={chip.obstacle !== null}
          title={chip.obstacle ? capitalised(chip.obstacle) : chip.explanation}
          onClick={() => perform(chip)}
        >
          {chip.label} <kbd aria-hidden>{chip.keys[0]?.toUpperCase()}</kbd>
        </button>
      ))}
    </fieldset>
  );
}

const MOST_WOUNDED = 'most-wounded';

function toggled(targetIds: string[], id: string): string[] {
  if (!targetIds.includes(id)) return [...targetIds, id];
  return targetIds.length > 1 ? targetIds.filter((each) => each !== id) : targetIds;
}

export function TargetChips({
  shown: { targets },
  choice,
  onChange,
  areTargetsChosen,
}: TurnProps & { areTargetsChosen: boolean }): ReactElement | null {
  const spreads = targets?.spreads;
  const chips = (targets?.candidates ?? []).map((target, index) => ({
    id: `target-${target.id}`,
    label: target.label,
    keys: index < 9 ? [String(index + 1)] : [],
    isPressed: choice.targetIds.includes(target.id),
    // The first target that the referee names replaces those that were proposed; a mob can then add more.
    does: () =>
      onChange({
        targetIds: spreads && areTargetsChosen ? toggled(choice.targetIds, target.id) : [target.id],
        memberNumber: undefined,
      }),
  }));
  const random: UiAction = {
    id: 'random-targets',
    label: 'At random',
    keys: ['0'],
    does: () => onChange({ isRandom: !choice.isRandom }),
  };
  useActions('Targets', spreads ? [...chips, random] : chips);
  if (!targets) return null;

  const { members } = targets;
  return (
    <fieldset className="row wraps chips" aria-label="Target">
      <span className="caption">Target</span>
      {chips.map((chip) => (
        <ActionButton key={chip.id} action={chip} isPressed={chip.isPressed} />
      ))}
      {spreads && <ActionButton action={random} isPressed={Boolean(choice.isRandom)} />}
      {members.length > 1 && (
        <Select
          label="Which of them"
          value={String(choice.memberNumber ?? MOST_WOUNDED)}
          options={[
            { id: MOST_WOUNDED, label: 'The most wounded' },
            ...members.map(({ number, hitPoints }) => ({
              id: String(number),
              label: `No. ${number}, ${hitPoints} hp`,
            })),
          ]}
          onChange={(id) => onChange({ memberNumber: id === MOST_WOUNDED ? undefined : Number(id) })}
        />
      )}
    </fieldset>
  );
}
