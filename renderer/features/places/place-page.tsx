import { capitalised } from '@shared/base/text/wording';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Site } from '@shared/model/sites/site';
import type { PlaceEntry } from '@shared/views/sites/places';
import { Hexagon } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButton, ActionMenu } from '../../components/action-button';
import { Captioned, namesToOptions, Segmented } from '../../components/choice-controls';
import { InlineField } from '../../components/inline-field';
import { LiveNote } from '../../components/live-note';
import { SearchSelect } from '../../components/search-select';
import { attempt, run } from '../../store/campaign-store';
import { show } from '../../store/view-store';
import { PlaceIcon } from '../map-editor/tool-controls';
import { GoInButton } from '../sites/delve/entrances';
import { NoSite } from '../sites/prep/no-site';
import { SiteEditor, siteActions } from '../sites/prep/site-editor';

const PARTS = namesToOptions({ rooms: 'Rooms', notes: 'Notes' });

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
  const [part, setPart] = useState<'rooms' | 'notes'>('rooms');
  const place = at && { mapId: at.map.id, placeId: at.place.id };
  function edit(changes: { name: string } | { notes: string }): string | null {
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
    label: part === 'rooms' ? 'Show its notes' : 'Show its rooms',
    keys: ['o'],
    does: () => setPart(part === 'rooms' ? 'notes' : 'rooms'),
  };
  useActions('Place', [
    ...(site ? [turn] : []),
    ...(onMap ? [{ ...onMap, label: 'Show it on the map' }] : []),
    ...others,
  ]);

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
        {site && <Segmented label="Show" value={part} options={PARTS} onChange={(id) => setPart(id)} />}
        {site && <ActionMenu label="More for this site" actions={others} />}
      </header>
      {site && part === 'rooms' ? (
        <SiteEditor campaign={campaign} site={site} />
      ) : (
        <div className="pane place-notes">
          {at && (
            <Captioned caption="The place, for you alone">
              <LiveNote
                className="prose"
                label="Notes on the place"
                placeholder="What is found on coming here."
                value={at.place.notes}
                onCommit={(notes) => edit({ notes })}
              />
            </Captioned>
          )}
          {site && (
            <Captioned caption="Inside, for you alone">
              <LiveNote
                className="prose"
                label="Notes on the site"
                placeholder="Its history, its ways in, and who is at odds with whom."
                value={site.notes}
                onCommit={(notes) => attempt({ type: 'edit-site', siteId: site.id, changes: { notes } })}
              />
            </Captioned>
          )}
          {!site && place && <NoSite campaign={campaign} place={place} />}
        </div>
      )}
    </article>
  );
}
