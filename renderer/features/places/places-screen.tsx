import './places.css';
import { capitalised, counted } from '@shared/base/text/wording';
import { chosenPlace, type PlaceEntry, placeEntries } from '@shared/views/sites/places';
import { Castle, Plus } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButton } from '../../components/action-button';
import { type BrowseItem, BrowseList } from '../../components/browse-list';
import { EmptyState } from '../../components/empty-state';
import { useCampaign } from '../../store/campaign-store';
import { showPlace, useView } from '../../store/view-store';
import { IMPORT } from '../import-export/import-actions';
import { makeSite } from '../sites/prep/make-site';
import { PlacePage } from './place-page';

function listed({ id, name, at, site }: PlaceEntry): BrowseItem {
  return {
    id,
    label: name,
    detail: site ? counted(Object.keys(site.rooms).length, 'room') : capitalised(at?.place.kind ?? ''),
    keywords: `${at ? `${at.place.kind} ${at.hexLabel} ${at.map.name}` : 'unplaced'} ${site ? `site ${site.name}` : ''}`,
  };
}

export function PlacesScreen(): ReactElement {
  const campaign = useCampaign();
  const { maps, sites } = campaign;
  const entries = useMemo(() => placeEntries({ maps, sites }), [maps, sites]);
  const items = useMemo(() => entries.map(listed), [entries]);
  const wanted = useView(({ placeId }) => placeId);
  const entry = chosenPlace(campaign, entries, wanted);
  const newSite: UiAction = {
    id: 'add-site',
    label: 'New site, on no map yet',
    icon: Plus,
    does: () => makeSite(campaign, null),
  };
  useActions('Places', [newSite]);

  return (
    <div className="places-screen">
      <BrowseList
        title="Places"
        items={items}
        selectedId={entry?.id ?? null}
        onSelect={(id) => showPlace(entries.find((each) => each.id === id)?.site?.id ?? id)}
        headerExtras={
          <>
            <ActionButton look="icon" action={newSite} />
            <ActionButton look="icon" action={IMPORT} />
          </>
        }
      />
      {entry ? (
        <PlacePage key={entry.site?.id ?? entry.id} campaign={campaign} entry={entry} entries={entries} />
      ) : (
        <EmptyState icon={Castle} title="No places yet">
          <p>
            Put a ruin or a cave on the map with the map editor’s Places tool, or make a site now and place it later.
          </p>
          <ActionButton look="primary" action={newSite} />
        </EmptyState>
      )}
    </div>
  );
}
