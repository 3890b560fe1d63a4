import type { ShownDanger } from '@shared/views/forecast/odds';
import { Problem } from '../../components/problem';
import type { useRowDangers } from './use-row-dangers';
import './forecast.css';
import { Skull } from 'lucide-react';
import type { ReactElement } from 'react';
import { Meter } from '../../components/meter';

export function RowDanger({ chance, title, isDeadly }: ShownDanger): ReactElement {
  return (
    <small className="row-danger" data-is-deadly={isDeadly} title={title}>
      {isDeadly && <Skull size={13} role="img" aria-label="Deadly" />}
      {chance}
    </small>
  );
}

export function DangerSummary({
  summary,
  isRunning,
  done,
  stop,
  problem,
}: ReturnType<typeof useRowDangers>): ReactElement | null {
  if (!summary) return null;
  if (problem) return <Problem text={problem} />;
  const { count, meaning } = summary;
  return (
    <div className="row forecast-progress" data-testid="dangers" aria-busy={isRunning}>
      <small>
        <strong>{count}</strong> {meaning}
      </small>
      {isRunning && <Meter fraction={done} />}
      {isRunning && (
        <button type="button" className="button" onClick={stop}>
          Stop
        </button>
      )}
    </div>
  );
}
