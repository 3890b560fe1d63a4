import type { ReactElement } from 'react';

const RADIUS = 7;

/** The moon as it looks `turn` of the way from one full moon to the next. */
export function MoonDisc({ turn, size = 14 }: { turn: number; size?: number }): ReactElement {
  const bulge = Math.cos(2 * Math.PI * turn);
  const isWaxing = turn > 0.5;
  const limb = `A${RADIUS} ${RADIUS} 0 0 ${isWaxing ? 1 : 0} 0 ${RADIUS}`;
  const shadowEdge = `A${Math.abs(bulge) * RADIUS} ${RADIUS} 0 0 ${isWaxing === bulge > 0 ? 1 : 0} 0 ${-RADIUS}`;
  return (
    <svg className="moon-disc" width={size} height={size} viewBox="-8 -8 16 16" aria-hidden="true">
      <circle r={RADIUS + 0.4} />
      <path d={`M0 ${-RADIUS}${limb}${shadowEdge}Z`} />
    </svg>
  );
}
