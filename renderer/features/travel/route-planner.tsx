import type { Campaign } from '@shared/campaign/campaign';
import { namedHex, partyMap } from '@shared/map/ground';
import { hexAtLabel, keyName, labelAtScale } from '@shared/map/hex-map';
import { capitalised, counted, percent, tenths } from '@shared/text/wording';
import type { Itinerary } from '@shared/travel/route/itinerary';
import { planOf } from '@shared/travel/route/plan-journey';
import type { Journey } from '@shared/travel/travel-state';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButton } from '../../components/action-button';
import { InlineField } from '../../components/inline-field';
import { keyed } from '../../components/keyed';
import { attempt, run } from '../../store/campaign-store';
import type { Routes } from './use-routes';

function chooseDestination(campaign: Campaign, text: string): string | null {
  if (text.trim() === '') return attempt({ type: 'halt' });
  const map = partyMap(campaign);
  const { scale } = campaign.settings;
  const hex = hexAtLabel(map, text, scale);
  if (hex) return attempt({ type: 'set-destination', hex, scale });
  const place = Object.values(map.places).find(({ name }) => name.toLowerCase().includes(text.trim().toLowerCase()));
  if (!place) return `That is neither a hex number, like ${labelAtScale(map, { q: 3, r: 2 }, scale)}, nor a place.`;
  return attempt({ type: 'set-destination', hex: place.hex, scale: 'local' });
}

interface CardProps {
  preference: Journey['preference'];
  itinerary: Itinerary;
  isChosen: boolean;
  rationsLeft: number;
}

function RouteCard({ preference, itinerary, isChosen, rationsLeft }: CardProps): ReactElement {
  const { miles, days, rations, encounterChance, lostChance } = itinerary;
  const shortfall = rations - rationsLeft;
  return (
    <button
      type="button"
      className="route-card"
      data-testid={isChosen ? 'itinerary' : 'other-itinerary'}
      aria-pressed={isChosen}
      onClick={() => run({ type: 'prefer-route', preference })}
    >
      <span className="caption">{capitalised(preference)}</span>
      <strong>
        {Number.isFinite(days) ? counted(days, 'day') : 'Blocked'} <small>{tenths(miles)} miles</small>
      </strong>
      <span className={shortfall > 0 ? 'problem-text' : undefined}>
        {counted(rations, 'ration')}
        {shortfall > 0 && `, ${tenths(shortfall)} short`}
      </span>
      <span>
        Encounter {percent(encounterChance)}, lost {percent(lostChance)}
      </span>
    </button>
  );
}

function areOneWay({ chosen, other }: Routes): boolean {
  return other?.hexes.map(keyName).join(' ') === chosen.hexes.map(keyName).join(' ');
}

export function RoutePlanner({ campaign, routes }: { campaign: Campaign; routes: Routes | null }): ReactElement {
  const { journey, rations } = campaign.party;
  const map = partyMap(campaign);
  const last = journey?.hexes.at(-1);
  const other = journey?.preference === 'safest' ? 'quickest' : 'safest';
  const halt: UiAction = { id: 'halt', label: 'Halt', icon: X, keys: ['h'], does: { type: 'halt' } };
  const swap: UiAction = {
    id: 'swap-route',
    label: `Take the ${other} route`,
    keys: ['q'],
    does: { type: 'prefer-route', preference: other },
  };
  useActions('Route', journey ? [halt, swap] : []);
  const waypoints = journey ? planOf(journey).waypoints : [];

  return (
    <section className="stack" aria-label="Route">
      <div className="row">
        <h3>To</h3>
        <InlineField
          className="grows"
          label="Destination"
          placeholder="Click the map, or type a hex or place"
          value={last ? namedHex(map, last, campaign.settings.scale) : ''}
          onCommit={(text) => chooseDestination(campaign, text)}
        />
        {journey && <ActionButton action={halt} look="icon" />}
      </div>
      {waypoints.length > 0 && (
        <div className="row wraps waypoints">
          <h3>Via</h3>
          {keyed(waypoints).map(([place, { hex, scale }]) => (
            <ActionButton
              key={place}
              action={{
                id: 'remove-waypoint',
                label: labelAtScale(map, hex, scale),
                icon: X,
                does: { type: 'remove-waypoint', place },
              }}
            />
          ))}
        </div>
      )}
      {journey && routes && (
        <div className="route-cards">
          {(['quickest', 'safest'] as const).map((preference) => {
            const isChosen = preference === journey.preference;
            const itinerary = isChosen ? routes.chosen : routes.other;
            return (
              itinerary && (
                <RouteCard
                  key={preference}
                  preference={preference}
                  itinerary={itinerary}
                  isChosen={isChosen}
                  rationsLeft={rations}
                />
              )
            );
          })}
        </div>
      )}
      {routes && waypoints.length === 0 && areOneWay(routes) && (
        <small>Both go the same way. To weigh another, use Via.</small>
      )}
    </section>
  );
}
