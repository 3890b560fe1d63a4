import { type ReactElement, useState } from 'react';
import { run } from '../../../store/campaign-store';

/** A drag is one change, made on letting go, so that it is one step to undo. */
export function OpacitySlider({ mapId, opacity }: { mapId: string; opacity: number }): ReactElement {
  const [dragged, setDragged] = useState<number | null>(null);
  const percent = dragged ?? Math.round(opacity * 100);

  function commit(): void {
    if (dragged !== null) run({ type: 'fade-underlay', mapId, opacity: dragged / 100 });
    setDragged(null);
  }

  return (
    <div className="opacity-slider row">
      <span className="caption" aria-hidden>
        Opacity
      </span>
      <input
        type="range"
        className="grows"
        aria-label="Opacity"
        min={0}
        max={100}
        step={5}
        value={percent}
        onChange={(event) => setDragged(event.target.valueAsNumber)}
        onPointerUp={commit}
        onKeyUp={commit}
        onBlur={commit}
      />
      <span aria-hidden>{percent}%</span>
    </div>
  );
}
