import '../no-eval';
import { type LandJob, makeLand } from '@shared/play/map/make-land';

addEventListener('message', ({ data: job }: MessageEvent<LandJob>) => {
  makeLand(job, (report) => postMessage(report));
  close();
});
