import './travel.css';
import { openEncounter } from '@shared/encounters/card';
import { itineraryOf } from '@shared/travel/itinerary';
import { type ReactElement, useMemo } from 'react';
import { useCampaign } from '../../store/campaign-store';
import { EncounterCard } from '../encounter/encounter-card';
import { JourneyCard } from './journey-card';
import { MapPane } from './map-pane';
import { PartyGlance, RecentEntries, TodayHeading } from './today-panel';
import { WatchStrip } from './watch-strip';

export function TravelScreen(): ReactElement {
  const campaign = useCampaign();
  const itinerary = useMemo(() => campaign.party.journey && itineraryOf(campaign, campaign.party.journey), [campaign]);
  const encounter = openEncounter(campaign);
  return (
    <div className="travel-screen">
      <MapPane campaign={campaign} itinerary={itinerary} />
      <aside className="pane is-side today" aria-label="Today">
        {encounter ? (
          <>
            <WatchStrip campaign={campaign} />
            <EncounterCard key={encounter.id} campaign={campaign} encounter={encounter} />
          </>
        ) : (
          <>
            <TodayHeading campaign={campaign} />
            <WatchStrip campaign={campaign} />
            <JourneyCard campaign={campaign} itinerary={itinerary} />
            <PartyGlance campaign={campaign} />
            <RecentEntries campaign={campaign} />
          </>
        )}
      </aside>
    </div>
  );
}
