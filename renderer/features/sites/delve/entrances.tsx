import type { Campaign } from '@shared/model/campaign/campaign';
import type { Site } from '@shared/model/sites/site';
import { isWithinReach, seenText, shownEntrances, sitesNearby } from '@shared/views/sites/whereabouts';
import { shownMap } from '@shared/views/travel/routes';
import { Dices, DoorOpen, Footprints } from 'lucide-react';
import type { ReactElement } from 'react';
import { type UiAction, useActions } from '../../../actions/registry';
import { ActionButton } from '../../../components/action-button';
import { attempt } from '../../../store/campaign-store';
import { show } from '../../../store/view-store';

function wayIn({ mapId, place, site }: ReturnType<typeof shownEntrances>[number]) {
  const rooms = Object.values(site?.rooms ?? {});
  const id = `enter-${place.id}`;
  const name = site?.name ?? place.name;
  const enter: UiAction | undefined = site && {
    id,
    label: `Enter ${name}`,
    icon: DoorOpen,
    does: { type: 'enter-site', siteId: site.id },
  };
  if (enter && rooms.length > 0) return { name, detail: seenText(rooms), button: 'Go in', action: enter };
  const action: UiAction = {
    id,
    label: `Stock ${name} with rooms, to enter it`,
    icon: Dices,
    does: { type: 'stock-site', ...(site ? { siteId: site.id } : { mapId, placeId: place.id }) },
  };
  return { name, detail: 'No rooms yet', button: 'Stock it', action };
}

function wayTo({ name, place }: ReturnType<typeof sitesNearby>[number]) {
  const action: UiAction = {
    id: `go-to-${place.id}`,
    label: `Make for ${name}`,
    icon: Footprints,
    does: { type: 'set-destination', hex: place.hex, scale: 'local' },
  };
  return { name, detail: 'Elsewhere in this hex', button: 'Make for it', action, isOffered: true };
}

/** On the road: the ways into the places where the party stands. The palette has those that earn no button. */
export function Entrances({ campaign }: { campaign: Campaign }): ReactElement[] {
  const entrances = shownEntrances(campaign);
  // Until the party is placed, Enter is the map's.
  const first = shownMap(campaign).awaitsPlace ? undefined : entrances.find(({ isOffered }) => isOffered);
  const waysIn = entrances.map((entrance) => {
    const way = wayIn(entrance);
    return { ...entrance, ...way, action: { ...way.action, keys: entrance === first ? ['Enter'] : [] } };
  });
  const ways = [...waysIn, ...sitesNearby(campaign).map(wayTo)];
  useActions(
    'Places here',
    ways.map(({ action }) => action),
  );
  return ways
    .filter(({ isOffered }) => isOffered)
    .map(({ name, detail, button, action }) => (
      <section key={action.id} className="row entrance" aria-label={name}>
        <p className="grows">
          <strong className="clipped">{name}</strong>
          <small>{detail}</small>
        </p>
        <ActionButton action={{ ...action, label: button }} />
      </section>
    ));
}

/** For a site's own page, which is the only way into one that is on no map. */
export function GoInButton({ campaign, site }: { campaign: Campaign; site: Site }): ReactElement | null {
  const { delve } = campaign.party;
  const isInside = delve?.siteId === site.id;
  const action: UiAction = {
    id: 'go-in',
    label: isInside ? 'Back to the party' : 'Go in',
    icon: DoorOpen,
    keys: ['Enter'],
    does: () =>
      (!isInside && attempt({ type: 'enter-site', siteId: site.id })) ||
      show({ screen: 'travel', isEditingMap: false }),
  };
  const isOffered = delve ? isInside : isWithinReach(campaign, site);
  useActions('The party', isOffered ? [action] : []);
  return isOffered ? <ActionButton action={action} /> : null;
}
