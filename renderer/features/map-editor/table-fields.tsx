import type { Campaign } from '@shared/model/campaign/campaign';
import type { Area, HexKey, HexMap } from '@shared/model/map/hex-map';
import type { Terrain } from '@shared/model/map/terrain';
import { shownShares } from '@shared/views/tables/shares';
import { type ReactElement, useMemo } from 'react';
import { Captioned, Checkbox } from '../../components/choice-controls';
import { SearchSelect, tableOptions } from '../../components/search-select';

/** No id begins with a bracket. */
const NO_TABLE = '(none)';
const AS_BY_DAY = '(day)';

interface Props {
  campaign: Campaign;
  owner: Terrain | Area | HexKey;
  /** That of an area or a hex. */
  map?: HexMap;
  /** What is used when no table is chosen. */
  otherwise: string;
  onChange(changes: Partial<Pick<Area, 'tableIds' | 'mixesGeneral' | 'isDayOnly'>>): unknown;
}

export function TableFields({ campaign, owner, map, otherwise, onChange }: Props): ReactElement {
  const { tables } = campaign;
  const options = useMemo(() => [{ id: NO_TABLE, label: otherwise }, ...tableOptions({ tables })], [tables, otherwise]);
  const shares = useMemo(() => shownShares(campaign, owner, map), [campaign, owner, map]);
  const kept = (id: string | null): string | null => (id && tables[id] ? id : null);
  const [day, night] = [kept(owner.tableIds.day), kept(owner.tableIds.night)];
  const canServeNight = map !== undefined && day !== null;
  const servesNight = canServeNight && !('isDayOnly' in owner && owner.isDayOnly);
  return (
    <>
      <div className="editor-pair">
        <Captioned caption="Day table">
          <SearchSelect
            label="Day table"
            value={day ?? NO_TABLE}
            options={options}
            onChange={(id) => onChange({ tableIds: { day: kept(id), night } })}
          />
        </Captioned>
        <Captioned caption="Night table">
          <SearchSelect
            label="Night table"
            value={night ?? (servesNight ? AS_BY_DAY : NO_TABLE)}
            options={canServeNight ? [{ id: AS_BY_DAY, label: 'Same as by day' }, ...options] : options}
            onChange={(id) =>
              onChange({ tableIds: { day, night: kept(id) }, ...(canServeNight && { isDayOnly: id === NO_TABLE }) })
            }
          />
        </Captioned>
      </div>
      {shares && (
        <Checkbox
          label="Mix in the general table"
          explanation={`${day && night && day !== night ? 'These tables give' : 'This table gives'} ${shares.text}.`}
          isChecked={shares.isMixed}
          onChange={(mixesGeneral) => onChange({ mixesGeneral })}
        />
      )}
    </>
  );
}
