import type { Campaign } from '@shared/model/campaign/campaign';
import { type CreatureFilter, HIT_DICE_BANDS } from '@shared/views/bestiary/creatures';
import type { ReactElement } from 'react';
import { namesToOptions, type Option, Select } from '../../components/choice-controls';
import { terrainOptions } from '../map-editor/fields';
import { ACTIVITY_NAMES, FREQUENCY_NAMES } from './creature-words';

interface Props {
  terrains: Campaign['terrains'];
  filter: CreatureFilter;
  onChange(filter: CreatureFilter): void;
}

/** No id has a star in it. */
const ANY = '*';

export function CreatureFilters({ terrains, filter, onChange }: Props): ReactElement {
  function select<Key extends keyof CreatureFilter>(
    key: Key,
    noun: string,
    options: Option<NonNullable<CreatureFilter[Key]>>[],
  ): ReactElement {
    return (
      <Select<string>
        className={filter[key] === null ? 'muted' : 'is-set'}
        label={`Filter by ${noun}`}
        value={filter[key] ?? ANY}
        options={[{ id: ANY, label: `Any ${noun}` }, ...options]}
        onChange={(id) => onChange({ ...filter, [key]: id === ANY ? null : id })}
      />
    );
  }

  return (
    <div className="creature-filters">
      {select('terrainId', 'terrain', terrainOptions({ terrains }))}
      {select('frequency', 'frequency', namesToOptions(FREQUENCY_NAMES))}
      {select('time', 'time', namesToOptions({ day: ACTIVITY_NAMES.day, night: ACTIVITY_NAMES.night }))}
      {select('band', 'hit dice', namesToOptions(HIT_DICE_BANDS))}
    </div>
  );
}
