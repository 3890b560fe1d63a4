import './check-buttons.css';
import { typedNumber } from '@shared/base/text/typed-number';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Character } from '@shared/model/party/character';
import { MOST_CHECK_BONUS } from '@shared/play/party/checks';
import { mindsMagic, shownChecks } from '@shared/views/party/checks';
import { type ReactElement, useState } from 'react';
import { perform, type UiAction, useActions } from '../../actions/registry';
import { Checkbox } from '../../components/choice-controls';
import { Problem } from '../../components/form';
import { DraftInput } from '../../components/inline-field';
import { attempt } from '../../store/campaign-store';

const HOW_TO_MODIFY = `Give the modifier as a whole number from −${MOST_CHECK_BONUS} to +${MOST_CHECK_BONUS}.`;

/** One click rolls. A modifier is for that roll alone, so that a lock's −20 never reaches a save. */
export function CheckButtons({ campaign, character }: { campaign: Campaign; character: Character }): ReactElement {
  const [modifier, setModifier] = useState('');
  const [isMagic, setIsMagic] = useState(false);
  const typed = /^\s*[+\-−]?\s*$/.test(modifier) ? 0 : typedNumber(modifier);
  const problem = Number.isInteger(typed) && Math.abs(typed) <= MOST_CHECK_BONUS ? null : HOW_TO_MODIFY;
  const groups = shownChecks(campaign, character, { bonus: problem ? 0 : typed, isMagic });
  const actionOf = ({ purpose, command }: (typeof groups)[number]['checks'][number]): UiAction => ({
    id: `roll-${command.kind}-${command.name}`,
    label: `${character.name}: ${purpose}`,
    blockedBy: problem,
    does() {
      setModifier('');
      setIsMagic(false);
      return attempt(command);
    },
  });
  useActions(
    'Roll',
    groups.flatMap(({ checks }) => checks.map(actionOf)),
  );
  return (
    <fieldset className="check-buttons" aria-label="Saves, checks and skills">
      <div className="check-groups">
        {groups.map(({ title, checks }) => (
          <div key={title} className="row">
            <span className="caption">{title}</span>
            <div className="row wraps">
              {checks.map((check) => (
                <button
                  key={check.purpose}
                  type="button"
                  aria-label={`${check.purpose}, ${check.figure}`}
                  title={`${check.needs}. Shift-click for real dice.`}
                  onClick={(event) => perform(actionOf(check), event.shiftKey)}
                >
                  {check.label} <b>{check.figure}</b>
                </button>
              ))}
            </div>
          </div>
        ))}
        <Problem text={problem} />
      </div>
      <div className="check-terms">
        <DraftInput
          label="Modifier to the next roll"
          placeholder="Modifier"
          title="To the next roll, in points of its die. More is better."
          aria-invalid={Boolean(problem)}
          value={modifier}
          onChange={setModifier}
        />
        {mindsMagic(campaign, character) && (
          <Checkbox label="Against magic" isChecked={isMagic} onChange={setIsMagic} />
        )}
      </div>
    </fieldset>
  );
}
