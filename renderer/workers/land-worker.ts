import '../no-eval';
import { rectangleOfHexes } from '@shared/model/map/extent';
import type { NewMap } from '@shared/model/map/new-map';
import { generateLand, type Land, type LandStage } from '@shared/rules/map/generate/generate-land';

export type LandJob = NewMap & { seed: number };
export type LandReport = { stage: LandStage } | { land: Land };

const tell = (report: LandReport): void => postMessage(report);

addEventListener('message', ({ data: job }: MessageEvent<LandJob>) => {
  const hexes = rectangleOfHexes(job, job.scale, job.orientation);
  tell({ land: generateLand({ ...job, hexes }, (stage) => tell({ stage })) });
  close();
});
