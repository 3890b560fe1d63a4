import { typedNumber } from '@shared/base/text/typed-number';
import { capitalised, signed } from '@shared/base/text/wording';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Combatant, Side } from '@shared/model/combat/fight';
import { CIRCUMSTANCES, fightCircumstanceSchema } from '@shared/model/powers/vocabulary';
import { shownSplit } from '@shared/views/combat/forms';
import { shownMoraleCheck } from '@shared/views/combat/morale';
import { type ReactElement, useState } from 'react';
import { CaptionedSelect, Checkbox, namesToOptions, Select } from '../../../components/choice-controls';
import { EditDialog, FormDialog } from '../../../components/desk-dialog';
import { FormField } from '../../../components/form';
import { InlineField } from '../../../components/inline-field';
import { attempt } from '../../../store/campaign-store';
import type { DialogProps, FightDialog } from '../tracked';
import { EffectDialog } from './effect-dialog';
import { JoinDialog, RowDialog } from './row-dialog';

function SplitDialog({ tracked, combatant, onClose }: DialogProps & { combatant: Combatant }): ReactElement {
  const { fightId } = tracked;
  const [chosen, setChosen] = useState<{ attackId?: string; restAttackId?: string }>({});
  const { standing, options, attackId, restAttackId, ...usual } = shownSplit(tracked, combatant, chosen);
  const [count, setCount] = useState(String(usual.count));
  const [name, setName] = useState('');
  const rest = standing - typedNumber(count);
  function split(): string | null {
    const part = { count: typedNumber(count), name: name.trim() || usual.name, attackId, restAttackId };
    return attempt({ type: 'split-mob', fightId, combatantId: combatant.id, ...part });
  }

  return (
    <FormDialog label={`Split ${combatant.name}`} submitLabel="Split" onSubmit={split} onClose={onClose}>
      <div className="row fields">
        <FormField label="Split off" width={76} hasFocusAtFirst value={count} onChange={setCount} />
        <CaptionedSelect
          caption="With"
          label="Their weapon"
          value={attackId}
          options={options}
          onChange={(id) => setChosen({ ...chosen, attackId: id })}
        />
        <FormField label="Called" placeholder={usual.name ?? 'Optional'} value={name} onChange={setName} />
      </div>
      <div className="row">
        The other {rest > 0 ? rest : ''} use
        <Select
          label="The others’ weapon"
          value={restAttackId}
          options={options}
          onChange={(id) => setChosen({ ...chosen, restAttackId: id })}
        />
      </div>
    </FormDialog>
  );
}

const COVER_OPTIONS = namesToOptions({ none: 'No cover', soft: 'Soft cover', hard: 'Hard cover' });

function SidesDialog({ tracked: { fightId, fight }, onClose }: DialogProps): ReactElement {
  return (
    <EditDialog label="Sides, cover and ground" onClose={onClose}>
      {fight.sides.map(({ id, name, cover, hasHighGround, isSurprised }) => {
        const edit = (
          changes: Partial<Pick<Side, 'name' | 'cover' | 'hasHighGround' | 'isSurprised'>>,
        ): string | null => attempt({ type: 'edit-side', fightId, sideId: id, changes });
        return (
          <fieldset key={id} className="row side-row" aria-label={name}>
            <InlineField className="grows" label="Name" value={name} onCommit={(text) => edit({ name: text.trim() })} />
            <Select
              label="Cover"
              value={cover}
              options={COVER_OPTIONS}
              onChange={(chosen) => edit({ cover: chosen })}
            />
            <Checkbox
              label="Higher ground"
              isChecked={hasHighGround}
              onChange={(isChecked) => edit({ hasHighGround: isChecked })}
            />
            {fight.round === 0 && (
              <Checkbox
                label="Surprised"
                isChecked={isSurprised}
                onChange={(isChecked) => edit({ isSurprised: isChecked })}
              />
            )}
          </fieldset>
        );
      })}
      <fieldset className="row side-row" aria-label="Circumstances">
        {fightCircumstanceSchema.options.map((circumstance) => (
          <Checkbox
            key={circumstance}
            label={capitalised(CIRCUMSTANCES[circumstance])}
            isChecked={fight.circumstances?.includes(circumstance) ?? false}
            onChange={(isOn) => attempt({ type: 'set-circumstance', fightId, circumstance, isOn })}
          />
        ))}
      </fieldset>
    </EditDialog>
  );
}

/** For a monster's spell, a scroll, or anything else that is on no list. */
function SpellDialog({
  tracked: { fightId, rules },
  combatant,
  onClose,
}: DialogProps & { combatant: Combatant }): ReactElement {
  const [name, setName] = useState('');
  const [castingTime, setCastingTime] = useState('3');
  const spell = { name: name.trim() || 'a spell', castingTime: typedNumber(castingTime), preparedId: null };
  return (
    <FormDialog
      label={`A spell for ${combatant.name}`}
      submitLabel="Begin casting"
      onSubmit={() => attempt({ type: 'begin-spell', fightId, combatantId: combatant.id, spell })}
      onClose={onClose}
    >
      <div className="row fields">
        <FormField label="Spell" hasFocusAtFirst value={name} onChange={setName} />
        {rules.set.speech.has.includes('casting-time') && (
          <FormField label="Casting time" width={100} value={castingTime} onChange={setCastingTime} />
        )}
      </div>
    </FormDialog>
  );
}

function MoraleDialog({ tracked, side, onClose }: DialogProps & { side: Side }): ReactElement {
  const { fightId } = tracked;
  const [switched, setSwitched] = useState<Record<string, boolean>>({});
  const { offered, modifiers, holds } = shownMoraleCheck(tracked, side, switched);
  return (
    <FormDialog
      label={`Morale: ${side.name}`}
      submitLabel="Check morale"
      hasFocusOnSubmit
      onSubmit={() => attempt({ type: 'check-morale', fightId, sideId: side.id, modifiers })}
      onClose={onClose}
    >
      <div className="check-columns">
        {offered.map(({ label, value, isOn }) => (
          <Checkbox
            key={label}
            label={`${signed(value)} ${label}`}
            isChecked={isOn}
            onChange={(isChecked) => setSwitched({ ...switched, [label]: isChecked })}
          />
        ))}
      </div>
      <strong>{holds}</strong>
    </FormDialog>
  );
}

const ROW_DIALOGS = { row: RowDialog, split: SplitDialog, spell: SpellDialog };

export function FightDialogs({
  campaign,
  dialog,
  ...props
}: DialogProps & { campaign: Campaign; dialog: FightDialog }): ReactElement | null {
  const { fight } = props.tracked;
  if (fight.outcome) return null;
  switch (dialog.kind) {
    case 'effect':
      return <EffectDialog {...props} turn={dialog.turn} />;
    case 'join':
      return <JoinDialog {...props} campaign={campaign} />;
    case 'sides':
      return <SidesDialog {...props} />;
    case 'morale': {
      const side = fight.sides.find(({ id }) => id === dialog.sideId);
      return side ? <MoraleDialog {...props} side={side} /> : null;
    }
    default: {
      const combatant = fight.combatants.find(({ id }) => id === dialog.combatantId);
      const Dialog = ROW_DIALOGS[dialog.kind];
      return combatant ? <Dialog key={combatant.id} {...props} combatant={combatant} /> : null;
    }
  }
}
