import { typedNumber } from '@shared/base/text/typed-number';
import type { Combatant } from '@shared/model/combat/fight';
import { type ReactElement, useState } from 'react';
import { FormDialog } from '../../../components/desk-dialog';
import { FormField } from '../../../components/form-field';
import { attempt } from '../../../store/campaign-store';
import type { DialogProps } from '../tracked';

/** For a monster's spell, a scroll, or anything else that is on no list. */
export function SpellDialog({
  tracked: { fightId },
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
        <FormField label="Casting time" width={100} value={castingTime} onChange={setCastingTime} />
      </div>
    </FormDialog>
  );
}
