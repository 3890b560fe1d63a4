import type { ReactElement } from 'react';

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
