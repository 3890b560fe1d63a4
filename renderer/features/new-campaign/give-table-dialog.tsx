import type { Campaign } from '@shared/model/campaign/campaign';
import { shownGiving } from '@shared/views/settings/to-do';
import { type ReactElement, useState } from 'react';
import { PlainButton } from '../../components/action-button';
import {
  Captioned,
  CaptionedSegments,
  Checkbox,
  namesToOptions,
  recordsToOptions,
} from '../../components/choice-controls';
import { FormDialog } from '../../components/desk-dialog';
import { SearchSelect } from '../../components/search-select';
import { attempt } from '../../store/campaign-store';

const WHEN = { both: 'Day and night', day: 'Day', night: 'Night' };

export function GiveTableDialog({ campaign, onClose }: { campaign: Campaign; onClose(): void }): ReactElement {
  const { tables, proposedId, terrains } = shownGiving(campaign);
  const [tableId, setTableId] = useState(proposedId);
  const [when, setWhen] = useState<keyof typeof WHEN>('both');
  const [terrainIds, setTerrainIds] = useState(() => terrains.flatMap(({ id, isProposed }) => (isProposed ? id : [])));

  function give(): string | null {
    if (!tableId) return 'Choose a table.';
    return attempt({
      type: 'give-table-to-land',
      tableId,
      terrainIds,
      times: when === 'both' ? ['day', 'night'] : [when],
    });
  }

  return (
    <FormDialog
      label="Give a table to the land"
      submitLabel="Give it"
      hasFocusOnSubmit
      onSubmit={give}
      onClose={onClose}
    >
      <div className="row fields">
        <div className="grows">
          <Captioned caption="Table">
            <SearchSelect label="Table" value={tableId} options={recordsToOptions(tables)} onChange={setTableId} />
          </Captioned>
        </div>
        <CaptionedSegments label="When" value={when} options={namesToOptions(WHEN)} onChange={(id) => setWhen(id)} />
      </div>
      <fieldset className="check-columns">
        <legend className="caption">It says who is met in</legend>
        {terrains.map(({ id, name, ownTableNames }) => (
          <Checkbox
            key={id}
            label={ownTableNames.length > 0 ? `${name} (now ${ownTableNames.join(', ')})` : name}
            isChecked={terrainIds.includes(id)}
            onChange={(isChecked) =>
              setTerrainIds(isChecked ? [...terrainIds, id] : terrainIds.filter((each) => each !== id))
            }
          />
        ))}
      </fieldset>
      <div>
        <PlainButton
          label={terrainIds.length > 0 ? 'Untick all' : 'Tick all'}
          onClick={() => setTerrainIds(terrainIds.length > 0 ? [] : terrains.map(({ id }) => id))}
        />
      </div>
      <small>
        It is rolled outright there, except where a hex or an area has a table. To give it to one part of the map, paint
        an area under Edit map.
      </small>
    </FormDialog>
  );
}
