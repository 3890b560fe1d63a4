import type { Figure, Numbers } from '@shared/combat/rule-set';
import type { Character } from '@shared/party/character';
import { RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import { InlineField, typedNumber } from '../../components/inline-field';
import { Explained } from '../../components/working';
import { editCharacter } from './edit-character';

interface Props {
  character: Character;
  numbers: Numbers;
  ruleSetId: string;
}

/** Each derived number can be typed over, and emptied to be derived again. */
export function DerivedFigures({ character, numbers, ruleSetId }: Props): ReactElement {
  function override(figure: Figure, value: number | null): string | null {
    if (figure === numbers.movement) return editCharacter(character, { movementOverride: value });
    const { [figure.id]: _replaced, ...others } = character.overrides[ruleSetId] ?? {};
    const overrides = {
      ...character.overrides,
      [ruleSetId]: value === null ? others : { ...others, [figure.id]: value },
    };
    return editCharacter(character, { overrides });
  }
  return (
    <div className="derived-figures">
      {[numbers.thac0, numbers.defence, ...numbers.others, numbers.movement, ...numbers.saves].map((figure) => (
        <div key={figure.id} data-is-overridden={figure.isOverridden} data-is-save={numbers.saves.includes(figure)}>
          <span className="caption">
            <Explained label={figure.label} parts={figure.parts}>
              {figure.label}
            </Explained>
          </span>
          <InlineField
            className="is-number is-quiet"
            label={figure.label}
            value={String(figure.value)}
            onCommit={(text) => override(figure, text.trim() === '' ? null : typedNumber(text))}
          />
          {figure.isOverridden && (
            <button
              type="button"
              className="derived-reset"
              aria-label={`Derive ${figure.label} again`}
              title="Set by you. Derive it again"
              onClick={() => override(figure, null)}
            >
              <RotateCcw size={11} aria-hidden />
            </button>
          )}
        </div>
      ))}
    </div>
  );
}
