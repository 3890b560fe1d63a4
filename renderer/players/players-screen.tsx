import type { KnownFight } from '@shared/views/players/known-fight';
import { Compass, Moon, Sun } from 'lucide-react';
import { type ReactElement, useLayoutEffect } from 'react';
import { EmptyState } from '../components/empty-state';
import { HealthMeter } from '../components/meter';
import { useTheme } from '../store/preferences';
import { PlayersMap } from './players-map';
import { useShown } from './players-store';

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
        <p>{situation.weather}</p>
      </header>
      <main>
        {known.map.grid.rows.length > 0 ? (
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
