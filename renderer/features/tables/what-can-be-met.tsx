import { capitalised, percent } from '@shared/base/text/wording';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Table } from '@shared/model/tables/table';
import { governingHex, terrainAt } from '@shared/model/world/ground';
import { meetingOdds, type Scope } from '@shared/views/encounters/meeting-odds';
import { type ReactElement, useMemo, useState } from 'react';
import { namesToOptions, Select } from '../../components/choice-controls';
import { Meter } from '../../components/meter';
import { show } from '../../store/view-store';
import { LandAndHour, type Setting } from './land-and-hour';

const SCOPES: Record<Scope, string> = {
  table: 'On one roll of this table',
  terrain: 'On a terrain’s own table',
  encounter: 'In any encounter in a terrain',
};

export function WhatCanBeMet({ campaign, table }: { campaign: Campaign; table: Table | undefined }): ReactElement {
  const [scope, setScope] = useState<Scope>('table');
  const [setting, setSetting] = useState<Setting>({
    terrainId: terrainAt(campaign, governingHex(campaign.party.position)).id,
    time: 'day',
  });
  const odds = useMemo(() => meetingOdds(campaign, table, scope, setting), [campaign, table, scope, setting]);
  return (
    <section className="stack" aria-label="What can be met">
      <Select label="Odds of meeting" value={scope} options={namesToOptions(SCOPES)} onChange={(id) => setScope(id)} />
      {scope !== 'table' && <LandAndHour campaign={campaign} {...setting} onChange={setSetting} />}
      {odds.length === 0 && (
        <p className="muted">No creature. Type a name from the bestiary in a row, such as “2d4 wolves”.</p>
      )}
      <ul className="met-odds">
        {odds.map(([creatureId, chance]) => (
          <li key={creatureId}>
            <button type="button" className="clipped" onClick={() => show({ screen: 'bestiary', creatureId })}>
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
