import { type ForecastJob, forecastsOf } from '@shared/play/forecast/forecaster';
import '../no-eval';

const FIRST_REPORT_MS = 30;
const REPORT_EVERY_MS = 120;

// It never waits for a message while it works. The page stops it by ending the worker, even in mid-fight.
addEventListener('message', ({ data: job }: MessageEvent<ForecastJob>) => {
  let reportAt = performance.now() + FIRST_REPORT_MS;
  for (const progress of forecastsOf(job)) {
    if (performance.now() < reportAt && progress.done < 1) continue;
    postMessage(progress);
    reportAt = performance.now() + REPORT_EVERY_MS;
  }
});
