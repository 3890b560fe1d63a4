import type { Hex } from '@shared/base/hex/axial';
import type { Scale } from '@shared/base/hex/region';
import type { Campaign } from '@shared/model/campaign/campaign';
import { shownHex } from '@shared/model/world/world';
import { pileHexes } from '@shared/views/goods/piles';
import { groupsOnMap } from '@shared/views/groups/groups';
import { type ShownRoute, shownMap } from '@shared/views/travel/routes';
import { Brush, CloudFog, type LucideIcon, MapPin, MonitorPlay, Route, Waypoints } from 'lucide-react';
import { type ReactElement, useMemo, useRef, useState } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { SHOW_PLAYERS_WINDOW } from '../../actions/shared-actions';
import { ActionButton, IconButton } from '../../components/action-button';
import { MapControls } from '../../components/map-controls';
import { MapView } from '../../map/map-view';
import type { MapViewHandle } from '../../map/map-view-props';
import { tokenAt } from '../../map/overlay/overlay';
import { underlayUrl } from '../../map/underlay-url';
import { run } from '../../store/campaign-store';
import { usePreferences, useTheme } from '../../store/preferences';
import { show } from '../../store/view-store';

const TOOLS = {
  route: { label: 'Route', icon: Route, keys: ['Escape'], command: 'set-destination' },
  via: { label: 'Via', icon: Waypoints, keys: ['v'], command: 'add-waypoint' },
  place: { label: 'Place party', icon: MapPin, keys: ['p'], command: 'place-party' },
} as const satisfies Record<string, { label: string; icon: LucideIcon; keys: string[]; command: string }>;
type Tool = keyof typeof TOOLS;

const EDIT_MAP: UiAction = {
  id: 'edit-map',
  label: 'Edit map',
  icon: Brush,
  keys: ['b'],
  does: () => show({ isEditingMap: true, mapId: null, hex: null }),
};

/** What `.encounter-area` covers, with its gaps. */
const ENCOUNTER_AREA = { width: 410, height: 320 };

interface Props {
  campaign: Campaign;
  routes: ShownRoute[];
  showsEncounterArea: boolean;
}

export function MapPane({ campaign, routes, showsEncounterArea }: Props): ReactElement {
  const { map, awaitsPlace } = shownMap(campaign);
  const { scale } = campaign.settings;
  const { position, lost, journey, trail } = campaign.party;
  const { day } = campaign.today;
  const theme = useTheme();
  const showsFog = usePreferences((preferences) => preferences.showsFog);
  const view = useRef<MapViewHandle>(null);
  const [chosenTool, setTool] = useState<Tool | null>(null);
  const tool = chosenTool ?? (awaitsPlace && !journey ? 'place' : 'route');
  const [pointed, setPointed] = useState<{ hex: Hex; scale: Scale } | null>(null);

  const party = useMemo(() => tokenAt(position, map.milesPerHex), [position, map.milesPerHex]);
  const believed = useMemo(() => lost && tokenAt(lost.believed, map.milesPerHex), [lost, map.milesPerHex]);
  const others = groupsOnMap(campaign).map(({ name, position }) => ({
    name,
    position: tokenAt(position, map.milesPerHex),
  }));
  const footprints = useMemo(() => (lost ? [...trail, ...lost.trueTrail] : trail), [lost, trail]);
  const route = useMemo(() => {
    const chosen = routes.find(({ isChosen }) => isChosen);
    if (!chosen || !journey) return null;
    const [{ hexes }, camps] = [chosen.itinerary, chosen.outlook?.camps ?? []];
    const waypoints = journey.waypoints.flatMap(({ index }) =>
      index > journey.reached ? (journey.hexes[index] ?? []) : [],
    );
    return { hexes, waypoints, camps: camps.map((hex, night) => ({ hex, label: String(day + night) })) };
  }, [routes, journey, day]);
  const otherRoutes = useMemo(
    () => routes.flatMap(({ isChosen, itinerary }) => (isChosen ? [] : [itinerary.hexes])),
    [routes],
  );

  const tools = (['route', 'via', 'place'] as const).map((id) => ({
    ...TOOLS[id],
    id,
    keys: [...TOOLS[id].keys],
    does: () => setTool(id),
  }));
  const fog: UiAction = {
    id: 'show-fog',
    label: 'Veil what the players have not seen',
    icon: CloudFog,
    keys: ['u'],
    does: () => usePreferences.setState({ showsFog: !showsFog }),
  };
  const startHere: UiAction = {
    id: 'start-here',
    label: `Start at ${shownHex(map, position.hex, scale)}`,
    keys: tool === 'place' ? ['Enter'] : [],
    does: { type: 'place-party', hex: position.hex, scale: 'local' },
  };
  useActions('Map', [...tools, EDIT_MAP, fog, ...(awaitsPlace ? [startHere] : [])]);

  function pick(hex: Hex): void {
    if (run({ type: TOOLS[tool].command, hex, scale }) && tool === 'place') setTool(null);
  }

  return (
    <div className="map-pane">
      <MapView
        ref={view}
        map={map}
        terrains={campaign.terrains}
        scale={scale}
        theme={theme}
        party={party}
        believed={believed}
        otherGroups={others}
        piles={pileHexes(campaign, map.id)}
        trail={footprints}
        route={route}
        otherRoutes={otherRoutes}
        fog={showsFog ? 'veiled' : 'ignored'}
        showsKeys
        underlayUrl={underlayUrl(map)}
        cornerPanel={showsEncounterArea ? ENCOUNTER_AREA : null}
        onPick={pick}
        onPoint={(hex) => setPointed(hex && { hex, scale })}
      />
      <div className="floats row map-float map-tools">
        {tools.map((action) => (
          <ActionButton key={action.id} action={action} look="quiet" isPressed={action.id === tool} />
        ))}
        <ActionButton action={EDIT_MAP} look="quiet" />
        <ActionButton action={fog} look="icon" isPressed={showsFog} />
        <IconButton {...SHOW_PLAYERS_WINDOW} icon={MonitorPlay} />
      </div>
      {awaitsPlace && (
        <section className="floats row map-float map-hint" aria-label="Where the party starts">
          <p>
            <strong>
              {tool === 'place' ? 'Click the hex where the party starts.' : 'The party is yet to be placed.'}
            </strong>{' '}
            The players see nothing until then.
          </p>
          <ActionButton action={startHere} />
        </section>
      )}
      <MapControls view={view} map={map} campaign={campaign} pointed={pointed?.scale === scale ? pointed.hex : null} />
    </div>
  );
}
