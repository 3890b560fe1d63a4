import { orRefusal } from '@shared/base/refusal';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Table } from '@shared/model/tables/table';
import type { ForecastJob } from '@shared/play/forecast/forecaster';
import { rowTrials } from '@shared/play/forecast/set-up';
import { dangerSummary, shownDanger } from '@shared/views/forecast/odds';
import { useState } from 'react';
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
