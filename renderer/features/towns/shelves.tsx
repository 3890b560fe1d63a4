import type { ShelfLine } from '@shared/views/towns/market';
import type { ReactElement } from 'react';

interface Props {
  shelves: { name: string; lines: ShelfLine[] }[];
  /** The line that Enter buys. */
  bestId: string | undefined;
  /** Null where the party can only read the prices. */
  onBuy: ((line: ShelfLine) => void) | null;
}

export function Shelves({ shelves, bestId, onBuy }: Props): ReactElement {
  if (shelves.length === 0) return <p className="muted">Nothing of that name is sold here. Add it under Edit.</p>;
  return (
    <div className="shelves">
      {shelves.map(({ name, lines }) => (
        <section key={name} aria-label={name}>
          <h3>{name}</h3>
          {lines.map((line) => {
            const isBest = onBuy !== null && line.id === bestId;
            return (
              <button
                key={line.id}
                type="button"
                className="ware"
                aria-label={`${onBuy ? 'Buy ' : ''}${line.label}, ${line.price}`}
                data-is-best={isBest}
                disabled={!onBuy}
                onClick={() => onBuy?.(line)}
              >
                <span className="grows clipped">{line.label}</span>
                {isBest && <kbd aria-hidden>Enter</kbd>}
                <small>{line.weight}</small>
                <span className="ware-price">{line.price}</span>
              </button>
            );
          })}
        </section>
      ))}
    </div>
  );
}
