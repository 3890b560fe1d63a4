import { typedNumber } from '@shared/base/text/typed-number';
import type { Combatant } from '@shared/model/combat/fight';
import type { Command } from '@shared/play/campaign/commands';
import { shownRowDetails } from '@shared/views/combat/forms';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { UiAction } from '../../../actions/registry';
import { ActionButton, ActionButtons } from '../../../components/action-button';
import { CaptionedSelect, Checkbox } from '../../../components/choice-controls';
import { EditDialog } from '../../../components/desk-dialog';
import { DerivedFigures } from '../../../components/figures';
import { CaptionedText } from '../../../components/inline-field';
import { attempt, run } from '../../../store/campaign-store';
import type { DialogProps } from '../tracked';
import { NEW_SIDE, sideOptions } from './join-dialog';

type Props = DialogProps & { combatant: Combatant };

function rowActions({ tracked, combatant, onClose }: Props): UiAction[] {
  const { fightId, openDialog } = tracked;
  const { standing, isPresent, mergesWith } = shownRowDetails(tracked, combatant);
  const row = { fightId, combatantId: combatant.id };
  const closing = (label: string, command: Command): UiAction => ({
    id: label,
    label,
    does: () => run(command) && onClose(),
  });
  const giveWay = { type: 'give-way', fightId, combatantIds: [combatant.id] } satisfies Partial<Command>;
  if (standing === 0) return [];
  if (!isPresent) return [closing('Come back', { type: 'set-presence', ...row, presence: 'fighting' })];
  return [
    ...(standing > 1
      ? [{ id: 'split', label: 'Split…', does: () => openDialog({ kind: 'split', combatantId: combatant.id }) }]
      : []),
    ...mergesWith.map((other) => closing(`Merge in ${other.name}`, { type: 'merge-mobs', ...row, otherId: other.id })),
    closing('Leave the fight', { type: 'set-presence', ...row, presence: 'left' }),
    closing('Rout', { ...giveWay, by: 'rout' }),
    closing('Surrender', { ...giveWay, by: 'surrender' }),
  ];
}

/** Everything about one row, and every number of it open to the referee. */
export function RowDialog(props: Props): ReactElement {
  const { tracked, combatant, onClose } = props;
  const { fightId, fight } = tracked;
  const { figures, label, actsOn } = shownRowDetails(tracked, combatant);
  const { name, sheet, sideId, isLeader, conditions } = combatant;
  const row = { fightId, combatantId: combatant.id };
  return (
    <EditDialog label={name} className="is-wide" onClose={onClose}>
      {sheet.kind === 'creature' && (
        <p className="prose">
          <i>{sheet.creature.description}</i> {sheet.creature.special}
        </p>
      )}
      <DerivedFigures
        {...figures}
        onOverride={(figureId, value) => attempt({ type: 'set-figure', ...row, figureId, value })}
      />
      <div className="row fields">
        <CaptionedText
          label="Name"
          value={name}
          onCommit={(text) => attempt({ type: 'edit-row', ...row, name: text.trim() })}
        />
        <CaptionedText
          label="The players see"
          value={combatant.shownAs ?? ''}
          placeholder={label}
          onCommit={(text) => attempt({ type: 'show-as', fightId, labels: { [combatant.id]: text.trim() || null } })}
        />
        <CaptionedSelect
          label="Side"
          value={sideId}
          options={sideOptions(fight)}
          onChange={(id) => run({ type: 'change-side', ...row, sideId: id === NEW_SIDE ? null : id })}
        />
        {actsOn !== null && (
          <CaptionedText
            caption="Acts on"
            className="is-number"
            label="Initiative"
            value={actsOn}
            onCommit={(text) => attempt({ type: 'set-initiative', ...row, count: typedNumber(text) })}
          />
        )}
        <span className="beside-fields">
          <Checkbox
            label="Leads its side"
            isChecked={isLeader}
            onChange={(isChecked) => run({ type: 'edit-row', ...row, isLeader: isChecked })}
          />
        </span>
      </div>
      {conditions.length > 0 && (
        <div className="row wraps">
          <span className="caption">Remove</span>
          {conditions.map((condition) => (
            <ActionButton
              key={condition.name}
              action={{
                label: condition.name,
                icon: X,
                does: { type: 'remove-condition', ...row, name: condition.name },
              }}
            />
          ))}
        </div>
      )}
      <div className="row wraps">
        <ActionButtons actions={rowActions(props)} />
      </div>
    </EditDialog>
  );
}
