import { orientationSchema } from '@shared/base/hex/layout';
import { capitalised } from '@shared/base/text/wording';
import type { Campaign } from '@shared/model/campaign/campaign';
import { climateSchema } from '@shared/model/map/hex-map';
import { type Terrain, terrainsInOrder } from '@shared/model/map/terrain';
import { type ReactElement, useEffect, useRef } from 'react';
import {
  Captioned,
  CaptionedSelect,
  idsToOptions,
  type Option,
  recordsToOptions,
} from '../../components/choice-controls';

/** Takes a colour when the picker closes. React's own `onChange` would make an undo step of every shade passed. */
export function ColourField({ value, onChange }: { value: string; onChange(colour: string): void }): ReactElement {
  const ref = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const input = ref.current;
    if (!input) return;
    const commit = (): void => onChange(input.value);
    input.addEventListener('change', commit);
    return () => input.removeEventListener('change', commit);
  }, [onChange]);
  useEffect(() => {
    if (ref.current) ref.current.value = value;
  }, [value]);
  return (
    <Captioned caption="Colour">
      <input ref={ref} className="colour-field" type="color" aria-label="Colour" />
    </Captioned>
  );
}

export function terrainOptions(campaign: Pick<Campaign, 'terrains'>): Option[] {
  return recordsToOptions(terrainsInOrder(campaign));
}

/** No id begins with a bracket. */
const NO_TABLE = '(none)';

interface TableProps {
  campaign: Campaign;
  tableIds: Terrain['tableIds'];
  /** What is used when no table is chosen. */
  otherwise: string;
  onChange(tableIds: Terrain['tableIds']): void;
}

export function TableFields({ campaign: { tables }, tableIds, otherwise, onChange }: TableProps): ReactElement {
  const named = recordsToOptions(Object.values(tables));
  const options = [{ id: NO_TABLE, label: otherwise }, ...named.sort((a, b) => a.label.localeCompare(b.label))];
  const kept = (id: string | null): string | null => (id && tables[id] ? id : null);
  const present = { day: kept(tableIds.day), night: kept(tableIds.night) };
  return (
    <div className="editor-pair">
      {(['day', 'night'] as const).map((time) => (
        <CaptionedSelect
          key={time}
          label={`${capitalised(time)} table`}
          value={present[time] ?? NO_TABLE}
          options={options}
          onChange={(id) => onChange({ ...present, [time]: kept(id) })}
        />
      ))}
    </div>
  );
}

export const ORIENTATIONS = idsToOptions(orientationSchema.options);
export const CLIMATES = idsToOptions(climateSchema.options);
