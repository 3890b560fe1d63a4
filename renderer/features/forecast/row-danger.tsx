import { dangerSummary, type ShownDanger, shownDanger } from '@shared/views/forecast/odds';
import { PlainButton } from '../../components/action-button';
import { Problem } from '../../components/form';
import './forecast.css';
import { orRefusal } from '@shared/base/refusal';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Table } from '@shared/model/tables/table';
import type { ForecastJob } from '@shared/play/forecast/forecaster';
import { rowTrials } from '@shared/play/forecast/set-up';
import { Skull } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Meter } from '../../components/meter';
import { notify } from '../../store/notices';
import { useForecast } from './use-forecast';

const FIGHTS_A_ROW = 500;

export function useRowDangers(campaign: Campaign, table: Table) {
  const [asked, setAsked] = useState<{ table: Table; job: ForecastJob } | null>(null);
  const job = asked?.table === table ? asked.job : null;
  const { tallies, isRunning, done, stop, problem } = useForecast(job);

  function begin(): void {
    const trials = orRefusal(() => rowTrials(campaign, table));
    if (typeof trials === 'string') notify({ tone: 'problem', text: trials });
    else if (trials.length === 0)
      notify({ tone: 'problem', text: 'No row of this table leads to a creature in the bestiary.' });
    else setAsked({ table, job: { trials, fightsEach: FIGHTS_A_ROW } });
  }
  // Null until it is asked for, and again once the table is edited.
  const byRow =
    job && new Map(tallies.map((tally, index) => [job.trials[index]?.row?.index ?? -1, shownDanger(tally)]));
  const summary = job && dangerSummary(tallies, Math.round(done * FIGHTS_A_ROW));
  return { byRow, summary, isRunning, done, stop, problem, begin };
}

export function RowDanger({ chance, title, isDeadly }: ShownDanger): ReactElement {
  return (
    <small className="row row-danger" data-is-deadly={isDeadly} title={title}>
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
      {isRunning && <PlainButton label="Stop" onClick={stop} />}
    </div>
  );
}
