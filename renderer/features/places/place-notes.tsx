import type { Campaign } from '@shared/model/campaign/campaign';
import { isSafePlace } from '@shared/model/map/hex-map';
import type { Target } from '@shared/model/world/spot';
import type { PlaceEntry } from '@shared/views/sites/places';
import { NOWHERE_NAME } from '@shared/views/story/people';
import type { ReactElement } from 'react';
import { Backlinks } from '../../components/backlinks';
import { Captioned, Checkbox } from '../../components/choice-controls';
import { LiveNote } from '../../components/live-note';
import { attempt } from '../../store/campaign-store';
import { NoSite } from '../sites/prep/no-site';
import { PeopleHere } from './people-here';
import { RumourList } from './rumour-list';

/** What is read at the table. */
export function PlaceNotes({ campaign, entry }: { campaign: Campaign; entry: PlaceEntry }): ReactElement {
  const { at, site } = entry;
  const place = at && { mapId: at.map.id, placeId: at.place.id };
  const isSafe = at !== null && isSafePlace(at.place);
  const targets: Target[] = [];
  if (at) targets.push({ kind: 'place', mapId: at.map.id, id: at.place.id });
  if (site) targets.push({ kind: 'site', id: site.id });
  return (
    <div className="pane place-notes">
      <div className="place-column">
        {at && place && (
          <Captioned caption="The place, for you alone">
            <LiveNote
              className="prose"
              label="Notes on the place"
              placeholder="What is found on coming here."
              value={at.place.notes}
              onCommit={(notes) => attempt({ type: 'edit-place', ...place, changes: { notes } })}
            />
            <Checkbox
              label="Safe: a party can lodge, trade and count its treasure here"
              isChecked={isSafe}
              onChange={(isNow) => attempt({ type: 'edit-place', ...place, changes: { isSafe: isNow } })}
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
        <Backlinks to={targets} />
        {place && <PeopleHere campaign={campaign} place={place} />}
      </div>
      <div className="place-column">
        {place ? (
          <RumourList campaign={campaign} place={place} />
        ) : (
          <p className="muted">Put it at a place, and it can have people and rumours.</p>
        )}
        {place && !site && !isSafe && <NoSite campaign={campaign} place={place} />}
      </div>
    </div>
  );
}

/** For those who were given no place, or whose place was deleted. */
export function NowherePage({ campaign }: { campaign: Campaign }): ReactElement {
  return (
    <article className="place-page" aria-label={NOWHERE_NAME}>
      <header>
        <h1>{NOWHERE_NAME}</h1>
        <p className="muted">People and rumours that belong to no place, or to one that has been deleted.</p>
      </header>
      <div className="pane place-notes">
        <PeopleHere campaign={campaign} place={null} />
        <RumourList campaign={campaign} place={null} />
      </div>
    </article>
  );
}
