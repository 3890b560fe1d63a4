import type { Hex } from '@shared/hex/axial';
import { localToScale } from '@shared/hex/region';
import type { KnownMap } from '@shared/players/known-map';
import type { Situation } from '@shared/players/players-view';
import { Fullscreen, LocateFixed, Maximize } from 'lucide-react';
import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';
import { MapView, type MapViewHandle } from '../map/map-view';
import type { Theme } from '../store/preferences';
import { HexCard } from './hex-card';
import { playersBridge } from './players-store';

/** The most local hexes that can be shown whole and still be read from across a table. */
const MOST_HEXES_FITTED = { local: 20, region: 60 };

function doNothing(): void {}

interface Props {
  known: KnownMap;
  situation: Situation;
  theme: Theme;
}

export function PlayersMap({ known, situation: { party, trail, scale }, theme }: Props): ReactElement {
  const view = useRef<MapViewHandle>(null);
  const pane = useRef<HTMLDivElement>(null);
  const [pointed, setPointed] = useState<Hex | null>(null);
  const { left, top, rows } = known.map.grid;
  const columns = rows[0]?.length ?? 0;

  // Nobody sits at this screen, so it frames itself whenever the known country or the window changes size.
  const frame = useEffectEvent(() => {
    if (Math.max(rows.length, columns / 1.5) <= MOST_HEXES_FITTED[scale]) view.current?.fitMap();
    else view.current?.centreOn(party.hex);
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: observing afresh is what frames the map again
  useEffect(() => {
    // A frame later, when the map has taken its own new size.
    const observer = new ResizeObserver(() => requestAnimationFrame(() => frame()));
    if (pane.current) observer.observe(pane.current);
    return () => observer.disconnect();
  }, [left, top, columns, rows.length, scale]);

  const controls = [
    { label: 'Show the whole map', Icon: Maximize, onClick: () => view.current?.fitMap() },
    { label: 'Find the party', Icon: LocateFixed, onClick: () => view.current?.centreOn(party.hex) },
    { label: 'Full screen (F)', Icon: Fullscreen, onClick: () => playersBridge.fullScreen('toggle') },
  ];
  return (
    <div className="players-map" ref={pane}>
      <MapView
        ref={view}
        map={known.map}
        terrains={known.terrains}
        scale={scale}
        theme={theme}
        isPlayersMap
        party={party}
        trail={trail}
        route={null}
        brush={null}
        onPick={doNothing}
        onPaint={doNothing}
        onPoint={setPointed}
      />
      <HexCard known={known} hex={pointed ?? localToScale(party.hex, scale)} scale={scale} />
      <div className="players-controls">
        {controls.map(({ label, Icon, onClick }) => (
          <button
            key={label}
            type="button"
            className="button button-icon"
            aria-label={label}
            title={label}
            onClick={onClick}
          >
            <Icon size={18} aria-hidden />
          </button>
        ))}
      </div>
    </div>
  );
}
