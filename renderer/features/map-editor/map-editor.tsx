import { tokenAt } from '../../map/overlay/overlay';
import './map-editor.css';
import type { Hex } from '@shared/base/hex/axial';
import { localToScale, type Scale } from '@shared/base/hex/region';
import type { Campaign } from '@shared/model/campaign/campaign';
import { terrainIdAt } from '@shared/model/map/terrain-grid';
import { partyMap } from '@shared/model/world/ground';
import { Users } from 'lucide-react';
import { type ReactElement, useEffect, useMemo, useRef, useState } from 'react';
import { MapControls } from '../../components/map-controls';
import { MapView } from '../../map/map-view';
import type { MapViewHandle } from '../../map/map-view-props';
import { underlayUrl } from '../../map/underlay-url';
import { useTheme } from '../../store/preferences';
import { useView } from '../../store/view-store';
import { type Choices, type Editor, NOTHING_OPEN, type ToolProps } from './editor';
import { EditorPanel } from './editor-panel';
import { OfferedButton } from './tool-controls';
import { TOOLS } from './tools/tools';

/** Over a map that is not the party's: where the party is, and the way to bring it here. */
function PartyElsewhere({ editor: { campaign, choices, choose } }: ToolProps): ReactElement {
  const isBringing = choices.toolId === 'map' && choices.awaitsClick;
  const bring = (): void => choose({ ...NOTHING_OPEN, toolId: 'map', awaitsClick: !isBringing });
  return (
    <section className="row map-float map-hint" aria-label="The party’s map">
      <p aria-live="polite">
        {isBringing ? 'Click the hex where the party arrives.' : `The party is on “${partyMap(campaign).name}”.`}
      </p>
      <OfferedButton id="bring-party" label="Bring the party here" icon={Users} does={bring} isPressed={isBringing} />
    </section>
  );
}

const FIRST_CHOICES: Choices = {
  ...NOTHING_OPEN,
  toolId: 'terrain',
  terrainId: 'forest',
  terrainMode: 'brush',
  radius: 0,
  pathKind: 'road',
  placeKind: 'village',
  fogState: 'seen',
  areaId: null,
};

export function MapEditor({ campaign }: { campaign: Campaign }): ReactElement {
  const mapId = useView((view) => view.mapId);
  const linkedHex = useView((view) => view.hex);
  // The map may have been deleted, or its making undone.
  const map = campaign.maps[mapId ?? ''] ?? partyMap(campaign);
  const { scale } = campaign.settings;
  const theme = useTheme();
  const view = useRef<MapViewHandle>(null);
  const [pointed, setPointed] = useState<{ hex: Hex; scale: Scale } | null>(null);
  const [chosen, setChosen] = useState({ ...FIRST_CHOICES, mapId: map.id });
  if (chosen.mapId !== map.id) setChosen({ ...chosen, ...NOTHING_OPEN, mapId: map.id });

  useEffect(() => {
    if (!linkedHex) return;
    setChosen((before) => ({ ...before, ...NOTHING_OPEN, toolId: 'key', at: linkedHex }));
    // The map view takes its first camera when it is measured, which is after the first frame.
    let frame = requestAnimationFrame(() => {
      frame = requestAnimationFrame(() => view.current?.centreOn(linkedHex));
    });
    return () => cancelAnimationFrame(frame);
  }, [linkedHex]);

  const at = chosen.at && terrainIdAt(map.grid, chosen.at) ? chosen.at : null;
  const editor: Editor = {
    campaign,
    map,
    scale,
    choices: { ...chosen, at },
    choose: (changes) => setChosen((before) => ({ ...before, ...changes })),
    centreOn: (hex) => view.current?.centreOn(hex),
    fitMap: () => view.current?.fitMap(),
  };

  const { position } = campaign.party;
  const isPartyHere = campaign.party.mapId === map.id;
  const party = useMemo(
    () => (isPartyHere ? tokenAt(position, map.milesPerHex) : null),
    [isPartyHere, position, map.milesPerHex],
  );

  return (
    <div className="map-editor">
      <div className="map-pane editor-map">
        <MapView
          ref={view}
          map={map}
          terrains={campaign.terrains}
          scale={scale}
          theme={theme}
          party={party}
          selected={at && localToScale(at, scale)}
          showsKeys
          underlayUrl={underlayUrl(map)}
          onPoint={(under) => setPointed(under && { hex: under, scale })}
          {...TOOLS[chosen.toolId].onMap(editor)}
        />
        {!isPartyHere && <PartyElsewhere editor={editor} />}
        <MapControls
          view={view}
          map={map}
          campaign={campaign}
          pointed={pointed?.scale === scale ? pointed.hex : null}
        />
      </div>
      <EditorPanel editor={editor} />
    </div>
  );
}
