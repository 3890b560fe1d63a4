import { OpenThreads } from '../story/open-threads';
import './travel.css';
import { minus, signed } from '@shared/base/text/wording';
import { travelDayAt } from '@shared/model/calendar/clock';
import type { Campaign } from '@shared/model/campaign/campaign';
import { shownCard } from '@shared/views/encounters/card';
import { describeEntry } from '@shared/views/journal/describe-entry';
import { entryHexLabel, mixesNumberings } from '@shared/views/journal/search';
import { shownHeading, shownTravellers } from '@shared/views/travel/today';
import { Users } from 'lucide-react';
import type { ReactElement } from 'react';
import type { UiAction } from '../../actions/registry';
import { ActionButton } from '../../components/action-button';
import { keyed } from '../../components/keyed';
import { HealthMeter } from '../../components/meter';
import { useCampaign } from '../../store/campaign-store';
import { show, useView } from '../../store/view-store';
import { EncounterCard } from '../encounter/encounter-card';
import { MapEditor } from '../map-editor/map-editor';
import { DayControls } from './day-controls';
import { MapPane } from './map-pane';
import { RoutePlanner, useRoutes } from './route-planner';
import { LostBanner, Troubles } from './troubles';
import { WatchStrip } from './watch-strip';

const RECENT_ENTRIES = 4;

function RecentEntries({ campaign }: { campaign: Campaign }): ReactElement | null {
  const recent = campaign.journal.slice(-RECENT_ENTRIES).reverse();
  if (recent.length === 0) return null;
  return (
    <section className="stack recent-entries" aria-label="Lately">
      <h3>Lately</h3>
      {keyed(recent).map(([key, entry]) => (
        <p key={key} className="prose">
          <small>
            Day {travelDayAt(entry.minute)}
            {mixesNumberings(campaign) && entry.at && `, ${entryHexLabel(campaign, entry) ?? 'elsewhere'}`}
          </small>{' '}
          {describeEntry(entry)}
        </p>
      ))}
    </section>
  );
}

const ADD_PARTY: UiAction = {
  id: 'add-party',
  label: 'Add the party',
  icon: Users,
  does: () => show({ screen: 'party' }),
};

function PartyGlance({ campaign }: { campaign: Campaign }): ReactElement {
  const present = shownTravellers(campaign).people;
  return (
    <section className="stack" aria-label="Party">
      <h3>Party</h3>
      {present.length === 0 && (
        <div className="row">
          <p className="muted grows">Nobody is travelling.</p>
          <ActionButton action={ADD_PARTY} />
        </div>
      )}
      <div className="party-glance">
        {present.map(({ id, name, hitPoints, maxHitPoints, fatigue }) => (
          <button key={id} type="button" onClick={() => show({ screen: 'party', characterId: id })}>
            <span className="clipped">
              {name} {fatigue > 0 && <small className="problem-text">tired {signed(-fatigue)}</small>}
            </span>
            <small>
              {minus(hitPoints)}/{maxHitPoints}
            </small>
            <HealthMeter hitPoints={hitPoints} maxHitPoints={maxHitPoints} />
          </button>
        ))}
      </div>
    </section>
  );
}

function TodayHeading({ campaign }: { campaign: Campaign }): ReactElement {
  const { position, facts, news, notes } = shownHeading(campaign);
  return (
    <header className="stack today-heading">
      <div>
        <h1>
          Day {campaign.today.day} <span data-testid="position">{position}</span>
        </h1>
        <p className="muted" data-testid="progress">
          {facts}
        </p>
      </div>
      {news && (
        <p className="stop-note" role="status">
          <strong>{news}</strong> <span className="key-notes">{notes}</span>
        </p>
      )}
    </header>
  );
}

function TravelDay({ campaign }: { campaign: Campaign }): ReactElement {
  const routes = useRoutes(campaign);
  const card = shownCard(campaign);
  return (
    <div className="travel-screen">
      <MapPane campaign={campaign} routes={routes} showsEncounterArea={card?.isMeeting ?? false} />
      <aside className="pane is-side today" aria-label="Today">
        {card ? (
          <>
            <LostBanner campaign={campaign} />
            <WatchStrip campaign={campaign} />
            <EncounterCard key={card.encounter.id} campaign={campaign} card={card} />
          </>
        ) : (
          <>
            <TodayHeading campaign={campaign} />
            <Troubles campaign={campaign} />
            <WatchStrip campaign={campaign} />
            <RoutePlanner campaign={campaign} routes={routes} />
            <DayControls campaign={campaign} />
            <PartyGlance campaign={campaign} />
            <OpenThreads campaign={campaign} />
            <RecentEntries campaign={campaign} />
          </>
        )}
      </aside>
    </div>
  );
}

export function TravelScreen(): ReactElement {
  const campaign = useCampaign();
  return useView((view) => view.isEditingMap) ? <MapEditor campaign={campaign} /> : <TravelDay campaign={campaign} />;
}
