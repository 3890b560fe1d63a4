import { typedNumber } from '@shared/base/text/typed-number';
import type { Campaign } from '@shared/model/campaign/campaign';
import { shownLodging, stayCommand, stayOutlook } from '@shared/views/towns/stay';
import { type ReactElement, useState } from 'react';
import { Checkbox } from '../../components/choice-controls';
import { FormDialog } from '../../components/desk-dialog';
import { FormField } from '../../components/form';
import { CaptionedNumber } from '../../components/inline-field';
import { attempt, run } from '../../store/campaign-store';
import { show, useView } from '../../store/view-store';

export function StayDialog({ campaign, onClose }: { campaign: Campaign; onClose(): void }): ReactElement | null {
  const [length, setLength] = useState(useView((view) => view.daysStayed));
  const lodging = shownLodging(campaign);
  if (!lodging) return null;
  const { place, upkeep } = lodging;
  const days = typedNumber(length);
  const outlook = Number.isInteger(days) && days > 0 ? stayOutlook(campaign, days) : null;

  function stay(): string | null {
    const refusal = outlook ? attempt(stayCommand(campaign, days)) : 'Say how many days, as a whole number from 1.';
    if (!refusal) show({ daysStayed: length });
    return refusal;
  }
  const charge = (changed: Partial<typeof upkeep>): string | null =>
    attempt({
      type: 'edit-place',
      mapId: campaign.party.mapId,
      placeId: place.id,
      changes: { upkeep: { ...upkeep, ...changed } },
    });

  return (
    <FormDialog label={`Stay at ${place.name}`} submitLabel="Stay" onSubmit={stay} onClose={onClose}>
      <div className="row fields">
        <FormField label="Days" width={76} hasFocusAtFirst value={length} onChange={setLength} />
        <CaptionedNumber
          label="Gold a day for a person"
          caption="gp a person"
          value={upkeep.goldAPerson}
          onCommit={(goldAPerson) => charge({ goldAPerson })}
        />
        <CaptionedNumber
          label="Gold a day for an animal"
          caption="gp an animal"
          value={upkeep.goldAnAnimal}
          onCommit={(goldAnAnimal) => charge({ goldAnAnimal })}
        />
      </div>
      <Checkbox
        label="Camp outside, on rations"
        isChecked={campaign.party.campsOut === true}
        onChange={(campsOut) => run({ type: 'change-travel', campsOut })}
      />
      <p role="status">{outlook?.cost}</p>
      {outlook && outlook.warnings.length > 0 && <small>{outlook.warnings.join(' ')}</small>}
    </FormDialog>
  );
}
