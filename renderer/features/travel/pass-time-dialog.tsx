import { typedNumber } from '@shared/base/text/typed-number';
import { MINUTES_IN } from '@shared/model/calendar/clock';
import type { Campaign } from '@shared/model/campaign/campaign';
import { shownTravellers } from '@shared/views/travel/today';
import { type ReactElement, useState } from 'react';
import { namesToOptions, Select } from '../../components/choice-controls';
import { FormDialog } from '../../components/desk-dialog';
import { FormField } from '../../components/form';
import { attempt } from '../../store/campaign-store';
import { show, useView } from '../../store/view-store';

const UNITS = namesToOptions({ minutes: 'minutes', hours: 'hours', days: 'days' });

/** For whatever was played on paper: how long it took, and what it cost. */
export function PassTimeDialog({ campaign, onClose }: { campaign: Campaign; onClose(): void }): ReactElement {
  const last = useView((view) => view.timePassed);
  const [length, setLength] = useState(last.length);
  const [unit, setUnit] = useState(last.unit);
  const [note, setNote] = useState('');
  const [damage, setDamage] = useState<Record<string, string>>({});

  function pass(): string | null {
    const minutes = Math.round(typedNumber(length) * MINUTES_IN[unit]);
    const wounds = Object.entries(damage).flatMap(([characterId, text]) =>
      text.trim() ? { characterId, damage: typedNumber(text) } : [],
    );
    const refusal = attempt({ type: 'pass-time', fromMinute: campaign.minute, minutes, unit, note, wounds });
    if (!refusal) show({ timePassed: { length, unit } });
    return refusal;
  }

  return (
    <FormDialog label="Time passes" submitLabel="Let it pass" onSubmit={pass} onClose={onClose}>
      <div className="row fields">
        <FormField label="How long" width={76} hasFocusAtFirst value={length} onChange={setLength} />
        <Select label="Unit" value={unit} options={UNITS} onChange={(chosen) => setUnit(chosen)} />
        <FormField label="For the journal" placeholder="Searched the ruin" value={note} onChange={setNote} />
      </div>
      <small>
        {campaign.party.delve
          ? 'The party stays where it is. Lights burn and wanderers may come, and whatever happens stops the clock.'
          : 'The party stays where it is and meets nothing, but eats and sleeps. A reminder or an empty larder stops the clock.'}{' '}
        Below, enter any damage taken.
      </small>
      <div className="row fields">
        {shownTravellers(campaign).all.map(({ id, name }) => (
          <FormField
            key={id}
            label={name}
            width={92}
            placeholder="0"
            value={damage[id] ?? ''}
            onChange={(text) => setDamage({ ...damage, [id]: text })}
          />
        ))}
      </div>
    </FormDialog>
  );
}
