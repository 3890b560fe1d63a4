import type { ForecastJob, ForecastProgress } from '@shared/play/forecast/forecaster';
import { useWorker } from '../../workers/use-worker';

export interface Forecasting extends ForecastProgress {
  isRunning: boolean;
  problem: string | null;
  stop(): void;
}

const startWorker = (): Worker =>
  new Worker(new URL('../../workers/forecast-worker.ts', import.meta.url), { type: 'module' });

/** Plays the job for as long as the component is on screen. A new job starts it again. */
export function useForecast(job: ForecastJob | null): Forecasting {
  const { report, problem, isStopped, stop } = useWorker<ForecastJob, ForecastProgress>(startWorker, job);
  const { tallies, done } = report ?? { tallies: [], done: 0 };
  return {
    tallies,
    done,
    isRunning: job !== null && !isStopped && done < 1,
    problem: problem && `The forecast failed. ${problem}`,
    stop,
  };
}
