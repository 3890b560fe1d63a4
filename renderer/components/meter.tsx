import type { ReactElement } from 'react';
import './progress.css';

/** Without `done`, a share from 0 to 1, the bar only shows that work goes on. */
export function Progress({ text, done }: { text: string; done?: number }): ReactElement {
  return (
    <p className="row progress" role="status">
      <progress aria-label={text} value={done} />
      {text}
    </p>
  );
}

/** A bar beside a number that already says the same. */
export function Meter({ fraction, tone = 'ink' }: { fraction: number; tone?: 'ink' | 'good' | 'bad' }): ReactElement {
  return (
    <span className="meter" data-tone={tone} aria-hidden>
      <span style={{ width: `${Math.min(1, Math.max(0, fraction)) * 100}%` }} />
    </span>
  );
}

export function HealthMeter({ hitPoints, maxHitPoints }: { hitPoints: number; maxHitPoints: number }): ReactElement {
  const fraction = hitPoints / maxHitPoints;
  return <Meter fraction={fraction} tone={fraction > 0.5 ? 'good' : 'bad'} />;
}
