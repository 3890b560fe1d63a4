import { typedNumber } from '@shared/base/text/typed-number';
import type { Combatant } from '@shared/model/combat/fight';
import { shownSplit } from '@shared/views/combat/forms';
import { type ReactElement, useState } from 'react';
import { CaptionedSelect } from '../../../components/captioned-fields';
import { Select } from '../../../components/choice-controls';
import { FormDialog } from '../../../components/desk-dialog';
import { FormField } from '../../../components/form-field';
import { attempt } from '../../../store/campaign-store';
import type { DialogProps } from '../tracked';

export function SplitDialog({ tracked, combatant, onClose }: DialogProps & { combatant: Combatant }): ReactElement {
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
