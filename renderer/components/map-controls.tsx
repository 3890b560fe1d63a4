import { ActionButtons } from './action-button';
import './map-controls.css';
import type { Hex } from '@shared/base/hex/axial';
import type { Campaign } from '@shared/model/campaign/campaign';
import { type HexMap, milesAtScale } from '@shared/model/map/hex-map';
import { hexReadout } from '@shared/views/travel/hex-readout';
import { LocateFixed, Maximize, Minus, Plus } from 'lucide-react';
import type { ReactElement, RefObject } from 'react';
import { type UiAction, useActions } from '../actions/registry';
import type { MapViewHandle } from '../map/map-view-props';
import { run } from '../store/campaign-store';
import { Segmented } from './choice-controls';

interface Props {
  view: RefObject<MapViewHandle | null>;
  map: HexMap;
  campaign: Campaign;
  /** The hex under the pointer, in the coordinates of the campaign's scale. */
  pointed: Hex | null;
}

function HexReadout({ campaign, map, hex }: Pick<Props, 'campaign' | 'map'> & { hex: Hex }): ReactElement | null {
  const shown = hexReadout(campaign, map, hex);
  if (!shown) return null;
  return (
    <div className="floats map-float hex-readout" data-testid="hex-readout" aria-live="polite">
      <strong>{shown.label}</strong> {shown.contents}
      {shown.notes && <small className="key-notes">{shown.notes}</small>}
    </div>
  );
}

/** What floats over any map: the scale switch at top right, the zoom buttons, and a line about the hex pointed at. */
export function MapControls({ view, map, campaign, pointed }: Props): ReactElement {
  const { scale } = campaign.settings;
  const { mapId, position } = campaign.party;
  const otherScale = scale === 'local' ? 'region' : 'local';
  const findParty: UiAction = {
    id: 'find-party',
    label: 'Find the party',
    icon: LocateFixed,
    keys: ['.'],
    does: () => view.current?.centreOn(position.hex),
  };
  const buttons: UiAction[] = [
    { id: 'zoom-in', label: 'Zoom in', icon: Plus, keys: ['+', '='], does: () => view.current?.zoomBy(1.3) },
    { id: 'zoom-out', label: 'Zoom out', icon: Minus, keys: ['-'], does: () => view.current?.zoomBy(1 / 1.3) },
    { id: 'fit-map', label: 'Show the whole map', icon: Maximize, keys: ['0'], does: () => view.current?.fitMap() },
    ...(mapId === map.id ? [findParty] : []),
  ];
  useActions('View', [
    ...buttons,
    { id: 'focus-map', label: 'Steer the map with the arrows', keys: ['m'], does: () => view.current?.focus() },
    {
      id: 'switch-scale',
      label: `Switch to ${milesAtScale(map, otherScale)}-mile hexes`,
      keys: ['s'],
      does: { type: 'change-settings', scale: otherScale },
    },
  ]);
  return (
    <>
      <div className="floats map-float map-scale">
        <Segmented
          label="Scale"
          value={scale}
          options={(['local', 'region'] as const).map((id) => ({ id, label: `${milesAtScale(map, id)} miles` }))}
          onChange={(chosen) => run({ type: 'change-settings', scale: chosen })}
        />
      </div>
      <div className="floats map-float map-zoom">
        <ActionButtons actions={buttons} look="icon" />
      </div>
      {pointed && <HexReadout campaign={campaign} map={map} hex={pointed} />}
    </>
  );
}
