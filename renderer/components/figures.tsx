import './derived-figures.css';
import { sumOf } from '@shared/base/dice/roll';
import { signed } from '@shared/base/text/wording';
import type { ShownAttacks, ShownFigures } from '@shared/views/party/figures';
import { RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import { InlineField } from './inline-field';
import { Explained } from './working';

export function AttackTable({ attacks }: { attacks: ShownAttacks }): ReactElement {
  return (
    <table className="data-table">
      <thead>
        <tr>
          <th>Attack</th>
          <th className="figure">To hit</th>
          <th className="figure">Damage</th>
          <th className="figure">Rate</th>
          <th className="figure">Yards</th>
        </tr>
      </thead>
      <tbody>
        {attacks.map(({ id, name, toHit, damage, rate, range }) => (
          <tr key={id}>
            <td>{name}</td>
            <td className="figure">
              {toHit.length === 0 ? (
                '–'
              ) : (
                <Explained label="To hit" parts={toHit}>
                  {signed(sumOf(toHit))}
                </Explained>
              )}
            </td>
            <td className="figure">{damage}</td>
            <td className="figure">{rate}</td>
            <td className="figure">{range}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function StatLine({ figures, attacks }: { figures: string; attacks: string }): ReactElement {
  return (
    <small>
      <strong>{figures}</strong>
      <br />
      {attacks}
    </small>
  );
}

interface Props extends ShownFigures {
  /** Null asks for it to be derived again. Returns why it was refused, or null. */
  onOverride(figureId: string, value: number | null): string | null;
}

/** Each derived number can be typed over, and emptied to be derived again. */
export function DerivedFigures({ figures, fallbacks, onOverride }: Props): ReactElement {
  function commit(figure: Props['figures'][number], text: string): string | null {
    if (text.trim() === '') return onOverride(figure.id, null);
    const kept = figure.kept(text);
    return typeof kept === 'string' ? kept : onOverride(figure.id, kept);
  }
  return (
    <>
      <div className="derived-figures">
        {figures.map((figure) => (
          <div
            key={figure.id}
            data-is-overridden={figure.isOverridden}
            data-is-long={figure.text.length > 4}
            data-is-save={figure.isSave}
          >
            <span className="caption">
              <Explained label={figure.label} parts={figure.parts} cases={figure.cases}>
                {figure.label}
              </Explained>
            </span>
            <InlineField
              className="is-number is-quiet"
              label={figure.label}
              value={figure.text}
              onCommit={(text) => commit(figure, text)}
            />
            {figure.isOverridden && (
              <button
                type="button"
                className="derived-reset"
                aria-label={`Derive ${figure.label} again`}
                title="Set by you. Derive it again"
                onClick={() => onOverride(figure.id, null)}
              >
                <RotateCcw size={11} aria-hidden />
              </button>
            )}
          </div>
        ))}
      </div>
      {fallbacks && <small data-testid="fallbacks">{fallbacks}</small>}
    </>
  );
}
