import '../no-eval';
import type { SavedCampaign } from '@shared/model/campaign/campaign';
import { type Outlook, outlooksOf } from '@shared/play/forecast/outlook';

/** Beside their rehearsals. The list is shorter until each has had its first turn. */
export type OutlookReport = (Outlook | null)[];

addEventListener('message', ({ data: rehearsals }: MessageEvent<SavedCampaign[]>) => {
  const runs = rehearsals.map(outlooksOf);
  const report: OutlookReport = [];
  for (;;) {
    for (const [index, run] of runs.entries()) {
      const { done, value } = run.next();
      // Otherwise it would hold its memory for as long as the route is on screen.
      if (done) return close();
      report[index] = value;
      postMessage(report);
    }
  }
});
