import type { TimeOfDay } from '@shared/model/calendar/clock';
import type { Campaign } from '@shared/model/campaign/campaign';
import { governingHex, terrainAt } from '@shared/model/world/world';
import { shownBuild } from '@shared/views/tables/rows';
import { type ReactElement, useState } from 'react';
import { Checkbox } from '../../components/choice-controls';
import { FormDialog } from '../../components/desk-dialog';
import { attempt } from '../../store/campaign-store';
import { show } from '../../store/view-store';
import { LandAndHour } from './what-can-be-met';

export function BuildTableDialog({ campaign, onClose }: { campaign: Campaign; onClose(): void }): ReactElement {
  const here = terrainAt(campaign, governingHex(campaign.party.position));
  const [choice, setChoice] = useState<{ terrainId: string; time: TimeOfDay }>({ terrainId: here.id, time: 'day' });
  const [replaces, setReplaces] = useState(false);
  const terrain = campaign.terrains[choice.terrainId] ?? here;
  const built = shownBuild(campaign, terrain, choice.time);

  function build(): string | null {
    const presentId = terrain.tableIds[choice.time];
    if (replaces && presentId) show({ tableId: presentId });
    return attempt({ type: 'build-table', ...choice, replaces });
  }
  return (
    <FormDialog label="Build a d8+d12 table" className="is-wide" submitLabel="Build" onSubmit={build} onClose={onClose}>
      <p className="muted">
        From the creatures of the bestiary that live there and are abroad then: the common at 9 to 13, and the very rare
        at the ends.
      </p>
      <div className="row">
        <LandAndHour campaign={campaign} {...choice} onChange={setChoice} />
        <Checkbox
          label={`In place of the present table for ${built.name}`}
          isChecked={replaces}
          onChange={setReplaces}
        />
      </div>
      <ul className="built-rows">
        {built.rows.map(({ min, text }) => (
          <li key={min}>
            <strong>{min}</strong> {text}
          </li>
        ))}
      </ul>
    </FormDialog>
  );
}
