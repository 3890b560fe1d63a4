import type { Campaign } from '@shared/model/campaign/campaign';
import { type ShownRoute, shownJourney, typedDestination } from '@shared/views/travel/routes';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButton } from '../../components/action-button';
import { InlineField } from '../../components/inline-field';
import { keyed } from '../../components/keyed';
import { attempt } from '../../store/campaign-store';
import { RouteCard } from './route-card';

function chooseDestination(campaign: Campaign, text: string): string | null {
  if (text.trim() === '') return attempt({ type: 'halt' });
  const found = typedDestination(campaign, text);
  return typeof found === 'string' ? found : attempt({ type: 'set-destination', ...found });
}

export function RoutePlanner({ campaign, routes }: { campaign: Campaign; routes: ShownRoute[] }): ReactElement {
  const { journey } = campaign.party;
  const { destination, waypoints } = shownJourney(campaign);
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

  return (
    <section className="stack" aria-label="Route">
      <div className="row">
        <h3>To</h3>
        <InlineField
          className="grows"
          label="Destination"
          placeholder="Click the map, or type a hex or place"
          value={destination}
          onCommit={(text) => chooseDestination(campaign, text)}
        />
        {journey && <ActionButton action={halt} look="icon" />}
      </div>
      {waypoints.length > 0 && (
        <div className="row wraps waypoints">
          <h3>Via</h3>
          {keyed(waypoints).map(([place, label]) => (
            <ActionButton key={place} action={{ label, icon: X, does: { type: 'remove-waypoint', place } }} />
          ))}
        </div>
      )}
      {journey && (
        <div className="route-cards">
          {routes.map((route) => (
            <RouteCard key={route.names[0]} route={route} carried={campaign.party} />
          ))}
        </div>
      )}
      {routes.length === 1 && journey?.orderedAt === campaign.minute && <small>To weigh another way, use Via.</small>}
    </section>
  );
}
