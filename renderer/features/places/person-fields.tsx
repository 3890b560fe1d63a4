/** What is set in the same way wherever a person or a rumour is shown. */

import type { Campaign } from '@shared/model/campaign/campaign';
import { ATTITUDES, type Person, type PlaceLink } from '@shared/model/story/people';
import type { Command } from '@shared/play/campaign/commands';
import { placeEntries } from '@shared/views/sites/places';
import { NOWHERE, NOWHERE_NAME, pageOf } from '@shared/views/story/people';
import { type ReactElement, useMemo } from 'react';
import { idsToOptions, Select } from '../../components/choice-controls';
import { SearchSelect } from '../../components/search-select';
import { attempt } from '../../store/campaign-store';
import { notifyIfRefused } from '../../store/notices';

export function editPerson(
  { id }: Person,
  changes: Extract<Command, { type: 'edit-person' }>['changes'],
): string | null {
  return attempt({ type: 'edit-person', personId: id, changes });
}

const ATTITUDE_OPTIONS = idsToOptions(ATTITUDES);

export function AttitudeSelect({ person }: { person: Person }): ReactElement {
  return (
    <Select
      className={`is-quiet attitude is-${person.attitude}`}
      label={`Attitude of ${person.name}`}
      value={person.attitude}
      options={ATTITUDE_OPTIONS}
      onChange={(attitude) => editPerson(person, { attitude })}
    />
  );
}

interface PlaceSelectProps {
  campaign: Campaign;
  place: PlaceLink | null;
  /** Returns why it was refused, or null. */
  onChange(place: PlaceLink | null): string | null;
  /** For one that is called up by a button. */
  onLeave?(): void;
}

export function PlaceSelect({ campaign: { maps }, place, onChange, onLeave }: PlaceSelectProps): ReactElement {
  const options = useMemo(
    () => [
      ...placeEntries({ maps, sites: {} }).flatMap(({ id, name, at }) =>
        at ? { id, label: name, aside: at.hexLabel, link: { mapId: at.map.id, placeId: at.place.id } } : [],
      ),
      { id: NOWHERE, label: NOWHERE_NAME, link: null },
    ],
    [maps],
  );
  return (
    <SearchSelect
      label="Place"
      placeholder="Move it to…"
      value={onLeave ? null : pageOf({ maps }, { place })}
      options={options}
      onChange={(id) => notifyIfRefused(onChange(options.find((each) => each.id === id)?.link ?? null))}
      {...(onLeave && { onLeave })}
    />
  );
}
