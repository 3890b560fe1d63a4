import { type Hex, sameHex } from '@shared/base/hex/axial';
import { localToScale, type Scale } from '@shared/base/hex/region';
import { labelAtScale } from '@shared/model/map/hex-map';
import { terrainAtScale } from '@shared/model/map/terrain';
import type { KnownFight } from '@shared/views/players/known-fight';
import type { KnownMap } from '@shared/views/players/known-map';
import type { Situation } from '@shared/views/players/players-view';
import { Compass, Fullscreen, LocateFixed, MapIcon, Moon, Sun } from 'lucide-react';
import { type ReactElement, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { EmptyState } from '../components/empty-state';
import { HealthMeter } from '../components/meter';
import { MapView } from '../map/map-view';
import type { MapViewHandle } from '../map/map-view-props';
import { type Theme, useTheme } from '../store/preferences';
import { PlayersDelve } from './players-delve';
import { playersBridge, useShown } from './players-store';

interface HexCardProps {
  known: KnownMap;
  /** In the coordinates of `scale`. */
  hex: Hex;
  scale: Scale;
}

/** What the players know of one hex. */
function HexCard({ known: { map, terrains }, hex, scale }: HexCardProps): ReactElement | null {
  const terrain = terrainAtScale(map.grid, hex, scale, terrains);
  if (!terrain) return null;
  const isHere = (thing: { hex: Hex }) => sameHex(localToScale(thing.hex, scale), hex);
  const places = Object.values(map.places).filter(isHere);
  const notes = Object.values(map.keys).filter(isHere);
  return (
    <section className="floats hex-card" aria-label="This hex">
      <p className="caption">
        Hex {labelAtScale(map, hex, scale)}
        {places.length > 0 && ` · ${terrain.name}`}
      </p>
      <h2>{places.map(({ name }) => name).join(', ') || terrain.name}</h2>
      {notes.length > 0 && <p className="prose">{notes.map(({ publicNotes }) => publicNotes).join('\n')}</p>}
    </section>
  );
}

/** How many local hexes fill the window's height: few enough to be read from across a table. */
const HEXES_DOWN = { local: 9, region: 24 };

interface Props {
  known: KnownMap;
  situation: Situation;
  theme: Theme;
}

function PlayersMap({ known, situation: { party, trail, scale }, theme }: Props): ReactElement {
  const view = useRef<MapViewHandle>(null);
  const pane = useRef<HTMLDivElement>(null);
  const [pointed, setPointed] = useState<Hex | null>(null);

  function findParty(): void {
    if (party) view.current?.centreOn(party.hex);
    else view.current?.fitMap();
  }

  // Nobody sits at this screen, so it keeps itself at a readable size, with the party in the middle.
  const frame = useEffectEvent((height: number, hexesDown: number) => {
    const camera = pane.current?.querySelector<HTMLElement>('[data-camera]')?.dataset.camera;
    const pixelsPerHex = Number(camera?.split(',')[2]);
    if (pixelsPerHex > 0) view.current?.zoomBy(height / hexesDown / pixelsPerHex);
    findParty();
  });
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      // A frame later, when the map has taken its own new size.
      if (entry) requestAnimationFrame(() => frame(entry.contentRect.height, HEXES_DOWN[scale]));
    });
    if (pane.current) observer.observe(pane.current);
    return () => observer.disconnect();
  }, [scale]);
  const { q, r } = party?.hex ?? {};
  useEffect(() => {
    if (q !== undefined && r !== undefined) view.current?.centreOn({ q, r });
  }, [q, r]);
  const read = pointed ?? (party && localToScale(party.hex, scale));

  const controls = [
    { label: 'Show the whole map', Icon: MapIcon, onClick: () => view.current?.fitMap() },
    { label: 'Find the party', Icon: LocateFixed, onClick: findParty },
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
        onPoint={setPointed}
      />
      {read && <HexCard known={known} hex={read} scale={scale} />}
      <div className="floats players-controls">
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

const PHASE_WORDS: Record<KnownFight['phase'], string> = {
  declaring: 'Declare your actions',
  acting: 'Turn order',
  waiting: 'Stand ready',
  chase: 'On the run',
};

/** Past this many, the rows are set smaller so that they fit. */
const MOST_ROOMY_ROWS = 8;

function titleOf({ phase, round }: KnownFight): string {
  if (phase === 'chase') return 'A chase';
  return round > 0 ? `Round ${round}` : 'To arms';
}

function TurnOrder({ fight }: { fight: KnownFight }): ReactElement {
  const { phase, combatants } = fight;
  return (
    <aside className="turn-order" aria-label="Turn order" data-phase={phase}>
      <h2>{titleOf(fight)}</h2>
      <p className="caption">{PHASE_WORDS[phase]}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, and the keyboard has to reach it */}
      <ol tabIndex={0} aria-label="Combatants" data-is-crowded={combatants.length > MOST_ROOMY_ROWS}>
        {combatants.map(({ name, turn, health }, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the players are sent no ids, and a row holds no state
          <li key={place} data-turn={turn} data-is-foe={!health} aria-current={turn === 'now'}>
            <span className="clipped">{name}</span>
            {health && (
              <>
                <span className="hit-points">
                  <strong>{health.hitPoints}</strong> / {health.maxHitPoints}
                </span>
                <HealthMeter {...health} />
              </>
            )}
          </li>
        ))}
      </ol>
    </aside>
  );
}

export function PlayersScreen(): ReactElement | null {
  const { known, situation } = useShown();
  const theme = useTheme();
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  if (!known || !situation) return null;

  const Sky = situation.isNight ? Moon : Sun;
  return (
    <div className="players-screen">
      <header>
        <h1 className="clipped">{known.map.name || 'Hexmarch'}</h1>
        <p data-testid="date">{situation.date}</p>
        <p>
          <Sky aria-label={situation.isNight ? 'Night' : 'Day'} role="img" /> {situation.time}
        </p>
        <p>{situation.delve ? `Turn ${situation.delve.turn}` : situation.weather}</p>
      </header>
      <main>
        {situation.delve ? (
          <PlayersDelve delve={situation.delve} />
        ) : known.map.grid.rows.length > 0 ? (
          <PlayersMap key={known.map.id} known={known} situation={situation} theme={theme} />
        ) : (
          <EmptyState icon={Compass} title="Uncharted country">
            <p>The map fills in as the party travels.</p>
          </EmptyState>
        )}
      </main>
      {situation.fight && <TurnOrder fight={situation.fight} />}
    </div>
  );
}
