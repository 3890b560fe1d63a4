import { capitalised, percent } from '@shared/base/text/wording';
import type { TimeOfDay } from '@shared/model/calendar/clock';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Table } from '@shared/model/tables/table';
import { governingHex, terrainAt } from '@shared/model/world/world';
import { areasWithTables, meetingOdds, type OddsSetting, type Scope } from '@shared/views/encounters/meeting-odds';
import { type ReactElement, useMemo, useState } from 'react';
import { namesToOptions, recordsToOptions, Segmented, Select } from '../../components/choice-controls';
import { Meter } from '../../components/meter';
import { ListSelect } from '../../components/search-select';
import { show, useView } from '../../store/view-store';
import { terrainOptions } from '../map-editor/fields';

/** The one that was chosen, or at first the day's table for where the party is. */
export function useShownTable(campaign: Campaign): Table | undefined {
  const here = terrainAt(campaign, governingHex(campaign.party.position)).tableIds.day;
  return campaign.tables[useView((view) => view.tableId) ?? here ?? ''];
}

const TIMES = namesToOptions({ day: 'Day', night: 'Night' });

interface Setting {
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

const SCOPES: Record<Scope, string> = {
  table: 'On one roll of this table',
  terrain: 'On a terrain’s own table',
  encounter: 'In any encounter in a terrain',
  here: 'In an encounter here and now',
};

/** No id begins with a bracket. */
const NO_AREA = '(none)';

export function WhatCanBeMet({ campaign, table }: { campaign: Campaign; table: Table | undefined }): ReactElement {
  const [scope, setScope] = useState<Scope>('table');
  const [setting, setSetting] = useState<OddsSetting>({
    terrainId: terrainAt(campaign, governingHex(campaign.party.position)).id,
    time: 'day',
  });
  const areas = areasWithTables(campaign);
  const odds = useMemo(() => meetingOdds(campaign, table, scope, setting), [campaign, table, scope, setting]);
  return (
    <section className="stack" aria-label="What can be met">
      <Select label="Odds of meeting" value={scope} options={namesToOptions(SCOPES)} onChange={(id) => setScope(id)} />
      {(scope === 'terrain' || scope === 'encounter') && (
        <LandAndHour campaign={campaign} {...setting} onChange={(chosen) => setSetting({ ...setting, ...chosen })} />
      )}
      {scope === 'encounter' && areas.length > 0 && (
        <ListSelect
          label="Area"
          value={areas.find(({ id }) => id === setting.areaId)?.id ?? NO_AREA}
          options={[{ id: NO_AREA, label: 'In no area' }, ...recordsToOptions(areas)]}
          onChange={(areaId) => setSetting({ ...setting, areaId })}
        />
      )}
      {odds.length === 0 && (
        <p className="muted">No creature. Type a name from the bestiary in a row, such as “2d4 wolves”.</p>
      )}
      <ul className="met-odds">
        {odds.map(([creatureId, chance]) => (
          <li key={creatureId}>
            <button
              type="button"
              className="clipped"
              onClick={() => show({ screen: 'bestiary', bestiaryTab: 'creatures', creatureId })}
            >
              {capitalised(campaign.creatures[creatureId]?.plural ?? '')}
            </button>
            <span className="row chance">
              <small>{percent(chance, 2)}</small>
              <Meter fraction={chance / (odds[0]?.[1] ?? 1)} />
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
