import { oldestFirst } from '@shared/base/oldest-first';
import { travelDayAt } from '@shared/model/calendar/clock';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { FightRecord } from '@shared/model/combat/fight-record';
import { markedFightNames } from '@shared/views/journal/fight-names';
import type { ReactElement } from 'react';
import { type Option, Select } from '../../components/choice-controls';
import { show } from '../../store/view-store';

/** In place of a fight's id, asks for the form. No id has capitals. */
export const NEW_FIGHT = 'NEW';

export function fightOptions(campaign: Campaign, records: readonly FightRecord[]): Option[] {
  const marked = markedFightNames(campaign);
  return records.map(({ id, name, beganAt, state, isPrepared }) => {
    if (isPrepared) return { id, label: `Prepared: ${name}` };
    return { id, label: `Day ${travelDayAt(beganAt)}: ${marked.get(id) ?? name}${state.outcome ? '' : ' (paused)'}` };
  });
}

export function FightPicker({ campaign, placeholder }: { campaign: Campaign; placeholder: string }): ReactElement {
  return (
    <Select
      className="fight-picker"
      label={placeholder}
      placeholder={placeholder}
      value={null}
      options={[
        { id: NEW_FIGHT, label: 'A new fight…' },
        ...fightOptions(campaign, oldestFirst(campaign.fights)).reverse(),
      ]}
      onChange={(fightId) => show({ fightId })}
    />
  );
}
