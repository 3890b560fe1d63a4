import { useEffect, useRef, useState } from 'react';
import type { ForecastJob, ForecastProgress } from '../../workers/forecast-worker';

export interface Forecasting extends ForecastProgress {
  isRunning: boolean;
  problem: string | null;
  stop(): void;
}

const BEGUN = { tallies: [], done: 0, isRunning: true, problem: null };

/** Plays the job in a worker for as long as the component is on screen. A new job starts it again. */
export function useForecast(job: ForecastJob | null): Forecasting {
  const [state, setState] = useState<Omit<Forecasting, 'stop'> & { job: ForecastJob | null }>({ ...BEGUN, job });
  const running = useRef<Worker | null>(null);
  if (state.job !== job) setState({ ...BEGUN, job });

  useEffect(() => {
    if (!job) return;
    const worker = new Worker(new URL('../../workers/forecast-worker.ts', import.meta.url), { type: 'module' });
    running.current = worker;
    worker.onmessage = ({ data }: MessageEvent<ForecastProgress>) => {
      setState({ ...data, job, isRunning: data.done < 1, problem: null });
      if (data.done === 1) worker.terminate();
    };
    worker.onerror = ({ message }) =>
      setState((last) => ({ ...last, isRunning: false, problem: `The forecast failed. ${message ?? ''}` }));
    worker.postMessage(job);
    return () => worker.terminate();
  }, [job]);

  function stop(): void {
    running.current?.terminate();
    setState((last) => ({ ...last, isRunning: false }));
  }
  return { ...state, isRunning: job !== null && state.isRunning, stop };
}
