import type { TimeOfDay } from '@shared/model/calendar/clock';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { ReactElement } from 'react';
import { namesToOptions, Segmented, Select } from '../../components/choice-controls';
import { terrainOptions } from '../map-editor/fields';

const TIMES = namesToOptions({ day: 'Day', night: 'Night' });

export interface Setting {
  terrainId: string;
  time: TimeOfDay;
}

interface Props extends Setting {
  campaign: Campaign;
  onChange(setting: Setting): void;
}

export function LandAndHour({ campaign, terrainId, time, onChange }: Props): ReactElement {
  return (
    <div className="row land-and-hour">
      <Select
        className="grows"
        label="Terrain"
        value={terrainId}
        options={terrainOptions(campaign)}
        onChange={(id) => onChange({ terrainId: id, time })}
      />
      <Segmented label="Time" value={time} options={TIMES} onChange={(id) => onChange({ terrainId, time: id })} />
    </div>
  );
}
