import { diceOdds, type Odds } from '@shared/base/dice/odds';
import { parseDice } from '@shared/base/dice/parse-dice';
import { orRefusal } from '@shared/base/refusal';
import { minus, percent, tenths } from '@shared/base/text/wording';
import { type ReactElement, useMemo, useState } from 'react';
import { perform, type UiAction } from '../../actions/registry';
import { OPPOSED_ROLL } from '../../actions/shared-actions';
import { ActionButton } from '../../components/action-button';
import { Problem } from '../../components/form';
import { keyed } from '../../components/keyed';
import { useView } from '../../store/view-store';

const MOST_BARS = 150;

function OddsChart({ odds }: { odds: Odds }): ReactElement {
  const outcomes = [...odds];
  const likeliest = outcomes.reduce((most, [, chance]) => Math.max(most, chance), 0);
  const mean = outcomes.reduce((sum, [total, chance]) => sum + total * chance, 0);
  return (
    <div data-testid="odds">
      {outcomes.length <= MOST_BARS && (
        <div className="odds-chart">
          {outcomes.map(([total, chance]) => (
            <span
              key={total}
              title={`${minus(total)}: ${percent(chance, 2)}`}
              style={{ height: `${(chance / likeliest) * 100}%` }}
            />
          ))}
        </div>
      )}
      <small className="odds-axis">
        <span>{minus(outcomes[0]?.[0] ?? 0)}</span>
        <span>
          mean {tenths(mean)}, likeliest {percent(likeliest, 1)}
        </span>
        <span>{minus(outcomes.at(-1)?.[0] ?? 0)}</span>
      </small>
    </div>
  );
}

export function DiceTray(): ReactElement {
  const [dice, setDice] = useState('2d6');
  const rolls = useView((view) => view.rolls);
  const odds = useMemo(() => orRefusal(() => diceOdds(parseDice(dice))), [dice]);
  const roll: UiAction = { id: 'roll-dice', label: 'Roll', does: { type: 'roll-dice', dice } };
  return (
    <>
      <div className="stack">
        <h3>Any dice</h3>
        <div className="row">
          <input
            className="grows"
            aria-label="Dice"
            aria-invalid={typeof odds === 'string'}
            value={dice}
            onChange={(event) => setDice(event.target.value)}
            onKeyDown={(event) => event.key === 'Enter' && perform(roll, event.shiftKey)}
          />
          <ActionButton action={roll} />
        </div>
        {typeof odds === 'string' ? <Problem text={odds} /> : <OddsChart odds={odds} />}
      </div>
      <ActionButton action={OPPOSED_ROLL} />
      <div className="stack" role="log" aria-label="Rolls">
        <h3>Rolls</h3>
        {rolls.length === 0 && <p className="muted">Roll on the table, or any dice, and the results gather here.</p>}
        {keyed(rolls).map(([key, { source, total, text }]) => (
          <p key={key}>
            <span className="prose">{text ?? minus(total ?? 0)}</span>{' '}
            <small>{text && total !== null ? `${source}, ${total}` : source}</small>
          </p>
        ))}
      </div>
    </>
  );
}
