import { capitalised } from '@shared/base/text/wording';
import type { Campaign } from '@shared/model/campaign/campaign';
import { isSafePlace } from '@shared/model/map/hex-map';
import type { Site } from '@shared/model/sites/site';
import type { PlaceEntry } from '@shared/views/sites/places';
import { shownLodging } from '@shared/views/towns/stay';
import { Hexagon } from 'lucide-react';
import type { ReactElement } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButton, ActionMenu } from '../../components/action-button';
import { idsToOptions, Segmented } from '../../components/choice-controls';
import { InlineField } from '../../components/inline-field';
import { SearchSelect } from '../../components/search-select';
import { attempt, run } from '../../store/campaign-store';
import { type PlacePart, show, useView } from '../../store/view-store';
import { PlaceIcon } from '../map-editor/tool-controls';
import { GoInButton } from '../sites/delve/entrances';
import { NoSite } from '../sites/prep/no-site';
import { SiteEditor, siteActions } from '../sites/prep/site-editor';
import { HireButton } from '../towns/hire-button';
import { Market } from '../towns/market';
import { PlaceNotes } from './place-notes';

function PutOnMap({ site, entries }: { site: Site; entries: readonly PlaceEntry[] }): ReactElement {
  const options = entries.flatMap(({ id, name, at, site: other }) =>
    at && !other ? { id, label: name, aside: `${at.hexLabel}, ${at.map.name}` } : [],
  );
  function put(id: string): void {
    const at = entries.find((entry) => entry.id === id)?.at;
    if (!at) return;
    show({ placeId: site.id });
    run({ type: 'edit-site', siteId: site.id, changes: { place: { mapId: at.map.id, placeId: at.place.id } } });
  }
  return (
    <>
      <small>On no map</small>
      <SearchSelect label="Put it at a place" placeholder="Put it at…" value={null} options={options} onChange={put} />
    </>
  );
}

interface Props {
  campaign: Campaign;
  entry: PlaceEntry;
  entries: readonly PlaceEntry[];
}

export function PlacePage({ campaign, entry, entries }: Props): ReactElement {
  const { name, at, site } = entry;
  const isSafe = at !== null && isSafePlace(at.place);
  const parts = idsToOptions<PlacePart>(isSafe ? ['notes', 'market', 'rooms'] : ['notes', 'rooms']);
  const wanted = useView(({ placePart }) => placePart);
  const part = parts.find(({ id }) => id === wanted)?.id ?? (site && !isSafe ? 'rooms' : 'notes');
  const place = at && { mapId: at.map.id, placeId: at.place.id };
  function edit(changes: { name: string }): string | null {
    // A new name moves it in the list, and it has to stay open.
    show({ placeId: site?.id ?? entry.id });
    return attempt(
      place ? { type: 'edit-place', ...place, changes } : { type: 'edit-site', siteId: entry.id, changes },
    );
  }
  const onMap: UiAction | null = at && {
    id: 'show-place',
    label: `${capitalised(at.place.kind)} in ${at.hexLabel}, ${at.map.name}`,
    icon: Hexagon,
    keys: ['m'],
    does: () => show({ screen: 'travel', isEditingMap: true, mapId: at.map.id, hex: at.place.hex }),
  };
  const others = site ? siteActions(site, entry) : [];
  const turn: UiAction = {
    id: 'turn-place-page',
    label: part === 'notes' ? 'Show its rooms' : 'Show its notes, people and rumours',
    keys: ['o'],
    does: () => show({ placePart: part === 'notes' ? 'rooms' : 'notes' }),
  };
  useActions('Place', [turn, ...(onMap ? [{ ...onMap, label: 'Show it on the map' }] : []), ...others]);

  return (
    <article className="place-page" aria-label={name}>
      <header className="row">
        {at && <PlaceIcon kind={at.place.kind} />}
        <InlineField
          className="grows is-quiet is-title"
          label="Place name"
          value={name}
          onCommit={(typed) => edit({ name: typed.trim() })}
        />
        {onMap && <ActionButton look="quiet" action={onMap} />}
        {site && !at && <PutOnMap site={site} entries={entries} />}
        {site && <GoInButton campaign={campaign} site={site} />}
        {at !== null && shownLodging(campaign)?.place === at.place && <HireButton group="Place" />}
        <Segmented label="Show" value={part} options={parts} onChange={(placePart) => show({ placePart })} />
        {site && <ActionMenu label="More for this site" actions={others} />}
      </header>
      {part === 'notes' && <PlaceNotes campaign={campaign} entry={entry} />}
      {part === 'market' && at && <Market campaign={campaign} mapId={at.map.id} place={at.place} />}
      {part === 'rooms' && site && <SiteEditor campaign={campaign} site={site} />}
      {part === 'rooms' && !site && place && <NoSite campaign={campaign} place={place} />}
    </article>
  );
}
