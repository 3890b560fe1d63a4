import type { ReactElement } from 'react';
import { useActions } from '../../../actions/registry';
import { ActionButton } from '../../../components/action-button';
import { Select } from '../../../components/choice-controls';
import { InlineField, NumberField } from '../../../components/inline-field';
import type { TurnProps } from '../tracked';

const NONE = '(none)';

function SituationToggles({ shown, choice, onChange }: TurnProps): ReactElement {
  const possible = shown.situations ?? [];
  function switchTo(id: string, isOn: boolean, group?: string): void {
    const rivals = possible.filter((each) => group && each.group === group).map((each) => [each.id, false]);
    onChange({
      situations: { ...choice.situations, ...Object.fromEntries(rivals), ...(id === NONE ? {} : { [id]: isOn }) },
    });
  }
  const toggles = possible.map((each) => ({ ...each, does: () => switchTo(each.id, !each.isOn, each.group) }));
  useActions(
    'Situation',
    toggles.map((toggle) => ({ ...toggle, id: `situation-${toggle.id}` })),
  );

  return (
    <>
      {toggles.map((toggle) => {
        const { id, group, isOn } = toggle;
        if (!group) return <ActionButton key={id} action={toggle} isPressed={isOn} />;
        const members = toggles.filter((each) => each.group === group);
        const chosen = members.find((each) => each.isOn)?.id ?? NONE;
        return (
          toggle === members[0] && (
            <Select
              key={id}
              className={chosen === NONE ? 'situation-group' : 'situation-group is-on'}
              label={group}
              value={chosen}
              options={[{ id: NONE, label: `${group}: none` }, ...members]}
              onChange={(picked) => switchTo(picked, true, group)}
            />
          )
        );
      })}
    </>
  );
}

function StuntDetails({ shown, choice, onChange }: TurnProps): ReactElement {
  const stunt = choice.stunt ?? { name: '', test: 'none' };
  function rename(name: string): null {
    onChange({ stunt: { ...stunt, name: name.slice(0, 200) } });
    return null;
  }
  return (
    <>
      <InlineField
        className="stunt-name"
        label="Stunt"
        placeholder="What they try"
        value={stunt.name}
        onCommit={rename}
      />
      <Select
        label="Settled by"
        value={stunt.test}
        options={shown.stuntTests ?? []}
        onChange={(test) => onChange({ stunt: { ...stunt, test } })}
      />
    </>
  );
}

/** The last row of the turn: whatever else the chosen action needs to know. */
export function ChoiceDetails(turn: TurnProps): ReactElement {
  const { choice, shown, onChange } = turn;

  function changeBonus(bonus: number): string | null {
    if (!Number.isInteger(bonus) || Math.abs(bonus) > 99) return 'Use a whole number from -99 to 99.';
    onChange({ bonus });
    return null;
  }
  return (
    <fieldset className="row wraps chips" aria-label="Details">
      {shown.stuntTests && <StuntDetails {...turn} />}
      {shown.situations && <SituationToggles {...turn} />}
      {shown.takesBonus && (
        <small className="row turn-bonus">
          Bonus <NumberField label="Bonus to the roll" value={choice.bonus ?? 0} onCommit={changeBonus} />
        </small>
      )}
    </fieldset>
  );
}
