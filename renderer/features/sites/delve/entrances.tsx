import type { Campaign } from '@shared/model/campaign/campaign';
import type { Site } from '@shared/model/sites/site';
import { isWithinReach, seenText, shownEntrances } from '@shared/views/sites/whereabouts';
import { shownMap } from '@shared/views/travel/routes';
import { DoorOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { type UiAction, useActions } from '../../../actions/registry';
import { ActionButton } from '../../../components/action-button';
import { attempt } from '../../../store/campaign-store';
import { show } from '../../../store/view-store';

/** On the road: the ways into the places where the party stands. The palette has those that earn no button. */
export function Entrances({ campaign }: { campaign: Campaign }): ReactElement {
  // Until the party is placed, Enter is the map's.
  const { awaitsPlace } = shownMap(campaign);
  const entrances = shownEntrances(campaign).flatMap(({ site, ...rest }) => (site ? { site, ...rest } : []));
  const first = awaitsPlace ? undefined : entrances.find(({ isOffered }) => isOffered);
  const ways = entrances.map((entrance) => {
    const { place, site } = entrance;
    const action: UiAction = {
      id: `enter-${place.id}`,
      label: `Enter ${site.name}`,
      icon: DoorOpen,
      keys: entrance === first ? ['Enter'] : [],
      does: { type: 'enter-site', siteId: site.id },
    };
    return { ...entrance, action };
  });
  useActions(
    'Places here',
    ways.map(({ action }) => action),
  );
  return (
    <>
      {ways
        .filter(({ isOffered }) => isOffered)
        .map(({ place, site, action }) => (
          <section key={place.id} className="row entrance" aria-label={place.name}>
            <p className="grows">
              <strong className="clipped">{site.name}</strong>
              <small>{seenText(Object.values(site.rooms))}</small>
            </p>
            <ActionButton action={{ ...action, label: 'Go in' }} />
          </section>
        ))}
    </>
  );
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
