import { counted } from '@shared/base/text/wording';
import type { KnownDelve } from '@shared/views/players/known-delve';
import { EyeOff, Flame, Sparkles, Sun } from 'lucide-react';
import type { ReactElement } from 'react';
import { keyed } from '../components/keyed';

/** Past this many letters, the words are set smaller so that they fit. */
const MOST_LARGE_LETTERS = 420;

/** In the map's place while the party is inside a site. */
export function PlayersDelve({ delve: { isDark, lights, readAloud } }: { delve: KnownDelve }): ReactElement {
  const Unlit = isDark ? EyeOff : Sun;
  return (
    <div className="players-delve" data-is-dark={isDark}>
      <ul aria-label="Light">
        {keyed(lights).map(([key, { name, turnsLeft }]) => (
          <li key={key} data-is-failing={turnsLeft === 1}>
            {turnsLeft === null ? <Sparkles aria-hidden /> : <Flame aria-hidden />}
            <h2>{name}</h2>
            {turnsLeft !== null && <p>{counted(turnsLeft, 'turn')} left</p>}
          </li>
        ))}
        {lights.length === 0 && (
          <li>
            <Unlit aria-hidden />
            <h2>{isDark ? 'Darkness' : 'Light enough to see'}</h2>
          </li>
        )}
      </ul>
      {readAloud && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: long words scroll, and the keyboard has to reach them
        <blockquote key={readAloud} className="prose" tabIndex={0} data-is-long={readAloud.length > MOST_LARGE_LETTERS}>
          {readAloud}
        </blockquote>
      )}
    </div>
  );
}
