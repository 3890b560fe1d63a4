import { plainNote } from '@shared/views/notes/plain-notes';
import './delve.css';
import type { Campaign } from '@shared/model/campaign/campaign';
import { type Delve, spotIn } from '@shared/model/sites/delve';
import { shownCard } from '@shared/views/encounters/card';
import { describeEntry, ofGroup } from '@shared/views/journal/describe-entry';
import { isOutcomeFresh, latelyInside, newsInside } from '@shared/views/sites/whereabouts';
import type { ReactElement } from 'react';
import { EncounterCard } from '../../encounter/encounter-card';
import { useCastActions } from '../../party/cast-bar';
import { PartyGlance } from '../../travel/party-glance';
import { Troubles } from '../../travel/troubles';
import { DeedsPanel } from './deeds-panel';
import { Outcome } from './room-features';
import { RoomPane } from './room-pane';
import { SitePane } from './site-pane';
import { TurnControls } from './turn-controls';
import { TurnStrip } from './turn-strip';
import { UpkeepPanel } from './upkeep-panel';
import { useRoomSearch } from './use-room-search';

interface Props {
  campaign: Campaign;
  delve: Delve;
}

function Lately({ campaign, delve }: Props): ReactElement | null {
  const recent = latelyInside(campaign, delve);
  if (recent.length === 0) return null;
  return (
    <section className="stack recent-entries" aria-label="Lately">
      <h3>Lately</h3>
      {recent.map(({ turn, entry }) => (
        <p key={entry.id} className="prose">
          <small>Turn {turn}</small> {ofGroup(entry, plainNote(campaign, describeEntry(entry)))}
        </p>
      ))}
    </section>
  );
}

/** Takes the Travel screen's place while the party is inside a site. */
export function DelveScreen({ campaign, delve }: Props): ReactElement {
  useCastActions(campaign);
  const search = useRoomSearch(spotIn(campaign, delve).site, delve, campaign.minute);
  const card = shownCard(campaign);
  const news = newsInside(campaign);
  return (
    <div className="delve-screen">
      <div className="delve-strip">
        <TurnStrip campaign={campaign} delve={delve} />
      </div>
      <SitePane campaign={campaign} delve={delve} search={search} />
      <RoomPane campaign={campaign} delve={delve} search={search} isCardUp={Boolean(card)} />
      <aside className="pane is-side today" aria-label="This turn">
        {card ? (
          <>
            {isOutcomeFresh(campaign, delve) && <Outcome campaign={campaign} delve={delve} />}
            <EncounterCard key={card.encounter.id} campaign={campaign} card={card} />
          </>
        ) : (
          <>
            <TurnControls campaign={campaign} />
            {news && (
              <p className="stop-note" role="status">
                <strong>{news}</strong>
              </p>
            )}
            <Troubles campaign={campaign} />
            <UpkeepPanel campaign={campaign} delve={delve} />

            <DeedsPanel campaign={campaign} delve={delve} />
            <Outcome campaign={campaign} delve={delve} />
            <PartyGlance campaign={campaign} />
            <Lately campaign={campaign} delve={delve} />
          </>
        )}
      </aside>
    </div>
  );
}
