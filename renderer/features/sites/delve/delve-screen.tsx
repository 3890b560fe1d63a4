import './delve.css';
import type { Campaign } from '@shared/model/campaign/campaign';
import { type Delve, spotIn } from '@shared/model/sites/delve';
import { shownCard } from '@shared/views/encounters/card';
import type { ReactElement } from 'react';
import { EncounterCard } from '../../encounter/encounter-card';
import { useCastActions } from '../../party/cast-bar';
import { PartyGlance } from '../../travel/party-glance';
import { Troubles } from '../../travel/troubles';

/** Takes the Travel screen's place while the party is inside a site. */
export function DelveScreen({ campaign, delve }: { campaign: Campaign; delve: Delve }): ReactElement {
  useCastActions(campaign);
  const { site, level, room } = spotIn(campaign, delve);
  const card = shownCard(campaign);
  return (
    <div className="delve-screen">
      <div className="delve-strip">{/* The turn strip */}</div>
      <nav className="delve-rooms" aria-label="Rooms">
        <h1>{site.name}</h1>
      </nav>
      <article className="pane delve-room" aria-label="Room">
        <h2>{room ? `${room.number}. ${room.name}` : level.name}</h2>
        <p className="prose">{room?.readAloud}</p>
        <p className="prose">{room?.secret}</p>
        {/* The room's dwellers */}

        {/* The room's door, traps and treasure */}
      </article>
      <aside className="pane is-side today" aria-label="This turn">
        {card ? (
          <EncounterCard key={card.encounter.id} campaign={campaign} card={card} />
        ) : (
          <>
            <Troubles campaign={campaign} />
            {/* Lights, rest and timers */}

            {/* Search, listen, force and skills */}
            <PartyGlance campaign={campaign} />
          </>
        )}
      </aside>
    </div>
  );
}
