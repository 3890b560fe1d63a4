import { travelDayAt } from '@shared/calendar/calendar';
import type { Campaign } from '@shared/campaign/campaign';
import { describeEntry } from '@shared/journal/describe-entry';
import { governingHex, namedHex, partyMap, placesIn, terrainAt } from '@shared/map/ground';
import { keyName } from '@shared/map/hex-map';
import { travellers } from '@shared/party/roster';
import { counted, minus, signed } from '@shared/text/wording';
import { progressText } from '@shared/travel/day/progress';
import { Users } from 'lucide-react';
import type { ReactElement } from 'react';
import type { UiAction } from '../../actions/registry';
import { ActionButton } from '../../components/action-button';
import { keyed } from '../../components/keyed';
import { HealthMeter } from '../../components/meter';
import { show } from '../../store/view-store';

interface Props {
  campaign: Campaign;
}

export function TodayHeading({ campaign }: Props): ReactElement {
  const { today, party, settings } = campaign;
  const map = partyMap(campaign);
  const facts = [
    terrainAt(campaign, governingHex(party.position)).name,
    progressText(campaign, settings.scale),
    today.miles > 0 && `${counted(today.miles, 'mile')} today`,
  ];
  const isAtPlace = today.stop?.reason === 'place' || today.stop?.reason === 'arrival';
  const key = map.keys[keyName(party.position.hex)];
  const found = placesIn(map, party.position.hex).filter(({ secrecy }) => secrecy !== 'hidden');
  const notes =
    isAtPlace && [...found.map((place) => place.notes), key?.publicNotes, key?.secretNotes].filter(Boolean).join(' ');
  return (
    <header className="stack today-heading">
      <div>
        <h1>
          Day {today.day} <span data-testid="position">{namedHex(map, party.position.hex, settings.scale)}</span>
        </h1>
        <p className="muted" data-testid="progress">
          {facts.filter(Boolean).join(' · ')}
        </p>
      </div>
      {today.stop && (
        <p className="stop-note" role="status">
          <strong>{today.stop.text}</strong> {notes}
        </p>
      )}
    </header>
  );
}

const ADD_PARTY: UiAction = {
  id: 'add-party',
  label: 'Add the party',
  icon: Users,
  does: () => show({ screen: 'party' }),
};

export function PartyGlance({ campaign }: Props): ReactElement {
  const present = travellers(campaign).filter(({ role }) => role !== 'animal');
  return (
    <section className="stack" aria-label="Party">
      <h3>Party</h3>
      {present.length === 0 && (
        <div className="row">
          <p className="muted grows">Nobody is travelling yet.</p>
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

const RECENT_ENTRIES = 4;

export function RecentEntries({ campaign }: Props): ReactElement | null {
  const recent = campaign.journal.slice(-RECENT_ENTRIES).filter(({ isDeleted }) => !isDeleted);
  if (recent.length === 0) return null;
  return (
    <section className="stack recent-entries" aria-label="Lately">
      <h3>Lately</h3>
      {keyed(recent.toReversed()).map(([key, entry]) => (
        <p key={key} className="prose">
          <small>Day {travelDayAt(entry.minute)}</small> {describeEntry(entry)}
        </p>
      ))}
    </section>
  );
}
