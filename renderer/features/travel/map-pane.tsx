import type { Campaign } from '@shared/campaign/campaign';
import type { Hex } from '@shared/hex/axial';
import type { Scale } from '@shared/hex/region';
import { partyMap, placesIn } from '@shared/map/ground';
import { labelAtScale, milesAtScale } from '@shared/map/hex-map';
import { terrainAtScale } from '@shared/map/terrain-grid';
import type { Itinerary } from '@shared/travel/itinerary';
import { Brush, LocateFixed, type LucideIcon, MapPin, Maximize, Minus, Plus, Route } from 'lucide-react';
import { type ReactElement, useMemo, useRef, useState } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButton } from '../../components/action-button';
import { Segmented } from '../../components/choice-controls';
import { MapView, type MapViewHandle } from '../../map/map-view';
import { run } from '../../store/campaign-store';
import { useTheme } from '../../store/preferences';
import { TerrainPalette } from './terrain-palette';

type Tool = 'route' | 'paint' | 'place';

const TOOLS: { tool: Tool; label: string; icon: LucideIcon; keys: string[] }[] = [
  { tool: 'route', label: 'Route', icon: Route, keys: ['v', 'Escape'] },
  { tool: 'paint', label: 'Paint', icon: Brush, keys: ['b'] },
  { tool: 'place', label: 'Place party', icon: MapPin, keys: ['p'] },
];

function HexReadout({ campaign, hex }: { campaign: Campaign; hex: Hex }): ReactElement | null {
  const map = partyMap(campaign);
  const { scale } = campaign.settings;
  const terrain = terrainAtScale(map.grid, hex, scale, campaign.terrains);
  if (!terrain) return null;
  const places = placesIn(map, hex, scale);
  return (
    <div className="map-float hex-readout" data-testid="hex-readout" aria-live="polite">
      <strong>{labelAtScale(map, hex, scale)}</strong> {terrain.name}
      {places.map(({ name }) => ` · ${name}`)}
      {places.length === 1 && places[0]?.notes && <small>{places[0].notes}</small>}
    </div>
  );
}

export function MapPane({ campaign, itinerary }: { campaign: Campaign; itinerary: Itinerary | null }): ReactElement {
  const map = partyMap(campaign);
  const { scale } = campaign.settings;
  const { hex, step } = campaign.party.position;
  const { day } = campaign.today;
  const theme = useTheme();
  const view = useRef<MapViewHandle>(null);
  const [tool, setTool] = useState<Tool>('route');
  const [brushId, setBrushId] = useState('forest');
  const [pointed, setPointed] = useState<{ hex: Hex; scale: Scale } | null>(null);

  const party = useMemo(
    () => ({ hex, toward: step?.toward ?? null, fraction: (step?.miles ?? 0) / map.milesPerHex }),
    [hex, step, map.milesPerHex],
  );
  const route = useMemo(
    () =>
      itinerary && {
        hexes: itinerary.hexes,
        camps: itinerary.camps.map((camp, night) => ({ hex: camp, label: String(day + night) })),
      },
    [itinerary, day],
  );

  const otherScale = scale === 'local' ? 'region' : 'local';
  const toolActions = TOOLS.map((each) => ({ ...each, id: `tool-${each.tool}`, does: () => setTool(each.tool) }));
  const viewActions: UiAction[] = [
    { id: 'zoom-in', label: 'Zoom in', icon: Plus, keys: ['+', '='], does: () => view.current?.zoomBy(1.3) },
    { id: 'zoom-out', label: 'Zoom out', icon: Minus, keys: ['-'], does: () => view.current?.zoomBy(1 / 1.3) },
    { id: 'fit-map', label: 'Show the whole map', icon: Maximize, keys: ['0'], does: () => view.current?.fitMap() },
    {
      id: 'find-party',
      label: 'Find the party',
      icon: LocateFixed,
      keys: ['.'],
      does: () => view.current?.centreOn(hex),
    },
  ];
  useActions('Map', [
    ...toolActions,
    ...viewActions,
    { id: 'focus-map', label: 'Steer the map with the arrows', keys: ['m'], does: () => view.current?.focus() },
    {
      id: 'switch-scale',
      label: `Switch to ${milesAtScale(map, otherScale)}-mile hexes`,
      keys: ['s'],
      does: { type: 'change-settings', scale: otherScale },
    },
  ]);

  function pick(picked: Hex): void {
    if (tool === 'route') run({ type: 'set-destination', hex: picked, scale });
    else if (run({ type: 'place-party', hex: picked, scale })) setTool('route');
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
        route={route}
        brush={tool === 'paint' ? (campaign.terrains[brushId] ?? null) : null}
        onPick={pick}
        onPaint={(hexes) => run({ type: 'paint-terrain', hexes, scale, terrainId: brushId })}
        onPoint={(at) => setPointed(at && { hex: at, scale })}
      />
      <div className="map-float map-tools">
        {toolActions.map((action) => (
          <ActionButton key={action.id} action={action} look="quiet" isPressed={action.tool === tool} />
        ))}
        <Segmented
          label="Scale"
          value={scale}
          options={(['local', 'region'] as const).map((id) => ({ id, label: `${milesAtScale(map, id)} miles` }))}
          onChange={(chosen) => run({ type: 'change-settings', scale: chosen })}
        />
      </div>
      {tool === 'paint' && <TerrainPalette terrains={campaign.terrains} chosenId={brushId} onChoose={setBrushId} />}
      <div className="map-float map-zoom">
        {viewActions.map((action) => (
          <ActionButton key={action.id} action={action} look="icon" />
        ))}
      </div>
      {pointed?.scale === scale && <HexReadout campaign={campaign} hex={pointed.hex} />}
    </div>
  );
}
