import { typedNumber } from '@shared/base/text/typed-number';
import { type ReactElement, useState } from 'react';
import { namesToOptions, Segmented } from '../../components/choice-controls';
import { FormDialog } from '../../components/desk-dialog';
import { FormField } from '../../components/form';
import { attempt } from '../../store/campaign-store';
import { show } from '../../store/view-store';

const KINDS = {
  ability: {
    name: 'Ability checks',
    number: 'Score',
    rule: 'Each rolls d20 at or under the score. If both pass, the higher die wins.',
  },
  attack: {
    name: 'Attacks or saves',
    number: 'Needs',
    rule: 'Each rolls d20 at or over the number. If both pass, the lower die wins.',
  },
};

export function OpposedDialog(): ReactElement {
  const [kind, setKind] = useState<keyof typeof KINDS>('ability');
  const [sides, setSides] = useState({ first: { name: '', number: '' }, second: { name: '', number: '' } });
  const contestant = (key: keyof typeof sides) => ({
    name: sides[key].name.trim() || `the ${key}`,
    number: typedNumber(sides[key].number),
  });
  return (
    <FormDialog
      label="Opposed roll"
      submitLabel="Roll"
      onSubmit={() => attempt({ type: 'roll-opposed', kind, first: contestant('first'), second: contestant('second') })}
      onClose={() => show({ dialog: null })}
    >
      <Segmented
        label="Kind of roll"
        value={kind}
        options={namesToOptions(KINDS)}
        onChange={(chosen) => setKind(chosen)}
      />
      <small>{KINDS[kind].rule}</small>
      {(['first', 'second'] as const).map((key) => (
        <div key={key} className="row fields">
          <FormField
            label={`${KINDS[kind].number}, ${key}`}
            width={110}
            hasFocusAtFirst={key === 'first'}
            value={sides[key].number}
            onChange={(number) => setSides({ ...sides, [key]: { ...sides[key], number } })}
          />
          <FormField
            label={`Name, ${key}`}
            placeholder="Optional"
            value={sides[key].name}
            onChange={(name) => setSides({ ...sides, [key]: { ...sides[key], name } })}
          />
        </div>
      ))}
    </FormDialog>
  );
}
