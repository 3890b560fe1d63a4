import { typedNumber } from '@shared/base/text/typed-number';
import type { Character } from '@shared/model/party/character';
import { CONDITIONS } from '@shared/model/powers/condition-kinds';
import type { LastingCondition } from '@shared/model/powers/effect';
import { conditionText, LASTING_KINDS } from '@shared/views/party/conditions';
import type { ReactElement } from 'react';
import { Select } from '../../components/choice-controls';
import { InlineField } from '../../components/inline-field';
import { run } from '../../store/campaign-store';
import { notifyIfRefused } from '../../store/notices';
import { editCharacter } from './edit-character';

export function ConditionFields({ character, minute }: { character: Character; minute: number }): ReactElement {
  const { conditions = [] } = character;
  const store = (changed: LastingCondition[]) => editCharacter(character, { conditions: changed });
  const addable = LASTING_KINDS.map((kind) => ({ kind, name: CONDITIONS[kind].name, endsAt: null })).filter(
    ({ name }) => !conditions.some((each) => each.name === name),
  );
  const waitUntil = (end: number) =>
    notifyIfRefused(
      run({ type: 'pass-time', fromMinute: minute, minutes: Math.ceil(end - minute), note: '', wounds: [] }),
    );
  function setMinutes(condition: LastingCondition, text: string): string | null {
    const minutes = typedNumber(text);
    if (!(minutes > 0)) return 'Type the minutes that are left, such as 30.';
    return store(conditions.map((each) => (each === condition ? { ...each, endsAt: minute + minutes } : each)));
  }
  return (
    <>
      {conditions.map((condition) => (
        <div key={condition.name} className="row">
          <span className="grows">{conditionText(condition, minute)}</span>
          <InlineField
            label={`${condition.name}: minutes left`}
            placeholder="Minutes left"
            value=""
            onCommit={(text) => setMinutes(condition, text)}
          />
          {condition.endsAt !== null && !condition.endsIn && (
            <button type="button" className="button button-quiet" onClick={() => waitUntil(condition.endsAt ?? minute)}>
              Wait it out
            </button>
          )}
          <button
            type="button"
            className="button button-quiet"
            onClick={() => store(conditions.filter((each) => each !== condition))}
          >
            Remove
          </button>
        </div>
      ))}
      <div className="row">
        <Select<string>
          className="adds"
          label="Add a condition"
          placeholder="Add a condition"
          value={null}
          options={addable.map(({ kind, name }) => ({ id: kind, label: name }))}
          onChange={(chosen) => store([...conditions, ...addable.filter(({ kind }) => kind === chosen)])}
        />
      </div>
    </>
  );
}
