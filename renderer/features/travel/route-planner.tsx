import type { Campaign } from '@shared/campaign/campaign';
import { namedHex, partyMap } from '@shared/map/ground';
import { hexAtLabel, labelAtScale } from '@shared/map/hex-map';
import { capitalised, counted, roughPercent, tenths } from '@shared/text/wording';
import { planOf } from '@shared/travel/route/plan-journey';
import type { RouteOffer } from '@shared/travel/route/route-offers';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButton } from '../../components/action-button';
import { InlineField } from '../../components/inline-field';
import { keyed } from '../../components/keyed';
import { attempt, run } from '../../store/campaign-store';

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

function RouteCard({ offer, rationsLeft }: { offer: RouteOffer; rationsLeft: number }): ReactElement {
  const { names, itinerary, isChosen } = offer;
  const { miles, grounds, days, rations, encounterChance, lostChance } = itinerary;
  const shortfall = rations - rationsLeft;
  return (
    <button
      type="button"
      className="route-card"
      data-testid={isChosen ? 'itinerary' : 'other-itinerary'}
      aria-pressed={isChosen}
      onClick={() => isChosen || run({ type: 'prefer-route', preference: names[0] })}
    >
      <span className="caption">{capitalised(names.join(', '))}</span>
      <strong>
        {Number.isFinite(days) ? counted(days, 'day') : 'Blocked'} <small>{tenths(miles)} miles</small>
      </strong>
      <span className="clipped route-grounds">{capitalised(grounds.slice(0, 2).join(', '))}</span>
      <span className={shortfall > 0 ? 'problem-text' : undefined}>
        {counted(rations, 'ration')}
        {shortfall > 0 && `, ${tenths(shortfall)} short`}
      </span>
      <span>
        Encounter {roughPercent(encounterChance)}, lost {roughPercent(lostChance)}
      </span>
    </button>
  );
}

export function RoutePlanner({ campaign, routes }: { campaign: Campaign; routes: RouteOffer[] }): ReactElement {
  const { journey, rations } = campaign.party;
  const map = partyMap(campaign);
  const last = journey?.hexes.at(-1);
  // The key never takes the direct route, which would drop the waypoints.
  const cycle = routes.filter(({ names }) => names[0] !== 'direct');
  const other = cycle[(cycle.findIndex(({ isChosen }) => isChosen) + 1) % cycle.length]?.names[0] ?? 'quickest';
  const halt: UiAction = { id: 'halt', label: 'Halt', icon: X, keys: ['h'], does: { type: 'halt' } };
  const swap: UiAction = {
    id: 'swap-route',
    label: `Take the ${other} route`,
    keys: ['q'],
    does: { type: 'prefer-route', preference: other },
  };
  useActions('Route', journey ? [halt, ...(cycle.length > 1 ? [swap] : [])] : []);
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
      {journey && (
        <div className="route-cards">
          {routes.map((offer) => (
            <RouteCard key={offer.names[0]} offer={offer} rationsLeft={rations} />
          ))}
        </div>
      )}
      {routes.length === 1 && journey?.orderedAt === campaign.minute && <small>To weigh another way, use Via.</small>}
    </section>
  );
}
