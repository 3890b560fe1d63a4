import './places.css';
import { capitalised, counted } from '@shared/base/text/wording';
import { chosenPlace, type PlaceEntry, placeEntries } from '@shared/views/sites/places';
import { hasStrays, NOWHERE, NOWHERE_NAME } from '@shared/views/story/people';
import { Castle, Plus } from 'lucide-react';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButton } from '../../components/action-button';
import { type BrowseItem, BrowseList } from '../../components/browse-list';
import { namesToOptions, Segmented } from '../../components/choice-controls';
import { EmptyState } from '../../components/empty-state';
import { useCampaign } from '../../store/campaign-store';
import { show, showPlace, useView } from '../../store/view-store';
import { IMPORT } from '../import-export/import-actions';
import { makeSite } from '../sites/prep/make-site';
import { PeopleTab } from './people-tab';
import { NowherePage } from './place-notes';
import { PlacePage } from './place-page';

function listed({ id, name, at, site }: PlaceEntry): BrowseItem {
  return {
    id,
    label: name,
    detail: site ? counted(Object.keys(site.rooms).length, 'room') : capitalised(at?.place.kind ?? ''),
    keywords: `${at ? `${at.place.kind} ${at.hexLabel} ${at.map.name}` : 'unplaced'} ${site ? `site ${site.name}` : ''}`,
  };
}

const NOWHERE_ITEM: BrowseItem = { id: NOWHERE, label: NOWHERE_NAME, detail: '' };

function PlacesTab({ tabs }: { tabs: ReactNode }): ReactElement {
  const campaign = useCampaign();
  const { maps, sites } = campaign;
  const entries = useMemo(() => placeEntries({ maps, sites }), [maps, sites]);
  const wanted = useView(({ placeId }) => placeId);
  const isNowhere = wanted === NOWHERE;
  const listsNowhere = isNowhere || hasStrays(campaign);
  const items = useMemo(
    () => [...entries.map(listed), ...(listsNowhere ? [NOWHERE_ITEM] : [])],
    [entries, listsNowhere],
  );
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
        selectedId={isNowhere ? NOWHERE : (entry?.id ?? null)}
        onSelect={(id) => showPlace(entries.find((each) => each.id === id)?.site?.id ?? id)}
        headerExtras={
          <>
            <ActionButton look="icon" action={newSite} />
            <ActionButton look="icon" action={IMPORT} />
          </>
        }
      >
        {tabs}
      </BrowseList>
      {isNowhere ? (
        <NowherePage campaign={campaign} />
      ) : entry ? (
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

const TABS = namesToOptions({ places: 'Places', people: 'People' });

export function PlacesScreen(): ReactElement {
  const tab = useView(({ placesTab }) => placesTab);
  const other = tab === 'places' ? 'people' : 'places';
  useActions('Places and people', [
    { id: 'turn-places-tab', label: `List the ${other}`, keys: ['t'], does: () => show({ placesTab: other }) },
  ]);
  const tabs = <Segmented label="List" value={tab} options={TABS} onChange={(placesTab) => show({ placesTab })} />;
  return tab === 'people' ? <PeopleTab tabs={tabs} /> : <PlacesTab tabs={tabs} />;
}
