import { typedNumber } from '@shared/base/text/typed-number';
import type { Campaign } from '@shared/model/campaign/campaign';
import { type Combatant, type Fight, FOE_SIDE } from '@shared/model/combat/fight';
import type { Command } from '@shared/play/campaign/commands';
import { shownJoining, shownRowDetails } from '@shared/views/combat/forms';
import { linkWords } from '@shared/views/notes/plain-notes';
import { fieldLength, unitOf, unitsAYard } from '@shared/views/speech';
import { Undo2, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { UiAction } from '../../../actions/registry';
import { ActionButton, ActionButtons, PlainButton } from '../../../components/action-button';
import { CaptionedSelect, Checkbox, type Option, recordsToOptions } from '../../../components/choice-controls';
import { EditDialog, FormDialog } from '../../../components/desk-dialog';
import { DerivedFigures } from '../../../components/figures';
import { FormField } from '../../../components/form';
import { CaptionedText } from '../../../components/inline-field';
import { CreatureSelect } from '../../../components/search-select';
import { attempt, run } from '../../../store/campaign-store';
import type { DialogProps } from '../tracked';

/** In place of a side's id. No id has capitals. */
const NEW_SIDE = 'NEW';

function sideOptions({ sides }: Fight): Option[] {
  return [...recordsToOptions(sides), { id: NEW_SIDE, label: 'A side of their own' }];
}

export function JoinDialog({
  tracked: { fightId, fight },
  campaign,
  onClose,
}: DialogProps & { campaign: Campaign }): ReactElement {
  const [creatureId, setCreatureId] = useState<string | null>(null);
  const [count, setCount] = useState('1');
  const [sideId, setSideId] = useState(FOE_SIDE);
  const { positionYards, bystanders } = shownJoining(campaign, fightId, fight);
  const [position, setPosition] = useState(String(fieldLength(fight, positionYards)));

  function join(): string | null {
    if (!creatureId) return 'Choose a creature first.';
    const numbers = { count: typedNumber(count), positionYards: typedNumber(position) / unitsAYard(fight) };
    return attempt({
      type: 'add-creatures',
      fightId,
      creatureId,
      sideId: sideId === NEW_SIDE ? null : sideId,
      ...numbers,
    });
  }

  return (
    <FormDialog label="Join the fight" submitLabel="Add them" onSubmit={join} onClose={onClose}>
      <div className="row fields">
        <FormField label="How many" width={76} hasFocusAtFirst value={count} onChange={setCount} />
        <CreatureSelect creatures={campaign.creatures} value={creatureId} onChange={setCreatureId} />
        <FormField label={`At ${unitOf(fight)}`} width={76} value={position} onChange={setPosition} />
        <CaptionedSelect caption="With" label="Side" value={sideId} options={sideOptions(fight)} onChange={setSideId} />
      </div>
      {bystanders.length > 0 && (
        <div className="row wraps">
          <span className="muted">Or from the roster:</span>
          {bystanders.map(({ id, name }) => (
            <PlainButton
              key={id}
              label={name}
              onClick={() => run({ type: 'add-character-to-fight', fightId, characterId: id }) && onClose()}
            />
          ))}
        </div>
      )}
    </FormDialog>
  );
}

type Props = DialogProps & { combatant: Combatant };

function rowActions({ tracked, combatant, onClose }: Props): UiAction[] {
  const { fightId, openDialog } = tracked;
  const { standing, isPresent, mergesWith, isMending } = shownRowDetails(tracked, combatant);
  const row = { fightId, combatantId: combatant.id };
  const closing = (label: string, command: Command): UiAction => ({
    id: label,
    label,
    does: () => run(command) && onClose(),
  });
  const giveWay = { type: 'give-way', fightId, combatantIds: [combatant.id] } satisfies Partial<Command>;
  const finish = isMending ? [closing('Rule the fallen dead', { type: 'rule-dead', ...row })] : [];
  if (standing === 0) return finish;
  if (!isPresent) return [closing('Come back', { type: 'set-presence', ...row, presence: 'fighting' })];
  return [
    ...finish,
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
  const { figures, label, actsOn, powers, spent } = shownRowDetails(tracked, combatant);
  const { name, sheet, sideId, isLeader, conditions } = combatant;
  const row = { fightId, combatantId: combatant.id };
  return (
    <EditDialog label={name} className="is-wide" onClose={onClose}>
      {sheet.kind === 'creature' && (
        <p className="prose">
          <i>{linkWords(sheet.creature.description)}</i> {linkWords(sheet.creature.special)}
        </p>
      )}
      {powers.length > 0 && <p data-testid="row-powers">{powers.join(' ')}</p>}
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
      {spent.length > 0 && (
        <div className="row wraps">
          <span className="caption">Give back</span>
          {spent.map(({ id, name: spentName }) => (
            <ActionButton
              key={id}
              action={{ label: spentName, icon: Undo2, does: { type: 'restore-use', ...row, id } }}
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
