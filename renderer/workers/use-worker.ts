import { useEffect, useRef, useState } from 'react';

interface Working<Report> {
  /** The latest about this job. */
  report: Report | null;
  problem: string | null;
  isStopped: boolean;
}

const BEGUN = { report: null, problem: null, isStopped: false };

/** Gives the job to a new worker, which lives until the job changes, the component goes, or it is stopped. */
export function useWorker<Job, Report>(start: () => Worker, job: Job | null): Working<Report> & { stop(): void } {
  const [state, setState] = useState<Working<Report> & { job: Job | null }>({ ...BEGUN, job });
  const running = useRef<Worker | null>(null);

  useEffect(() => {
    if (!job) return;
    const worker = start();
    running.current = worker;
    worker.onmessage = ({ data }: MessageEvent<Report>) => setState({ ...BEGUN, job, report: data });
    worker.onerror = ({ message }) =>
      setState({ ...BEGUN, job, isStopped: true, problem: message ?? 'It did not start.' });
    worker.postMessage(job);
    return () => worker.terminate();
  }, [start, job]);

  const current = state.job === job ? state : BEGUN;
  function stop(): void {
    running.current?.terminate();
    setState({ ...current, job, isStopped: true });
  }
  return { ...current, stop };
}
