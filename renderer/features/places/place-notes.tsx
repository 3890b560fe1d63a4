import type { Campaign } from '@shared/model/campaign/campaign';
import { isSafePlace } from '@shared/model/map/hex-map';
import type { PlaceEntry } from '@shared/views/sites/places';
import type { ReactElement } from 'react';
import { Captioned, Checkbox } from '../../components/choice-controls';
import { LiveNote } from '../../components/live-note';
import { attempt } from '../../store/campaign-store';

/** What is read at the table. */
export function PlaceNotes({ entry }: { campaign: Campaign; entry: PlaceEntry }): ReactElement {
  const { at, site } = entry;
  const place = at && { mapId: at.map.id, placeId: at.place.id };
  return (
    <div className="pane place-notes">
      {at && place && (
        <>
          <Captioned caption="The place, for you alone">
            <LiveNote
              className="prose"
              label="Notes on the place"
              placeholder="What is found on coming here."
              value={at.place.notes}
              onCommit={(notes) => attempt({ type: 'edit-place', ...place, changes: { notes } })}
            />
          </Captioned>
          <div className="row place-services">
            <Checkbox
              label="Safe: a party can lodge, trade and count its treasure"
              isChecked={isSafePlace(at.place)}
              onChange={(isSafe) => attempt({ type: 'edit-place', ...place, changes: { isSafe } })}
            />
          </div>
        </>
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
    </div>
  );
}
